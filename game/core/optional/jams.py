"""Jammed guns, which both `criticals` and `gunnery` can cause, by the numbers of `gunnery`."""

from typing import NamedTuple

from game.core.events import Remark
from game.core.hooks import Extension
from game.core.rules import Rules
from game.core.state import Plane
from game.core.turn import Turn

JAMMED = "jammed"


class GunneryNumbers(NamedTuple):
    long_ammo: int
    long_damage: int
    no_jam_needs: int
    clear_needs: int
    blind_spot: int
    long_shot_needs: int


def numbers_of(rules: Rules) -> GunneryNumbers:
    return GunneryNumbers(**rules.tuning["gunnery"])


def is_jammed(plane: Plane) -> bool:
    return bool(plane.marks.get(JAMMED))


def jam(turn: Turn, plane: Plane, hit_by: str = "") -> None:
    turn.mark(plane, JAMMED, 1)
    turn.emit(Remark(plane.id, ("Critical hit: " if hit_by else "") + "{who}'s guns jam.", hit_by))


class Jams(Extension):
    order = 10

    def silence_guns(self, turn: Turn, plane: Plane) -> str:
        return "its guns are jammed" if is_jammed(plane) else ""

    def close_turn(self, turn: Turn) -> None:
        for plane in turn.active:
            if not is_jammed(plane):
                continue
            if turn.test(plane.id, "clear_jam", numbers_of(turn.rules).clear_needs):
                turn.mark(plane, JAMMED, 0)
                turn.emit(Remark(plane.id, "{who} clears the jam."))
            else:
                turn.emit(Remark(plane.id, "{who}'s guns are still jammed."))
