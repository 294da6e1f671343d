"""The things on a card, as phrases that fit into a sentence: "the black cat".

A caption is cut up by its small words, without a grammar. Where that is unsafe, the thing is left out.
"""

import re

from worldsfair.core.decks import Card
from worldsfair.paris.bots.themes import themes_by_stem
from worldsfair.paris.bots.words import FILLERS, plain, stem

ONE = ("a", "an", "one", "another")
COUNTS = (*ONE, "the", "two", "three", "four", "five", "six", "some", "several")
OPENERS = (*COUNTS, "his", "her", "its", "their")
ADJECTIVES = ("full", "great", "high", "little", "round")
LONGEST_NAME = 4
LINKS = frozenset(
    """
    above across against alone alongside amid among apart atop below beneath beyond down during far full
    halfway high inside outside round under underneath up upside within
    """.split()  # noqa: SIM905
)
# Words of the thesaurus that are mostly verbs or adjectives, and so cannot end the name of a thing.
NOT_THINGS = frozenset(
    stem(word)
    for word in """
    aloft arrest ask asleep attack bark blaze bloom brave bright burn busy buy calm challenge chase climb
    cold cross dance dark dash deep defend descend dig dive dream drift drink drive drown eat eerie embrace
    enter escape fight flee float flood fly frozen gallop gather gleam glide glitter glow golden greet growl
    guard guide haunt help hide hover hungry hunt hurry juggle kiss knock lift listen lit loom lurk meet
    open overhead overlook paint pay perform play pray prowl quiet race read rest ride roar row run rush
    sail sell shelter shine show sing skate sleep sneak soar span speak splash steal step strike study swim
    talk tall travel unlock waltz warm wave wet write
    """.split()  # noqa: SIM905
)


def things_on(card: Card, with_place: bool = False) -> list[str]:
    things = [_definite(motif.name) for motif in card.motifs] or _in_caption(card.caption)
    return list(dict.fromkeys([*things, *(_in_caption(card.place) if with_place else ())]))


def _definite(name: str) -> str:
    return "the " + re.sub(r"^(?:an?|the) ", "", name, flags=re.IGNORECASE)


def _in_caption(caption: str) -> list[str]:
    words = re.findall(r"[\w'’-]+|[^\w\s]", caption)
    things = (
        _thing(word.lower(), words[at + 1 :]) for at, word in enumerate(words) if word.lower() in COUNTS
    )
    found = [thing for thing in things if thing]
    # The first is the caption's subject. An unknown word after it is as likely "the edge" as a real thing.
    return found[:1] + [thing for thing in found[1:] if _is_thing(thing.split()[-1])]


def _thing(opener: str, following: list[str]) -> str | None:
    words: list[str] = []
    for word in following:
        small = plain(word) in FILLERS | LINKS and (words or word not in ADJECTIVES)
        if small or not word[0].isalpha() or word in OPENERS or (words and _is_over(words, word, opener)):
            break
        words.append(word)
    after = following[len(words) : len(words) + 1]
    while len(words) > 1 and re.search(r"...(?:ing|ed|ly)$", words[-1]) and not _is_thing(words[-1]):
        words.pop()
    if not 0 < len(words) <= LONGEST_NAME or re.search(r"['’]s?$", words[-1]) or words[-1] in ADJECTIVES:
        return None
    # "A bunch of" and "the edge of" name nothing by themselves, nor does the "red" of "red and white".
    if after in (["of"], ["and"]) and not _is_thing(words[-1]):
        return None
    return " ".join(("the", *words))


def _is_over(words: list[str], word: str, opener: str) -> bool:
    """Whether `word` is a verb that follows the name: "a cat sleeps", "the cats sleep", "a cat sitting"."""
    if _is_plural(words[-1]):
        return True
    if _is_plural(word):
        return opener in ONE or (opener == "the" and not _is_thing(word))
    return _is_thing(words[-1]) and (stem(word) in NOT_THINGS or bool(re.search(r"...ing$", word)))


def _is_plural(word: str) -> bool:
    return bool(re.search(r"[^su'’]s$|men$|^(?:children|people)$", word)) and word.islower()


def _is_thing(word: str) -> bool:
    root = stem(plain(word))
    return root in themes_by_stem() and root not in NOT_THINGS
