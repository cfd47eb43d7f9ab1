"""Which part of the window differs between two lists of pictures."""

from collections.abc import Iterable

import pygame

from game.ui.kit.canvas import Blit

_NEAR = 48  # pixels within which two changes are drawn as one


def _places(blits: Iterable[Blit]) -> set[tuple[int, tuple[int, int], tuple[int, int]]]:
    return {(id(picture), corner, shown.size) for picture, corner, shown in blits}


def between(before: list[Blit], after: list[Blit], beside: pygame.Rect | None) -> list[pygame.Rect]:
    """Rectangles that do not overlap. Changes within `beside` are left out."""
    if before is after:
        return []
    found: list[pygame.Rect] = []
    for _, corner, size in _places(before) ^ _places(after):
        rect = pygame.Rect(corner, size)
        if beside and beside.contains(rect):
            continue
        while touched := rect.inflate(_NEAR, _NEAR).collidelistall(found):
            rect = rect.unionall([found.pop(index) for index in reversed(touched)])
        found.append(rect)
    return found


def draw_within(screen: pygame.Surface, blits: list[Blit], rect: pygame.Rect) -> None:
    screen.set_clip(rect)
    touches = rect.colliderect
    screen.blits([blit for blit in blits if touches(blit[1], blit[2].size)], doreturn=False)
    screen.set_clip(None)
