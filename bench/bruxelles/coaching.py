"""Whether the coach's mistakes are real: `python -m bench.bruxelles.coaching [--games 20]`.

Each reported mistake is tried by experiment: the game is played to its end many times after the move played,
and after the better one, with the same seeds. The playouts know nothing of the review's searches, and count
only final scores. They confirm a mistake if the better move comes out ahead, wins and VP weighed as the
review weighs them.
"""

import argparse
import statistics
import time
from typing import NamedTuple

import worldsfair
from bench.bruxelles.contestants import factory
from worldsfair.bruxelles.bots.timed_search import evaluator_for
from worldsfair.bruxelles.coach import BruxellesCoach
from worldsfair.bruxelles.coach.verdicts import PER_VP
from worldsfair.bruxelles.kernel import codes as c
from worldsfair.bruxelles.kernel.loading import position_of
from worldsfair.bruxelles.kernel.notation import legal_moves
from worldsfair.bruxelles.kernel.position import Position
from worldsfair.bruxelles.kernel.search import Search
from worldsfair.bruxelles.view import state_from
from worldsfair.core.coach import Mistake
from worldsfair.core.shapes import Record
from worldsfair.research.matches import Match, interval, play_game

TABLES = (("4", "5"), ("5", "6"), ("6", "7"), ("5", "5"), ("4", "5", "6"))
ROUND_ENDINGS = 16
LATER_ROUNDS = 16
"""For each of those."""
SIMULATIONS = {1: 30, 2: 30, 3: 60, 4: 400}


class Outcome(NamedTuple):
    wins: float
    margin: float


class Tried(NamedTuple):
    mistake: Mistake
    wins: float
    vp: float

    @property
    def confirmed(self) -> bool:
        return self.wins + PER_VP * self.vp > 0


def outcome_after(start: Position, move: str) -> Outcome:
    """A small search plays the rest of the round, where a move's point may lie. The rest is greedy."""
    evaluator, ending, position = evaluator_for(start), Position(start.tables), Position(start.tables)
    outcomes = []
    for seed in range(ROUND_ENDINGS):
        ending.become(start)
        ending.seed(seed)
        ending.play(legal_moves(start)[move])
        while ending.phase not in (c.OVER, c.STOCK):
            if ending.phase < c.TURN or ending.list_moves() == 1:
                ending.play(ending.random_move())
            else:
                search = Search(ending, evaluator, 1000 + seed)
                search.run(SIMULATIONS[start.round])
                ending.play(max(search.branches(), key=lambda branch: (branch[2], branch[3]))[1])
        for later in range(1 if ending.phase == c.OVER else LATER_ROUNDS):
            position.become(ending)
            position.seed(seed * LATER_ROUNDS + later)
            while position.phase != c.OVER:
                is_chance = position.phase < c.TURN
                position.play(position.random_move() if is_chance else evaluator.best_move(position, 0.3))
            scores, seat = position.vp[: start.players], start.seat
            others = (sum(scores) - scores[seat]) / (start.players - 1)
            share = (position.winners >> seat & 1) / position.winners.bit_count()
            outcomes.append(Outcome(share, scores[seat] - others))
    return Outcome(*map(statistics.mean, zip(*outcomes, strict=True)))


def try_out(record: Record, mistake: Mistake) -> Tried:
    game = worldsfair.load(record | {"moves": record["moves"][: mistake["move"]]})
    start = position_of(state_from(game.view(None)))
    better, played = (outcome_after(start, move) for move in (mistake["better"]["move"], mistake["played"]))
    return Tried(mistake, better.wins - played.wins, better.margin - played.margin)


def row(name: str, some: list[Tried]) -> str:
    confirmed = sum(tried.confirmed for tried in some)
    low, high = interval(confirmed, len(some))
    cells = [
        name,
        len(some),
        f"{confirmed} ({confirmed / len(some):.0%}; {low:.0%} to {high:.0%})",
        f"{statistics.mean(tried.mistake['vp'] for tried in some):.1f}",
        f"{statistics.mean(tried.vp for tried in some):.1f}",
        f"{statistics.mean(tried.mistake['cost'] for tried in some):.0%}",
        f"{statistics.mean(tried.wins for tried in some):.0%}",
    ]
    return f"| {' | '.join(map(str, cells))} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=20)
    parser.add_argument("--seconds", type=float, default=12, help="Of processor time, for each review.")
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    found: list[Tried] = []
    for number in range(arguments.games):
        levels = TABLES[number % len(TABLES)]
        match = Match("bruxelles", levels, arguments.seed)
        record = play_game(match, number, {level: factory(level) for level in levels}).record()
        review = BruxellesCoach(time.thread_time).review(record, arguments.seconds, lessons=True)
        found += [try_out(record, mistake) for own in review["mistakes"] for mistake in own]
        early = sum(tried.mistake["round"] <= 2 for tried in found)
        confirmed = sum(tried.confirmed for tried in found)
        print(f"{number + 1} games: {len(found)} mistakes, {early} early, {confirmed} confirmed", flush=True)
    print(
        "| round | mistakes | confirmed | VP by the coach | by playouts | chance by the coach | by playouts |"
    )
    for round in range(1, 5):
        if some := [tried for tried in found if tried.mistake["round"] == round]:
            print(row(str(round), some))
    print(row("all", found))


if __name__ == "__main__":
    main()
