import json

import numpy as np
import pytest

from worldsfair.paris.bots.embedding.bert import read_tensors
from worldsfair.paris.bots.embedding.encoder import CUE, Encoder
from worldsfair.paris.bots.embedding.integrity import is_damaged
from worldsfair.paris.bots.embedding.model import MODEL
from worldsfair.paris.bots.embedding.vocabulary import Compiled, read_vocabulary
from worldsfair.paris.deck.standard import standard_deck
from worldsfair.paris.languages import FOLDER


def test_tensors_are_read_and_a_file_cut_short_is_noticed(tmp_path):
    file, numbers = tmp_path / "model.safetensors", np.arange(6, dtype=np.float32).reshape(2, 3)
    entry = {"dtype": "F32", "shape": [2, 3], "data_offsets": [0, 24]}
    header = json.dumps({"__metadata__": {}, "numbers": entry}).encode()
    whole = len(header).to_bytes(8, "little") + header + numbers.tobytes()
    for data in (b"", whole[:20], whole[:-1], b"<html>404</html>"):
        file.write_bytes(data)
        assert is_damaged(file)
    file.write_bytes(whole)
    assert not is_damaged(file)
    assert read_tensors(file)["numbers"].tolist() == numbers.tolist()


@pytest.fixture
def unpractised(by_model):
    """The published model: our corrections are set to nothing."""
    encoder = Encoder(*MODEL["en"].on_disk()[:2], FOLDER / "en")
    for name, tensor in encoder._network._tensors.items():
        if name.endswith(".up"):
            tensor[:] = 0
    return encoder


def test_numpy_gives_what_transformers_gives(unpractised):
    vector = unpractised.encode(["I need to cross the river before the Beast finds me."])[0]
    assert vector[:6] == pytest.approx([-0.0103, 0.0155, 0.0511, 0.0357, -0.0313, -0.0776], abs=5e-4)


def test_practice_prefers_where_a_story_leads_to_what_it_is_about(unpractised):
    stories = [
        ("My cow is very ill, so I go for help.", "A doctor with his bag.", "A cow in a meadow."),
        ("I've had enough of this cellar, I need fresh air.", "A windy hilltop.", "Barrels in a cellar."),
        ("I grab the diamonds and run.", "A policeman blows his whistle.", "Diamonds on a velvet cushion."),
    ]

    def lead(encoder, told, sequel, likeness):
        story, after, alike = encoder.encode([CUE + told, sequel, likeness])
        return story @ (after - alike)

    for story in stories:
        assert lead(MODEL.encoder(), *story) > lead(unpractised, *story) + 0.1, story


@pytest.mark.long
def test_french_is_cut_into_the_pieces_that_tokenizers_finds(by_model):
    assert MODEL.encoder("fr"), MODEL.status("fr").reason
    file = MODEL["fr"].on_disk()[1]
    ours, theirs = read_vocabulary(file), Compiled(file)
    assert list(ours.ends) == list(theirs.ends)
    for text in [*(card.caption for card in standard_deck("fr").cards), "ou\u0300 ça\xa0?! 🦊 я иду… ﬁn"]:
        assert ours(text) == theirs(text), text
