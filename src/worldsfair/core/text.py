"""The one place that turns a user's file into text."""

import codecs
from pathlib import Path

from worldsfair.core.errors import UserError

MAX_BYTES = 20_000_000
ENCODINGS = ("utf-8", "utf-16", "cp1252", "cp1251", "mac-roman")
"""What editors and spreadsheets save. With more to choose from, a short file is misread more often."""


def decode(data: bytes) -> str:
    import chardet  # Only here, so that the build hook runs without it.

    data = data.removeprefix(codecs.BOM_UTF8)
    # Padding at the end would make it look binary.
    found = chardet.detect(data.rstrip(b"\0\x1a"), include_encodings=ENCODINGS, max_bytes=MAX_BYTES)
    return data.decode(found["encoding"] or "utf-8", errors="replace")


def read_text(path: Path) -> str:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise UserError(f"{path}: {error.strerror}.") from None
    if len(data) > MAX_BYTES:
        raise UserError(f"{path}: The file is larger than {MAX_BYTES // 1_000_000} MB.")
    return decode(data).replace("\r\n", "\n").replace("\r", "\n")
