import asyncio
from types import SimpleNamespace as Thing

import pytest

from tests.servers import metric, until
from worldsfair.server import tuning


def test_a_full_collection_comes_only_when_memory_has_grown(monkeypatch):
    generations = []

    def collect(generation):
        generations.append(generation)
        if len(generations) == 1000:
            raise asyncio.CancelledError

    monkeypatch.setattr(tuning, "YOUNG_SECONDS", 0)
    monkeypatch.setattr(tuning, "gc", Thing(collect=collect))
    monkeypatch.setattr(tuning, "sys", Thing(getallocatedblocks=lambda: 100 * (1 + (len(generations) > 500))))
    with pytest.raises(asyncio.CancelledError):
        asyncio.run(tuning.collect_garbage())
    assert (generations[:500].count(2), generations[500:].count(2)) == (0, 1)


def test_pauses_are_measured(server):
    assert until(lambda: metric(server, "collection_seconds_sum")) > 0
