"""AI-flown tours: whether they end, how long and how busy a sortie is, and how the levels rank.

python -m tests.benchmarks.tours [--tours N] [--levels novice,regular,ace] [--difficulty NAME]
"""

import argparse
import time
from collections import defaultdict
from statistics import mean

from game.ai.pilots import make_level
from game.core.aircraft import NATIONS
from game.files.rules import default_rules
from game.tour import flight
from game.tour.auto import fly_sortie


def fly_tour(seed, level, difficulty):
    rules = flight.usual_rules(default_rules())
    tour = flight.new_tour(seed, rules, NATIONS[seed % 2], difficulty)
    while not tour.ending:
        fly_sortie(tour, make_level(level))
    return tour


def line(name, results):
    turns = sum(result.turns for result in results)
    return (
        f"{name:12} {len(results):4} sorties  {turns / len(results):4.1f} turns each  "
        f"fire in {sum(result.turns_with_fire for result in results) / turns:4.0%}  "
        f"success {mean(result.success for result in results):4.0%}  "
        f"kills {mean(result.kills for result in results):.2f}  "
        f"score {mean(result.score for result in results):4.0f}"
    )


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("--tours", type=int, default=12, help="at each level, half for each side")
    parser.add_argument("--levels", default="novice,regular,ace")
    parser.add_argument("--difficulty", default=flight.USUAL_DIFFICULTY)
    arguments = parser.parse_args()
    by_kind, by_risk, began = defaultdict(list), defaultdict(list), time.process_time()
    for level in arguments.levels.split(","):
        tours = [fly_tour(seed, level, arguments.difficulty) for seed in range(arguments.tours)]
        results = [result for tour in tours for result in tour.results]
        ended = sum(tour.ending == "armistice" for tour in tours)
        lost = mean(sum(c.player and not c.active for c in tour.war.careers) for tour in tours)
        print(line(level, results), f" {ended}/{len(tours)} ended, losing {lost:.1f} leaders each")
        for result in results:
            by_kind[result.task.kind].append(result)
            by_risk[f"risk {result.task.risk}"].append(result)
    for table in (by_risk, by_kind):
        print("", *(line(*each) for each in sorted(table.items())), sep="\n")
    print(f"\n{time.process_time() - began:.0f} s of CPU")


if __name__ == "__main__":
    main()
