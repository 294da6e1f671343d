import json
import shutil
import threading

import huggingface_hub
import pytest

from worldsfair.paris.bots.embedding.model import MODEL, NEEDED, NETWORK, SETTING, Models


@pytest.fixture
def files(by_model):
    return MODEL["en"].on_disk()


class Hub:
    """Stands in for the hub and its cache, and stops a quarter of the way through the model."""

    def __init__(self, files):
        self.files = dict(zip(NEEDED, map(str, files), strict=True))
        self.cached, self.requests, self.error = {}, 0, None
        self.under_way, self.go_on = threading.Event(), threading.Event()

    def download(self, repository, name, revision, force_download, tqdm_class):
        self.requests += 1
        if self.error:
            raise self.error
        with tqdm_class(total=100) as meter:
            meter.update(25)
            if name == NETWORK:
                self.under_way.set()
                self.go_on.wait(60)
        if force_download or name not in self.cached:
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
    server, worker = Models(), Models()
    worker.never_wait()
    worker.prepare()
    assert (server.status().state, worker.encoder(), hub.requests) == ("missing", None, 0)
    server.fetch()
    assert hub.under_way.wait(60)
    server.fetch()
    assert server.status()[:2] == ("downloading", 0.25)
    hub.go_on.set()
    server["en"]._download.join()
    server.fetch()
    assert (server.status().state, hub.requests) == ("ready", len(NEEDED))
    boat, ship, cheese = worker.encoder().encode(["boat", "ship", "cheese"])
    assert boat @ ship > boat @ cheese


def test_the_library_waits_for_the_download_and_says_so(hub, capsys):
    hub.go_on.set()
    library = Models()
    library.prepare()
    assert library.encoder() is not None
    output = capsys.readouterr()
    assert (output.out, "done" in output.err) == ("", True)


def test_a_failed_download_is_told_once_and_not_tried_for_every_bot(hub, capsys):
    hub.error = ConnectionError("no network")
    library = Models()
    library.prepare()
    library.prepare()
    assert (library.status().state, library.encoder(), hub.requests) == ("failed", None, 1)
    assert "could not be downloaded" in library.status().reason
    assert capsys.readouterr().err.count("read by words") == 1


def test_switched_off_it_is_neither_fetched_nor_used(hub, monkeypatch):
    monkeypatch.setenv(SETTING, "off")
    hub.cached = hub.files
    off = Models()
    off.fetch()
    assert (off.status().state, off.encoder(), hub.requests) == ("failed", None, 0)
    assert SETTING in off.status().reason


def test_a_folder_is_used_if_it_holds_a_model_that_works(files, tmp_path, monkeypatch):
    monkeypatch.setenv(SETTING, str(tmp_path))
    assert "lacks" in Models().status().reason
    for file in files[1:]:
        shutil.copy(file, tmp_path)
    (tmp_path / NETWORK).write_bytes(b"half a download")
    models = Models()
    assert (models.status().state, models.encoder()) == ("failed", None)
    shutil.copy(files[0], tmp_path / NETWORK)
    assert models.encoder() is not None
    assert models.status("fr").state == "failed"


def test_a_folder_with_some_other_model_is_reported(files, tmp_path, monkeypatch):
    monkeypatch.setenv(SETTING, str(tmp_path))
    for file in files[:2]:
        (tmp_path / file.name).symlink_to(file)
    config = json.loads(files[2].read_text()) | {"num_hidden_layers": 24}
    (tmp_path / "config.json").write_text(json.dumps(config))
    models = Models()
    assert models.encoder() is None
    assert "cannot be loaded" in models.status().reason


@pytest.mark.parametrize("which", range(len(NEEDED)), ids=NEEDED)
@pytest.mark.parametrize(
    "spoil",
    [lambda _: b"", lambda data: data[: len(data) // 2], lambda _: bytes(999), lambda _: b"<html>404</html>"],
    ids=["empty", "cut short", "zeros", "an error page"],
)
def test_a_damaged_file_is_never_ready_even_where_no_bot_has_tried_it(
    files, tmp_path, monkeypatch, which, spoil
):
    monkeypatch.setenv(SETTING, str(tmp_path))
    copies = [tmp_path / file.name for file in files]
    for file, copy in zip(files, copies, strict=True):
        copy.symlink_to(file)
    copies[which].unlink()
    copies[which].write_bytes(spoil(files[which].read_bytes()))
    status = Models().status()
    assert (status.state, f"damaged {copies[which].name}" in status.reason) == ("failed", True)


def test_a_damaged_download_is_fetched_again(hub, tmp_path):
    (tmp_path / NETWORK).write_bytes(b"half a download")
    hub.cached = hub.files | {NETWORK: str(tmp_path / NETWORK)}
    hub.go_on.set()
    models = Models()
    assert models.status().state == "missing"
    assert models.encoder() is not None
