"""A small client for the HTTP API, on the standard library alone: a seat at a table, from any machine."""

import http.client
import json
import re
import time
import urllib.error
import urllib.request
import uuid
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Protocol
from urllib.parse import quote, urlsplit

State = dict[str, Any]

PATIENCE_SECONDS = 60.0
"""How long a seat keeps trying a server that is restarting, or out of reach."""
JOINING_SECONDS = 2.0
PASSING = (429, 502, 503, 504, *range(520, 531))
"""Those from 520 on are a tunnel's, while it reconnects."""

# A chat app may put punctuation round a link, and encode its # and = once or twice.
LINK = re.compile(r"(\w\S*)/t/([\w-]+)[^#\s]*#(?:\S*?[&;])??(invite|seat)=([\w-]+)", re.ASCII)
ESCAPED = re.compile(r"%(?:25)*(23|26|3D)", re.IGNORECASE)


class Chooser(Protocol):
    def choose(self, view: dict[str, Any], legal_moves: Sequence[str]) -> str | None: ...


class Refused(ValueError):
    """The server said no. `code` is the API's word for why, such as `stale` or `illegal`."""

    def __init__(self, message: str, code: str, status: int) -> None:
        super().__init__(message, code, status)
        self.message, self.code, self.status = message, code, status

    def __str__(self) -> str:
        return self.message


@dataclass(frozen=True)
class Seat:
    """Whoever has the token has the seat: keep it, and `Seat(server, table, token)` sits down again."""

    server: str
    table: str
    token: str = field(repr=False)
    patience: float = PATIENCE_SECONDS

    def state(self) -> State:
        return self._call("")

    def record(self) -> dict[str, Any]:
        return self._call("/record")

    def move(self, move: str, version: int) -> State:
        """Plays a move, chosen at `version`. One that has to be sent again is still played once."""
        return self._call("/moves", {"id": uuid.uuid4().hex, "version": version, "move": move})

    def play(self, bot: Chooser, poll_seconds: float = 0.25) -> dict[str, Any]:
        """Lets a bot play this seat to the end of the game, and gives the result."""
        state, seen = self.state(), None
        while state["result"] is None:
            move = None
            if state["view"] and state["version"] != seen:
                seen = state["version"]
                if hasattr(bot, "observe"):
                    bot.observe(state["view"])
                move = bot.choose(state["view"], state["legal"]) if state["legal"] else None
            if move is None:
                time.sleep(poll_seconds)
                state = self.state()
                continue
            try:
                state = self.move(move, state["version"])
            except Refused as refusal:
                state = self.state()
                # A Paris `mark` is never stale, but a teammate's may have made it illegal.
                if refusal.code not in ("stale", "illegal") or state["version"] == seen:
                    raise
        result: dict[str, Any] = state["result"]
        return result

    def _call(self, route: str, body: Mapping[str, Any] | None = None) -> dict[str, Any]:
        return _keep_asking(self.patience, self.server, f"/{quote(self.table)}{route}", body, self.token)


def create_table(server: str, game: str, seats: Sequence[str], **more: Any) -> str:
    """Gives the invite link. `more` goes into the request as it is: `options`, `edition` or `deck`."""
    server = server.rstrip("/")
    made = _request(server, "", {"game": game, "seats": list(seats), **more})
    return f"{server}/t/{made['table']}#invite={made['invite']}"


def join(link: str, name: str) -> Seat:
    """Takes an open seat by an invite link, or goes back to a seat by that seat's own link."""
    parts = LINK.search(ESCAPED.sub(lambda found: chr(int(found[1], 16)), link))
    if not parts:
        raise ValueError("An invite link looks like http://HOST:PORT/t/TABLE#invite=INVITE.")
    server, table, kind, secret = parts.groups()
    if kind == "seat":
        return Seat(server, table, secret)
    route, body = f"/{table}/seats", {"invite": secret, "name": name, "id": uuid.uuid4().hex}
    # With its id, a request whose answer was lost takes one seat. A wrong address should still fail soon.
    return Seat(server, table, _keep_asking(JOINING_SECONDS, server, route, body)["token"])


def _keep_asking(
    seconds: float, server: str, route: str, body: Mapping[str, Any] | None, token: str = ""
) -> dict[str, Any]:
    deadline = time.monotonic() + seconds
    while True:
        try:
            return _request(server, route, body, token)
        except (ConnectionError, Refused) as error:
            lasting = isinstance(error, Refused) and error.status not in PASSING
            if lasting or time.monotonic() >= deadline:
                raise
        time.sleep(0.5)


def _request(server: str, route: str, body: Mapping[str, Any] | None, token: str = "") -> dict[str, Any]:
    if urlsplit(server).scheme not in ("http", "https"):
        raise ValueError(f"A server's address begins with http:// or https://, unlike {server!r}.")
    data = None if body is None else json.dumps(body).encode()
    request = urllib.request.Request(
        f"{server}/api/tables{route}", data, {"Content-Type": "application/json"}
    )
    if token:
        # A redirect must not take the token elsewhere.
        request.add_unredirected_header("Authorization", f"Bearer {token}")
    try:
        with urllib.request.urlopen(request, timeout=30) as response:
            answer: dict[str, Any] = json.load(response)
            return answer
    except urllib.error.HTTPError as error:
        raise _refusal(server, error) from None
    except (OSError, http.client.HTTPException) as error:
        raise ConnectionError(f"{server} cannot be reached: {getattr(error, 'reason', error)}") from None
    except json.JSONDecodeError:
        raise ValueError(f"{server} does not answer as a worldsfair server does.") from None


def _refusal(server: str, error: urllib.error.HTTPError) -> Refused:
    with error:
        try:
            problem = json.load(error)["error"]
            return Refused(problem["message"], problem["code"], error.code)
        except (ValueError, KeyError, TypeError):
            return Refused(f"{server} answered {error.code} {error.reason}.", "unknown", error.code)
