import math

import pytest

import worldsfair
from tests.core.playing import refused
from tests.paris.positions import (
    agree,
    draw,
    each,
    guess,
    investigation,
    mark,
    narration,
    pair,
    shown,
    tell_all,
)


def test_p1_p4_each_seat_draws_one_of_84_equally_likely_cards():
    game = worldsfair.new_game("paris", 3, {"first": 2})
    assert game.chance_outcomes() == [(f"draw {card}", 1) for card in range(1, 85)]
    refused(game, 2, "tell", "P1", "Wait")
    game.play("chance", "draw 17")
    for move in ("draw 17", "draw 0", "draw 85", "item map"):
        refused(game, "chance", move, "P1")
    game.play("chance", "draw 60")
    game.play("chance", "draw 4")
    assert (each(game, "cards"), each(game, "row"), game.to_act()) == ([[17], [60], [4]], [0] * 3, [2])


@pytest.mark.parametrize(("players", "fewest"), [(3, 23), (4, 34), (5, 41), (6, 49)])
def test_p1_the_smallest_deck(players, fewest):
    assert len(worldsfair.new_game("paris", players, {"cards": fewest}).chance_outcomes()) == fewest
    with pytest.raises(ValueError, match=f"at least {fewest} cards"):
        worldsfair.new_game("paris", players, {"cards": fewest - 1})


def test_p1_ruling_the_discards_become_the_pile_when_a_card_is_needed():
    game = investigation()
    game._state.pile = []
    guess(game, [1, 2, 3, 5])
    assert shown(game, "draw_pile", "discards") == (0, [8, 9, 10])
    for seat in (1, 2, 3, 0):
        game.play(seat, "tell")
    assert game.chance_outcomes() == [("draw 8", 1), ("draw 9", 1), ("draw 10", 1)]


@pytest.mark.parametrize(("hard", "row"), [(False, -4), (True, -3)])
def test_p2_p4_where_the_beast_starts(hard, row):
    assert shown(narration(hard=hard), "beast") == (row,)


def test_p5_stories_are_told_clockwise_from_the_main_investigator():
    game = narration(3, first=2)
    assert game.legal_moves(2) == ["tell"]
    refused(game, 0, "tell", "P5", "not your turn")
    refused(game, 2, "telling tales", "P5")
    refused(game, "chance", "draw 9", "P5")
    game.play(2, "tell Je descends vers la Seine, où l'on m'attend.")
    game.play(0, "tell")
    game.play(1, "tell  I run. ")
    assert each(game, "told") == [[""], ["I run."], ["Je descends vers la Seine, où l'on m'attend."]]
    assert shown(game, "slots") == ([],)


@pytest.mark.parametrize(("players", "slots"), [(3, 5), (4, 6), (5, 6), (6, 7)])
def test_p6_p7_every_pairing_of_the_new_cards_is_legal(players, slots):
    game = tell_all(narration(players))
    assert len(game.view(1)["slots"]) == slots
    assert len(set(game.legal_moves(0))) == math.perm(slots, players)
    assert game.move_shapes(0) == ["pair"]


@pytest.mark.parametrize(
    ("seat", "move", "rule", "saying"),
    [
        (1, "pair 1 2 3 4", "P7", "Wait"),
        (0, "pair 1 2 3", "P7", "each of the 4"),
        (0, "pair 1 2 3 3", "P7", "different"),
        (0, "pair 1 2 3 7", "P7", "no slot"),
        (0, "pair 1 2 3 ٤", "P7", "no slot"),
        (0, "mark 0 1", "P7", "pick a card"),
        (0, "clue 1", "P15", "Final Scene"),
    ],
)
def test_p7_an_illegal_pairing(seat, move, rule, saying):
    refused(tell_all(narration()), seat, move, rule, saying)


def test_p7_the_pairing_is_secret_until_the_round_is_resolved():
    game = investigation(slots=[3, 1, 6, 2])
    assert [game.view(seat)["pairing"] for seat in (0, 1, None)] == [[3, 1, 6, 2], None, None]
    assert guess(game, [1, 2, 3, 4]).view(2)["reveal"]["pairing"] == [3, 1, 6, 2]


def test_p7_p8_the_main_investigator_hears_nothing_and_then_says_nothing():
    game = tell_all(narration())
    assert [game.talk(seat)[:2] for seat in (0, 1)] == [(False, False), (True, True)]
    pair(game)
    assert [game.talk(seat)[:2] for seat in (0, 1)] == [(True, False), (True, True)]


def test_y1_four_tokens_are_placed_by_three_players_on_six_cards():
    game = investigation()
    assert (game.to_act(), game.legal_moves(0), game.view(1)["marks"]) == ([1, 2, 3], [], [None] * 4)
    assert game.legal_moves(1) == [f"mark {seat} {slot}" for seat in range(4) for slot in range(1, 7)]
    assert game._state.beast_slots == [5, 6]


def test_p8_ruling_anyone_moves_any_token_and_the_one_there_takes_its_old_place():
    game = investigation()
    game.play(1, "mark 2 1")
    game.play(2, "mark 0 2")
    game.play(3, "mark 2 2")
    assert shown(game, "marks", "placed_by") == ([1, None, 2, None], [3, None, 3, None])
    game.play(1, "mark 3 1")
    assert shown(game, "marks", "placed_by") == ([None, None, 2, 1], [None, None, 3, 1])


