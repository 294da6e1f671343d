"""Makes the README's pictures from the real page: python -m tests.browser.readme_pictures"""

import io
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

from tests.browser.chromium import chromium
from tests.browser.pages import DESKTOP, button
from tests.servers import Server
from tests.staging import game_until, stage

IMAGES = Path(__file__).parents[2] / "docs" / "images"


def mid_bruxelles(view):
    placed = sum(not isinstance(card, str) for card in view["grid"].values())
    return view["round"] == 3 and placed >= 5 and view["to_act"] == [0] and view["prompt"]["key"] == "turn"


def mid_paris(view):
    marked = sum(mark is not None for mark in view["marks"])
    return view["round"] == 3 and view["phase"] == "investigation" and marked == 2


def main():
    with TemporaryDirectory() as folder, Server(Path(folder)) as server, chromium() as browser:
        for name, players, wanted in (("bruxelles", 3, mid_bruxelles), ("paris", 4, mid_paris)):
            game = game_until(name, players, wanted)
            table = stage(server, game)
            seat = game.to_act()[0]
            # The others are at the table too, so that nobody shows as away.
            browser.new_page().goto(table.link(*(other for other in range(players) if other != seat)))
            page = browser.new_page(viewport=DESKTOP, reduced_motion="reduce", locale="en")
            page.goto(table.link(seat))
            button(page, "Log").click()
            page.get_by_text("away", exact=True).first.wait_for(state="detached")
            page.wait_for_load_state("networkidle")
            picture = Image.open(io.BytesIO(page.screenshot(animations="disabled"))).convert("RGB")
            picture.save(IMAGES / f"{name}.jpg", quality=72, optimize=True)
            print(IMAGES / f"{name}.jpg")


if __name__ == "__main__":
    main()
