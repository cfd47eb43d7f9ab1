"""The fire orders open to an aircraft, as the core shapes them."""

import numpy as np

from game.ai.grid import Floats
from game.ai.profile import chance_of
from game.ai.tables import FireOption
from game.core.character import damage_through
from game.core.flown import side_code
from game.core.guns import damage_by_range, gun_sides, is_armed, out_of_the_sun, plain_burst, total
from game.core.hexes import MEDIUM
from game.core.optional import jams
from game.core.optional.cockpit import COCKPIT
from game.core.optional.criticals import broken
from game.core.optional.deflection import changes_by_angle
from game.core.optional.height import HEIGHT, is_above
from game.core.preview import imagined_turn
from game.core.state import Plane
from game.core.view import View

_UNARMED = (FireOption("", 0, (0,), 0),)  # so that its tables have a row
# Under these rules a hit hangs on nothing but the axes of `hits_on`, so its answers can be kept.
_ONLY_GEOMETRY = {"historical_types", "deflection", "held_fire", "height", "hard_turns"}
_KNOWN_HITS: dict[object, Floats] = {}


def fire_code(plane: Plane, side: int) -> str:
    """Letters for a scout and numbers for the rest, as players write them."""
    return side_code(side) if plane.type.kind == "scout" else str(side + 1)


def aims_of(view: View, plane: Plane) -> tuple[FireOption, ...]:
    rules = view.rules
    if "gunnery" in rules.optional:
        aims = _gunnery_aims(view, plane)
    else:
        ammo, kind = rules.flying.burst_ammo, plane.type
        aims = tuple(
            FireOption(fire_code(plane, side), side, damage_through(kind, side, rules), ammo)
            for side in gun_sides(plane)
        )
    if HEIGHT in rules.optional:
        barred = _blind_below(view, plane)
        aims = tuple(a if a.rise or a.side in barred else a._replace(lines=2) for a in aims)
    return aims or _UNARMED


def _blind_below(view: View, plane: Plane) -> set[int]:
    """The sides through which a rule forbids it to fire down."""
    if "gunnery" not in view.rules.optional:
        return set()
    return set(gun_sides(plane)) - {a.side for a in _gunnery_aims(view, plane) if a.rise < 0}


def _gunnery_aims(view: View, plane: Plane) -> tuple[FireOption, ...]:
    turn = imagined_turn(view)
    firer = turn.state.planes[plane.id]
    firer.band, firer.marks = MEDIUM, {}  # from where every aim that it ever has is open
    long_shot = chance_of(jams.numbers_of(view.rules).long_shot_needs)
    aims = []
    for suffix in ("", *(each for each in turn.hooks.fire_suffixes if len(each) == 1)):
        for side in gun_sides(plane):
            burst = plain_burst(turn, firer, side, suffix)
            if view.rules.sequence == COCKPIT and burst.ammo > view.rules.flying.burst_ammo:
                continue  # there all its aims are added up, so none may cover the same line
            if not any(rule.forbid_fire(turn, firer, burst) for rule in turn.hooks.forbid_fire):
                damage = tuple(total(each, burst.bonuses) or long_shot for each in burst.damage)
                code = fire_code(plane, side) + suffix
                aims.append(FireOption(code, side, damage, burst.ammo, burst.band - MEDIUM))
    return tuple(aims)


def hits_on(
    view: View, firer: Plane, aims: tuple[FireOption, ...], target: Plane, sun: bool = True
) -> Floats:
    """The damage of a hit as [line, range, aim, his facing less the burst's direction].

    An axis that makes no difference under these rules has just one entry.
    """
    rules = view.rules
    dazzling = sun and out_of_the_sun(firer, target, view.field.sun)
    if not _ONLY_GEOMETRY.issuperset(rules.optional):
        return _ask_the_rules(view, firer, aims, target, dazzling)
    numbers = tuple(tuple(rules.tuning.get(name, {}).values()) for name in rules.optional)
    facts = (
        aims,
        firer.pilot.marksman,
        dazzling,
        is_above(rules, firer, target),
        rules.flying.sun_bonus,
        rules.optional,
        numbers,
    )
    if (hits := _KNOWN_HITS.get(facts)) is None:
        hits = _KNOWN_HITS[facts] = _ask_the_rules(view, firer, aims, target, dazzling)
    return hits


def _ask_the_rules(
    view: View, firer: Plane, aims: tuple[FireOption, ...], target: Plane, dazzling: bool
) -> Floats:
    turn = imagined_turn(view)
    firer, target = turn.state.planes[firer.id], turn.state.planes[target.id]
    if dazzling:
        turn.out_of_sun[firer.id] = target.id
    angles = 6 if any(changes_by_angle(view.rules)) else 1
    lines, reach = max(aim.lines for aim in aims), max(len(aim.damage) for aim in aims)
    hits = np.zeros((reach, len(aims), angles))
    for index, aim in enumerate(aims if aims != _UNARMED else ()):
        burst = plain_burst(turn, firer, aim.side, aim.code[1:])
        for angle in range(angles):
            target.facing = (firer.facing + aim.side + angle) % 6
            sure = zip(damage_by_range(turn, firer, burst, target), aim.damage, strict=False)
            hits[: len(aim.damage), index, angle] = [n or luck for n, luck in sure]
    return np.stack([hits] * lines)


def can_fight(view: View, plane: Plane) -> bool:
    return is_armed(plane, view.rules) and not broken(plane)


def can_fire(view: View, plane: Plane) -> bool:
    """In this turn."""
    return can_fight(view, plane) and not jams.is_jammed(plane)
