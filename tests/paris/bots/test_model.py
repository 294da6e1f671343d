import json
import shutil

import pytest

from worldsfair.paris.bots.embedding.model import MODEL, NEEDED, NETWORK, SETTING, Models


@pytest.fixture
def files(by_model):
    return MODEL["en"].on_disk()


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


def test_a_move_that_is_short_of_time_uses_a_model_only_if_it_is_loaded(by_model):
    models = Models()
    assert models.encoder(seconds=0.05) is None
    loaded = models.encoder(seconds=2)
    assert loaded is not None
    assert models.encoder(seconds=0.05) is loaded
