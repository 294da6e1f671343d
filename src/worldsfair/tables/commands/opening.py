"""From a wish for a table to the first move."""

import secrets
from collections.abc import Collection, Mapping, Sequence
from dataclasses import asdict, dataclass, field
from typing import Any

from worldsfair.core.bot import LEVELS
from worldsfair.core.checks import brief, is_whole
from worldsfair.core.game import Game
from worldsfair.core.kind import GameKind
from worldsfair.tables.commands.play import DICE, draw
from worldsfair.tables.decks.catalogue import ShelvedDeck
from worldsfair.tables.errors import Refusal
from worldsfair.tables.table import TABLE_FORMAT, Event, Setup, Table, hashed

BOT_NAMES = ("Odile", "Gaspard", "Léonie", "Anatole", "Berthe", "Firmin", "Zélie")


@dataclass(frozen=True)
class Wish:
    """A table as it is asked for. Its bots, deck and edition are named from what the server offers."""

    kind: GameKind
    seats: Sequence[str]
    options: Mapping[str, Any] = field(default_factory=dict)
    deck: str | None = None
    edition: str | None = None
    language: str = "en"


def set_up(
    wish: Wish,
    deck: ShelvedDeck | None,
    edition: Mapping[str, Any] | None = None,
    own_bots: Collection[str] = (),
) -> Setup:
    kind, options = wish.kind, dict(wish.options)
    if deck and kind.decks:
        size = options.setdefault(kind.decks.size_option, deck.size)
        if is_whole(size) and size > deck.size:
            raise Refusal("invalid", f"The deck has {deck.size} cards, not {size}.")
    if wish.language not in kind.languages:
        languages = ", ".join(kind.languages)
        raise Refusal("invalid", f"There is no story language {brief(wish.language)}; there are {languages}.")
    game = _new_game(kind, len(wish.seats), options, edition)
    setup: Setup = {
        "format": TABLE_FORMAT,
        "game": kind.name,
        "seats": [],
        "options": options,
        # Whole, so that the table outlives the edition's file.
        "edition": game.record().get("edition"),
        "language": wish.language,
        "invite": new_invite(),
        "deck": deck and {"id": deck.id, "name": deck.deck.name},
        "bots_can_play": deck is None or deck.deck.captioned,
    }
    for seat in wish.seats:
        if seat == "open":
            setup["seats"].append({"kind": "open"})
        elif seat.startswith("bot:"):
            level, taken = seat.removeprefix("bot:"), [chair.get("name") for chair in setup["seats"]]
            name = level if level in own_bots and level not in taken else _free_name(taken)
            setup["seats"].append(new_bot(setup, level, name, own_bots))
        else:
            raise Refusal("invalid", f"A seat is 'open' or a bot such as 'bot:normal', not {brief(seat)}.")
    return setup


def set_up_again(table: Table) -> tuple[Setup, list[Event]]:
    """The same company, whose links open the new table too."""
    seats = [
        asdict(seat) | {"seed": secrets.randbits(52)}
        if seat.level and not seat.token_hash
        else {"kind": "open"}
        for seat in table.seats
    ]
    options = {key: value for key, value in table.setup["options"].items() if key != "first"}
    people = sorted(enumerate(table.seats), key=lambda numbered: numbered[0] != table.host)
    return table.setup | {"seats": seats, "options": options, "invite": new_invite()}, [
        {"type": "sit", "seat": number, "name": seat.name, "token_hash": seat.token_hash}
        for number, seat in people
        if seat.token_hash
    ]


def start_if_full(table: Table) -> list[Event]:
    return [] if table.seats_of("open") else [_start(table, range(len(table.seats)))]


def sit(table: Table, invite: str, name: str, token: str) -> list[Event]:
    if not secrets.compare_digest(hashed(invite), hashed(table.invite)):
        raise Refusal("forbidden", "That invite is not for this table, or has been replaced by a new one.")
    free = table.seats_of("open")
    if table.abandoned:
        raise Refusal("full", "This table has been abandoned.")
    if not free:
        raise Refusal("full", "Every seat at this table is taken.")
    event = {"type": "sit", "seat": free[0], "name": name, "token_hash": hashed(token)}
    return [event] if free[1:] or table.game else [event, _start(table, range(len(table.seats)))]


def start(table: Table, seat: int, bots: str | None) -> list[Event]:
    """Starts with those who have come. The open seats go to bots of that level, or are taken away."""
    if seat != table.host:
        raise Refusal("forbidden", "Only the host can start the game.")
    if table.game or table.abandoned:
        return []
    free = table.seats_of("open")
    if bots is None:
        return [_start(table, [number for number in range(len(table.seats)) if number not in free])]
    names = [chair.name for chair in table.seats]
    events: list[Event] = []
    for number in free:
        names.append(name := _free_name(names))
        events.append({"type": "seat_bot", "seat": number, "bot": new_bot(table.setup, bots, name)})
    return [*events, _start(table, range(len(table.seats)))]


def new_invite() -> str:
    return secrets.token_urlsafe(12)


def new_bot(setup: Setup, level: str, name: str | None, own_bots: Collection[str] = ()) -> dict[str, Any]:
    if level not in LEVELS and level not in own_bots:
        levels = ", ".join([*LEVELS, *own_bots])
        raise Refusal("invalid", f"There is no bot {brief(level)}; the levels are {levels}.")
    if not setup["bots_can_play"]:
        raise Refusal("invalid", "Bots need a caption for every card, and this deck lacks some.")
    return {"kind": "bot", "name": name, "level": level, "seed": secrets.randbits(52)}


def _free_name(taken: Sequence[str | None]) -> str:
    return next(name for name in BOT_NAMES if name not in taken)


def _start(table: Table, kept: Sequence[int]) -> Event:
    options = dict(table.setup["options"])
    first = options.get("first")
    options["first"] = kept.index(first) if first is not None and first in kept else DICE.randrange(len(kept))
    game = _new_game(table.kind, len(kept), options, table.setup["edition"])
    return {"type": "start", "options": options, "chance": draw(game)}


def _new_game(kind: GameKind, players: int, options: object, edition: Mapping[str, Any] | None) -> Game:
    try:
        return kind.start(players, options, edition)
    except ValueError as error:
        raise Refusal("invalid", str(error)) from None
