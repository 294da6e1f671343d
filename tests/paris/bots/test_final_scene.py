import pytest

from tests.paris.bots.tables import PHOTOS, STORIES, ask, bot, investigating
from tests.paris.positions import guess, pair
from worldsfair.paris.bots.play.memory import Memory, Story


def final_scene(
    watcher=None, marks=(2, 1, 4, 3), rows=(0, 0, 2, 2), stories=("I want lunch.", "I will skate.")
):
    """Seats 0 and 1 are captured and seat 1 must pair. The slots hold the same photos as in round 1."""
    game = investigating([STORIES[0], STORIES[3], "", ""], rows=rows, beast=-1)
    if watcher:
        watcher.observe(game.view(1))
    guess(game, marks)
    game._state.pile = list(range(5, 11))
    for seat, story in zip((2, 3), stories, strict=True):
        game.play(seat, f"tell {story}")
    for card in range(5, 11):
        game.play("chance", f"draw {card}")
    return game


def test_p14_a_bot_remembers_the_face_down_stories():
    player = bot()
    assert ask(player, final_scene(player, rows=(0, 0, 1, 1)), 1).startswith("clue")
    game = final_scene(player)
    game.play(1, "clue 1")
    game.play(1, "clue 1")
    assert ask(player, game, 1) == "pair 1 4 2 6"


def test_p14_a_bot_that_joins_late_knows_nothing_of_them_and_still_plays():
    game, memory = final_scene(), Memory()
    memory.observe(game.view(1))
    assert memory.stories(game.view(1))[:2] == [Story(), Story()]
    while game.view(1)["phase"] == "pairing":
        game.play(1, ask(bot(), game, 1))
    assert game.view(1)["pairing"][2:] == [2, 6]


def test_p14_a_card_won_just_before_the_capture_is_remembered_from_its_slot():
    game, memory = investigating(rows=[0, 2, 2, 2], beast=0), Memory()
    memory.observe(game.view(1))
    guess(game, [1, 3, 2, 5])
    assert game.view(1)["players"][0]["captured"]
    assert memory.stories(game.view(1))[0] == Story((1, 5), (STORIES[0], ""))


def test_p14_no_remark_hints_at_a_face_down_story():
    player = bot()
    game = pair(final_scene(player))
    said = {}
    while None in game.view(2)["marks"]:
        move = ask(player, game, 2)
        said[move] = player.remark()
        game.play(2, move)
    assert "boat" not in said["mark 0 1"]
    assert "violin" not in said["mark 1 4"]


def test_p15_rings_go_on_the_chosen_cards_and_on_the_telling_detail():
    player = bot()
    game = final_scene(player, rows=(0, 0, 5, 5))
    while game.view(1)["phase"] == "pairing":
        game.play(1, ask(player, game, 1))
    view = game.view(1)
    assert sorted(clue["slot"] for clue in view["clues"]) == sorted(view["pairing"])
    snowman = PHOTOS.cards[9].motifs[1]
    assert {"slot": 6, "x": snowman.x, "y": snowman.y} in view["clues"]


@pytest.mark.parametrize(("clue", "seat"), [("clue 6 78 12", 2), ("clue 6 40 75", 3)])
def test_p15_a_ring_on_a_detail_is_read(clue, seat):
    game = final_scene(stories=("I need a candle.", "I want frost."))
    game.play(1, clue)
    pair(game)
    while None in game.view(2)["marks"]:
        game.play(2, ask(bot(), game, 2))
    assert game.view(2)["marks"][seat] == 6
