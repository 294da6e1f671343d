"""For whoever runs the server."""

import secrets

from fastapi import APIRouter, Request, Response
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from worldsfair.server.http.dependencies import TheFair, at_this_machine, bearer
from worldsfair.tables.errors import Refusal
from worldsfair.tables.metrics import REGISTRY
from worldsfair.tables.table import hashed

router = APIRouter()


@router.get("/healthz")
async def healthz(fair: TheFair) -> dict[str, str]:
    await fair.hall.store.check()
    return {"status": "ok"}


@router.get("/metrics", include_in_schema=False)
async def metrics(request: Request, fair: TheFair) -> Response:
    if fair.metrics_token:
        allowed = secrets.compare_digest(hashed(bearer(request) or ""), hashed(fair.metrics_token))
    else:
        allowed = at_this_machine(request)
    if not allowed:
        raise Refusal(
            "forbidden", "Metrics are for the server's own machine, or for WORLDSFAIR_METRICS_TOKEN."
        )
    return Response(generate_latest(REGISTRY), media_type=CONTENT_TYPE_LATEST)
