"""Entering a spin, and trying to get out of it."""

from game.core.events import PulledOut, Spun
from game.core.hexes import LOW
from game.core.planning import STRAIGHT_ON
from game.core.sheet import WAIT
from game.core.state import Plane
from game.core.turn import Turn


def enter(turn: Turn, plane: Plane, cause: str) -> None:
    plane.status = "spinning"
    plane.after_fancy = plane.after_climb = False
    plane.spin_drops = 0
    survives_the_drop = plane.band > LOW
    if survives_the_drop:
        plane.facing = turn.roll(plane.id, "spin_facing") - 1
    _drop(turn, plane, cause)
    if survives_the_drop:
        turn.hurt(plane, "spin", turn.rules.flying.spin_damage)


def try_to_pull_out(turn: Turn, plane: Plane) -> None:
    by_try = turn.rules.flying.pull_out_needs
    needs = by_try[min(plane.spin_drops, len(by_try)) - 1]
    modifier = turn.flying_pilot(plane).rank + plane.type.pull_out
    if not turn.test(plane.id, "pull_out", needs, modifier):
        _drop(turn, plane, "")
        return
    plane.status = "flying"
    plane.spin_drops = 0
    turn.emit(PulledOut(plane.id))
    plan = turn.plans.get(plane.id, [])
    plan[turn.phase :] = [b if b.move == WAIT else STRAIGHT_ON for b in plan[turn.phase :]]


def _drop(turn: Turn, plane: Plane, cause: str) -> None:
    plane.spin_drops += 1
    if plane.band == LOW:
        turn.doom(plane, "spun-in")
    else:
        turn.shifted[plane.id] = plane.at, plane.band
        plane.band -= 1
    turn.emit(Spun(plane.id, cause, plane.facing, plane.band))
