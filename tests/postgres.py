"""A real PostgreSQL of the tests' own, on loopback."""

import itertools
import os
import random
import shutil
import socket
import subprocess
import tempfile
from contextlib import suppress
from pathlib import Path

import psycopg

# PostgreSQL refuses to run as root.
USER = "postgres" if hasattr(os, "geteuid") and os.geteuid() == 0 else None
_names = itertools.count()


def _programs():
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
    initdb = shutil.which("initdb") or (debian and debian[-1])
    assert initdb, "These tests need PostgreSQL: apt-get install postgresql, or brew install postgresql"
    return Path(initdb).resolve().parent


def _free_port():
    """Below those that the system hands out, so that it is still free after a restart."""
    for port in random.SystemRandom().sample(range(20_000, 30_000), 100):
        with suppress(OSError), socket.create_server(("127.0.0.1", port)):
            return port
    raise AssertionError("No port is free.")


class Postgres:
    def __enter__(self):
        self._programs, self.port = _programs(), _free_port()
        # Not under pytest's folder, which only its owner may enter.
        self._folder = Path(tempfile.mkdtemp(prefix="worldsfair-postgres-"))
        if USER:
            shutil.chown(self._folder, USER)
        self._run("initdb", "--no-sync", "--auth=trust", "--username=fair", "--encoding=UTF8", "--no-locale")
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()
        shutil.rmtree(self._folder)

    def start(self):
        options = f"-p {self.port} -h 127.0.0.1 -k {self._folder}"
        self._run("pg_ctl", "start", "--wait", "--log", self._folder / "log", "-o", options)

    def stop(self):
        """As a crash would: it must recover from its log."""
        self._run("pg_ctl", "stop", "--wait", "--mode=immediate")

    def new_database(self):
        name = f"fair_{next(_names)}"
        with psycopg.connect(self._url("postgres"), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return self._url(name)

    def _url(self, name):
        return f"postgresql://fair:opensesame@127.0.0.1:{self.port}/{name}"

    def _run(self, program, *arguments):
        command = [self._programs / program, "-D", self._folder / "data", *arguments]
        run = subprocess.run(command, user=USER, cwd=self._folder, capture_output=True, text=True)
        assert run.returncode == 0, run.stdout + run.stderr
