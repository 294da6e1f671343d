from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from worldsfair.cli.output import complain, say
from worldsfair.core.decks import DeckFolder
from worldsfair.core.errors import UserError
from worldsfair.paris.deck.folder import fewest_cards, read_folder
from worldsfair.paris.edition import PLAYERS

app = typer.Typer(no_args_is_help=True, help="The pictures of Paris 1889.")


class Paper(StrEnum):
    A4 = "a4"
    LETTER = "letter"


def read_playable(path: Path) -> DeckFolder:
    folder = read_folder(path)
    for remark in folder.remarks:
        say(f"Note: {remark}")
    for problem in folder.problems:
        complain(problem)
    if folder.problems:
        raise UserError(f"The deck in {path} cannot be played until that is mended.")
    return folder


@app.command()
def check(
    folder: Annotated[Path, typer.Argument(help="A folder of pictures, with cards.csv for bots.")],
    listed: Annotated[bool, typer.Option("--list", help="Show each card's number and caption.")] = False,
) -> None:
    """Name each problem of a deck folder."""
    deck = read_playable(folder).deck
    if listed:
        for number, card in enumerate(deck.cards, 1):
            say(f"{number:4}  {card.caption}")
    most = max(players for players in PLAYERS if fewest_cards(players) <= len(deck.cards))
    bots = "with or without bots" if deck.captioned else "but no bots"
    say(f"{len(deck.cards)} cards: enough for up to {most} players, {bots}.")


@app.command()
def export(
    out: Annotated[Path, typer.Argument(help="A folder to make, or a file whose name ends in .pdf.")],
    paper: Annotated[Paper, typer.Option(case_sensitive=False, help="For the PDF.")] = Paper.A4,
) -> None:
    """Write the standard deck as a deck folder, or as a print-and-play PDF."""
    from worldsfair.paris.deck.export import export_folder, export_pdf

    say("Drawing 84 cards. This takes a minute or so.")
    if out.suffix.lower() == ".pdf":
        export_pdf(out, paper.value)
    else:
        export_folder(out)
    say(f"The deck is in {out}.")
