"""The web client's files."""

import mimetypes
from pathlib import Path

from fastapi import FastAPI, Response
from fastapi.responses import FileResponse
from fastapi.staticfiles import StaticFiles
from starlette.types import Scope

# Windows takes these from its registry, where they are often wrong, and browsers then refuse the script.
mimetypes.add_type("text/javascript", ".js")
mimetypes.add_type("text/css", ".css")
mimetypes.add_type("image/svg+xml", ".svg")


class Assets(StaticFiles):
    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path, scope)
        # Each file's name holds a digest of its content.
        response.headers["Cache-Control"] = "max-age=31536000, immutable"
        return response


def serve_page(app: FastAPI, client: Path) -> None:
    async def page() -> Response:
        return FileResponse(client / "index.html", headers={"Cache-Control": "no-cache"})

    for path in (
        "/",
        "/t/{table}",
        "/t/{table}/{part}",
        "/replay",
        "/tv",
        "/TV",
        "/learn/{game}",
        "/puzzle/{game}",
        "/puzzle/{game}/{day}",
    ):
        app.add_api_route(path, page, methods=["GET", "HEAD"], include_in_schema=False)
    app.mount("/assets", Assets(directory=client / "assets", check_dir=False))
