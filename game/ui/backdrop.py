"""The front at dusk, which lies behind every scene that has no map."""

from functools import lru_cache

import pygame

from game.paths import ASSETS
from game.ui.art.surfaces import load, solid
from game.ui.kit import theme

FILE = ASSETS / "sprites" / "backdrop.jpg"


@lru_cache(maxsize=1)
def picture(size: tuple[int, int]) -> pygame.Surface:
    land = load(FILE, opaque=True)
    if land is None:
        land = solid(size)
        land.fill(theme.WOOD_LIGHT)
    shown = pygame.Rect((0, 0), size).fit(land.get_rect())
    return pygame.transform.smoothscale(land.subsurface(shown), size)
