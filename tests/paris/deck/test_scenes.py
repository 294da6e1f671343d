import json
import re
import subprocess
import sys
from collections import Counter
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

import pytest
from PIL import Image

from worldsfair.paris.deck import build, sheet
from worldsfair.paris.deck.theatre.backdrops import BACKDROPS
from worldsfair.paris.deck.theatre.card import Picture, draw_card, read_icons
from worldsfair.paris.deck.theatre.outlines import bounds
from worldsfair.paris.deck.theatre.props import PROPS
from worldsfair.paris.deck.theatre.scene import SceneError, read_scene, scene_files

ROOT = Path(__file__).parents[3]
ICONS = ROOT / sheet.ICONS
SCENES = [read_scene(path) for path in scene_files()]
# The example in the docs is the scene that these tests vary, so it cannot go stale.
EXAMPLE = (ROOT / "docs/deck.md").read_text(encoding="utf-8").split("```toml\n")[1].split("```")[0]


@pytest.fixture(scope="module")
def built(tmp_path_factory: pytest.TempPathFactory) -> Path:
    out = tmp_path_factory.mktemp("deck")
    build.build_deck(ICONS, out)
    return out


@pytest.fixture(scope="module")
def cards(built: Path) -> Any:
    return json.loads((built / "deck.json").read_text(encoding="utf-8"))["cards"]


def draw(tmp_path: Path, text: str) -> Picture:
    path = tmp_path / "85-trial.toml"
    path.write_text(text, encoding="utf-8")
    return draw_card(read_scene(path), {})


def test_there_are_84_cards_and_a_back(built: Path, cards: Any) -> None:
    files = [f"{number}.svg" for number in range(1, 85)]
    assert [card["file"] for card in cards] == files
    assert {path.name for path in built.iterdir()} == {*files, "back.svg", "deck.json"}


def test_no_backdrop_serves_more_than_five_cards() -> None:
    uses = Counter(scene.backdrop for scene in SCENES)
    assert len(uses) >= 24
    assert max(uses.values()) <= 5


def test_cards_on_one_backdrop_differ_in_subject_and_palette(cards: Any) -> None:
    subjects = [card["motifs"][0]["name"] for card in cards]
    assert len({(scene.backdrop, subject) for scene, subject in zip(SCENES, subjects, strict=True)}) == 84
    assert len({(scene.backdrop, scene.palette) for scene in SCENES}) == 84


def test_twenty_drawings_recur() -> None:
    uses = Counter(what for s in SCENES for what in {t.what for t in s.things if t.kind in ("prop", "icon")})
    assert sum(count >= 3 for count in uses.values()) >= 20


def test_every_backdrop_and_prop_is_used() -> None:
    assert {scene.backdrop for scene in SCENES} == set(BACKDROPS)
    assert {thing.what for scene in SCENES for thing in scene.things if thing.kind == "prop"} == set(PROPS)


def test_captions_are_one_or_two_sentences_that_name_the_subject(cards: Any) -> None:
    assert len({card["caption"] for card in cards}) == 84
    for card in cards:
        caption = card["caption"]
        assert re.fullmatch(r"[A-Z][^.]+\.( [A-Z][^.]+\.)?", caption), caption
        assert card["motifs"][0]["name"].split()[-1].lower() in caption.lower(), caption


def test_motifs_lie_on_the_card(cards: Any) -> None:
    for card in cards:
        names = [motif["name"] for motif in card["motifs"]]
        assert len(set(names)) == len(names) >= 3, card["file"]
        for motif in card["motifs"]:
            assert all(type(motif[axis]) is int and 0 < motif[axis] < 100 for axis in "xy"), card["file"]


def test_pictures_are_small_wordless_and_self_contained(built: Path) -> None:
    allowed = {"svg", "defs", "g", "path", "use", "clipPath", "linearGradient", "radialGradient", "stop"}
    for path in built.glob("*.svg"):
        text = path.read_text(encoding="utf-8")
        root = ElementTree.fromstring(text)
        assert root.get("viewBox") == "0 0 600 900"
        assert {element.tag.split("}")[1] for element in root.iter()} <= allowed
        assert "style" not in text
        ids = {f"#{element.get('id')}" for element in root.iter()}
        assert set(re.findall(r'(?:href="|url\()([^")]+)', text)) <= ids
        assert len(text) < 40_000, path.name


