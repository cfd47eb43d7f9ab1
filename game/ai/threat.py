"""How dangerous one aircraft will be to another next turn, by where and how they end this one.

It is worked out from their trees of moves, so a rear gun or a fourth phase counts by itself.
"""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from game.ai.grid import CELLS, CENTRE, SHEET, STEPS, WIDTH, Flags, Floats, turned
from game.ai.profile import Profile
from game.ai.tables import Aim, heading_for, rays_for
from game.core.aircraft import Handling, Kind
from game.core.hexes import BANDS, axial, within
from game.core.hooks import MoveBudget
from game.core.sheet import PHASES

_RADIUS = 9
_Q, _R = np.array([axial(at) for at in within((0, 0), _RADIUS)], dtype=np.intp).T
_NEAR = _Q * WIDTH + _R
PLACES = len(_NEAR) + 1  # the last stands for anywhere further off
ATTITUDES = 6 * len(BANDS)
PLACE_BY_KEY = np.full(SHEET, PLACES - 1, dtype=np.intp)
PLACE_BY_KEY[CENTRE + _NEAR] = np.arange(len(_NEAR))
_HITS_OUT_OF_THE_SUN = 0.6
_LATER_PHASES_COUNT = 0.7
_A_TAIL, _AN_ADVANTAGE = 1.0, 0.3  # in points of damage


class Build(NamedTuple):
    """The stats that shape a threat."""

    kind: Kind
    moves: int
    fourth_phase: bool
    aims: tuple[Aim, ...]


class Sky(NamedTuple):
    """What else makes a position good. A reach of 0 is a rule that is off."""

    sun: int
    glare: int
    tailing_reach: int
    advantage_reach: int


@lru_cache(maxsize=24)
def both_ways(ours: Build, theirs: Build, sky: Sky) -> tuple[Floats, Floats]:
    """Damage to deal and to take, each as [our attitude, their attitude, their place] flattened."""
    opposite = np.append(PLACE_BY_KEY[CENTRE - _NEAR], PLACES - 1)
    taken = _threats(theirs, ours, sky).transpose(1, 0, 2)[:, :, opposite]
    return _threats(ours, theirs, sky).ravel(), taken.ravel()


def _threats(attacker: Build, quarry: Build, sky: Sky) -> Floats:
    north = _facing_north(attacker, quarry) + _getting_the_drop(sky)
    table = np.zeros((6, len(BANDS), 6, len(BANDS), PLACES))
    for facing in range(6):
        q, r = turned(_Q, _R, facing)
        table[facing][..., PLACE_BY_KEY[CENTRE + q * WIDTH + r]] = np.roll(north, facing, axis=1)
    down_sun = PLACE_BY_KEY[CENTRE - STEPS[sky.sun]]
    for band in range(1, len(BANDS)):
        table[:, band, :, band - 1, down_sun] += sky.glare * _HITS_OUT_OF_THE_SUN
    return table.reshape(ATTITUDES, ATTITUDES, PLACES)


def _getting_the_drop(sky: Sky) -> Floats:
    """What it is worth to be shown the quarry's moves, laid out as for an attacker facing north."""
    table = np.zeros((len(BANDS), 6, len(BANDS), len(_NEAR)))
    hexes = (np.abs(_Q) + np.abs(_R) + np.abs(_Q + _R)) // 2

    def in_arc(facing: int) -> Flags:
        q, r = turned(_Q, _R, -facing)
        inside: Flags = (r <= 0) & (q + r <= 0) & (hexes > 0)
        return inside

    for facing in range(6):
        tailing = in_arc(facing) & (hexes <= sky.tailing_reach)
        advantage = ~in_arc(facing + 3) & (hexes <= sky.advantage_reach)
        for band in range(len(BANDS)):
            table[band, facing, band] = in_arc(0) * (tailing * _A_TAIL + advantage * _AN_ADVANTAGE)
    return table


@lru_cache(maxsize=32)
def _facing_north(attacker: Build, quarry: Build) -> Floats:
    phases = PHASES if attacker.fourth_phase else PHASES - 1
    bands = range(len(BANDS))
    cover = [_cover(_profile(attacker, band, phases), attacker.aims) for band in bands]
    table = np.zeros((len(BANDS), 6, len(BANDS), len(_NEAR)))
    for band in bands:
        for facing in range(6):
            heading = heading_for(_profile(quarry, band, phases), facing)
            tables = heading.tables
            odds = tables.wandering * _LATER_PHASES_COUNT ** (tables.phase - 1.0)
            cells, spot = np.unique(heading.cell, return_inverse=True)
            around, likelihood = cells[:, None] + _NEAR, np.bincount(spot, odds)[:, None]
            for from_band in bands:
                met = cover[from_band].take(around)  # [spot, place]
                met *= likelihood
                table[from_band, facing, band] = met.sum(axis=0)
    return table


def _profile(build: Build, band: int, phases: int) -> Profile:
    handling = Handling(build.moves, 1, build.fourth_phase)
    moves = MoveBudget(build.moves, 0, 0, build.fourth_phase)
    return Profile(build.kind, handling, band, moves, phases)


def _cover(profile: Profile, aims: tuple[Aim, ...]) -> Floats:
    """How well each cell can be hit. A pilot aims, so one way counts for more than its share."""
    tables = heading_for(profile, 0).tables
    rays = rays_for(profile, 0, aims)
    odds = tables.wandering * ~tables.waited
    cover = np.zeros(CELLS)
    # The sums are kept only for the few cells that some burst crosses.
    cells = np.flatnonzero(np.bincount(rays.ravel()))
    places = cells.searchsorted(rays)
    chance, damage = np.zeros((2, len(cells)))
    for index, aim in enumerate(aims):
        for hexes, amount in enumerate(aim.damage):
            crossing = np.bincount(places[hexes, index], odds, len(cells))
            chance += crossing
            damage += crossing * amount
    cover[cells] = damage / np.sqrt(np.maximum(chance, 1e-9)) / 2
    return cover
