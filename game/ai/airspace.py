"""The map as a graph of poses (hex and facing): how near the edge traps one, and the way to go."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from game.ai.grid import Floats, Ints
from game.core.hexes import Hex, axial
from game.core.moves import AFTER_FANCY, MOVES, destination

_LEVEL_MOVES = [m for m in MOVES.values() if m.enters is not None and not (m.rise or m.skill)]
_LOOK_AHEAD = 3
_LONGEST_TRAP = 8
UNREACHABLE = 1000.0


class Leg(NamedTuple):
    """Somewhere to get to. With no hexes it is over the edge, at column `exit_col`."""

    hexes: tuple[Hex, ...] = ()
    facings: tuple[int, ...] = (0, 1, 2, 3, 4, 5)
    exit_col: int = 0


class Airspace:
    """Poses cover the map and a rim of one hex, which stands for everywhere off it."""

    def __init__(self, cols: int, rows: int) -> None:
        self.cols, self.rows = cols, rows
        col, row, facing = np.indices((cols + 2, rows + 2, 6)).reshape(3, -1)
        self.col, row = col - 1, row - 1
        self.on_map = (self.col >= 0) & (self.col < cols) & (row >= 0) & (row < rows)
        onward = []
        for move in _LEVEL_MOVES:
            ends = [destination((0, 0), side, move) for side in range(6)]
            q, r = np.array([axial(at) for at, _ in ends]).T[:, facing]
            to_col = self.col + q
            to_row = row - (self.col >> 1) + r + (to_col >> 1)
            onward.append(self.pose(to_col, to_row, (facing + move.swing) % 6))
        self.onward = np.array(onward)
        always_legal = self.onward[[move.code in AFTER_FANCY for move in _LEVEL_MOVES]]
        self.viable = self.on_map
        for _ in range(_LONGEST_TRAP):
            self.viable = self.on_map & self.viable[always_legal].any(axis=0)
        # The share of the next few moves that keep it flying: 1 in open sky, 0 in a trap.
        self.freedom = self.viable.astype(float)
        for _ in range(_LOOK_AHEAD):
            self.freedom = self.viable * self.freedom[self.onward].mean(axis=0)

    def pose(self, col: Ints, row: Ints, facing: Ints) -> Ints:
        col = np.minimum(np.maximum(col, -1), self.cols)
        row = np.minimum(np.maximum(row, -1), self.rows)
        poses: Ints = ((col + 1) * (self.rows + 2) + row + 1) * 6 + facing
        return poses

    def poses(self, hexes: tuple[Hex, ...], facings: tuple[int, ...] = Leg().facings) -> Ints:
        col, row = np.array(hexes, dtype=np.intp).reshape(-1, 2).T
        return self.pose(col[:, None], row[:, None], np.array(facings)).ravel()


@lru_cache(maxsize=4)
def airspace_for(cols: int, rows: int) -> Airspace:
    return Airspace(cols, rows)


Tolls = tuple[tuple[Hex, float], ...]  # what entering a hex costs, in moves


@lru_cache(maxsize=64)
def moves_to_go(space: Airspace, legs: tuple[Leg, ...], tolls: Tolls) -> Floats:
    """From each pose, the fewest level moves that fly these legs in order."""
    leg, later = legs[0], legs[1:]
    togo = np.full(space.on_map.shape, UNREACHABLE)
    if leg.hexes:
        goals = space.poses(leg.hexes, leg.facings)
        goals = goals[space.viable[goals]]
        togo[goals] = moves_to_go(space, later, tolls)[goals] if later else 0
    else:
        togo[space.col == leg.exit_col] = 0
    entering = np.ones(togo.shape)
    for at, toll in tolls:
        entering[space.poses((at,))] += toll
    while True:
        better = (togo + entering)[space.onward].min(axis=0)
        improved = space.on_map & (better < togo)
        if not improved.any():
            return togo
        togo[improved] = better[improved]
