"""What the games really give, held to the types that the page is generated from."""

import json
from typing import get_args, get_type_hints

import pytest
from pydantic import TypeAdapter, ValidationError

from tests.core.playing import finished, random_play
from worldsfair import new_game
from worldsfair.core.coach import Advice, Review
from worldsfair.core.shapes import Record
from worldsfair.games import GAMES


def checker(shape):
    adapter = TypeAdapter(shape)

    def check(value):
        # As JSON too, so that a bool does not pass for the number that equals it.
        validated = adapter.validate_python(value, strict=True, extra="forbid")
        assert json.dumps(validated, sort_keys=True) == json.dumps(value, sort_keys=True)

    return check


def keys_of(union):
    return [key for shape in get_args(union) for key in get_args(get_type_hints(shape)["key"])]


@pytest.mark.parametrize("kind", GAMES.values(), ids=GAMES)
def test_views_results_and_records_have_their_types(kind):
    check_view, check_result, check_record = map(checker, (kind.view_type, kind.result_type, Record))
    for seed, players in enumerate(kind.players):
        for game in random_play(new_game(kind.name, players), seed):
            check_view(game.view([None, *range(players)][game.moves_played % (players + 1)]))
        check_result(game.result())
        check_record(game.record())
    with pytest.raises(ValidationError):
        check_view(game.view(0) | {"more": 1})


@pytest.mark.parametrize("kind", GAMES.values(), ids=GAMES)
def test_log_entries_have_their_types_and_most_kinds_occur(kind):
    check, keys, seen = checker(list[kind.entry_type]), keys_of(kind.entry_type), set()
    for seed in range(40):
        log = finished(new_game(kind.name, kind.players[seed % len(kind.players)]), seed).log()
        check(log)
        seen |= {entry["key"] for entry in log}
    assert len(keys) == len(set(keys))
    assert len(seen) >= 0.8 * len(keys)


def test_a_view_carries_a_changed_edition():
    kind = GAMES["bruxelles"]
    game = kind.start(2, edition={"tracks": {"prestige": [1, 2, 3, 4, 9]}})
    checker(kind.view_type)(game.view(0))
    checker(Record)(game.record())


def test_hints_and_reviews_have_their_types():
    kind = GAMES["bruxelles"]
    check = checker(list[Advice[kind.reason_type]])
    for game in random_play(new_game("bruxelles", 2), 3):
        for seat in game.to_act():
            check(kind.coach.hint(game.view(seat), 0.002))
    review = kind.coach.review(game.record(), 0.3)
    assert any(review["mistakes"])
    checker(Review[kind.reason_type])(review)
