"""The one background thread. It stands still while a frame is made, so that none stutters."""

import sys
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from threading import Event

_LONGEST_FRAME = 0.05  # seconds; it may hold a lock that the frame needs, so it never waits longer


class _RightOfWay:
    def __init__(self) -> None:
        self._drawn: Event | None = None

    @contextmanager
    def drawing(self) -> Iterator[None]:
        if self._drawn:  # a scene that is built while it is drawn
            yield
            return
        drawn = self._drawn = Event()
        try:
            yield
        finally:
            self._drawn = None
            drawn.set()

    def give_way(self, *_: object) -> None:
        if drawn := self._drawn:
            drawn.wait(_LONGEST_FRAME)
            if self._drawn is drawn:
                self._drawn = None


_FRAMES = _RightOfWay()
drawing = _FRAMES.drawing
# Python has no priorities for threads, but it can run a hook as each of their functions is called.
BACKGROUND = ThreadPoolExecutor(1, "thinker", lambda: sys.settrace(_FRAMES.give_way))
