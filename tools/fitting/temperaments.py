"""The temperaments that the ace knows: one fitted to each of many kinds of pilot."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from random import Random

import numpy as np

from game.ai.grid import Floats
from game.ai.habits import Past, track_record
from game.ai.levels import STYLES
from game.ai.paths import walk
from game.ai.pilots import LEVELS, make_level
from game.ai.planner import Planner
from game.ai.situation import Situation
from game.ai.thoughts import thoughts_of
from game.core.aircraft import NATIONS
from game.core.scenario import Scenario
from game.files.catalogue import stock_catalogue
from game.files.rules import default_rules
from game.match.autoplay import fly_out
from game.match.match import Match
from game.match.seats import Chooser, Seat
from tests.benchmarks.opponents import Pursuer, Replier
from tools.fitting.shared import USUAL, entry, store

_SHRINKING = 0.05


def _planner(rng: Random) -> Chooser:
    style = replace(
        STYLES["regular"],
        rounds=rng.choice(((), (1.0,), (1.0,), (1.0, 0.5))),
        settling=rng.choice((0, 1, 2, 4, 8)),
        minds=rng.choice((1, 4)),
        doubt=rng.uniform(0.02, 0.04),
        wariness=rng.choice((0.0, 0.0, 0.3)),
        height=rng.uniform(0, 0.02),
        habit=rng.choice((0.0, 0.03, 0.1)),
        caution=rng.uniform(0.3, 1.4),
        foresight=rng.uniform(0.5, 6),
        temperature=rng.uniform(0.005, 0.02),
        closing=rng.uniform(0.005, 0.03),
    )
    return Planner(style)


def _plain_bot(rng: Random) -> Chooser:
    depth, temperature = rng.choice((0, 1, 1, 2, 3)), rng.choice((0.05, 0.1, 0.2))
    return Replier(depth, False, rng.uniform(0, 1), rng.uniform(0.2, 0.8), temperature)


def _population(rng: Random, count: int) -> list[Chooser]:
    pilots: list[Chooser] = [Pursuer(), *map(make_level, LEVELS)]
    return pilots + [
        (_planner, _planner, _plain_bot)[n % 3](rng) for n in range(count - len(pilots))
    ]


def _choices(pilot: Chooser, rng: Random) -> Iterator[tuple[Floats, Floats]]:
    """For each of his turns against a regular: what every sheet served, and what his own did."""
    kind, (watching, watched) = stock_catalogue().types[USUAL], NATIONS
    seats = {side: Seat(ai=side) for side in NATIONS}
    while True:
        entries = tuple(entry(side, kind, rng) for side in NATIONS)
        scenario = Scenario(entries, default_rules(), turn_limit=12)
        match = Match.begin(scenario, seats, rng.getrandbits(32))
        fly_out(match, {watching: make_level("regular"), watched: pilot}.__getitem__)
        history = match.history(watching)
        for done, past in enumerate(history[:-1]):
            seen = track_record(Past(history[: done + 1]), watched)[0]
            situation = Situation(replace(past.start, history=history[:done]), STYLES["ace"])
            thoughts = thoughts_of(situation, past.start.planes[watched])
            if thoughts and seen and not seen.gambled:
                motives = thoughts.motives
                yield motives.of_all(), motives.of(walk(motives.tables, seen.moves))


def _temperament(choices: list[tuple[Floats, Floats]]) -> tuple[Floats, float]:
    """The weights that make his sheets likeliest, by Newton's method, and their log likelihood."""
    weights = np.zeros(len(choices[0][1]))
    for step in range(10):
        slope, curve, likelihood = -_SHRINKING * weights, _SHRINKING * np.eye(len(weights)), 0.0
        for sheets, flown in choices:
            worth = sheets @ weights
            odds = np.exp(worth - worth.max())
            chance = np.exp(min(0, flown @ weights - worth.max())) / odds.sum()
            meant = 1 if step < 3 else chance / (chance + 0.05 / len(sheets))  # and not a whim
            odds /= odds.sum()
            usual = odds @ sheets
            slope += meant * (flown - usual)
            curve += meant * (((sheets - usual).T * odds) @ (sheets - usual))
            likelihood += np.log(0.9 * chance * len(sheets) + 0.1) / len(choices)
        weights += np.linalg.solve(curve, slope) * min(1, 0.25 * (step + 1))
    return weights, likelihood


def fit_temperaments(pilots: int = 64, turns: int = 150) -> None:
    rng = Random(0)
    fits = [_temperament(list(islice(_choices(p, rng), turns))) for p in _population(rng, pilots)]
    gain = np.exp(np.mean([gain for _, gain in fits]))
    print(f"a sheet is called {gain:.1f} times as well as by chance")
    store(temperaments=np.array([weights for weights, _ in fits]))
