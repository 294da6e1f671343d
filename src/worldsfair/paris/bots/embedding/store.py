"""The vectors of cards' texts, kept on disk so that a deck is encoded once and not in each worker."""

import hashlib
import logging
import sqlite3
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from pathlib import Path

import numpy as np

from worldsfair.paris.bots.embedding.bert import Floats

MOST_VECTORS = 20_000
SECONDS_TO_WAIT = 0.01

log = logging.getLogger(__name__)


class Store:
    """Only a cache: while it is busy, read-only or damaged, cards are encoded afresh."""

    def __init__(self, file: Path, model: bytes) -> None:
        """`model` tells one model's vectors from another's."""
        self._file, self._model = file, model

    def get(self, texts: Sequence[str]) -> dict[str, Floats]:
        found = {}
        try:
            with self._open() as database:
                for text in texts:
                    for (data,) in database.execute(
                        "SELECT data FROM vectors WHERE key = ?", [self._key(text)]
                    ):
                        found[text] = np.frombuffer(data, np.float32)
        except (sqlite3.Error, OSError, ValueError) as error:
            log.debug("%s cannot be read: %s", self._file, error)
        return found

    def put(self, vectors: Mapping[str, Floats]) -> None:
        rows = [(self._key(text), vector.tobytes()) for text, vector in vectors.items()]
        try:
            with self._open() as database:
                database.executemany("INSERT OR REPLACE INTO vectors VALUES (?, ?)", rows)
                database.execute(
                    "DELETE FROM vectors WHERE rowid <= (SELECT max(rowid) FROM vectors) - ?", [MOST_VECTORS]
                )
        except (sqlite3.Error, OSError) as error:
            log.debug("%s cannot be written: %s", self._file, error)

    @contextmanager
    def _open(self) -> Iterator[sqlite3.Connection]:
        # A vector says much about its caption, and captions may be of people's own photos.
        self._file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        with closing(sqlite3.connect(self._file, timeout=SECONDS_TO_WAIT)) as database, database:
            database.execute("CREATE TABLE IF NOT EXISTS vectors (key BLOB PRIMARY KEY, data BLOB NOT NULL)")
            yield database

    def _key(self, text: str) -> bytes:
        return hashlib.sha256(self._model + text.encode(errors="replace")).digest()
