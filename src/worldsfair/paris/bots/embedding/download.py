"""Fetches a file into the Hugging Face cache, going on from where an earlier attempt stopped.

The hub's own client starts afresh each time, and leaves what it had behind if the process is killed.
"""

import hashlib
import time
from collections.abc import Callable
from pathlib import Path

from filelock import FileLock
from huggingface_hub import constants, get_hf_file_metadata, get_session, hf_hub_url
from huggingface_hub.utils import build_hf_headers  # type: ignore[attr-defined]

from worldsfair.paris.bots.embedding.integrity import is_damaged

# A temporary file of the hub's client that has not grown for so long has been given up.
ABANDONED_SECONDS = 3600


class Damaged(Exception):
    pass


def download(repository: str, revision: str, name: str, progress: Callable[[float], None]) -> None:
    folder = Path(constants.HF_HUB_CACHE, f"models--{repository.replace('/', '--')}")
    file, part = folder / "snapshots" / revision / name, folder / "blobs" / f"{revision}-{name}.part"
    locks = Path(constants.HF_HUB_CACHE, ".locks", folder.name)
    for needed in (file.parent, part.parent, locks):
        needed.mkdir(parents=True, exist_ok=True)
    with FileLock(locks / f"{name}.lock"):
        if not is_damaged(file):
            return
        for left in part.parent.glob("*.incomplete"):
            if time.time() - left.stat().st_mtime > ABANDONED_SECONDS:
                left.unlink()
        url = hf_hub_url(repository, name, revision=revision)
        listed = get_hf_file_metadata(url)
        _complete(part, url, listed.size or 0, progress)
        if not _matches(part, listed.etag or ""):
            part.unlink()
            raise Damaged(f"{name} arrived damaged")
        part.replace(file)


def _complete(part: Path, url: str, size: int, progress: Callable[[float], None]) -> None:
    with part.open("ab") as stream:
        if 0 < size <= stream.tell():
            return
        headers = build_hf_headers() | {"Accept-Encoding": "identity"}
        if stream.tell():
            headers["Range"] = f"bytes={stream.tell()}-"
        with get_session().stream(
            "GET", url, headers=headers, follow_redirects=True, timeout=constants.HF_HUB_DOWNLOAD_TIMEOUT
        ) as answer:
            if answer.status_code in (200, 416):  # The server sends it all, or has no such rest to send.
                stream.truncate(0)
                stream.seek(0)
            answer.raise_for_status()
            for chunk in answer.iter_bytes():
                stream.write(chunk)
                progress(min(stream.tell() / size, 1) if size else 0)


def _matches(part: Path, etag: str) -> bool:
    """The hub tags a large file with its SHA-256."""
    with part.open("rb") as stream:
        return len(etag) != 64 or hashlib.file_digest(stream, "sha256").hexdigest() == etag
