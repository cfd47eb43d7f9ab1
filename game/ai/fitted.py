"""The numbers that `tools/fit_values.py` fits to self-play, as they are shipped in data/."""

import json
from functools import cache
from typing import NamedTuple

import numpy as np

from game.ai.grid import Floats
from game.paths import DATA

PATH = DATA / "ai-values.json"


class Fitted(NamedTuple):
    material: tuple[float, ...]  # a weight for each of `stakes.terms`
    hidden: Floats  # [feature, unit] of the net that values a position
    output: Floats  # by unit
    temperaments: Floats  # [temperament, motive]


@cache
def fitted() -> Fitted:
    found = json.loads(PATH.read_bytes())
    return Fitted(tuple(found["material"]), *(np.array(found[name]) for name in Fitted._fields[1:]))
