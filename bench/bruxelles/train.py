"""Learns the evaluation by self-play, and writes the weights that ship: `python -m bench.bruxelles.train`.

TD(λ) on the positions that moves lead to, with each seat playing its best move one ply deep.
"""

import os

os.environ["OPENBLAS_NUM_THREADS"] = "1"  # One core, and the same sums on every run.

import argparse
import json
import pickle
import random
import time
from array import array
from collections import defaultdict
from pathlib import Path
from typing import NamedTuple

import numpy as np

from bench.bruxelles.network import Network
from worldsfair.bruxelles.bots.weights import WEIGHTS_FILE
from worldsfair.bruxelles.components import BOTTOM_HALVES
from worldsfair.bruxelles.edition import EDITIONS, Edition
from worldsfair.bruxelles.kernel import codes as c
from worldsfair.bruxelles.kernel.evaluation import Evaluator
from worldsfair.bruxelles.kernel.loading import opening
from worldsfair.bruxelles.kernel.position import Position

SEED = 1897
BATCHES = 1600
GAMES = {2: 48, 3: 20, 4: 24}
"""In a batch, by players."""
OTHER_EDITION_EVERY = 6
TRACE = 0.7
SLIPS = 0.08
"""The share of moves that explore."""


class Game(NamedTuple):
    features: np.ndarray
    targets: np.ndarray
    """What the network should have added to the VP already in hand."""
    leads: np.ndarray
    rounds: np.ndarray
    cards_left: np.ndarray
    end: Position


def other_edition(rng: random.Random) -> Edition:
    """Values that a printed box might have, so that the weights do not lean on ours."""
    cards = [f"{rng.randint(1, 2)}/{rng.randint(3, 5)}" for _ in range(7)]
    tracks = [[1, 2, 3, 4, 5], [1, 2, 3, 4, 5], [2, 3, 4, 5, 6], [1, 2, 4, 6, 8], [1, 1, 2, 3, 4]]
    steep = [[2, 4, 6, 8, 10], [3, 4, 5, 7, 9], [1, 3, 6, 9, 12]]
    halves = rng.sample(BOTTOM_HALVES, len(BOTTOM_HALVES))
    return EDITIONS.make(
        {
            "architects": {"cards": cards, "prison": cards[:2], "prison_with_two": cards[:1]},
            "tracks": {
                "architecture": rng.choice(tracks + steep),
                "nobility": rng.choice(tracks),
                "prestige": rng.choice(tracks),
            },
            "bonuses": dict(zip(EDITIONS.standard.bottom_halves, halves, strict=True)),
        }
    )


def self_play(start: Position, evaluator: Evaluator, rng: random.Random, slips: float) -> Game:
    position, after, players = Position(start.tables), evaluator.after, start.players
    position.become(start)
    position.seed(rng.getrandbits(60))
    features = np.zeros((400, players, c.FEATURES), np.float32)
    best_leads, leads, in_hand, rounds, cards_left = [], [], [], [], []
    while position.phase != c.OVER:
        if position.phase < c.TURN:
            position.play(position.random_move())
            continue
        move = evaluator.best_move(position, 0)
        evaluator.try_move(position, move)
        best = evaluator.leads
        if rng.random() < slips:
            move = evaluator.best_move(position, rng.choice((3, 8, 30)))
            evaluator.try_move(position, move)
        best_leads.append(best)
        leads.append(evaluator.leads)
        if after.phase != c.OVER:
            evaluator.write_features(features[len(rounds)])
            in_hand.append([vp + after.holdings(seat) for seat, vp in enumerate(after.vp)])
            rounds.append(after.round)
            cards_left.append(evaluator.features.cards_left / players)
        position.play(move)
        if after.phase == c.OVER:
            while position.phase != c.OVER:
                position.play(evaluator.best_move(position, 0))
    steps = len(rounds)
    chosen, best = np.array(leads)[:, :players], np.array(best_leads)[:, :players]
    # Each step's surprise is measured against the next best move, so that a slip teaches nothing false.
    surprises = best[1:] - chosen[:-1]
    targets = chosen[:-1] + DECAY[:steps, :steps] @ surprises - np.array(in_hand)[:, :players]
    return Game(
        features[:steps],
        targets.astype(np.float32),
        chosen[:-1],
        np.array(rounds),
        np.array(cards_left),
        position,
    )


