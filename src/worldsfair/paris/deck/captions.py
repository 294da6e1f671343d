"""Reads cards.csv as spreadsheets save it and as people type it."""

import csv
import io
from pathlib import Path
from typing import NamedTuple

from worldsfair.core.text import read_text

DELIMITERS = ",;\t|"


class Row(NamedTuple):
    number: int
    """As a spreadsheet numbers it."""
    file: str
    caption: str


def read_captions(path: Path) -> list[Row]:
    text = read_text(path).replace("\0", "").rstrip("\x1a")
    for delimiter in DELIMITERS:
        lines = _split(text, delimiter, strict=False)
        for index, line in enumerate(lines):
            header = [cell.strip().strip("'").casefold() for cell in line]
            if "file" in header and "caption" in header:
                _check_quotes(path, text, delimiter, lines)
                return _rows(path, lines[index + 1 :], index + 2, header, delimiter)
    raise ValueError(f"{path.name}: No row names the two columns 'file' and 'caption'.")


def _split(text: str, delimiter: str, strict: bool) -> list[list[str]]:
    lines: list[list[str]] = []
    try:
        lines.extend(csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=strict))
    except csv.Error as error:
        if strict:
            raise ValueError(str(error)) from None
    return lines


def _check_quotes(path: Path, text: str, delimiter: str, lines: list[list[str]]) -> None:
    """A quotation mark that is never closed swallows the rows after it, which must not pass in silence."""
    try:
        _split(text, delimiter, strict=True)
    except ValueError:
        swallowing = (n for n, line in enumerate(lines, 1) if any("\n" in cell for cell in line))
        if number := next(swallowing, None):
            raise ValueError(f'{path.name}, row {number}: A quotation mark (") is never closed.') from None


def _rows(path: Path, lines: list[list[str]], first: int, header: list[str], delimiter: str) -> list[Row]:
    file_at, caption_at = header.index("file"), header.index("caption")
    for name in ("file", "caption"):
        if header.count(name) > 1:
            raise ValueError(f"{path.name}, row {first - 1}: Two columns are named '{name}'.")
    rows = []
    for number, line in enumerate(lines, first):
        cells = [*line, *[""] * (len(header) - len(line))]
        file, caption = cells[file_at].strip(), cells[caption_at]
        if caption_at == len(header) - 1:
            # Typed by hand, a caption with a comma often lacks its quotation marks.
            caption = f"{delimiter} ".join(part for part in cells[caption_at:] if part.strip())
        caption = " ".join(caption.split())
        if (file or caption) and (file.casefold(), caption.casefold()) != ("file", "caption"):
            rows.append(Row(number, file, caption))
    return rows
