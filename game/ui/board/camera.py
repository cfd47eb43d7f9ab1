"""Which part of the map shows, and how large."""

from collections.abc import Iterable, Sequence
from math import exp, isclose, log

import pygame
from pygame import Vector2

from game.core import hexes
from game.core.hexes import Hex

USUAL_RADIUS = 44
_CLOSEST = 80
_CLOSEST_BY_ITSELF = 46
_CLOSE_UP = 62
_STILL_LEGIBLE = 22
_SMALLEST = 6
_CLEAR = 1.5  # hex radii round whatever must be kept in view
_EASE = 6.0  # a second
_GATHER_SECONDS = 0.5  # in which a glide that it begins by itself comes up to speed
_PAUSE = 0.25  # seconds without a step, after which a new run begins
_SURE_AFTER = 8  # steps
# The parts into which wheels divide a notch. Tenths and fifths are left to macOS's trackpads.
_COARSE_PARTS, _FINE_PARTS = (2, 3, 4, 6), (8, 12, 15, 16)


def world(at: Hex) -> Vector2:
    return Vector2(hexes.centre(at))


def heading_vector(degrees: float) -> Vector2:
    return Vector2(0, -1).rotate(degrees)


def _bounds(points: Iterable[Vector2]) -> tuple[Vector2, Vector2]:
    xs, ys = zip(*points, strict=True)
    return Vector2(min(xs), min(ys)), Vector2(max(xs), max(ys))


