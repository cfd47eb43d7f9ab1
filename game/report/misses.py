"""Why a burst hit nothing, told by the nearest thing to a hit."""

from game.core import events as ev
from game.core.hexes import Hex, distance, line
from game.core.state import Plane
from game.core.view import View


def why_missed(seen: View, firer: Plane, burst: ev.Fired) -> str:
    enemies = [plane for plane in seen.on_map() if plane.side != firer.side]
    if burst.blocked:
        return f"Cloud stops the burst at range {len(burst.path) + 1}."
    onward = line(firer.at, burst.direction, 2 * len(burst.path))
    for enemy in sorted(enemies, key=lambda plane: distance(plane.at, firer.at)):
        if enemy.at in burst.path:
            where = "above" if enemy.band > burst.band else "below"
            return f"{enemy.name} is in line, but {where} the burst."
        if enemy.at in onward and enemy.band == burst.band:
            hexes = distance(firer.at, enemy.at)
            return f"{enemy.name} is in line, but out of reach at range {hexes}."
        if enemy.at == firer.at:
            return f"{enemy.name} is in the same hex, too close to hit."
        if _beside(enemy.at, burst.path):
            level = "" if enemy.band == burst.band else ", and at another height"
            return f"{enemy.name} is one hex off the line{level}."
    return "Nobody is on that line."


def _beside(at: Hex, path: tuple[Hex, ...]) -> bool:
    return any(distance(at, on_line) == 1 for on_line in path)
