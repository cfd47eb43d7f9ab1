"""The few shapes of which a phone's map is made. Places and sizes are in hex radii."""

from collections.abc import Iterable

from pygame import Vector2

from game.core.hexes import Hex
from game.ui.board.camera import world

Mark = dict[str, object]


def point(at: Vector2) -> list[float]:
    return [round(at.x, 2), round(at.y, 2)]


def picture(
    name: str, at: Vector2, size: float | Vector2, angle: float = 0, look: str = ""
) -> Mark:
    size = Vector2(size)
    return {"picture": name, "at": point(at), "size": point(size), "angle": angle, "look": look}


def hexes(places: Iterable[Hex], look: str) -> Mark:
    return {"hexes": [point(world(at)) for at in sorted(places)], "look": look}


def line(points: Iterable[Vector2], look: str) -> Mark:
    return {"line": list(map(point, points)), "look": look}


def label(text: str, at: Vector2, look: str = "") -> Mark:
    return {"label": text, "at": point(at), "look": look}
