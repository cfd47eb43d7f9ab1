"""Jammed guns, which both `criticals` and `gunnery` can cause."""

from game.core.events import Remark
from game.core.hooks import Extension
from game.core.state import Plane
from game.core.turn import Turn

JAMMED = "jammed"


def jam(turn: Turn, plane: Plane, hit_by: str = "") -> None:
    turn.mark(plane, JAMMED, 1)
    turn.emit(Remark(plane.id, ("Critical hit: " if hit_by else "") + "{who}'s guns jam.", hit_by))


class Jams(Extension):
    def silence_guns(self, turn: Turn, plane: Plane) -> str:
        return "its guns are jammed" if plane.marks.get(JAMMED) else ""

    def close_turn(self, turn: Turn) -> None:
        for plane in turn.active:
            if not plane.marks.get(JAMMED):
                continue
            if turn.test(plane.id, "clear_jam", turn.rules.tuning["gunnery"]["clear_needs"]):
                turn.mark(plane, JAMMED, 0)
                turn.emit(Remark(plane.id, "{who} clears the jam."))
            else:
                turn.emit(Remark(plane.id, "{who}'s guns are still jammed."))
