"""A television joins a table by showing a code, which a player types. Any server may answer either."""

import secrets
import time
from functools import partial
from typing import NamedTuple

from sqlalchemy import Connection, select
from sqlalchemy.exc import IntegrityError

from worldsfair.core.messages import Message
from worldsfair.tables.errors import Refusal
from worldsfair.tables.store import Store
from worldsfair.tables.store.schema import screens
from worldsfair.tables.tokens import hashed, new_token

# No vowel, so that no code is a word; no digit, so that none is taken for a letter.
CODE_LETTERS = "BCDFGHJKLMNPQRSTVWXZ"
CODE_LENGTH = 6
# For a television to learn of a code that was typed at the last moment.
GRACE_SECONDS = 30


class Offer(NamedTuple):
    code: str
    secret: str
    """With which the television asks for its table. The code alone, which anyone may see, tells nothing."""


async def offer(store: Store, speaker: str | None, seconds: float) -> Offer:
    secret = new_token()
    while True:
        code = "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))
        row = {
            "code": code,
            "secret_hash": hashed(secret),
            "speaker": speaker,
            "expires": time.time() + seconds,
        }
        if await store.run(partial(_insert, row)):
            return Offer(code, secret)


async def claim(store: Store, typed: str, table: str) -> str | None:
    """Uses the code up. Gives the television's name as a speaker, if it can speak."""
    code = "".join(letter for letter in typed.upper() if letter.isalnum())
    unused = (screens.c.code == code) & screens.c.table_id.is_(None) & (screens.c.expires > time.time())

    def use(connection: Connection) -> list[str | None]:
        if not connection.execute(screens.update().where(unused).values(table_id=table)).rowcount:
            return []
        return list(connection.scalars(select(screens.c.speaker).where(screens.c.code == code)))

    for speaker in await store.run(use):
        return speaker
    raise Refusal(
        "not_found",
        Message("no_such_code", "No television is waiting with that code. Look at it again: it changes."),
    )


async def table_of(store: Store, secret: str) -> str | None:
    """None while its code is still good."""
    query = select(screens.c.table_id, screens.c.expires).where(screens.c.secret_hash == hashed(secret))
    for row in await store.run(lambda connection: connection.execute(query).all()):
        table: str | None = row.table_id
        if time.time() < row.expires + (GRACE_SECONDS if table else 0):
            return table
    raise Refusal("not_found", Message("code_expired", "This television's code has run out."))


def _insert(row: dict[str, str | float | None], connection: Connection) -> bool:
    connection.execute(screens.delete().where(screens.c.expires < time.time() - GRACE_SECONDS))
    try:
        connection.execute(screens.insert().values(row))
    except IntegrityError:
        return False
    return True
