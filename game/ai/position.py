"""What a position is worth: the damage that an aircraft can expect to do from it, in later turns.

Both trees of moves are laid over each other, so a rear gun, a blind side or a second climb counts
by itself. A small net, fitted to self-play, turns those overlaps into points of damage.
"""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from game.ai.fitted import fitted
from game.ai.grid import CENTRE, SHEET, SKY, STEPS, WIDTH, Flags, Floats, Ints, turned
from game.ai.pauses import give_way
from game.ai.profile import Profile
from game.ai.tables import FireOption, heading_for, rays_for
from game.core.hexes import BANDS, HIGH, Hex, axial, within
from game.core.optional import advantage, height, tailing
from game.core.optional.held_fire import HELD_FIRE
from game.core.optional.registry import in_effect
from game.core.sheet import PHASES
from game.core.view import View

Table = NDArray[np.float32]

_RADIUS = 9
_Q, _R = np.array([axial(at) for at in within((0, 0), _RADIUS)], dtype=np.intp).T
NEAR = _Q * WIDTH + _R
_HEXES = (np.abs(_Q) + np.abs(_R) + np.abs(_Q + _R)) // 2
PLACES = len(NEAR) + 1  # the last stands for anywhere further off
ATTITUDES = 6 * len(BANDS)
PLACE_BY_KEY = np.full(SHEET, PLACES - 1, dtype=np.int32)
PLACE_BY_KEY[CENTRE + NEAR] = np.arange(len(NEAR))
_SHAPE = len(BANDS), 6, len(BANDS), len(NEAR)  # our band, and his facing, band and place

_SIDE = 36  # of a grid that holds every hex near enough to matter
_CELLS = len(BANDS) * _SIDE * _SIDE
_NEARBY = _Q * _SIDE + _R
_HITS_OUT_OF_THE_SUN = 0.6
_A_TAIL, _AN_ADVANTAGE = 1.5, 0.45  # in points of damage


class TurnStart(NamedTuple):
    """An aircraft as it will start a turn, in whatever band."""

    profile: Profile
    aims: tuple[FireOption, ...]
    shape: tuple[int, ...]
    damage: bytes  # with `shape`, what `arms.hits_on` gives, in a form that can be a key

    @property
    def hits(self) -> Floats:
        return np.frombuffer(self.damage).reshape(self.shape)


class PositionRules(NamedTuple):
    """What else makes a position good. A reach of 0 is a rule that is off."""

    sun: int
    glare: int
    tailing_reach: int
    advantage_reach: int
    holds_fire: bool
    from_above: int


def sky_of(view: View) -> PositionRules:
    rules = view.rules
    active = in_effect(rules.optional, rules.sequence)
    return PositionRules(
        view.field.sun,
        rules.flying.sun_bonus,
        tailing.numbers_of(rules).reach if tailing.TAILING in active else 0,
        advantage.numbers_of(rules).reach if advantage.ADVANTAGE in active else 0,
        HELD_FIRE in active,
        height.numbers_of(rules).from_above if height.HEIGHT in active else 0,
    )


def _place(q: Ints, r: Ints) -> Ints:
    places: Ints = PLACE_BY_KEY[CENTRE + q * WIDTH + r].astype(np.intp)
    return places


_US = np.array([_place(*turned(-_Q, -_R, -facing)) for facing in range(6)])  # as he sees us
# Cosines: of his bearing from our nose, and of ours from his by his facing.
_AHEAD = -(_R + _Q / 2) / np.maximum(np.sqrt(_Q * _Q + _Q * _R + _R * _R), 1)
_HIS_NOSE = _AHEAD[_US][:, None]


def both_ways(ours: TurnStart, theirs: TurnStart, sky: PositionRules) -> tuple[Table, Table]:
    """The damage to deal and to take, each by our attitude, then theirs, then their place."""
    return _all_facings(ours, theirs, sky), _turned_about(theirs, ours, sky)


@lru_cache(maxsize=12)
def _turned_about(attacker: TurnStart, quarry: TurnStart, sky: PositionRules) -> Table:
    opposite = np.append(_place(-_Q, -_R), PLACES - 1)
    return _all_facings(attacker, quarry, sky).transpose(1, 0, 2).take(opposite, axis=2)