def test_the_build_is_repeatable_with_the_standard_library_alone(built: Path, tmp_path: Path) -> None:
    # A bare package stands in for the real one, whose __init__ needs Pillow.
    script = (
        "import sys, types, pathlib\n"
        "sys.modules['deck'] = types.ModuleType('deck')\n"
        "sys.modules['deck'].__path__ = [sys.argv[1]]\n"
        "from deck.build import build_deck\n"
        "build_deck(*map(pathlib.Path, sys.argv[2:]))\n"
    )
    folder = Path(build.__file__).parent
    subprocess.run([sys.executable, "-I", "-S", "-c", script, folder, ICONS, tmp_path], check=True)
    for path in built.iterdir():
        assert (tmp_path / path.name).read_bytes() == path.read_bytes(), path.name


def test_motifs_follow_the_drawing_with_the_subject_first(tmp_path: Path) -> None:
    before = draw(tmp_path, EXAMPLE).motifs
    after = draw(tmp_path, EXAMPLE.replace("on = [150, 792]", "on = [210, 792]")).motifs
    assert [motif["name"] for motif in before] == ["giant key", "lady", "lantern"]
    assert before[0] == {"name": "giant key", "x": 70, "y": 40}
    # The lantern is in the lady's hand, so it moves with her.
    assert [int(b["x"]) - int(a["x"]) for a, b in zip(before, after, strict=True)] == [0, 10, 10]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"rooftops"', '"roofs"', "85-trial.toml: unknown backdrop 'roofs'; choose from attic"),
        ("mood =", "mod =", "'mood' is missing"),
        ("glow =", "glwo =", "thing 3: unexpected key 'glwo'"),
        ("size = 320", 'size = "big"', "thing 1: 'size' must be a number above 0"),
        ("size = 320", "size = 0", "thing 1: 'size' must be a number above 0"),
        ("[150, 792]", "[150]", r"thing 1: 'on' must be \[x, y\]"),
        ("subject = true", "", "exactly one"),
        ('prop = "key"', "", "thing 3: give exactly one of"),
        ('prop = "key"', 'icon = "kee"', "trial, thing 3: there is no icon called 'kee'"),
        ('figure = "lady"', 'prop = "cat"', "thing 2: 'held' and 'tied' need a figure"),
        ("[[thing]]", "[[thing", "85-trial.toml: .*line"),
    ],
)
def test_a_faulty_scene_says_where_and_why(tmp_path: Path, old: str, new: str, message: str) -> None:
    with pytest.raises(SceneError, match=message):
        draw(tmp_path, EXAMPLE.replace(old, new, 1))


def test_a_gap_in_the_numbers_is_refused(tmp_path: Path) -> None:
    for name in ("01-a.toml", "03-c.toml"):
        (tmp_path / name).touch()
    with pytest.raises(SceneError, match="expected card 02"):
        scene_files(tmp_path)


@pytest.mark.parametrize(
    ("path", "box"),
    [
        ("M10 20h30v40z", (10, 20, 40, 60)),
        ("M0 0a10 10 0 0 1 20 0", (0, -10, 20, 0)),
        ("M0 0a10 10 0 0 0 20 0", (0, 0, 20, 10)),
        ("M0 0q10 20 20 0t20 0", (0, -10, 40, 10)),
    ],
)
def test_paths_are_measured_along_their_curves(path: str, box: tuple[int, ...]) -> None:
    assert bounds(path) == pytest.approx(box, abs=0.5)


def test_icons_are_read_by_name() -> None:
    assert "<path" in read_icons(ICONS)["raven"]


def test_the_sheet_tool_previews_one_scene(tmp_path: Path) -> None:
    sheet.main([str(tmp_path / "card.png"), str(scene_files()[0]), "--icons", str(ICONS)])
    with Image.open(tmp_path / "card.png") as picture:
        assert picture.size == (612, 912)
