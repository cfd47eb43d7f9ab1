"""The time of day, laid over the ground. A haze keeps dawn and dusk bright enough to play in."""

from collections.abc import Sequence

import pygame
from pygame import Color, Surface

from game.ui.art.surfaces import solid

# What the ground is multiplied by, far from the sun and under it; then the haze that is added.
_LIGHTS = {
    "dawn": ((184, 204, 236), (242, 220, 212), (30, 26, 30)),
    "day": ((222, 230, 250), (255, 252, 232), None),
    "dusk": ((186, 184, 216), (252, 224, 178), (22, 14, 10)),
}


def shine(land: Surface, light: str, warmths: Sequence[float] = (0.5,) * 4) -> None:
    """`warmths` are those of its corners, row by row: 0 far from the sun, and 1 under it."""
    cool, warm, haze = _LIGHTS[light]
    corners = solid((2, 2))
    for index, warmth in enumerate(warmths):
        corners.set_at((index % 2, index // 2), Color(cool).lerp(warm, min(1, max(0, warmth))))
    wash = pygame.transform.smoothscale(corners, land.size)
    land.blit(wash, (0, 0), special_flags=pygame.BLEND_RGB_MULT)
    if haze:
        wash.fill(haze)
        land.blit(wash, (0, 0), special_flags=pygame.BLEND_RGB_ADD)
