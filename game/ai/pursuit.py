"""The plain-pursuit predictor: move by move, he goes for where his enemy was as he wrote."""

import numpy as np

from game.ai.grid import STEPS, WIDTH, Floats
from game.ai.tables import Heading
from game.ai.tree import NOWHERE
from game.core.hexes import axial
from game.core.state import Plane

_SINGLE_MINDED = 2.5  # for each hex nearer, the log of how much likelier a move is
_NOSE_Q = np.round(STEPS / WIDTH)
_NOSE_R = STEPS - _NOSE_Q * WIDTH


def pursuit_odds(heading: Heading, plane: Plane, quarry: Plane) -> list[Floats]:
    """For each phase, the odds of each choice at each parent."""
    (q0, r0), (q1, r1) = axial(plane.at), axial(quarry.at)
    # From the hex before his nose, so that pointing the right way counts too.
    q = q1 - q0 - heading.end_q - _NOSE_Q[heading.facing]
    r = r1 - r0 - heading.end_r - _NOSE_R[heading.facing]
    tables = heading.tables
    gap = np.sqrt(q * q + q * r + r * r) + np.abs(tables.band - quarry.band)
    gap[tables.plunges] += 1  # few risk a power-dive just to be a hex nearer
    appeal = np.exp(-_SINGLE_MINDED * gap)
    appeal[NOWHERE] = 0
    weights = [appeal[layer.children] for layer in tables.layers]
    return [each / each.sum(axis=0) for each in weights]
