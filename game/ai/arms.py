"""The fire orders open to an aircraft."""

from game.ai.tables import Aim
from game.core.guns import gun_sides
from game.core.sheet import GUN_SIDES
from game.core.state import Plane
from game.core.view import View


def fire_code(plane: Plane, side: int) -> str:
    """Letters for a scout and numbers for the rest, as players write them."""
    codes = [code for code, each in GUN_SIDES.items() if each == side]
    return codes[0] if plane.type.kind == "scout" else codes[-1]


def aims_of(view: View, plane: Plane) -> tuple[Aim, ...]:
    numbers = view.rules.flying
    return tuple(
        Aim(fire_code(plane, side), side, numbers.burst_damage, numbers.burst_ammo)
        for side in gun_sides(plane)
    )


def can_fire(view: View, plane: Plane) -> bool:
    return plane.ammo >= view.rules.flying.burst_ammo
