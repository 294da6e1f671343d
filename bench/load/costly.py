"""The smallest requests that cost the most, each twenty at once, while another table plays.

    python -m bench.load.costly [NAME ...]

For each: the most memory that the server's own process has held, and the other table's slowest move, also as
a multiple of its slowest on the idle server.
"""

import json
import random
import sys
import tempfile
import threading
import time
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

import httpx

import worldsfair
from bench.load.servers import Running, ours
from tests.photos import blank_png, blank_webp, photo

AT_ONCE = 20
MOST_MEGABYTES, MOST_SECONDS = 300, 1
PICTURES, DECKS = "/api/games/paris/pictures", "/api/games/paris/decks"


class Ask(NamedTuple):
    path: str
    body: bytes | None = None
    headers: dict[str, str] | None = None


class Cost(NamedTuple):
    statuses: Counter[int]
    megabytes: float
    slowest_move: float


def as_json(value: object) -> bytes:
    return json.dumps(value, separators=(",", ":"), ensure_ascii=False).encode()


def seated(http: httpx.Client, game: str = "bruxelles", players: int = 2) -> tuple[str, dict[str, str]]:
    """A table's path, and the proof of its first player."""
    made = http.post("/api/tables", json={"game": game, "seats": ["open"] * players, "options": {"first": 0}})
    path, invite = f"/api/tables/{made.json()['table']}", made.json()["invite"]
    seats = [http.post(f"{path}/seats", json={"invite": invite, "name": f"P{n}"}) for n in range(players)]
    return path, {"Authorization": f"Bearer {seats[0].json()['token']}"}


def longest_record() -> dict[str, Any]:
    """Tokens can be moved for ever."""
    game, rng = worldsfair.new_game("paris", 6), random.Random(0)
    while game.moves_played < 10_000:
        game.resolve_chance(rng)
        seat = game.to_act()[0]
        moves = game.legal_moves(seat)
        game.play(seat, rng.choice([move for move in moves if move.startswith("mark")] or moves))
    return dict(game.record())


def fullest_deck(http: httpx.Client) -> bytes:
    card = {"picture": http.post(PICTURES, content=photo()).json()["picture"], "caption": "🐋" * 1000}
    return as_json({"name": "Whales", "cards": [card] * 500})


def longest_invitation(http: httpx.Client) -> Ask:
    path, proof = seated(http, "paris", 6)
    return Ask(f"{path}/invitation", headers=proof | {"Host": "a" * 250})


def fullest_chat(http: httpx.Client) -> Ask:
    path, proof = seated(http)
    for number in range(1000):
        http.post(f"{path}/chat", json={"id": str(number), "say": "🐋" * 500}, headers=proof)
    return Ask(path, headers=proof)


def with_edition(edition: object) -> Ask:
    record = worldsfair.new_game("bruxelles", 2).record()
    return Ask("/api/positions", as_json({"record": {**record, "edition": edition}}))


