"""Writes the standard deck as a deck folder, or as a PDF to print and cut out."""

import csv
import io
import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import resvg_py
from PIL import Image

from worldsfair.core.errors import UserError

BUILT = Path(__file__).with_name("built")
PAPERS = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}  # all lengths are in millimetres
CARD_WIDTH, CARD_HEIGHT = 80, 120
FOLDER_PIXELS = 800
PRINT_PIXELS = 944  # 300 dots an inch

CREDITS = (
    "The shadow theatre: the picture cards of Paris 1889 in worldsfair.",
    "The scenes are drawn by the worldsfair project, under the MIT licence.",
    "Some silhouettes are from https://game-icons.net, by Lorc, Delapouite and its other",
    "contributors, under CC BY 3.0 (https://creativecommons.org/licenses/by/3.0/).",
    "They have been recoloured, resized and set in scenes.",
    "Paris 1889 is a game by Florian Fay. None of its publisher's art is used here.",
)
INSTRUCTIONS = (
    f"Print at actual size (100%), on card if you can. Each card is {CARD_WIDTH} by {CARD_HEIGHT} mm.",
    "For backs, print the last page on the reverse of every sheet of cards.",
    "Cut along the lines that the marks in the margins point to.",
)


def rasterise(svg: str, width: int) -> Image.Image:
    png = resvg_py.svg_to_bytes(svg_string=svg, width=width, skip_system_fonts=True)
    return Image.open(io.BytesIO(bytes(png))).convert("RGB")


def export_folder(out: Path) -> None:
    """Writes PNG pictures, cards.csv and credits.txt into a folder that is new or empty."""
    cards = _cards()
    with _writing(out):
        if out.exists() and not out.is_dir():
            raise UserError(f"{out} is a file, not a folder.")
        if out.exists() and any(not path.name.startswith(".") for path in out.iterdir()):
            raise UserError(f"{out} already holds files. Name a new or empty folder.")
        out.mkdir(parents=True, exist_ok=True)
        rows = [("file", "caption")]
        for number, card in enumerate(cards, 1):
            name = f"{number:02}.png"
            _picture(card["file"], FOLDER_PIXELS).save(out / name, compress_level=3)
            rows.append((name, card["caption"]))
        # Without the byte-order mark, Excel garbles the accents.
        with (out / "cards.csv").open("w", encoding="utf-8-sig", newline="") as table:
            csv.writer(table).writerows(rows)
        (out / "credits.txt").write_text("\n".join(CREDITS) + "\n", encoding="utf-8")


def export_pdf(out: Path, paper: str = "a4") -> None:
    """Writes a new file: instructions and credits, the cards four to a page, and a page of backs."""
    if paper not in PAPERS:
        raise UserError(f"Unknown paper '{paper}'. Choose {' or '.join(PAPERS)}.")
    files = [card["file"] for card in _cards()]
    with _writing(out):
        if out.exists():
            raise UserError(f"{out} already exists. Name a new file.")
        out.parent.mkdir(parents=True, exist_ok=True)
        pdf = _Pdf(*PAPERS[paper])
        text = ("Paris 1889: print and play", "", *INSTRUCTIONS, "", *CREDITS)
        pdf.page("".join(_text(25, pdf.height - 40 - 7 * i, row) for i, row in enumerate(text)), [])
        for start in range(0, len(files), 4):
            _sheet(pdf, [pdf.image(_picture(file, PRINT_PIXELS)) for file in files[start : start + 4]])
        _sheet(pdf, [pdf.image(_picture("back.svg", PRINT_PIXELS))] * 4)
        with out.open("xb") as stream:
            stream.write(pdf.finish())


