"""A long run of random input: python tests/benchmarks/monkey.py [EVENTS] [FIRST_SEED]"""

import os
import sys
import tempfile
from collections import Counter
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[2]))
EVENTS_A_SEED = 4000


def main(events=200_000, first_seed=0):
    from tests.support.monkey import Monkey

    seen = Counter()
    for seed in range(first_seed, first_seed + events // EVENTS_A_SEED):
        with tempfile.TemporaryDirectory() as home:
            os.environ["SOPWITH2_HOME"] = home
            print(f"seed {seed}", file=sys.stderr, flush=True)
            monkey = Monkey(seed)
            monkey.run(EVENTS_A_SEED)
            monkey.player.app.quit()
            seen += monkey.seen
    print(f"{seen.total()} events, no exception, and every screen could be left")
    for scene, count in seen.most_common():
        print(f"{count:8} {scene}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
