import json
from importlib.metadata import version

from fastapi import FastAPI
from fastapi.middleware.gzip import GZipMiddleware

from worldsfair.server import shapes
from worldsfair.server.context import Fair
from worldsfair.server.errors import handle_errors
from worldsfair.server.guard import Guard
from worldsfair.server.meter import Meter
from worldsfair.server.routes import games, health, invites, live, page, seats, study, tables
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
        responses={"4XX": {"model": shapes.Error}, "503": {"model": shapes.Error}},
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
