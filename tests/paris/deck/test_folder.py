import io
import unicodedata

import pytest
from PIL import Image

import worldsfair
from tests.photos import deck_folder, photo
from worldsfair.paris.deck.captions import read_captions
from worldsfair.paris.deck.folder import read_folder
from worldsfair.paris.deck.photos import CARD, make_card

ORIENTATION, GPS, MAKE = 0x0112, 0x8825, 0x010F


def card_of(data):
    return Image.open(io.BytesIO(make_card(data)))


def saved(image, format, **options):
    out = io.BytesIO()
    image.save(out, format, **options)
    return out.getvalue()


def test_a_phone_photo_is_turned_upright_scaled_down_and_stripped():
    sideways = Image.new("RGB", (4500, 3000), "blue")
    sideways.paste("red", (0, 0, 2250, 3000))
    exif = Image.Exif()
    exif[ORIENTATION], exif[MAKE], exif[GPS] = 6, "Phonemaker", {1: "N"}
    data = make_card(saved(sideways, "JPEG", exif=exif, comment="At home"))
    card = Image.open(io.BytesIO(data))
    assert card.size == CARD
    assert card.getpixel((800, 50))[0] > 200 and card.getpixel((100, 1300))[2] > 200
    assert not card.getexif() and b"Phonemaker" not in data and b"At home" not in data


def test_a_wide_photo_is_shown_whole():
    wide = Image.new("RGB", (3000, 1000), "white")
    wide.paste("red", (0, 0, 200, 1000))
    red, green, _ = card_of(saved(wide, "PNG")).getpixel((20, CARD[1] // 2))
    assert red > 200 and green < 60


@pytest.mark.parametrize(
    ("image", "format"),
    [
        (Image.new("RGBA", (20, 30), (0, 0, 0, 0)), "PNG"),
        (Image.new("I;16", (20, 30), 58000), "PNG"),
        (Image.new("CMYK", (20, 30), (20, 20, 20, 0)), "JPEG"),
        (Image.new("L", (1, 4000), 230), "WEBP"),
    ],
)
def test_any_kind_of_pale_picture_stays_pale(image, format):
    assert all(100 < channel < 252 for channel in card_of(saved(image, format)).getpixel((300, 600)))


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "not a PNG"),
        (b"\0\0\0\x18ftypheic", "export it as JPEG"),
        (photo(size=(900, 900), format="JPEG")[:2000], "broken"),
        (saved(Image.new("1", (12_000, 12_000)), "PNG"), "120 million pixels"),
        (bytes(40_000_001), "40 MB"),
    ],
    ids=["empty", "heic", "cut short", "huge", "heavy"],
)
def test_a_bad_picture_says_what_is_wrong(data, cause):
    with pytest.raises(ValueError, match=cause):
        make_card(data)


@pytest.mark.parametrize(
    "data",
    [
        'file,caption\na.png,"Café, at night"\n'.encode(),
        "file,caption\na.png,Café, at night".encode(),
        'file, caption\r\n\r\n a.png , "Café,\r\nat night"\r\n,\r\n'.encode("utf-8-sig"),
        "sep=;\nOur deck;;\nCaption;Notes;FILE\nCafé, at night;x;a.png\n".encode("cp1252"),
        "file\tcaption\ra.png\tCafé, at night\r".encode("utf-16"),
    ],
)
def test_captions_read_as_spreadsheets_save_them(tmp_path, data):
    (tmp_path / "cards.csv").write_bytes(data)
    assert [row[1:] for row in read_captions(tmp_path / "cards.csv")] == [("a.png", "Café, at night")]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("picture,words\na.png,A cat", "'file' and 'caption'"),
        ('file,caption\na.png,"A cat\nb.png,A dog', "row 2"),
    ],
)
def test_a_table_that_cannot_be_read_says_why(tmp_path, text, cause):
    (tmp_path / "cards.csv").write_text(text)
    with pytest.raises(ValueError, match=cause):
        read_captions(tmp_path / "cards.csv")


def test_without_captions_cards_follow_their_names_and_strays_are_ignored(tmp_path):
    folder = deck_folder(tmp_path / "deck", captions=False)
    (folder / "2.png").rename(folder / "2.PNG")
    for stray in (".DS_Store", "._1.png", "Thumbs.db"):
        (folder / stray).write_text("junk")
    read = read_folder(folder)
    assert (read.problems, len(read.pictures)) == ((), 23)
    assert read.pictures[1] == make_card(photo(2))
    with pytest.raises(ValueError, match="bots need"):
        worldsfair.make_bot("paris", "easy", deck=folder)


def test_each_problem_is_named_with_its_file_and_row(tmp_path):
    folder = deck_folder(tmp_path / "deck")
    (folder / "3.png").write_text("junk")
    (folder / "4.png").unlink()
    (folder / unicodedata.normalize("NFD", "été.JPG")).write_bytes(photo(format="JPEG"))
    with (folder / "cards.csv").open("a") as table:
        table.write("\n1.png,Again\nÉté.jpg,\n../outside.png,Elsewhere")
    read = read_folder(folder)
    assert read.problems == (
        "cards.csv, row 5: The folder has no file '4.png'.",
        "cards.csv, row 25: 1.png is already the card of row 2.",
        "cards.csv, row 27: The folder has no file '../outside.png'.",
        "cards.csv, row 4, 3.png: This is not a PNG, JPEG or WebP picture.",
    )
    assert [remark.split(",")[1] for remark in read.remarks] == [" row 26"]
