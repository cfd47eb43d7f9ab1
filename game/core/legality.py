"""Whether a move may be flown now, and what it risks. The AI's tables are built from this too."""

from typing import Literal

from game.core.hexes import HIGH
from game.core.moves import AFTER_FANCY, Move
from game.core.state import Plane

ClimbKind = Literal["stall", "allowed", "extra", "over-climb"]


def why_illegal(plane: Plane, move: Move) -> str:
    """The reason under the basic rules, or "" if the move is legal."""
    if plane.after_fancy and move.code not in AFTER_FANCY:
        return "the move after a fancy one must be A, L or R"
    if not move.skill and move.rise <= 0:
        return ""
    scout = plane.type.kind == "scout"
    if move.skill and not scout:
        return "only scouts fly fancy moves"
    if plane.after_climb and not plane.handling.back_to_back_climbs:
        return "it cannot climb or fly a fancy move straight after a climb"
    past_allowance = plane.climbs_made >= plane.climb_allowance
    if move.rise > 0 and not scout and past_allowance and not _may_roll_to_climb(plane):
        return "it has no climb left this turn"
    return ""


def climb_kind(plane: Plane) -> ClimbKind:
    """What a legal C would be."""
    if plane.band == HIGH:
        return "stall"
    if plane.climbs_made < plane.climb_allowance:
        return "allowed"
    return "extra" if _may_roll_to_climb(plane) else "over-climb"


def is_fancy(plane: Plane, move: Move) -> bool:
    return bool(move.skill) or (move.rise > 0 and climb_kind(plane) == "over-climb")


def _may_roll_to_climb(plane: Plane) -> bool:
    return bool(plane.handling.extra_climb) and 0 < plane.climb_allowance == plane.climbs_made
