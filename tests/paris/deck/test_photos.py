import io
import struct
import zlib
from contextlib import closing
from pathlib import Path

import pytest
import pyvips
from PIL import Image

from tests.photos import blank_png, blank_webp, is_upright, near, photo, png_chunk, saved, sideways
from worldsfair.core import isolation
from worldsfair.core.errors import UserError
from worldsfair.core.pictures import CardMaker
from worldsfair.paris.deck import decoding
from worldsfair.paris.deck.photos import CARD, make_card

ORIENTATION, GPS, MAKE = 0x0112, 0x8825, 0x010F


def card_of(data):
    return Image.open(io.BytesIO(make_card(data)))


def test_a_phone_photo_is_turned_upright_scaled_down_and_stripped():
    lying = Image.new("RGB", (4500, 3000), "blue")
    lying.paste("red", (0, 0, 2250, 3000))
    exif = Image.Exif()
    exif[ORIENTATION], exif[MAKE], exif[GPS] = 6, "Phonemaker", {1: "N"}
    data = make_card(saved(lying, "JPEG", exif=exif, comment="At home"))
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
        (b"", "not a JPEG"),
        (b"\0\0\0\x18ftypheic", "broken"),
        (photo(size=(900, 900), format="JPEG")[:2000], "broken"),
        (blank_png(15_000, 15_000, 1, 0), "200 million pixels"),
        (bytes(40_000_001), "40 MB"),
    ],
    ids=["empty", "heic", "cut short", "huge", "heavy"],
)
def test_a_bad_picture_says_what_is_wrong(data, cause):
    with pytest.raises(UserError, match=cause):
        make_card(data)


@pytest.mark.parametrize("format", ["JPEG", "PNG", "WEBP", "HEIC", "AVIF"])
@pytest.mark.parametrize("few_pixels", [decoding.FEW_PIXELS, 0], ids=["small", "large"])
def test_every_format_comes_out_upright_and_bare(format, few_pixels, monkeypatch):
    monkeypatch.setattr(decoding, "FEW_PIXELS", few_pixels)
    card = make_card(sideways(format))
    assert is_upright(card) and b"Phonemaker" not in card


def exif_of(*tags):
    entries = b"".join(struct.pack("<HHI4s", *tag) for tag in tags)
    return b"Exif\0\0II*\0\x08\0\0\0" + struct.pack("<H", len(tags)) + entries + bytes(4)


def with_chunk(chunk):
    data = sideways("PNG")
    return data[:33] + chunk + data[33:]


def with_segment(marker, body, times=1):
    data = sideways("JPEG")
    return data[:2] + (bytes([0xFF, marker]) + (len(body) + 2).to_bytes(2) + body) * times + data[2:]


