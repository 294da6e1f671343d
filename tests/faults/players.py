"""Clients on a bad line. They keep a ledger of all that they were told, and never poll."""

import asyncio
import hashlib
import itertools
import json
import random
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, field

import httpx
from websockets.asyncio.client import connect
from websockets.exceptions import WebSocketException

from tests.staging import sensible_move

COMPANIES = [
    ("bruxelles", ["open", "open"]),
    ("paris", ["open"] * 3),
    ("bruxelles", ["open", "bot:easy", "open"]),
    ("paris", ["open", "open", "bot:easy", "open"]),
    ("bruxelles", ["open"] * 4),
    ("bruxelles", ["bot:easy", "bot:easy"]),
]
LINE_FAILURES = (OSError, WebSocketException, httpx.TransportError)


def digest(view):
    of_the_game = {key: value for key, value in view.items() if key not in ("people", "language")}
    return hashlib.sha1(json.dumps(of_the_game, sort_keys=True).encode()).digest()


@dataclass
class Ledger:
    """Of one table."""

    game: str
    players: int
    acknowledged: dict = field(default_factory=dict)
    """From a seat and an id to the move, or None for an undo."""
    stale: set = field(default_factory=set)
    shown: set = field(default_factory=set)
    """Each a version, a seat and the digest of its view."""


class Crowd:
    def __init__(self, seed):
        self.ports = []
        """Of the servers that are up."""
        self.ledgers = {}
        self.tally = Counter()
        self.closing = False
        self._seed = seed

    async def play(self, tables):
        """Keeps that many tables going until `closing` is set, and then plays each to its end."""
        async with httpx.AsyncClient(trust_env=False, timeout=60) as self.http, asyncio.TaskGroup() as group:
            for number in range(tables):
                group.create_task(self._one_after_another(number))

    async def address(self, rng):
        while not (ports := self.ports):
            await asyncio.sleep(0.02)
        return f"127.0.0.1:{rng.choice(ports)}"

    async def _one_after_another(self, number):
        rng = random.Random(f"{self._seed} {number}")
        game, seats = COMPANIES[number % len(COMPANIES)]
        while not self.closing:
            try:
                table, tokens = await self._open(game, seats, rng)
            except LINE_FAILURES:
                await asyncio.sleep(0.05)
                continue
            self.ledgers[table] = Ledger(game, len(seats))
            async with asyncio.TaskGroup() as group:
                for seat, token in [(None, None), *tokens.items()]:
                    group.create_task(Player(self, table, seat, token, random.Random(rng.random())).play())
            self.tally[f"games of {game}"] += 1

    async def _open(self, game, seats, rng):
        async def post(path, **body):
            answer = await self.http.post(f"http://{await self.address(rng)}/api/tables{path}", json=body)
            if answer.status_code == 503:
                raise ConnectionError
            assert answer.status_code == 201, answer.text
            return answer.json()

        made = await post("", game=game, seats=seats)
        path = f"/{made['table']}/seats"
        taken = [await post(path, invite=made["invite"], name="Ada") for _ in range(seats.count("open"))]
        return made["table"], {seat["seat"]: seat["token"] for seat in taken}


class Player:
    def __init__(self, crowd, table, seat, token, rng):
        self._crowd, self._table, self._seat, self._token, self._rng = crowd, table, seat, token, rng
        self._ledger = crowd.ledgers[table]
        self._ids = map(str, itertools.count())
        self._sent = {}
        self._state = self._pending = None

    async def play(self):
        async with asyncio.TaskGroup() as self._errands:
            while not (self._state and self._state["result"]):
                with suppress(*LINE_FAILURES):
                    url = f"ws://{await self._crowd.address(self._rng)}/api/tables/{self._table}/live"
                    async with connect(url, proxy=None, ping_interval=None, open_timeout=60) as socket:
                        await self._attend(socket)
                await asyncio.sleep(0.02)

    async def _attend(self, socket):
        await socket.send(json.dumps({"token": self._token}))
        if self._pending:
            await socket.send(json.dumps(self._pending))
        async for text in socket:
            message = json.loads(text)
            if message["type"] == "state":
                assert not self._state or message["version"] >= self._state["version"], "A table went back."
                self._state = self._see(message)
                if message["result"]:
                    return
            elif message["id"] is None:
                assert message["error"]["code"] == "unavailable", message
                return
            elif not self._note(message["id"], message.get("error")):
                return
            elif self._pending and message["id"] == self._pending["id"]:
                self._pending = None
            if self._pending is None and (body := self._choose()):
                self._pending = body
                await socket.send(json.dumps(body))
                await self._misbehave(socket, body)

    def _choose(self):
        state = self._state
        if state["can_undo"] and self._rng.random() < 0.03:
            what = {"undo": True}
        elif move := state["legal"] and sensible_move(state["legal"], state["view"], self._rng):
            what = {"move": move}
        else:
            return None
        id = next(self._ids)
        self._sent[id] = what.get("move")
        return {"id": id, "version": state["version"], **what}

    async def _misbehave(self, socket, body):
        fault = self._rng.choices(
            ["sent twice", "sent both ways", "raced", "dropped", None], [5, 3, 3, 3, 86]
        )[0]
        self._crowd.tally[fault] += 1
        if fault == "sent twice":
            await socket.send(json.dumps(body))
        elif fault == "sent both ways":
            self._errands.create_task(self._post(body))
        elif fault == "raced" and (rival := self._choose()):
            self._errands.create_task(self._post(rival))
        elif fault == "dropped":
            socket.transport.abort()

    async def _post(self, body):
        route = "moves" if "move" in body else "undo"
        url = f"http://{await self._crowd.address(self._rng)}/api/tables/{self._table}/{route}"
        with suppress(*LINE_FAILURES):
            proof = {"Authorization": f"Bearer {self._token}"}
            answer = (await self._crowd.http.post(url, json=body, headers=proof)).json()
            self._note(body["id"], answer.get("error"))
            if "view" in answer:
                self._see(answer)

    def _see(self, state):
        self._ledger.shown.add((state["version"], self._seat, digest(state["view"])))
        return state

    def _note(self, id, error):
        """False if it is not known what became of the move."""
        code = error and error["code"]
        assert code in (None, "stale", "illegal", "unavailable"), error
        if code is None:
            self._crowd.tally["moves acknowledged"] += (self._seat, id) not in self._ledger.acknowledged
            self._ledger.acknowledged[self._seat, id] = self._sent[id]
        elif code == "stale":
            self._ledger.stale.add((self._seat, id))
        return code != "unavailable"
