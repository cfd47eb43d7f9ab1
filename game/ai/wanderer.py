"""The `random` level: any legal moves that keep it in the air and on the map."""

from collections.abc import Sequence
from functools import cache, lru_cache
from random import Random

from game.ai.airspace import airspace_for
from game.ai.arms import can_fire, fire_code
from game.ai.profile import Profile, phases_of, profile_of
from game.ai.tables import heading_for
from game.ai.tree import ROOT
from game.ai.writing import ground_sheet
from game.core.guns import gun_sides
from game.core.sheet import WAIT, Box, Sheet
from game.core.state import Plane
from game.core.view import View

_TRIGGER_HAPPINESS = 0.25
_TRIES = 200
# A move's code, the node it leads to, its axial offset, its facing, and whether it is a power-dive.
_Step = tuple[str, int, int, int, int, bool]
_box = cache(Box)


class Wanderer:
    def choose(self, view: View, rng: Random, aircraft: Sequence[str]) -> dict[str, Sheet]:
        return {who: _any_sheet(view, view.planes[who], rng) for who in aircraft}


def _any_sheet(view: View, plane: Plane, rng: Random) -> Sheet:
    if plane.status != "flying":
        return ground_sheet(view, plane)
    steps = _steps(profile_of(view, plane, phases_of(view, plane)), plane.facing)
    cols, rows = view.field.cols, view.field.rows
    viable = _viable(cols, rows)
    random = rng.random
    start_col = plane.at[0]
    start_r = plane.at[1] - (start_col >> 1)
    sound = plane.damage <= 1
    for _ in range(_TRIES):
        node, codes = ROOT, []
        while choices := steps.get(node):
            code, node, q, r, facing, power = choices[int(random() * len(choices))]
            codes.append(code)
            col = start_col + q
            row = start_r + r + (col >> 1)
            margin = 1 if power else 0
            if not (0 <= col < cols and margin <= row < rows - margin) or (power and not sound):
                break
        else:
            if viable[((col + 1) * (rows + 2) + row + 1) * 6 + facing]:
                break
    rounds = plane.ammo // view.rules.flying.burst_ammo if can_fire(view, plane) else 0
    boxes = []
    for code in codes:
        fire = ""
        if rounds and code != WAIT and random() < _TRIGGER_HAPPINESS:
            sides = gun_sides(plane)
            fire = fire_code(plane, sides[int(random() * len(sides))])
            rounds -= 1
        boxes.append(_box(code, fire))
    return Sheet(tuple(boxes))


@lru_cache(maxsize=4)
def _viable(cols: int, rows: int) -> list[bool]:
    viable: list[bool] = airspace_for(cols, rows).viable.tolist()
    return viable


@lru_cache(maxsize=256)
def _steps(profile: Profile, facing: int) -> dict[int, list[_Step]]:
    """Plain lists, as one walk is far too small a job for numpy."""
    heading = heading_for(profile, facing)
    tree = heading.tables.tree
    places = zip(
        heading.end_q.tolist(), heading.end_r.tolist(), heading.facing.tolist(), strict=True
    )
    ends = [(*place, node.at != node.end) for place, node in zip(places, tree.nodes, strict=True)]
    return {
        parent: [(code, n, *ends[n]) for code, n in children.items() if tree.nodes[n].chance == 1]
        for parent, children in tree.children.items()
    }
