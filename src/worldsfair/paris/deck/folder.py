import csv
from pathlib import Path

from worldsfair.core.decks import Card, Deck
from worldsfair.core.text import read_text


def describe_folder(folder: Path) -> Deck:
    rows = csv.DictReader(read_text(folder / "cards.csv").splitlines())
    return Deck(folder.name, tuple(Card(row["caption"]) for row in rows))
