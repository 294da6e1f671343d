"""A SQLite file on its disk: who may read it, and which server has it."""

import os
import socket
import stat
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from worldsfair.core.errors import UserError


def create_private(path: Path) -> None:
    """It holds invites and people's photos. SQLite gives the files beside it the same rights."""
    _make_folder(path.parent)
    # Only if it is new: closing a file drops every lock that this process has on it. SQLite names a failure.
    with suppress(OSError):
        path.touch(0o600, exist_ok=False)


def keep_private(path: Path) -> None:
    """Rights that were given to a group alone were given on purpose, and stay."""
    for file in (_beside(path, ending) for ending in ("", "-wal", "-shm")):
        with suppress(OSError):
            if (mode := stat.S_IMODE(file.stat().st_mode)) & stat.S_IRWXO:
                file.chmod(mode & stat.S_IRWXU)


def reading_mode(path: Path) -> str:
    """The query of a SQLite URI with which reading changes nothing, and leaves no file behind."""
    if _beside(path, "-wal").exists():
        return "?mode=ro"
    return "" if os.access(path, os.W_OK) and os.access(path.parent, os.W_OK) else "?immutable=1"


@contextmanager
def only_server(where: str) -> Iterator[Callable[[str], None]]:
    """Keeps other servers off a SQLite file. Gives a function that takes this one's address, for them."""
    if "://" in where:
        yield lambda _: None
        return
    path = Path(where).expanduser()
    _make_folder(path.parent)
    # The system lifts the lock when its process dies. On Windows a locked file cannot be read.
    lock, note = FileLock(_beside(path, ".lock"), timeout=0, mode=0o600), _beside(path, ".server")

    def sign(url: str) -> None:
        with suppress(OSError):
            note.touch(0o600)
            note.write_text(f"at {url} (process {os.getpid()} on {socket.gethostname()})", "utf-8")

    try:
        lock.acquire()
    except Timeout:
        first = "that is starting"
        with suppress(OSError):
            first = note.read_text("utf-8") or first
        raise UserError(
            f"The database {path} is in use by the worldsfair server {first}. "
            "Use that one, stop it, or give this one another --db."
        ) from None
    except OSError as error:
        raise UserError(f"The database {path} cannot be opened: {error.strerror}.") from None
    try:
        yield sign
    finally:
        # While it is still held: filelock does not accept a lock on a file that has been deleted.
        for file in (note, Path(lock.lock_file)):
            with suppress(OSError):
                file.unlink()
        lock.release()


def _beside(path: Path, ending: str) -> Path:
    return Path(f"{path.resolve()}{ending}")


def _make_folder(folder: Path) -> None:
    try:
        folder.mkdir(0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise UserError(f"The folder {folder} cannot be made: {error.strerror}.") from None
