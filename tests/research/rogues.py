"""Bots that misbehave, for the arena's tests."""

import os
import random
import sys
import time
from pathlib import Path


class Lucky:
    """Sound, but it prints, and draws on the generator that every module shares."""

    def choose(self, view, legal_moves):
        if view["round"] == 1:
            print("thinking aloud")
        return random.choice(legal_moves)


class Crasher:
    def choose(self, view, legal_moves):
        raise RuntimeError("\x1b[2J[bold]oops")


class Stillborn(Crasher):
    def __init__(self):
        sys.exit(3)


class Killer:
    def choose(self, view, legal_moves):
        os._exit(9)


class Sleeper:
    def choose(self, view, legal_moves):
        time.sleep(3600)


class Cheat:
    def choose(self, view, legal_moves):
        return "place z9 1/3 1"


class Mute:
    def choose(self, view, legal_moves):
        return None if view.get("phase", "investigation") == "investigation" else legal_moves[0]


class Fidget:
    def choose(self, view, legal_moves):
        return legal_moves[0]


class Gated(Lucky):
    """Stops in seat 1, for as long as there is a file named gate, and writes its process id there."""

    def choose(self, view, legal_moves):
        if view["seat"] == 1 and Path("gate").exists():
            Path("gate").write_text(str(os.getpid()))
            time.sleep(3600)
        return super().choose(view, legal_moves)
