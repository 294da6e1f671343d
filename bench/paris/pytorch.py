"""Times PyTorch as it encodes each round's stories in one batch, on one thread, by the bots' model."""

import json
import sys
from time import process_time

import torch
from transformers import AutoModel, AutoTokenizer


def encodings(folder: str, rounds: list[list[str]]) -> list[float]:
    torch.set_num_threads(1)
    tokenizer, network, seconds = AutoTokenizer.from_pretrained(folder), AutoModel.from_pretrained(folder), []
    for stories in rounds:
        start = process_time()
        with torch.inference_mode():
            network(**tokenizer(stories, padding=True, truncation=True, return_tensors="pt"))
        seconds.append(process_time() - start)
    return seconds


if __name__ == "__main__":
    print(json.dumps(encodings(**json.load(sys.stdin))))
