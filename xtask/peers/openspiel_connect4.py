"""OpenSpiel Connect Four: random playouts per CPU second."""

import json
import statistics
import time
from importlib.metadata import version

import pyspiel

REPEATS = 5
PLAYOUTS = 50_000
GAME = pyspiel.load_game("connect_four")


def playout_rate(seed: int) -> float:
    # The evaluator cannot be called from Python, but a one-simulation search
    # calls it exactly once, on the root: PLAYOUTS whole games, all in C++.
    evaluator = pyspiel.RandomRolloutEvaluator(PLAYOUTS, seed)
    bot = pyspiel.MCTSBot(
        GAME, evaluator, uct_c=2.0, max_simulations=1,
        max_memory_mb=1000, solve=False, seed=seed, verbose=False,
    )
    state = GAME.new_initial_state()
    start = time.process_time()
    root = bot.mcts_search(state)
    seconds = time.process_time() - start
    assert root.explore_count == 1
    return PLAYOUTS / seconds


if __name__ == "__main__":
    rates = [round(playout_rate(seed)) for seed in range(REPEATS)]
    print(json.dumps({
        "peer": "open_spiel",
        "version": version("open_spiel"),
        "playouts_per_cpu_s": {
            "median": statistics.median(rates), "min": min(rates), "max": max(rates),
        },
    }))
