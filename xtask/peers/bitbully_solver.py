"""BitBully: CPU time to find the exact score of Pascal Pons's benchmark positions."""

import argparse
import json
import time
from importlib.metadata import version
from pathlib import Path

import bitbully

# How many lines to take from the top of each file, to keep a run to a few seconds.
SAMPLES = {
    "Test_L3_R1": 500, "Test_L2_R1": 500, "Test_L2_R2": 200,
    "Test_L1_R1": 500, "Test_L1_R2": 20,
}


def measure(solver: bitbully.BitBully, lines: list[str]) -> dict[str, float]:
    cases = [line.split() for line in lines]
    boards = [bitbully.Board([int(column) - 1 for column in moves]) for moves, _ in cases]
    # Once per set, off the clock: a reset costs far more than an easy position.
    solver.reset_transposition_table()
    solver.reset_node_counter()
    start = time.process_time()
    scores = [solver.null_window(board) for board in boards]
    seconds = time.process_time() - start
    return {
        "positions": len(cases),
        "correct": sum(score == int(case[1]) for score, case in zip(scores, cases)),
        "mean_cpu_ms": round(1000 * seconds / len(cases), 4),
        "mean_nodes": round(solver.get_node_counter() / len(cases)),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="folder holding the Test_L*_R* files")
    args = parser.parse_args()
    solver = bitbully.BitBully(opening_book=None)
    sets = {
        name: measure(solver, (args.data / name).read_text().splitlines()[:count])
        for name, count in SAMPLES.items()
    }
    print(json.dumps({"peer": "bitbully", "version": version("bitbully"), "sets": sets}))


if __name__ == "__main__":
    main()
