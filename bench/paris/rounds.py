"""The benchmark's data: sets of rounds for four players, and the picks that were made for them."""

import json
import re
from pathlib import Path
from typing import NamedTuple

import worldsfair
from worldsfair import Game
from worldsfair.paris.languages import ENGLISH

DATA = Path(__file__).with_name("data")
PLAYERS = 4
SIZES = {"tuning": 100, "held-out": 100, "bots-tuning": 120, "bots-held-out": 100}


class Round(NamedTuple):
    """The first round of a game, up to its Pairing. Seat 0 is the Main Investigator."""

    number: int
    cards: list[int]
    told: list[str]
    slots: list[int]

    def game(self) -> Game:
        game = worldsfair.new_game("paris", PLAYERS)
        for card in self.cards:
            game.play("chance", f"draw {card}")
        for seat, text in enumerate(self.told):
            game.play(seat, f"tell {text}")
        for card in self.slots:
            game.play("chance", f"draw {card}")
        return game


def read_rounds(name: str) -> list[Round]:
    return [Round(**json.loads(line)) for line in _lines(DATA / f"{name}.jsonl")]


def write_rounds(name: str, rounds: list[Round]) -> None:
    lines = (json.dumps(round_._asdict(), ensure_ascii=False) + "\n" for round_ in rounds)
    (DATA / f"{name}.jsonl").write_text("".join(lines), encoding="utf-8")


def read_picks(name: str) -> dict[int, list[int]]:
    """By round, from lines such as `17: 3 1 6 2`."""
    picks = {}
    for number, text in numbered_lines(DATA / f"{name}.picks.txt"):
        slots = text.split()
        if len(slots) != PLAYERS or len(set(slots) & set("123456")) != PLAYERS:
            raise ValueError(f"{name}, round {number}: expected four different slots, not {text!r}.")
        picks[number] = [int(slot) for slot in slots]
    return picks


def read_voices(name: str) -> list[list[str]]:
    """By round and seat, for a set that says in which voice each story is told."""
    file = DATA / f"{name}.voices.txt"
    return [text.split() for _, text in numbered_lines(file)] if file.exists() else []


def labelled(name: str, language: str = ENGLISH) -> list[tuple[Round, list[int]]]:
    """In another language, the narrations are translations and the picks are the English ones."""
    picks, rounds = read_picks(name), read_rounds(name)
    if language != ENGLISH:
        lines = numbered_lines(DATA / f"{name}.{language}.txt")
        rounds = [r._replace(told=[text for number, text in lines if number == r.number]) for r in rounds]
    return [(round_, picks[round_.number]) for round_ in rounds]


def numbered_lines(file: Path) -> list[tuple[int, str]]:
    found = []
    for line in _lines(file):
        if not (match := re.fullmatch(r"(\d+):\s*(.+)", line)):
            raise ValueError(f"{file}: expected a number, a colon and a text, not {line!r}.")
        found.append((int(match[1]), match[2]))
    return found


def _lines(file: Path) -> list[str]:
    return [line.strip() for line in file.read_text(encoding="utf-8").splitlines() if line.strip()]
