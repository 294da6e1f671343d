"""From the request for a table to its first move."""

import secrets
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from worldsfair.core.checks import brief, is_whole
from worldsfair.core.game import Game
from worldsfair.core.kind import GameKind
from worldsfair.core.messages import Message
from worldsfair.core.shapes import Lead
from worldsfair.games import GAMES
from worldsfair.tables.commands.change import Change
from worldsfair.tables.commands.play import DICE, draw
from worldsfair.tables.decks.catalogue import StoredDeck
from worldsfair.tables.errors import Refusal, refused_as
from worldsfair.tables.events import TABLE_FORMAT, Event, Setup, StartEvent, StoredSeat
from worldsfair.tables.table import Table
from worldsfair.tables.tokens import new_invite

BOT_NAMES = ("Odile", "Gaspard", "Léonie", "Anatole", "Berthe", "Firmin", "Zélie")


@dataclass(frozen=True)
class TableRequest:
    """Its bots, deck and edition are named from what the server offers."""

    kind: GameKind
    seats: Sequence[str]
    options: Mapping[str, Any] = field(default_factory=dict)
    deck: str | None = None
    edition: str | None = None
    language: str = "en"
    lead: Lead = "bots"
    clock: int | None = None
    group: str | None = None
    start: Game | None = None
    """The position to go on from. It brings its own options and edition."""


def set_up(
    request: TableRequest,
    deck: StoredDeck | None,
    edition: Mapping[str, Any] | None = None,
    own_bots: Collection[str] = (),
) -> Setup:
    kind, options = request.kind, dict(request.options)
    if deck and kind.decks:
        size = options.setdefault(kind.decks.size_option, deck.size)
        if is_whole(size) and size > deck.size:
            raise Refusal(
                "invalid",
                Message(
                    "deck_size", "The deck has {size} cards, not {asked}.", size=deck.size, asked=brief(size)
                ),
            )
    if request.language not in kind.languages:
        raise Refusal("invalid", no_such_language(kind, request.language))
    game = request.start or _new_game(kind, len(request.seats), options, edition)
    if game.players != len(request.seats):
        raise Refusal(
            "invalid",
            Message(
                "start_needs_seats",
                "That position has {players} players, so its table needs {players} seats.",
                players=game.players,
            ),
        )
    setup: Setup = {
        "format": TABLE_FORMAT,
        "game": kind.name,
        "seats": [],
        "options": game.record()["options"] if request.start else options,
        "edition": game.record().get("edition"),
        "language": request.language,
        "invite": new_invite(),
        "deck": {"id": deck.id, "name": deck.deck.name} if deck else None,
        "bots_can_play": deck is None or deck.deck.captioned,
        "lead": request.lead,
    }
    if request.clock:
        setup["clock"] = request.clock
    if request.group:
        setup["group"] = request.group
    if request.start:
        setup["start"] = {"moves": request.start.moves()}
    for seat in request.seats:
        if seat == "open":
            setup["seats"].append({"kind": "open"})
        elif seat.startswith("bot:"):
            level, taken = seat.removeprefix("bot:"), [other.get("name") for other in setup["seats"]]
            name = level if level in own_bots and level not in taken else _free_name(taken)
            setup["seats"].append(new_bot(setup, level, name, own_bots))
        else:
            raise Refusal(
                "invalid",
                Message(
                    "bad_seat_kind",
                    "A seat is 'open' or a bot such as 'bot:normal', not {seat}.",
                    seat=brief(seat),
                ),
            )
    return setup


def set_up_again(table: Table) -> tuple[Setup, list[Event]]:
    """The same company, whose links open the new table too. A game from a position starts there again."""
    seats: list[StoredSeat] = [
        {"kind": "bot", "name": seat.name, "level": seat.level, "seed": new_seed()}
        if seat.level and not seat.token_hash
        else {"kind": "open"}
        for seat in table.seats
    ]
    options = {key: value for key, value in table.setup["options"].items() if key != "first" or table.marked}
    # The first to sit is the host.
    people = sorted(enumerate(table.seats), key=lambda numbered: numbered[0] != table.seating.owner)
    events: list[Event] = []
    for number, seat in people:
        if seat.token_hash:
            events.append(
                {"type": "sit", "seat": number, "name": seat.name or "", "token_hash": seat.token_hash}
            )
        if seat.player:
            events.append({"type": "claim", "seat": number, "player": seat.player})
    if events and table.kind.coach and not table.hints:
        events.append({"type": "hints_off", "seat": people[0][0]})
    if events and table.speaker:
        events.append({"type": "speaker", "seat": people[0][0], "device": table.speaker})
    return {**table.setup, "seats": seats, "options": options, "invite": new_invite()}, events


def start(table: Table, seat: int, bots: str | None) -> Change:
    """Starts with those who have come. The open seats go to bots of that level, or are taken away."""
    if seat != table.seating.host:
        raise Refusal("forbidden", Message("host_starts", "Only the host can start the game."))
    if table.game or table.abandoned:
        return Change()
    free = table.seating.of_kind("open")
    if bots is None and free and table.marked:
        raise Refusal(
            "invalid",
            Message(
                "start_keeps_seats", "A game from a position needs all its seats. Give the rest to bots."
            ),
        )
    if bots is None:
        return Change(start_event(table, without=free))
    names = [other.name for other in table.seats]
    events: list[Event] = []
    for number in free:
        names.append(name := _free_name(names))
        events.append({"type": "seat_bot", "seat": number, "bot": new_bot(table.setup, bots, name)})
    return Change(*events, start_event(table))


def start_event(table: Table, without: Collection[int] = ()) -> StartEvent:
    kept = [number for number in range(len(table.seats)) if number not in without]
    options = dict(table.setup["options"])
    first = options.get("first")
    options["first"] = kept.index(first) if first is not None and first in kept else DICE.randrange(len(kept))
    with refused_as("invalid"):
        game = table.new_game(len(kept), options)
    return {"type": "start", "options": options, "chance": draw(game)}


def new_bot(setup: Setup, level: str, name: str | None, own_bots: Collection[str] = ()) -> StoredSeat:
    kind = GAMES[setup["game"]]
    if level not in kind.levels and level not in own_bots:
        raise Refusal(
            "invalid",
            Message(
                "no_such_bot",
                "There is no bot {level}; the levels are {levels}.",
                level=brief(level),
                levels=[*kind.levels, *own_bots],
            ),
        )
    if level in kind.out_of_reach() and level not in own_bots:
        raise Refusal(
            "invalid",
            Message(
                "level_out_of_reach",
                "Level {level} would be too slow on this server, which was installed without a C compiler.",
                level=level,
            ),
        )
    check_bots_can_play(setup)
    return {"kind": "bot", "name": name, "level": level, "seed": new_seed()}


def check_bots_can_play(setup: Setup) -> None:
    if not setup["bots_can_play"]:
        raise Refusal(
            "invalid",
            Message("bots_need_captions", "Bots need a caption for every card, and this deck lacks some."),
        )


def new_seed() -> int:
    return secrets.randbits(52)


def no_such_language(kind: GameKind, language: str) -> Message:
    return Message(
        "no_such_language",
        "There is no story language {language}; there are {languages}.",
        language=brief(language),
        languages=kind.languages,
    )


def _free_name(taken: Sequence[str | None]) -> str:
    folded = {name.casefold() for name in taken if name}
    return DICE.choice([name for name in BOT_NAMES if name.casefold() not in folded])


def _new_game(kind: GameKind, players: int, options: object, edition: Mapping[str, Any] | None) -> Game:
    with refused_as("invalid"):
        return kind.start(players, options, edition)
