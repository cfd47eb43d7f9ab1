"""Pictures stretched from the last zoom, so that no one frame has to redraw them all."""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from math import inf
from typing import Any, NamedTuple

import pygame

_MOST_KEPT = 96


class _Drawn(NamedTuple):
    look: tuple[Any, ...]
    radius: float
    picture: pygame.Surface


class StandIns:
    def __init__(self) -> None:
        self._allowance = inf
        self._drawn: dict[Hashable, _Drawn] = {}
        self._stretched: dict[Hashable, _Drawn] = {}
        self._radii: dict[Hashable, int] = {}
        self._behind = False

    @property
    def used(self) -> bool:
        """Whether the last frame had any, so that another would sharpen it."""
        return self._behind

    @contextmanager
    def frame(self, allowance: float) -> Iterator[None]:
        """Within this, only so many pictures are redrawn for a change of size alone."""
        self._allowance, self._behind = allowance, False
        try:
            yield
        finally:
            self._allowance = inf

    def picture(
        self, slot: Hashable, draw: Callable[..., pygame.Surface], radius: float, *look: Any
    ) -> pygame.Surface:
        """`draw(radius, *look)`, or else what was last drawn for this slot, stretched."""
        last = self._drawn.get(slot)
        if last and last.look == look:
            if last.radius == radius:
                return last.picture
            if self._allowance <= 0:
                return self._stretch(slot, last, radius)
            self._allowance -= 1
        if len(self._drawn) >= _MOST_KEPT:
            self._drawn.clear()
            self._stretched.clear()
        self._stretched.pop(slot, None)
        drawn = self._drawn[slot] = _Drawn(look, radius, draw(radius, *look))
        return drawn.picture

    def radius_for(self, slot: Hashable, radius: int) -> int:
        """The size at which to draw something so slow that it takes a frame's whole allowance."""
        last = self._radii.get(slot, radius)
        if last != radius:
            if self._allowance <= 0:
                self._behind = True
                return last
            self._allowance = inf if self._allowance == inf else 0
        if len(self._radii) >= _MOST_KEPT:
            self._radii.clear()
        self._radii[slot] = radius
        return radius

    def take(self, cost: int) -> bool:
        """Whether this frame has time for one more slow thing. If not, another frame is due."""
        if self._allowance <= 0:
            self._behind = True
            return False
        self._allowance -= cost
        return True

    def _stretch(self, slot: Hashable, last: _Drawn, radius: float) -> pygame.Surface:
        done, self._behind = self._stretched.get(slot), True
        if done is None or done.radius != radius:
            picture = pygame.transform.scale_by(last.picture, radius / last.radius)
            done = self._stretched[slot] = _Drawn(last.look, radius, picture)
        return done.picture


STAND_INS = StandIns()
