"""From what a player types to the moves that it could mean."""

from collections.abc import Sequence


def meanings(typed: str, legal: Sequence[str]) -> list[str]:
    words = typed.lower().replace(",", " ").split()
    for verb, first_card in (("visit", 2), ("build", 1)):
        if verb.startswith(words[0]):  # Cards may come in any order.
            words[first_card:] = sorted(words[first_card:])
    if " ".join(words) in legal:
        return [" ".join(words)]
    return [move for move in legal if _fits(words, move.split())]


def _fits(typed: list[str], move: list[str]) -> bool:
    if move[0] == "place" and len(typed) == 3 and typed[2].isdigit():
        move = [*move[:2], move[3]]  # The value alone, without the card.
    return len(typed) <= len(move) and all(map(str.startswith, move, typed))


def continuations(typed: str, choices: Sequence[str]) -> list[str]:
    """Each way to finish the word being typed, with the words before it."""
    words = typed.lower().split()
    done, begun = (words, "") if typed[-1:] in ("", " ") else (words[:-1], words[-1])
    spelled = (choice.split() for choice in choices)
    fitting = (
        c for c in spelled if c[: len(done)] == done and c[len(done) :] and c[len(done)].startswith(begun)
    )
    return list(dict.fromkeys(" ".join(choice[: len(done) + 1]) for choice in fitting))


def in_full(typed: str, hand: Sequence[str]) -> str:
    """A refused `place b2 4` with its card put in, so that the rules can say what is wrong with it."""
    words = typed.lower().split()
    if len(words) == 3 and words[0] == "place" and words[2].isdigit() and hand:
        words.insert(2, next((card for card in hand if words[2] in card), hand[0]))
    return " ".join(words)
