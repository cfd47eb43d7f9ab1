"""Whether more of a stat ever scores less: a 1917 scout against itself with one stat changed.

python -m tests.benchmarks.ai_stats [GAMES]
"""

import sys
from dataclasses import replace

from game.files.catalogue import stock_catalogue
from game.files.rules import default_rules
from game.files.stats import with_stats
from game.lab.estimates import score
from game.lab.matchup import Matchup
from game.lab.runner import Lab
from game.lab.workers import cores

SEED = 60_000
VALUES = {
    "ammo": (0, 1, 2, 6, 24, 999),
    "strength": (1, 5, 15, 20, 30, 60, 100, 999),
    "moves": (1, 2),
    "fourth_phase": (True,),
    "climbs": (0, 2, 4),
    "climb_every": (9, 2),
    "extra_climb": (4, 1),
}


def main(games=200):
    scout = stock_catalogue().types["scout-1917"]
    level = Matchup(scout, scout, default_rules(), seed=SEED)
    with Lab(cores()) as lab:
        for stat, values in VALUES.items():
            matchups = [replace(level, a=with_stats(scout, {stat: value})) for value in values]
            scores = zip(values, lab.play(matchups, games), strict=True)
            print(stat, *(f"{value}: {score(each).value:.0%}" for value, each in scores), sep="; ")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
