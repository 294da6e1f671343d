"""A worker that goes wrong costs its own picture and no other."""

import io
import os
import signal
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import psutil
import pytest

from tests.servers import until
from worldsfair.core import isolation
from worldsfair.core.errors import UserError
from worldsfair.core.pictures import CardMaker

JOBS = """
import os, time

def job(data):
    if data == b"crash":
        os.abort()
    if data == b"hang":
        time.sleep(60)
    if data.isdigit():
        held, began = b"x" * int(data), time.time()
        time.sleep(0.5)
        return f"{began} {time.time()}".encode()
    print("A decoder's chatter", flush=True)
    return str(os.getpid()).encode()
"""


@pytest.fixture
def make(tmp_path, monkeypatch):
    (tmp_path / "decoder.py").write_text(JOBS)
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    monkeypatch.setattr(isolation, "USUAL_BYTES", 80_000_000)
    monkeypatch.setattr(isolation, "MOST_BYTES", 200_000_000)
    monkeypatch.chdir(tmp_path)
    from decoder import job

    with closing(CardMaker()) as maker:
        yield lambda data: maker.make(job, io.BytesIO(data))


@pytest.mark.parametrize(
    ("data", "key"),
    [(b"crash", "picture_decoder_died"), (b"hang", "picture_time"), (b"400000000", "picture_memory")],
)
def test_a_worker_that_goes_wrong_costs_one_picture(make, monkeypatch, data, key):
    first = int(make(b"fine"))
    with monkeypatch.context() as briefly, pytest.raises(UserError) as refused:
        briefly.setattr(isolation, "MOST_SECONDS", 0.2 if data == b"hang" else 60)
        make(data)
    assert refused.value.message.key == key
    assert not psutil.pid_exists(first)
    assert int(make(b"fine")) not in (first, os.getpid())


def test_a_worker_that_dies_between_pictures_costs_none(make):
    worker = psutil.Process(int(make(b"fine")))
    worker.send_signal(signal.SIGKILL)
    until(lambda: worker.status() == psutil.STATUS_ZOMBIE)
    assert int(make(b"fine")) != worker.pid


def test_pictures_that_need_much_memory_are_taken_one_at_a_time(make):
    with ThreadPoolExecutor(2) as pool:
        one, other = sorted(list(map(float, span.split())) for span in pool.map(make, [b"100000000"] * 2))
    assert one[1] < other[0] < time.time()


def test_a_worker_serves_again_and_leaves_when_idle(make, monkeypatch):
    worker = int(make(b"fine"))
    monkeypatch.setattr(isolation, "IDLE_SECONDS", 0.1)
    assert int(make(b"fine")) == worker
    until(lambda: not psutil.pid_exists(worker))
