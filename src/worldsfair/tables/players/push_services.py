"""Posting one encrypted notice to a browser's push service. The libraries load only when they are needed."""

import base64
import time
from fnmatch import fnmatchcase
from typing import NamedTuple
from urllib.parse import urlsplit

import orjson

from worldsfair.tables.store.push import Subscription

KNOWN = (
    "https://fcm.googleapis.com",
    "https://*.push.services.mozilla.com",
    "https://*.push.apple.com",
    "https://*.notify.windows.com",
)
ORIGIN_LETTERS = frozenset("abcdefghijklmnopqrstuvwxyz0123456789.-:")
SECONDS = 10
SIGNED_SECONDS = 12 * 3600


class Answer(NamedTuple):
    status: int
    """0 if the service could not be reached."""
    retry_after: int = 0


def origin(endpoint: str) -> str | None:
    """None for an address that two parsers might read differently."""
    try:
        scheme, place, *_ = urlsplit(endpoint)
    except ValueError:
        return None
    is_plain = ORIGIN_LETTERS.issuperset(place) and endpoint.startswith(f"{scheme}://{place}/")
    return f"{scheme}://{place}" if is_plain else None


def is_allowed(endpoint: str, listed: str) -> bool:
    """`listed` is the operator's own services, apart by commas."""
    patterns = (*KNOWN, *(one.strip().rstrip("/").lower() for one in listed.split(",")))
    return any(fnmatchcase(origin(endpoint) or "?", pattern) for pattern in patterns)


def has_sound_keys(subscription: Subscription) -> bool:
    from cryptography.hazmat.primitives.asymmetric import ec

    try:
        point, secret = (
            base64.urlsafe_b64decode(key + "==") for key in (subscription["p256dh"], subscription["auth"])
        )
        ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)
    except ValueError:
        return False
    return (len(point), len(secret)) == (65, 16)


def new_key() -> str:
    """The private key and the public one, as JSON."""
    from cryptography.hazmat.primitives.asymmetric import ec
    from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

    key = ec.generate_private_key(ec.SECP256R1())
    private = key.private_numbers().private_value.to_bytes(32)
    public = key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
    return orjson.dumps(
        [base64.urlsafe_b64encode(one).rstrip(b"=").decode() for one in (private, public)]
    ).decode()


def post(
    to: Subscription, notice: bytes, topic: str, keep_seconds: int, private_key: str, contact: str
) -> Answer:
    """It blocks."""
    import requests
    from py_vapid import Vapid
    from pywebpush import WebPusher

    # The contact has been checked. The library's own check would refuse an address with a path.
    signer = Vapid.from_string(private_key)
    signer.conf = {"no-strict": True}
    claims = {"aud": origin(to["endpoint"]), "sub": contact, "exp": int(time.time()) + SIGNED_SECONDS}
    headers = signer.sign(claims) | {"Topic": topic}
    device = {"endpoint": to["endpoint"], "keys": {"p256dh": to["p256dh"], "auth": to["auth"]}}
    with requests.Session() as session:
        session.max_redirects = 0
        try:
            answer = WebPusher(device, session).send(notice, headers, ttl=keep_seconds, timeout=SECONDS)
        except requests.TooManyRedirects:
            return Answer(307)
        except requests.RequestException:
            return Answer(0)
    wait = answer.headers.get("retry-after", "")
    return Answer(answer.status_code, int(wait) if wait.isdecimal() else 0)
