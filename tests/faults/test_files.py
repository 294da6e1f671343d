"""Seeded damage to pictures and to cards.csv. What is sound is read right, and the rest refused in words."""

import csv
import io
import struct
from functools import cache

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from tests.faults.malformed import seeded
from tests.photos import near, png_chunk, sideways
from worldsfair.core.errors import UserError
from worldsfair.paris.deck import photos
from worldsfair.paris.deck.captions import read_captions

FORMATS = ["JPEG", "PNG", "WEBP", "HEIC", "AVIF"]
RESOLUTIONS_AND_POINTERS = [0x11A, 0x11B, 0x128, 0x8769, 0x8825, 0xA005, 0x927C, 0x100, 0x111, 0x201]
JPEG_STARTS = [(0xE0, b"JFIF\0"), (0xE1, b"http://ns.adobe.com/xap/1.0/\0"), (0xE2, b"ICC_PROFILE\0\1\1")]
JPEG_STARTS += [(0xE2, b"MPF\0II*\0"), (0xE2, b"FPXR\0"), (0xED, b"Photoshop 3.0\x008BIM"), (0xFE, b"")]
PNG_NAMES = b"tEXt zTXt iTXt iCCP pHYs gAMA cHRM sRGB cICP tIME bKGD sBIT acTL fcTL".split()

sound = cache(sideways)
junk = st.binary(max_size=24)


@pytest.fixture(autouse=True)
def small_cards(monkeypatch):
    """Writing a whole card takes a hundred times as long as reading these pictures."""
    monkeypatch.setattr(photos, "CARD", (60, 90))


def is_upright(data):
    card = Image.open(io.BytesIO(photos.make_card(data))).convert("RGB")
    return near(card.getpixel((30, 15)), (255, 0, 0), 30) and near(card.getpixel((30, 75)), (0, 0, 255), 30)


@st.composite
def odd_exif(draw):
    """A sound orientation among tags of any type, length and offset."""
    order = draw(st.sampled_from("<>"))
    counts = st.integers(0, 9) | st.integers(0, 2**32 - 1)
    tag = st.tuples(st.sampled_from(RESOLUTIONS_AND_POINTERS), st.integers(0, 18), counts, junk)
    tags = sorted([(0x112, 3, 1, struct.pack(f"{order}H", 6)), *draw(st.lists(tag, max_size=4))])
    head = (b"II*\0" if order == "<" else b"MM\0*") + struct.pack(f"{order}IH", 8, len(tags))
    return b"Exif\0\0" + head + b"".join(struct.pack(f"{order}HHI4s", *tag) for tag in tags) + draw(junk)


@pytest.mark.parametrize("format", ["JPEG", "PNG", "WEBP"])
@seeded(80)
@given(data=st.data())
def test_no_metadata_costs_a_photo_or_its_way_up(format, data):
    exif = data.draw(odd_exif())
    if format == "JPEG":
        marker, start = data.draw(st.sampled_from(JPEG_STARTS))
        segments = [(marker, start + data.draw(junk)), (0xE1, exif)]
        more = b"".join(bytes([0xFF, mark]) + (len(body) + 2).to_bytes(2) + body for mark, body in segments)
        bare = sound(format, exif=b"")
        file = bare[:2] + more + bare[2:]
    elif format == "PNG":
        more = png_chunk(data.draw(st.sampled_from(PNG_NAMES)), data.draw(junk)) + png_chunk(
            b"eXIf", exif[6:]
        )
        bare = sound(format, exif=b"")
        file = bare[:33] + more + bare[33:]
    else:
        file = sideways(format, exif=exif, xmp=data.draw(junk), icc_profile=data.draw(junk))
    assert is_upright(file)


def damaged(draw, whole, within):
    at = draw(st.integers(0, min(within, len(whole))))
    new = draw(st.binary(min_size=1, max_size=4))
    return draw(
        st.sampled_from(
            [whole[:at], whole[:at] + new + whole[at + len(new) :], whole[:at] + new + whole[at:]]
        )
    )


@pytest.mark.long
@pytest.mark.parametrize("format", FORMATS)
def test_a_damaged_header_gives_a_card_or_a_reason(server, format):
    """Through a server, since such a file may claim any size, or crash its decoder."""
    statuses = set()

    @seeded(40)
    @given(data=st.data())
    def upload(data):
        answer = server.http.post("/api/games/paris/pictures", content=damaged(data.draw, sound(format), 600))
        statuses.add(answer.status_code)
        if answer.is_success:
            card = server.http.get(f"/api/games/paris/pictures/{answer.json()['picture']}").content
            assert Image.open(io.BytesIO(card)).size == (900, 1350)
        else:
            assert answer.json()["error"]["key"].startswith("picture_")

    upload()
    assert statuses == {201, 400}


WORDS = ["A kite", "flies,", "high;", '"Run!"', '12"', "l’été", "crêpe", "à", "1,000", "=2|3", "\n", "Noël"]
captions = st.lists(st.sampled_from(WORDS), min_size=1, max_size=6).map(" ".join)


@st.composite
def sheets(draw):
    """A file as a spreadsheet saves it, and the rows that it holds."""
    rows = [(f"{number}.jpg", caption) for number, caption in enumerate(draw(st.lists(captions, max_size=4)))]
    rows.append(("last.jpg", "Léa mange une crêpe près du château"))
    columns = draw(st.permutations(["file", "caption", *draw(st.sampled_from([[], ["notes"]]))]))
    out = io.StringIO()
    writer = csv.DictWriter(
        out,
        columns,
        delimiter=draw(st.sampled_from(",;\t")),
        quoting=draw(st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL])),
        lineterminator=draw(st.sampled_from(["\n", "\r\n"])),
    )
    writer.writerows([{columns[0]: "Our deck"}, {}][: draw(st.integers(0, 2))])
    writer.writeheader()
    for file, caption in rows:
        writer.writerow({"file": file, "caption": caption} | ({"notes": "May"} if "notes" in columns else {}))
    encoding = draw(st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "cp1252", "mac-roman"]))
    return out.getvalue().encode(encoding), [(file, " ".join(caption.split())) for file, caption in rows]


@seeded(200)
@given(sheet=sheets())
def test_what_a_spreadsheet_saves_is_read_right(tmp_path, sheet):
    (tmp_path / "cards.csv").write_bytes(sheet[0])
    remarks = []
    assert [row[1:] for row in read_captions(tmp_path / "cards.csv", remarks)] == sheet[1]
    assert remarks == []


def test_a_damaged_sheet_is_read_or_named(tmp_path):
    verdicts = set()

    @seeded(200)
    @given(data=st.data())
    def read(data):
        (tmp_path / "cards.csv").write_bytes(damaged(data.draw, data.draw(sheets())[0], 200))
        try:
            verdicts.add(bool(read_captions(tmp_path / "cards.csv")))
        except UserError as error:
            assert str(error).startswith("cards.csv")
            verdicts.add("refused")

    read()
    assert verdicts >= {True, "refused"}
