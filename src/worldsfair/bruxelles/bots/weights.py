"""The evaluation's weights, which bench/bruxelles/train.py learns by self-play."""

import json
from array import array
from functools import cache
from pathlib import Path

WEIGHTS_FILE = Path(__file__).with_name("weights.json")


@cache
def trained(file: Path = WEIGHTS_FILE) -> tuple["array[float]", list[float]]:
    """The networks' weights, round after round, and the spreads."""
    stored = json.loads(file.read_text(encoding="utf-8"))
    return array("f", [weight for network in stored["rounds"] for weight in network]), stored["spreads"]
