"""Whether the coach's mistakes are real: `python -m bench.bruxelles.coaching`.

Each reported mistake is tried by experiment: the game is played out many times after the move played, and
after the better one, by a player that takes the evaluation's best move.
"""

import statistics
import time

import worldsfair
from bench.bruxelles.contestants import factory
from worldsfair import Game
from worldsfair.bruxelles.bots.timed_search import evaluator_for
from worldsfair.bruxelles.coach import BruxellesCoach
from worldsfair.bruxelles.kernel import codes as c
from worldsfair.bruxelles.kernel.loading import position_of
from worldsfair.bruxelles.kernel.notation import legal_moves
from worldsfair.bruxelles.kernel.position import Position
from worldsfair.bruxelles.view import state_from
from worldsfair.research.matches import Match, play_game

GAMES = 3
SECONDS = 6
PLAYOUTS = 200


def chance_after(game: Game, move: str) -> float:
    start = position_of(state_from(game.view(None)))
    position, evaluator, number, wins = (
        Position(start.tables),
        evaluator_for(start),
        legal_moves(start)[move],
        0,
    )
    for seed in range(PLAYOUTS):
        position.become(start)
        position.seed(seed)
        position.play(number)
        while position.phase != c.OVER:
            is_chance = position.phase < c.TURN
            position.play(position.random_move() if is_chance else evaluator.best_move(position, 0.3))
        wins += position.winners >> start.seat & 1
    return wins / PLAYOUTS


def main() -> None:
    for name in ("normal", "hard:25"):
        claimed, found = [], []
        for number in range(GAMES):
            record = play_game(Match("bruxelles", (name, name)), number, {name: factory(name)}).record()
            for mistakes in BruxellesCoach(time.thread_time).review(record, SECONDS)["mistakes"]:
                for mistake in mistakes:
                    game = worldsfair.load(record | {"moves": record["moves"][: mistake["move"]]})
                    claimed.append(mistake["cost"])
                    found.append(
                        chance_after(game, mistake["better"]["move"]) - chance_after(game, mistake["played"])
                    )
        print(f"{name}: {len(claimed)} mistakes reported, of at most {6 * GAMES}", flush=True)
        if claimed:
            print(
                f"  mean cost {statistics.mean(claimed):.1%} by the coach, {statistics.mean(found):.1%} by "
                f"playouts; the better move won more often in {sum(gain > 0 for gain in found)}"
            )


if __name__ == "__main__":
    main()
