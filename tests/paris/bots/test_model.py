import shutil
import threading

import huggingface_hub
import pytest

from worldsfair.paris.bots import model
from worldsfair.paris.bots.model import SETTING, Model


@pytest.fixture
def files(by_model):
    return model._on_disk()


class Hub:
    """Stands in for the hub and its cache, and stops a quarter of the way through the model."""

    def __init__(self, files):
        self.files = dict(zip((model.NETWORK, model.VOCABULARY), map(str, files), strict=True))
        self.cached, self.requests, self.error = {}, 0, None
        self.under_way, self.go_on = threading.Event(), threading.Event()

    def download(self, repository, name, revision, tqdm_class):
        self.requests += 1
        if self.error:
            raise self.error
        with tqdm_class(total=100) as meter:
            meter.update(25)
            if name == model.NETWORK:
                self.under_way.set()
                self.go_on.wait(60)
        self.cached[name] = self.files[name]


@pytest.fixture
def hub(files, monkeypatch):
    hub = Hub(files)
    monkeypatch.setattr(huggingface_hub, "hf_hub_download", hub.download)
    monkeypatch.setattr(
        huggingface_hub, "try_to_load_from_cache", lambda _, name, revision: hub.cached.get(name)
    )
    return hub


def test_the_download_runs_once_in_the_background_and_a_worker_picks_it_up(hub):
    server, worker = Model(), Model()
    worker.never_wait()
    worker.prepare()
    assert (server.status().state, worker.encoder(), hub.requests) == ("missing", None, 0)
    server.fetch()
    assert hub.under_way.wait(60)
    server.fetch()
    assert server.status()[:2] == ("downloading", 0.25)
    hub.go_on.set()
    server._download.join()
    server.fetch()
    assert (server.status().state, hub.requests) == ("ready", 2)
    assert worker.encoder().likeness("boat", "ship") > worker.encoder().likeness("boat", "cheese")


def test_the_library_waits_for_the_download_and_says_so(hub, capsys):
    hub.go_on.set()
    library = Model()
    library.prepare()
    assert library.encoder() is not None
    output = capsys.readouterr()
    assert (output.out, "done" in output.err) == ("", True)


def test_a_failed_download_is_told_once_and_not_tried_for_every_bot(hub, capsys):
    hub.error = ConnectionError("no network")
    library = Model()
    library.prepare()
    library.prepare()
    assert (library.status().state, library.encoder(), hub.requests) == ("failed", None, 1)
    assert "could not be downloaded" in library.status().reason
    assert capsys.readouterr().err.count("read by words") == 1


def test_switched_off_it_is_neither_fetched_nor_used(hub, monkeypatch):
    monkeypatch.setenv(SETTING, "off")
    hub.cached = hub.files
    off = Model()
    off.fetch()
    assert (off.status().state, off.encoder(), hub.requests) == ("failed", None, 0)
    assert SETTING in off.status().reason


def test_a_folder_is_used_if_it_holds_a_model_that_works(files, tmp_path, monkeypatch):
    monkeypatch.setenv(SETTING, str(tmp_path))
    assert "lacks" in Model().status().reason
    shutil.copy(files[1], tmp_path / "tokenizer.json")
    (tmp_path / "model.onnx").write_bytes(b"half a download")
    broken = Model()
    assert (broken.encoder(), broken.status().state) == (None, "failed")
    shutil.copy(files[0], tmp_path / "model.onnx")
    assert Model().encoder() is not None
