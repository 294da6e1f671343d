import pytest

from worldsfair.research.matches import Match, Outcome, RandomBot, interval, run, win_rates

FACTORIES = dict.fromkeys("abc", RandomBot)
MATCH = Match("bruxelles", ("a", "b", "c"), seed=1)


def test_every_bot_sits_in_every_seat():
    assert ["".join(MATCH.seating(number)) for number in range(4)] == ["abc", "cab", "bca", "abc"]


def test_a_seed_gives_the_same_games_and_another_seed_others():
    assert list(run(MATCH, 3, FACTORIES)) == list(run(MATCH, 3, FACTORIES))
    assert list(run(MATCH, 3, FACTORIES)) != list(run(Match("bruxelles", MATCH.bots), 3, FACTORIES))


def test_an_interrupted_run_resumes_and_plays_only_what_is_missing(tmp_path):
    file, made = tmp_path / "match.jsonl", []
    list(run(MATCH, 3, FACTORIES, file))
    file.write_bytes(file.read_bytes()[:-9])
    counting = dict.fromkeys("abc", lambda seed: made.append(seed) or RandomBot(seed))
    assert list(run(MATCH, 4, counting, file)) == list(run(MATCH, 4, FACTORIES))
    assert len(made) == 2 * 3
    assert len(file.read_text().splitlines()) == 1 + 4


def test_the_file_of_another_match_is_refused_and_left_alone(tmp_path):
    file = tmp_path / "match.jsonl"
    list(run(MATCH, 1, FACTORIES, file))
    before = file.read_bytes()
    with pytest.raises(ValueError, match="other than this match"):
        list(run(Match("bruxelles", ("a", "b")), 1, FACTORIES, file))
    assert file.read_bytes() == before


def test_an_unknown_bot_is_named():
    with pytest.raises(ValueError, match="no bot 'z'"):
        list(run(Match("bruxelles", ("a", "z")), 1, FACTORIES))


def test_rivals_split_a_shared_win_and_a_team_wins_together():
    rivals = [Outcome(0, ("a", "b"), {"winners": winners, "scores": [1, 1]}) for winners in ([0], [0, 1])]
    assert {name: rate.rate for name, rate in win_rates(rivals).items()} == {"a": 0.75, "b": 0.25}
    team = [Outcome(0, ("a", "b", "b"), {"winners": winners}) for winners in ([0, 1, 2], [])]
    assert {name: rate.rate for name, rate in win_rates(team).items()} == {"a": 0.5, "b": 0.5}


def test_the_interval_is_wilsons():
    assert interval(300, 400) == pytest.approx((0.7053, 0.7899), abs=1e-4)
    assert interval(10, 10) == pytest.approx((0.7225, 1), abs=1e-4)
