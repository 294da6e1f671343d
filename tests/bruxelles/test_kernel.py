"""The kernel in lockstep with the readable rules, which are the authority."""

import random
from collections import Counter

import pytest

from tests.bruxelles.positions import play, position
from worldsfair.bruxelles import KIND
from worldsfair.bruxelles.components import BOTTOM_HALVES
from worldsfair.bruxelles.edition import EDITIONS
from worldsfair.bruxelles.kernel import codes
from worldsfair.bruxelles.kernel.loading import opening, position_of
from worldsfair.bruxelles.kernel.notation import legal_moves, spell
from worldsfair.bruxelles.payments import payments, variety

PUBLIC = "vp bef markers owned held untapped hand prison placed in_brussels spaces totals bonuses open"
PUBLIC += " deck deck_size discards passed expo first round phase seat taken uses shown"


def any_edition(rng):
    """Values from all over the bounds, their very ends included."""
    standard = EDITIONS.standard
    changes = {}
    for pile, copies in standard.piles.items():
        drawn = Counter(
            rng.choices(rng.sample(list(copies), rng.randint(1, len(copies))), k=sum(copies.values()))
        )
        changes[pile] = {card: drawn[card] for card in copies}
    highest = rng.choice([1, 3, 5, 9])
    cards = ["/".join(sorted(str(rng.randint(1, highest)) for _ in "ab")) for _ in range(7)]
    prisons = {key: rng.sample(cards, rng.choice([0, 0, 1, 2, 7])) for key in ("prison", "prison_with_two")}
    return changes | {
        "architects": {"cards": cards, **prisons},
        "tracks": {t: sorted(rng.choices(range(rng.choice([1, 7, 31])), k=5)) for t in standard.tracks},
        "bonuses": dict(zip(standard.bottom_halves, rng.sample(BOTTOM_HALVES, 4), strict=True)),
    }


def greedy_for_cards(moves, rng):
    """Uniform play passes early and owns little; this empties the piles and builds many Houses."""
    liked = ("visit park", "visit hall", "use", "hire", "choose supply", "choose construction")
    weights = [
        0.02 if move in ("pass", "skip", "done") else 8 if move.startswith(liked) else 1 for move in moves
    ]
    return rng.choices(moves, weights)[0]


def lockstep(seed):
    rng = random.Random(seed)
    players = 2 + seed % 3
    first, changes = rng.randrange(players), any_edition(rng) if seed % 2 else None
    game = KIND.start(players, {"first": first}, changes)
    kernel = opening(players, first, EDITIONS.make(changes))
    while game.result() is None:
        numbers = legal_moves(kernel)
        assert len(numbers) == kernel.list_moves()
        if outcomes := game.chance_outcomes():
            assert dict(zip(numbers, kernel.weights, strict=False)) == dict(outcomes)
            mover, move = "chance", spell(kernel, kernel.random_move())
        else:
            [mover] = game.to_act()
            assert (kernel.seat, sorted(numbers)) == (mover, sorted(game.legal_moves(mover)))
            if rng.random() < (0.1 if kernel.phase == codes.TURN else 0.3):
                loaded = position_of(game._state)
                for field in PUBLIC.split():
                    assert getattr(loaded, field) == getattr(kernel, field), field
                kernel.become(loaded)
            move = (
                greedy_for_cards(list(numbers), rng) if seed % 5 < 3 else spell(kernel, kernel.random_move())
            )
        game.play(mover, move)
        kernel.play(numbers[move])
    assert kernel.phase == codes.OVER
    winners = [seat for seat in range(players) if kernel.winners >> seat & 1]
    assert {"winners": winners, "scores": kernel.vp[:players]} == game.result()


def test_the_kernel_plays_by_the_rules():
    for seed in range(150):
        lockstep(seed)


@pytest.mark.long
def test_the_kernel_plays_by_the_rules_over_thousands_of_games():
    for seed in range(150, 4150):
        lockstep(seed)


def test_b14_every_payment_from_all_twelve_materials():
    materials = sorted(list(EDITIONS.standard.piles["materials"]) * 2)
    for built in range(12):
        houses = ["house-solvay"] * built
        game = position(
            {"materials": materials, "houses": houses},
            grid={"a1": "house-tassel"},
            piles={"materials": [], "houses": []},
        )
        state = play(game, "place a1 1/3 1")._state
        numbers = legal_moves(position_of(state))
        assert len(numbers) == len(payments(materials, built + 1))
        for move in list(numbers)[::7]:
            kernel = position_of(state)
            kernel.play(numbers[move])
            assert kernel.vp[0] == variety(tuple(move.split()[1:]), built + 1)


@pytest.mark.parametrize("phase", [codes.STOCK, codes.DEAL, codes.TURN])
def test_random_moves_follow_the_weights(phase):
    kernel = opening(3, 0, EDITIONS.standard)
    kernel.seed(1)
    while kernel.round < 2 or kernel.phase != phase:
        kernel.play(kernel.random_move())
    count = kernel.list_moves()
    weights = dict(
        zip(kernel.moves, kernel.weights[:count] if phase < codes.TURN else [1] * count, strict=False)
    )
    drawn = Counter(kernel.random_move() for _ in range(1000 * sum(weights.values())))
    assert drawn == pytest.approx({move: 1000 * weight for move, weight in weights.items()}, rel=0.13)
