"""Painting with arrays, indexed [x, y] as pygame does. Noise and blur wrap, so textures tile."""

import os
from typing import Any

import numpy as np
import pygame
from numpy.typing import NDArray

from game.ui.art.surfaces import SPRITES

Field = NDArray[np.floating[Any]]
Size = tuple[int, int]

LIGHT = (-0.866, -0.5)  # towards the north-west


def start() -> None:
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    pygame.display.init()
    pygame.display.set_mode((1, 1))


def rgb(colour: str) -> Field:
    return np.array(pygame.Color(colour)[:3], np.float32)


def grid(size: Size) -> tuple[Field, Field]:
    x, y = np.indices(size, np.float32)
    return x, y


def smoothstep(values: Field, low: float | Field, high: float) -> Field:
    t = np.clip((values - low) / (high - low), 0, 1)
    return np.asarray(t * t * (3 - 2 * t))


def noise(size: Size, grain: float, seed: int, octaves: int = 1) -> Field:
    chance = np.random.default_rng(seed)
    total = np.zeros(size, np.float32)
    for octave in range(octaves):
        cells = [max(2, round(side / max(1, grain / 2.1**octave))) for side in size]
        values: Field = chance.standard_normal(cells, np.float32)
        for axis, side in enumerate(size):
            place = np.arange(side, dtype=np.float32) * cells[axis] / side
            index = place.astype(int)
            share = np.expand_dims(smoothstep(place % 1, 0, 1), 1 - axis)
            after = values.take(index + 1, axis, mode="wrap")
            values = values.take(index, axis, mode="wrap") * (1 - share) + after * share
        total += values * 0.55**octave
    return total


def blurred(values: Field, radius: float) -> Field:
    across = np.fft.fftfreq(values.shape[0])[:, None]
    down = np.fft.rfftfreq(values.shape[1])
    gaussian = np.exp(-2 * (np.pi * radius) ** 2 * (across**2 + down**2))
    return np.fft.irfft2(np.fft.rfft2(values) * gaussian, values.shape)


def sunlit(heights: Field) -> Field:
    """How steeply each point faces the light."""
    slopes = [(np.roll(heights, 1, axis) - np.roll(heights, -1, axis)) / 2 for axis in (0, 1)]
    return np.asarray(slopes[0] * LIGHT[0] + slopes[1] * LIGHT[1])


def blend(under: Field, over: Field, share: Field) -> Field:
    return under + (over - under) * share[..., None]


def ramp(values: Field, stops: tuple[float, ...], colours: tuple[str, ...]) -> Field:
    channels = np.array([rgb(colour) for colour in colours]).T
    return np.stack([np.interp(values, stops, channel) for channel in channels], -1)


def split(surface: pygame.Surface) -> tuple[Field, Field]:
    """Colours from 0 to 255, and opacity from 0 to 1."""
    colours, cover = pygame.surfarray.array3d(surface), pygame.surfarray.array_alpha(surface)
    return colours.astype(np.float32), cover.astype(np.float32) / 255


def join(colours: Field, opacity: Field | None = None) -> pygame.Surface:
    surface = pygame.Surface((colours if opacity is None else opacity).shape[:2], pygame.SRCALPHA)
    pygame.surfarray.pixels3d(surface)[:] = np.clip(colours + 0.5, 0, 255)
    cover = 255 if opacity is None else np.clip(opacity * 255 + 0.5, 0, 255)
    pygame.surfarray.pixels_alpha(surface)[:] = cover
    return surface


def save(surface: pygame.Surface, name: str) -> None:
    path = SPRITES / name
    path.parent.mkdir(parents=True, exist_ok=True)
    pygame.image.save(surface, path)
