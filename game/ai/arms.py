"""The fire orders open to an aircraft, as the core shapes them."""

from game.ai.profile import chance_of
from game.ai.tables import Aim
from game.core.extensions import hooks_for
from game.core.guns import gun_sides, plain_burst, total
from game.core.hexes import MEDIUM
from game.core.optional.cockpit import COCKPIT
from game.core.optional.criticals import broken
from game.core.optional.jams import JAMMED
from game.core.preview import KindDice
from game.core.sheet import GUN_SIDES
from game.core.state import Plane
from game.core.turn import Turn
from game.core.view import View

_LETTERS = {side: code for code, side in GUN_SIDES.items() if code.isalpha()}


def fire_code(plane: Plane, side: int) -> str:
    """Letters for a scout and numbers for the rest, as players write them."""
    return _LETTERS[side] if plane.type.kind == "scout" else str(side + 1)


def aims_of(view: View, plane: Plane) -> tuple[Aim, ...]:
    if "gunnery" in view.rules.optional:
        return _gunnery_aims(view, plane)
    numbers = view.rules.flying
    return tuple(
        Aim(fire_code(plane, side), side, numbers.burst_damage, numbers.burst_ammo)
        for side in gun_sides(plane)
    )


def _gunnery_aims(view: View, plane: Plane) -> tuple[Aim, ...]:
    state = view.imagined()
    turn = Turn(state, KindDice(), hooks_for(state))
    firer = turn.state.planes[plane.id]
    firer.band, firer.marks = MEDIUM, {}  # from where every aim that it ever has is open
    long_shot = chance_of(view.rules.tuning["gunnery"]["long_shot_needs"])
    aims = []
    for suffix in ("", *(each for each in turn.hooks.fire_suffixes if len(each) == 1)):
        for side in gun_sides(plane):
            burst = plain_burst(turn, firer, side, suffix)
            if view.rules.sequence == COCKPIT and burst.ammo > view.rules.flying.burst_ammo:
                continue  # there all its aims are added up, so none may cover the same line
            if not any(rule.forbid_fire(turn, firer, burst) for rule in turn.hooks.forbid_fire):
                damage = tuple(total(each, burst.bonuses) or long_shot for each in burst.damage)
                code = fire_code(plane, side) + suffix
                aims.append(Aim(code, side, damage, burst.ammo, burst.band - MEDIUM))
    return tuple(aims)


def can_fight(view: View, plane: Plane) -> bool:
    return plane.ammo >= view.rules.flying.burst_ammo and not broken(plane)


def can_fire(view: View, plane: Plane) -> bool:
    """In this turn."""
    return can_fight(view, plane) and not plane.marks.get(JAMMED)
