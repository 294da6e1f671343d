"""Draws scene files as one picture: a contact sheet of the deck, or a preview of the card being made."""

import argparse
import math
from collections.abc import Sequence
from pathlib import Path

from PIL import Image

from .export import rasterise
from .theatre.card import draw_card, read_icons
from .theatre.scene import read_scene, scene_files

ICONS = Path("web/node_modules/@iconify-json/game-icons/icons.json")
GAP = 6


def contact_sheet(scenes: Sequence[Path], icons: Path, width: int, columns: int) -> Image.Image:
    silhouettes = read_icons(icons)
    columns = min(columns, len(scenes))
    across, down = width + GAP, width * 3 // 2 + GAP
    size = (columns * across + GAP, math.ceil(len(scenes) / columns) * down + GAP)
    sheet = Image.new("RGB", size, "#17141f")
    for i, path in enumerate(scenes):
        card = rasterise(draw_card(read_scene(path), silhouettes).svg, width)
        sheet.paste(card, (GAP + i % columns * across, GAP + i // columns * down))
    return sheet


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m worldsfair.paris.deck.sheet", description=__doc__)
    parser.add_argument("out", type=Path, help="the .png or .jpg to write")
    parser.add_argument("scenes", type=Path, nargs="*", help="scene files (default: the whole deck)")
    parser.add_argument("--width", type=int, help="of a card, in pixels (default: 600 for one, or else 160)")
    parser.add_argument("--columns", type=int, default=12)
    parser.add_argument("--icons", type=Path, default=ICONS, help="the icons.json of game-icons")
    options = parser.parse_args(arguments)
    if options.columns < 1 or (options.width is not None and options.width < 2):
        parser.error("--columns must be at least 1, and --width at least 2")
    if not options.icons.is_file():
        parser.error(f"{options.icons} is missing: run `npm ci` in web/, or give --icons")
    try:
        scenes = options.scenes or scene_files()
        width = options.width or (600 if len(scenes) == 1 else 160)
        contact_sheet(scenes, options.icons, width, options.columns).save(
            options.out, quality=80, optimize=True
        )
    except (OSError, ValueError) as error:
        parser.exit(1, f"{error}\n")


if __name__ == "__main__":
    main()