@lru_cache(maxsize=16)
def _all_facings(attacker: TurnStart, quarry: TurnStart, sky: PositionRules) -> Table:
    north = promise(attacker, quarry, sky.holds_fire, sky.from_above) + _getting_the_drop(sky)
    table = np.zeros((6, len(BANDS), 6, len(BANDS), PLACES), dtype=np.float32)
    for facing in range(6):
        give_way()
        table[facing][..., _place(*turned(_Q, _R, facing))] = np.roll(north, facing, axis=1)
    down_sun = PLACE_BY_KEY[CENTRE - STEPS[sky.sun]]
    for band in range(1, len(BANDS)):
        table[:, band, :, band - 1, down_sun] += sky.glare * _HITS_OUT_OF_THE_SUN
    return table.reshape(ATTITUDES, ATTITUDES, PLACES)


@lru_cache(maxsize=64)
def promise(attacker: TurnStart, quarry: TurnStart, holds_fire: bool, from_above: int) -> Table:
    """For an attacker facing north: damage, less the worth of the rounds spent on it."""
    net, seen = fitted(), features(attacker, quarry, holds_fire, from_above)
    give_way()
    value = np.maximum(seen @ net.hidden, 0) @ net.output
    # Rounded, so that no choice hangs on how a machine happens to add up a matrix.
    return np.asarray(np.round(value * _punch(attacker), 3), dtype=np.float32)


def forget() -> None:
    """Drop all that was worked out with the fitted net, once that has changed."""
    for cache in (promise, _all_facings, _turned_about):
        cache.cache_clear()


def punch(aims: tuple[FireOption, ...]) -> float:
    """The damage of a usual hit with the best gun: near hits are the likelier."""
    return max((sum(aim.damage[:3]) / min(3, len(aim.damage)) for aim in aims), default=0.0)


def _punch(design: TurnStart) -> float:
    return max(punch(design.aims), 1e-9)


def features(attacker: TurnStart, quarry: TurnStart, holds_fire: bool, from_above: int) -> Table:
    """As [our band, his facing, his band, his place, feature]."""
    ours, seen_by_him = _overlaps(attacker, quarry), _overlaps(quarry, attacker)
    theirs = np.empty_like(ours)
    for facing, us in enumerate(_US):
        give_way()
        theirs[:, facing] = seen_by_him[:, -facing % 6].transpose(1, 0, 2, 3)[:, :, us]
    band, his_facing, his_band, _ = np.indices(_SHAPE, sparse=True)
    near, closer = np.exp(-_HEXES / 4), np.exp(-_HEXES / 1.5)
    plain: list[ArrayLike] = [
        1,
        _HEXES / _RADIUS,
        closer,
        near * _AHEAD,
        near * _HIS_NOSE,
        _AHEAD,
        _HIS_NOSE,
    ]
    plain += [near * np.cos(his_facing * np.pi / 3), holds_fire]
    rates = [height.rate_of_climb(each.profile.handling) for each in (attacker, quarry)]
    on_top = (band > his_band) | ((band == HIGH) & (rates[0] > rates[1]))
    plain += [on_top * from_above / _punch(attacker)]
    plain += [each == level for each in (band, his_band) for level in (0, len(BANDS) - 1)]
    plain += [*_traits(attacker), *_traits(quarry)]
    found = np.empty((*_SHAPE, len(plain)), dtype=np.float32)
    for index, each in enumerate(plain):
        give_way()
        found[..., index] = each
    return np.concatenate([ours, theirs, found], axis=-1)


def _traits(design: TurnStart) -> tuple[float, ...]:
    """What counts in the turns after the next: its speed, climb, turning and guns astern."""
    handling, swings = design.profile.handling, design.profile.limits.swings
    moves = handling.moves + handling.fourth_phase
    climbs = min(2.0, height.rate_of_climb(handling))
    turns = min(moves, (swings.left + swings.right) / 2 if swings else moves)
    return moves - 3, climbs - 1, (turns - 3) / 2, any(1 < aim.side < 5 for aim in design.aims)


class Stance(NamedTuple):
    at: Hex
    facing: int
    band: int


