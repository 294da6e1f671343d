"""For whoever runs the server."""

from fastapi import Request, Response
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from worldsfair.core.messages import Message
from worldsfair.server.http.body_limits import api_router
from worldsfair.server.http.dependencies import TheServices, at_this_machine, bearer
from worldsfair.tables.errors import Refusal
from worldsfair.tables.metrics import REGISTRY
from worldsfair.tables.tokens import same_secret

router = api_router()


@router.get("/healthz")
async def healthz(services: TheServices) -> dict[str, str]:
    await services.registry.store.check()
    return {"status": "ok"}


@router.get("/metrics", include_in_schema=False)
async def metrics(request: Request, services: TheServices) -> Response:
    if services.settings.metrics_token:
        allowed = same_secret(bearer(request) or "", services.settings.metrics_token)
    else:
        allowed = at_this_machine(request)
    if not allowed:
        raise Refusal(
            "forbidden",
            Message(
                "metrics_forbidden",
                "Metrics are for the server's own machine, or for WORLDSFAIR_METRICS_TOKEN.",
            ),
        )
    return Response(generate_latest(REGISTRY), media_type=CONTENT_TYPE_LATEST)
