"""What hazards and spins cost, in aircraft. `stakes` has what fire is worth."""

from game.ai.arms import aims_of
from game.ai.levels import Style
from game.ai.position import punch
from game.ai.profile import chance_of, pull_out_chances
from game.ai.stakes import fighter, stakes_for
from game.core.character import fancy_needs
from game.core.hexes import distance
from game.core.state import Plane
from game.core.view import View

# Even the last point of strength flies and fires, so a kill is worth more than its damage.
_LAST_LEGS = 2.0
_HELPLESS = 0.15
_CLOSE_QUARTERS = 5
_MARGIN = 1.25
_SOBERING = 2.0
_MOST_SOBER = 1.8


def per_point(plane: Plane) -> float:
    """A point matters more the fewer are left, so whoever is ahead welcomes an even trade."""
    return 1 / (plane.strength_left + _LAST_LEGS)


def sobriety(plane: Plane, enemy: Plane) -> float:
    """Superseded by `stakes.Stakes`: the planner no longer makes a sturdier type more careful."""
    sturdier = max(1.0, (plane.strength + _LAST_LEGS) / (enemy.strength + _LAST_LEGS))
    return min(_MOST_SOBER, 1 + _SOBERING * (sturdier - 1))


def loss(plane: Plane, damage: float) -> float:
    return 1.0 if damage >= plane.strength_left else damage * per_point(plane)


def burst_price(view: View, plane: Plane, quarry: Plane, style: Style) -> float:
    """What a round kept for later is worth. Superseded by `stakes.Stakes.price`."""
    ours, theirs = (fighter(view, each, punch(aims_of(view, each))) for each in (plane, quarry))
    return stakes_for(ours, theirs).price() * style.thrift


def spin_cost(view: View, plane: Plane, band: int) -> float:
    """Of entering a spin at this band."""
    crash = 1.0
    for chance in pull_out_chances(view, plane, 1)[:band]:
        crash *= 1 - chance
    shaken = min(1.0, loss(plane, view.rules.flying.spin_damage) + _HELPLESS)
    return crash + (1 - crash) * shaken


def worth_a_gamble(view: View, plane: Plane, style: Style) -> bool:
    """Whether one burst now matters enough to think about fancy moves that may end in a spin."""
    close = [p for p in view.enemies() if distance(p.at, plane.at) <= _CLOSE_QUARTERS]
    if not close:
        return False
    stake = max(loss(each, max(view.rules.flying.burst_damage)) for each in (plane, *close))
    risk = (1 - chance_of(fancy_needs(plane.type, view.rules))) * spin_cost(view, plane, plane.band)
    return risk * _MARGIN < stake * style.nerve
