"""A tree of moves as arrays. They depend on facing but not on position, so they are made once."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from game.ai.grid import CENTRE, SHEET, SKY, STEPS, WIDTH, Floats, Ints, Keys, totals, turned
from game.ai.pauses import give_way
from game.ai.profile import Profile
from game.ai.tree import NOWHERE, ROOT, tree_for
from game.core.hexes import HIGH, LOW, axial
from game.core.moves import AHEAD, MOVES
from game.core.optional.hard_turns import is_flat_out
from game.core.sheet import WAIT

CODES = (WAIT, *MOVES)


class FireOption(NamedTuple):
    """One fire order that the aircraft may write."""

    code: str
    side: int
    damage: tuple[float, ...]  # by range
    ammo: int
    rise: int = 0
    lines: int = 1  # 2 if it also reaches the band below


class PhaseChoices(NamedTuple):
    parents: slice
    nodes: slice
    children: Ints  # [choice, parent], padded with NOWHERE
    codes: Ints  # of those choices, as indices of CODES
    straight: Floats  # 1 where that choice is to carry straight on
    chancy: Ints  # the nodes that hang on a roll


class Tables:
    def __init__(self, profile: Profile) -> None:
        self.tree = tree = tree_for(profile)
        nodes = tree.nodes
        self.size = len(nodes)
        self.phase = np.array([node.phase for node in nodes], dtype=np.intp)
        bands = np.array([node.condition.band for node in nodes], dtype=np.intp)
        self.band = np.maximum(bands, LOW)
        self.grounded = bands < LOW
        self.facing = np.array([node.facing for node in nodes], dtype=np.intp)
        give_way()
        self.at = np.array([axial(node.at) for node in nodes], dtype=np.intp).T
        self.end = np.array([axial(node.end) for node in nodes], dtype=np.intp).T
        give_way()
        self.plunges = np.flatnonzero((self.at != self.end).any(axis=0))
        self.waited = np.array([node.waited for node in nodes])
        self.steady = np.array([not (n.condition.spinning or n.condition.shaken) for n in nodes])
        self.steady[: ROOT + 1] = False
        hard_turns = profile.limits.hard_turns
        self.steady &= [not is_flat_out(hard_turns, node.phase) for node in nodes]
        self.chance = np.array([node.chance for node in nodes])
        self.otherwise = np.array([node.otherwise for node in nodes], dtype=np.intp)
        self.layers = [self._layer(phase) for phase in range(1, len(tree.layers))]
        self.last = self.layers[-1].nodes
        give_way()
        # A spot is a hex and band in one phase. Many nodes share each.
        level = self.phase * SKY + self.band * SHEET + CENTRE
        cells = np.concatenate([level + q * WIDTH + r for q, r in (self.at, self.end)])
        spots = np.unique(cells, return_inverse=True)[1]
        self.spot, self.end_spot = spots[: self.size], spots[self.size :]
        self.spots = int(spots.max()) + 1
        self.level = level
        # An end is a hex, band and facing in which the turn can finish. Many nodes share each.
        ends = (cells[self.size :] * 6 + self.facing)[self.last]
        _, first, self.end_pose = np.unique(ends, return_index=True, return_inverse=True)
        self.pose_node = first + self.last.start
        self.wandering = self._wandering()

    def _wandering(self) -> Floats:
        """The odds of each node if every move is as likely as any other."""
        odds = np.zeros(self.size)
        odds[ROOT] = 1
        for layer in self.layers:
            real = layer.children != NOWHERE
            flow = real / real.sum(axis=0) * odds[layer.parents]
            odds += totals(layer.children.ravel(), flow.ravel(), self.size)
        odds[ROOT] = 0
        return odds

    def _layer(self, phase: int) -> PhaseChoices:
        give_way()
        parents, nodes = self.tree.layers[phase - 1 : phase + 1]
        rows = [self.tree.children[parent] for parent in parents]
        children = np.full((max(map(len, rows)), len(rows)), NOWHERE, dtype=np.intp)
        codes = np.zeros(children.shape, dtype=np.intp)
        straight = np.zeros(children.shape)
        for column, row in enumerate(rows):
            children[: len(row), column] = list(row.values())
            codes[: len(row), column] = [CODES.index(code) for code in row]
            straight[list(row).index(AHEAD.code if AHEAD.code in row else WAIT), column] = 1
        chancy = nodes.start + np.flatnonzero(self.chance[nodes.start : nodes.stop] < 1)
        return PhaseChoices(
            slice(parents.start, parents.stop),
            slice(nodes.start, nodes.stop),
            children,
            codes,
            straight,
            chancy,
        )


class TurnedTables:
    """The tables swung round to one facing."""

    def __init__(self, tables: Tables, facing: int) -> None:
        self.tables = tables
        self.facing = (tables.facing + facing) % 6
        self.q, self.r = turned(tables.at[0], tables.at[1], facing)
        self.end_q, self.end_r = turned(tables.end[0], tables.end[1], facing)
        self.hex = self.q * WIDTH + self.r
        self.end_hex = self.end_q * WIDTH + self.end_r
        self.cell = tables.level + self.hex
        self.end_cell = tables.level + self.end_hex
        # For each end:
        self.last_hex = self.end_hex[tables.pose_node]
        self.attitude = (self.facing * (HIGH + 1) + tables.band)[tables.pose_node].astype(np.int32)


@lru_cache(maxsize=40)
def tables_for(profile: Profile) -> Tables:
    return Tables(profile)


@lru_cache(maxsize=48)
def heading_for(profile: Profile, facing: int) -> TurnedTables:
    return TurnedTables(tables_for(profile), facing)


@lru_cache(maxsize=72)
def rays_for(profile: Profile, facing: int, aims: tuple[FireOption, ...]) -> Keys:
    """The cells that each burst crosses, as [line, range, aim, node]. Phase 0 stands for none."""
    heading = heading_for(profile, facing)
    tables = heading.tables
    lines, reach = max(aim.lines for aim in aims), max(len(aim.damage) for aim in aims)
    rays = np.full((lines, reach, len(aims), tables.size), CENTRE, dtype=np.int32)
    for index, aim in enumerate(aims):
        onward = STEPS[(heading.facing + aim.side) % 6] * np.arange(1, len(aim.damage) + 1)[:, None]
        for line in range(aim.lines):
            band = tables.band + aim.rise - line
            possible = (band >= LOW) & (band <= HIGH) & tables.steady
            cells = heading.cell + (aim.rise - line) * SHEET + onward
            rays[line, : len(aim.damage), index] = np.where(possible, cells, CENTRE)
    return rays
