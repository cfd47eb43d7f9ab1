"""What damage and ammunition are worth, in aircraft."""

from game.ai.levels import Style
from game.ai.profile import pull_out_chances
from game.core.state import Plane
from game.core.view import View

# Even the last point of strength flies and fires, so a kill is worth more than its damage.
_LAST_LEGS = 2.0
_DEAREST_BURST = 1.3
_CHEAPEST_BURST = 0.15
_BURSTS_A_TURN = 1.2
_HELPLESS = 0.15


def per_point(plane: Plane) -> float:
    """A point matters more the fewer are left, so whoever is ahead welcomes an even trade."""
    return 1 / (plane.strength_left + _LAST_LEGS)


def loss(plane: Plane, damage: float) -> float:
    return 1.0 if damage >= plane.strength_left else damage * per_point(plane)


def burst_price(view: View, plane: Plane, quarry: Plane, style: Style) -> float:
    """What a round kept for later is worth: much when it may run short, little when time does."""
    turns_left = view.field.turn_limit - view.turn
    if not plane.ammo or turns_left <= 0:
        return 0.01
    scarcity = (quarry.strength_left + _LAST_LEGS) / plane.ammo
    usable = min(1.0, turns_left * _BURSTS_A_TURN / plane.ammo)
    points = style.thrift * min(_DEAREST_BURST, scarcity) * usable
    return max(_CHEAPEST_BURST, points) * per_point(quarry)


def spin_cost(view: View, plane: Plane, band: int) -> float:
    """Of entering a spin at this band."""
    crash = 1.0
    for chance in pull_out_chances(view, plane, 1)[:band]:
        crash *= 1 - chance
    shaken = min(1.0, loss(plane, view.rules.flying.spin_damage) + _HELPLESS)
    return crash + (1 - crash) * shaken
