from pathlib import Path

import pytest

from tests.research.peers import out_of_reach

ADAPTERS = {"test_pettingzoo.py": "pettingzoo", "test_openspiel.py": "pyspiel"}
collect_ignore = [file for file, module in ADAPTERS.items() if out_of_reach(module)]


@pytest.fixture(autouse=True)
def rogues_and_no_model(monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parents[2])
    monkeypatch.setenv("WORLDSFAIR_MODEL", "off")
