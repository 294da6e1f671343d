"""Finds a model's file that was cut short or is not what its name says, without loading the model."""

import json
from io import BufferedReader
from pathlib import Path

LONGEST_HEADER = 1 << 20


def is_damaged(file: Path) -> bool:
    is_whole = {".safetensors": _whole_tensors, ".json": _whole_json}[file.suffix]
    try:
        with file.open("rb") as stream:
            return not is_whole(stream, file.stat().st_size)
    except (OSError, ValueError, LookupError, TypeError, AttributeError):
        return True


def _whole_json(stream: BufferedReader, size: int) -> bool:
    # A vocabulary is megabytes long, too much to parse while a server waits.
    start = stream.read(64)
    stream.seek(max(size - 64, 0))
    return start.lstrip().startswith(b"{") and stream.read().rstrip().endswith(b"}")


def _whole_tensors(stream: BufferedReader, size: int) -> bool:
    header = json.loads(stream.read(min(int.from_bytes(stream.read(8), "little"), LONGEST_HEADER)))
    end: int = max(entry["data_offsets"][1] for name, entry in header.items() if name != "__metadata__")
    return stream.tell() + end == size
