"""The standing orders that make sense for a computer wingman."""

from game.core.hexes import distance
from game.core.state import Directive
from game.core.view import View


def sensible_orders(seen: View, who: str) -> list[Directive]:
    """For one of the viewer's aircraft on the map. The nearest enemies come first."""
    # These bring numpy, which a host can otherwise do without.
    from game.ai.arms import can_fight
    from game.ai.errands import assign

    plane = seen.planes[who]
    orders = [Directive("stay", friend.id) for friend in seen.friends() if friend.id != who]
    if can_fight(seen, plane):
        enemies = sorted(seen.enemies(), key=lambda enemy: distance(plane.at, enemy.at))
        orders += [Directive("attack", enemy.id) for enemy in enemies]
    if who in assign(seen, seen.imagined()):
        orders.append(Directive("objective"))
    return [*orders, Directive("home")]
