"""How the bots narrate: counts, whole stories, and a blind questionnaire for a fresh reader.

python -m bench.paris.voices figures [--language fr] [--captions]
python -m bench.paris.voices stories [--language fr] [--captions] [--games N]
python -m bench.paris.voices ask FOLDER KEY [--language fr] [--rounds N]
python -m bench.paris.voices score ANSWERS KEY
"""

import argparse
import json
import random
import textwrap
from collections.abc import Iterator
from itertools import count, islice
from pathlib import Path
from typing import NamedTuple, cast

from PIL import Image

import worldsfair
from bench.paris.rounds import PLAYERS, numbered_lines
from bench.paris.sheets import WIDTH, picture, write
from worldsfair.core.decks import Card, Deck
from worldsfair.paris.bots import make_bot
from worldsfair.paris.bots.language import language
from worldsfair.paris.bots.reading.words import lower
from worldsfair.paris.bots.telling.cast import CAST
from worldsfair.paris.deck.standard import standard_deck
from worldsfair.paris.languages import ENGLISH, LANGUAGES
from worldsfair.paris.shapes import ParisView

SEATS = "ABCD"
EXAMPLES, LINES = 3, 40
# So that a round's number is never also a line's.
FIRST_ROUND = 101
INSTRUCTIONS = """\
# Questionnaire

Write your answers in one text file, a line each, such as `7: B` for line 7 and `101: 3 1 6 2` for round 101.

Part 1. Four narrators, A to D, play a storytelling game. Say who spoke each numbered line.

Part 2. Each round has a picture file. It shows four players' cards, oldest first, and six new cards, numbered
1 to 6. A Main Investigator has secretly given each player a different new card: the one that best continues
their story. Guess those four cards, for A, B, C and D in that order. The narrators of part 2 change from
round to round.
"""


class Round(NamedTuple):
    view: ParisView
    """The Main Investigator's, just after the Pairing."""

    def latest(self, seat: int) -> tuple[int, str]:
        player = self.view["players"][seat]
        assert player["cards"] and player["told"]
        return player["cards"][-1], player["told"][-1]

    @property
    def narrators(self) -> list[int]:
        return [seat for seat, player in enumerate(self.view["players"]) if not player["captured"]]


def play(seed: int, code: str, names: list[str] | None = None, deck: Deck | None = None) -> list[Round]:
    """A game of four `hard` bots."""
    game, rng = worldsfair.new_game("paris", PLAYERS), random.Random(seed)
    table = {"people": [], "language": code, "names": names or rng.sample(list(CAST), PLAYERS)}
    bots = [make_bot("hard", seed * PLAYERS + seat, None, deck) for seat in range(PLAYERS)]
    rounds = []
    while game.resolve_chance(rng) or game.result() is None:
        views = [cast(ParisView, game.view(seat) | table) for seat in range(PLAYERS)]
        for bot, view in zip(bots, views, strict=True):
            bot.observe(view)
        moves = ((seat, bots[seat].choose(views[seat], game.legal_moves(seat))) for seat in game.to_act())
        seat, move = next((seat, move) for seat, move in moves if move)
        game.play(seat, move)
        if move.startswith("pair"):
            rounds.append(Round(cast(ParisView, game.view(seat) | table)))
    return rounds


def figures(games: list[list[Round]], code: str) -> None:
    told = [round_.latest(seat) for game in games for round_ in game for seat in round_.narrators]
    cards, split = standard_deck(code).cards, language(code).intentions.split
    quoting = sum(
        lower(cards[card - 1].caption.split(". ")[0].rstrip(".")) in lower(text) for card, text in told
    )
    print(f"{len(told)} narrations, of {sum(len(text.split()) for _, text in told) / len(told):.0f} words")
    print(f"{quoting / len(told):.1%} contain their caption's first sentence")
    print(f"{sum(bool(split(text).aside) for _, text in told) / len(told):.1%} name a second plan")
    print(f"{len({text for _, text in told}) / len(told):.1%} are distinct")


def stories(games: list[list[Round]]) -> None:
    for game in games:
        for seat, name in enumerate(game[0].view["names"]):
            told = (round_.latest(seat) for round_ in game if seat in round_.narrators)
            print(name, *(f"  [{card}] {text}" for card, text in told), "", sep="\n")


