"""One suggestion a round from a bot, for the whole table."""

from worldsfair.core.asides import ADVICE, Aside
from worldsfair.core.messages import Message
from worldsfair.core.shapes import View
from worldsfair.tables.commands import play
from worldsfair.tables.commands.change import Change
from worldsfair.tables.errors import Refusal
from worldsfair.tables.events import Event
from worldsfair.tables.table import Table


def given(table: Table, view: View) -> list[Aside]:
    """This round's."""
    return [aside for aside in table.asides if aside["kind"] == ADVICE and aside["round"] == view["round"]]


def why_not(table: Table, view: View, about: int | None = None) -> Message | None:
    rules = table.kind.asides
    if rules is None:
        return Message("no_advice_here", "The bots of {game} give no advice.", game=table.kind.title)
    if refusal := rules.why_no_advice(view, about):
        return refusal
    if not _bots(table, view):
        return Message("no_adviser", "No bot is investigating with you, so there is none to ask.")
    return None


def adviser(table: Table, seat: int, about: int | None) -> int | None:
    """The bot whose turn it is to advise, or None if this round's advice has been given."""
    view = play.game_for(table, seat, by_person=True).view(seat)
    if table.kind.asides and any(table.kind.asides.audible(view, aside) for aside in given(table, view)):
        return None
    if refusal := why_not(table, view, about):
        raise Refusal("illegal", refusal)
    bots = _bots(table, view)
    return bots[view["round"] % len(bots)]


def give(table: Table, seat: int, by: int, round: int, advice: Aside | None, remark: str | None) -> Change:
    """What the bot `by` has answered. The table may have moved on while it thought."""
    if adviser(table, seat, None) is None:
        return Change()
    if play.game_for(table, seat, by_person=True).view(seat)["round"] != round:
        raise play.stale()
    events: list[Event] = []
    # Asked the same thing again, a bot has nothing to add.
    said = [line.text for line in table.chat.latest(1, table.moves_at[-1])]
    if remark and remark not in said and table.seats[by].kind == "bot":
        events += play.say(table, by, None, remark).events
    if advice:
        events.append({"type": "advice", "seat": seat, "aside": advice})
    return Change(*events)


def _bots(table: Table, view: View) -> list[int]:
    seats = table.kind.asides.advisers(view) if table.kind.asides else []
    return [seat for seat in seats if table.seats[seat].level in table.kind.levels]
