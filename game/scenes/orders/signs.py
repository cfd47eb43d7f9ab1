"""Arrows at the edge of the map, towards what is out of view."""

import pygame
from pygame import Vector2

from game.ui.board import marks
from game.ui.board.camera import Camera
from game.ui.kit import icons, lettering, theme


def point_to(
    screen: pygame.Surface, camera: Camera, text: str, point: Vector2, taken: list[pygame.Rect]
) -> None:
    """An arrow at the edge of the map's area, towards something that lies beyond it."""
    scale, at = camera.ui_scale, camera.to_screen(point)
    inside = camera.viewport.inflate(-110 * scale, -130 * scale)
    crossing = inside.clipline(inside.center, at)
    if camera.viewport.collidepoint(at) or not crossing:
        return
    spots = [Vector2(crossing[1]).move_towards(inside.center, 24 * n * scale) for n in range(12)]
    room = pygame.Rect(0, 0, 90 * scale, 54 * scale)
    rects = [room.move_to(center=spot + Vector2(0, 10 * scale)) for spot in spots]
    free = next((n for n, rect in enumerate(rects) if rect.collidelist(taken) < 0), 0)
    tip = spots[free]
    taken.append(rects[free])
    angle = round(Vector2(0, -1).angle_to(at - inside.center) / 10) * 10 % 360
    marks.icon(screen, icons.placed(icons.POINTER, angle=angle), tip, 30 * scale)
    text = lettering.elided(text, theme.STRONG.sized(15), 100)
    marks.caption(screen, text, tip + Vector2(0, 26 * scale), 15 * scale)
