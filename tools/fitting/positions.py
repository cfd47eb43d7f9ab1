"""What a position promises, by value iteration over solved turns."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random

import numpy as np

from game.ai import position
from game.ai.grid import Floats
from game.ai.levels import STYLES
from game.ai.planner import Mind
from game.core.aircraft import NATIONS
from game.core.hexes import BANDS, distance, within
from game.core.scenario import Entry, Scenario
from game.files.rules import default_rules
from game.match.match import Match
from tools.fitting.shared import some_types, store

_LATER_TURNS_COUNT = 0.7
_UNITS = 32
_MIDDLE = (20, 20)
# No more careful than its enemy, in no hurry, and a little uncertain, as real pilots are.
_SOLVER = replace(
    STYLES["ace"], credulity=0.0, settling=12, doubt=0.05, caution=1.0, respect=1.0, dread=1.0,
    foresight=1.0, thrift=0.5, closing=0.004, height=0.0, impatience=0.0,
)  # fmt: skip


def _positions(rng: Random, count: int) -> Iterator[tuple[Floats, float]]:
    """Solve one turn from itertools import islice
    from random positions: each side's features, and what it came to."""
    places = within(_MIDDLE, 9)
    likely = [0.72 ** distance(_MIDDLE, at) for at in places]
    for _ in range(count // 50):
        types = [replace(each, ammo=11, strength=9) for each in some_types(rng)]
        features = {}
        for at in rng.choices(places, likely, k=50):
            entries = tuple(
                Entry(
                    side,
                    side,
                    kind,
                    at=where,
                    facing=rng.randrange(6),
                    band=rng.randrange(len(BANDS)),
                )
                for side, kind, where in zip(NATIONS, types, (_MIDDLE, at), strict=True)
            )
            scenario = Scenario(entries, default_rules(), size=(40, 40))
            view = Match.begin(scenario, {}, rng.getrandbits(32)).view(NATIONS[0])
            mind = Mind(view, view.friends(), _SOLVER)
            mind.think()
            for side, (rivalry,) in mind.rivalries.items():
                ours, theirs = rivalry.flyer, rivalry.enemy
                if side not in features:
                    features[side] = position.features(ours.design, theirs.design)
                net = rivalry.attack.damages() - ours.price / rivalry.attack.stakes.per_point
                rivalry.keen, rivalry.wary = 1.0, 0.0
                ends = [each.presence[each.tables.last] for each in (ours, theirs)]
                likeliest = np.flatnonzero(ends[1] > 1e-4)
                later = ends[1][likeliest] @ rivalry.prospects(slice(None), likeliest) @ ends[0]
                gained = (np.maximum(net, 0) * ours.firing).sum() + _LATER_TURNS_COUNT * later

                seen = position.seen_from(ours.plane, theirs.plane)
                yield features[side][seen], gained / ours.fighter.punch


def _train(inputs: Floats, wanted: Floats, seed: int) -> tuple[Floats, Floats]:
    """One hidden layer, by Adam."""
    rng = np.random.default_rng(seed)
    weights = [rng.normal(0, 0.3, (inputs.shape[1], _UNITS)), rng.normal(0, 0.05, _UNITS)]
    means, spreads = ([np.zeros_like(each) for each in weights] for _ in range(2))
    steps = 12_000
    for step in range(steps):
        batch = rng.integers(len(wanted), size=128)
        units = np.maximum(inputs[batch] @ weights[0], 0)
        error = (units @ weights[1] - wanted[batch]) / len(batch)
        slopes = inputs[batch].T @ (np.outer(error, weights[1]) * (units > 0)), units.T @ error
        for each, slope, mean, spread in zip(weights, slopes, means, spreads, strict=True):
            mean += 0.1 * (slope + 1e-5 * each - mean)
            spread += 0.01 * (slope * slope - spread)
            each -= 0.006 * (1 - step / steps) * mean / (np.sqrt(spread) + 1e-8)
    return weights[0], weights[1]


def fit_position(rounds: int = 3, samples: int = 3000) -> None:
    """Value iteration: each round looks one turn further ahead than the last."""
    for done in range(rounds):
        inputs, wanted = map(np.array, zip(*_positions(Random(done), samples), strict=True))
        hidden, output = _train(inputs, wanted, done)
        error = np.maximum(inputs @ hidden, 0) @ output - wanted
        print(f"mean {wanted.mean():.3f}, spread {wanted.std():.3f}, error {error.std():.3f}")
        store(hidden=hidden, output=output)
