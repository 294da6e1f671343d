"""The web client's files."""

import mimetypes
from functools import cache
from pathlib import Path

from fastapi import FastAPI, Response
from fastapi.responses import FileResponse
from fastapi.staticfiles import StaticFiles
from starlette.types import Scope

# Windows takes these from its registry, where they are often wrong, and browsers then refuse the script.
mimetypes.add_type("text/javascript", ".js")
mimetypes.add_type("text/css", ".css")
mimetypes.add_type("image/svg+xml", ".svg")
mimetypes.add_type("application/manifest+json", ".webmanifest")

# A player's link, once a chat app has encoded its #.
MANGLED_LINKS = ("/#player{rest}", "/%23player{rest}")
ICON_SIZES, ICON_BACKGROUND = (180, 192, 512), "#17382f"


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
    for path in ("/g/{group}", *MANGLED_LINKS):
        _serve_file(app, path, client / "index.html")
    for name in ("service-worker.js", "manifest.webmanifest", "icon.svg"):
        _serve_file(app, f"/{name}", client / name)
    for size in ICON_SIZES:
        _serve_icon(app, client / "icon.svg", size)
    app.mount("/assets", Assets(directory=client / "assets", check_dir=False))


def _serve_file(app: FastAPI, path: str, file: Path) -> None:
    async def answer() -> Response:
        return FileResponse(file, headers={"Cache-Control": "no-cache"})

    app.add_api_route(path, answer, methods=["GET", "HEAD"], include_in_schema=False)


def _serve_icon(app: FastAPI, drawing: Path, size: int) -> None:
    """A home screen takes no SVG, and an iPhone paints clear corners black."""

    @cache
    def png() -> bytes:
        from resvg_py import svg_to_bytes

        svg = drawing.read_text(encoding="utf-8")
        return bytes(svg_to_bytes(svg, width=size, background=ICON_BACKGROUND, skip_system_fonts=True))

    def answer() -> Response:
        return Response(png(), media_type="image/png", headers={"Cache-Control": "max-age=86400"})

    app.add_api_route(f"/icon-{size}.png", answer, methods=["GET", "HEAD"], include_in_schema=False)
