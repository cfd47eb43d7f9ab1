"""The sheet that `follow` stands for: along the quarry's own track, firing when he can."""

from collections.abc import Sequence
from typing import NamedTuple

from game.core.character import damage_through
from game.core.guns import gun_sides
from game.core.hexes import HIGH, LOW, Hex, distance, line, step
from game.core.legality import climb_kind, swung_after, why_illegal
from game.core.moves import MOVES, Move, destination
from game.core.rules import Rules
from game.core.sheet import WAIT, Box
from game.core.state import Plane

_SAFE_MOVES = [move for move in MOVES.values() if not (move.skill or move.power)]


class _Pose(NamedTuple):
    at: Hex
    facing: int
    band: int


def follow(
    rules: Rules, plane: Plane, own: Sequence[Box], quarry: Plane, path: Sequence[Box]
) -> list[Box]:
    """`own` says in which boxes he moves, and `path` is the quarry's plan."""
    plane = plane.copy()
    pose = _Pose(quarry.at, quarry.facing, quarry.band)
    track, boxes = [pose], []
    for mine, theirs in zip(own, path, strict=False):
        move = MOVES.get(theirs.move)
        if move:
            pose = _after(pose, move)
            track.append(pose)
        boxes.append(mine if mine.move == WAIT else _next_box(rules, plane, track, pose))
        if move and move.power:
            pose = pose._replace(at=step(pose.at, pose.facing))
            track.append(pose)
    return boxes


def _after(pose: _Pose, move: Move) -> _Pose:
    band = min(HIGH, max(LOW, pose.band + move.rise))
    return _Pose(*destination(pose.at, pose.facing, move), band)


def _next_box(rules: Rules, plane: Plane, track: list[_Pose], quarry: _Pose) -> Box:
    """Move `plane` towards the first point of the track that it has yet to reach."""
    here = _Pose(plane.at, plane.facing, plane.band)
    while len(track) > 1 and (track[0].at, track[0].band) == (here.at, here.band):
        track.pop(0)
    goal = track[0]

    def miss(move: Move) -> tuple[bool, int, int]:
        pose = _after(here, move)
        rams = (pose.at, pose.band) == (quarry.at, quarry.band)
        gap = distance(pose.at, goal.at) + abs(pose.band - goal.band)
        return rams, gap, min((pose.facing - goal.facing) % 6, (goal.facing - pose.facing) % 6)

    move = min((move for move in _SAFE_MOVES if _safe(plane, move)), key=miss)
    plane.at, plane.facing, plane.band = _after(here, move)
    plane.after_fancy, plane.after_climb = False, move.rise > 0
    plane.climbs_made += plane.after_climb
    plane.swung = swung_after(plane, move)
    for side in gun_sides(plane) if plane.band == quarry.band else ():
        reach = len(damage_through(plane.type, side, rules))
        if quarry.at in line(plane.at, plane.facing + side, reach):
            return Box(move.code, str(side + 1))
    return Box(move.code)


def _safe(plane: Plane, move: Move) -> bool:
    if why_illegal(plane, move):
        return False
    return climb_kind(plane) == "allowed" if move.rise > 0 else plane.band + move.rise >= LOW
