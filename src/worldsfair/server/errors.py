"""Every failure leaves as {"error": {"code", "message", "key", "values"}}."""

from collections.abc import Mapping, Sequence
from http import HTTPStatus
from typing import Any

import orjson
from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from typing_extensions import TypedDict

from worldsfair.core.messages import Message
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

REFUSALS = metrics.counter("refusals", "Requests and messages that were refused.", "code")


class Sentence(TypedDict):
    """`message` is English. `key` names the cause and never changes; `values` fill in its translation."""

    key: str
    message: str
    values: "dict[str, str | int | Sentence | list[str | Sentence]]"


class Problem(Sentence):
    code: str


class Error(TypedDict):
    error: Problem


def json_response(body: object, status: int = 200, headers: Mapping[str, str] | None = None) -> Response:
    return Response(orjson.dumps(body), status, headers, "application/json")


def problem_of(error: Exception) -> Problem:
    """Anything but a Refusal is a bug, and its text is for the log alone."""
    if not isinstance(error, Refusal):
        return {"code": "internal", **_sentence(Message("internal", "The server failed; its log says why."))}
    REFUSALS.labels(error.code).inc()
    return {"code": error.code, **_sentence(error.message)}


def refusal_response(refusal: Refusal) -> Response:
    challenge = {"WWW-Authenticate": "Bearer"} if refusal.code == "bad_token" else None
    return json_response({"error": problem_of(refusal)}, STATUS[refusal.code], challenge)


def invalid(errors: Sequence[Any]) -> Refusal:
    """Names the first thing that pydantic found wrong."""
    first = errors[0]
    field = ".".join(str(part) for part in first["loc"] if part != "body")
    if first["type"] == "json_invalid" or not field:
        message = Message("body_not_json", "The body must be a JSON object, sent as application/json.")
    elif first["type"] == "string_too_long":
        most = first["ctx"]["max_length"]
        message = Message(
            "text_too_long", "{field}: String should have at most {most} characters.", field=field, most=most
        )
    elif first["type"] == "unreadable":
        message = Message("text_empty", "{field}: It is empty.", field=field)
    else:
        message = Message(
            "bad_field", "{field}: {fault}.", field=field, fault=first["msg"].removeprefix("Value error, ")
        )
    return Refusal("invalid", message)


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
        sentence = _sentence(
            Message("http_status", "{detail}.", detail=error.detail, status=error.status_code)
        )
        return json_response({"error": {"code": code, **sentence}}, error.status_code, error.headers)

    @app.exception_handler(Exception)
    async def _failed(_: Request, error: Exception) -> Response:
        return json_response({"error": problem_of(error)}, 500)


def _sentence(message: Message) -> Sentence:
    return {
        "message": _whole_characters(message),
        "key": message.key,
        "values": {
            name: value
            if isinstance(value, int)
            else _words(value)
            if isinstance(value, str)
            else [*map(_words, value)]
            for name, value in message.values.items()
        },
    }


def _words(text: str) -> str | Sentence:
    return _sentence(text) if isinstance(text, Message) else _whole_characters(text)


def _whole_characters(text: str) -> str:
    # A message may quote the request, and JSON lets that hold half a character.
    return text.encode(errors="replace").decode()
