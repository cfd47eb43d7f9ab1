"""What each optional rule does to a duel: `python tests/benchmarks/optional_rules.py [GAMES]`."""

import os
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[2]))

from game.core.optional.registry import OPTIONAL_RULES, SEQUENCES, WRITTEN
from game.files.catalogue import stock_catalogue
from game.files.rules import default_rules, with_switches
from game.lab.estimates import mean, score
from game.lab.matchup import Matchup
from game.lab.runner import Lab
from game.lab.totals import DRAW

PRESETS = ("historical", "aces", "everything")


def rows():
    """A name, switches, and aircraft a side. Wingmen need two, and so a baseline of their own."""
    yield "none (Club)", {}, 1
    yield from ((f"`{name}`", {name: True}, 1) for name in OPTIONAL_RULES if name != "wingmen")
    yield from ((f"`{name}`", {"sequence": name}, 1) for name in SEQUENCES if name != WRITTEN)
    yield from ((name.capitalize(), {"preset": name}, 1) for name in PRESETS)
    yield "none, two a side", {}, 2
    yield "`wingmen`, two a side", {"wingmen": True}, 2


def main(games):
    types = stock_catalogue().types
    scout, two_seater = types["scout-1917"], types["two-seater-1917"]
    print(f"{games} games of each match-up, regular AI\n")
    print("| Rule | Turns in a scout duel | Draws | Scout's score against the two-seater |")
    print("|---|---|---|---|")
    with Lab(os.cpu_count() or 1) as lab:
        for name, switches, size in rows():
            rules = with_switches(default_rules(), switches)
            pairs = [Matchup(scout, other, rules, size) for other in (scout, two_seater)]
            duel, hunt = lab.play(pairs, games)
            turns, share = mean(duel, "turns"), score(hunt)
            print(
                f"| {name} | {turns.value:.1f} ± {turns.high - turns.value:.1f} "
                f"| {duel.judged(DRAW) / duel.games:.0%} "
                f"| {share.value:.0%} ({share.low:.0%} to {share.high:.0%}) |",
                flush=True,
            )
    print(f"\n{lab.seconds:.0f} seconds")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 30)
