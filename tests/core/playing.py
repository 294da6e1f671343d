"""What the tests of both games share: random players, and the check on a refused move."""

import json
import random
from collections.abc import Iterator

import pytest

from worldsfair import Game, IllegalMove


def random_move(game: Game, rng: random.Random) -> tuple[int | str, str]:
    if outcomes := game.chance_outcomes():
        moves, weights = zip(*outcomes, strict=True)
        return "chance", rng.choices(moves, weights)[0]
    seat = rng.choice(game.to_act())
    legal = game.legal_moves(seat)
    move = _paris_move(game, seat, legal, rng) if game.name == "paris" else rng.choice(legal)
    return seat, move


def _paris_move(game: Game, seat: int, legal: list[str], rng: random.Random) -> str:
    """Leans toward agreeing, and peeks at the Pairing so that teams get as far as the Items."""
    view = game.view(seat)
    if legal == ["tell"]:
        return rng.choice(["tell", f"tell Seat {seat} in round {view['round']}, où l'on m'attend."])
    if view["phase"] == "investigation" and rng.random() < 0.85:
        if None in view["marks"]:
            owner = view["marks"].index(None)
            right = game.view(view["main"])["pairing"][owner]
            slot = right if rng.random() < 0.7 else rng.randint(1, len(view["slots"]))
            return f"mark {owner} {slot}"
        if "agree" in legal:
            return "agree"
    verb = rng.choice(sorted({move.split()[0] for move in legal}))
    return rng.choice([move for move in legal if move.split()[0] == verb])


def random_play(game: Game, seed: int) -> Iterator[Game]:
    """Plays to the end, yielding the game at every position."""
    rng = random.Random(seed)
    yield game
    while game.result() is None:
        assert game.moves_played < 5000, "the game does not end"
        game.play(*random_move(game, rng))
        yield game


def finished(game: Game, seed: int) -> Game:
    for _ in random_play(game, seed):
        pass
    return game


def seen_by(game: Game, seat: int | None) -> bytes:
    """Everything that the library tells one seat."""
    told = [game.view(seat), game.move_shapes(seat), game.log(), game.talk(seat), game.result()]
    return json.dumps(told).encode()


def snapshot(game: Game) -> list[object]:
    seats = [None, *range(game.players)]
    return [game.record(), game.chance_outcomes(), *(seen_by(game, seat) for seat in seats)]


def refused(game: Game, seat: int | str, move: str, rule: str | None, saying: str = "") -> None:
    before = snapshot(game)
    with pytest.raises(IllegalMove) as caught:
        game.play(seat, move)
    assert caught.value.rule == rule
    assert saying in caught.value.reason
    assert caught.value.message.key != "other"
    assert caught.value.message == str(caught.value)
    assert rule is None or f"rule {rule}" in str(caught.value)
    assert snapshot(game) == before
