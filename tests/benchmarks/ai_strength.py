"""The ladder's strength, in scout-1917 duels on a seed that was not used for tuning.

python -m tests.benchmarks.ai_strength [GAMES]
"""

import sys
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

from game.ai.pilots import make_level
from tests.benchmarks.duels import series
from tests.benchmarks.straight_shooter import straight_shooter

SEED = 20_000
# The two pilots, the aircraft a side, and the share of GAMES that they play. Slowest first.
PAIRINGS = (
    ("ace", "regular", 1, 1),
    ("ace", "straight-shooter", 1, 1),
    ("regular", "regular", 3, 1 / 4),
    ("regular", "regular", 1, 1),
    ("regular", "novice", 1, 1),
    ("novice", "random", 1, 1 / 4),
)


def pilot(name):
    return straight_shooter() if name == "straight-shooter" else make_level(name)


def report(a, b, size, games):
    tally = series(pilot(a), pilot(b), games, SEED, size=size)
    return f"{a} (a) v {b} (b), {size} a side, {games} games: {tally}"


def main(games=400):
    with ProcessPoolExecutor(2, get_context("spawn")) as pool:
        jobs = [pool.submit(report, a, b, size, int(games * n)) for a, b, size, n in PAIRINGS]
        for job in jobs:
            print(job.result(), flush=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
