"""The puzzles as they are stored, easiest first, and which of them belongs to a day."""

import base64
from collections.abc import Iterable, Sequence
from datetime import date
from functools import cache
from pathlib import Path
from typing import NamedTuple

from worldsfair.bruxelles.game import Bruxelles
from worldsfair.bruxelles.kind import WITHOUT_COACH
from worldsfair.core.game import CHANCE, Mover

FILE = Path(__file__).with_name("puzzles.tsv")
GRADES = 7
"""Of difficulty: one for each day of the week, from Monday's to Sunday's."""


class Puzzle(NamedTuple):
    packed: str
    """The game so far."""
    solution: str
    tempting: str
    """The move that looks best among those that lose."""

    def game(self) -> Bruxelles:
        game, number = _new_game(), int.from_bytes(base64.b64decode(self.packed))
        while number > 1:
            mover, choices = _choices(game)
            number, index = divmod(number, len(choices) + (len(choices) == 1))
            game.play(mover, choices[index])
        return game


def pack(moves: Iterable[str]) -> str:
    """One number, whose digits are each move's place among the legal ones. A leading 1 marks the end."""
    game, number, unit = _new_game(), 0, 1
    for move in moves:
        mover, choices = _choices(game)
        number += unit * choices.index(move)
        unit *= len(choices) + (len(choices) == 1)  # A forced move takes a digit too, or it could be lost.
        game.play(mover, move)
    number += unit
    return base64.b64encode(number.to_bytes((number.bit_length() + 7) // 8)).decode()


@cache
def stored() -> Sequence[Puzzle]:
    return [Puzzle(*line.split("\t")) for line in FILE.read_text(encoding="ascii").splitlines()]


def store(puzzles: Iterable[Puzzle], file: Path = FILE) -> None:
    file.write_text("".join("\t".join(puzzle) + "\n" for puzzle in puzzles), encoding="ascii", newline="\n")


def index_for(day: date) -> int:
    each = len(stored()) // GRADES
    week = (day.toordinal() - 1) // 7
    return day.weekday() * each + week % each


def _new_game() -> Bruxelles:
    return WITHOUT_COACH.start(2)


def _choices(game: Bruxelles) -> tuple[Mover, list[str]]:
    if seats := game.to_act():
        return seats[0], sorted(game.legal_moves(seats[0]))
    return CHANCE, sorted(move for move, _ in game.chance_outcomes())
