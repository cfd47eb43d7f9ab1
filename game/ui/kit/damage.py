"""Which part of the window differs between two lists of pictures."""

from collections.abc import Iterable

import pygame

from game.ui.kit.canvas import Blit

_NEAR = 48  # pixels within which two changes are drawn as one


def _places(blits: Iterable[Blit]) -> set[tuple[int, tuple[int, int], tuple[int, int]]]:
    return {(id(picture), corner, shown.size) for picture, corner, shown in blits}


def between(before: list[Blit], after: list[Blit], beside: pygame.Rect | None) -> list[pygame.Rect]:
    """Rectangles that do not overlap. Changes within `beside` are left out."""
    if before is after or not (before or after):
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


def _touching(blits: list[Blit], rect: pygame.Rect) -> list[Blit]:
    touches = rect.colliderect
    return [blit for blit in blits if touches(blit[1], blit[2].size)]


def _draw_clipped(screen: pygame.Surface, blits: list[Blit], rect: pygame.Rect) -> None:
    screen.set_clip(rect)
    screen.blits(blits, doreturn=False)
    screen.set_clip(None)


def draw_within(screen: pygame.Surface, blits: list[Blit], rect: pygame.Rect) -> None:
    _draw_clipped(screen, _touching(blits, rect), rect)


class Overlay:
    """`draw_within`, for a list and a rectangle that stay the same over many frames."""

    def __init__(self) -> None:
        self._all: list[Blit] = []
        self._within: list[Blit] = []
        self._rect = pygame.Rect()

    def draw(self, screen: pygame.Surface, blits: list[Blit], rect: pygame.Rect) -> None:
        if blits is not self._all or rect != self._rect:
            self._all, self._rect, self._within = blits, rect.copy(), _touching(blits, rect)
        _draw_clipped(screen, self._within, rect)
