"""Sheets for an aircraft with no real choice: spinning, or landed and swinging into the wind."""

from game.ai.airspace import airspace_of
from game.core.legality import swung_after, why_illegal
from game.core.moves import AFTER_FANCY, AHEAD, CLIMB, MOVES, destination
from game.core.sheet import Box, Sheet
from game.core.state import Plane
from game.core.view import View
from game.core.war import rescues


def drill(view: View, plane: Plane) -> Sheet:
    moves = [AHEAD.code] * plane.handling.moves
    if plane.status == "landed":
        clockwise = (rescues.into_wind(view.field) - plane.facing) % 6
        moves = []
        if not rescues.is_boarding(view.turn, plane):
            moves = ["R"] * clockwise if clockwise <= 3 else ["L"] * (6 - clockwise)
            moves.append(CLIMB.code)
            moves += _first_moves(view, plane, plane.handling.moves - len(moves))
    return Sheet(tuple(Box(code) for code in moves[: plane.handling.moves]))


def _first_moves(view: View, plane: Plane, count: int) -> list[str]:
    """After take-off, level moves that keep the most room to turn."""
    space = airspace_of(view.field, plane)
    at, facing, codes = plane.at, rescues.into_wind(view.field), []
    plane = plane.copy()
    for _ in range(count):
        legal = (code for code in AFTER_FANCY if not why_illegal(plane, MOVES[code]))
        ends = {code: destination(at, facing, MOVES[code]) for code in legal}
        room = {
            code: space.freedom[space.poses((to,), (way,))[0]] for code, (to, way) in ends.items()
        }
        codes.append(max(room, key=room.__getitem__))
        at, facing = ends[codes[-1]]
        plane.swung = swung_after(plane, MOVES[codes[-1]])
    return codes
