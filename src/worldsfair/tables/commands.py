"""What may be done at a table. A command checks, changes nothing, and gives the events to store."""

import secrets
from collections.abc import Mapping, Sequence
from typing import Any

from worldsfair.core.bot import LEVELS
from worldsfair.core.checks import brief, is_whole
from worldsfair.core.errors import IllegalMove
from worldsfair.core.game import Game
from worldsfair.core.kind import GameKind
from worldsfair.tables.errors import Refusal
from worldsfair.tables.shelf import ShelvedDeck
from worldsfair.tables.table import TABLE_FORMAT, Event, Setup, Table, hashed

BOT_NAMES = ("Odile", "Gaspard", "Léonie", "Anatole", "Berthe", "Firmin", "Zélie")
NO_CAPTIONS = "Bots need a caption for every card, and this deck lacks some. Add them, or play without bots."

_DICE = secrets.SystemRandom()


def set_up(
    kind: GameKind, seats: Sequence[str], options: Mapping[str, Any], deck: ShelvedDeck | None
) -> Setup:
    options = dict(options)
    if deck and kind.decks:
        size = options.setdefault(kind.decks.size_option, deck.size)
        if is_whole(size) and size > deck.size:
            raise Refusal("invalid", f"The deck has {deck.size} cards, not {size}.")
    _new_game(kind, len(seats), options)
    chairs: list[dict[str, Any]] = []
    for seat in seats:
        if seat == "open":
            chairs.append({"kind": "open"})
        elif seat.startswith("bot:"):
            chairs.append(_bot(seat.removeprefix("bot:"), [chair.get("name") for chair in chairs]))
        else:
            raise Refusal("invalid", f"A seat is 'open' or a bot such as 'bot:normal', not {brief(seat)}.")
    bots_can_play = deck is None or deck.deck.captioned
    if not bots_can_play and set(seats) != {"open"}:
        raise Refusal("invalid", NO_CAPTIONS)
    return {
        "format": TABLE_FORMAT,
        "game": kind.name,
        "seats": chairs,
        "options": options,
        "invite": secrets.token_urlsafe(12),
        "deck": deck and {"id": deck.id, "name": deck.deck.name},
        "bots_can_play": bots_can_play,
    }


def opening(table: Table) -> list[Event]:
    """A table of bots alone has nobody to wait for."""
    return [] if table.seats_of("open") else [_start(table, range(len(table.seats)))]


def sit(table: Table, invite: str, name: str, token: str) -> list[Event]:
    if not secrets.compare_digest(hashed(invite), hashed(table.setup["invite"])):
        raise Refusal("forbidden", "That invite is not for this table.")
    free = table.seats_of("open")
    if not free:
        raise Refusal("full", "Every seat at this table is taken.")
    event = {"type": "sit", "seat": free[0], "name": name, "token_hash": hashed(token)}
    return [event] if free[1:] else [event, _start(table, range(len(table.seats)))]


def start(table: Table, seat: int, bots: str | None) -> list[Event]:
    """Starts with those who have come. The open seats go to bots of that level, or are taken away."""
    if seat != table.host:
        raise Refusal("forbidden", "Only the host can start the game.")
    if table.game is not None:
        return []
    free = table.seats_of("open")
    if bots is None:
        return [_start(table, [number for number in range(len(table.seats)) if number not in free])]
    if not table.setup["bots_can_play"]:
        raise Refusal("invalid", NO_CAPTIONS)
    names = [chair.name for chair in table.seats]
    events: list[Event] = []
    for number in free:
        bot = _bot(bots, names)
        names.append(bot["name"])
        events.append({"type": "seat_bot", "seat": number, "bot": bot})
    return [*events, _start(table, range(len(table.seats)))]


def move(table: Table, seat: int, id: str | None, version: int, move: str) -> list[Event]:
    if ("move", seat, id) in table.ids:
        return []
    if table.game is None:
        raise Refusal("illegal", "The game has not begun: a seat is still open.")
    by_person = table.seats[seat].kind == "person"
    if version != table.version and not (
        0 <= version < table.version and table.game.still_holds(move, table.moves_at[version], by_person)
    ):
        raise Refusal("stale", "The table changed before your move arrived. Have another look.")
    trial = table.game.copy()
    try:
        trial.play(seat, move)
    except IllegalMove as error:
        raise Refusal("illegal", str(error)) from None
    return [{"type": "move", "seat": seat, "id": id, "move": move, "chance": _draw(trial)}]


def say(table: Table, seat: int, id: str | None, text: str) -> list[Event]:
    if ("chat", seat, id) in table.ids:
        return []
    if not may_talk(table, seat):
        raise Refusal("forbidden", "The rules do not let you talk just now.")
    return [{"type": "chat", "seat": seat, "id": id, "text": text}]


def may_talk(table: Table, seat: int) -> bool:
    return table.game is None or table.game.talk(seat).write


def _bot(level: str, taken: Sequence[str | None]) -> dict[str, Any]:
    if level not in LEVELS:
        raise Refusal("invalid", f"There is no bot {brief(level)}; the levels are {', '.join(LEVELS)}.")
    name = next(name for name in BOT_NAMES if name not in taken)
    return {"kind": "bot", "name": name, "level": level, "seed": secrets.randbits(52)}


def _start(table: Table, kept: Sequence[int]) -> Event:
    options = dict(table.setup["options"])
    first = options.get("first")
    options["first"] = (
        kept.index(first) if first is not None and first in kept else _DICE.randrange(len(kept))
    )
    return {"type": "start", "options": options, "chance": _draw(_new_game(table.kind, len(kept), options))}


def _new_game(kind: GameKind, players: int, options: Mapping[str, Any]) -> Game:
    try:
        return kind.start(players, options)
    except ValueError as error:
        raise Refusal("invalid", str(error)) from None


def _draw(game: Game) -> list[str]:
    """Chance is drawn when it is due, and stored with the move that called for it."""
    before = game.moves_played
    game.resolve_chance(_DICE)
    return [move for _, move in game.moves(before)]
