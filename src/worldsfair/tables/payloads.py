"""What a seat is sent. Of the game it holds the seat's view, its moves and the public log, and no more."""

from collections.abc import Mapping
from typing import Any

import orjson

from worldsfair.core.game import FREE_TALK, Game, Talk
from worldsfair.tables.commands.play import undo_point
from worldsfair.tables.table import Table

CHAT_SHOWN = 100
NEWS_SHOWN = 30


class States:
    """One table's, as JSON. What is the same for every seat, or as at the last move, is written only once."""

    def __init__(self, table: Table) -> None:
        self._table = table
        self._version = -1
        self._view = b""
        self._logs: dict[int, tuple[bytes, int]] = {}
        self._company_at: object = None
        self._company = self._surroundings = b""

    def of(
        self, seat: int | None, online: frozenset[int], compact: bool = False, log_from: int = 0
    ) -> tuple[bytes, int]:
        """The members of the state's object, without its braces, and where its log ends."""
        table, game = self._table, self._table.game
        self._forget_what_changed(online)
        talk = game.talk(seat) if game else FREE_TALK
        log, log_end = self._logs.get(log_from) or self._write_log(game, log_from)
        own = {
            "version": self._version,
            "seat": seat,
            "legal": _legal(table, seat, compact),
            "result": game and game.result(),
            "can_undo": seat is not None and undo_point(table, seat) is not None,
            "talk": {"read": talk.read, "write": seat is not None and (talk.write or table.abandoned)},
            "chat": _chat(table, talk) if table.chat else (),
        }
        view = self._view_of(game, seat) if game else b"null"
        return b'%b,"view":%b,%b,%b' % (_members(own), view, log, self._company), log_end

    def _forget_what_changed(self, online: frozenset[int]) -> None:
        table = self._table
        if self._version != (version := table.version):
            self._version, self._view, self._logs = version, b"", {}
        if self._company_at != (now := (table.changes, table.undone, online)):
            self._company_at, self._company = now, _members(_company(table, online))
            self._surroundings = _members(table.surroundings())

    def _view_of(self, game: Game, seat: int | None) -> bytes:
        if not self._table.kind.same_views:
            return b"{%b,%b}" % (_members(game.peek_view(seat)), self._surroundings)
        if not self._view:
            view = dict(game.peek_view(None))
            del view["seat"]
            self._view = _members(view)
        return b'{"seat":%b,%b,%b}' % (
            b"null" if seat is None else b"%d" % seat,
            self._view,
            self._surroundings,
        )

    def _write_log(self, game: Game | None, since: int) -> tuple[bytes, int]:
        entries = game.peek_log(since) if game else []
        self._logs[since] = _members({"log": entries, "log_from": since}), since + len(entries)
        return self._logs[since]


def _members(value: Mapping[str, Any]) -> bytes:
    # Being a copy, it also lets go of orjson's buffer, which is far larger than its content.
    return orjson.dumps(value)[1:-1]


def _company(table: Table, online: frozenset[int]) -> dict[str, Any]:
    """The parts that no move and no line of chat changes."""
    return {
        "table": {
            "id": table.id,
            "game": table.kind.name,
            "host": table.host,
            "deck": table.setup["deck"],
            "language": table.setup["language"],
            "house_rules": table.kind.editions.differences(table.setup["edition"]),
            "fewest_players": table.kind.players[0],
            "bots_can_play": table.setup["bots_can_play"],
            "hints": table.hints if table.kind.coach else None,
            "abandoned": table.abandoned,
            "rematch": table.rematch,
            "undone": table.undone,
        },
        "seats": [
            {"kind": chair.kind, "name": chair.name, "level": chair.level, "online": number in online}
            for number, chair in enumerate(table.seats)
        ],
        "news": table.news[-NEWS_SHOWN:],
    }


def _chat(table: Table, talk: Talk) -> list[dict[str, Any]]:
    return [
        {"number": said.number, "seat": said.seat, "name": said.name, "text": said.text}
        for said in table.chat[-CHAT_SHOWN:]
        if talk.read and said.moves_played >= talk.since
    ]


def _legal(table: Table, seat: int | None, compact: bool) -> list[str]:
    if table.game is None or seat is None or table.abandoned or table.seats[seat].kind != "person":
        return []
    return table.game.move_shapes(seat) if compact else table.game.legal_moves(seat)
