"""The front at dusk, which lies behind every scene that has no map."""

from functools import lru_cache

import pygame

from game.ui.art.terrain import Terrain

_COLS, _ROWS, _TRENCHES = 24, 18, (10, 13)
_HEX_RADII_ACROSS = 34


@lru_cache(maxsize=1)
def picture(size: tuple[int, int]) -> pygame.Surface:
    half = (size[0] // 2 + 1, size[1] // 2 + 1)
    land = Terrain(_COLS, _ROWS, _TRENCHES).paint(0, 4, max(8, half[0] / _HEX_RADII_ACROSS), half)
    land.fill((104, 86, 68), special_flags=pygame.BLEND_RGB_MULT)
    return pygame.transform.smoothscale(land.convert(), size)
