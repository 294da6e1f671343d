"""Finds plain UCT's best exploration constant at 25 ms a move: `python -m bench.bruxelles.tune_uct`.

Telling two constants apart by whole games would take thousands. So each plays the same turns, and is charged
the chance of winning that its move gives up, as the guided search judges it.
"""

import statistics

from bench.bruxelles.contestants import PlainUct
from bench.bruxelles.positions import turns
from worldsfair import Game
from worldsfair.bruxelles.bots.timed_search import branches
from worldsfair.bruxelles.coach.hints import new_search
from worldsfair.bruxelles.view import state_from

CONSTANTS = (0.1, 0.2, 0.35, 0.6, 1.0, 1.6)
TURNS = 300


def regrets(game: Game) -> list[float]:
    [seat] = game.to_act()
    view, moves = game.view(seat), game.legal_moves(seat)
    chosen = [PlainUct(0, 0.025, constant).choose(view, moves) for constant in CONSTANTS]
    search = new_search(state_from(view), 0)
    search.run(200)
    for rank, branch in enumerate(branches(search)):
        if rank == 0 or branch.move in chosen:
            search.run(150, branch.node)
    ranked = branches(search)
    chances = {branch.move: branch.chance for branch in ranked}
    return [ranked[0].chance - chances[move] for move in chosen]


def main() -> None:
    for players in (2, 4):
        columns = zip(*map(regrets, turns(players, TURNS)), strict=True)
        for constant, lost in zip(CONSTANTS, columns, strict=True):
            error = statistics.stdev(lost) / len(lost) ** 0.5
            print(
                f"{players} players, c = {constant}: {statistics.mean(lost):.2%} ± {error:.2%} a move",
                flush=True,
            )


if __name__ == "__main__":
    main()
