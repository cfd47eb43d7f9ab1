"""Clouds on the map. A large bank is painted in tiles, so that a frame's cost follows the view."""

from functools import lru_cache
from math import ceil, sqrt
from typing import NamedTuple

import cachetools
import pygame
from pygame import Rect, Surface, Vector2

from game.core.hexes import Hex
from game.core.state import Cloud
from game.ui.art import clouds
from game.ui.art.surfaces import blank, cached
from game.ui.board.camera import Camera, world
from game.ui.board.stand_ins import STAND_INS

_TILE = 256
_STAND_IN_PIXELS = 500_000
_STAND_IN_RADIUS = 12
_REACH = 1.3  # of a hex's puffs, in hex radii
_TILE_COST = 3  # as against a figure, in a frame's allowance
_FAINT = 140
_Box = tuple[int, int, int, int]


class _Look(NamedTuple):
    shape: frozenset[Hex]
    storm: bool
    sun: int
    shadow: tuple[float, float] | None
    rough: int  # the hex radius of the picture that stands in until a tile is painted


# Enough to fill a 4K screen, at a quarter of a megabyte each.
_tiles = cachetools.LRUCache[tuple[_Look, int, int, int], Surface](200)


class Bank:
    """What is worth working out only once about a cloud's hexes. Places are in hex radii."""

    def __init__(self, hexes: tuple[Hex, ...]) -> None:
        places = {at: world(at) for at in hexes}
        middle = sum(places.values(), Vector2()) / len(hexes)
        self.inside_out = sorted(places.items(), key=lambda pair: pair[1].distance_to(middle))
        xs, ys = zip(*places.values(), strict=True)
        self.low = Vector2(min(xs), min(ys)) - Vector2(_REACH)
        self.high = Vector2(max(xs), max(ys)) + Vector2(_REACH)
        self.shape = _first_seen(clouds.shape_of(hexes))

    def bounds(self, camera: Camera) -> Rect:
        return Rect(camera.to_screen(self.low), (self.high - self.low) * camera.radius)

    @property
    def stand_in_radius(self) -> int:
        size = self.high - self.low
        return max(2, min(_STAND_IN_RADIUS, int(sqrt(_STAND_IN_PIXELS / (size.x * size.y)))))


@lru_cache(maxsize=1024)
def _first_seen(shape: frozenset[Hex]) -> frozenset[Hex]:
    """A drifting cloud keeps its shape, and one object is quicker to compare than two alike."""
    return shape


@lru_cache(maxsize=1024)
def bank_of(hexes: tuple[Hex, ...]) -> Bank:
    return Bank(hexes)


def draw_large(
    screen: Surface, camera: Camera, cloud: Cloud, sun: int, shift: Vector2, shadow: Vector2 | None
) -> None:
    """`shadow` is where it falls, in hex radii. Without one the cloud is faint."""
    bank, radius = bank_of(cloud.hexes), camera.radius
    anchor = camera.place(cloud.hexes[0]) + shift
    left, top = round(anchor.x), round(anchor.y)
    whole = bank.bounds(camera).move(shift).inflate(4 * radius, 4 * radius)
    if not (wanted := whole.clip(camera.viewport).move(-left, -top)):
        return
    fall = None if shadow is None else (shadow.x, shadow.y)
    look = _Look(bank.shape, cloud.storm, sun % 6, fall, bank.stand_in_radius)
    for x in range(wanted.left // _TILE * _TILE, wanted.right, _TILE):
        for y in range(wanted.top // _TILE * _TILE, wanted.bottom, _TILE):
            key = look, radius, x, y
            if key not in _tiles and radius > look.rough and STAND_INS.take(_TILE_COST):
                _tiles[key] = _paint(look, radius, (x, y, _TILE, _TILE))
            tile = _tiles[key] if key in _tiles else _stretched(look, radius, x, y)
            tile.set_alpha(255 if fall else _FAINT)
            screen.blit(tile, (left + x, top + y))


def _paint(look: _Look, radius: int, box: _Box) -> Surface:
    picture = clouds.paint_bank(look.shape, look.storm, look.sun, radius, box)
    if look.shadow is None:
        return picture
    corner = Vector2(box[:2]) - Vector2(look.shadow) * radius
    shaded = _enlarged(_rough_shadow(look), look, radius, corner, box[2:])
    shaded.blit(picture, (0, 0))
    return shaded


def _stretched(look: _Look, radius: int, x: int, y: int) -> Surface:
    return _enlarged(_rough_picture(look), look, radius, Vector2(x, y), (_TILE, _TILE))


@lru_cache(maxsize=256)
def _rough_box(look: _Look) -> _Box:
    x, y, w, h = Rect(clouds.frame_of(look.shape, look.rough)).inflate(2 * (3 * look.rough,))
    return x, y, w, h


@cached(megabytes=24)
def _rough_picture(look: _Look) -> Surface:
    return _paint(look, look.rough, _rough_box(look))


@cached(megabytes=12)
def _rough_shadow(look: _Look) -> Surface:
    return clouds.paint_shadow(look.shape, look.storm, look.rough, _rough_box(look))


def _enlarged(
    rough: Surface, look: _Look, radius: int, corner: Vector2, size: tuple[int, int]
) -> Surface:
    """One part of a picture of the whole bank, unfiltered."""
    zoom = radius / look.rough
    start = corner / zoom - _rough_box(look)[:2]
    part = blank((ceil(size[0] / zoom), ceil(size[1] / zoom)))
    part.blit(rough, (-round(start.x), -round(start.y)), special_flags=pygame.BLEND_RGBA_MAX)
    return pygame.transform.scale(part, size)
