"""How bots behave toward people, and toward each other."""

import random
import re

import pytest

from tests.paris.bots.tables import ask, bot, bots_alone, investigating, settle, told
from tests.paris.positions import shown
from worldsfair.core.decks import Card, Deck

ITEMS = ["map", "binoculars", "trap", "duck", "cube", "simon"]


def test_bots_propose_with_a_reason_and_agree_only_after_the_people():
    game = investigating()
    said = dict(settle(game, people=[2]))
    assert shown(game, "marks", "agreed") == ([1, 2, 3, 4], [])
    assert set(game.view(2)["placed_by"]) == {1, 3}
    assert re.search(r"{seat:0}.*boat|boat.*{seat:0}", said["mark 0 1"])
    game.play(2, "agree")
    assert settle(game, people=[2]) == [("agree", None)] * 2


def test_bots_do_not_wait_for_a_person_who_is_main_investigator():
    game = investigating()
    settle(game, people=[0])
    assert shown(game, "round") == (2,)


def test_a_bot_that_is_told_of_no_table_waits_for_nobody():
    for seat in (1, 2, 3):
        assert ask(bot(), investigating(), seat).startswith("mark")


@pytest.mark.parametrize("item", ITEMS)
@pytest.mark.parametrize("seed", range(4))
def test_bots_leave_a_persons_tokens_and_the_item_alone(item, seed):
    rng, game = random.Random(seed), investigating(item=item, rows=[3], slots=[6, 3, 2, 1])
    for turn in range(6):
        moves = game.legal_moves(2)
        game.play(2, rng.choice([move for move in moves if move.startswith("mark" if turn != 3 else item)]))
        if game.to_act() == [0]:
            game.play(0, ask(bot(), game, 0, [2]))
        before = game.view(2)
        settle(game, people=[2])
        after = game.view(2)
        assert None not in after["marks"]
        assert after["item"] == before["item"]
        for seat, placer in enumerate(before["placed_by"]):
            assert placer != 2 or after["marks"][seat] == before["marks"][seat]


@pytest.mark.long
@pytest.mark.parametrize("players", [3, 4, 5, 6])
@pytest.mark.parametrize("people", [None, []])
def test_bots_alone_always_end_and_the_main_investigator_never_speaks(players, people):
    remarks = []
    for seed in range(2):
        for game, seat, move, player in bots_alone(players, seed, ("hard", "easy", "normal"), people=people):
            assert player.remark() is None or seat != game.view(None)["main"], move
            remarks.append(player.remark())
    assert any(remarks)


@pytest.mark.parametrize("captions", [[""] * 30, ["Dog", "", "…", "{x}", "A" * 400] * 5, ["A cat."], []])
def test_bots_finish_with_poor_captions_or_too_few_cards(captions):
    deck = Deck("poor", tuple(map(Card, captions)))
    assert any(move == "agree" for _, _, move, _ in bots_alone(3, 0, deck=deck, cards=40))


def test_a_bot_rebuilt_from_its_seed_and_past_views_decides_the_same():
    history = []
    for game, seat, move, player in bots_alone(3, 5, hard=True):
        history.append(game.view(1))
        if seat == 1:
            rebuilt = bot("normal", player.seed, None)
            for view in history:
                rebuilt.observe(view)
                rebuilt.observe(view)
            assert (ask(rebuilt, game, 1), rebuilt.remark()) == (move, player.remark())


def test_p7_bots_share_no_code_even_with_one_seed():
    vague = ["I wonder."] * 4
    assert len({ask(bot("normal", seed), told(vague), 0) for seed in range(8)}) > 4
    assert len({ask(bot("normal"), investigating(vague), seat) for seat in (1, 2, 3)}) > 1


@pytest.mark.long
def test_a_team_of_normal_bots_is_good_but_no_mind_reader(by_model):
    right = []
    for seed in range(15):
        *_, (game, _, _, _) = bots_alone(4, seed, people=[])
        right += [len(entry["right"]) / 4 for entry in game.log() if entry["key"] == "reveal"]
    # Wider than the 60 to 75% aimed at, since fifteen games are few.
    assert 0.55 < sum(right) / len(right) < 0.8
