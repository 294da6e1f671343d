"""Makes cards of users' pictures, without decoding any in this process."""

import os
from typing import IO

from worldsfair.core import isolation
from worldsfair.core.decks import LARGEST_PICTURE_BYTES
from worldsfair.core.errors import UserError
from worldsfair.core.messages import Message


class CardMaker(isolation.Isolated):
    def make(self, make_card: isolation.Job, picture: IO[bytes]) -> bytes:
        check_weight(picture.seek(0, os.SEEK_END))
        try:
            return self.run(make_card, picture)
        except isolation.Stopped as stopped:
            raise UserError(_explained(stopped.cause)) from None


def check_weight(size: int) -> None:
    if size > LARGEST_PICTURE_BYTES:
        most = LARGEST_PICTURE_BYTES // 1_000_000
        raise UserError(Message("picture_too_heavy", "The picture is larger than {most} MB.", most=most))


def _explained(cause: isolation.Cause) -> Message:
    if cause == "memory":
        return Message("picture_memory", "The picture needs too much memory to open. Save a smaller copy.")
    if cause == "time":
        return Message("picture_time", "The picture takes too long to open. Save a smaller copy.")
    return Message(
        "picture_decoder_died",
        "The program that opens pictures stopped on this one. Try again, or save a copy as JPEG.",
    )
