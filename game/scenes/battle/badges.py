"""The small mark beside a pilot's name."""

from game.core.state import Plane
from game.core.view import View
from game.ui.board.figures import colour_of
from game.ui.kit import icons, theme


def badge(seen: View, plane: Plane) -> str:
    if seen.field.free_for_all:
        return icons.circle(13, colour_of(seen, plane.id), theme.INK, 2)
    return icons.emblem(plane.nation)
