"""Printing that keeps users' text as text: no markup, and nothing that a terminal would obey."""

import re
import sys
from typing import TextIO

CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def say(line: str = "") -> None:
    _write(line, sys.stdout)


def complain(line: str) -> None:
    _write(line, sys.stderr)


def _write(line: str, stream: TextIO) -> None:
    safe = CONTROLS.sub(lambda found: found[0].encode("unicode_escape").decode(), line)
    encoding = stream.encoding or "utf-8"
    print(safe.encode(encoding, "backslashreplace").decode(encoding), file=stream, flush=True)
