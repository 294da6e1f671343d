"""Deals a set of rounds, as the game does, from a seed that is the set's name.

python -m bench.paris.deal held-out NARRATIONS   # lines such as `17: I follow the lamplighter.`
python -m bench.paris.deal bots-held-out         # `normal` bots narrate
"""

import argparse
import itertools
import random
from collections.abc import Callable
from pathlib import Path

import worldsfair
from bench.paris.rounds import PLAYERS, SIZES, Round, numbered_lines, write_rounds
from worldsfair.core.game import View

Narrator = Callable[[int, View], str]


def written(file: Path) -> Narrator:
    """Each time that a card comes up, it gets the next of the narrations written for it."""
    by_card: dict[int, list[str]] = {}
    for card, text in numbered_lines(file):
        by_card.setdefault(card, []).append(text)
    turns = {card: itertools.cycle(texts) for card, texts in by_card.items()}
    return lambda _, view: next(turns[view["players"][view["seat"]]["cards"][-1]])


def by_bots(number: int, view: View) -> str:
    move = worldsfair.make_bot("paris", "normal", seed=number).choose(view, ["tell"])
    assert move is not None
    return move.removeprefix("tell ")


def deal(name: str, number: int, narrator: Narrator) -> Round:
    game, rng = worldsfair.new_game("paris", PLAYERS), random.Random(f"{name} {number}")
    game.resolve_chance(rng)
    for seat in range(PLAYERS):
        game.play(seat, f"tell {narrator(number, game.view(seat))}")
    game.resolve_chance(rng)
    view = game.view(None)
    cards, told = ([player[key][0] for player in view["players"]] for key in ("cards", "told"))
    return Round(number, cards, told, view["slots"])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("name", choices=SIZES)
    parser.add_argument("narrations", type=Path, nargs="?")
    args = parser.parse_args()
    if args.name.startswith("bots") == bool(args.narrations):
        parser.error("the bots' sets take no file of narrations, and the others need one")
    narrator = written(args.narrations) if args.narrations else by_bots
    write_rounds(args.name, [deal(args.name, number + 1, narrator) for number in range(SIZES[args.name])])


if __name__ == "__main__":
    main()
