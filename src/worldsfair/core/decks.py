"""Decks of pictures, for a game that is played with them."""

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

from worldsfair.core.messages import Message

STANDARD = "standard"

MOST_CARDS = 500
LONGEST_CAPTION = 1000
LARGEST_PICTURE_BYTES = 40_000_000


@dataclass(frozen=True, slots=True)
class Motif:
    """Something on a card, with its centre in percent from the left and top edges."""

    name: str
    x: int
    y: int


@dataclass(frozen=True, slots=True)
class Card:
    """What is known of a picture without seeing it. A user's card has at most a caption."""

    caption: str
    place: str = ""
    mood: str = ""
    motifs: tuple[Motif, ...] = field(default=(), hash=False)  # Bots look cards up all the time.


@dataclass(frozen=True, slots=True)
class Deck:
    name: str
    cards: tuple[Card, ...]
    """Card n is `cards[n - 1]`."""

    @property
    def captioned(self) -> bool:
        return all(card.caption for card in self.cards)


@dataclass(frozen=True, slots=True)
class DeckFolder:
    """A user's folder, read whole. It can be played if it has no problems."""

    deck: Deck
    pictures: tuple[bytes, ...]
    problems: tuple[str, ...]
    remarks: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Decks:
    """How a game finds its decks."""

    size_option: str
    """The game's option that must equal the number of cards."""
    standard: Callable[[str], Deck]
    """With its texts in a language, or in English if it has none in that one."""
    pictures: Path
    """The folder of the standard deck's pictures: `1.svg` and so on, and `back.svg`."""
    describe: Callable[[Path], Deck]
    """Reads the captions of a deck folder."""
    read: Callable[[Path], DeckFolder]
    make_card: Callable[[bytes], bytes]
    """Turns a user's picture into a card, as WebP, or raises a UserError. A CardMaker runs it."""
    size_problem: Callable[[int], Message | None]
    fewest_cards: Callable[[int], int]
    """For a number of players."""


def too_many_cards(cards: int) -> Message:
    return Message(
        "deck_too_many_cards",
        "The deck has {cards} cards, and may have {most} at most.",
        cards=cards,
        most=MOST_CARDS,
    )
