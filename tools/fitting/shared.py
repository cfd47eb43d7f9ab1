"""The aircraft that the fits are flown with, and the writing of their results."""

import json
from random import Random

import numpy as np

from game.ai import fitted, position, stakes
from game.ai.grid import Floats
from game.core.aircraft import NATIONS, AircraftType, with_changes
from game.core.hexes import BANDS
from game.core.scenario import Entry
from game.files.catalogue import stock_catalogue

USUAL = "scout-1917"
_OTHERS = ("scout-1916", "scout-1918", "triplane-1918", "two-seater-1917", "two-seater-1918")


def some_types(rng: Random) -> list[AircraftType]:
    types = stock_catalogue().types
    others = [types[key] for key in _OTHERS]
    others += [with_changes(each, each.historical) for each in types.values() if each.historical]
    return [types[USUAL] if rng.random() < 0.6 else rng.choice(others) for _ in NATIONS]


def entry(side: str, kind: AircraftType, rng: Random) -> Entry:
    return Entry(side, side, kind, row=rng.randrange(3, 15), band=rng.randrange(len(BANDS)))


def store(**changed: Floats) -> None:
    found = json.loads(fitted.PATH.read_bytes())
    found |= {name: np.round(values, 3).tolist() for name, values in changed.items()}
    lines = (f'"{name}": {json.dumps(values)}' for name, values in found.items())
    fitted.PATH.write_text("{\n" + ",\n".join(lines).replace("], [", "],\n  [") + "\n}\n")
    for cache in (fitted.fitted, position.promise, position.both_ways, stakes.stakes_for):
        cache.cache_clear()