def seen_from(attacker: Stance, quarry: Stance) -> tuple[int, int, int, int]:
    """Where a pair of aircraft stands in `features`."""
    (q0, r0), (q1, r1) = axial(attacker.at), axial(quarry.at)
    place = _place(*turned(np.array(q1 - q0), np.array(r1 - r0), -attacker.facing))
    return attacker.band, (quarry.facing - attacker.facing) % 6, quarry.band, int(place)


@lru_cache(maxsize=4)
def _overlaps(attacker: TurnStart, quarry: TurnStart) -> Table:
    """How much of where the quarry may go is under the attacker's guns, in each phase."""
    angles, covers = attacker.shape[-1], _cover(attacker)
    found = np.zeros((*_SHAPE, len(covers), PHASES), dtype=np.float32)
    for phase, (cells, facings, odds) in enumerate(_whereabouts(quarry.profile, angles)):
        give_way()
        under = covers[:, :, phase].reshape(-1, _CELLS * angles)
        places = (cells[:, None] + _NEARBY) * angles + facings[:, None]
        overlap = (odds @ under.take(places, axis=1)).reshape(len(covers), *_SHAPE)
        found[..., phase] = np.moveaxis(overlap, 0, -1)
    return found.reshape(*_SHAPE, -1)


def _narrowed(cells: Ints) -> Ints:
    """From keys of the grid to those of a smaller one, which has no phase."""
    band, key = np.divmod(cells % SKY, SHEET)
    q, r = np.divmod(key, WIDTH)
    margin = (WIDTH - _SIDE) // 2
    narrow: Ints = (band * _SIDE + q - margin) * _SIDE + r - margin
    return narrow


@lru_cache(maxsize=16)
def _whereabouts(profile: Profile, angles: int) -> list[tuple[Ints, Ints, Table]]:
    """By phase: the cells and facings that it may reach, and their odds from every attitude."""
    headings = [
        heading_for(profile._replace(band=band), facing)
        for facing in range(6)
        for band in range(len(BANDS))
    ]
    slots = np.concatenate([_narrowed(h.cell) * angles + h.facing % angles for h in headings])
    starts = np.repeat(np.arange(ATTITUDES), [h.tables.size for h in headings])
    phases = np.concatenate([h.tables.phase for h in headings])
    wandering = np.concatenate([h.tables.wandering for h in headings])
    found = []
    for phase in range(1, profile.phases + 1):
        give_way()
        now = phases == phase
        used, slot = np.unique(slots[now], return_inverse=True)
        odds = np.bincount(starts[now] * len(used) + slot, wandering[now], ATTITUDES * len(used))
        found.append((*np.divmod(used, angles), odds.reshape(ATTITUDES, -1).astype(np.float32)))
    return found


@lru_cache(maxsize=6)
def _cover(design: TurnStart) -> Table:
    """The best hit on an enemy, and how many ways there are to hit him.

    Each is by the band that it starts in, the phase, and his cell and facing.
    """
    hits, angles = (design.hits / _punch(design)).astype(np.float32), design.shape[-1]
    best, often = cover = np.zeros((2, len(BANDS), PHASES, _CELLS * angles), dtype=np.float32)
    sides, his_facing = np.array([aim.side for aim in design.aims]), np.arange(angles)
    for band in range(len(BANDS)):
        give_way()
        profile = design.profile._replace(band=band)
        tables, rays = heading_for(profile, 0).tables, rays_for(profile, 0, design.aims)
        line, hexes, aim, node = crossing = ((rays >= SKY) & ~tables.waited).nonzero()
        cells = _narrowed(rays[crossing]) + (tables.phase[node] - 1) * _CELLS
        slots = (cells[:, None] * angles + his_facing).ravel()
        angle = (his_facing - (tables.facing[node] + sides[aim])[:, None]) % angles
        kinds = hits[line, hexes, aim]
        damage = np.take_along_axis(kinds, angle, axis=1)
        np.maximum.at(best[band].ravel(), slots, damage.ravel())
        weights = (damage * tables.wandering[node, None]).ravel()
        often[band].ravel()[:] = np.bincount(slots, weights, often[band].size)
    np.sqrt(often, out=often)
    return cover


def _getting_the_drop(sky: PositionRules) -> Floats:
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
