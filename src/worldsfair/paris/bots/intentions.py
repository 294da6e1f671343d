"""Tells what a narrator means to do from what they only describe."""

import re
from typing import NamedTuple

SENTENCE_END = re.compile(r"[.!?…\n]+")
CLAUSE_END = re.compile(r"[;:]|\s*[–—]\s*|\s-\s|(?:,|\b(?:so|but|and)\b)\s+(?=(?:now |then )?(?:i|we)\b)")
RESOLVE = re.compile(
    r"\b(?:(?:i|we)(?:'ll|'d| will| shall| must| should| need| want| have to| decide| plan| mean| intend)"
    r"|(?:'m|am|im|'re) (?:going|off|heading)|ill|gonna|gotta|wanna|let'?s|time to|my plan is)\b"
)
ACTION = re.compile(
    r"\b(?:i|we)\b(?!'ve|'m (?!\w+ing)|\s+(?:am (?!\w+ing)|(?:can|could|was|have|had|see|saw|notice|spot|hear"
    r"|smell|feel|stand|sit|watch|find myself|arrive|wake|think|don't|do not|never|still)\b))"
)
SHUNNED = re.compile(
    r"\b(?:away from|far from|out of|instead of|rather than|enough of|get off|(?:hide|run|flee|escape) from"
    r"|leave|leaving|avoid|avoiding|ignore|forget|flee|escape|not|don't|won't|never)\s+"
    r"(?!(?:to|for|into|through|by|down|up|toward|towards|across|over|on|in|along|and)\b)"
    r".+?(?=\s+(?:and|to|for|into|by|toward|towards|through|in|on|behind)\b|[,.]|$)"
)
ASIDE = re.compile(
    r"(?<=[.,] )(?:or |and |but )?(?:failing that|otherwise|if not|if i can(?:no|')t|if that fails|on the way"
    r"|along the way|my second choice|i(?:'ll| will)? also|or else)\b"
)


class Parts(NamedTuple):
    intention: str
    aside: str
    """A second choice, or something to do on the way."""
    description: str


def split(narration: str) -> Parts:
    sentences = _pieces(SENTENCE_END, narration.casefold().replace("’", "'"))
    if not sentences:
        return Parts("", "", "")
    # People describe first and decide last, so the intention runs from where it starts to the end.
    resolves = [at for at, sentence in enumerate(sentences) if RESOLVE.search(sentence)]
    start = resolves[0] if resolves else len(sentences) - 1
    clauses = _pieces(CLAUSE_END, sentences[start])
    first = next(
        (at for at, clause in enumerate(clauses) if RESOLVE.search(clause) or ACTION.search(clause)), 0
    )
    intention = ". ".join([*clauses[first:], *sentences[start + 1 :]])
    # What they turn their back on tells where they are, not where they are going.
    shunned = SHUNNED.findall(intention)
    wanted = " ".join(SHUNNED.sub("", intention).split())
    wanted, *asides = ASIDE.split(wanted)
    return Parts(
        wanted.strip(" ,."),
        " ".join(asides).strip(" ,."),
        ". ".join([*sentences[:start], *clauses[:first], *shunned]),
    )


def _pieces(end: re.Pattern[str], text: str) -> list[str]:
    return [piece.strip(" ,") for piece in end.split(text) if piece.strip(" ,")]