@contextmanager
def _writing(out: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise UserError(f"Cannot write {out}: {error.strerror or error}.") from error


def _built(name: str) -> str:
    try:
        return (BUILT / name).read_text(encoding="utf-8")
    except OSError as error:
        raise UserError(f"The standard deck is not built: {BUILT / name} cannot be read.") from error


def _cards() -> list[dict[str, str]]:
    return [{"file": c["file"], "caption": c["caption"]} for c in json.loads(_built("deck.json"))["cards"]]


def _picture(name: str, width: int) -> Image.Image:
    return rasterise(_built(name), width)


class _Pdf:
    """Just enough PDF for JPEGs, lines and text. Pillow's own would make a bitmap of each whole page."""

    def __init__(self, width: float, height: float) -> None:
        self.width, self.height = width, height
        font = b"<</Type/Font/Subtype/Type1/BaseFont/Helvetica/Encoding/WinAnsiEncoding>>"
        # Object 2 lists the pages, and is filled in last.
        self._objects = [b"<</Type/Catalog/Pages 2 0 R>>", b"", font]
        self._pages: list[int] = []

    def _add(self, keys: str, data: bytes = b"") -> int:
        if data:
            self._objects.append(
                b"<<%s/Length %d>>\nstream\n%s\nendstream" % (keys.encode(), len(data), data)
            )
        else:
            self._objects.append(f"<<{keys}>>".encode())
        return len(self._objects)

    def image(self, picture: Image.Image) -> int:
        jpeg = io.BytesIO()
        picture.save(jpeg, "JPEG", quality=90, subsampling=0)
        kind = "/Type/XObject/Subtype/Image/ColorSpace/DeviceRGB/BitsPerComponent 8/Filter/DCTDecode"
        return self._add(f"{kind}/Width {picture.width}/Height {picture.height}", jpeg.getvalue())

    def page(self, drawing: str, images: list[int]) -> None:
        mm = 72 / 25.4
        content = self._add("", f"{mm:.5f} 0 0 {mm:.5f} 0 0 cm\n{drawing}".encode("cp1252"))
        named = "".join(f"/I{image} {image} 0 R" for image in sorted(set(images)))
        size = f"/MediaBox[0 0 {self.width * mm:.2f} {self.height * mm:.2f}]"
        resources = f"/Resources<</Font<</F 3 0 R>>/XObject<<{named}>>>>"
        self._pages.append(self._add(f"/Type/Page/Parent 2 0 R{size}{resources}/Contents {content} 0 R"))

    def finish(self) -> bytes:
        kids = " ".join(f"{page} 0 R" for page in self._pages)
        self._objects[1] = f"<</Type/Pages/Count {len(self._pages)}/Kids[{kids}]>>".encode()
        body, index = bytearray(b"%PDF-1.4\n%\xe2\xe3\xcf\xd3\n"), "0000000000 65535 f \n"
        for number, content in enumerate(self._objects, 1):
            index += f"{len(body):010} 00000 n \n"
            body += b"%d 0 obj\n%s\nendobj\n" % (number, content)
        count = len(self._objects) + 1
        end = (
            f"xref\n0 {count}\n{index}trailer\n<</Size {count}/Root 1 0 R>>\nstartxref\n{len(body)}\n%%EOF\n"
        )
        return bytes(body) + end.encode()


def _text(x: float, y: float, words: str) -> str:
    escaped = words.replace("(", r"\(").replace(")", r"\)")
    return f"BT /F 3.8 Tf {x:.2f} {y:.2f} Td ({escaped}) Tj ET\n"


def _sheet(pdf: _Pdf, images: list[int]) -> None:
    """Two cards by two, edge to edge and centred, so that the backs fall behind the faces."""
    xs = [pdf.width / 2 + CARD_WIDTH * i for i in (-1, 0, 1)]
    ys = [pdf.height / 2 - CARD_HEIGHT * i for i in (-1, 0, 1)]
    drawing = "0.15 w\n"
    for i, image in enumerate(images):
        drawing += (
            f"q {CARD_WIDTH} 0 0 {CARD_HEIGHT} {xs[i % 2]:.2f} {ys[i // 2 + 1]:.2f} cm /I{image} Do Q\n"
        )
    marks = [(x, edge + 2 * way, x, edge + 9 * way) for x in xs for edge, way in ((ys[0], 1), (ys[2], -1))]
    marks += [(edge + 2 * way, y, edge + 9 * way, y) for y in ys for edge, way in ((xs[0], -1), (xs[2], 1))]
    pdf.page(drawing + "".join("{:.2f} {:.2f} m {:.2f} {:.2f} l S\n".format(*mark) for mark in marks), images)
