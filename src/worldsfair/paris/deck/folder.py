"""A user's deck: a folder of pictures, with their captions in cards.csv."""

import re
import unicodedata
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import NamedTuple

from worldsfair.core.checks import brief
from worldsfair.core.decks import LONGEST_CAPTION, MOST_CARDS, Card, Deck, DeckFolder, too_many_cards
from worldsfair.core.errors import UserError
from worldsfair.core.isolation import AT_ONCE
from worldsfair.core.messages import Message
from worldsfair.core.pictures import CardMaker
from worldsfair.paris.deck.captions import Row, read_captions
from worldsfair.paris.deck.photos import make_card
from worldsfair.paris.edition import EDITIONS, PLAYERS

CAPTIONS = "cards.csv"
EXPORTS = (".png", ".jpg", ".jpeg", ".jfif", ".webp")
ORIGINALS = (".heic", ".heif", ".hif", ".avif")
PICTURES = EXPORTS + ORIGINALS
OTHER_PICTURES = (".gif", ".tif", ".tiff", ".bmp", ".svg")


class Source(NamedTuple):
    """A card to be, and how a message names it."""

    path: Path
    caption: str
    where: str


def fewest_cards(players: int) -> int:
    return EDITIONS.standard.smallest_deck(players)


def size_problem(cards: int) -> Message | None:
    if cards > MOST_CARDS:
        return too_many_cards(cards)
    if cards < fewest_cards(PLAYERS[0]):
        needs = [
            Message("deck_players_need", "{players} players need {cards}", players=n, cards=fewest_cards(n))
            for n in PLAYERS
        ]
        return Message(
            "deck_too_few_cards",
            "The deck has too few cards, only {cards}: {needs} (rule P1).",
            cards=cards,
            needs=needs,
        )
    return None


def describe_folder(folder: Path) -> Deck:
    """The captions alone, which are all that a bot needs."""
    table = _captions_file(_files(folder))
    if table is None:
        raise UserError(f"{folder} has no {CAPTIONS}, and bots need its captions.")
    rows = read_captions(table)
    if not rows:
        raise UserError(f"{table} lists no card.")
    if bare := [row for row in rows if not row.caption]:
        raise UserError(f"{table}, row {bare[0].number}: The card has no caption, and bots need one.")
    return Deck(_name(folder), tuple(Card(row.caption) for row in rows))


def read_folder(folder: Path) -> DeckFolder:
    files = _files(folder)
    pictures = _pictures(files)
    problems: list[str] = []
    remarks: list[str] = []
    if table := _captions_file(files):
        rows = read_captions(table, remarks)
        sources, count = _listed(table.name, rows, files, problems), len(rows)
        remarks += [f"{s.where}: It has no caption, and bots need one." for s in sources if not s.caption]
    else:
        sources, count = [Source(path, "", path.name) for path in pictures], len(pictures)
        remarks += [f"There is no {CAPTIONS}, so the cards have no captions, and bots need them."]
    for file in sorted(set(files) - {source.path for source in sources}):
        if file in pictures:
            remarks.append(f"{file.name}: No row of {CAPTIONS} names it, so it is not in the deck.")
        elif file.suffix.lower() in ORIGINALS:
            remarks.append(f"{file.name}: It is left out, as the folder has a copy in another format.")
        elif file.suffix.lower() in OTHER_PICTURES:
            remarks.append(
                f"{file.name}: It is left out, as it is not a JPEG, PNG, WebP, HEIC or AVIF picture."
            )
    # The maker closes first, so that Ctrl+C waits for no picture.
    with ThreadPoolExecutor(AT_ONCE) as pool, closing(CardMaker()) as maker:
        made = list(pool.map(partial(_card_or_problem, maker), sources if count <= MOST_CARDS else ()))
    problems += [problem for problem in (*made, size_problem(count)) if isinstance(problem, str)]
    deck = Deck(_name(folder), tuple(Card(source.caption) for source in sources))
    return DeckFolder(deck, tuple(c for c in made if isinstance(c, bytes)), tuple(problems), tuple(remarks))


def _name(folder: Path) -> str:
    return folder.resolve().name.encode(errors="replace").decode()


def _files(folder: Path) -> list[Path]:
    """In the order that a file manager shows, where 2 comes before 10. Hidden files are strays."""
    try:
        files = [path for path in folder.iterdir() if path.is_file() and not path.name.startswith(".")]
    except OSError as error:
        raise UserError(f"{folder}: {error.strerror}.") from None
    return sorted(files, key=lambda f: (re.sub(r"\d+", lambda n: n[0].zfill(24), _folded(f.name)), f.name))


def _pictures(files: list[Path]) -> list[Path]:
    """A phone's original beside its exported copy is one picture, not two."""
    exported = {_folded(file.stem) for file in files if file.suffix.lower() in EXPORTS}
    return [
        file
        for file in files
        if file.suffix.lower() in (EXPORTS if _folded(file.stem) in exported else ORIGINALS)
    ]


def _captions_file(files: list[Path]) -> Path | None:
    return next((file for file in files if file.name.lower() == CAPTIONS), None)


def _folded(name: str) -> str:
    """macOS stores an accent apart from its letter, and neither it nor Windows minds case."""
    return unicodedata.normalize("NFC", name).casefold()


def _find(name: str, files: list[Path]) -> Path | None:
    name = re.sub(r"^\.[/\\]", "", name)
    exact = [file for file in files if file.name == name]
    if exact:
        return exact[0]
    alike = [file for file in files if _folded(file.name) == _folded(name)]
    # Windows hides extensions, so people leave them out.
    bare = [f for f in _pictures(files) if _folded(f.stem) == _folded(name)]
    return next((found[0] for found in (alike, bare) if len(found) == 1), None)


def _listed(table: str, rows: list[Row], files: list[Path], problems: list[str]) -> list[Source]:
    sources = []
    first_row: dict[Path, int] = {}
    for row in rows[:MOST_CARDS]:
        where = f"{table}, row {row.number}"
        path = _find(row.file, files)
        if not row.file:
            problems.append(f"{where}: It has a caption but names no file.")
        elif path is None:
            problems.append(f"{where}: The folder has no file {brief(row.file)}.")
        elif path in first_row:
            problems.append(f"{where}: {path.name} is already the card of row {first_row[path]}.")
        else:
            first_row[path] = row.number
            sources.append(Source(path, row.caption, f"{where}, {path.name}"))
            if len(row.caption) > LONGEST_CAPTION:
                problems.append(f"{where}, {path.name}: The caption is over {LONGEST_CAPTION} characters.")
    return sources


def _card_or_problem(maker: CardMaker, source: Source) -> bytes | str:
    try:
        with source.path.open("rb") as file:
            return maker.make(make_card, file)
    except OSError as error:
        return f"{source.where}: {error.strerror}."
    except UserError as error:
        return f"{source.where}: {error}"
