import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from worldsfair.bruxelles.components import BOTTOM_HALVES, PILE_SIZES, TRACKS, Bonus, BottomHalf, Pile, Track
from worldsfair.core.checks import brief, whole, wholes
from worldsfair.core.editions import Editions, Values
from worldsfair.core.errors import UserError
from worldsfair.core.messages import Message


@dataclass(frozen=True)
class Edition:
    piles: Mapping[Pile, Mapping[str, int]]
    pile_of: Mapping[str, Pile]
    architects: tuple[str, ...]
    prison: tuple[str, ...]
    prison_with_two: tuple[str, ...]
    tracks: Mapping[Track, tuple[int, ...]]
    bottom_halves: Mapping[Bonus, BottomHalf]
    recorded: Values | None


def _build(values: Values, recorded: Values | None) -> Edition:
    piles = {pile: _pile(pile, values[pile]) for pile in PILE_SIZES}
    cards = _architects("cards", values)
    if len(cards) != 7:
        raise UserError(
            Message(
                "architects_not_seven",
                "architects.cards must list seven cards, not {count}.",
                count=len(cards),
            )
        )
    prisons = [_architects(key, values) for key in ("prison", "prison_with_two")]
    if any(Counter(prison) - Counter(cards) for prison in prisons):
        raise UserError(
            Message(
                "prison_not_among_architects",
                "architects.prison and architects.prison_with_two must be among architects.cards.",
            )
        )
    halves = values["bonuses"]
    if sorted(map(str, halves.values())) != sorted(BOTTOM_HALVES):
        raise UserError(
            Message("bonuses_not_each_once", "bonuses must use each of {halves} once.", halves=BOTTOM_HALVES)
        )
    return Edition(
        piles=piles,
        pile_of={card: pile for pile, copies in piles.items() for card in copies},
        architects=cards,
        prison=prisons[0],
        prison_with_two=prisons[1],
        tracks={track: _track(track, values["tracks"][track]) for track in TRACKS},
        bottom_halves=halves,
        recorded=recorded,
    )


def _pile(pile: Pile, copies: Values) -> dict[str, int]:
    size = PILE_SIZES[pile]
    checked = {card: whole(f"{pile}.{card}", count, 0, size) for card, count in copies.items()}
    if sum(checked.values()) != size:
        raise UserError(
            Message(
                "pile_size_wrong",
                "{pile} must add up to the box's {size} cards, not {count}.",
                pile=pile,
                size=size,
                count=sum(checked.values()),
            )
        )
    return checked


def _architects(key: str, values: Values) -> tuple[str, ...]:
    cards = values["architects"][key]
    if not isinstance(cards, list):
        raise UserError(
            Message(
                "architects_not_list",
                "architects.{name} must be a list of cards, not {given}.",
                name=key,
                given=brief(cards),
            )
        )
    for card in cards:
        if not isinstance(card, str) or not re.fullmatch("[1-9]/[1-9]", card) or card[0] > card[2]:
            raise UserError(
                Message(
                    "architect_misspelt",
                    "architects.{name}: a card is two values from 1 to 9, the lower first, "
                    'as in "2/4"; not {given}.',
                    name=key,
                    given=brief(card),
                )
            )
    return tuple(sorted(cards))


def _track(track: str, worth: object) -> tuple[int, ...]:
    spaces = wholes(f"tracks.{track}", worth, 0, 30)
    if len(spaces) != 5 or list(spaces) != sorted(spaces):
        raise UserError(
            Message(
                "track_invalid",
                "tracks.{track} must be five values that never go down, not {given}.",
                track=track,
                given=str(list(spaces)),
            )
        )
    return spaces


EDITIONS = Editions(Path(__file__).with_name("edition.toml"), _build)
