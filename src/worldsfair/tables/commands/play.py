"""Moves, undos, hints and chat."""

import secrets

from worldsfair.core.errors import IllegalMove
from worldsfair.core.game import Game
from worldsfair.tables.errors import Refusal
from worldsfair.tables.table import Event, Table

DICE = secrets.SystemRandom()


def move(table: Table, seat: int, id: str | None, version: int, move: str) -> list[Event]:
    """A bot's move has no id."""
    if (seat, id) in table.ids:
        return []
    game = _game_for(table, seat, by_person=id is not None)
    if version != table.version and not (
        table.undone <= version < table.version
        and game.still_holds(move, table.moves_at[version], id is not None)
    ):
        raise _stale()
    trial = game.copy()
    try:
        trial.play(seat, move)
    except IllegalMove as error:
        raise Refusal("illegal", str(error)) from None
    event = {"type": "move", "seat": seat, "id": id, "move": move, "chance": draw(trial)}
    table.foresee(event, trial)
    return [event]


def draw(game: Game) -> list[str]:
    """Chance is drawn when it is due, and stored with the move that called for it."""
    before = game.moves_played
    game.resolve_chance(DICE)
    return [move for _, move in game.moves(before)] if game.moves_played > before else []


def undo(table: Table, seat: int, id: str, version: int) -> list[Event]:
    if (seat, id) in table.ids:
        return []
    _game_for(table, seat, by_person=True)
    # Bots may have replied while the undo was on its way, and those replies go with it.
    if version != table.version and not (table.undone <= version < table.version and _alone(table, seat)):
        raise _stale()
    kept = undo_point(table, seat)
    if kept is None:
        raise Refusal(
            "illegal", "A move can be taken back only until a draw, a reveal or someone else's move."
        )
    if kept >= table.moves_at[version]:
        raise _stale()
    return [{"type": "undo", "seat": seat, "id": id, "to": kept}]


def undo_point(table: Table, seat: int) -> int | None:
    """How many moves an undo by this seat would keep, or None if it has nothing to take back."""
    game = table.game
    if game is None or game.moves_played == table.sealed or table.over or table.seats[seat].kind != "person":
        return None
    if not _alone(table, seat):
        latest = game.moves_played - 1
        return latest if game.moves(latest)[0][0] == seat else None
    open_moves = game.moves(table.sealed)
    own = [index for index, (mover, _) in enumerate(open_moves) if mover == seat]
    if not own:
        return None
    if own[-1] == len(open_moves) - 1 and seat in game.to_act():
        return table.sealed + own[-1]
    # Against bots alone the whole turn goes, or as much of it as follows the latest draw.
    opener = next(
        (index for index in range(own[-1], -1, -1) if game.opens_turn(open_moves[index][1])), own[0]
    )
    return table.sealed + (opener if opener in own else own[-1])


def hint(table: Table, seat: int) -> list[Event]:
    game = _game_for(table, seat, by_person=True)
    if not table.hints:
        raise Refusal("forbidden", "There are no hints at this table.")
    if seat not in game.to_act():
        raise Refusal("illegal", "Hints are for your own turn.")
    return [{"type": "hint", "seat": seat}]


def say(table: Table, seat: int, id: str | None, text: str) -> list[Event]:
    if (seat, id) in table.chat_ids:
        return []
    if not may_talk(table, seat):
        raise Refusal("forbidden", "The rules do not let you talk just now.")
    return [{"type": "chat", "seat": seat, "id": id, "text": text}]


def may_talk(table: Table, seat: int) -> bool:
    return table.game is None or table.abandoned or table.game.talk(seat).write


def _alone(table: Table, seat: int) -> bool:
    # A bot that stands in for a person is still that person's seat.
    for number, chair in enumerate(table.seats):
        if number != seat and (chair.kind != "bot" or chair.token_hash):
            return False
    return True


def _game_for(table: Table, seat: int, by_person: bool) -> Game:
    if table.abandoned:
        raise Refusal("illegal", "This table has been abandoned.")
    if table.game is None:
        raise Refusal("illegal", "The game has not begun: a seat is still open.")
    if by_person and table.seats[seat].kind != "person":
        raise Refusal("illegal", "A bot is playing your seat. Take it back first.")
    return table.game


def _stale() -> Refusal:
    return Refusal("stale", "The table changed before your move arrived. Have another look.")
