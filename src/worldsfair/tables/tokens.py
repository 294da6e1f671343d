"""Invites and seats' tokens. They hold only letters and digits, since chat apps drop a link's last _ or -."""

import hashlib
import hmac
import secrets
import string

LETTERS = string.ascii_letters + string.digits
INVITE_LENGTH, TOKEN_LENGTH = 16, 32


def new_invite() -> str:
    return _spelled(secrets.randbits(256), INVITE_LENGTH)


def new_token() -> str:
    return _spelled(secrets.randbits(256), TOKEN_LENGTH)


def derived_token(secret: str, *context: object) -> str:
    """The same for the same arguments, so that it can be given again without having been stored."""
    digest = hmac.digest(secret.encode(errors="replace"), " ".join(map(str, context)).encode(), "sha256")
    return _spelled(int.from_bytes(digest), TOKEN_LENGTH)


def rematch_id(table: str, number: int) -> str:
    """Whoever can watch a table is shown its rematch, so the id need hold no other secret."""
    return hashed(f"rematch {number} of {table}")[:24]


def hashed(secret: str) -> str:
    # A token is 190 random bits, so a plain hash is as good as a slow one.
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


def same_secret(one: str, other: str) -> bool:
    return hmac.compare_digest(one.encode(errors="replace"), other.encode(errors="replace"))


def _spelled(number: int, length: int) -> str:
    return "".join(LETTERS[number // len(LETTERS) ** place % len(LETTERS)] for place in range(length))
