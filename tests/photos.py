import io
import struct
import zlib
from pathlib import Path

from PIL import Image


def photo(number=0, size=(60, 90), format="PNG", **options):
    out = io.BytesIO()
    Image.new("RGB", size, (number * 37 % 256, number * 91 % 256, number * 5 % 256)).save(
        out, format, **options
    )
    return out.getvalue()


def deck_folder(folder, cards=23, captions=True):
    folder.mkdir()
    for number in range(1, cards + 1):
        (folder / f"{number}.png").write_bytes(photo(number))
    if captions:
        rows = [f"{number}.png,A kite over field {number}." for number in range(1, cards + 1)]
        (folder / "cards.csv").write_text("\n".join(["file,caption", *rows]))
    return folder


def saved(image, format, **options):
    out = io.BytesIO()
    image.save(out, format, **options)
    return out.getvalue()


def sideways(format, size=(90, 60), **options):
    """Upright, it is red above and blue below."""
    if format == "HEIC":
        return (Path(__file__).parent / "paris/deck/photos/sideways.heic").read_bytes()
    image = Image.new("RGB", size, "blue")
    image.paste("red", (0, 0, size[0] // 2, size[1]))
    exif = Image.Exif()
    exif[0x0112], exif[0x010F] = 6, "Phonemaker"
    return saved(image, format, **{"exif": exif, **options})


def is_upright(card):
    image = Image.open(io.BytesIO(card)).convert("RGB")
    above, below = image.getpixel((450, 200)), image.getpixel((450, 1150))
    return image.size == (900, 1350) and near(above, (255, 0, 0), 25) and near(below, (0, 0, 255), 25)


def near(colour, wanted, within=6):
    return all(abs(a - b) <= within for a, b in zip(colour, wanted, strict=True))


def png_chunk(name, body):
    return len(body).to_bytes(4) + name + body + zlib.crc32(name + body).to_bytes(4)


def blank_png(width, height, depth=8, colour=2):
    """Black, and made without ever holding its pixels."""
    row, packer = bytes(1 + (width * depth * {0: 1, 2: 3, 6: 4}[colour] + 7) // 8), zlib.compressobj(1)
    pixels = b"".join(packer.compress(row) for _ in range(height)) + packer.flush()
    head = png_chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, depth, colour, 0, 0, 0))
    return b"\x89PNG\r\n\x1a\n" + head + png_chunk(b"IDAT", pixels) + png_chunk(b"IEND", b"")


def blank_webp(width, height):
    """Lossless and of one colour, so 38 bytes whatever its size."""
    data = bytearray(saved(Image.new("RGB", (16, 16), (200, 10, 10)), "WEBP", lossless=True))
    data[21:25] = struct.pack("<I", (width - 1) | (height - 1) << 14)
    return bytes(data)
