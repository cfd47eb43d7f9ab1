"""What a position is worth: the damage that an aircraft can expect to do from it, in later turns.

Both trees of moves are laid over each other, so a rear gun, a blind side or a second climb counts
by itself. A small net, fitted to self-play, turns those overlaps into points of damage.
"""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.ai.fitted import fitted
from game.ai.grid import CELLS, CENTRE, SHEET, SKY, STEPS, WIDTH, Flags, Floats, Ints, turned
from game.ai.profile import Profile
from game.ai.tables import Aim, heading_for, rays_for
from game.core.hexes import BANDS, axial, within
from game.core.sheet import PHASES
from game.core.state import Plane

Table = NDArray[np.float32]

_RADIUS = 9
_Q, _R = np.array([axial(at) for at in within((0, 0), _RADIUS)], dtype=np.intp).T
NEAR = _Q * WIDTH + _R
_HEXES = (np.abs(_Q) + np.abs(_R) + np.abs(_Q + _R)) // 2
PLACES = len(NEAR) + 1  # the last stands for anywhere further off
ATTITUDES = 6 * len(BANDS)
PLACE_BY_KEY = np.full(SHEET, PLACES - 1, dtype=np.intp)
PLACE_BY_KEY[CENTRE + NEAR] = np.arange(len(NEAR))
_SHAPE = len(BANDS), 6, len(BANDS), len(NEAR)  # our band, and his facing, band and place

_HITS_OUT_OF_THE_SUN = 0.6
_A_TAIL, _AN_ADVANTAGE = 1.5, 0.45  # in points of damage


class Design(NamedTuple):
    """An aircraft as it will start a turn, in whatever band."""

    profile: Profile
    aims: tuple[Aim, ...]


class Sky(NamedTuple):
    """What else makes a position good. A reach of 0 is a rule that is off."""

    sun: int
    glare: int
    tailing_reach: int
    advantage_reach: int
    by_angle: tuple[int, ...] = (0,)  # what a hit gains, from head-on round to dead astern


def _place(q: Ints, r: Ints) -> Ints:
    places: Ints = PLACE_BY_KEY[CENTRE + q * WIDTH + r]
    return places


_US = np.array([_place(*turned(-_Q, -_R, -facing)) for facing in range(6)])  # as he sees us
# Cosines: of his bearing from our nose, and of ours from his by his facing.
_AHEAD = -(_R + _Q / 2) / np.maximum(np.sqrt(_Q * _Q + _Q * _R + _R * _R), 1)
_HIS_NOSE = _AHEAD[_US][:, None]


@lru_cache(maxsize=32)
def both_ways(ours: Design, theirs: Design, sky: Sky) -> Table:
    """Rows of the damage to deal and to take, by our attitude, then theirs, then their place."""
    opposite = np.append(_place(-_Q, -_R), PLACES - 1)
    taken = _all_facings(theirs, ours, sky).transpose(1, 0, 2)[:, :, opposite]
    return np.stack([_all_facings(ours, theirs, sky).ravel(), taken.ravel()], axis=1)


def _all_facings(attacker: Design, quarry: Design, sky: Sky) -> Table:
    plain = promise(attacker, quarry)
    angle = np.arccos(np.clip(_HIS_NOSE, -1, 1))
    gain = np.interp(angle, np.linspace(0, np.pi, len(sky.by_angle)), sky.by_angle)
    north = plain + np.maximum(plain, 0) * gain / max(1, _punch(attacker)) + _getting_the_drop(sky)
    table = np.zeros((6, len(BANDS), 6, len(BANDS), PLACES), dtype=np.float32)
    for facing in range(6):
        table[facing][..., _place(*turned(_Q, _R, facing))] = np.roll(north, facing, axis=1)
    down_sun = PLACE_BY_KEY[CENTRE - STEPS[sky.sun]]
    for band in range(1, len(BANDS)):
        table[:, band, :, band - 1, down_sun] += sky.glare * _HITS_OUT_OF_THE_SUN
    return table.reshape(ATTITUDES, ATTITUDES, PLACES)


@lru_cache(maxsize=64)
def promise(attacker: Design, quarry: Design) -> Table:
    """For an attacker facing north: damage, less the worth of the rounds spent on it."""
    net = fitted()
    value = np.maximum(features(attacker, quarry) @ net.hidden, 0) @ net.output
    # Rounded, so that no choice hangs on how a machine happens to add up a matrix.
    return np.round(value * _punch(attacker), 3).astype(np.float32)


