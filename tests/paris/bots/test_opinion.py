"""What a bot makes of refusals and moods, what it says moved it, and what it need not work out twice."""

import numpy as np
import pytest

from tests.paris.bots.tables import PHOTOS, STORIES, told
from worldsfair.paris.bots.cards import cards_of
from worldsfair.paris.bots.embedding.bert import Bert
from worldsfair.paris.bots.embedding.encoder import Encoder
from worldsfair.paris.bots.embedding.model import MODEL
from worldsfair.paris.bots.embedding.store import Store
from worldsfair.paris.bots.language import language
from worldsfair.paris.bots.play.memory import Memory, Story
from worldsfair.paris.bots.reading import opinion
from worldsfair.paris.bots.reading.lore import lore
from worldsfair.paris.bots.reading.reader import Reader
from worldsfair.paris.bots.reading.tastes import Tastes
from worldsfair.paris.deck.standard import standard_deck
from worldsfair.paris.languages import FOLDER


def thought(stories=STORIES):
    view, memory = told(stories).view(0), Memory()
    memory.observe(view)
    return opinion.form(view, memory.stories(view), Reader(cards_of(PHOTOS), MODEL.encoder()), Tastes("", 0))


@pytest.mark.parametrize(
    ("code", "text", "intention", "shunned"),
    [
        ("en", "Anywhere but the water.", "", "the water"),
        ("en", "No more boats, and nothing dangerous, please.", "", "boats, dangerous"),
        ("en", "I don't want bones, I want a friend.", "i want a friend", "bones"),
        ("en", "Anything, as long as it isn't slow.", "", "slow"),
        ("en", "Nothing matters. I dance.", "i dance", ""),
        ("fr", "N'importe où sauf la mer.", "", "la mer"),
        ("fr", "Ni bals, ni masques. Je veux dormir.", "je veux dormir", "bals, masques"),
    ],
)
def test_a_refusal_is_no_wish(code, text, intention, shunned):
    parts = language(code).intentions.split(text)
    assert (parts.intention, parts.shunned) == (intention, shunned)


def test_what_is_refused_fits_worst_in_any_deck(either_reader):
    wanted, refused = thought(["I want to get to the water.", "Anywhere but the water.", *STORIES[2:]]).fits[
        :2
    ]
    assert (wanted[0], refused[0]) == (max(wanted), min(refused))


@pytest.mark.parametrize(
    ("story", "best"),
    [
        ("Nobody has spoken to me in years, and it aches.", "penguin"),
        ("I could burst with delight!", "fair"),
        ("Terror has me by the throat.", "forest"),
    ],
)
def test_a_mood_finds_its_picture_in_the_standard_deck(by_model, story, best):
    reader = Reader(cards_of(None), MODEL.encoder())
    cards = {name: reader.cards[lore().numbers[name]] for name in ("penguin", "fair", "forest", "snail")}
    reading = reader.read(Story((), (story,)), [*cards.values()])
    assert max(cards, key=lambda name: reader.fit(reading, cards[name])) == best


def test_a_reason_quotes_the_words_that_counted(either_reader):
    found = thought([*STORIES[:3], "It is a grey Tuesday. I want to hear a violin."]).reason(3, 4)
    assert (found.cause, found.words[0], "violin" in found.thing) == ("plan", "violin", True)


def test_a_card_that_fits_worse_than_the_others_is_owned_to_be_a_leftover(either_reader):
    assert thought(["Anywhere but the water.", *STORIES[1:]]).reason(0, 1).cause == "leftover"


def test_a_bot_is_surer_of_a_plain_wish_than_of_nonsense(either_reader):
    found = thought(["banana", *STORIES[1:]])
    nonsense, wish = ([found.confidence(seat, slot) for slot in range(1, 7)] for seat in (0, 3))
    assert (sum(nonsense), sum(wish)) == pytest.approx((1, 1))
    assert max(wish) == wish[3] > max(nonsense)


@pytest.mark.parametrize("code", ["en", pytest.param("fr", marks=pytest.mark.long)])
def test_what_was_learned_is_of_todays_deck_and_notions(by_model, code):
    """If not, run `python -m bench.paris.learn --write`."""
    learning, cards = MODEL.encoder(code).learning, cards_of(None, code)
    deck = standard_deck(code).cards
    assert [card.caption for card in deck if learning.vector(cards.text(card)) is None] == []
    assert len(learning.notions(learning.vector(""))) == len(cards.language.notions.entries)
    assert len(lore().numbers) == len(deck)


def test_a_standard_caption_in_another_deck_learns_nothing_from_itself(by_model):
    encoder = MODEL.encoder()
    (whale,) = encoder.encode([standard_deck().cards[0].caption])
    blend = encoder.learning.blend(whale)
    assert blend[0] == pytest.approx(0, abs=1e-5)
    assert blend.max() > 0.03


def test_a_deck_is_encoded_once_for_all_workers(by_model, tmp_path, monkeypatch):
    first, second = workers = [Encoder(*MODEL["en"].on_disk()[:2], FOLDER / "en") for _ in range(2)]
    for worker in workers:
        worker._store = Store(tmp_path / "vectors.db", b"one model")
    captions = [card.caption for card in PHOTOS.cards[:3]]
    fresh = first.scenes(captions)
    monkeypatch.setattr(Bert, "__call__", lambda *_: pytest.fail("encoded again"))
    assert all(np.array_equal(fresh[text], vector) for text, vector in second.scenes(captions).items())


def test_the_store_keeps_models_apart_and_does_without_a_damaged_file(tmp_path):
    file, vectors = tmp_path / "vectors.db", {"A boat.": np.ones(3, np.float32)}
    Store(file, b"one").put(vectors)
    assert [list(Store(file, model).get(["A boat."])) for model in (b"one", b"other")] == [["A boat."], []]
    file.write_bytes(b"not a database" * 99)
    Store(file, b"one").put(vectors)
    assert Store(file, b"one").get(["A boat."]) == {}
