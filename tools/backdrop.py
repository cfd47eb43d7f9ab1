"""Paints the picture behind the hangar, so that the game starts without loading the terrain."""

import pygame

from game.ui.art.terrain import Terrain
from game.ui.backdrop import FILE
from tools.painting import start


def main() -> None:
    start()
    land = Terrain(24, 18, (10, 13)).paint(0, 4, 32, (1104, 720))
    land.fill((104, 86, 68), special_flags=pygame.BLEND_RGB_MULT)
    pygame.image.save(land, FILE)


if __name__ == "__main__":
    main()
