"""Recording what one aircraft does towards a mission, for the umpire and for playback alike."""

from game.core.hexes import Hex
from game.core.state import Field, Mission, Plane
from game.core.war import front
from game.core.war.briefs import MISSIONS, PHOTO_RECCE


def photograph(field: Field, mission: Mission | None, plane: Plane) -> None:
    """The board that the aircraft is over, if it carries the mission's camera."""
    if mission and mission.id == PHOTO_RECCE and plane.type.kind in MISSIONS[mission.id].flown_by:
        board = front.board_of(field, plane.at)
        if board not in plane.progress.boards:
            plane.progress = plane.progress._replace(boards=(*plane.progress.boards, board))


def strafe(plane: Plane, at: Hex) -> None:
    if at not in plane.progress.strafed:
        plane.progress = plane.progress._replace(strafed=(*plane.progress.strafed, at))


def hit_target(plane: Plane, site: str) -> None:
    if site not in plane.progress.targets_hit:
        plane.progress = plane.progress._replace(targets_hit=(*plane.progress.targets_hit, site))
