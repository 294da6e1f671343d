"""A request's body, from the socket to its route. A large one waits in a temporary file, not in memory."""

import asyncio
from contextlib import suppress
from tempfile import SpooledTemporaryFile

from worldsfair.core.messages import Message
from worldsfair.tables.errors import Refusal

IN_MEMORY_BYTES = 64_000
MOST_BYTES_IN_HAND = 1_000_000_000


class Upload:
    _in_hand = 0
    """The bytes of every body on this server whose request is not yet answered."""

    def __init__(self) -> None:
        # It has no name, so not even a crash leaves a photo behind.
        self.file = SpooledTemporaryFile(IN_MEMORY_BYTES)  # noqa: SIM115
        self.size = 0

    @property
    def is_large(self) -> bool:
        return self.size > IN_MEMORY_BYTES

    async def add(self, chunk: bytes) -> None:
        self.size += len(chunk)
        Upload._in_hand += len(chunk)
        if not self.is_large:
            self.file.write(chunk)
            return
        # Uploads make way, never moves.
        if Upload._in_hand > MOST_BYTES_IN_HAND:
            busy = Message(
                "busy_with_uploads", "The server is busy with other uploads. Try again in a moment."
            )
            raise Refusal("too_many", busy)
        try:
            await asyncio.to_thread(self._write, chunk)
        except OSError as error:
            raise Refusal(
                "unavailable",
                Message(
                    "upload_not_kept",
                    "The server cannot write to its temporary folder: {cause}.",
                    cause=error.strerror or "",
                ),
            ) from None

    def read(self) -> bytes:
        self.file.seek(0)
        return self.file.read()

    def close(self) -> None:
        Upload._in_hand -= self.size
        with suppress(OSError):  # It tries once more to write what the disk refused.
            self.file.close()

    def _write(self, chunk: bytes) -> None:
        self.file.write(chunk)
        self.file.flush()
