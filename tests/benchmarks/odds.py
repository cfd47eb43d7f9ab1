"""Whether the planning odds are honest: what was shown, against what happened in AI duels.

python -m tests.benchmarks.odds [GAMES]

"Written" are the bursts that a regular fired. "Any" are all three sides from wherever it flew.
"""

import sys
from collections import defaultdict
from dataclasses import replace
from statistics import mean

from game.ai.odds import forecast
from game.ai.pilots import LEVELS, make_level
from game.core import events as ev
from game.core.hexes import line
from game.match.autoplay import fly_out
from tests.benchmarks.duels import duel

SEED = 50_000
BINS = {"10%": (0.05, 0.15), "30%": (0.22, 0.38), "50%": (0.42, 0.58)}


def trials(match, level):
    """What was asked, the odds shown for it, and whether it came true."""
    history = match.history(match.final_state().planes["a0"].side)
    for done, past in enumerate(history):
        odds = forecast(replace(past.start, history=history[:done]), {"b0": level})
        steps = []
        for event in past.events:
            if type(event) is ev.StepBegan:
                steps.append((event, []))
            else:
                steps[-1][1].append(event)
        for (phase, step), events in steps:
            moved = {e.who: e for e in events if type(e) is ev.Moved}
            if step == "move" and len(moved) == 2:
                us, him = moved["a0"], moved["b0"]
                for side in (-1, 0, 1):
                    path = line(us.at, us.facing + side, 4)
                    hit = him.at in path and him.band == us.band
                    yield "any", odds.hit_chance(phase, path, us.band), hit
                fired = [
                    e for (p, _), later in steps if p == phase for e in later if type(e) is ev.Fired
                ]
                yield (
                    "danger",
                    odds.danger(phase, us.at, us.band),
                    any("a0" in e.struck for e in fired),
                )
                for burst in (e for e in fired if e.who == "a0"):
                    path = line(us.at, burst.direction, 4)
                    yield "written", odds.hit_chance(phase, path, us.band), bool(burst.struck)


def main(games=300):
    for level in LEVELS:
        found = defaultdict(list)
        for game in range(games):
            match = duel(game, SEED)
            fly_out(match, {"a": make_level("regular"), "b": make_level(level)}.__getitem__)
            for kind, shown, happened in trials(match, level):
                for name, (low, high) in BINS.items():
                    if low <= shown < high:
                        found[kind, name].append(happened)
        for kind in ("written", "any", "danger"):
            told = (
                f"{n}: {mean(found[kind, n] or [0]):.0%} of {len(found[kind, n])}" for n in BINS
            )
            print(f"against {level}, {kind}: {', '.join(told)}", flush=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
