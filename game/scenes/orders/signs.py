"""Arrows at the edge of the map, towards what is out of view."""

from itertools import product
from math import hypot

import pygame
from pygame import Vector2

from game.ui.board import marks
from game.ui.board.camera import Camera
from game.ui.kit import icons, lettering, theme

_ROOM = Vector2(116, 54)  # for an arrow and its caption
# From where the bearing leaves the view: inward and sideways, the nearest first.
_NUDGES = sorted(product(range(0, 300, 24), range(-360, 361, 40)), key=lambda n: hypot(*n))


def point_to(
    screen: pygame.Surface, camera: Camera, text: str, point: Vector2, taken: list[pygame.Rect]
) -> None:
    """Nothing is drawn if the point is in view. The arrow keeps clear of `taken`, and joins it."""
    scale, at = camera.ui_scale, camera.to_screen(point)
    inside = camera.viewport.inflate(-(_ROOM + Vector2(8, 28)) * scale)
    crossing = inside.clipline(inside.center, at)
    if camera.viewport.collidepoint(at) or not crossing:
        return
    inward = (inside.center - at).normalize() * scale
    room = pygame.Rect((0, 0), _ROOM * scale)

    def around(tip: Vector2) -> pygame.Rect:
        return room.move_to(center=tip + Vector2(0, 10 * scale))

    spots = (crossing[1] + inward * far + inward.rotate(90) * aside for far, aside in _NUDGES)
    free = (s for s in spots if inside.collidepoint(s) and around(s).collidelist(taken) < 0)
    tip = next(free, Vector2(crossing[1]))
    taken.append(around(tip))
    angle = round(Vector2(0, -1).angle_to(at - tip) / 10) * 10 % 360
    marks.centred(screen, icons.turned(icons.POINTER, angle, round(30 * scale)), tip)
    marks.caption(screen, text, tip + Vector2(0, 26 * scale), 15 * scale)


def label(name: str, hexes: int) -> str:
    """A name and its range."""
    return f"{lettering.elided(name, theme.STRONG.sized(15), 84)} ({hexes})"
