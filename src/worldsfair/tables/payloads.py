"""What a seat is sent. Of the game it holds the seat's view, its moves and the public log, and no more."""

from typing import NamedTuple

from worldsfair.core.asides import Aside
from worldsfair.core.game import FREE_TALK, Talk
from worldsfair.core.kind import GameKind
from worldsfair.core.shapes import EditionValues, Entry, View
from worldsfair.tables import patches
from worldsfair.tables.clock import iso
from worldsfair.tables.commands import advice
from worldsfair.tables.commands.undo import undo_point
from worldsfair.tables.state import (
    ChatLine,
    HouseRule,
    News,
    PatchMessage,
    SeatInfo,
    State,
    StateHead,
    StateMessage,
    TableInfo,
)
from worldsfair.tables.table import Table

CHAT_SHOWN = 100
NEWS_SHOWN = 30


class Company(NamedTuple):
    """The parts of a state that few moves change."""

    table: TableInfo
    seats: list[SeatInfo]
    news: list[News]


class Payloads:
    """One table's. What is the same for every seat, or as at the last move, is made only once."""

    def __init__(self, table: Table) -> None:
        self.table = table
        self._company_at: object = None
        self._views_at: object = None
        self._views: dict[int | None, View] = {}
        self._last_diff: tuple[View, View, patches.Patch] | None = None

    def state(
        self, seat: int | None, online: frozenset[int], compact: bool = False, log_from: int = 0
    ) -> State:
        view = self.view(seat)
        return {
            **self.head(seat, online, compact),
            "view": view and {**view, "seat": seat},
            "log": self.log(log_from),
            "log_from": log_from,
        }

    def head(self, seat: int | None, online: frozenset[int], compact: bool) -> StateHead:
        table, game = self.table, self.table.game
        clock = table.clock and (table.clock.deadline, len(table.clock.late), len(table.clock.missed))
        if self._company_at != (
            now := (table.changes, table.undone, len(table.seating.warned), online, clock)
        ):
            self._company_at, self._company = now, _company(table, online)
        talk = game.talk(seat) if game else FREE_TALK
        asides, given, can_ask = self._asides(seat) if table.kind.asides else ([], [], False)
        return {
            "version": table.version,
            "seat": seat,
            "legal": _legal(table, seat, compact),
            "result": game.result() if game else None,
            "can_undo": seat is not None and undo_point(table, seat) is not None,
            "prepared": None if seat is None else table.prepared.get(seat),
            "can_ask_advice": can_ask,
            "advice": given,
            "asides": asides,
            "talk": {"read": talk.read, "write": seat is not None and (talk.write or table.abandoned)},
            "chat": _chat(table, talk) if table.chat.lines else [],
            "table": self._company.table,
            "seats": self._company.seats,
            "news": self._company.news,
        }

    def _asides(self, seat: int | None) -> tuple[list[Aside], list[Aside], bool]:
        """All that the seat may hear, this round's advice among it, and whether the seat may ask for some."""
        table, rules, view = self.table, self.table.kind.asides, self.view(seat)
        if rules is None or view is None:
            return [], [], False
        given = advice.given(table, view)
        is_playing = seat is not None and table.seats[seat].kind == "person" and not table.abandoned
        return (
            [aside for aside in table.asides if rules.audible(view, aside)],
            [aside for aside in given if rules.audible(view, aside)],
            is_playing and not given and advice.why_not(table, view) is None,
        )

    def view(self, seat: int | None) -> View | None:
        """Where all seats see the same it is the spectator's, so its `seat` is still to be set."""
        table = self.table
        if table.game is None:
            return None
        if self._views_at != (now := (table.version, table.changes)):
            self._views_at, self._views, self._last_diff = now, {}, None
        seat = None if table.kind.same_views else seat
        if seat not in self._views:
            view = self._views[seat] = table.game.peek_view(seat)
            view["people"], view["language"] = table.seating.of_kind("person"), table.setup["language"]
        return self._views[seat]

    def view_diff(self, old: View, new: View) -> patches.Patch:
        last = self._last_diff
        if last is None or last[0] is not old or last[1] is not new:
            last = self._last_diff = old, new, patches.diff(old, new)
        return last[2]

    def forget_last_diff(self) -> None:
        """It holds the view before the move, which no socket needs once all have been told."""
        self._last_diff = None

    def log(self, since: int) -> list[Entry]:
        return self.table.game.peek_log(since) if self.table.game else []


