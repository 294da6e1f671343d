"""The speed of the kernel and the library beside their peers: `python -m bench.bruxelles.speed`.

Each pair takes turns on one core, and is timed by the processor.
"""

import platform
import random
import statistics
import time
import tracemalloc
from collections import Counter
from collections.abc import Callable
from pathlib import Path

import catanatron
import pyspiel

import worldsfair
from bench.bruxelles.positions import turns
from worldsfair.bruxelles.bots.timed_search import run_until
from worldsfair.bruxelles.coach.hints import new_search
from worldsfair.bruxelles.edition import EDITIONS
from worldsfair.bruxelles.kernel.loading import opening
from worldsfair.bruxelles.kernel.position import Position
from worldsfair.bruxelles.kernel.speed import is_compiled
from worldsfair.bruxelles.view import state_from

ROUNDS = 25
Work = Callable[[int], dict[str, int]]
"""Does about a fifth of a second's work from a seed, and says how much."""


def kernel_playouts(seed: int) -> dict[str, int]:
    start = opening(4, 0, EDITIONS.standard)
    position, moves = Position(start.tables), 0
    position.seed(seed)
    for _ in range(20_000 if is_compiled() else 100):
        position.become(start)
        moves += position.play_out()
    return {"kernel": moves}


def hearts_rollouts(seed: int) -> dict[str, int]:
    """A search of one simulation is only its rollouts, in C++. It cannot start at a chance move."""
    game, rollouts = pyspiel.load_game("hearts"), 12_000
    state = game.new_initial_state()
    while state.is_chance_node():
        state.apply_action(random.Random(seed + state.move_number()).choice(state.legal_actions()))
    dealt = len(state.history())
    evaluator = pyspiel.RandomRolloutEvaluator(rollouts, seed)
    pyspiel.MCTSBot(game, evaluator, 2.0, 1, 1000, False, seed, False).mcts_search(state)
    while not state.is_terminal():
        state.apply_action(state.legal_actions()[0])
    return {"hearts": rollouts * (len(state.history()) - dealt)}


def library_games(seed: int) -> dict[str, int]:
    rng, moves, by_seats = random.Random(seed), 0, 0
    for _ in range(120):
        game = worldsfair.new_game("bruxelles", 4)
        game.resolve_chance(rng)
        while seats := game.to_act():
            game.play(seats[0], rng.choice(game.legal_moves(seats[0])))
            game.resolve_chance(rng)
            by_seats += 1
        moves += game.moves_played
    return {"library": moves, "seats": by_seats}


def catan_games(seed: int) -> dict[str, int]:
    actions = 0
    for number in range(6):
        game = catanatron.Game(list(map(catanatron.RandomPlayer, catanatron.Color)), seed=6 * seed + number)
        game.play()
        actions += len(game.state.actions)
    return {"catanatron": actions}


def rates(*works: Work) -> dict[str, float]:
    done, seconds = Counter(), Counter()
    for seed in range(ROUNDS + 1):
        for work in works:
            start = time.process_time()
            counts = work(seed + 1)
            if seed:  # The first round warms the caches of both.
                done.update(counts)
                seconds.update(dict.fromkeys(counts, time.process_time() - start))
    return {name: done[name] / seconds[name] for name in done}


def search_costs(players: int) -> str:
    """Searches of a whole second, from turns all through a game. Late in a round, simulations cost least."""
    costs, peaks = [], []
    seconds = evaluations = 0.0
    for game in turns(players, 12):
        tracemalloc.start()
        search, start = new_search(state_from(game.view(None)), 0), time.process_time()
        run_until(search, time.process_time, start + 1)
        spent = time.process_time() - start
        peaks.append(tracemalloc.get_traced_memory()[1] / 1e6)
        tracemalloc.stop()
        costs.append(1e6 * spent / sum(visits for _, _, visits, _, _ in search.branches()))
        seconds += spent
        evaluations += search.evaluator.evaluations
    return (
        f"| {players} | {statistics.median(costs):.1f} µs ({min(costs):.1f} to {max(costs):.0f}) "
        f"| {evaluations / seconds:,.0f} | {statistics.median(peaks):.0f} MB (at most {max(peaks):.0f}) |"
    )


def processor() -> str:
    info = Path("/proc/cpuinfo")
    lines = info.read_text().splitlines() if info.exists() else []
    return next((line.split(": ")[1] for line in lines if line.startswith("model name")), platform.machine())


def main() -> None:
    print(
        f"{processor()}, Python {platform.python_version()}, kernel {'' if is_compiled() else 'not '}compiled"
    )
    speed = rates(kernel_playouts, hearts_rollouts) | rates(library_games, catan_games)
    print("\n| four players, one core | moves a second | peer | its moves a second | ratio |")
    print("| --- | --- | --- | --- | --- |")
    for what, ours, peer, theirs in (
        ("random playouts in the kernel, chance included", "kernel", "OpenSpiel's C++ `hearts`", "hearts"),
        ("random games through the library, chance included", "library", "Catanatron", "catanatron"),
        ("the same games, counting only the seats' moves", "seats", "Catanatron", "catanatron"),
    ):
        ratio = speed[ours] / speed[theirs]
        print(f"| {what} | {speed[ours]:,.0f} | {peer} | {speed[theirs]:,.0f} | {ratio:.1f}× |", flush=True)
    print("\n| players | a simulation of `hard`, median | evaluations a second | peak memory, median |")
    print("| --- | --- | --- | --- |")
    for players in (2, 4):
        print(search_costs(players), flush=True)


if __name__ == "__main__":
    main()
