import json
from pathlib import Path

import huggingface_hub
import numpy as np
import pytest

from worldsfair.paris.bots.bert import read_tensors
from worldsfair.paris.bots.damage import is_damaged
from worldsfair.paris.bots.encoder import Encoder
from worldsfair.paris.bots.model import MODEL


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


@pytest.mark.long
def test_numpy_gives_what_the_onnx_build_of_the_same_model_gives(by_model):
    network, vocabulary, _ = (
        Path(huggingface_hub.hf_hub_download("sentence-transformers/all-MiniLM-L6-v2", name))
        for name in ("model.safetensors", "tokenizer.json", "config.json")
    )
    text = "I need to cross the river before the Beast finds me."
    # The ONNX build is quantised, so the two differ a little.
    assert Encoder(network, vocabulary).embed(text)[0] @ MODEL.encoder().embed(text)[0] > 0.98
