"""From sheets that were seen flown to paths through an aircraft's tree."""

from collections.abc import Mapping, Sequence
from math import prod
from typing import NamedTuple

import numpy as np

from game.ai.flyer import Expectation, Flyer
from game.ai.grid import Floats
from game.ai.tables import Tables
from game.ai.tree import ROOT
from game.core.moves import AHEAD
from game.core.sheet import GUN_SIDES, WAIT, Box


class Choice(NamedTuple):
    """One move of a path."""

    code: str
    codes: tuple[str, ...]  # of all the moves that were open
    row: int  # where it stands in its layer's arrays
    column: int
    node: int


def walk(tables: Tables, moves: Sequence[str]) -> list[Choice]:
    """As the rules would fly it: a move that is not open is Ahead, or else a wait."""
    path, node = [], ROOT
    for layer, code in zip(tables.layers, (*moves, WAIT), strict=False):
        children = tables.tree.children[node]
        if code not in children:
            code = AHEAD.code if AHEAD.code in children else WAIT
        codes = tuple(children)
        path.append(
            Choice(code, codes, codes.index(code), node - layer.parents.start, children[code])
        )
        node = children[code]
    return path


def along(flyer: Flyer, sheets: Mapping[tuple[Box, ...], float]) -> Expectation:
    """What to expect of an aircraft that writes each of these sheets with these odds."""
    presence, firing = np.zeros(flyer.tables.size), np.zeros(flyer.firing.shape)
    aims = {(aim.side, aim.code[1:]): n for n, aim in enumerate(flyer.reach.aims)}
    for boxes, odds in sheets.items():
        path, ammo = walk(flyer.tables, [box.move for box in boxes]), flyer.plane.ammo
        for box, choice in zip((*boxes, Box()), path, strict=False):
            if flyer.stopped[choice.node]:
                break
            presence[choice.node] += odds
            aim = aims.get((GUN_SIDES.get(box.fire[:1], -1), box.fire[1:]))
            if aim is not None and ammo > 0 and flyer.reach.may_fire[choice.node]:
                firing[aim, choice.node] += odds
                ammo -= flyer.reach.aims[aim].ammo
    return Expectation(presence, firing)


def chance(odds: list[Floats], path: list[Choice]) -> float:
    """Of this path, given the odds of each choice in each phase."""
    return prod(float(each[at.row, at.column]) for each, at in zip(odds, path, strict=True))
