import csv
import json
import re
from collections.abc import Callable
from pathlib import Path

import pytest
from PIL import Image

from worldsfair.paris.deck import export, sheet
from worldsfair.paris.deck.build import build_deck
from worldsfair.paris.deck.export import export_folder, export_pdf


@pytest.fixture(scope="module")
def built(tmp_path_factory: pytest.TempPathFactory) -> Path:
    out = tmp_path_factory.mktemp("deck")
    build_deck(Path(__file__).parents[3] / sheet.ICONS, out)
    return out


@pytest.fixture(autouse=True)
def thumbnails(built: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    """The whole deck, but tiny, to keep these tests quick."""
    monkeypatch.setattr(export, "BUILT", built)
    monkeypatch.setattr(export, "FOLDER_PIXELS", 20)
    monkeypatch.setattr(export, "PRINT_PIXELS", 20)


def test_the_folder_holds_pictures_captions_and_credits(built: Path, tmp_path: Path) -> None:
    out = tmp_path / "new" / "deck"
    export_folder(out)
    with (out / "cards.csv").open(encoding="utf-8-sig", newline="") as table:
        rows = list(csv.DictReader(table))
    cards = json.loads((built / "deck.json").read_text(encoding="utf-8"))["cards"]
    assert [row["caption"] for row in rows] == [card["caption"] for card in cards]
    assert [row["file"] for row in rows] == sorted(path.name for path in out.glob("*.png"))
    with Image.open(out / "84.png") as picture:
        assert picture.size == (20, 30)
    assert "CC BY 3.0" in (out / "credits.txt").read_text(encoding="utf-8")


@pytest.mark.parametrize(("paper", "size"), [("a4", b"595.28 841.89"), ("letter", b"612.00 792.00")])
def test_the_pdf_has_credits_21_sheets_and_backs(tmp_path: Path, paper: str, size: bytes) -> None:
    export_pdf(tmp_path / "deck.pdf", paper)
    pdf = (tmp_path / "deck.pdf").read_bytes()
    assert re.findall(rb"/MediaBox\[0 0 (.*?)\]", pdf) == [size] * 23
    assert pdf.count(b"/Subtype/Image") == 85
    assert pdf.count(b" l S\n") == 22 * 12, "twelve cut marks a sheet"
    assert b"game-icons.net" in pdf
    for number, offset in enumerate(re.findall(rb"(\d{10}) 00000 n", pdf), 1):
        assert pdf.startswith(b"%d 0 obj" % number, int(offset))


@pytest.mark.parametrize("write", [export_folder, export_pdf])
@pytest.mark.parametrize("target", [".", "01.png", "01.png/inside"])
def test_nothing_is_overwritten(tmp_path: Path, write: Callable[[Path], None], target: str) -> None:
    (tmp_path / "01.png").write_text("mine")
    with pytest.raises(ValueError, match=r"already|is a file|Cannot write"):
        write(tmp_path / target)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]


def test_an_unknown_paper_is_refused(tmp_path: Path) -> None:
    with pytest.raises(ValueError, match="a4 or letter"):
        export_pdf(tmp_path / "deck.pdf", "a3")


def test_an_unbuilt_deck_is_reported(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setattr(export, "BUILT", tmp_path / "nowhere")
    with pytest.raises(ValueError, match="not built"):
        export_folder(tmp_path / "deck")
    assert not any(tmp_path.iterdir())
