"""What a seat is sent. Of the game it holds the seat's view, its moves and the public log, and no more."""

from collections.abc import Collection
from typing import Any

from worldsfair.core.game import Talk
from worldsfair.tables.commands.play import may_talk, undo_point
from worldsfair.tables.table import Table

CHAT_SHOWN = 100
NEWS_SHOWN = 30


def state_of(
    table: Table, seat: int | None, online: Collection[int | None], compact: bool = False, log_from: int = 0
) -> dict[str, Any]:
    game = table.game
    talk = game.talk(seat) if game else Talk()
    return {
        "version": table.version,
        "seat": seat,
        "view": game and game.view(seat) | table.surroundings(),
        "legal": _legal(table, seat, compact),
        "result": game and game.result(),
        "can_undo": seat is not None and undo_point(table, seat) is not None,
        "log": game.log(log_from) if game else [],
        "log_from": log_from,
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
        "talk": {"read": talk.read, "write": seat is not None and may_talk(table, seat)},
        "chat": [
            {"number": said.number, "seat": said.seat, "name": said.name, "text": said.text}
            for said in table.chat[-CHAT_SHOWN:]
            if talk.read and said.moves_played >= talk.since
        ],
        "news": table.news[-NEWS_SHOWN:],
    }


def _legal(table: Table, seat: int | None, compact: bool) -> list[str]:
    if table.game is None or seat is None or table.abandoned or table.seats[seat].kind != "person":
        return []
    return table.game.move_shapes(seat) if compact else table.game.legal_moves(seat)
