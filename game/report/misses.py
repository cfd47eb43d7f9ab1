"""Why a burst hit nothing, told by the nearest thing to a hit."""

from typing import Literal, NamedTuple

from game.core import events as ev
from game.core.character import damage_through
from game.core.hexes import Hex, direction_to, distance, line
from game.core.state import Plane
from game.core.view import View

MissKind = Literal["cloud", "height", "range", "same-hex", "wide", "other-side", "nobody"]


class Miss(NamedTuple):
    kind: MissKind
    text: str


def why_missed(seen: View, firer: Plane, burst: ev.Fired) -> str:
    return miss_of(seen, firer, burst).text


def miss_of(seen: View, firer: Plane, burst: ev.Fired) -> Miss:
    enemies = [plane for plane in seen.on_map() if plane.side != firer.side]
    if burst.blocked:
        return Miss("cloud", f"Cloud stops the burst at range {len(burst.path) + 1}.")
    onward = line(firer.at, burst.direction, 2 * len(burst.path))
    for enemy in sorted(enemies, key=lambda plane: distance(plane.at, firer.at)):
        if enemy.at in burst.path:
            where = "above" if enemy.band > burst.band else "below"
            return Miss("height", f"{enemy.name} is in line, but {where} the burst.")
        if enemy.at in onward and enemy.band == burst.band:
            hexes = distance(firer.at, enemy.at)
            return Miss("range", f"{enemy.name} is in line, but out of reach at range {hexes}.")
        if enemy.at == firer.at:
            return Miss("same-hex", f"{enemy.name} is in the same hex, too close to hit.")
        if _beside(enemy.at, burst.path):
            level = "" if enemy.band == burst.band else ", and at another height"
            return Miss("wide", f"{enemy.name} is one hex off the line{level}.")
    bore = any(_under_a_gun(seen, firer, enemy) for enemy in enemies)
    return Miss("other-side" if bore else "nobody", "Nobody is on that line.")


def _beside(at: Hex, path: tuple[Hex, ...]) -> bool:
    return any(distance(at, on_line) == 1 for on_line in path)


def _under_a_gun(seen: View, firer: Plane, enemy: Plane) -> bool:
    way = direction_to(firer.at, enemy.at)
    if way is None or enemy.band != firer.band:
        return False
    reach = len(damage_through(firer.type, (way - firer.facing) % 6, seen.rules))
    return distance(firer.at, enemy.at) <= reach