class Camera:
    """Which part of the map is shown, and how large."""

    def __init__(self, cols: int, rows: int) -> None:
        self.extent = Vector2(1.5 * (cols - 1), hexes.ROW_HEIGHT * (rows - 0.5))
        self.viewport = pygame.Rect(0, 0, 1, 1)
        self.stage = self.viewport  # the part that floating panels leave clear
        self.ui_scale = 1.0
        self.taken = False  # the player has moved it, so it no longer follows the action
        self._centre, self._goal = self.extent / 2, self.extent / 2
        self._zoom = self._goal_zoom = float(USUAL_RADIUS)  # design pixels to a hex radius
        # Window pixels to a hex radius: whole, so that pictures can be cached by it.
        self.radius = self.last_still_radius = USUAL_RADIUS
        self.origin = (0, 0)  # the window pixel of the world's origin
        self._gathered = 0.0
        self._anchor: tuple[Vector2, Vector2] | None = None

    def show_in(self, viewport: pygame.Rect, stage: pygame.Rect, ui_scale: float) -> None:
        self.viewport, self.stage, self.ui_scale = viewport, stage, ui_scale
        self._project()

    def _project(self) -> None:
        # Kept rather than derived, as they are read thousands of times a frame.
        self.radius = max(2, round(self._zoom * self.ui_scale))
        if not self.zooming:
            self.last_still_radius = self.radius
        at = self.viewport.center - self._centre * self.radius
        self.origin = round(at.x), round(at.y)

    @property
    def zooming(self) -> bool:
        return self._zoom != self._goal_zoom

    @property
    def goal_zoom(self) -> float:
        return self._goal_zoom

    def to_screen(self, point: Vector2) -> Vector2:
        return point * self.radius + self.origin

    def place(self, at: Hex) -> Vector2:
        return Vector2(hexes.centre(at)) * self.radius + self.origin

    def to_world(self, pixel: Vector2 | tuple[int, int]) -> Vector2:
        return (Vector2(pixel) - self.origin) / self.radius

    def hex_at(self, pixel: tuple[int, int]) -> Hex:
        point = self.to_world(pixel)
        near = round(point.x / 1.5), round(point.y / hexes.ROW_HEIGHT)
        return min(hexes.within(near, 1), key=lambda at: world(at).distance_squared_to(point))

    def pan(self, pixels: Vector2, glide: bool = False) -> None:
        self.look_at((self._goal if glide else self._centre) + pixels / self.radius, glide)

    def look_at(self, point: Vector2, glide: bool = False) -> None:
        self.taken, self._anchor = True, None
        self._goal = self._on_map(point)
        if not glide:
            self._centre = self._goal.copy()
            self._project()

    def zoom(self, factor: float, about: tuple[int, int] | None = None) -> None:
        self.taken = True
        self._goal_zoom = self._limited(self._goal_zoom * factor)
        pixel = Vector2(about or self.viewport.center)
        self._anchor = self.to_world(pixel), pixel - self.viewport.center

    def frame(
        self,
        points: Iterable[Vector2],
        margin: float,
        furthest: float = 0,
        keep: Sequence[Vector2] = (),
        close_up: bool = False,
    ) -> None:
        """Glide until the points show; if that needs a zoom below `furthest`, at least `keep`.

        The last of those matters most.
        """
        if keep:
            low, high = _bounds(keep)
            needed = self._zoom_to_show(high - low + (_CLEAR * 2, _CLEAR * 2))
            furthest = min(furthest, max(needed, _STILL_LEGIBLE))
        low, high = _bounds(list(points) or [self.extent / 2])
        fitting = self._zoom_to_show(high - low + (2 * margin, 2 * margin))
        closest = _CLOSE_UP if close_up else _CLOSEST_BY_ITSELF
        self._goal_zoom = self._limited(max(furthest, min(closest, fitting)))
        centre, half = self._without_blank((low + high) / 2), self._half_stage()
        for point in keep:
            for axis in (0, 1):
                room = max(0, half[axis] - _CLEAR)
                centre[axis] = min(max(centre[axis], point[axis] - room), point[axis] + room)
        self._goal, self._anchor = centre - self._stage_offset(), None

    def close_in(self, points: list[Vector2], subjects: list[Vector2]) -> None:
        """Glide a little nearer to the subjects, keeping the other points that are near them."""
        near = [at for at in points if any(at.distance_to(each) < 8 for each in subjects)]
        low, high = _bounds(near)
        self._goal_zoom = min(_CLOSE_UP, self._limited(self._zoom_to_show(high - low + (5, 5))))
        self._goal, self._anchor = (low + high) / 2 - self._stage_offset(), None

    def _half_stage(self) -> Vector2:
        return Vector2(self.stage.size) / (2 * self._goal_zoom * self.ui_scale)

    def _stage_offset(self) -> Vector2:
        offset = Vector2(self.stage.center) - self.viewport.center
        return offset / (self._goal_zoom * self.ui_scale)

    def shows(self, points: Iterable[Vector2], margin: float = 1) -> bool:
        """Whether they will all be in view once the camera has stopped."""
        half, centre = self._half_stage(), self._goal + self._stage_offset()
        gaps = (point - centre for point in points)
        return all(abs(g.x) <= half.x - margin and abs(g.y) <= half.y - margin for g in gaps)

    def reveal(self, points: list[Vector2], panels: list[pygame.Rect]) -> None:
        """Glide towards the points, just until none is out of view or under a panel."""
        radius = self._goal_zoom * self.ui_scale
        for _ in range(60):
            spots = [self.viewport.center + (point - self._goal) * radius for point in points]
            rects = [pygame.Rect(0, 0, 2 * radius, 2 * radius).move_to(center=at) for at in spots]
            if all(self.viewport.contains(r) and r.collidelist(panels) < 0 for r in rects):
                return
            self._goal = self._goal.move_towards(sum(points, Vector2()) / len(points), 0.5)

    def snap(self) -> None:
        self.update(1e9)

    def update(self, seconds: float) -> bool:
        """Whether it moved."""
        if self._centre == self._goal and not self.zooming:
            self._gathered = 0
            return False
        self._gathered = min(1, self._gathered + seconds / _GATHER_SECONDS)
        share = 1 - exp(-_EASE * seconds * (2.5 if self.taken else self._gathered))
        ratio = log(self._goal_zoom / self._zoom)
        settled = abs(ratio * (1 - share)) < 0.012
        self._zoom = self._goal_zoom if settled else self._zoom * exp(ratio * share)
        self._project()
        if self._anchor:
            point, offset = self._anchor
            self._goal = self._on_map(point - offset / self.radius)
            share = 1
        self._centre = self._centre.lerp(self._goal, share)
        if self._centre.distance_to(self._goal) * self.radius < 1:
            self._centre = self._goal.copy()
        self._project()
        return True

    def _zoom_to_show(self, size: Vector2) -> float:
        return min(self.stage.w / size.x, self.stage.h / size.y) / self.ui_scale

    def _limited(self, zoom: float) -> float:
        whole_map = min(20, self._zoom_to_show(self.extent + Vector2(4, 4)))
        return min(_CLOSEST, max(zoom, whole_map, _SMALLEST))

    def _on_map(self, point: Vector2) -> Vector2:
        return Vector2(min(max(point.x, 0), self.extent.x), min(max(point.y, 0), self.extent.y))

    def _without_blank(self, centre: Vector2) -> Vector2:
        """Slide the view so that it spends little of itself beyond the map's edge."""
        half = self._half_stage()
        for axis in (0, 1):
            slack = min(max(0, half[axis] - 4), self.extent[axis] / 2)
            centre[axis] = min(max(centre[axis], slack), self.extent[axis] - slack)
        return centre


class ScrollRun:
    def __init__(self) -> None:
        self.steps: list[float] = []  # those taken for a wheel's
        self.gliding = False
        self._last = 0.0
        self._left = 0.0

    def update(self, seconds: float) -> bool:
        """Whether a run is still going on."""
        self._left -= seconds
        return self._left > 0

    def add(self, across: float, down: float) -> None:
        if self._left <= 0 or (down * self._last < 0 and not across):
            self.steps, self.gliding = [], False
        self._left, self._last = _PAUSE, down
        if not self.gliding and len(self.steps) < _SURE_AFTER:
            self.gliding = bool(across) or not _from_a_wheel([*self.steps, down])
        if not self.gliding:
            self.steps.append(down)


def _from_a_wheel(steps: list[float]) -> bool:
    sizes = [abs(step) for step in steps]
    if all(size == round(size) for size in sizes):
        return True
    if any(all(_whole(size * parts) == 1 for size in sizes) for parts in _COARSE_PARTS):
        return True
    # Turned fast, a fine wheel reports several parts at once.
    return any(
        _whole(sizes[0] * parts) == 1 and all(_whole(size * parts) for size in sizes)
        for parts in _FINE_PARTS
    )


def _whole(number: float) -> int | None:
    return round(number) if isclose(number, round(number), abs_tol=0.001) else None
