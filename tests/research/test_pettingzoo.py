import copy
import pickle
import random

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

import worldsfair
from worldsfair.research.pettingzoo import env

# PettingZoo exempts its own board games from these two by name; ours have the same shape as they do.
pytestmark = pytest.mark.filterwarnings(
    "error::UserWarning",
    "ignore:Observation is not a NumPy array",
    "ignore:Observation space for each agent probably should be",
)

TABLES = [("bruxelles", 2), ("bruxelles", 3), ("bruxelles", 4), ("paris", 3), ("paris", 6)]
ODD_EDITION = """
[architects]
cards = ["1/1", "1/2", "1/3", "1/9", "2/2", "2/7", "9/9"]
prison = []
prison_with_two = []
[materials]
"brick+brick" = 4
"wood+wood" = 0
[tracks]
prestige = [30, 30, 30, 30, 30]
"""


def steps(table, seed, liking=lambda move: 1):
    """Plays at random, and yields before each step."""
    rng = random.Random(seed)
    table.reset(seed=seed)
    while not any(table.terminations.values()):
        seen = table.last()[0]
        legal = np.flatnonzero(seen["action_mask"])
        yield table.possible_agents.index(table.agent_selection), seen, [table.actions[a] for a in legal]
        table.step(rng.choices(legal, [liking(table.actions[action]) for action in legal])[0])


@pytest.mark.parametrize(("name", "players"), TABLES)
def test_pettingzoos_own_tests_pass(name, players):
    api_test(env(name, players), num_cycles=200)
    seed_test(lambda: env(name, players), num_cycles=50)


@pytest.mark.parametrize(("players", "edition"), [(2, ""), (3, ODD_EDITION), (4, ""), (4, ODD_EDITION)])
def test_bruxelles_shows_the_moves_and_the_view_of_the_rules(tmp_path, players, edition):
    (tmp_path / "box.toml").write_text(edition)
    table = env("bruxelles", players, {"first": 1}, tmp_path / "box.toml")
    for seed in range(3):
        for seat, seen, moves in steps(table, seed, lambda move: 0.05 if move == "pass" else 1):
            game = table.game
            assert sorted(moves) == sorted(game.legal_moves(seat))
            view, parts = game.view(seat), table.layout.split(seen["observation"])
            assert np.array_equal(seen["observation"], table.encoding.observation(view))
            assert table.observation_space("player_0").contains(seen)
            assert parts["bef_1"] == view["players"][(seat + 1) % players]["bef"]
            assert parts["grid"].sum() == sum(isinstance(card, str) for card in view["grid"].values())
        winners = worldsfair.load(table.game.record()).result()["winners"]
        rewards = list(table.rewards.values())
        assert [seat for seat in range(players) if rewards[seat] == max(rewards)] == winners
        assert sum(rewards) == pytest.approx(0)


@pytest.mark.parametrize("name", ["bruxelles", "paris"])
def test_an_illegal_action_is_refused_and_changes_nothing(name):
    table = env(name, 3)
    before = table.last()[0]
    for action in (before["action_mask"].argmin(), -1, len(table.actions), 10**30, None, 1.5, "pass"):
        with pytest.raises(worldsfair.IllegalMove):
            table.step(action)
    assert np.array_equal(table.last()[0]["observation"], before["observation"])


@pytest.mark.parametrize("name", ["bruxelles", "paris"])
@pytest.mark.parametrize("clone", [copy.deepcopy, lambda table: pickle.loads(pickle.dumps(table))])
def test_a_copy_goes_on_as_its_original_does(name, clone):
    table = env(name, 3)
    tables = [table, clone(table)]
    for each in tables:
        while not each.last()[2]:
            each.step(each.last()[0]["action_mask"].argmax())
    assert tables[0].game.record() == tables[1].game.record()


def test_the_pairing_is_in_no_other_seats_observation():
    tables = [env("paris", 3), env("paris", 3)]
    for table in tables:
        table.reset(seed=1)
    for picks in zip((1, 2, 3), (5, 4, 1), strict=True):
        for table, slot in zip(tables, picks, strict=True):
            table.step(table.actions.index(f"pick {slot}"))
        for agent in tables[0].agents:
            one, other = (table.observe(agent)["observation"] for table in tables)
            assert np.array_equal(one, other) == (agent != "player_0")


def test_an_investigation_ends_even_if_nobody_wants_to_agree():
    table, run = env("paris", 4), 0
    for _, _, moves in steps(table, 0, lambda move: 1e-9 if move == "agree" else 1):
        run = 0 if moves[-1].startswith(("pick", "become")) else run + 1
        assert run <= 6 * 4


def test_a_team_that_follows_the_fit_wins_and_uses_every_kind_of_step():
    table, rewards = env("paris", 4), []
    for seed in range(4):
        table.reset(seed=seed)
        while not table.last()[2]:
            seen = table.last()[0]
            assert table.observation_space("player_0").contains(seen)
            slots = []
            for row in table.layout.split(seen["observation"])["fit"]:
                slots.append(next(slot + 1 for slot in np.argsort(-row) if slot + 1 not in slots))
            legal = [table.actions[action] for action in np.flatnonzero(seen["action_mask"])]
            wanted = [f"pick {slot}" for slot in slots] + [f"mark {s} {slot}" for s, slot in enumerate(slots)]
            table.step(table.actions.index(next(m for m in [*wanted, "agree", *legal] if m in legal)))
        rewards += table.rewards.values()
    assert set(rewards) == {1.0}


@pytest.mark.parametrize(("name", "players"), [("bruxelles", 4), ("paris", 6)])
def test_the_table_renders_in_80_columns(name, players):
    table = env(name, players, render_mode="ansi")
    for _ in steps(table, 0):
        assert table.render().startswith("Round")
        assert max(map(len, table.render().splitlines())) <= 80


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [(("chess", 2), "no game"), (("paris", 2), "from 3 to 6"), (("paris", 3, None, None, "rgb"), "ansi")],
)
def test_a_bad_argument_is_named(arguments, cause):
    with pytest.raises(ValueError, match=cause):
        env(*arguments)
