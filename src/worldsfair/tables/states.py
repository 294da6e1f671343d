"""What a seat is sent. Of the game it holds the seat's view, its moves and the public log, and no more."""

from typing import Any

import orjson
from orjson import Fragment

from worldsfair.core.game import Game, Talk
from worldsfair.tables.commands.play import undo_point
from worldsfair.tables.table import Table

CHAT_SHOWN = 100
NEWS_SHOWN = 30


class States:
    """One table's. What is the same for every seat, or as it was at the last move, is written only once."""

    def __init__(self, table: Table) -> None:
        self._table = table
        self._version = -1
        self._view = b""
        self._logs: dict[int, tuple[Fragment, int]] = {}
        self._company_at: object = None
        self._company: dict[str, Any] = {}
        self._surroundings: dict[str, Any] = {}

    def of(
        self, seat: int | None, online: frozenset[int], compact: bool = False, log_from: int = 0
    ) -> tuple[dict[str, Any], int]:
        """The state, for orjson to write, and where its log ends."""
        table, game = self._table, self._table.game
        self._forget_what_changed(online)
        talk = game.talk(seat) if game else Talk()
        log, log_end = self._log(game, log_from) if game else ([], 0)
        return {
            "version": self._version,
            "seat": seat,
            "view": game and self._view_of(game, seat),
            "legal": _legal(table, seat, compact),
            "result": game and game.result(),
            "can_undo": seat is not None and undo_point(table, seat) is not None,
            "log": log,
            "log_from": log_from,
            "talk": {"read": talk.read, "write": seat is not None and (talk.write or table.abandoned)},
            "chat": _chat(table, talk) if table.chat else (),
            **self._company,
        }, log_end

    def _forget_what_changed(self, online: frozenset[int]) -> None:
        table = self._table
        if self._version != (version := table.version):
            self._version, self._view, self._logs = version, b"", {}
        if self._company_at != (now := (table.changes, table.undone, online)):
            self._company_at, self._view, self._surroundings = now, b"", table.surroundings()
            self._company = {key: _written(part) for key, part in _company(table, online).items()}

    def _view_of(self, game: Game, seat: int | None) -> object:
        if not self._table.kind.same_views:
            return game.view(seat) | self._surroundings
        if not self._view:
            view = game.view(None) | self._surroundings
            del view["seat"]
            self._view = orjson.dumps(view)[1:]
        return Fragment(b'{"seat":%b,%b' % (orjson.dumps(seat), self._view))

    def _log(self, game: Game, since: int) -> tuple[Fragment, int]:
        if since not in self._logs:
            entries = game.peek_log(since)
            self._logs[since] = _written(entries), since + len(entries)
        return self._logs[since]


def _written(value: object) -> Fragment:
    # orjson's own result holds on to a buffer far larger than its content.
    return Fragment(bytes(memoryview(orjson.dumps(value))))


def _company(table: Table, online: frozenset[int]) -> dict[str, Any]:
    """The parts that no move and no line of chat changes."""
    return {
        "table": {
            "id": table.id,
            "game": table.kind.name,
            "host": table.host,
            "deck": table.setup["deck"],
            "language": table.setup["language"],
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
