"""Moves, hints and chat."""

import secrets
from collections.abc import Sequence

from worldsfair.core.asides import Aside
from worldsfair.core.errors import IllegalMove
from worldsfair.core.game import Game
from worldsfair.core.messages import Message
from worldsfair.tables.commands.change import Change
from worldsfair.tables.errors import Refusal
from worldsfair.tables.events import MoveEvent
from worldsfair.tables.table import Table

DICE = secrets.SystemRandom()


def move(
    table: Table, seat: int, id: str | None, version: int, move: str, asides: Sequence[Aside] = ()
) -> Change:
    """A bot's move has no id."""
    if id in table.move_ids[seat]:
        return Change()
    game = game_for(table, seat, by_person=id is not None)
    if version != table.version and not (
        table.undone <= version < table.version
        and game.still_holds(move, table.moves_at[version], id is not None)
    ):
        raise stale()
    trial = game.copy()
    try:
        trial.play(seat, move)
    except IllegalMove as error:
        raise Refusal("illegal", error.message) from None
    event: MoveEvent = {"type": "move", "seat": seat, "id": id, "move": move, "chance": draw(trial)}
    if asides:
        event["asides"] = list(asides)
    return Change(event, game=trial)


def draw(game: Game) -> list[str]:
    """Chance is drawn when it is due, and stored with the move that called for it."""
    before = game.moves_played
    game.resolve_chance(DICE)
    return [move for _, move in game.moves(before)] if game.moves_played > before else []


def hint(table: Table, seat: int) -> Change:
    game = game_for(table, seat, by_person=True)
    if not table.hints:
        raise Refusal("forbidden", no_hints())
    if seat not in game.to_act():
        raise Refusal("illegal", Message("hint_not_your_turn", "Hints are for your own turn."))
    return Change({"type": "hint", "seat": seat})


def say(table: Table, seat: int, id: str | None, text: str) -> Change:
    if id in table.chat_ids[seat]:
        return Change()
    if not may_talk(table, seat):
        raise Refusal("forbidden", Message("may_not_talk", "The rules do not let you talk just now."))
    return Change({"type": "chat", "seat": seat, "id": id, "text": text})


def may_talk(table: Table, seat: int) -> bool:
    return table.game is None or table.abandoned or table.game.talk(seat).write


def game_for(table: Table, seat: int, by_person: bool) -> Game:
    if table.abandoned:
        raise Refusal("illegal", abandoned())
    if table.game is None:
        raise Refusal("illegal", Message("not_begun", "The game has not begun: a seat is still open."))
    if by_person:
        as_person(table, seat)
    return table.game


def as_person(table: Table, seat: int) -> None:
    if table.seats[seat].kind != "person":
        raise Refusal("illegal", Message("bot_has_seat", "A bot is playing your seat. Take it back first."))


def abandoned() -> Message:
    return Message("abandoned", "This table has been abandoned.")


def no_hints() -> Message:
    return Message("no_hints", "There are no hints at this table.")


def stale() -> Refusal:
    return Refusal(
        "stale", Message("stale", "The table changed before your move arrived. Have another look.")
    )
