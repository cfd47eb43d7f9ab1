"""The engine's speed and the lab's memory: `python tests/benchmarks/playtest.py`."""

import sys
import tracemalloc
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[2]))

from game.files.catalogue import stock_catalogue
from game.files.rules import default_rules
from game.lab.matchup import Matchup
from game.lab.runner import Lab


def main():
    scout = stock_catalogue().types["scout-1917"]
    for level, size, games in (("random", 1, 2000), ("random", 6, 300), ("regular", 1, 60)):
        matchup = Matchup(scout, scout, default_rules(), size, ai_a=level, ai_b=level)
        lab = Lab(1)
        (totals,) = lab.play([matchup], games)
        pace = f"{totals.moves / lab.seconds:,.0f} moves and {games / lab.seconds:,.1f} games"
        print(f"{level}, {size} a side, one core: {pace} a second")
    matchup = Matchup(scout, scout, default_rules(), ai_a="random", ai_b="random")
    for games in (2500, 7500):
        tracemalloc.start()
        with Lab(2) as lab:
            lab.play([matchup], games)
        print(f"{games} games: {tracemalloc.get_traced_memory()[1] / 1e6:.2f} MB at the peak")
        tracemalloc.stop()


if __name__ == "__main__":
    main()
