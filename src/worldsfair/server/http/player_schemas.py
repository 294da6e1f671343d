"""The shapes of requests and answers about players, groups and push."""

from typing import Annotated

from pydantic import BaseModel, Field, StringConstraints

from worldsfair.server.http.schemas import SHORTEST_SEAT_ID, Body, Id, Name
from worldsfair.tables.players.shapes import GroupName, Me
from worldsfair.tables.players.streaks import PuzzleResult


class Named(Body):
    name: Name


class NewPlayer(Named):
    id: str | None = Field(
        None,
        min_length=SHORTEST_SEAT_ID,
        max_length=200,
        description="Random, and secret. The same id again gives the same player and key.",
    )


class HeldTokens(Body):
    tokens: list[Id] = Field([], max_length=100)


class AtTable(BaseModel):
    token: str | None = Field(
        description="It opens the player's seat: one of those given, or else a new one."
    )
    invite: str | None = Field(description="For a member of the table's group, while a seat is open to them.")
    group: GroupName | None


class GroupInvite(Body):
    invite: Id


class Endpoint(Body):
    endpoint: Annotated[str, StringConstraints(max_length=2000, pattern=r"^[!-~]+$")]


class DeviceKeys(Body):
    p256dh: Id
    auth: Id


class Device(Endpoint):
    """A browser's push subscription, as its `toJSON` gives it."""

    keys: DeviceKeys
    language: Annotated[str, StringConstraints(pattern=r"^[a-z]{2}$")] = "en"


class Key(BaseModel):
    key: str


class Session(BaseModel):
    key: str | None
    name: str | None


class InvitedGroup(BaseModel):
    group: str
    invite: str


class Push(BaseModel):
    key: str | None = Field(description="The `applicationServerKey`, or null if the server has no contact.")


class PlayerData(Me):
    devices: list[str]
    puzzles: list[PuzzleResult]