CASES: dict[str, Callable[[httpx.Client], Ask]] = {
    "a million empty cards": lambda _: Ask(DECKS, as_json({"name": "a", "cards": [{}] * 1_300_000})),
    "all the empty cards that are parsed": lambda _: Ask(
        DECKS, as_json({"name": "a", "cards": [{}] * 24_000})
    ),
    "a million empty strings": lambda _: Ask(DECKS, as_json({"name": "a", "cards": [""] * 1_300_000})),
    "empty cards in UTF-16": lambda _: Ask(
        DECKS, as_json({"name": "∀", "cards": [[]] * 600_000}).decode().encode("utf-16")
    ),
    "a string of escapes": lambda _: Ask(DECKS, as_json({"name": "🐋" + '"' * 1_990_000, "cards": []})),
    "the fullest deck": lambda http: Ask(DECKS, fullest_deck(http)),
    "reading the fullest deck": lambda http: Ask(
        f"{DECKS}/{http.post(DECKS, content=fullest_deck(http)).json()['id']}"
    ),
    "a WebP of 38 bytes": lambda _: Ask(PICTURES, blank_webp(10_950, 10_950)),
    "a blank PNG": lambda _: Ask(PICTURES, blank_png(16_320, 12_240, 1, 0)),
    "a PNG one pixel high": lambda _: Ask(PICTURES, blank_png(100_000_000, 1, 1, 0)),
    "the heaviest upload": lambda _: Ask(PICTURES, photo().ljust(40_000_000)),
    "seats that are no text": lambda _: Ask("/api/tables", as_json({"game": "paris", "seats": [0] * 30_000})),
    "a deck of a billion": lambda _: Ask(
        "/api/positions",
        as_json({"record": {**worldsfair.new_game("paris", 3).record(), "options": {"cards": 10**9}}}),
    ),
    "an edition with a long name": lambda _: with_edition({"tracks" * 160_000: {}}),
    "an edition with a long list": lambda _: with_edition({"tracks": {"prestige": [1] * 49_000}}),
    "a record of empty moves": lambda _: Ask(
        "/api/positions", as_json({"record": {"moves": [[]] * 330_000}})
    ),
    "the longest record": lambda _: Ask(
        "/api/positions", as_json({"record": longest_record(), "at": 10_000})
    ),
    "a review of the longest record": lambda _: Ask("/api/reviews", as_json({"record": longest_record()})),
    "the longest record in a small body": lambda _: Ask(
        "/api/positions", as_json({"record": (long := longest_record()) | {"moves": long["moves"][:4000]}})
    ),
    "hints": lambda http: (lambda path, proof: Ask(f"{path}/hint", b"", proof))(*seated(http)),
    "a Sunday's puzzle, solved by the server": lambda _: Ask(
        "/api/games/bruxelles/puzzles/2026-01-04", as_json({"give_up": True})
    ),
    "tables of bots": lambda _: Ask("/api/tables", as_json({"game": "bruxelles", "seats": ["bot:hard"] * 4})),
    "the longest invitation": longest_invitation,
    "the fullest chat": fullest_chat,
    "the longest prompt": lambda http: (
        lambda path, proof: Ask(f"{path}/prompt?asked={10**300}", None, proof)
    )(*seated(http, "paris", 6)),
    "a picture in many ranges": lambda _: Ask(
        f"{PICTURES}/1.svg", headers={"Range": "bytes=" + ",".join(f"{n}-{n}" for n in range(0, 9000, 2))}
    ),
    "the API's document": lambda _: Ask("/api/openapi.json"),
}


def client_of(server: Running) -> httpx.Client:
    return httpx.Client(base_url=f"http://127.0.0.1:{server.port}", timeout=600, trust_env=False)


@contextmanager
def watching(server: Running) -> Iterator[tuple[list[float], list[float]]]:
    """Fills two lists meanwhile: the process's megabytes, and the seconds of another table's moves."""
    megabytes, seconds, done = [], [], threading.Event()

    def weigh() -> None:
        while not done.wait(0.005):
            megabytes.append(server.process.memory_info().rss / 1e6)

    def play(http: httpx.Client, path: str, proof: dict[str, str]) -> None:
        version = 1
        while not (done.wait(0.03) and seconds):
            route, move = ("moves", {"move": "visit hall 1/3"}) if version % 2 else ("undo", {})
            began = time.perf_counter()
            body = {"id": str(version), "version": version, **move}
            version = (
                http.post(f"{path}/{route}", json=body, headers=proof).raise_for_status().json()["version"]
            )
            seconds.append(time.perf_counter() - began)

    with client_of(server) as http, ThreadPoolExecutor(2) as pool:
        watchers = [pool.submit(weigh), pool.submit(play, http, *seated(http))]
        try:
            yield megabytes, seconds
        finally:
            done.set()
        for watcher in watchers:
            watcher.result()


def measure(server: Running, name: str) -> Cost:
    with client_of(server) as http:
        path, body, headers = CASES[name](http)

        def ask(_: int) -> int:
            return http.request(
                "GET" if body is None else "POST", path, content=body, headers=headers
            ).status_code

        with watching(server) as (megabytes, seconds), ThreadPoolExecutor(AT_ONCE) as pool:
            statuses = Counter(pool.map(ask, range(AT_ONCE)))
    return Cost(statuses, max(megabytes), max(seconds))


def main(names: list[str]) -> None:
    failed = False
    for name in names or CASES:
        with tempfile.TemporaryDirectory() as folder, ours(Path(folder, "tables.db")) as server:
            with watching(server) as (_, idle):
                time.sleep(0.3)
            statuses, megabytes, slowest = measure(server, name)
        over = megabytes > MOST_MEGABYTES or slowest > MOST_SECONDS or max(statuses) >= 500
        failed |= over
        figures = f"{megabytes:4.0f} MB {slowest:5.2f} s {slowest / max(idle):5.0f}×"
        print(f"{name:40} {figures}  {dict(statuses)}{'  OVER' * over}", flush=True)
    sys.exit(failed)


if __name__ == "__main__":
    main(sys.argv[1:])