class Feed:
    """What one socket has been sent, and so what it must be sent next."""

    def __init__(self, payloads: Payloads, at_page: bool, patched: bool) -> None:
        self._payloads, self._at_page, self._patched = payloads, at_page, patched
        self._head: StateHead | None = None
        self._view: View | None = None
        self._log_length = self._undone = 0
        self._told_at: object = None

    def next(self, seat: int | None, online: frozenset[int]) -> StateMessage | PatchMessage | None:
        """None if there is nothing to tell."""
        table = self._payloads.table
        if self._undone != table.undone:
            self._log_length, self._undone = 0, table.undone
        if self._head:
            patch = self._patch(self._head, seat, online)
            return {"type": "patch", "patch": patch} if patch else None
        # A program hears of the game and its seats; only a page cares for chat and presence too.
        if not self._at_page and self._told_at == (table.version, table.changes):
            return None
        self._told_at = table.version, table.changes
        state = self._payloads.state(seat, online, self._at_page, self._log_length)
        self._log_length += len(state["log"])
        if self._patched:
            self._head, self._view = (
                self._payloads.head(seat, online, self._at_page),
                self._payloads.view(seat),
            )
        return {"type": "state", **state}

    def _patch(self, old: StateHead, seat: int | None, online: frozenset[int]) -> patches.Patch:
        payloads = self._payloads
        head, view = payloads.head(seat, online, self._at_page), payloads.view(seat)
        patch = patches.diff(old, head)
        if view and (self._view is None or "seat" in patch):
            patch["view"] = patches.whole({**view, "seat": seat})
        elif (
            view
            and self._view
            and view is not self._view
            and (changed := payloads.view_diff(self._view, view))
        ):
            patch["view"] = changed
        if "version" in patch:
            since, entries = self._log_length, payloads.log(self._log_length)
            if entries or not since:
                patch["log"] = patches.appended(since, entries) if since else patches.whole(entries)
            self._log_length += len(entries)
        self._head, self._view = head, view
        return patch


def house_rules(kind: GameKind, edition: EditionValues | None) -> list[HouseRule]:
    return [
        {"name": one.name, "value": one.value, "instead_of": one.instead_of}
        for one in kind.editions.differences(edition)
    ]


def _company(table: Table, online: frozenset[int]) -> Company:
    info: TableInfo = {
        "id": table.id,
        "game": table.kind.name,
        "host": table.seating.host,
        "deck": table.setup["deck"],
        "language": table.setup["language"],
        "lead": table.lead,
        "house_rules": house_rules(table.kind, table.setup["edition"]),
        "fewest_players": len(table.seats) if table.marked else table.kind.players[0],
        "bots_can_play": table.setup["bots_can_play"],
        "hints": table.hints if table.kind.coach else None,
        "abandoned": table.abandoned,
        "rematch": table.rematches[-1] if table.rematches else None,
        "undone": table.undone,
        "speaker": table.speaker,
        "clock": table.setup.get("clock"),
        "deadline": iso(deadline) if table.clock and (deadline := table.clock.deadline) else None,
        "late": sorted(table.clock.late) if table.clock else [],
        "marked": table.marked,
        "unhurried": [
            number
            for number, seat in enumerate(table.seats)
            if table.clock and table.clock.protects(number) and seat.token_hash and not table.over
        ],
        "former_names": table.told.former_names,
        "warnings": [{"seat": seat, "until": iso(until)} for seat, until in table.seating.warned.items()],
    }
    seats: list[SeatInfo] = [
        {"kind": seat.kind, "name": seat.name, "level": seat.level, "online": number in online}
        for number, seat in enumerate(table.seats)
    ]
    return Company(info, seats, table.told.news[-NEWS_SHOWN:])


def _chat(table: Table, talk: Talk) -> list[ChatLine]:
    return [
        {
            "number": said.number,
            "seat": said.seat,
            "name": said.name,
            "text": said.text,
            "by_bot": said.by_bot,
            "round": said.round,
        }
        for said in (table.chat.latest(CHAT_SHOWN, talk.since) if talk.read else ())
    ]


def _legal(table: Table, seat: int | None, compact: bool) -> list[str]:
    if table.game is None or seat is None or table.abandoned or table.seats[seat].kind != "person":
        return []
    return table.game.move_shapes(seat) if compact else table.game.legal_moves(seat)
