"""RLCard UNO: two-player games of uniformly random legal moves per CPU second."""

import json
import random
import time
from collections.abc import Callable
from importlib.metadata import version

import rlcard
from rlcard.envs import Env

CPU_SECONDS = 2.0


def play_engine(env: Env, rng: random.Random) -> int:
    """One game on the bare rules object, without observation tensors."""
    game, steps = env.game, 0
    state, _ = game.init_game()
    while not game.is_over():
        state, _ = game.step(rng.choice(state["legal_actions"]))
        steps += 1
    return steps


def play_env(env: Env, rng: random.Random) -> int:
    """One game through the public environment, which encodes every observation."""
    steps = 0
    state, _ = env.reset()
    while not env.is_over():
        state, _ = env.step(rng.choice(list(state["legal_actions"])))
        steps += 1
    return steps


def measure(play: Callable[[Env, random.Random], int]) -> dict[str, float]:
    env, rng = rlcard.make("uno", config={"seed": 1}), random.Random(1)
    games = steps = 0
    start = time.process_time()
    while (seconds := time.process_time() - start) < CPU_SECONDS:
        steps += play(env, rng)
        games += 1
    return {
        "games_per_cpu_s": round(games / seconds),
        "steps_per_cpu_s": round(steps / seconds),
        "steps_per_game": round(steps / games, 1),
    }


if __name__ == "__main__":
    print(json.dumps({
        "peer": "rlcard",
        "version": version("rlcard"),
        "engine": measure(play_engine),
        "env": measure(play_env),
    }))
