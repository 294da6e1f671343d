"""The puzzles are held to the readable rules: `forces_a_win` knows nothing of the kernel."""

import random
from datetime import date, timedelta

import pytest

import worldsfair
from bench.bruxelles import puzzles as mining
from worldsfair.bruxelles.puzzles import collection
from worldsfair.bruxelles.puzzles.endgame import Endgame, TooLarge
from worldsfair.games import kind_of

PUZZLES = kind_of("bruxelles").puzzles
MONDAY = date(2026, 1, 5)
WEEK = [MONDAY + timedelta(days) for days in range(7)]
CYCLE = [MONDAY + timedelta(days) for days in range(371)]


def after(game, mover, move):
    game = game.copy()
    game.play(mover, move)
    return game


def forces_a_win(game, seat, lucky=False):
    """Whether the seat wins alone against every defence, with all draws or, if `lucky`, with some."""
    if result := game.result():
        return result["winners"] == [seat]
    [mover] = game.to_act() or ["chance"]
    moves = game.legal_moves(mover) if game.to_act() else [move for move, _ in game.chance_outcomes()]
    wins = (forces_a_win(after(game, mover, move), seat, lucky) for move in moves)
    return any(wins) if mover == seat or (mover == "chance" and lucky) else all(wins)


def prove(puzzle):
    game = puzzle.game()
    [seat] = game.to_act()
    assert forces_a_win(after(game, seat, puzzle.solution), seat)
    hopeful = [move for move in game.legal_moves(seat) if forces_a_win(after(game, seat, move), seat, True)]
    assert hopeful == [puzzle.solution]


def puzzle_of(day):
    return collection.stored()[collection.index_for(day)]


def played(line, start):
    """A line of an explanation, on the rules. It leaves out what is answered after the last pass."""
    game = start.copy()
    for step in line["steps"]:
        game.play(step["seat"], step["move"])
    while game.result() is None:
        [seat] = game.to_act()
        game.play(seat, game.legal_moves(seat)[-1])
    return game


def solve(day):
    """Follows the shown solution, as a player would who had found it."""
    moves, shown, attempt = [], PUZZLES.solution(day)["record"]["moves"], PUZZLES.attempt(day)
    while attempt["status"] == "playing":
        moves.append(shown[len(attempt["record"]["moves"])][1])
        attempt = PUZZLES.attempt(day, moves)
    return moves, attempt


@pytest.mark.parametrize("index", [60, 120])
def test_the_rules_prove_a_puzzle(index):
    prove(collection.stored()[index])


@pytest.mark.long
def test_the_rules_prove_a_sample_of_every_difficulty():
    for day in CYCLE[:21]:
        prove(puzzle_of(day))


def test_over_a_year_goes_by_before_a_puzzle_comes_again():
    assert len({puzzle_of(day).packed for day in CYCLE}) == len(collection.stored()) == 371


def test_a_week_gets_harder_and_a_date_always_has_the_same_puzzle():
    attempts = [PUZZLES.attempt(day) for day in WEEK]
    assert [attempt["difficulty"] for attempt in attempts] == [1, 2, 3, 4, 5, 6, 7]
    assert [attempt["number"] for attempt in attempts] == [32 + 53 * grade for grade in range(7)]
    assert {attempt["explanation"] for attempt in attempts} == {None}


def check_explanation(day):
    start, (_, attempt) = puzzle_of(day).game(), solve(day)
    seat, why = attempt["seat"], attempt["explanation"]
    assert attempt["status"] == "solved"
    assert worldsfair.load(attempt["record"]).result()["winners"] == [seat]
    assert why["moves"] == len(start.legal_moves(seat))
    leads = []
    for line in (why["best"], why["tempting"]):
        assert played(line, start).result() == {"winners": line["winners"], "scores": line["scores"]}
        assert not line["draws"]
        leads.append(line["scores"][seat] - line["scores"][1 - seat])
    assert leads[0] > 0 > leads[1] and leads[0] - leads[1] >= 3
    for player in (0, 1):
        gained = sum(row["best"] - row["tempting"] for row in why["differences"] if row["seat"] == player)
        assert gained == why["best"]["scores"][player] - why["tempting"]["scores"][player]


@pytest.mark.parametrize("day", WEEK)
def test_a_solved_puzzle_is_explained_truly(day):
    check_explanation(day)


@pytest.mark.long
def test_every_puzzle_can_be_solved_and_is_explained_truly():
    for day in CYCLE:
        check_explanation(day)


@pytest.mark.parametrize("day", WEEK[:2])
def test_every_other_first_move_fails_without_giving_the_solution_away(day):
    puzzle = puzzle_of(day)
    [seat] = (start := puzzle.game()).to_act()
    for move in set(start.legal_moves(seat)) - {puzzle.solution}:
        attempt = PUZZLES.attempt(day, [move])
        why = attempt["explanation"]
        assert (attempt["status"], why["key"], why["luck"]) == ("failed", "refutation", False)
        assert (why["line"]["steps"][0]["move"], why["line"]["winners"]) == (move, [1 - seat])


@pytest.mark.long
def test_each_later_move_is_judged_as_the_rules_judge_it():
    verdicts = []
    for day in CYCLE[:10]:
        moves, _ = solve(day)
        attempt = PUZZLES.attempt(day, moves[:-1])
        game, seat = worldsfair.load(attempt["record"]), attempt["seat"]
        for move in game.legal_moves(seat) if len(moves) > 1 else ():
            verdicts.append(PUZZLES.attempt(day, [*moves[:-1], move])["status"] != "failed")
            assert verdicts[-1] == forces_a_win(after(game, seat, move), seat), (day, move)
    assert set(verdicts) == {True, False}


def test_the_solver_agrees_with_the_rules_on_endings_with_draws():
    seen = set()
    for seed in range(150):
        game, rng = collection.stored()[seed].game(), random.Random(seed)
        [seat] = game.to_act()
        game.play(seat, rng.choice(game.legal_moves(seat)))
        game.resolve_chance(rng)
        for seat in game.to_act():
            endgame = Endgame.of(game, 10**8)
            for move in [move for move in game.legal_moves(seat) if "park" in move][:1]:
                verdict = tuple(endgame.wins(move, lucky) for lucky in (False, True))
                assert verdict == tuple(forces_a_win(after(game, seat, move), seat, x) for x in (False, True))
                seen.add(verdict)
    assert seen == {(False, False), (False, True), (True, True)}


def test_a_search_that_runs_out_gives_no_verdict():
    puzzle = collection.stored()[-1]
    with pytest.raises(TooLarge):
        Endgame.of(puzzle.game(), 5).wins(puzzle.solution)


def test_a_move_that_is_not_legal_or_comes_after_the_end_is_refused():
    with pytest.raises(worldsfair.IllegalMove):
        PUZZLES.attempt(MONDAY, ["win"])
    with pytest.raises(worldsfair.IllegalMove, match="over"):
        PUZZLES.attempt(MONDAY, [*solve(MONDAY)[0], "pass"])


def test_the_seeded_mining_finds_the_stored_puzzles(tmp_path):
    found = mining.mined(tmp_path / "journal.jsonl")
    first = next(found)
    assert first[1] in collection.stored()
    assert next(mining.mined(tmp_path / "journal.jsonl")) == first
