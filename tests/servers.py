"""A real server in a process of its own, and a small client for it."""

import itertools
import json
import os
import re
import subprocess
import sys
import time
from pathlib import Path

import httpx
from websockets.sync.client import connect

QUICK = {
    "WORLDSFAIR_BOT_PACE": "0",
    "WORLDSFAIR_MODEL": "off",
    "WORLDSFAIR_RATE_LIMITS": "off",
    "WORLDSFAIR_ABSENT_SECONDS": "0",
}
# What Python prints in a worker whose server was killed between starting it and telling it what to run.
ORPHAN = re.compile(r"Traceback .*\n(  .*\n)+?.*pickle\.load\(from_parent\)\n( +\^+\n)?EOFError.*\n")
_ids = itertools.count()


def cli(*arguments, **options):
    command = [sys.executable, "-m", "worldsfair", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, timeout=120, **options)


def until(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, "It never happened."
        time.sleep(0.02)
    return value


class Server:
    def __init__(self, folder, *arguments, db=None, env=None, command=(sys.executable, "-m", "worldsfair")):
        self.folder = Path(folder)
        self.db = str(db or self.folder / "tables.db")
        self.port = 0
        self._command = [*command, "serve", "--no-browser", "--db", self.db, *map(str, arguments)]
        self._env = os.environ | QUICK | (env or {})
        self._output = self.folder / f"server-{next(_ids)}.log"
        self.start()

    def start(self):
        """On the same port as before, if it has run before."""
        before = len(self.output) if self._output.exists() else 0
        with self._output.open("a") as output:
            command = [*self._command, "--port", str(self.port)]
            self.process = subprocess.Popen(
                command, env=self._env, cwd=self.folder, stdout=output, stderr=output
            )

        def announced():
            assert self.process.poll() is None, self.output
            return re.search(r"open at http://\S+:(\d+)", self.output[before:])

        self.port = int(until(announced)[1])
        self.url = f"http://127.0.0.1:{self.port}"
        self.http = httpx.Client(base_url=self.url, timeout=60, trust_env=False)
        assert self.http.get("/healthz").status_code == 200

    @property
    def output(self):
        return self._output.read_text()

    @property
    def own_output(self):
        """For a server that was killed."""
        return ORPHAN.sub("", self.output)

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.http.close()

    def stop(self):
        self.http.close()
        self.process.terminate()
        return self.process.wait(30)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()

    def table(self, game, seats, sit=True, **body):
        answer = self.http.post("/api/tables", json={"game": game, "seats": seats, **body})
        assert answer.status_code == 201, answer.text
        table = Table(self, answer.json()["table"], answer.json()["invite"])
        for _ in range(seats.count("open") if sit else 0):
            table.sit()
        return table


class Table:
    def __init__(self, server, id, invite, tokens=None):
        self.server, self.id, self.invite = server, id, invite
        self.tokens = tokens or {}
        self.path = f"/api/tables/{id}"

    def _proof(self, seat):
        return {} if seat is None else {"Authorization": f"Bearer {self.tokens[seat]}"}

    def get(self, route="", seat=None):
        return self.server.http.get(self.path + route, headers=self._proof(seat))

    def post(self, route, seat=None, /, **body):
        return self.server.http.post(self.path + route, headers=self._proof(seat), json=body)

    def delete(self, seat):
        return self.server.http.delete(self.path, headers=self._proof(seat))

    def sit(self, name=None):
        answer = self.post("/seats", invite=self.invite, name=name or f"Player {len(self.tokens)}")
        assert answer.status_code == 201, answer.text
        self.tokens[answer.json()["seat"]] = answer.json()["token"]
        return answer.json()["seat"]

    def state(self, seat=None):
        answer = self.get(seat=seat)
        assert answer.status_code == 200, answer.text
        return answer.json()

    def move(self, seat, move, version=None, id=None):
        version = self.state()["version"] if version is None else version
        return self.post("/moves", seat, id=id or f"move {next(_ids)}", version=version, move=move)

    def play(self, seat, move):
        answer = self.move(seat, move)
        assert answer.status_code == 200, answer.text
        return answer.json()

    def undo(self, seat, version=None):
        return self.post("/undo", seat, id=f"undo {next(_ids)}", version=version or self.state()["version"])

    def say(self, seat, text):
        return self.post("/chat", seat, id=f"chat {next(_ids)}", say=text)

    def live(self, seat=None, origin=None, **hello):
        return Live(self, {"token": self.tokens.get(seat), **hello}, origin)

    def link(self, *seats, host="127.0.0.1"):
        return f"http://{host}:{self.server.port}/t/{self.id}#" + "&".join(
            f"seat={self.tokens[s]}" for s in seats
        )


class Live:
    def __init__(self, table, hello, origin):
        url = f"ws://127.0.0.1:{table.server.port}{table.path}/live"
        self._connection = connect(url, proxy=None, origin=origin, max_size=None)
        self._hello = hello

    def __enter__(self):
        self.socket = self._connection.__enter__()
        self.send(**self._hello)
        return self

    def __exit__(self, *details):
        self._connection.__exit__(*details)

    def send(self, **message):
        self.socket.send(json.dumps(message))

    def next(self, type=None):
        while True:
            message = json.loads(self.socket.recv(30))
            if type in (None, message["type"]):
                return message


def refusal(answer):
    return answer.status_code, answer.json()["error"]["code"]


def metric(server, name):
    """Asked as a collector on the server's own machine would."""
    text = server.http.send(httpx.Request("GET", f"{server.url}/metrics")).text
    return float(re.search(rf"^worldsfair_{re.escape(name)} (\S+)", text, re.MULTILINE)[1])


def changed(constants):
    """The command for a server with other constants, such as `{"tables.rooms.TIDY_SECONDS": 0.1}`."""
    lines = []
    for key, value in constants.items():
        path, _, name = key.rpartition(".")
        lines.append(f"import worldsfair.{path} as module; module.{name}; module.{name} = {value!r}")
    return sys.executable, "-c", "\n".join([*lines, "from worldsfair.cli import main; main()"])
