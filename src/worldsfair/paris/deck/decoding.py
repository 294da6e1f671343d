"""From a picture's file to its pixels: upright, in sRGB, and shrunk if it is large.

Pillow reads most. libvips shrinks a large PNG or WebP as it decodes, and libheif reads HEIC.
"""

import io
import warnings
from contextlib import suppress
from typing import Any

import pyvips
from PIL import Image, ImageFile, PngImagePlugin

from worldsfair.core.errors import UserError
from worldsfair.core.messages import Message
from worldsfair.paris.deck import metadata
from worldsfair.paris.deck.colours import PAPER, in_srgb

MOST_PIXELS = 16_384 * 12_288
"""The largest of the sensors that are sold as 200 megapixels."""
FEW_PIXELS = 16_000_000
"""Pillow takes up to 20 bytes for each."""
JPEG_END = b"\xff\xd9"
TURNS = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}

# The worker's caps stand in for the libraries' own.
Image.MAX_IMAGE_PIXELS = None
PngImagePlugin.MAX_TEXT_CHUNK = 16_000_000
pyvips.cache_set_max(0)


def decode(data: bytes, side: int) -> Image.Image:
    """`side` is the most pixels that the caller will show of either side."""
    format = metadata.format_of(data)
    if format is None:
        raise UserError(Message("picture_format", "This is not a JPEG, PNG, WebP, HEIC or AVIF picture."))
    try:
        with warnings.catch_warnings(action="ignore"):
            if format == "HEIC":  # Its decoder turns it upright, by a field that outranks EXIF.
                return in_srgb(_heic(data, side), metadata.colour_codes(data, format))
            photo = _avif(data, side) if format == "AVIF" else _despite_metadata(data, format, side)
            turn = TURNS.get(metadata.orientation(photo, data, format))
            photo = in_srgb(photo, metadata.colour_codes(data, format))
            # Resampling a side of millions of pixels takes far more memory than the picture does.
            photo = photo.reduce(max(1, max(photo.size) // (8 * side)))
            return photo if turn is None else photo.transpose(turn)
    except UserError:
        raise
    except Exception as error:  # A decoder raises anything at all on a damaged file.
        message = Message("picture_broken", "The picture is broken or cut short. Save or copy it again.")
        raise UserError(message) from error


def _despite_metadata(data: bytes, format: str, side: int) -> Image.Image:
    try:
        return _pixels(data, format, side)
    except UserError:
        raise
    except Exception:
        if format == "JPEG":
            data = data.rstrip(b"\xff")
    with suppress(Exception):
        return _without_end(metadata.stripped(data, format, keep_profile=True), format, side)
    return _without_end(metadata.stripped(data, format, keep_profile=False), format, side)


def _without_end(data: bytes, format: str, side: int) -> Image.Image:
    """A JPEG that lacks its end marker has all its pixels if what is put after it changes none."""
    if format != "JPEG":
        return _pixels(data, format, side)
    one, other = (_pixels(data + filler * 256 + JPEG_END, format, side) for filler in (b"\x00", b"\xa5"))
    if one.tobytes() != other.tobytes():
        raise EOFError
    return one


def _pixels(data: bytes, format: str, side: int) -> Image.Image:
    photo: ImageFile.ImageFile = Image.open(io.BytesIO(data), formats=[format])
    _check_size(*photo.size)
    if format == "JPEG":
        # It can be decoded at a fraction of its size, which is many times quicker.
        photo.draft("RGB", (side, side))
    elif photo.width * photo.height > FEW_PIXELS:
        with suppress(pyvips.Error):  # It has limits that Pillow has not, such as on a side's length.
            options = {"scale": min(1, 2 * side / max(photo.size))} if format == "WEBP" else {}
            large = pyvips.Image.new_from_buffer(data, "", access="sequential", fail_on="error", **options)
            return _shrunk(large, side, photo.info)
    photo.load()
    return photo


def _heic(data: bytes, side: int) -> Image.Image:
    try:
        import pi_heif
    except ImportError:
        message = Message("picture_no_heic", "This server cannot open HEIC photos. Export it as JPEG.")
        raise UserError(message) from None
    file = pi_heif.open_heif(metadata.stripped(data, "HEIC"), remove_stride=False)
    _check_size(*file.size)
    pixels, bands = file.data, len(file.mode)
    width, height = file.size
    # A row may end in padding that is no whole number of pixels.
    rows = pyvips.Image.new_from_memory(pixels, file.stride, height, 1, "uchar")
    large = rows.crop(0, 0, width * bands, height).bandfold(factor=bands)
    return _shrunk(large.copy(interpretation="srgb" if bands > 2 else "b-w"), side, file.info)


def _avif(data: bytes, side: int) -> Image.Image:
    photo = Image.open(io.BytesIO(metadata.stripped(data, "AVIF")), formats=["AVIF"])
    _check_size(*photo.size)
    return photo.reduce(max(1, max(photo.size) // (2 * side)))


def _shrunk(large: pyvips.Image, side: int, info: dict[Any, Any]) -> Image.Image:
    scale = min(1, 2 * side / max(large.width, large.height))
    grey = large.bands == 1
    large = large.colourspace("b-w" if grey else "srgb")
    if large.hasalpha():
        large = large.flatten(background=list(PAPER))
    small = large.resize(max(scale, 1 / large.width), vscale=max(scale, 1 / large.height)).cast("uchar")
    photo = Image.frombytes("L" if grey else "RGB", (small.width, small.height), small.write_to_memory())
    photo.info = {key: value for key, value in info.items() if key != "transparency"}
    return photo


def _check_size(width: int, height: int) -> None:
    if width * height > MOST_PIXELS:
        raise UserError(Message("picture_too_many_pixels", "The picture has more than 200 million pixels."))
