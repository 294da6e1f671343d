"""How bad the weak bots' turns are: `python -m bench.bruxelles.slips [--games N] [BOT ...]`.

Each plays itself, and a search judges every turn by the VP of final margin that it gives up. A turn is absurd
if it is a blunder, or if it is plainly wasteful and the search finds no good in it: passing with a card that
could be played, or taking what the page warns is of no use.
"""

import argparse
import random
import statistics

from bench.bruxelles.contestants import factory
from worldsfair.bruxelles.bots.counting import look_at
from worldsfair.bruxelles.bots.timed_search import branches, evaluator_for
from worldsfair.bruxelles.kernel.loading import position_of
from worldsfair.bruxelles.kernel.search import Search
from worldsfair.bruxelles.kind import WITHOUT_COACH
from worldsfair.bruxelles.shapes.view import BruxellesView
from worldsfair.bruxelles.view import state_from

POSITIONS, SIMULATIONS_OF_THE_MOVE = 6_000, 100
BLUNDER_VP, WASTE_VP = 20, 5


def cost(view: BruxellesView, move: str) -> float:
    position = position_of(state_from(view))
    search = Search(position, evaluator_for(position), 0)
    look_at(search, POSITIONS)
    best = branches(search)[0]
    if move == best.move:
        return 0.0
    search.run(SIMULATIONS_OF_THE_MOVE, next(b.node for b in branches(search) if b.move == move))
    # A lead is over the mean of the two scores, so it is half of the margin.
    return max(2 * (best.lead - next(b.lead for b in branches(search) if b.move == move)), 0.0)


def judged(bot: str, games: int) -> list[tuple[float, bool]]:
    """For each turn with a choice, its cost and whether it looks wasteful."""
    turns = []
    for number in range(games):
        game, rng = WITHOUT_COACH.start(2), random.Random(number)
        bots = [factory(bot)(rng.getrandbits(63)) for _ in range(2)]
        game.resolve_chance(rng)
        while game.result() is None:
            [seat] = game.to_act()
            view, moves = game.view(seat), game.legal_moves(seat)
            move, prompt = str(bots[seat].choose(view, moves)), view["prompt"]
            if prompt and prompt["key"] == "turn" and len(moves) > 1:
                useless = move == "pass" or prompt["cautions"].get(move.split()[1]) not in (
                    None,
                    "only_artwork",
                )
                turns.append((cost(view, move), useless))
            game.play(seat, move)
            game.resolve_chance(rng)
    return turns


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("bots", nargs="*", default=["random", "easy", "1", "2", "3", "4", "5"])
    parser.add_argument("--games", type=int, default=20)
    args = parser.parse_args()
    for bot in args.bots:
        turns = judged(bot, args.games)
        blunders = sum(vp > BLUNDER_VP for vp, _ in turns)
        wasted = sum(useless and vp > WASTE_VP for vp, useless in turns)
        print(
            f"{bot}: {len(turns)} turns, mean cost {statistics.mean(vp for vp, _ in turns):.1f} VP, "
            f"worst {max(turns)[0]:.0f}; {blunders} blunders, {wasted} wasted",
            flush=True,
        )


if __name__ == "__main__":
    main()