def whose_lines(seed: int, code: str) -> tuple[list[str], dict[int, str]]:
    """The examples come from games of their own."""
    rng = random.Random(seed)
    names = rng.sample(list(CAST), PLAYERS)
    games = (play(seed * 1000 + game, code, names) for game in count())

    def pool(size: int) -> Iterator[list[str]]:
        rounds: list[Round] = []
        while any(sum(seat in r.narrators for r in rounds) < size for seat in range(PLAYERS)):
            rounds += next(games)
        for seat in range(PLAYERS):
            yield rng.sample([r.latest(seat)[1] for r in rounds if seat in r.narrators], size)

    page = [f"{SEATS[seat]}: {text}" for seat, texts in enumerate(pool(EXAMPLES)) for text in texts]
    asked = [(SEATS[seat], text) for seat, texts in enumerate(pool(LINES // PLAYERS)) for text in texts]
    rng.shuffle(asked)
    page += ["", *(f"{number}: {text}" for number, (_, text) in enumerate(asked, 1))]
    return page, {number: speaker for number, (speaker, _) in enumerate(asked, 1)}


def open_rounds(seed: int, code: str) -> Iterator[Round]:
    """One from each game, since a later round would give away the picks of an earlier one."""
    rng = random.Random(seed)
    for game in count(500):
        yield rng.choice([round_ for round_ in play(seed * 1000 + game, code) if not round_.view["final"]])


def sheet(number: int, round_: Round) -> Image.Image:
    image = Image.new("RGB", (WIDTH, 900), "white")
    write(image, (8, 2), f"ROUND {number}", 24)
    for seat, player in enumerate(round_.view["players"]):
        left, (*older, newest) = 375 * seat + 4, player["cards"] or []
        for at, card in enumerate(older):
            image.paste(picture(card, 70), (left + 74 * at, 36))
        image.paste(picture(newest, 170), (left, 150))
        write(image, (left + 178, 150), textwrap.fill(f"{SEATS[seat]}: {round_.latest(seat)[1]}", 23), 16)
    for slot, card in enumerate(round_.view["slots"]):
        write(image, (250 * slot + 115, 496), str(slot + 1), 28)
        image.paste(picture(card, 240), (250 * slot + 5, 530))
    return image


def ask(folder: Path, key_file: Path, seed: int, code: str, rounds: int) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    lines, key = whose_lines(seed, code)
    page = [INSTRUCTIONS, "## Part 1", "", *lines, "", "## Part 2"]
    for number, round_ in enumerate(islice(open_rounds(seed, code), rounds), FIRST_ROUND):
        sheet(number, round_).save(folder / f"{number}.png")
        page += ["", f"### Round {number} ({number}.png)", ""]
        for seat, player in enumerate(round_.view["players"]):
            *earlier, latest = player["told"] or []
            page += [
                *(f"{SEATS[seat]}, earlier: {text}" for text in earlier),
                f"{SEATS[seat]}, NOW: {latest}",
            ]
        key[number] = " ".join(map(str, round_.view["pairing"] or ()))
    (folder / "questions.md").write_text("\n".join(page) + "\n", encoding="utf-8")
    key_file.write_text(json.dumps(key), encoding="utf-8")


def score(answers_file: Path, key_file: Path) -> None:
    """What is left unanswered counts as wrong."""
    answers = {number: text.upper().split() for number, text in numbered_lines(answers_file)}
    key = {int(number): text.split() for number, text in json.loads(key_file.read_text("utf-8")).items()}
    for what, of_rounds in (("speakers", False), ("picks", True)):
        part = {number: right for number, right in key.items() if (number >= FIRST_ROUND) == of_rounds}
        hits = sum(
            a == b for n, right in part.items() for a, b in zip(answers.get(n, ()), right, strict=False)
        )
        total = sum(map(len, part.values()))
        margin = 1.96 * (hits * (total - hits) / total**3) ** 0.5
        print(f"{what}: {hits} of {total}, {hits / total:.1%} ± {100 * margin:.1f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("job", choices=["figures", "stories", "ask", "score"])
    parser.add_argument("paths", type=Path, nargs="*")
    parser.add_argument("--language", choices=LANGUAGES, default=ENGLISH)
    parser.add_argument("--captions", action="store_true", help="as a deck that has captions alone")
    parser.add_argument("--games", type=int, default=20)
    parser.add_argument("--rounds", type=int, default=25)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    if args.job in ("ask", "score"):
        if len(args.paths) != 2:
            parser.error(f"{args.job} takes two paths")
        where, key = args.paths
        if args.job == "score":
            return score(where, key)
        if key.resolve().is_relative_to(where.resolve()):
            parser.error("the key must be kept outside the reader's folder")
        return ask(where, key, args.seed, args.language, args.rounds)
    captions = Deck("captions", tuple(Card(card.caption) for card in standard_deck(args.language).cards))
    deck = captions if args.captions else None
    games = [play(args.seed * 1000 + game, args.language, deck=deck) for game in range(args.games)]
    return figures(games, args.language) if args.job == "figures" else stories(games)


if __name__ == "__main__":
    main()
