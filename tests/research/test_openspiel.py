import pickle

import numpy as np
import pyspiel
import pytest
from open_spiel.python import rl_environment
from open_spiel.python.algorithms import mcts

import worldsfair.research.openspiel


def load(players=2, **more):
    return pyspiel.load_game("python_bruxelles_1897", {"players": players, **more})


@pytest.mark.long
@pytest.mark.parametrize("players", [2, 3, 4])
def test_openspiels_own_test_passes(players):
    pyspiel.random_sim_test(load(players), num_sims=2, serialize=True, verbose=False)


def test_its_mcts_plays_a_game_that_our_rules_replay():
    game, rng = load(3), np.random.RandomState(0)
    bot = mcts.MCTSBot(game, 2, 3, mcts.RandomRolloutEvaluator(1, rng), random_state=rng)
    state, ours = game.new_initial_state(), worldsfair.new_game("bruxelles", 3)
    while not state.is_terminal():
        if state.is_chance_node():
            actions, chances = zip(*state.clone().chance_outcomes(), strict=True)
            copies = dict(ours.chance_outcomes())
            expected = [copies[state.action_to_string(action)] / sum(copies.values()) for action in actions]
            assert list(chances) == expected
            mover, action = "chance", rng.choice(actions, p=chances)
        else:
            mover = state.current_player()
            action = bot.step(state) if mover == 0 else rng.choice(state.legal_actions())
        ours.play(mover, state.action_to_string(action))
        state.apply_action(action)
    returns = state.returns()
    assert [seat for seat in range(3) if returns[seat] == max(returns)] == ours.result()["winners"]


def test_it_serves_openspiels_learning_environment():
    table = rl_environment.Environment(load())
    step = table.reset()
    while not step.last():
        step = table.step([step.observations["legal_actions"][step.current_player()][-1]])
    assert sum(step.rewards) == 0


def test_a_game_under_an_edition_survives_pickling(tmp_path):
    (tmp_path / "box.toml").write_text("[tracks]\nprestige = [7, 7, 7, 7, 7]")
    game = pickle.loads(pickle.dumps(load(edition=str(tmp_path / "box.toml"))))
    assert "Prestige 7" in str(pickle.loads(pickle.dumps(game.new_initial_state())))


def test_bad_input_is_refused():
    with pytest.raises(ValueError, match="from 2 to 4"):
        load(5)
    for action in (-5, 40, 10**6):
        with pytest.raises(worldsfair.IllegalMove):
            load().new_initial_state().apply_action(action)
