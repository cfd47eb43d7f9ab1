"""The ground: repeating farmland, with the front laid over it wherever the rules put it."""

from collections.abc import Iterator
from functools import cache
from math import floor, inf
from typing import NamedTuple

import pygame
from pygame import Surface

from game.core.hexes import centre
from game.ui.art.surfaces import SPRITES, blank, load, resized, solid

DETAIL = 64  # pixels to a hex radius in the shipped textures
LEVELS = (8, 12, 16, 24, 32, 46, DETAIL)  # the scales that are cheapest to paint
_PATCH_PIXELS = 96


class Texture(NamedTuple):
    file: str
    width: int  # in hex radii
    height: int
    plain: str  # stands in if the file cannot be read

    @property
    def opaque(self) -> bool:
        return self.file.endswith(".jpg")


FIELDS = Texture("fields.jpg", 44, 40, "#b4b688")
MUD = Texture("mud.jpg", 8, 20, "#a08c6c")
WEST_TRENCH = Texture("trench-west.png", 4, 20, "#3d2e1f")
EAST_TRENCH = Texture("trench-east.png", 4, 20, "#3d2e1f")
RIVER = Texture("river.png", FIELDS.width, 6, "#00000000")
RIVER_TOP = 9  # within the fields
TRENCH_REAR = 3  # how far a trench's texture reaches behind the line
_PLAIN_TRENCH_WIDTH = 0.2


class _Layer(NamedTuple):
    texture: Texture
    x: float  # where one copy's corner lies in the world
    y: float
    repeat: int  # southward
    west: float = -inf  # it is painted only between these
    east: float = inf


@cache
def _levels(texture: Texture) -> dict[int, Surface]:
    full = load(SPRITES / "terrain" / texture.file, texture.opaque)
    if full is None or full.get_size() != (texture.width * DETAIL, texture.height * DETAIL):
        full = blank((texture.width * DETAIL, texture.height * DETAIL))
        area = full.get_rect()
        if texture in (WEST_TRENCH, EAST_TRENCH):
            line = TRENCH_REAR if texture == WEST_TRENCH else texture.width - TRENCH_REAR
            area.width = round(_PLAIN_TRENCH_WIDTH * DETAIL)
            area.centerx = line * DETAIL
        full.fill(texture.plain, area)
    levels = {DETAIL: full}
    for level in reversed(LEVELS[:-1]):
        source = min((known for known in levels if known >= 2 * level), default=DETAIL)
        levels[level] = resized(levels[source], level / source)
    return levels


def _patches(
    start: int, end: int, scale: float, origin: float, extent: int, repeat: int, step: int
) -> Iterator[tuple[int, int, int, int]]:
    """Along one axis, each patch that shows between two pixels: its start and length in the
    texture (hex radii), then in the world (pixels). Patches depend on the scale alone, never on
    the rectangle asked for, which is why pieces of terrain join exactly."""
    first, last = (floor((pixel / scale - origin) / repeat) for pixel in (start - 1, end + 1))
    for copy in range(first, last + 1):
        for offset in range(0, extent, step):
            length = min(step, extent - offset)
            near = round((origin + (copy * repeat + offset)) * scale)
            far = round((origin + (copy * repeat + offset + length)) * scale)
            if far > max(start, near) and near < end:
                yield offset, length, near, far - near


class Terrain:
    def __init__(self, cols: int, rows: int, trenches: tuple[int, int]) -> None:
        west, east = sorted(centre((col, 0))[0] for col in trenches)
        # The fields' middle is kept clear of villages, and goes under the front.
        x = (west + east - FIELDS.width) / 2
        y = round(centre((cols // 2, rows // 2))[1] * 0.75) - RIVER_TOP - RIVER.height / 2
        rear, fore = TRENCH_REAR, EAST_TRENCH.width - TRENCH_REAR
        self._layers = (
            _Layer(FIELDS, x, y, FIELDS.height),
            _Layer(MUD, west, 0, MUD.height, west, east),
            _Layer(WEST_TRENCH, west - rear, 0, WEST_TRENCH.height, west - rear, west + fore),
            _Layer(EAST_TRENCH, east - fore, 0, EAST_TRENCH.height, east - fore, east + rear),
            _Layer(RIVER, x, y + RIVER_TOP, FIELDS.height, west - rear, east + rear),
        )
        # Loading now keeps the first frame at each zoom from stalling.
        for layer in self._layers:
            _levels(layer.texture)

    def paint(self, left: float, top: float, scale: float, size: tuple[int, int]) -> Surface:
        """Any rectangle of the world, at `scale` pixels to a hex radius."""
        picture = solid(size)
        window = pygame.Rect((floor(left * scale + 0.5), floor(top * scale + 0.5)), size)
        for layer in self._layers:
            start = round(max(window.left, layer.west * scale))
            end = round(min(window.right, layer.east * scale))
            if start < end:
                picture.set_clip((start - window.left, 0, end - start, window.height))
                _lay(picture, layer, window, scale)
        picture.set_clip(None)
        return picture


def _lay(picture: Surface, layer: _Layer, window: pygame.Rect, scale: float) -> None:
    texture = layer.texture
    level = next((level for level in LEVELS if level >= scale), DETAIL)
    source, step = _levels(texture)[level], max(1, round(_PATCH_PIXELS / scale))
    clip = picture.get_clip().move(window.topleft)
    columns = list(
        _patches(clip.left, clip.right, scale, layer.x, texture.width, texture.width, step)
    )
    rows = _patches(clip.top, clip.bottom, scale, layer.y, texture.height, layer.repeat, step)
    # Enlarging blends towards the next pixel, so it needs one more of them.
    spare = int(scale > level)
    for v, down, y, height in rows:
        for u, across, x, width in columns:
            area = pygame.Rect(
                u * level,
                v * level,
                across * level + spare * (width > across * level),
                down * level + spare * (height > down * level),
            )
            patch = source.subsurface(area.clip(source.get_rect()))
            patch = pygame.transform.smoothscale(patch, (width, height))
            picture.blit(patch, (x - window.left, y - window.top))
