"""The OpenAPI document, from which the page's types are generated.

Routes name the shapes that all games share, such as View. Here each becomes the union of the games' own, and
the shapes that no route has are added. That is done only when the document is asked for, since it is slow.
"""

from functools import reduce
from operator import or_
from typing import Any

from fastapi import FastAPI
from pydantic import TypeAdapter

from worldsfair.games import GAMES
from worldsfair.server.live.messages import ClientMessage, ServerMessage
from worldsfair.tables.events import Event, Setup

REFERENCE = "#/components/schemas/{model}"
OF_EACH_GAME = {
    name: f"{name.lower()}_type"
    for name in ("View", "Entry", "Result", "Aside", "Reason", "Explanation", "Finding")
}
WITHOUT_A_ROUTE = {
    "ClientMessage": ClientMessage,
    "ServerMessage": ServerMessage,
    "Setup": Setup,
    "Event": Event,
}


class Api(FastAPI):
    def openapi(self) -> dict[str, Any]:
        if self.openapi_schema is None:
            schemas = super().openapi()["components"]["schemas"]
            schemas |= _more_schemas()
        return super().openapi()


def _more_schemas() -> dict[str, Any]:
    shapes: dict[str, Any] = WITHOUT_A_ROUTE | {
        name: reduce(or_, [shape for kind in GAMES.values() if (shape := getattr(kind, field))])
        for name, field in OF_EACH_GAME.items()
    }
    named, inner = TypeAdapter.json_schemas(
        [(name, "validation", TypeAdapter(shape)) for name, shape in shapes.items()], ref_template=REFERENCE
    )
    own = {
        name: schema
        for (name, _), schema in named.items()
        if schema != {"$ref": REFERENCE.format(model=name)}
    }
    return {**inner["$defs"], **own}
