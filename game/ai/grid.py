"""Hexes near an aircraft as single numbers, so that shifting a whole table is one addition."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from game.core.hexes import BANDS, Hex, axial, step
from game.core.sheet import PHASES

Floats = NDArray[np.float64]
Ints = NDArray[np.intp]
Keys = NDArray[np.integer[Any]]  # narrower where tables are large
Flags = NDArray[np.bool_]

WIDTH = 64
SHEET = WIDTH * WIDTH  # the keys of one band in one phase
CENTRE = SHEET // 2 + WIDTH // 2
SKY = SHEET * len(BANDS)  # the keys of one phase
CELLS = SKY * (PHASES + 1)
# Aircraft further apart than this cannot touch each other in a turn, and would not fit the grid.
HORIZON = 17


def shift(origin: Hex, to: Hex) -> int:
    """What to add to a key measured from `to`, to measure it from `origin`."""
    (q0, r0), (q1, r1) = axial(origin), axial(to)
    return (q1 - q0) * WIDTH + r1 - r0


STEPS = np.array([shift((0, 0), step((0, 0), side)) for side in range(6)], dtype=np.intp)


def totals(bins: Keys, amounts: Floats, size: int) -> Floats:
    """The sum of the amounts in each bin."""
    return np.bincount(bins, amounts, size).astype(np.float64, copy=False)


def turned(q: Ints, r: Ints, sides: int) -> tuple[Ints, Ints]:
    """Axial coordinates swung clockwise about the origin."""
    for _ in range(sides % 6):
        q, r = -r, q + r
    return q, r
