"""Reads cards.csv as spreadsheets save it and as people type it."""

import re
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from worldsfair.core.checks import brief
from worldsfair.core.errors import UserError
from worldsfair.core.text import read_text

DELIMITERS = ",;\t|"
HEADER_WITHIN = 10_000
"""Lines."""
SWALLOWED_ROW = re.compile(r"\n[^\n,;\t|]*\.(?:png|jpe?g|jfif|webp|hei[cf]|avif) *[,;\t|]", re.IGNORECASE)
# UTF-8 that was taken for Windows-1252, Windows-1251 or Mac Roman, which one stray byte brings about.
NONSENSE = re.compile(
    r"[ÃÂÐÑ][\xa1-\xaa\xac-\xba\xbc]|[a-z]Ã|Ã‰|â€"
    r"|[a-z]Г[^ ]|Г©|вЂ|(?:[РС][^А-я\x00-\x7f]){2}"
    r"|√[^\x00-\x7f]|‚Ä|(?:[–—][^–—\x00-\x7f]){3}"
)
# A byte that could not be read, two alphabets in one word, or Mac Roman's accents in Windows-1252.
GARBLED = re.compile("\ufffd|[A-Za-z][А-яЁё]|[А-яЁё][A-Za-z]|[a-z]Ž|[a-z][•‹ˆ‰][a-z]")


class Row(NamedTuple):
    number: int
    """As a spreadsheet numbers it."""
    file: str
    caption: str


class Cell(NamedTuple):
    typed: str
    value: str
    """Without the quotation marks that enclose the whole of it."""


def read_captions(path: Path, remarks: list[str] | None = None) -> list[Row]:
    """What may not have been read as it was meant is added to `remarks`."""
    text = read_text(path).replace("\0", "").rstrip("\x1a")
    for delimiter in DELIMITERS:
        lines = enumerate(_lines(text, delimiter), 1)
        for number, line in islice(lines, HEADER_WITHIN):
            names = [cell.value.strip().strip("'").casefold() for cell in line]
            if "file" in names and "caption" in names:
                for name in ("file", "caption"):
                    if names.count(name) > 1:
                        raise UserError(f"{path.name}, row {number}: Two columns are named '{name}'.")
                spaced = any(cell.typed.startswith(" ") for cell in line[1:])
                sheet = Sheet(path.name, names, delimiter, spaced, [] if remarks is None else remarks)
                return [row for number, line in lines if (row := sheet.row(number, line))]
    raise UserError(f"{path.name}: No row names the two columns 'file' and 'caption'.")


def _lines(text: str, delimiter: str) -> Iterator[list[Cell]]:
    """The csv module drops the marks of `"Run!" she cried`, and does not tell what was typed."""
    end = re.escape(delimiter)
    line = []
    for cell in re.finditer(rf'( *+"((?:[^"]++|"")*+)" *+|[^{end}\n]*+)([{end}\n]|\Z)', text):
        line.append(Cell(cell[1], cell[1] if cell[2] is None else cell[2].replace('""', '"')))
        if cell[3] != delimiter:
            yield line
            line = []


class Sheet:
    """The rows under a header. Typed by hand, a caption with a comma often lacks its quotation marks."""

    def __init__(self, name: str, columns: list[str], delimiter: str, spaced: bool, remarks: list[str]):
        """`spaced` says that the header has a space after its delimiters, so one in a row tells nothing."""
        self._name, self._columns, self._delimiter = name, columns, delimiter
        self._spaced, self._remarks = spaced, remarks
        self._file, self._caption = columns.index("file"), columns.index("caption")

    def row(self, number: int, cells: list[Cell]) -> Row | None:
        while cells and not cells[-1].value.strip():
            cells.pop()
        if not cells:
            return None
        where = f"{self._name}, row {number}"
        typed = self._delimiter.join(cell.typed for cell in cells)
        opened = any(cell.value == cell.typed and cell.typed.lstrip().startswith('"') for cell in cells)
        if (opened and typed.count('"') % 2) or SWALLOWED_ROW.search(typed):
            raise UserError(f'{where}: A quotation mark (") is never closed.')
        values = [cell.value for cell in cells] + [""] * len(self._columns)
        if more := self._spilled(where, cells):
            parts = cells[self._caption : self._caption + more + 1]
            values[self._caption : self._caption + more + 1] = [self._joined(parts)]
        file, caption = values[self._file].strip(), " ".join(values[self._caption].split())
        if NONSENSE.search(caption):
            raise UserError(
                f"{where}: {brief(caption)} is garbled, as the file mixes two encodings. "
                "Mend its accents, and save it as CSV UTF-8."
            )
        if GARBLED.search(caption):
            self._remarks.append(f"{where}: {brief(caption)} looks garbled. Save the file as CSV UTF-8.")
        is_card = (file or caption) and (file.casefold(), caption.casefold()) != ("file", "caption")
        return Row(number, file, caption) if is_card else None

    def _spilled(self, where: str, cells: list[Cell]) -> int:
        """How many of the cells after the caption belong to it."""
        after, surplus = cells[self._caption + 1 :], len(cells) - len(self._columns)
        if not after or self._caption == len(self._columns) - 1:
            return len(after)
        if self._file == self._caption + 1:
            return max(surplus, 0)
        # A spreadsheet puts no space after a delimiter, and a sentence does.
        run = next((n for n, cell in enumerate(after) if not re.match(r" +\S", cell.typed)), len(after))
        goes_on = run > 0 and after[0].value.lstrip()[:1].islower()
        advice = f"A caption with {self._delimiter!r} in it goes in quotation marks."
        if run and not self._spaced and (goes_on or surplus > 0):
            rest = brief(self._joined(after[:run]).strip())
            self._remarks.append(f"{where}: {rest} is taken for the end of the caption. {advice}")
            return run
        unnamed = after[0].value.strip() and not self._columns[self._caption + 1]
        if surplus > 0 or goes_on or unnamed or (run and not self._spaced):
            rest = brief(after[0].value.strip())
            self._remarks.append(f"{where}: The caption may be cut short before {rest}. {advice}")
        return 0

    def _joined(self, parts: list[Cell]) -> str:
        parts = [part for part in parts if part.value.strip()]
        if self._delimiter == "\t" or (len(parts) > 1 and not parts[1].typed.startswith(" ")):
            parts[0] = Cell(parts[0].value, parts[0].value)
        joined = self._delimiter.join(part.typed for part in parts)
        return re.sub(rf"{re.escape(self._delimiter)}(?=[^\W\d])", r"\g<0> ", joined)
