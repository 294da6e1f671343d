"""Every failure leaves as {"error": {"code", "message"}}."""

from collections.abc import Mapping, Sequence
from http import HTTPStatus
from typing import Any

import orjson
from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException

from worldsfair.tables import metrics
from worldsfair.tables.errors import Code, Refusal

STATUS: dict[Code, int] = {
    "invalid": 400,
    "bad_token": 401,
    "forbidden": 403,
    "not_found": 404,
    "full": 409,
    "stale": 409,
    "illegal": 409,
    "too_large": 413,
    "too_many": 429,
    "damaged": 500,
    "unavailable": 503,
}
INTERNAL = {"error": {"code": "internal", "message": "The server failed; its log says why."}}

REFUSALS = metrics.counter("refusals", "Requests and messages that were refused.", "code")


def json_response(body: object, status: int = 200, headers: Mapping[str, str] | None = None) -> Response:
    return Response(orjson.dumps(body), status, headers, "application/json")


def problem(code: str, message: str) -> dict[str, Any]:
    # A message may quote the request, and JSON lets that hold half a character.
    return {"error": {"code": code, "message": message.encode(errors="replace").decode()}}


def refused(refusal: Refusal) -> dict[str, Any]:
    REFUSALS.labels(refusal.code).inc()
    return problem(refusal.code, refusal.message)


def refusal_response(refusal: Refusal) -> Response:
    challenge = {"WWW-Authenticate": "Bearer"} if refusal.code == "bad_token" else None
    return json_response(refused(refusal), STATUS[refusal.code], challenge)


def invalid(errors: Sequence[Any]) -> Refusal:
    """Names the first thing that pydantic found wrong."""
    first = errors[0]
    field = ".".join(str(part) for part in first["loc"] if part != "body")
    if first["type"] == "json_invalid" or not field:
        return Refusal("invalid", "The body must be a JSON object, sent as application/json.")
    return Refusal("invalid", f"{field}: {first['msg'].removeprefix('Value error, ')}.")


def handle_errors(app: FastAPI) -> None:
    @app.exception_handler(Refusal)
    async def _refused(_: Request, refusal: Refusal) -> Response:
        return refusal_response(refusal)

    @app.exception_handler(RequestValidationError)
    async def _malformed(_: Request, error: RequestValidationError) -> Response:
        return refusal_response(invalid(error.errors()))

    @app.exception_handler(HTTPException)
    async def _unrouted(_: Request, error: HTTPException) -> Response:
        codes: dict[int, str] = {400: "invalid", 413: "too_large"}
        code = codes.get(error.status_code) or HTTPStatus(error.status_code).name.lower()
        return json_response(problem(code, f"{error.detail}."), error.status_code, error.headers)

    @app.exception_handler(Exception)
    async def _failed(_: Request, error: Exception) -> Response:
        return json_response(INTERNAL, 500)