ODD = {
    "resolution as text": lambda: sideways("JPEG", exif=exif_of((0x112, 3, 1, b"\6"), (0x11A, 2, 3, b"72"))),
    "orientation as text": lambda: sideways("JPEG", exif=exif_of((0x112, 2, 2, b"6"))),
    "orientation as a byte": lambda: sideways("WEBP", exif=exif_of((0x112, 1, 1, b"\6"))),
    "a tag past the end": lambda: sideways(
        "PNG", exif=exif_of((0x112, 3, 1, b"\6"), (0x8825, 4, 9, b"zzzz"))
    ),
    "a profile that is none": lambda: sideways("JPEG", icc_profile=b"junk" * 99),
    "a profile cut short": lambda: with_segment(0xE2, b"ICC_PROFILE\0"),
    "a JFIF header cut short": lambda: with_segment(0xE0, b"JFIF"),
    "ten megabytes of comments": lambda: with_segment(0xFE, bytes(65_000), 160),
    "a text that unpacks to 20 MB": lambda: with_chunk(
        png_chunk(b"zTXt", b"a\0\0" + zlib.compress(bytes(20**6 // 3)))
    ),
    "a text with a bad checksum": lambda: with_chunk(png_chunk(b"tEXt", b"a\0b")[:-1] + b"?"),
    "a resolution cut short": lambda: with_chunk(png_chunk(b"pHYs", b"\0")),
    "AVIF with EXIF that is none": lambda: (
        sideways("AVIF").replace(b"MM\0*", b"junk").replace(b"II*\0", b"junk")
    ),
    "HEIC with EXIF that is none": lambda: (
        sideways("HEIC").replace(b"MM\0*", b"junk").replace(b"II*\0", b"junk")
    ),
    "no end marker": lambda: sideways("JPEG")[:-2],
    "half an end marker": lambda: sideways("JPEG")[:-1],
    "progressive with no end marker": lambda: sideways("JPEG", progressive=True)[:-2],
}


@pytest.mark.parametrize("oddity", ODD)
def test_no_oddity_beside_the_pixels_costs_a_photo(oddity):
    assert is_upright(make_card(ODD[oddity]()))


def in_profile(colour, profile, suffix):
    image = (pyvips.Image.black(60, 90, bands=3) + colour).cast("uchar").copy(interpretation="srgb")
    return image.icc_transform(profile, input_profile="srgb").write_to_buffer(suffix, Q=95)


@pytest.mark.parametrize(
    ("profile", "suffix"),
    [("cmyk", ".jpg"), ("p3", ".jpg"), ("p3", ".png"), ("p3", ".webp"), ("p3", ".avif")],
)
def test_colours_follow_the_picture_s_profile(profile, suffix):
    assert near(card_of(in_profile([90, 150, 170], profile, suffix)).getpixel((450, 600)), (90, 150, 170), 9)


def test_colours_follow_the_codes_that_stand_for_a_profile():
    heic = (Path(__file__).parent / "photos/display-p3.heic").read_bytes()
    # Both hold (200, 100, 60), which is this in sRGB by the Display P3 profile of libvips.
    image = (pyvips.Image.black(1, 1, bands=3) + [200, 100, 60]).cast("uchar").copy(interpretation="srgb")  # noqa: RUF005
    wanted = image.icc_transform("srgb", input_profile="p3")(0, 0)
    png = saved(Image.new("RGB", (60, 90), (200, 100, 60)), "PNG")
    for data in (heic, png[:33] + png_chunk(b"cICP", bytes([12, 13, 0, 1])) + png[33:]):
        assert near(card_of(data).getpixel((450, 600)), wanted, 4)


@pytest.mark.parametrize(("transfer", "white"), [(16, 148), (18, 191)], ids=["PQ", "HLG"])
def test_white_in_high_dynamic_range_is_white(transfer, white):
    png = saved(Image.new("RGB", (60, 90), (white,) * 3), "PNG")
    data = png[:33] + png_chunk(b"cICP", bytes([9, transfer, 0, 1])) + png[33:]
    assert near(card_of(data).getpixel((450, 600)), (255, 255, 255))


@pytest.mark.parametrize("mode", ["1", "L", "LA", "P", "RGBA", "I;16"])
def test_a_large_picture_has_the_colours_of_a_small_one(mode, monkeypatch):
    image = Image.new("RGBA", (60, 90), (220, 150, 90, 130))
    data = saved(Image.new(mode, (60, 90), 40_000) if mode == "I;16" else image.convert(mode), "PNG")
    small = card_of(data).resize((1, 1)).getpixel((0, 0))
    monkeypatch.setattr(decoding, "FEW_PIXELS", 0)
    assert near(card_of(data).resize((1, 1)).getpixel((0, 0)), small, 14)


@pytest.mark.long
@pytest.mark.parametrize(
    "make",
    [
        lambda: blank_png(16_320, 12_240),
        lambda: blank_png(16_320, 12_240, 16, 6),
        lambda: pyvips.Image.black(16_320, 12_240, bands=3).write_to_buffer(".jpg"),
        lambda: blank_png(5_000_000, 1),
        lambda: blank_png(1, 5_000_000),
    ],
    ids=["PNG", "deep PNG", "JPEG", "one pixel high", "one pixel wide"],
)
def test_a_huge_picture_needs_no_more_than_the_usual_memory(make, monkeypatch):
    monkeypatch.setattr(isolation, "MOST_BYTES", isolation.USUAL_BYTES)
    with closing(CardMaker()) as maker:
        assert maker.make(make_card, io.BytesIO(make())).startswith(b"RIFF")


@pytest.mark.long
def test_a_picture_that_needs_more_memory_is_still_taken():
    with closing(CardMaker()) as maker:
        card = maker.make(make_card, io.BytesIO(blank_webp(16_000, 12_000)))
    assert near(Image.open(io.BytesIO(card)).getpixel((450, 675)), (200, 10, 10))
