"""Taking a move back. docs/table.md has the rule."""

from worldsfair.core.game import CHANCE, Game
from worldsfair.core.messages import Message
from worldsfair.tables.commands.change import Change
from worldsfair.tables.commands.play import game_for, stale
from worldsfair.tables.errors import Refusal
from worldsfair.tables.table import Table


def undo(table: Table, seat: int, id: str, version: int) -> Change:
    if id in table.move_ids[seat]:
        return Change()
    game = game_for(table, seat, by_person=True)
    # Bots may have replied while the undo was on its way, and those replies go with it.
    if version != table.version and not (table.undone <= version < table.version and _alone(table, seat)):
        raise stale()
    kept = undo_point(table, seat)
    if kept is None:
        raise Refusal("illegal", _why_not(table, game, seat))
    if kept >= table.moves_at[version]:
        raise stale()
    return Change({"type": "undo", "seat": seat, "id": id, "to": kept})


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


def _alone(table: Table, seat: int) -> bool:
    # A bot that stands in for a person is still that person's seat.
    for number, other in enumerate(table.seats):
        if number != seat and (other.kind != "bot" or other.token_hash):
            return False
    return True


def _why_not(table: Table, game: Game, seat: int) -> Message:
    movers = [mover for mover, _ in game.moves()]
    if table.over:
        return Message("undo_game_over", "The game is over, so no move can be taken back.")
    if seat not in movers[table.inherited :]:
        return Message("undo_nothing", "You have no move to take back.")
    by = next((mover for mover in reversed(movers[: table.sealed]) if mover != CHANCE), None)
    latest = next(mover for mover in reversed(movers) if mover != CHANCE)
    if latest != seat and not _alone(table, seat):
        name = table.seats[latest].name or ""
        return Message("undo_other_moved", "{name} has moved since, so your move stands.", name=name)
    drawn = movers[table.sealed - 1] == CHANCE
    if by is None or by == seat:
        if drawn:
            return Message("undo_you_drew", "Your move led to a draw, so it cannot be taken back.")
        return Message("undo_you_revealed", "Your move revealed something, so it cannot be taken back.")
    name = table.seats[by].name or ""
    if drawn:
        return Message("undo_other_drew", "{name}'s move led to a draw, so yours stands.", name=name)
    return Message("undo_other_revealed", "{name}'s move revealed something, so yours stands.", name=name)
