"""A picture of one move, drawn from the same table that the umpire uses."""

from functools import lru_cache

import pygame
from pygame import Vector2

from game.core.hexes import MEDIUM, step
from game.core.moves import MOVES, destination
from game.files.catalogue import stock_catalogue
from game.ui.art import aircraft
from game.ui.board import marks, poses
from game.ui.board.camera import world
from game.ui.board.poses import Pose
from game.ui.kit import icons, theme

SIZE = (118, 140)
_RADIUS = 23
_START = (4, 4)


@lru_cache(maxsize=40)
def picture(code: str, scale: float) -> pygame.Surface:
    move, radius = MOVES[code], round(_RADIUS * scale)
    surface = pygame.Surface(Vector2(SIZE) * scale).convert()
    surface.fill(theme.CARD)
    origin = Vector2(surface.width / 2, surface.height - radius * 1.15)

    def place(point: Vector2) -> Vector2:
        return origin + (point - world(_START)) * radius

    at, facing = destination(_START, 0, move)
    end = step(at, facing) if move.power else at
    for each in {_START, end, *(step(_START, side) for side in (-1, 0, 1))}:
        fill = theme.SELECTED if each == end else "#dfe3c0"
        marks.tint(surface, place(world(each)), radius, fill, theme.RULE)
    start, stop = Pose(world(_START), 0, MEDIUM), Pose(world(at), facing * 60, MEDIUM)
    path = [place(poses.curve(start, stop, n / 10)) for n in range(11)] + [place(world(end))]
    marks.stroke(surface, path, theme.BRASS_EDGE, 3 * scale)
    kind = stock_catalogue().types["sopwith-camel"]
    marks.centred(surface, aircraft.ghost(kind, "allied", radius, 0), origin)
    marks.centred(surface, aircraft.sprite(kind, "allied", None, radius, facing * 60), path[-1])
    if move.rise:
        for across, band in ((-42, MEDIUM), (42, MEDIUM + move.rise)):
            spot = origin + Vector2(across, 14) * scale
            marks.icon(surface, icons.band(band), spot, 24 * scale)
            label = "from" if across < 0 else "to"
            marks.label(
                surface,
                label,
                spot - Vector2(0, 17 * scale),
                theme.LABEL.sized(14 * scale),
                theme.SOFT,
            )
    return surface