DECAY = np.triu(TRACE ** np.abs(np.arange(400) - np.arange(400)[:, None]))


def play_games(
    networks: list[Network], edition: Edition, players: int, count: int, rng: random.Random, slips: float
) -> list[Game]:
    weights = array("f", np.concatenate([network.weights for network in networks]).tobytes())
    start = opening(players, 0, edition)
    evaluator = Evaluator(start.tables, weights, [1.0] * 24)
    return [self_play(start, evaluator, rng, slips) for _ in range(count)]


def train_batch(networks: list[Network], batch: int, rate: float) -> str:
    rng, shuffler = random.Random(f"{SEED} {batch}"), np.random.default_rng([SEED, batch])
    lessons, scores = [], []
    for players, count in GAMES.items():
        odd = count // OTHER_EDITION_EVERY
        games = play_games(networks, EDITIONS.standard, players, count - odd, rng, SLIPS)
        scores.append(np.mean([game.end.vp[:players] for game in games]))
        games += play_games(networks, other_edition(rng), players, odd, rng, SLIPS)
        features, targets, rounds = (
            np.concatenate([getattr(game, key) for game in games])
            for key in ("features", "targets", "rounds")
        )
        for number, network in enumerate(networks, 1):
            rows = shuffler.permutation(np.flatnonzero(rounds == number))
            lessons += [
                (network, features[some], targets[some]) for some in np.array_split(rows, 4) if len(some)
            ]
    rng.shuffle(lessons)
    error = np.mean([network.learn(features, targets, rate) for network, features, targets in lessons])
    return f"error {error:.2f} VP, mean scores {np.round(scores, 1)}"


def fit_spreads(networks: list[Network]) -> list[float]:
    """For each count of players and each round, the spread that best turns leads into chances of winning."""
    rng, spreads = random.Random(SEED), []
    for players in GAMES:
        samples = defaultdict(list)
        for _ in range(20):
            for game in play_games(networks, EDITIONS.standard, players, 100, rng, 0):
                winner = rng.choice([seat for seat in range(players) if game.end.winners >> seat & 1])
                for step in range(rng.randrange(8), len(game.rounds), 8):
                    gaps = game.leads[step] - game.leads[step, winner]
                    samples[game.rounds[step]].append([game.cards_left[step], *gaps])
        for number in range(1, 5):
            table = np.array(samples[number])
            choices = [
                (base / 4, slope / 20) for base in range(2, 36) for slope in (1, 2, 3, 4, 6, 8, 10, 12, 15)
            ]
            spreads += min(choices, key=lambda choice, table=table: _surprise(table, *choice))
    return spreads


def _surprise(table: np.ndarray, base: float, slope: float) -> float:
    return np.logaddexp.reduce(table[:, 1:] / (base + slope * table[:, :1]), axis=1).mean()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--batches", type=int, default=BATCHES)
    parser.add_argument("--checkpoint", type=Path, help="a file to resume from and to save progress in")
    parser.add_argument("--out", type=Path, default=WEIGHTS_FILE)
    args = parser.parse_args()
    done, networks = 0, [Network(np.random.default_rng([SEED, number])) for number in range(4)]
    if args.checkpoint and args.checkpoint.exists():
        done, networks = pickle.loads(args.checkpoint.read_bytes())
    for batch in range(done, args.batches):
        report = train_batch(networks, batch, 0.002 * (1 - batch / args.batches) ** 1.5 + 0.00003)
        if (batch + 1) % 50 == 0:
            print(f"batch {batch + 1}, {time.process_time():.0f} s: {report}", flush=True)
            if args.checkpoint:
                args.checkpoint.with_suffix(".new").write_bytes(pickle.dumps((batch + 1, networks)))
                args.checkpoint.with_suffix(".new").replace(args.checkpoint)
    rounds = [[round(float(weight), 4) for weight in network.weights] for network in networks]
    args.out.write_text(
        json.dumps({"spreads": fit_spreads(networks), "rounds": rounds}, separators=(",", ":"))
    )


if __name__ == "__main__":
    main()
