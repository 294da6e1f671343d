import pytest

from worldsfair.paris.bots.embedding.model import MODEL, SETTING


@pytest.fixture(autouse=True)
def by_words(monkeypatch):
    monkeypatch.setenv(SETTING, "off")


@pytest.fixture
def by_model(by_words, monkeypatch):
    monkeypatch.delenv(SETTING)
    MODEL.fetch()
    MODEL["en"]._wait()
    assert MODEL.encoder(), (
        f"These tests download the model from huggingface.co once. {MODEL.status().reason}"
    )


@pytest.fixture(params=["by_words", "by_model"])
def either_reader(request):
    request.getfixturevalue(request.param)