@pytest.mark.parametrize(
    ("seat", "move", "rule", "saying"),
    [
        (0, "mark 1 2", "P8", "no part"),
        (1, "mark 0 1", "P8", "already"),
        (1, "mark 4 1", "P8", "no seat"),
        (1, "mark 1 0", "P8", "no slot"),
        (1, "mark 1", "P8", "as in"),
        (1, "tell", "P8", "move a token"),
        (1, "agree", "P9", "Every token"),
        (1, "simon", "P10", "not in the chest"),
    ],
)
def test_p8_p9_an_illegal_investigation(seat, move, rule, saying):
    refused(mark(investigation(), [1]), seat, move, rule, saying)


def test_p9_ruling_all_must_agree_and_a_mark_cancels_agreement():
    game = mark(investigation(), [1, 2, 3, 4])
    game.play(3, "agree")
    game.play(1, "agree")
    assert shown(game, "round", "agreed") == (1, [1, 3])
    refused(game, 1, "agree", "P9", "already")
    game.play(1, "mark 0 5")
    assert shown(game, "agreed") == ([],)
    assert shown(agree(game), "round") == (2,)


def test_a_late_mark_holds_for_its_investigation_and_a_late_agree_only_after_other_agrees():
    game = mark(investigation(), [1, 2, 3, 4])
    seen = game.moves_played
    game.play(1, "agree")
    assert game.still_holds("agree", seen, by_person=False)
    game.play(1, "mark 0 5")
    assert not game.still_holds("agree", seen, by_person=True)
    assert game.still_holds("mark 1 6", seen, by_person=True)
    assert not game.still_holds("mark 1 6", seen, by_person=False)
    pair(tell_all(agree(game)))
    assert not game.still_holds("mark 1 6", seen, by_person=True)


def test_y2_p11_p13_right_tokens_bring_a_card_and_a_row():
    game = guess(investigation(slots=[3, 1, 6, 2]), [3, 1, 6, 4])
    assert each(game, "cards") == [[1, 7], [2, 5], [3, 10], [4]]
    assert each(game, "row") == [1, 1, 1, 0]
    assert shown(game, "rings", "discards") == (1, [6, 8, 9])
    assert [entry["seat"] for entry in game.log() if entry["key"] == "ring"] == [1]


def test_p13_ruling_the_next_round_opens_with_one_narration_each_from_the_next_seat():
    game = guess(investigation(3, first=2), [1, 2, 5])
    assert shown(game, "round", "main", "to_tell") == (2, 0, [0, 1, 2])
    assert shown(game, "slots", "marks", "agreed") == ([], [None] * 3, [])
    assert [len(told) for told in each(tell_all(game), "told")] == [2, 2, 2]


@pytest.mark.parametrize(("players", "last", "rings"), [(3, 5, 4), (4, 6, 5), (5, 6, 5), (6, 6, 5)])
def test_p2_p11_p17_the_last_ring_wins_at_once(players, last, rings):
    slots = [3, 2, 1, 4, 5, 6][:players]
    game = guess(investigation(players, rows=[last - 1, last - 1], slots=slots), slots)
    assert game.result() == {"winners": list(range(players)), "ending": "rings"}
    assert each(game, "row")[:3] == [last - 1, last, 1]
    assert shown(game, "rings", "beast") == (rings, -4)


def test_p12_ruling_the_beast_moves_after_a_perfect_round():
    assert shown(guess(investigation(), [1, 2, 3, 4]), "beast") == (-3,)


def test_p12_redraw_replaces_the_cards_of_those_still_on_the_start():
    game = guess(investigation(hard=True, first=3), [1, 6, 3, 5])
    assert ("draw 2", 1) not in game.chance_outcomes()
    assert each(draw(game), "cards") == [[1, 5], [11], [3, 7], [12]]
    assert {2, 4} <= set(game.view(0)["discards"])


def test_p3_p12_a_hunt_token_may_send_the_beast_on():
    game = guess(investigation(rows=[2, 2, 2, 2], beast=-1), [2, 1, 4, 3])
    assert dict(game.chance_outcomes()) == {"hunt beast": 2, "hunt blank": 2}
    refused(game, "chance", "hunt wolf", "P12")
    lucky = game.copy()
    lucky.play("chance", "hunt blank")
    assert shown(lucky, "beast", "round") == (0, 2)
    game.play("chance", "hunt beast")
    assert shown(game, "beast", "round", "final") == (1, 2, False)


def test_p12_the_second_hunt_draws_from_the_tokens_left_and_may_capture():
    game = guess(investigation(rows=[3, 4, 4, 4], beast=-1), [2, 1, 4, 3])
    game.play("chance", "hunt beast")
    guess(pair(tell_all(game)), [2, 1, 4, 3])
    assert dict(game.chance_outcomes()) == {"hunt beast": 1, "hunt blank": 2}
    game.play("chance", "hunt beast")
    assert (each(game, "captured"), shown(game, "final")) == ([True, False, False, False], (True,))
