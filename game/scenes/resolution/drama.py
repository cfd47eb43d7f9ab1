"""The weight of a hit and the moment of a kill: how time slows, and who is shaken."""

from math import sin

from game.core import events as ev
from game.ui.board.camera import heading_vector
from game.ui.board.poses import Pose
from game.ui.board.timeline import IMPACT, Beat

_FALLING_PACE, _HIT_PACE = 0.5, 0.3
_HIT_HOLDS, _SHAKE_LASTS = 0.07, 0.35  # shares of the beat
_HARDEST = 6


def fallen(beat: Beat) -> list[str]:
    return [event.who for event in beat.events if isinstance(event, ev.Downed)]


def pace(beat: Beat, share: float) -> float:
    """How fast time passes, as a share of the chosen speed."""
    if share < IMPACT:
        return _FALLING_PACE if share > 0 and fallen(beat) else 1
    return _HIT_PACE if beat.fresh_damage and share < IMPACT + _HIT_HOLDS else 1


def shaken(beat: Beat, share: float, poses: dict[str, Pose]) -> dict[str, Pose]:
    """Those who are hit rock, the more the harder it was."""
    age = (share - IMPACT) / _SHAKE_LASTS
    if not 0 < age < 1:
        return poses
    poses = dict(poses)
    for who in beat.fresh_damage.keys() & poses.keys():
        pose, force = poses[who], 2 + min(_HARDEST, beat.fresh_damage[who])
        aside = heading_vector(pose.heading + 90) * 0.035 * force * sin(age * 22) * (1 - age)
        poses[who] = pose._replace(at=pose.at + aside)
    return poses
