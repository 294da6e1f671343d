"""Draws the standard deck from its scene files. Standard library only: it runs in the wheel's build hook."""

import json
from pathlib import Path

from .theatre.back import draw_back
from .theatre.card import draw_card, read_icons
from .theatre.scene import read_scene, scene_files


def build_deck(icons: Path, out: Path) -> None:
    """Writes 1.svg and onward, back.svg and deck.json. `icons` is the icons.json of game-icons."""
    silhouettes = read_icons(icons)
    files = {"back.svg": draw_back()}
    cards = []
    for number, path in enumerate(scene_files(), 1):
        scene = read_scene(path)
        picture = draw_card(scene, silhouettes)
        name = f"{number}.svg"
        files[name] = picture.svg
        cards.append(
            {
                "file": name,
                "caption": scene.caption,
                "place": scene.place,
                "mood": scene.mood,
                "motifs": picture.motifs,
            }
        )
    files["deck.json"] = json.dumps({"cards": cards}, ensure_ascii=False, indent=1) + "\n"
    # Nothing is written until every scene is drawn, so a faulty one leaves the last deck whole.
    out.mkdir(parents=True, exist_ok=True)
    for name, text in files.items():
        (out / name).write_text(text, encoding="utf-8", newline="\n")
