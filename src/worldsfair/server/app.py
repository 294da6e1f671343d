import json
from importlib.metadata import version

from fastapi import FastAPI
from fastapi.middleware.gzip import GZipMiddleware

from worldsfair.server.errors import handle_errors
from worldsfair.server.http import schemas
from worldsfair.server.http.dependencies import Fair
from worldsfair.server.http.routes import games, health, invites, live, page, seats, study, tables
from worldsfair.server.http.security import Guard
from worldsfair.server.metrics import Meter
from worldsfair.server.settings import Settings


def api() -> FastAPI:
    # The documentation pages would load from a CDN, so only the document itself is served.
    app = FastAPI(
        title="worldsfair",
        version=version("worldsfair"),
        openapi_url="/api/openapi.json",
        docs_url=None,
        redoc_url=None,
        strict_content_type=False,
        responses={"4XX": {"model": schemas.Error}, "503": {"model": schemas.Error}},
    )
    for routes in (tables, seats, live, invites, games, study, health):
        app.include_router(routes.router)
    handle_errors(app)
    return app


def make_app(fair: Fair, settings: Settings) -> FastAPI:
    app = api()
    app.state.fair = fair
    page.serve_page(app, settings.client)
    app.add_middleware(GZipMiddleware, minimum_size=4096, compresslevel=4)
    app.add_middleware(Guard, door=fair.door, limits=fair.limits)
    app.add_middleware(Meter)
    return app


if __name__ == "__main__":
    # The web client's types are generated from this.
    print(json.dumps(api().openapi()))
