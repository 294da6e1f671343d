"""Finds a language's sentence model on disk, or downloads it once. Bots play on without it."""

from __future__ import annotations

import logging
import math
import os
import sys
import threading
from functools import partial
from pathlib import Path
from time import monotonic
from typing import TYPE_CHECKING

from worldsfair.core.bot import ModelStatus
from worldsfair.paris import languages
from worldsfair.paris.bots.embedding.integrity import is_damaged

if TYPE_CHECKING:
    from worldsfair.paris.bots.embedding.encoder import Encoder

SETTING = "WORLDSFAIR_MODEL"
NETWORK = "model.safetensors"
NEEDED = (NETWORK, "tokenizer.json", "config.json")
# In seconds, after a download has failed. Each pause is twice the one before.
FIRST_PAUSE, LONGEST_PAUSE = 10.0, 300.0
# Loading cannot be cut short, so a move with less time than this does not begin it.
SECONDS_TO_LOAD = 1.0

Files = tuple[Path, ...]
"""In the order of NEEDED."""

log = logging.getLogger(__name__)


class Model:
    def __init__(self, language: str = languages.ENGLISH) -> None:
        self._language = language
        self._source = languages.read(language, "model")
        self._lock = threading.Lock()
        self._download: threading.Thread | None = None
        self._progress = 0.0
        self._failure = ""
        self._pause, self._retry_at = 0.0, -math.inf
        self._encoders: dict[Files, Encoder] = {}
        self._faults: dict[Files, str] = {}

    def status(self) -> ModelStatus:
        setting = _setting()
        if setting == "off":
            return ModelStatus("failed", reason=f"The language model is switched off by {SETTING}=off.")
        files = self.on_disk()
        damaged = next((file.name for file in files if is_damaged(file)), None)
        if files and not damaged:
            fault = self._faults.get(files)
            return ModelStatus("failed", reason=fault) if fault else ModelStatus("ready", 1.0)
        if setting:
            trouble = f"holds a damaged {damaged}" if damaged else f"lacks a model for '{self._language}'"
            return ModelStatus("failed", reason=f"The folder in {SETTING} {trouble}.")
        if self._download and self._download.is_alive():
            return ModelStatus("downloading", self._progress)
        # A damaged download counts as missing, and so is fetched again.
        return ModelStatus("failed", reason=self._failure) if self._failure else ModelStatus("missing")

    def fetch(self) -> None:
        with self._lock:
            if _setting() or monotonic() < self._retry_at or self.status().state in ("ready", "downloading"):
                return
            if self.on_disk() in self._faults:
                return
            self._progress = 0.0
            self._download = threading.Thread(target=self._fetch, name="model download", daemon=True)
            self._download.start()

    def prepare(self) -> None:
        """Downloads the model if it is missing, and waits for that unless it has failed before."""
        first = self.status().state == "missing"
        self.fetch()
        if first:
            self._wait()

    def encoder(self, may_load: bool = True) -> Encoder | None:
        """The model, if it is on disk and works."""
        files = self.on_disk()
        if may_load and files not in self._encoders and self.status().state == "ready":
            try:
                from worldsfair.paris.bots.embedding.encoder import Encoder

                encoder = Encoder(files[0], files[1], languages.FOLDER / self._language)
                if not encoder.works():
                    raise ArithmeticError("its answers are not numbers")
                self._encoders[files] = encoder
            except Exception as error:  # The runtime's errors share no narrower class.
                self._faults[files] = f"The language model cannot be loaded ({type(error).__name__})."
                log.warning("%s cannot be loaded, so the bots read by words: %s", files, error)
        return self._encoders.get(files)

    def on_disk(self) -> Files:
        """Empty unless all are there."""
        setting = _setting()
        if setting == "off":
            return ()
        if not setting:
            found = [self._cached(name) for name in NEEDED]
            return () if None in found else tuple(file for file in found if file)
        top = Path(setting).expanduser()
        folders = [top / self._language, *([top] if self._language == languages.ENGLISH else [])]
        sets = (tuple(folder / name for name in NEEDED) for folder in folders)
        return next((files for files in sets if all(file.is_file() for file in files)), ())

    def _cached(self, name: str) -> Path | None:
        from huggingface_hub import try_to_load_from_cache

        found = try_to_load_from_cache(self._source["repository"], name, revision=self._source["revision"])
        return Path(found) if isinstance(found, str) else None

    def _wait(self) -> None:
        line = "\rDownloading the Paris bots' language model, once:"
        while self._download and self._download.is_alive():
            print(f"{line} {self._progress:.0%}", end="", file=sys.stderr, flush=True)
            self._download.join(0.5)
        outcome = f"failed.\n{self._failure} The bots read by words instead." if self._failure else "done."
        print(line, outcome, file=sys.stderr)

    def _fetch(self) -> None:
        from worldsfair.paris.bots.embedding.download import Damaged, download

        repository, earlier = self._source["repository"], self._failure
        try:
            # The network is nearly all of the bytes, so it comes last and alone moves the meter.
            for name in reversed(NEEDED):
                download(repository, self._source["revision"], name, partial(self._advance, name))
            if any(map(is_damaged, self.on_disk())):
                raise Damaged("what arrived is not a model")
        except Exception as error:  # Whatever the network or the disk did, the game goes on.
            self._pause = min(2 * self._pause or FIRST_PAUSE, LONGEST_PAUSE)
            self._retry_at = monotonic() + self._pause
            self._failure = f"The language model could not be downloaded ({type(error).__name__})."
            log.log(
                logging.DEBUG if self._failure == earlier else logging.WARNING,
                "%s could not be downloaded, so the bots read by words until a later try works: %s",
                repository,
                str(error) or type(error).__name__,
            )
        else:
            self._failure, self._pause = "", 0.0
            log.info("%s has been downloaded.", repository)

    def _advance(self, name: str, share: float) -> None:
        self._progress = share if name == NETWORK else 0.0


class Models:
    """A model for each language."""

    def __init__(self) -> None:
        self._may_wait = True
        self._models: dict[str, Model] = {}

    def __getitem__(self, language: str) -> Model:
        if language not in self._models:
            self._models.setdefault(language, Model(language))
        return self._models[language]

    def status(self, language: str = languages.ENGLISH) -> ModelStatus:
        return self[language].status()

    def fetch(self, language: str = languages.ENGLISH) -> None:
        self[language].fetch()

    def never_wait(self) -> None:
        self._may_wait = False

    def prepare(self, language: str = languages.ENGLISH) -> None:
        """Gets a model ready ahead of a bot's first move, if this process may wait for that."""
        if self._may_wait:
            self[language].prepare()
            self[language].encoder()

    def encoder(self, language: str = languages.ENGLISH, seconds: float = math.inf) -> Encoder | None:
        """The model, if it can be had within that time."""
        if seconds == math.inf:
            self.prepare(language)
        elif self._may_wait and seconds >= SECONDS_TO_LOAD:
            self.fetch(language)
        return self[language].encoder(may_load=seconds >= SECONDS_TO_LOAD)


def _setting() -> str:
    setting = os.environ.get(SETTING, "").strip()
    return "off" if setting.lower() == "off" else setting


MODEL = Models()
