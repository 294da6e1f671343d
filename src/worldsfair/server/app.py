import json
from importlib.metadata import version

from fastapi import FastAPI
from fastapi.middleware.gzip import GZipMiddleware

from worldsfair.server.errors import Error, handle_errors
from worldsfair.server.http.body_limits import DrainBody
from worldsfair.server.http.dependencies import Services
from worldsfair.server.http.routes import (
    games,
    groups,
    health,
    invites,
    page,
    players,
    puzzles,
    screens,
    seats,
    study,
    tables,
)
from worldsfair.server.http.security import Security
from worldsfair.server.live import handshake
from worldsfair.server.metrics import RequestMetrics
from worldsfair.server.openapi import Api


def api() -> FastAPI:
    # The documentation pages would load from a CDN, so only the document itself is served.
    app = Api(
        title="worldsfair",
        version=version("worldsfair"),
        openapi_url="/api/openapi.json",
        docs_url=None,
        redoc_url=None,
        strict_content_type=False,
        separate_input_output_schemas=False,
        responses={"4XX": {"model": Error}, "503": {"model": Error}},
    )
    for routes in (
        tables,
        seats,
        handshake,
        invites,
        screens,
        players,
        groups,
        games,
        puzzles,
        study,
        health,
    ):
        app.include_router(routes.router)
    handle_errors(app)
    return app


def make_app(services: Services) -> FastAPI:
    app = api()
    app.state.services = services
    page.serve_page(app, services.settings.client)
    app.add_middleware(GZipMiddleware, minimum_size=4096, compresslevel=4)
    app.add_middleware(Security, listener=services.listener, limits=services.limits)
    app.add_middleware(DrainBody)
    app.add_middleware(RequestMetrics)
    return app


if __name__ == "__main__":
    # The web client's types are generated from this.
    print(json.dumps(api().openapi()))
