from pathlib import Path

import pytest


@pytest.fixture(autouse=True)
def rogues_and_no_model(monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parents[2])
    monkeypatch.setenv("WORLDSFAIR_MODEL", "off")
