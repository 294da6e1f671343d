"""Turns any photo into a card: upright, 2:3, small, and with nothing left of its metadata."""

from __future__ import annotations

import io
import warnings
from typing import TYPE_CHECKING

from worldsfair.core.decks import LARGEST_PICTURE_BYTES

if TYPE_CHECKING:
    from PIL.Image import Image

FORMATS = ("PNG", "JPEG", "WEBP")
CARD = (900, 1350)
MOST_PIXELS = 120_000_000
TRIM = 0.12
"""How much of a side may be cut off to fill the card. A photo that would lose more is shown whole."""
PAPER = (246, 238, 219)


def make_card(data: bytes) -> bytes:
    # Pillow is imported only here, so that the library and the build hook run without it.
    from PIL import Image, ImageFilter, ImageOps

    photo = _upright(data)
    shape = (photo.width / photo.height) / (CARD[0] / CARD[1])
    if min(shape, 1 / shape) >= 1 - TRIM:
        card = ImageOps.fit(photo, CARD, Image.Resampling.LANCZOS)
    else:
        haze = ImageOps.fit(photo, (60, 90)).filter(ImageFilter.GaussianBlur(5)).point(lambda v: v * 0.55)
        card = haze.resize(CARD, Image.Resampling.BICUBIC)
        scale = min(CARD[0] / photo.width, CARD[1] / photo.height)
        size = (max(1, round(photo.width * scale)), max(1, round(photo.height * scale)))
        corner = ((CARD[0] - size[0]) // 2, (CARD[1] - size[1]) // 2)
        card.paste(photo.resize(size, Image.Resampling.LANCZOS), corner)
    card.info.clear()
    out = io.BytesIO()
    card.save(out, "WEBP", quality=82, method=2)
    return out.getvalue()


def _upright(data: bytes) -> Image:
    from PIL import Image, ImageOps, UnidentifiedImageError

    too_many_pixels = f"The picture has more than {MOST_PIXELS // 1_000_000} million pixels."
    if len(data) > LARGEST_PICTURE_BYTES:
        raise ValueError(f"The picture is larger than {LARGEST_PICTURE_BYTES // 1_000_000} MB.")
    try:
        with warnings.catch_warnings(action="ignore"):
            photo = Image.open(io.BytesIO(data), formats=FORMATS)
            # A JPEG can be decoded at a fraction of its size, which is many times quicker.
            photo.draft("RGB", (CARD[1], CARD[1]))
            if photo.width * photo.height > MOST_PIXELS:
                raise Image.DecompressionBombError
            photo.load()
            ImageOps.exif_transpose(photo, in_place=True)
            return _in_srgb(photo)
    except Image.DecompressionBombError:
        raise ValueError(too_many_pixels) from None
    except UnidentifiedImageError:
        advice = " It is a HEIC or AVIF photo: export it as JPEG." if data[4:8] == b"ftyp" else ""
        raise ValueError(f"This is not a PNG, JPEG or WebP picture.{advice}") from None
    except (OSError, ValueError, SyntaxError) as error:
        raise ValueError(f"The picture is broken: {str(error).rstrip('.')}.") from None


def _in_srgb(photo: Image) -> Image:
    from PIL import Image, ImageCms

    if photo.mode.startswith("I"):  # 16-bit grey, which a plain conversion would clip to white
        photo = photo.point(lambda value: value / 256).convert("L")
    profile = photo.info.get("icc_profile")
    if photo.has_transparency_data:
        photo = Image.alpha_composite(Image.new("RGBA", photo.size, PAPER), photo.convert("RGBA"))
    photo = photo.convert("RGB")
    try:
        # The profile is stripped with the rest, and a phone's wide colours would look dull without it.
        plain = profile and ImageCms.profileToProfile(
            photo, io.BytesIO(profile), ImageCms.createProfile("sRGB")
        )
    except ImageCms.PyCMSError:
        return photo
    return plain or photo
