"""Finds the sentence model on disk, or downloads it once. Bots play on without it."""

from __future__ import annotations

import io
import logging
import os
import sys
import threading
from pathlib import Path
from typing import TYPE_CHECKING, Any

from worldsfair.core.bot import ModelStatus

if TYPE_CHECKING:
    from worldsfair.paris.bots.encoder import Encoder

SETTING = "WORLDSFAIR_MODEL"
REPOSITORY = "Xenova/all-MiniLM-L6-v2"
REVISION = "751bff37182d3f1213fa05d7196b954e230abad9"
NETWORK = "onnx/model_quantized.onnx"
VOCABULARY = "tokenizer.json"
NETWORKS_IN_A_FOLDER = (NETWORK, "onnx/model.onnx", "model_quantized.onnx", "model.onnx")

Files = tuple[Path, Path]

log = logging.getLogger(__name__)


class Model:
    def __init__(self) -> None:
        self._may_wait = True
        self._lock = threading.Lock()
        self._download: threading.Thread | None = None
        self._progress = 0.0
        self._failure = ""
        self._encoders: dict[Files, Encoder] = {}
        self._faults: dict[Files, str] = {}

    def status(self) -> ModelStatus:
        setting = _setting()
        if setting == "off":
            return ModelStatus("failed", reason=f"The language model is switched off by {SETTING}=off.")
        if files := _on_disk():
            fault = self._faults.get(files)
            return ModelStatus("failed", reason=fault) if fault else ModelStatus("ready", 1.0)
        if setting:
            return ModelStatus("failed", reason=f"The folder in {SETTING} lacks model.onnx or {VOCABULARY}.")
        if self._download and self._download.is_alive():
            return ModelStatus("downloading", self._progress)
        return ModelStatus("failed", reason=self._failure) if self._failure else ModelStatus("missing")

    def fetch(self) -> None:
        with self._lock:
            if _setting() or self.status().state in ("ready", "downloading"):
                return
            self._progress, self._failure = 0.0, ""
            self._download = threading.Thread(target=self._fetch, name="model download", daemon=True)
            self._download.start()

    def never_wait(self) -> None:
        self._may_wait = False

    def prepare(self) -> None:
        """Gets the model ready ahead of a bot's first move, downloading it if this process may wait."""
        if self._may_wait and self.status().state == "missing":
            self.fetch()
            self._wait()
        self.encoder()

    def encoder(self) -> Encoder | None:
        """The model, if it is on disk and works."""
        files = _on_disk()
        if files is None or files in self._faults:
            return None
        if files not in self._encoders:
            try:
                from worldsfair.paris.bots.encoder import Encoder

                encoder = Encoder(*files)
                encoder.embed("Paris")
                self._encoders[files] = encoder
            except Exception as error:  # The runtime's errors share no narrower class.
                self._faults[files] = f"The language model cannot be loaded ({type(error).__name__})."
                log.warning("%s cannot be loaded, so the bots read by words: %s", files[0], error)
        return self._encoders.get(files)

    def _wait(self) -> None:
        line = "\rDownloading the Paris bots' language model, once:"
        while self._download and self._download.is_alive():
            print(f"{line} {self._progress:.0%}", end="", file=sys.stderr, flush=True)
            self._download.join(0.5)
        outcome = f"failed.\n{self._failure} The bots read by words instead." if self._failure else "done."
        print(line, outcome, file=sys.stderr)

    def _fetch(self) -> None:
        try:
            import huggingface_hub

            huggingface_hub.hf_hub_download(
                REPOSITORY, VOCABULARY, revision=REVISION, tqdm_class=self._meter(0)
            )
            huggingface_hub.hf_hub_download(REPOSITORY, NETWORK, revision=REVISION, tqdm_class=self._meter(1))
        except Exception as error:  # Whatever the network or the disk did, the game goes on.
            self._failure = f"The language model could not be downloaded ({type(error).__name__})."
            log.info("%s: %s", REPOSITORY, error)

    def _meter(self, share: float) -> Any:
        """The hub reports progress to a progress bar, so this is one that draws nothing."""
        from tqdm import tqdm  # type: ignore[import-untyped]

        model = self

        class Meter(tqdm):  # type: ignore[misc]
            def __init__(self, **options: Any) -> None:
                super().__init__(**options | {"file": io.StringIO(), "disable": False})

            def update(self, n: float = 1) -> None:
                super().update(n)
                model._progress = share * min(self.n / self.total, 1) if self.total else 0.0

        return Meter


def _setting() -> str:
    setting = os.environ.get(SETTING, "").strip()
    return "off" if setting.lower() == "off" else setting


def _on_disk() -> Files | None:
    setting = _setting()
    if setting == "off":
        return None
    if setting:
        folder = Path(setting).expanduser()
        networks = [folder / name for name in NETWORKS_IN_A_FOLDER if (folder / name).is_file()]
        return (networks[0], folder / VOCABULARY) if networks and (folder / VOCABULARY).is_file() else None
    from huggingface_hub import try_to_load_from_cache

    found = [try_to_load_from_cache(REPOSITORY, name, revision=REVISION) for name in (NETWORK, VOCABULARY)]
    network, vocabulary = found
    return (
        (Path(network), Path(vocabulary))
        if isinstance(network, str) and isinstance(vocabulary, str)
        else None
    )


MODEL = Model()
