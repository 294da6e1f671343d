"""OpenSpiel's Python MCTS against a random player. Needs: pip install "worldsfair[openspiel]" """

import numpy as np
import pyspiel
from open_spiel.python.algorithms import evaluate_bots, mcts
from open_spiel.python.bots.uniform_random import UniformRandomBot

import worldsfair.research.openspiel  # noqa: F401 - registers the game

game = pyspiel.load_game("python_bruxelles_1897", {"players": 2})
rng = np.random.RandomState(0)
searcher = mcts.MCTSBot(game, 2, 10, mcts.RandomRolloutEvaluator(1, rng), random_state=rng)
state = game.new_initial_state()
returns = evaluate_bots.evaluate_bots(state, [searcher, UniformRandomBot(1, rng)], rng)
print(state, f"Returns: {returns}", sep="\n\n")
