"""What moved a reader toward a card: found by taking the story's words away, one at a time."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from worldsfair.core.decks import Card
from worldsfair.paris.bots.reading.links import shared, with_words
from worldsfair.paris.bots.reading.notions import overlap
from worldsfair.paris.bots.reading.reader import WHOLE_WORD, Reader, Reading

# In log odds: less than this moved nothing worth telling.
LEAST = 0.15
MOST_WORDS = 3
# Each takes a reading of its own.
MOST_TRIED = 4

Cause = Literal["plan", "story", "refusal", "card", "hunch", "leftover"]


class Reason(NamedTuple):
    """It quotes the story, so it must not be told while that story is face down (P14)."""

    cause: Cause
    """What counted most: words of the `plan`, of the rest of the `story`, or of a `refusal` that other cards
    fall under; the player's own `card`; a `hunch` that no word accounts for; or the card is a `leftover`, as
    the story fits the others better."""
    words: tuple[str, ...] = ()
    """Those words, the weightiest first, in lower case and with typos mended."""
    thing: str = ""
    """What on the new card has a link with those words or that card, if anything that can be named has."""


def reason(reader: Reader, reading: Reading, cards: Sequence[Card], card: Card) -> Reason:
    """`card` is one of `cards`, the round's new ones."""

    def lead(reading: Reading, of: str = "") -> float:
        """How far the card is ahead of the average one, by the signs whose names start so."""
        fits = {
            one: reader.weigh(
                {sign: v for sign, v in reader.signs(reading, one).items() if sign.startswith(of)}
            )
            for one in cards
        }
        return fits[card] - sum(fits.values()) / len(fits)

    whole, by_card = lead(reading), lead(reading, "card_" if reading.narration else "")
    if whole <= 0:
        return Reason("leftover")
    parts: dict[Cause, str] = {
        "story": reading.description,
        "plan": f"{reading.intention} {reading.aside}",
        "refusal": reading.shunned,
    }
    keywords = reader.cards.language.words.keywords
    causes = {w: cause for cause, text in parts.items() for w in WHOLE_WORD.findall(text) if keywords(w)}
    promise = {word: _promise(reader, reading, cards, card, word, cause) for word, cause in causes.items()}
    tried = sorted(promise, key=lambda word: -promise[word])[:MOST_TRIED]
    losses = {word: whole - lead(_without(reading, word)) for word in tried}
    moved = sorted((word for word in losses if losses[word] >= LEAST), key=lambda word: -losses[word])
    if by_card >= max(LEAST, whole - by_card if moved else whole / 3):
        return Reason("card", thing=_thing(reader, reading.card, card))
    if not moved:
        return Reason("hunch")
    cause = causes[moved[0]]
    words = tuple(word for word in moved if causes[word] == cause)[:MOST_WORDS]
    return Reason(cause, words, "" if cause == "refusal" else _thing(reader, " ".join(words), card))


def _promise(
    reader: Reader, reading: Reading, cards: Sequence[Card], card: Card, word: str, cause: Cause
) -> float:
    """A quick guess at how much a word counted, by which to choose those that are worth trying."""
    if cause == "refusal":
        return LEAST
    part = "intention" if cause == "plan" else "description"
    signs = {f"{part}_{link}": value for link, value in with_words(reader.cards, word, card).items()}
    if meaning := reading.meaning:
        apart = reader.scene(card) - sum(map(reader.scene, cards)) / len(cards)
        told = zip(meaning.told.words, meaning.told.each, strict=True)
        pull = sum(float(vector @ apart) for typed, vector in told if word in typed)
        signs["intention_meaning" if cause == "plan" else "narration_meaning"] = pull / 2
    return reader.weigh(signs)


def _without(reading: Reading, word: str) -> Reading:
    def less(text: str) -> str:
        # A space is left, since a part that is missing altogether changes what the others count for.
        return WHOLE_WORD.sub(lambda match: " " if match[0] == word else match[0], text)

    return reading._replace(
        intention=less(reading.intention),
        aside=less(reading.aside),
        description=less(reading.description),
        shunned=less(reading.shunned),
        meaning=reading.meaning and reading.meaning.without(lambda typed: word in WHOLE_WORD.findall(typed)),
    )


def _thing(reader: Reader, said: str, card: Card) -> str:
    language = reader.cards.language
    links = {
        thing: shared(reader.cards, said, thing)
        + overlap(language.notions.said(said), language.notions.shown(thing))
        for thing in language.phrases.things_on(card, with_place=True)
    }
    return max(links, key=links.__getitem__) if any(links.values()) else ""
