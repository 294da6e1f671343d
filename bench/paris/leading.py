"""One simulated person leads three bots: `python -m bench.paris.leading PERSON [LEVEL…] [--games N]`.

`banana` tells that one word, and pairs and guesses at random. `attentive` tells and pairs as a `normal` bot
does, and puts each token right with a chance of 75%, else on any other free card. Neither uses the Item.
"""

import argparse
import random
from collections import Counter
from collections.abc import Iterator

import worldsfair
from bench.paris.rounds import PLAYERS
from worldsfair import Bot, Game
from worldsfair.core.bot import LEVELS
from worldsfair.paris.shapes import ParisView

PERSON = 0
TOKENS_RIGHT = 0.75


class Evening:
    def __init__(self, person: str, level: str, advised: bool, seed: int, tally: Counter[str]) -> None:
        self.person, self.advised, self.tally = person, advised, tally
        self.game: Game = worldsfair.new_game("paris", PLAYERS, {"first": seed % PLAYERS})
        self.draws, self.rng = random.Random(seed), random.Random(f"person {seed}")
        self.bots: list[Bot] = [
            worldsfair.make_bot("paris", "normal" if seat == PERSON else level, seed=seed * PLAYERS + seat)
            for seat in range(PLAYERS)
        ]

    def view(self, seat: int) -> ParisView:
        return self.game.view(seat) | {"people": [PERSON], "lead": "people"}

    def play(self) -> None:
        game = self.game
        game.resolve_chance(self.draws)
        while game.result() is None:
            for seat, bot in enumerate(self.bots):
                bot.observe(self.view(seat))
            if PERSON in game.awaited():
                for move in self.person_moves():
                    game.play(PERSON, move)
            else:
                moves = ((s, self.bots[s].choose(self.view(s), game.legal_moves(s))) for s in game.awaited())
                game.play(*next(move for move in moves if move[1]))
            game.resolve_chance(self.draws)
        self.tally["won"] += bool(game.result()["winners"])
        for seat, score in enumerate(game.view(None)["scores"]):
            self.tally.update({f"{key} {seat == PERSON}": score[key] for key in ("placed", "right")})

    def person_moves(self) -> Iterator[str]:
        view, legal = self.view(PERSON), self.game.legal_moves(PERSON)
        if view["phase"] == "investigation":
            yield from self.investigate(view)
        elif self.person == "attentive":
            yield self.bots[PERSON].choose(view, legal)
        else:
            yield "tell banana" if "tell" in legal else self.rng.choice([m for m in legal if "clue" not in m])

    def investigate(self, view: ParisView) -> Iterator[str]:
        pairing = self.game.view(view["main"])["pairing"]
        marks = self.guess(pairing, len(view["slots"]))
        yield from (f"mark {seat} {slot}" for seat, slot in enumerate(marks))
        if self.advised:
            bots = [seat for seat in view["to_act"] if seat != PERSON]
            by = bots[view["round"] % len(bots)]
            advice = self.bots[by].advise(self.view(by))
            is_move = advice["slot"] != marks[advice["seat"]]
            self.tally.update(
                advice=1,
                moves=is_move,
                claimed=advice["chance"],
                good=advice["slot"] == pairing[advice["seat"]],
            )
            if is_move:
                yield f"mark {advice['seat']} {advice['slot']}"
        yield "agree"

    def guess(self, pairing: list[int], slots: int) -> list[int]:
        wanted = [self.rng.random() < TOKENS_RIGHT for _ in pairing]
        while True:
            marks = self.rng.sample(range(1, slots + 1), len(pairing))
            if self.person == "banana" or wanted == [a == b for a, b in zip(marks, pairing, strict=True)]:
                return marks


def report(person: str, level: str, advised: bool, seeds: range) -> str:
    tally: Counter[str] = Counter()
    for seed in seeds:
        Evening(person, level, advised, seed, tally).play()
    line = (
        f"{person}, {level} bots, {'with' if advised else 'no'} advice: won {tally['won'] / len(seeds):.1%}; "
        f"tokens right {tally['right True'] / tally['placed True']:.1%} by the person, "
        f"{tally['right False'] / tally['placed False']:.1%} by bots"
    )
    if advised:
        moves, claimed, good = (tally[key] / tally["advice"] for key in ("moves", "claimed", "good"))
        line += f"; advice moved a token {moves:.0%}, claimed {claimed:.0%}, was right {good:.0%}"
    return line


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("person", choices=["banana", "attentive"])
    parser.add_argument("levels", nargs="*", default=LEVELS)
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--first-seed", type=int, default=0)
    args = parser.parse_args()
    seeds = range(args.first_seed, args.first_seed + args.games)
    for level in args.levels:
        for advised in (True,) if args.person == "banana" else (False, True):
            print(report(args.person, level, advised, seeds), flush=True)


if __name__ == "__main__":
    main()
