"""The dotted trails that the last turn leaves on the map."""

from collections.abc import Sequence
from itertools import pairwise

import pygame
from pygame import Vector2

from game.core import events as ev
from game.core.view import PastTurn, View
from game.drawing import icons, theme
from game.ui.board import marks, poses
from game.ui.board.camera import Camera, world
from game.ui.board.figures import colour_of
from game.ui.board.poses import DrawnPose
from game.ui.kit import surfaces

_DOTS = (0, 0.3, 0.5, 0.7)  # along each move


class Trails:
    """Where everyone but the viewer's own aircraft flew in the last turn."""

    def __init__(self, seen: View, turns: Sequence[PastTurn], own: Sequence[str]) -> None:
        self.trails: dict[str, list[Vector2]] = {}
        for start, events in turns[-1:]:
            flying = [p.id for p in seen.on_map() if p.id in start.planes and p.id not in own]
            self.trails = {who: _trail(start, events, who) for who in flying}
        self._dots = {
            who: icons.circle(12, colour_of(seen, who), theme.CARD, 6) for who in self.trails
        }

    def draw(self, screen: pygame.Surface, camera: Camera) -> None:
        size = round(min(10 * camera.ui_scale, max(4, camera.last_still_radius / 4)))
        for who, trail in self.trails.items():
            marks.stamp(
                screen, surfaces.icon_picture(self._dots[who], size), map(camera.to_screen, trail)
            )


def _trail(start: View, events: Sequence[ev.Event], who: str) -> list[Vector2]:
    stops = [poses.pose_of(start.planes[who])] + [
        DrawnPose(world(event.at), event.facing * 60, event.band)
        for event in events
        if isinstance(event, ev.Moved) and event.who == who
    ]
    return [poses.curve(one, other, share) for one, other in pairwise(stops) for share in _DOTS]