def punch(aims: tuple[Aim, ...]) -> float:
    """The damage of a usual hit with the best gun: near hits are the likelier."""
    return max((sum(aim.damage[:3]) / min(3, len(aim.damage)) for aim in aims), default=0.0)


def _punch(design: Design) -> float:
    return max(punch(design.aims), 1e-9)


def features(attacker: Design, quarry: Design) -> Floats:
    """As [our band, his facing, his band, his place, feature]."""
    ours, seen_by_him = _overlaps(attacker, quarry), _overlaps(quarry, attacker)
    theirs = np.empty_like(ours)
    for facing, us in enumerate(_US):
        theirs[:, facing] = seen_by_him[:, -facing % 6].transpose(1, 0, 2, 3)[:, :, us]
    band, _, his_band, _ = np.indices(_SHAPE, sparse=True)
    near = np.exp(-_HEXES / 4)
    plain = (1, _HEXES / _RADIUS, near * _AHEAD, near * _HIS_NOSE, band - 1, his_band - 1)
    geometry = np.stack([np.broadcast_to(each, _SHAPE) for each in plain], axis=-1)
    return np.concatenate([ours, theirs, geometry], axis=-1)


def seen_from(attacker: Plane, quarry: Plane) -> tuple[int, int, int, int]:
    """Where a pair of aircraft stands in `features`."""
    (q0, r0), (q1, r1) = axial(attacker.at), axial(quarry.at)
    place = _place(*turned(np.array(q1 - q0), np.array(r1 - r0), -attacker.facing))
    return attacker.band, (quarry.facing - attacker.facing) % 6, quarry.band, int(place)


def _overlaps(attacker: Design, quarry: Design) -> Floats:
    """How much of where the quarry may go is under the attacker's guns, early and late."""
    cells, odds = _whereabouts(quarry.profile)
    phase = np.minimum(cells // SKY, PHASES - 1)
    found = []
    for cover in _cover(attacker):
        for nth in range(1, PHASES):
            now = phase == nth
            found.append(odds[:, now] @ cover.take(cells[now, None] + NEAR, axis=1))
    return np.stack(found, axis=-1).reshape(*_SHAPE, -1)


@lru_cache(maxsize=16)
def _whereabouts(profile: Profile) -> tuple[Ints, Floats]:
    """The cells that it may reach, and the odds of each from every facing and band."""
    headings = [
        heading_for(profile._replace(band=band), facing)
        for facing in range(6)
        for band in range(len(BANDS))
    ]
    cells = np.unique(np.concatenate([heading.cell for heading in headings]))
    odds = [
        np.bincount(cells.searchsorted(h.cell), h.tables.wandering, len(cells)) for h in headings
    ]
    return cells, np.array(odds)


@lru_cache(maxsize=4)
def _cover(design: Design) -> Table:
    """From each band: the best hit on each cell, and how many ways there are to hit it."""
    best, often = cover = np.zeros((2, len(BANDS), CELLS), dtype=np.float32)
    for band in range(len(BANDS) if design.aims else 0):
        profile = design.profile._replace(band=band)
        tables, rays = heading_for(profile, 0).tables, rays_for(profile, 0, design.aims)
        moving = ~tables.waited
        for index, aim in enumerate(design.aims):
            for hexes, damage in enumerate(aim.damage):
                cells, share = rays[hexes, index, moving], damage / _punch(design)
                best[band, cells] = np.maximum(best[band, cells], share)
                np.add.at(often[band], cells, (tables.wandering[moving] * share).astype(np.float32))
    np.sqrt(often, out=often)
    cover[:, :, :SKY] = 0
    return cover


def _getting_the_drop(sky: Sky) -> Floats:
    """What it is worth to be shown the quarry's moves, laid out as for an attacker facing north."""
    table = np.zeros(_SHAPE)

    def in_arc(facing: int) -> Flags:
        q, r = turned(_Q, _R, -facing)
        inside: Flags = (r <= 0) & (q + r <= 0) & (_HEXES > 0)
        return inside

    for facing in range(6):
        tailing = in_arc(facing) & (sky.tailing_reach >= _HEXES)
        advantage = ~in_arc(facing + 3) & (sky.advantage_reach >= _HEXES)
        for band in range(len(BANDS)):
            table[band, facing, band] = in_arc(0) * (tailing * _A_TAIL + advantage * _AN_ADVANTAGE)
    return table
