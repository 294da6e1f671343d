"""A user's deck: a folder of pictures, with their captions in cards.csv."""

import os
import re
import unicodedata
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

from worldsfair.core.checks import brief
from worldsfair.core.decks import LARGEST_PICTURE_BYTES, LONGEST_CAPTION, MOST_CARDS, Card, Deck, DeckFolder
from worldsfair.paris.deck.captions import Row, read_captions
from worldsfair.paris.deck.photos import make_card
from worldsfair.paris.edition import EDITIONS, PLAYERS

CAPTIONS = "cards.csv"
PICTURES = (".png", ".jpg", ".jpeg", ".jfif", ".webp")
OTHER_PICTURES = (".heic", ".heif", ".avif", ".gif", ".tif", ".tiff", ".bmp", ".svg")


class Source(NamedTuple):
    """A card to be, and how a message names it."""

    path: Path
    caption: str
    where: str


def fewest_cards(players: int) -> int:
    return EDITIONS.standard.smallest_deck(players)


def size_problem(cards: int) -> str | None:
    if cards > MOST_CARDS:
        return f"The deck has {cards} cards, and may have {MOST_CARDS} at most."
    if cards < fewest_cards(PLAYERS[0]):
        needs = ", ".join(f"{players} players need {fewest_cards(players)}" for players in PLAYERS)
        return f"The deck has too few cards, only {cards}: {needs} (rule P1)."
    return None


def describe_folder(folder: Path) -> Deck:
    """The captions alone, which are all that a bot needs."""
    table = _captions_file(_files(folder))
    if table is None:
        raise ValueError(f"{folder} has no {CAPTIONS}, and bots need its captions.")
    rows = read_captions(table)
    if not rows:
        raise ValueError(f"{table} lists no card.")
    if bare := [row for row in rows if not row.caption]:
        raise ValueError(f"{table}, row {bare[0].number}: The card has no caption, and bots need one.")
    return Deck(_name(folder), tuple(Card(row.caption) for row in rows))


def read_folder(folder: Path) -> DeckFolder:
    files = _files(folder)
    pictures = [file for file in files if file.suffix.lower() in PICTURES]
    problems: list[str] = []
    if table := _captions_file(files):
        rows = read_captions(table)
        sources, count = _listed(table.name, rows, files, problems), len(rows)
        remarks = [f"{s.where}: It has no caption, and bots need one." for s in sources if not s.caption]
    else:
        sources, count = [Source(path, "", path.name) for path in pictures], len(pictures)
        remarks = [f"There is no {CAPTIONS}, so the cards have no captions, and bots need them."]
    for file in sorted(set(files) - {source.path for source in sources}):
        if file in pictures:
            remarks.append(f"{file.name}: No row of {CAPTIONS} names it, so it is not in the deck.")
        elif file.suffix.lower() in OTHER_PICTURES:
            remarks.append(f"{file.name}: It is left out, as it is not a PNG, JPEG or WebP picture.")
    with ThreadPoolExecutor(min(os.cpu_count() or 1, 4)) as pool:
        made = list(pool.map(_card_or_problem, sources[:MOST_CARDS]))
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
        raise ValueError(f"{folder}: {error.strerror}.") from None
    return sorted(files, key=lambda f: (re.sub(r"\d+", lambda n: n[0].zfill(24), _folded(f.name)), f.name))


def _captions_file(files: list[Path]) -> Path | None:
    return next((file for file in files if file.name.lower() == CAPTIONS), None)


def _folded(name: str) -> str:
    """macOS stores an accent apart from its letter, and neither it nor Windows minds case."""
    return unicodedata.normalize("NFC", name).casefold()


def _find(name: str, files: list[Path]) -> Path | None:
    name = re.sub(r"^\.[/\\]", "", name)
    exact = [file for file in files if file.name == name]
    alike = [file for file in files if _folded(file.name) == _folded(name)]
    # Windows hides extensions, so people leave them out.
    bare = [f for f in files if f.suffix.lower() in PICTURES and _folded(f.stem) == _folded(name)]
    return next((found[0] for found in (exact, alike, bare) if len(found) == 1), None)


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


def _card_or_problem(source: Source) -> bytes | str:
    try:
        with source.path.open("rb") as file:
            return make_card(file.read(LARGEST_PICTURE_BYTES + 1))
    except OSError as error:
        return f"{source.where}: {error.strerror}."
    except ValueError as error:
        return f"{source.where}: {error}"
