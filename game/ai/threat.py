"""Superseded by `game.ai.position`, to which these names forward."""

from typing import NamedTuple

import numpy as np

from game.ai import position
from game.ai.grid import Floats
from game.ai.position import ATTITUDES, PLACE_BY_KEY, PLACES, Design, Sky
from game.ai.profile import Profile
from game.ai.tables import Aim
from game.core.aircraft import Handling, Kind
from game.core.hooks import MoveBudget
from game.core.sheet import PHASES

__all__ = ["ATTITUDES", "PLACES", "PLACE_BY_KEY", "Build", "Sky", "both_ways"]


class Build(NamedTuple):
    kind: Kind
    moves: int
    fourth_phase: bool
    aims: tuple[Aim, ...]


def both_ways(ours: Build, theirs: Build, sky: Sky) -> tuple[Floats, Floats]:
    dealt, taken = position.both_ways(_design(ours), _design(theirs), sky).T
    return dealt.astype(np.float64), taken.astype(np.float64)


def _design(build: Build) -> Design:
    handling = Handling(build.moves, 1, build.fourth_phase)
    moves = MoveBudget(build.moves, 0, 0, build.fourth_phase)
    return Design(Profile(build.kind, handling, 0, moves, PHASES), build.aims)
