"""Draws what narrators and labellers are shown: pictures and narrations, never a caption.

python -m bench.paris.sheets cards FOLDER
python -m bench.paris.sheets held-out FOLDER
"""

import argparse
import io
import textwrap
import unicodedata
from collections.abc import Sequence
from functools import cache
from pathlib import Path

import resvg_py
from PIL import Image, ImageDraw, ImageFont

from bench.paris.rounds import SIZES, Round, read_rounds
from worldsfair.paris.deck.standard import BUILT, standard_deck

WIDTH = 1500
ROUND_HEIGHT = 640


@cache
def picture(card: int, width: int) -> Image.Image:
    png = resvg_py.svg_to_bytes(svg_path=str(BUILT / f"{card}.svg"), width=width)
    return Image.open(io.BytesIO(bytes(png))).convert("RGB")


def write(sheet: Image.Image, at: tuple[int, int], text: str, size: int) -> None:
    # Pillow's own font has little beyond ASCII.
    text = text.translate(str.maketrans("’‘“”–—", "''\"\"--"))
    text = unicodedata.normalize("NFKD", text).encode("ascii", "ignore").decode()
    ImageDraw.Draw(sheet).text(at, text, fill="black", font=ImageFont.load_default(size), spacing=2)


def cards_sheet(cards: Sequence[int]) -> Image.Image:
    sheet = Image.new("RGB", (1240, 1470), "white")
    for index, card in enumerate(cards):
        x, y = 310 * (index % 4) + 5, 490 * (index // 4)
        write(sheet, (x, y + 5), f"Card {card}", 26)
        sheet.paste(picture(card, 300), (x, y + 38))
    return sheet


def rounds_sheet(rounds: Sequence[Round]) -> Image.Image:
    sheet = Image.new("RGB", (WIDTH, ROUND_HEIGHT * len(rounds)), "white")
    for index, round_ in enumerate(rounds):
        top = ROUND_HEIGHT * index
        sheet.paste("gold", (0, top, WIDTH, top + 30))
        write(sheet, (8, top + 2), f"ROUND {round_.number}", 24)
        for seat, (card, told) in enumerate(zip(round_.cards, round_.told, strict=True)):
            sheet.paste(picture(card, 110), (375 * seat + 4, top + 38))
            story = textwrap.fill(f"{'ABCD'[seat]}: {told}", 34)
            write(sheet, (375 * seat + 120, top + 36), story, 15)
        for slot, card in enumerate(round_.slots):
            write(sheet, (250 * slot + 115, top + 240), str(slot + 1), 28)
            sheet.paste(picture(card, 240), (250 * slot + 5, top + 274))
    return sheet


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("name", choices=["cards", *SIZES])
    parser.add_argument("folder", type=Path)
    args = parser.parse_args()
    args.folder.mkdir(parents=True, exist_ok=True)
    if args.name == "cards":
        cards = range(1, len(standard_deck().cards) + 1)
        sheets = (cards_sheet(cards[at : at + 12]) for at in range(0, len(cards), 12))
    else:
        rounds = read_rounds(args.name)
        sheets = (rounds_sheet(rounds[at : at + 2]) for at in range(0, len(rounds), 2))
    for number, sheet in enumerate(sheets, 1):
        sheet.save(args.folder / f"{number:02}.png")


if __name__ == "__main__":
    main()
