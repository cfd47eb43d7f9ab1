"""From a path through the tree to the sheet that flies it."""

from collections import Counter
from itertools import pairwise
from typing import NamedTuple

from game.ai.airspace import airspace_for
from game.ai.flyer import HOLD_FIRE, Flyer, Reply
from game.ai.tree import ROOT
from game.core.guns import out_of_the_sun
from game.core.moves import AFTER_FANCY, AHEAD, CLIMB, MOVES, destination
from game.core.sheet import BOMB, PHASES, WAIT, Box, Sheet
from game.core.state import Plane
from game.core.view import View
from game.core.war import rescues


class Draft(NamedTuple):
    sheet: Sheet
    path: list[int]
    aims: list[int]


def write(view: View, flyer: Flyer, reply: Reply, path: list[int]) -> Draft:
    plane, children = flyer.plane, flyer.tables.tree.children
    moves = [
        next(code for code, child in children[parent].items() if child == node)
        for parent, node in pairwise((ROOT, *path))
    ]
    fire = _deeds(view, flyer, reply, path)
    aims = [HOLD_FIRE] * len(path)
    spare = plane.ammo - flyer.goal.reserve
    for index in sorted(range(len(path)), key=lambda index: -reply.gain[path[index]]):
        node = path[index]
        aim = flyer.reach.aims[reply.aim[node]]
        if reply.gain[node] > 0 and not fire[index] and aim.ammo <= spare:
            spare -= aim.ammo
            fire[index], aims[index] = aim.code, int(reply.aim[node])
    boxes = [Box(*box) for box in zip(moves, fire, strict=True)]
    if boxes[PHASES - 1 :] == [Box(WAIT)]:
        boxes.pop()
    sheet = Sheet(tuple(boxes))
    dazzled = (p for p in view.on_map() if out_of_the_sun(plane, p, view.field.sun))
    if any(aim != HOLD_FIRE for aim in aims) and (enemy := next(dazzled, None)):
        sheet = sheet.with_tag("sun", enemy.id)
    return Draft(sheet, path, aims)


def _deeds(view: View, flyer: Flyer, reply: Reply, path: list[int]) -> list[str]:
    orders = [""] * len(path)
    deed, plane = flyer.goal.deed, flyer.plane
    if deed is None or flyer.deeds is None:
        return orders
    strafes = plane.ammo // max(1, view.rules.missions.strafe_ammo)
    left = plane.bombs if deed.code == BOMB else min(strafes, flyer.goal.reserve)
    done: Counter[int] = Counter()
    for index, node in enumerate(path):
        at = int(flyer.reach.heading.hex[node])
        if left and flyer.deeds[node] > max(0, reply.gain[node]) and done[at] < deed.times:
            orders[index] = deed.code
            done[at] += 1
            left -= 1
    return orders


def ground_sheet(view: View, plane: Plane) -> Sheet:
    """For an aircraft with no real choice: spinning, or landed and swinging into the wind."""
    moves = [AHEAD.code] * plane.handling.moves
    if plane.status == "landed":
        clockwise = (rescues.into_wind(view.field) - plane.facing) % 6
        moves = ["R"] * clockwise if clockwise <= 3 else ["L"] * (6 - clockwise)
        if view.turn > plane.landed_turn + 1:
            moves.append(CLIMB.code)
            moves += _first_moves(view, plane, plane.handling.moves - len(moves))
    return Sheet(tuple(Box(code) for code in moves[: plane.handling.moves]))


def _first_moves(view: View, plane: Plane, count: int) -> list[str]:
    """After take-off, level moves that keep the most room to turn."""
    space = airspace_for(view.field.cols, view.field.rows)
    at, facing, codes = plane.at, rescues.into_wind(view.field), []
    for _ in range(count):
        ends = {code: destination(at, facing, MOVES[code]) for code in AFTER_FANCY}
        room = {
            code: space.freedom[space.poses((to,), (way,))[0]] for code, (to, way) in ends.items()
        }
        codes.append(max(room, key=room.__getitem__))
        at, facing = ends[codes[-1]]
    return codes
