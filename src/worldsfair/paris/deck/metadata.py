"""What a picture's file says beside its pixels. None of it, however odd, may cost the picture."""

import re
import struct
import zlib
from collections.abc import Iterator
from contextlib import suppress

from PIL import Image

ORIENTATION = 0x0112
PNG = b"\x89PNG\r\n\x1a\n"
PNG_PIXELS = (b"IHDR", b"PLTE", b"tRNS", b"IDAT", b"IEND")
WEBP_METADATA = (b"EXIF", b"XMP ", b"ICCP")
JPEG_SEGMENT = re.compile(rb"\xff([\xc0-\xcf\xda-\xfe])(..)", re.DOTALL)
HEIF_METADATA_ITEM = re.compile(rb"(infe(?:\x02.{7}|\x03.{9}))(?:Exif|mime)", re.DOTALL)
HEVC_BRANDS = re.compile(rb"he[iv][cxms]|m[is]f1")


def format_of(data: bytes) -> str | None:
    """By its content, since a file's name often lies."""
    if data.startswith(b"\xff\xd8\xff"):
        return "JPEG"
    if data.startswith(PNG):
        return "PNG"
    if data.startswith(b"RIFF") and data[8:12] == b"WEBP":
        return "WEBP"
    brands = data[8 : min(int.from_bytes(data[:4]), 256)] if data[4:8] == b"ftyp" else b""
    if b"avif" in brands or b"avis" in brands:
        return "AVIF"
    return "HEIC" if HEVC_BRANDS.search(brands) else None


def orientation(photo: Image.Image, data: bytes, format: str) -> int:
    """As EXIF numbers it, where 1 is upright. The file is searched too, since the decoder may not have."""
    with suppress(Exception):
        if found := photo.getexif().get(ORIENTATION):
            return _number(found)
    with suppress(Exception):
        exif = Image.Exif()
        exif.load(_only_orientation(next(_exif_blocks(data, format))))
        return _number(exif[ORIENTATION])
    return 1


def colour_codes(data: bytes, format: str) -> tuple[int, int] | None:
    """The primaries and the transfer function, by ITU-T H.273, if the file gives them."""
    if format == "PNG":
        codes = (whole[8:10] for name, whole in _png_chunks(data) if name == b"cICP" and len(whole) == 16)
        return next(((primaries, transfer) for primaries, transfer in codes), None)
    found = re.search(rb"colrnclx\0(.)\0(.)", data, re.DOTALL) if format in ("HEIC", "AVIF") else None
    return (found[1][0], found[2][0]) if found else None


def stripped(data: bytes, format: str, keep_profile: bool = True) -> bytes:
    """The file with only what its pixels need."""
    if format == "PNG":
        kept = (*PNG_PIXELS, b"iCCP") if keep_profile else PNG_PIXELS
        return PNG + b"".join(whole for name, whole in _png_chunks(data) if name in kept)
    if format == "JPEG":
        # Adobe's segment says how the colours are coded.
        needed = (b"Adobe", b"ICC_PROFILE") if keep_profile else (b"Adobe",)
        return data[:2] + b"".join(
            whole for marker, whole in _jpeg_segments(data) if marker < 0xE0 or whole[4:].startswith(needed)
        )
    if format == "WEBP":
        dropped = WEBP_METADATA[:2] if keep_profile else WEBP_METADATA
        body = b"".join(whole for name, whole in _webp_chunks(data) if name not in dropped)
        return b"RIFF" + struct.pack("<I", len(body) + 4) + b"WEBP" + body
    # Offsets must stay as they are, so the items become of a kind that no decoder reads.
    return HEIF_METADATA_ITEM.sub(rb"\1skip", data)


def _number(value: object) -> int:
    """Whichever type the camera chose for it."""
    if isinstance(value, tuple | bytes):
        value = value[0]
    return int(float(str(value).strip("\0")))


def _only_orientation(block: bytes) -> bytes:
    """The same EXIF without its other tags, since Pillow stops at the first that points past the end."""
    tiff = block.removeprefix(b"Exif\0\0")
    order = "<" if tiff.startswith(b"II") else ">"
    (start,) = struct.unpack_from(f"{order}I", tiff, 4)
    (count,) = struct.unpack_from(f"{order}H", tiff, start)
    tags = (tiff[at : at + 12] for at in range(start + 2, start + 2 + 12 * count, 12))
    tag = next(tag for tag in tags if tag.startswith(struct.pack(f"{order}H", ORIENTATION)))
    return tiff[:start] + struct.pack(f"{order}H", 1) + tag + tiff[start + 14 :]


def _exif_blocks(data: bytes, format: str) -> Iterator[bytes]:
    if format == "JPEG":
        return (whole[4:] for _, whole in _jpeg_segments(data) if whole[4:].startswith(b"Exif\0"))
    if format == "PNG":
        return (whole[8:-4] for name, whole in _png_chunks(data) if name == b"eXIf")
    return (whole[8:] for name, whole in _webp_chunks(data) if name == b"EXIF")


def _jpeg_segments(data: bytes) -> Iterator[tuple[int, bytes]]:
    """The last is the first scan, with all that follows it."""
    at = 2
    while found := JPEG_SEGMENT.search(data, at):
        marker = found[1][0]
        at = len(data) if marker == 0xDA else found.start() + 2 + max(2, int.from_bytes(found[2]))
        yield marker, data[found.start() : at]


def _png_chunks(data: bytes) -> Iterator[tuple[bytes, bytes]]:
    """Without those that describe the picture and fail their checksum."""
    at = len(PNG)
    while at + 8 <= len(data):
        size, name = struct.unpack_from(">I4s", data, at)
        whole = data[at : at + size + 12]
        if name in PNG_PIXELS or zlib.crc32(whole[4:-4]) == int.from_bytes(whole[-4:]):
            yield name, whole
        at += size + 12


def _webp_chunks(data: bytes) -> Iterator[tuple[bytes, bytes]]:
    at = 12
    while at + 8 <= len(data):
        name, size = struct.unpack_from("<4sI", data, at)
        yield name, data[at : (at := at + 8 + size + size % 2)]
