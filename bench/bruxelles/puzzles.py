"""Mines the daily puzzles from self-play: `python -m bench.bruxelles.puzzles JOURNAL`.

Game N is always the same game, and JOURNAL keeps what each gave, so a run resumes.
"""

import argparse
import math
from collections.abc import Iterator
from itertools import count, islice
from pathlib import Path
from typing import NamedTuple

from worldsfair.bruxelles.bots.timed_search import evaluator_for
from worldsfair.bruxelles.edition import EDITIONS
from worldsfair.bruxelles.kernel import codes as c
from worldsfair.bruxelles.kernel import notation
from worldsfair.bruxelles.kernel.evaluation import Evaluator
from worldsfair.bruxelles.kernel.loading import opening
from worldsfair.bruxelles.kernel.position import Position
from worldsfair.bruxelles.puzzles import collection
from worldsfair.bruxelles.puzzles.collection import GRADES, Puzzle
from worldsfair.bruxelles.puzzles.endgame import Endgame, Judge, TooLarge
from worldsfair.core.game import CHANCE
from worldsfair.research import journal

SEED = 1897
WEEKS = 53
BLUR_VP = 1.5
"""How far the self-play misjudges a move."""
CLOSE_VP = 12
"""A game that ends further apart is not searched."""
MOST_POSITIONS = 400_000
"""For a puzzle's whole proof and its two lines, since a server searches it again."""
FIRST_LOOK = 50_000
"""Of those, for finding that exactly one move wins. Most positions fail there, so it sets the pace."""
LAST_TURNS = 6
"""Before the first pass. Earlier ones are nearly always too large."""
FEWEST_MOVES = 6
FEWEST_TURNS = 2
CLEAR_VP = 3
"""Between the solution with the worst draws, and any other move with the best."""


class Turn(NamedTuple):
    position: Position
    moves_before: int


def self_play(number: int, evaluator: Evaluator) -> tuple[list[str], list[Turn]]:
    """A game's moves, and if it was close, the turns of its last round."""
    position = opening(2, 0, EDITIONS.make(None))
    position.seed(SEED * 1_000_003 + number * 7_919)
    moves: list[str] = []
    turns = []
    while position.phase != c.OVER:
        if position.round == 4 and position.phase == c.TURN and not position.passed:
            turns.append(Turn(Position(position.tables), len(moves)))
            turns[-1].position.become(position)
        move = position.random_move() if position.phase < c.TURN else evaluator.best_move(position, BLUR_VP)
        moves.append(notation.spell(position, move))
        position.play(move)
    return moves, turns if abs(position.vp[0] - position.vp[1]) <= CLOSE_VP else []


def only_win(position: Position, judge: Judge) -> str | None:
    """The move that wins on VP whatever is drawn, if every other loses on VP whatever is drawn."""
    moves = notation.legal_moves(position)
    if len(moves) < FEWEST_MOVES:
        return None
    winning = list(islice((move for move in moves if judge.wins(position, moves[move])), 2))
    if len(winning) != 1:
        return None
    judge.left += MOST_POSITIONS - FIRST_LOOK
    lead = (judge.value(position, moves.pop(winning[0]), False, 0) - 1) // 2
    bar = 2 * min(lead - CLEAR_VP, -1)
    is_clear = lead > 0 and all(
        judge.value(position, other, True, bar, bar + 1) <= bar for other in moves.values()
    )
    return winning[0] if is_clear else None


def by_looks(position: Position, evaluator: Evaluator) -> list[str]:
    """The moves, from the one that looks best a move ahead."""
    leads = {}
    for move, number in notation.legal_moves(position).items():
        evaluator.try_move(position, number)
        leads[move] = evaluator.leads[position.seat]
    return sorted(leads, key=leads.__getitem__, reverse=True)


def puzzle_at(turn: Turn, moves: list[str], evaluator: Evaluator) -> tuple[float, Puzzle] | None:
    """With its difficulty, which grows with the turns to see ahead, the choices, and the false leads."""
    judge = Judge(turn.position, FIRST_LOOK)
    evaluator.try_move(turn.position, evaluator.best_move(turn.position, 0))
    if abs(evaluator.leads[judge.seat]) > CLOSE_VP / 4 or not (solution := only_win(turn.position, judge)):
        return None
    looks = by_looks(turn.position, evaluator)
    tempting = next(move for move in looks if move != solution and not move.startswith("visit park"))
    puzzle = Puzzle(collection.pack(moves[: turn.moves_before]), solution, tempting)
    endgame = Endgame.of(puzzle.game(), judge.left)
    best, other = (endgame.played_out(move).moves(turn.moves_before) for move in (solution, tempting))
    turns = sum(move.startswith(("place", "visit")) for _, move in best)
    if turns < FEWEST_TURNS or any(mover == CHANCE for mover, _ in best + other):
        return None
    return round(turns + math.log2(1 + looks.index(solution)) + math.log2(len(looks)) / 2, 2), puzzle


def mine(number: int, evaluator: Evaluator) -> tuple[float, Puzzle] | None:
    """The hardest puzzle of one game."""
    moves, turns = self_play(number, evaluator)
    found = []
    for turn in reversed(turns[-LAST_TURNS:]):
        try:
            found.append(puzzle_at(turn, moves, evaluator))
        except TooLarge:
            break
    return max(filter(None, found), default=None)


def mined(file: Path) -> Iterator[tuple[float, Puzzle]]:
    rows = journal.resume(file, {"seed": SEED})
    yield from ((row["difficulty"], Puzzle(*row["puzzle"])) for row in rows)
    evaluator = evaluator_for(opening(2, 0, EDITIONS.make(None)))
    for number in count(rows[-1]["game"] + 1 if rows else 0):
        if found := mine(number, evaluator):
            journal.append(file, {"game": number, "difficulty": found[0], "puzzle": found[1]})
            yield found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("journal", type=Path)
    found = sorted(islice(mined(parser.parse_args().journal), GRADES * WEEKS))
    collection.store(puzzle for _, puzzle in found)
    print(f"{len(found)} puzzles, of difficulty {found[0][0]} to {found[-1][0]}, are in {collection.FILE}.")


if __name__ == "__main__":
    main()
