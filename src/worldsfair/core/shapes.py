"""What all games' views, log entries, results and records have in common. At run time they are plain dicts.

A game's own shapes add to these. They reach the OpenAPI document, and from there the page's types, so each
needs a name that no other game uses. TypedDict is typing_extensions', which pydantic needs on Python 3.11.
"""

from typing import Any, Literal, NotRequired

from typing_extensions import ReadOnly, TypedDict

EditionValues = dict[str, dict[str, int | str | list[int] | list[str]]]
"""By section, then by name."""

Lead = Literal["bots", "people"]
"""Who takes the decisions of a team that has both."""


class View(TypedDict):
    seat: int | None
    """None for a spectator."""
    round: int
    to_act: list[int]
    people: NotRequired[list[int]]
    """The seats that people play. A table adds it to the view that it gives a bot."""
    language: NotRequired[str]
    """The table's, added in the same way."""
    lead: NotRequired[Lead]
    """The table's. Only its own bots are given it, and `names`."""
    names: NotRequired[list[str | None]]


class Entry(TypedDict):
    """A line of the log, or a coach's reason, as data: its `key` and its values."""

    key: ReadOnly[str]


class Result(TypedDict):
    winners: list[int]


class Record(TypedDict):
    format: int
    game: str
    players: int
    options: dict[str, bool | int]
    edition: NotRequired[EditionValues]
    moves: list[list[Any]]
    """Each is a seat or "chance", and a move."""
