"""The model's download, from a hub on loopback that serves a few kilobytes in its place."""

import asyncio
import hashlib
import json
import logging
import os
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from huggingface_hub import constants

from worldsfair.paris.bots.embedding import model
from worldsfair.paris.bots.embedding.model import NEEDED, NETWORK, SETTING, Models
from worldsfair.tables.bots import models as server_side

HEADER = json.dumps({"numbers": {"data_offsets": [0, 8192]}}).encode()
TENSORS = len(HEADER).to_bytes(8, "little") + HEADER + bytes(range(256)) * 32
CUT = 3000


class Answers(BaseHTTPRequestHandler):
    def do_HEAD(self):
        hub, name = self.server, self.path.rpartition("/")[2]
        whole = TENSORS if name == NETWORK else b"{}"
        start = int(self.headers.get("Range", "bytes=0-")[6:-1]) if hub.ranges else 0
        self.send_response(403 if hub.fault == "refuses" else 206 if start else 200)
        self.send_header("Content-Length", str(len(whole) - start))
        self.send_header("ETag", hashlib.sha256(whole).hexdigest())
        self.send_header("X-Repo-Commit", self.path.split("/")[-2])
        # Counted before the answer, which lets the test go on.
        hub.requests += 1
        self.end_headers()
        return name, start, whole[start:]

    def do_GET(self):
        hub, (name, start, rest) = self.server, self.do_HEAD()
        if name == NETWORK:
            hub.starts.append(start)
            self.wfile.write(rest[:CUT])
            assert hub.go_on.wait(60)
            rest = {"drops": b"", "garbles": bytes(len(rest[CUT:]))}.get(hub.fault, rest[CUT:])
        self.wfile.write(rest)

    def log_message(self, *_):
        pass


@pytest.fixture
def hub(by_words, monkeypatch, tmp_path):
    hub = ThreadingHTTPServer(("127.0.0.1", 0), Answers)
    hub.fault, hub.ranges, hub.requests, hub.starts, hub.go_on = "", True, 0, [], threading.Event()
    hub.go_on.set()
    address = f"http://127.0.0.1:{hub.server_port}"
    monkeypatch.delenv(SETTING)
    monkeypatch.setattr(constants, "ENDPOINT", address)
    monkeypatch.setattr(
        constants, "HUGGINGFACE_CO_URL_TEMPLATE", address + "/{repo_id}/resolve/{revision}/{filename}"
    )
    monkeypatch.setattr(constants, "HF_HUB_CACHE", str(tmp_path))
    threading.Thread(target=hub.serve_forever, args=[0.01], daemon=True).start()
    yield hub
    hub.go_on.set()
    hub.shutdown()
    hub.server_close()


def fetched(models):
    models.fetch()
    if download := models["en"]._download:
        download.join()
    return models.status().state


def kept(folder):
    return sorted(file.name for file in folder.glob("models--*/**/*") if file.is_file())


async def until(holds):
    async with asyncio.timeout(60):
        while not holds():
            await asyncio.sleep(0.01)


def test_the_download_runs_once_in_the_background_and_a_worker_picks_it_up(hub):
    server, worker = Models(), Models()
    worker.never_wait()
    worker.prepare()
    assert (server.status().state, worker.encoder(), hub.requests) == ("missing", None, 0)
    hub.go_on.clear()
    server.fetch()
    asyncio.run(until(lambda: server.status()[:2] == ("downloading", CUT / len(TENSORS))))
    server.fetch()
    hub.go_on.set()
    assert (fetched(server), fetched(server), hub.starts) == ("ready", "ready", [0])
    assert worker.status().state == "ready"


def test_the_library_waits_for_the_download_and_says_so(hub, capsys):
    library = Models()
    library["en"].prepare()
    output = capsys.readouterr()
    assert (library.status().state, output.out, "done" in output.err) == ("ready", "", True)


def test_a_move_with_a_time_limit_does_not_wait_for_it(hub):
    hub.go_on.clear()
    library = Models()
    assert (library.encoder(seconds=5), library.status().state) == (None, "downloading")
    hub.go_on.set()
    assert fetched(library) == "ready"


@pytest.mark.parametrize("ranges", [True, False])
def test_another_process_goes_on_from_where_it_stopped_and_leaves_nothing_behind(hub, tmp_path, ranges):
    hub.fault, hub.ranges = "drops", ranges
    assert fetched(Models()) == "failed"
    abandoned = next(tmp_path.glob("*/blobs")) / "1889.incomplete"
    abandoned.write_bytes(b"from the hub's own client")
    os.utime(abandoned, (0, 0))
    hub.fault, later = "", Models()
    assert (fetched(later), hub.starts) == ("ready", [0, CUT if ranges else 0])
    assert (later["en"].on_disk()[0].read_bytes(), kept(tmp_path)) == (TENSORS, sorted(NEEDED))


def test_what_arrives_wrong_is_thrown_away(hub, tmp_path):
    hub.fault = "garbles"
    assert (fetched(Models()), kept(tmp_path)) == ("failed", sorted(NEEDED[1:]))


def test_a_file_that_was_damaged_since_is_fetched_again(hub):
    models = Models()
    fetched(models)
    models["en"].on_disk()[0].write_bytes(b"half a download")
    assert (models.status().state, fetched(models)) == ("missing", "ready")


def test_a_failure_is_told_once_and_tried_again_after_longer_and_longer_pauses(
    hub, monkeypatch, caplog, capsys
):
    hub.fault, library, tries = "refuses", Models(), []
    for now in (0, 9, 10, 29, 30):
        monkeypatch.setattr(model, "monotonic", lambda now=now: now)
        library.prepare()
        library["en"]._download.join()
        tries.append(hub.requests)
    assert tries == [1, 1, 2, 2, 3]
    assert "could not be downloaded" in library.status().reason
    assert capsys.readouterr().err.count("read by words instead") == 1
    (warning,) = [record.getMessage() for record in caplog.records if record.levelno >= logging.WARNING]
    assert "403" in warning


def test_a_server_gets_the_model_once_the_cause_is_gone_and_again_if_it_is_lost(hub, monkeypatch):
    monkeypatch.setattr(server_side, "CHECK_SECONDS", 0.01)
    monkeypatch.setattr(model, "FIRST_PAUSE", 0.01)
    hub.fault, models, downloads = "refuses", Models(), server_side.ModelDownloads()

    async def serve():
        downloads.want(models, "en")
        await until(lambda: hub.requests)
        hub.fault = ""
        await until(lambda: models.status().state == "ready")
        models["en"].on_disk()[0].unlink()
        await until(lambda: models.status().state == "ready")
        downloads.stop()

    asyncio.run(serve())
    assert hub.starts == [0, 0]


def test_switched_off_it_is_neither_fetched_nor_used(hub, monkeypatch):
    fetched(Models())
    monkeypatch.setenv(SETTING, "off")
    off, hub.requests = Models(), 0
    assert (fetched(off), off.encoder(), hub.requests) == ("failed", None, 0)
    assert SETTING in off.status().reason
