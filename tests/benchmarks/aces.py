"""How differently the rival aces fly, and what knowing each one's weakness is worth.

python -m tests.benchmarks.aces [GAMES]

Each is flown at the regular level in a scout-1917. The challenger is a regular who notices no
habits for himself, and is or is not forewarned of the weakness.
"""

import sys
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from multiprocessing import get_context
from random import Random

from game.ai.aces import style_of, tells
from game.ai.levels import STYLES
from game.ai.pilots import make_level
from game.ai.planner import Mind, Planner
from game.core import events as ev
from game.core.flown import flown
from game.core.preview import preview
from game.core.sheet import Box, Sheet
from game.files.aces import aces
from game.match.autoplay import fly_out
from game.match.match import Match
from tests.benchmarks.duels import duel

SEED = 70_000
REGULAR = replace(STYLES["regular"], conviction=0, habit=0)
KINDS = {
    "ahead": ("A",),
    "left": ("L", "DL"),
    "right": ("R", "DR"),
    "slip": ("SL", "SR"),
    "climb": ("C",),
}


class Forewarned:
    """A regular who acts on the weakness as it is told to the player."""

    def __init__(self, ace):
        self.ace = ace

    def choose(self, view, rng, aircraft):
        us, him = view.planes["a0"], view.planes["b0"]
        if us.status != "flying" or him.status != "flying":
            return Planner(REGULAR).choose(view, rng, aircraft)
        if self.ace.manner == "sprayer" and him.ammo:
            return Planner(replace(REGULAR, caution=4, closing=0, thrift=3)).choose(
                view, rng, aircraft
            )
        if self.ace.manner == "charger":
            return Planner(replace(REGULAR, habit=0.07, caution=1.2)).choose(view, rng, aircraft)
        if self.ace.manner == "student":
            return self.feint(view, rng)
        his = style_of(him, REGULAR)
        mind = Mind(view, [us], replace(REGULAR, respect=his.caution))
        flyer = mind.situation.flyer(him)
        flyer.lean(tells(view, him, flyer.tables))
        mind.think()
        return {"a0": mind.commit("a0", rng).draft.sheet}

    def feint(self, view, rng):
        """Repeat the first sheet from afar, then answer what he does about a third."""
        past = [[box.move for box in flown(turn)["a0"].boxes] for turn in view.history]
        if len(past) == 1:
            again = Sheet(tuple(map(Box, past[0])))
            if not any(leg.hazards or leg.illegal for leg in preview(view, "a0", again).legs):
                return {"a0": again}
        if len(past) > 1 and past[-1] == past[-2]:
            side = view.planes["b0"].side
            his = tuple(
                turn._replace(start=replace(turn.start, side=side)) for turn in view.history
            )
            guess = make_level("regular").choose(
                replace(view, side=side, history=his), Random(0), ["b0"]
            )
            view = replace(view, shown={"b0": guess["b0"].boxes})
        return Planner(REGULAR).choose(view, rng, ["a0"])


def fights(ace, challenger, games):
    """The challenger's score, and what the ace did."""
    score, moves, bursts, height, turns = 0, [], 0, 0, 0
    for game in range(games):
        plain = duel(game, SEED)
        entries = tuple(
            replace(e, pilot=replace(e.pilot, ace=ace.id)) if ace and e.id == "b0" else e
            for e in plain.scenario.entries
        )
        match = Match.begin(replace(plain.scenario, entries=entries), plain.seats, plain.seed)
        fly_out(match, {"a": challenger, "b": make_level("regular")}.__getitem__)
        state = match.final_state()
        score += (state.planes["a0"].side in state.outcome.victors) + (
            not state.outcome.victors
        ) / 2
        for turn in match.turns[:4]:
            his = [e for e in turn.events if getattr(e, "who", "") == "b0"]
            moves += [e.move for e in his if type(e) is ev.Moved]
            bursts += sum(type(e) is ev.Fired for e in his)
            height, turns = height + turn.state.planes["b0"].band + 1, turns + 1
    shares = (
        f"{name} {sum(map(moves.count, codes)) / len(moves):.0%}" for name, codes in KINDS.items()
    )
    return (
        score / games,
        f"{', '.join(shares)}, bursts a turn {bursts / turns:.1f}, band {height / turns:.1f}",
    )


def report(ace, games):
    unwarned, manner = fights(ace, Planner(REGULAR), games)
    warned = fights(ace, Forewarned(ace), games)[0] if ace else unwarned
    name = ace.manner if ace else "no manner"
    return f"{name}: {manner}; unwarned {unwarned:.0%}, forewarned {warned:.0%}"


def main(games=200):
    manners = [None, *{ace.manner: ace for ace in aces().values()}.values()]
    with ProcessPoolExecutor(2, get_context("spawn")) as pool:
        for line in pool.map(report, manners, [games] * len(manners)):
            print(line, flush=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
