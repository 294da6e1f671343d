"""What a seat is sent. Of the game it holds the seat's view, its moves and the public log, and no more."""

from collections.abc import Collection
from typing import Any

from worldsfair.core.game import Talk
from worldsfair.tables.table import Table

CHAT_SHOWN = 100


def state_of(
    table: Table, seat: int | None, online: Collection[int | None], compact: bool = False, log_from: int = 0
) -> dict[str, Any]:
    game = table.game
    talk = game.talk(seat) if game else Talk()
    first = max(0, len(table.chat) - CHAT_SHOWN)
    return {
        "version": table.version,
        "seat": seat,
        "view": game and game.view(seat) | {"people": table.seats_of("person")},
        "legal": [] if game is None else game.move_shapes(seat) if compact else game.legal_moves(seat),
        "result": game and game.result(),
        "log": game.log(log_from) if game else [],
        "log_from": log_from,
        "table": {
            "id": table.id,
            "game": table.kind.name,
            "host": table.host,
            "deck": table.setup["deck"],
            "fewest_players": table.kind.players[0],
            "bots_can_play": table.setup["bots_can_play"],
        },
        "seats": [
            {"kind": chair.kind, "name": chair.name, "level": chair.level, "online": number in online}
            for number, chair in enumerate(table.seats)
        ],
        "talk": {"read": talk.read, "write": talk.write and seat is not None},
        "chat": [
            {"number": number, "seat": said.seat, "text": said.text}
            for number, said in enumerate(table.chat[first:], first)
            if talk.read and said.moves_played >= talk.since
        ],
    }
