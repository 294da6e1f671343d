"""Teaches a language's sentence model which scene follows a story: `python -m bench.paris.practise`.

It learns from the imaginary decks in practice/ alone, and writes the language's practice.safetensors: a small
correction (LoRA) to each linear layer. It needs `pip install torch transformers`, and half an hour.
"""

import argparse
import random
from pathlib import Path
from typing import Any, NamedTuple

import torch
from safetensors.torch import save_file
from torch import Tensor, nn
from transformers import AutoModel, AutoTokenizer

from worldsfair.paris import languages
from worldsfair.paris.bots.embedding.encoder import CUE, PRACTICE

DECKS = Path(__file__).with_name("practice")
KEPT_ASIDE = ("fairy-tales", "gothic")
SEED, EPOCHS, RANK, RATE, WARM_UP = 1889, 2, 8, 2.5e-3, 10
STEPS_A_DECK = 4
TEXTS_AT_ONCE = 20
# From a cosine to log odds.
SHARPNESS = 15


class Story(NamedTuple):
    told: str
    card: int | None
    """The one that it was told about, if that is in the deck."""
    sequels: list[int]
    """Best first."""


class Deck(NamedTuple):
    captions: list[str]
    stories: list[Story]


def read_deck(file: Path) -> Deck:
    """Lines of `handle: caption`, a blank line, then lines of `[handle: ]story => handle handle …`."""
    cards, stories = (part.splitlines() for part in file.read_text(encoding="utf-8").strip().split("\n\n"))
    captions = dict(line.split(": ", 1) for line in cards)
    numbers = {handle: number for number, handle in enumerate(captions)}
    deck = Deck(list(captions.values()), [])
    for line in stories:
        told, sequels = line.rsplit(" => ", 1)
        handle, _, rest = told.partition(": ")
        card = numbers.get(handle)
        ranked = [numbers[sequel] for sequel in dict.fromkeys(sequels.split()) if numbers[sequel] != card]
        deck.stories.append(Story(told if card is None else rest, card, ranked))
    return deck


class Corrected(nn.Module):
    def __init__(self, linear: nn.Linear) -> None:
        super().__init__()
        self.linear = linear
        self.down = nn.Parameter(torch.randn(linear.in_features, RANK) / linear.in_features**0.5)
        self.up = nn.Parameter(torch.zeros(RANK, linear.out_features))

    def forward(self, x: Tensor) -> Any:
        return self.linear(x) + x @ self.down @ self.up


class Pupil:
    def __init__(self, language: str) -> None:
        source = languages.read(language, "model")
        self._tokenizer = AutoTokenizer.from_pretrained(source["repository"], revision=source["revision"])
        self._network = AutoModel.from_pretrained(source["repository"], revision=source["revision"])
        self._network.eval().requires_grad_(False)
        for name, module in list(self._network.named_modules()):
            if name.startswith("encoder.") and isinstance(module, nn.Linear):
                self._network.set_submodule(name, Corrected(module))
        self.corrections = {name: p for name, p in self._network.named_parameters() if p.requires_grad}

    def embed(self, texts: list[str]) -> Tensor:
        # Texts of like length go together, so that little is spent on padding.
        order = torch.tensor([len(ids) for ids in self._tokenizer(texts)["input_ids"]]).argsort(stable=True)
        sums = []
        for some in order.split(TEXTS_AT_ONCE):
            batch = self._tokenizer([texts[at] for at in some], padding=True, return_tensors="pt")
            tokens = self._network(**batch).last_hidden_state
            sums.append((tokens * batch["attention_mask"][..., None]).sum(dim=1))
        return nn.functional.normalize(torch.cat(sums)[order.argsort()], dim=1)

    def loss(self, deck: Deck) -> Tensor:
        fits = (
            SHARPNESS * self.embed([CUE + story.told for story in deck.stories]) @ self.embed(deck.captions).T
        )
        wanted = torch.zeros_like(fits)
        for row, story in enumerate(deck.stories):
            wanted[row, story.sequels] = 1 / (torch.arange(len(story.sequels)) + 3)
            if story.card is not None:
                fits[row, story.card] = -100  # A player's own card is never among the new ones.
        return nn.functional.cross_entropy(fits, wanted / wanted.sum(dim=1, keepdim=True))


def lessons(decks: list[Deck], rng: random.Random) -> list[Deck]:
    parts = []
    for deck in decks:
        stories = rng.sample(deck.stories, len(deck.stories))
        parts += [Deck(deck.captions, stories[at::STEPS_A_DECK]) for at in range(STEPS_A_DECK)]
    return rng.sample(parts, len(parts))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--language", choices=languages.LANGUAGES, default=languages.ENGLISH)
    language = parser.parse_args().language
    torch.manual_seed(SEED)
    pupil, rng = Pupil(language), random.Random(SEED)
    decks = {file.stem: read_deck(file) for file in sorted(DECKS.glob("*.txt"))}
    aside = [decks.pop(name) for name in KEPT_ASIDE]
    parameters, steps = list(pupil.corrections.values()), EPOCHS * len(decks) * STEPS_A_DECK
    optimiser = torch.optim.AdamW(parameters, lr=RATE)
    schedule = torch.optim.lr_scheduler.LambdaLR(optimiser, lambda n: min((n + 1) / WARM_UP, 1 - n / steps))
    for epoch in range(EPOCHS):
        for lesson in lessons(list(decks.values()), rng):
            optimiser.zero_grad()
            pupil.loss(lesson).backward()
            nn.utils.clip_grad_norm_(parameters, 1)
            optimiser.step()
            schedule.step()
        with torch.no_grad():
            loss = sum(pupil.loss(deck).item() for deck in aside) / len(aside)
        print(f"epoch {epoch + 1}: a loss of {loss:.3f} on the decks kept aside", flush=True)
    halves = {name: tensor.detach().half() for name, tensor in pupil.corrections.items()}
    save_file(halves, languages.FOLDER / language / PRACTICE)


if __name__ == "__main__":
    main()
