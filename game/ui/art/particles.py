"""Puffs of smoke and fire."""

import pygame
from pygame import Surface

from game.ui.art.surfaces import SPRITES, blank, cached, load, turned

# The rows of the shipped sheet, each with a colour to stand in for it.
KINDS = {
    "smoke": "#c9c6be90",
    "black-smoke": "#2a292b90",
    "flame": "#ffa030d0",
    "flak": "#24201ed0",
    "dust": "#a8926c90",
    "flash": "#fff0a8e0",
}
PUFF_SIZE = 128
PUFF_VARIANTS = 4


@cached(megabytes=2)
def _sheet() -> Surface:
    size = PUFF_VARIANTS * PUFF_SIZE, len(KINDS) * PUFF_SIZE
    sheet = load(SPRITES / "particles.png")
    if sheet is None or sheet.get_size() != size:
        sheet = blank(size)
        for row, colour in enumerate(KINDS.values()):
            for variant in range(PUFF_VARIANTS):
                middle = (variant + 0.5) * PUFF_SIZE, (row + 0.5) * PUFF_SIZE
                pygame.draw.circle(sheet, colour, middle, PUFF_SIZE / 3)
    return sheet


@cached(megabytes=2)
def _master(kind: str, variant: int) -> Surface:
    corner = variant * PUFF_SIZE, list(KINDS).index(kind) * PUFF_SIZE
    return _sheet().subsurface(corner, (PUFF_SIZE, PUFF_SIZE)).copy()


@cached(megabytes=6)
def _sized(kind: str, diameter: int, variant: int) -> Surface:
    return turned(_master(kind, variant), diameter / PUFF_SIZE)


def puff(kind: str, diameter: int, variant: int) -> Surface:
    """One particle. It is shared, so set its alpha before every blit."""
    return _sized(kind, diameter, variant % PUFF_VARIANTS)
