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
    if move.rise > 0 and not scout and plane.climbs_made >= plane.climb_allowance:
        return "it has no climb left this turn"
    return ""


def climb_kind(plane: Plane) -> ClimbKind:
    """What a legal C would be."""
    allowance = plane.climb_allowance
    if plane.band == HIGH:
        return "stall"
    if plane.climbs_made < allowance:
        return "allowed"
    if plane.handling.extra_climb and allowance and plane.climbs_made == allowance:
        return "extra"
    return "over-climb"
