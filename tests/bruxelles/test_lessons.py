"""What the coach says beyond a list of mistakes: a judgement of a move tried, and the lesson of a game."""

import pytest

import worldsfair
from tests.bruxelles.positions import position
from tests.bruxelles.test_coach import coach
from worldsfair.bruxelles.coach import wording
from worldsfair.bruxelles.coach.lessons import kinds_of_slip
from worldsfair.bruxelles.coach.verdicts import MISTAKE, PER_VP
from worldsfair.research.matches import Match, RandomBot, play_game

FACTORIES = {"random": RandomBot} | {
    level: lambda seed, level=level: worldsfair.make_bot("bruxelles", level, seed) for level in "136"
}
SOURCES = {"build": "building", "exhibit": "exhibitions"}


def played(bots, number=0):
    return play_game(Match("bruxelles", bots), number, FACTORIES)


def before(record, number):
    return worldsfair.load(record | {"moves": record["moves"][:number]})


def scored(log, seat):
    """By source, from the log alone."""
    sheet = dict.fromkeys(wording.SOURCES, 0)
    for entry in log:
        if entry["key"] == "arms" and seat in entry["leaders"]:
            sheet["arms"] += entry["vp"][entry["leaders"].index(seat)]
        elif entry.get("seat") == seat and "vp" in entry:
            sheet[SOURCES.get(entry["key"], entry["key"].removeprefix("score_"))] += entry["vp"]
    return sheet


def check(finding, game, seat):
    log, scores, key, rival = game.log(), game.result()["scores"], finding["key"], finding.get("rival")

    def count(kind, whose):
        return sum(e["key"] == kind and whose in e.get("leaders", [e.get("seat")]) for e in log)

    if rival is not None:
        assert rival != seat and scores[rival] == max(scores[:seat] + scores[seat + 1 :])
    if key in ("lost_on", "won_on"):
        sign, own, theirs = (1 if key == "won_on" else -1), scored(log, seat), scored(log, rival)
        assert 0 < finding["gap"] == sign * (scores[seat] - scores[rival])
        assert (finding["own"], finding["theirs"]) == (own[finding["source"]], theirs[finding["source"]])
        assert sign * (finding["own"] - finding["theirs"]) == max(sign * (own[s] - theirs[s]) for s in own)
    elif key == "level":
        assert finding["vp"] == scores[seat] == scores[rival]
    elif key == "unpaid_nobles":
        assert -finding["vp"] == scored(log, seat)["nobles"] == -3 * finding["count"] < 0
    elif kind := {"houses": "build", "imprisoned": "jail", "columns": "column"}.get(key):
        assert (finding["count"], finding["theirs"]) == (count(kind, seat), count(kind, rival))
    else:
        assert finding["count"] == len(set(finding["moves"])) >= 2 and finding["vp"] >= 2
        for number in finding["moves"]:
            there, (mover, move) = before(game.record(), number), game.moves()[number]
            could = {kind for m in there.legal_moves(seat) for kind in kinds_of_slip(there._state, move, m)}
            assert mover == seat and finding.get("pile", key) in could


def checked_keys(games):
    keys = set()
    for game in games:
        for seat, lesson in enumerate(coach().review(game.record(), 500, lessons=True)["lessons"]):
            assert 2 <= len(lesson["findings"]) <= 3
            for finding in lesson["findings"]:
                check(finding, game, seat)
                assert "None" not in wording.finding_in_words(finding, "ABCD")
                keys.add(finding["key"])
            if best := lesson["best"]:
                assert game.moves()[best["move"]] == [seat, best["played"]["move"]]
    return keys


def test_a_lesson_is_true():
    assert {"lost_on", "won_on"} < checked_keys([played(("6", "random")), played(("1", "3", "6"))])


@pytest.mark.long
def test_lessons_are_true_over_30_games():
    tables = [("random", "1"), ("1", "3", "6"), ("3", "3"), ("6", "6"), ("random", "1", "3", "6")]
    assert len(checked_keys(played(bots, number) for bots in tables for number in range(6))) >= 10


@pytest.mark.parametrize(
    ("move", "better", "kinds"),
    [
        ("place b1 1/3 3", "place b1 2/4 2", ["overpaid"]),
        ("place b1 1/3 1", "place b1 1/3 3", ["underpaid"]),
        ("place b1 2/2 2", "place b1 2/4 2", []),
        ("place c1 1/3 3", "place b1 1/3 1", ["houses"]),
        ("place c1 1/3 3", "visit park 1/3", ["stayed_out_of_brussels"]),
        ("visit hall 1/3", "place c1 1/3 1", ["went_to_brussels", "nobles"]),
        ("pass", "visit hall 1/3", ["passed_early"]),
    ],
)
def test_a_slip_is_named_by_how_the_better_move_differs(move, better, kinds):
    game = position(grid={"b1": "house-solvay", "c1": "buls"})
    assert list(kinds_of_slip(game._state, move, better)) == kinds


@pytest.mark.long
def test_a_review_speaks_of_the_first_rounds_and_of_a_game_already_lost():
    record = played(("6", "random")).record()
    whole = coach().review(record, 1500)
    assert any(mistake["round"] <= 2 for mistake in whole["mistakes"][1])
    lost = next(point["move"] for point in whole["curve"] if point["round"] == 4)
    late = coach().review(record | {"start": lost}, 1500)["mistakes"][1]
    assert late and all(mistake["move"] >= lost and mistake["cost"] < 0.01 for mistake in late)
    assert all(PER_VP * mistake["vp"] > MISTAKE - 0.01 for mistake in late)


def test_a_move_as_good_as_the_best_is_accepted_and_a_worse_one_is_not():
    me = {"materials": ["brick+wood"], "architecture": 5, "bef": 1}
    grid = {"b1": "house-solvay", "b2": "house-tassel"}
    game = position(me, {"vp": 14, "passed": True}, players=2, round=4, grid=grid)
    other = coach().judge(game.view(0), "place b2 1/3 1", "place b1 1/3 1", 60)
    assert other["good"] and (other["tried"]["card"], other["best"]["card"]) == (
        "house-tassel",
        "house-solvay",
    )
    idle = coach().judge(game.view(0), "pass", seconds=60)
    assert not idle["good"] and (idle["tried"]["chance"], idle["best"]["chance"]) == (0, 1)
    assert idle["tried"]["margin"] < 0 < idle["best"]["margin"] and idle["best"]["replies"]
    game.play(0, idle["best"]["move"])
    for reply in idle["best"]["replies"]:
        game.play(reply["seat"], reply["move"])


def test_an_illegal_move_is_not_judged():
    with pytest.raises(worldsfair.IllegalMove):
        coach().judge(position().view(0), "hire")
    with pytest.raises(ValueError, match="Nobody is to move"):
        coach().judge(worldsfair.new_game("bruxelles", 2).view(0), "pass")
