"""The poses of `game/sheet/flight_path.py`, with their places as pygame's vectors."""

from collections.abc import Mapping
from math import sin
from typing import NamedTuple

from pygame import Vector2

from game.core.state import Plane
from game.core.view import View
from game.sheet import flight_path
from game.sheet.film import Film
from game.sheet.flight_path import ease
from game.ui.board.camera import heading_vector

_SHAKE_SECONDS = 0.45
_HARDEST = 6
_CROWD = 4  # aircraft; more than this take turns to be redrawn
_TURNS_A_SECOND = 15


class DrawnPose(NamedTuple):
    """Where and how an aircraft is drawn at one moment."""

    at: Vector2
    heading: float
    height: float
    size: float = 1
    bank: float = 0
    pitch: float = 0
    alpha: float = 1


Poses = Mapping[str, DrawnPose]


def _drawn(pose: flight_path.Pose) -> DrawnPose:
    return DrawnPose(Vector2(pose.at.real, pose.at.imag), *pose[1:])


def pose_of(plane: Plane) -> DrawnPose:
    return _drawn(flight_path.pose_of(plane))


def at_rest(seen: View) -> dict[str, DrawnPose]:
    return {who: _drawn(pose) for who, pose in flight_path.at_rest(seen).items()}


def filmed(film: Film, time: float, calm: bool = False) -> dict[str, DrawnPose]:
    """With `calm`, for reduced motion, nothing rolls, loops or whirls."""
    poses = {who: _drawn(pose) for who, pose in film.poses_at(time).items()}
    if not calm:
        return poses
    planes = film.leg_at(time).after.planes | film.scene_at(time).seen.planes
    return {
        who: pose._replace(heading=planes[who].facing * 60, bank=0, pitch=0)
        for who, pose in poses.items()
    }


def staggered(
    before: Poses, now: dict[str, DrawnPose], since: float, time: float
) -> dict[str, DrawnPose]:
    """In a crowd all move on every frame, but only a few turn: that needs a new picture each."""
    for index, (who, pose) in enumerate(now.items() if len(now) > _CROWD else ()):
        then, tick = (int(each * _TURNS_A_SECOND + index / len(now)) for each in (since, time))
        if then == tick and (last := before.get(who)):
            now[who] = DrawnPose(
                pose.at, last.heading, *pose[2:4], last.bank, last.pitch, pose.alpha
            )
    return now


def shaken(film: Film, time: float, poses: dict[str, DrawnPose]) -> dict[str, DrawnPose]:
    """Those who are hit rock, the more the harder it was."""
    for who, hit in film.hits_at(time).items():
        if who in poses and (age := (time - hit.time) / _SHAKE_SECONDS) < 1:
            pose, force = poses[who], 2 + min(_HARDEST, hit.amount)
            aside = heading_vector(pose.heading + 90) * 0.03 * force * sin(age * 22) * (1 - age)
            poses[who] = pose._replace(at=pose.at + aside)
    return poses


def curve(start: DrawnPose, end: DrawnPose, share: float) -> Vector2:
    """A path that leaves along one heading and arrives along the other."""
    pull = start.at.distance_to(end.at) * 0.8
    leaving, arriving = heading_vector(start.heading) * pull, heading_vector(end.heading) * pull
    rest = 1 - share
    bend = (leaving * rest - arriving * share) * share * rest
    return start.at.lerp(end.at, ease(share)) + bend
