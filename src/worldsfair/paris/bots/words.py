"""English text as words and stems, with slips of the finger mended."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

FILLERS = frozenset(
    """
    a about after again ahead all almost along already also am an and another any anyone anything anywhere
    are around as at away back be because been before behind being beside best better between both but by
    came can cannot come comes could decide did do does each else enough even ever every everything find
    finds first for from get gets getting give go goes going gone gonna good got great had has have he head
    heading her here hers herself him himself his hope hoping how i if in instead into is it its itself just
    keep keeping know last left let lets like little look looking looks made make makes may maybe me mean
    might more most much must my myself near nearest need next no nobody nor not nothing now of off on once
    one only onto or other our out over own past perhaps place plan quickly really right said same say
    search see seek seem seems set shall she should so some someone something somewhere soon stand stands
    still straight such sure take takes than that the their them then there these they thing things think
    this those though through time to too toward towards try until upon us very wanna want was way we well
    went were what whatever when where wherever whether which while who whoever whose why will with without
    would yet you your
    """.split()  # noqa: SIM905
)
IRREGULAR = {
    "children": "child",
    "feet": "foot",
    "flew": "fly",
    "geese": "goose",
    "knives": "knife",
    "leaves": "leaf",
    "mice": "mouse",
    "ran": "run",
    "shelves": "shelf",
    "teeth": "tooth",
    "thieves": "thief",
    "wolves": "wolf",
}
WORD = re.compile(r"[^\W\d_]+(?:['’][a-z]+)?")
SHORT_SYLLABLE = re.compile(r"[^aeiou]*[aeiou][^aeiouwxy]")


def plain(text: str) -> str:
    """In lower case, without accents."""
    letters = unicodedata.normalize("NFKD", text.casefold().replace("’", "'"))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


@lru_cache(maxsize=4096)
def keywords(text: str) -> tuple[str, ...]:
    """The words that carry the meaning, each once."""
    words = (word.partition("'")[0] for word in WORD.findall(plain(text)) if not word.endswith("n't"))
    return tuple(dict.fromkeys(word for word in words if len(word) > 1 and word not in FILLERS))


@lru_cache(maxsize=16384)
def stem(word: str) -> str:
    """The same for "dance", "dances" and "dancing", but not for "star" and "stare"."""
    word = re.sub(r"men$", "man", IRREGULAR.get(word, word))
    word = re.sub(r"(?<=..)ie[sd]$", "y", word)
    word = re.sub(r"(?<=..[^sui])s$", "", word)
    if inflected := re.fullmatch(r"(.*[aeiouy].*?)(?:ing|(?<!e)ed)", word):
        word = inflected[1]
        return word + "e" if SHORT_SYLLABLE.fullmatch(word) else re.sub(r"([^aeiouls])\1$", r"\1", word)
    return (
        word[:-1]
        if word.endswith("e") and len(word) > 3 and not SHORT_SYLLABLE.fullmatch(word[:-1])
        else word
    )


def stems(text: str) -> set[str]:
    return {stem(word) for word in keywords(text)}


def mend(word: str, vocabulary: Iterable[str]) -> str:
    """The word of the vocabulary that is one slip away, if there is one."""
    return min(
        (known for known in vocabulary if known[0] == word[0] and _one_slip(word, known)), default=word
    )


def _one_slip(typed: str, meant: str) -> bool:
    if abs(len(typed) - len(meant)) > 1 or len(meant) < 4:
        return False
    at = next((i for i, (a, b) in enumerate(zip(typed, meant, strict=False)) if a != b), None)
    if at is None:
        return len(meant) > 5
    swapped = typed[:at] + typed[at : at + 2][::-1] + typed[at + 2 :]
    # Among short words, one letter more, less or changed is mostly another word.
    dropped = len(meant) >= 5 and typed[at:] == meant[at + 1 :]
    added = len(meant) >= 5 and typed[at + 1 :] == meant[at:]
    changed = len(meant) >= 7 and typed[at + 1 :] == meant[at + 1 :]
    return swapped == meant or dropped or added or changed
