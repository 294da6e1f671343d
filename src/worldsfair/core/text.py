"""The one place that turns a user's file into text."""

import codecs
from pathlib import Path

MAX_BYTES = 20_000_000


def decode(data: bytes) -> str:
    """Reads UTF-8, and what Windows editors and spreadsheets save instead."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", errors="replace")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        return data.decode("cp1252", errors="replace")


def read_text(path: Path) -> str:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise ValueError(f"{path}: {error.strerror}.") from None
    if len(data) > MAX_BYTES:
        raise ValueError(f"{path}: The file is larger than {MAX_BYTES // 1_000_000} MB.")
    return decode(data).replace("\r\n", "\n").replace("\r", "\n")
