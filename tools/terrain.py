"""Paint the ground's textures into assets/sprites/terrain."""

from math import sin, tau
from random import Random

import numpy as np
from pygame import Surface

from game.ui.art import svg
from game.ui.art.svg import Point
from game.ui.art.terrain import (
    DETAIL,
    EAST_TRENCH,
    FIELDS,
    MUD,
    RIVER,
    RIVER_TOP,
    TRENCH_REAR,
    WEST_TRENCH,
    Texture,
)
from tools import farmland
from tools.farmland import UNIT
from tools.painting import (
    Field,
    Size,
    blend,
    grid,
    join,
    noise,
    rgb,
    save,
    smoothstep,
    split,
    start,
    sunlit,
)

_SCALE = DETAIL / UNIT
_CRATER_REACH = 36


def _size(texture: Texture) -> Size:
    return texture.width * DETAIL, texture.height * DETAIL


def _hazed(colours: Field) -> Field:
    """Seen through a mile of air, which lets the aircraft stand out."""
    colours = colours + (colours.mean(2, keepdims=True) - colours) * 0.06
    return np.asarray(colours + (rgb("#e9dfc4") - colours) * 0.15)


def fields() -> Surface:
    view = (0, 0, farmland.WIDTH, farmland.HEIGHT)
    colours, _ = split(svg.render(farmland.farmland(), view, _SCALE))
    size = _size(FIELDS)
    hills = sunlit(noise(size, 280, 8, 2)) * 2.6
    light = 1 + hills + noise(size, 70, 1, 4) * 0.013 + noise(size, 1.8, 5) * 0.012
    return join(_hazed(colours * light[..., None]))


def river() -> Surface:
    view = (0, RIVER_TOP * UNIT, farmland.WIDTH, RIVER.height * UNIT)
    colours, cover = split(svg.render(farmland.river(), view, _SCALE))
    return join(_hazed(blend(rgb("#d2cca4"), colours, np.ceil(cover))), cover)


def _shelled(earth: Field, columns: list[float], chance: Random) -> tuple[Field, Field]:
    """Churned earth with a crater in each of `columns`, and where their spoil lies."""
    size = earth.shape[0], earth.shape[1]
    clods = noise(size, 8, chance.randrange(99), 3)
    heights = clods * 0.3
    wet, spoil, pools = np.zeros((3, *size), np.float32)
    span = np.arange(-_CRATER_REACH, _CRATER_REACH + 1)
    for x in columns:
        radius = 3 + 12 * chance.random() ** 4
        area = np.ix_((int(x) + span) % size[0], (chance.randrange(size[1]) + span) % size[1])
        out = np.hypot(*np.meshgrid(span, span)) / radius + clods[area] * 0.05
        rim, bowl = np.exp(-(((out - 1.05) / 0.3) ** 2)), np.exp(-((out / 0.72) ** 4))
        heights[area] += radius * (0.17 * rim - 0.42 * bowl)
        wet[area] = np.maximum(wet[area], (1 - smoothstep(out, 0.3, 0.9)) * min(0.5, radius / 20))
        spoil[area] = np.maximum(spoil[area], 1 - smoothstep(out, 1, 2))
        if radius > 11 and chance.random() < 0.5:
            pools[area] = np.maximum(pools[area], 1 - smoothstep(out, 0.36, 0.48))
    earth = earth + (noise(size, 70, chance.randrange(99), 4) * 3.4 + clods * 2.2)[..., None]
    earth *= (1 + np.clip(sunlit(heights) * 0.29, -0.28, 0.2) + spoil * 0.02)[..., None]
    return blend(blend(earth, rgb("#5f5a4c"), wet), rgb("#77878a"), pools * 0.8), spoil


def mud() -> Surface:
    chance, size = Random(3), _size(MUD)
    earth = np.broadcast_to(rgb("#937c5d"), (*size, 3))
    colours, _ = _shelled(earth, [chance.uniform(0, size[0]) for _ in range(1250)], chance)
    return join(_hazed(colours))


def _earthworks(chance: Random, length: int, rearward: int) -> str:
    """Wire, a fire trench along x = 0, and the support lines behind it."""

    def drift(y: float) -> float:
        return 4.5 * sin(tau * 3 * y / length + rearward) + 2.5 * sin(tau * 7 * y / length)

    def traversed(back: float, depth: float, step: int) -> list[Point]:
        jogs = [
            depth * (1 if bay % 4 < 2 else -1) + chance.uniform(-1, 1)
            for bay in range(length // step)
        ]
        return [
            (
                rearward * back + drift(bay * step + back * 3) + jogs[bay % len(jogs)],
                bay * step + (2 if bay % 2 else -2),
            )
            for bay in range(-2, len(jogs) + 3)
        ]

    fire, minor = traversed(0, 5, 10), [traversed(38, 3.5, 10)]
    for y in range(40, length, 80):
        slope, top = chance.uniform(-2, 2), y + chance.uniform(-14, 14)
        legs = range(chance.choice((6, 6, 10)))
        minor.append(
            [
                (drift(y) + rearward * leg * 7.6, top + (-4, 4)[leg % 2] + leg * slope)
                for leg in legs
            ]
        )
    drawing = ""
    for colour, width, opacity in (("#dccfa8", 8.5, 0.8), ("#33261a", 3.2, 1)):
        drawing += "".join(svg.line(path, colour, width * 0.58, opacity * 0.75) for path in minor)
        drawing += svg.line(fire, colour, width, opacity)
    wire = "".join(
        f"M{drift(y) - rearward * ahead - 1.6:.1f} {y}l3.2 3.2m0 -3.2l-3.2 3.2"
        for ahead in (16, 21)
        for y in range(ahead % 5, length - 3, 5)
        if chance.random() < 0.8
    )
    return drawing + svg.line(wire, "#3d352c", 0.6, 0.5)


def trench(texture: Texture, rearward: int) -> Surface:
    chance, size = Random(5 + rearward), _size(texture)
    line = TRENCH_REAR if rearward < 0 else texture.width - TRENCH_REAR
    behind = (grid(size)[0] / DETAIL - line) * rearward
    ragged = noise(size, 70, 4 + rearward, 5)
    earth = blend(rgb("#937c5d"), rgb("#b3a07a"), smoothstep(behind + ragged * 0.2, -0.7, 0.8))
    overs = (chance.expovariate(1.1) - 0.9 for _ in range(420))
    craters = [(line + rearward * over) * DETAIL for over in overs if over < TRENCH_REAR - 0.5]
    colours, spoil = _shelled(earth, craters, chance)
    cover = np.maximum(1 - smoothstep(behind + ragged * 0.3, 0.75, 2.2), spoil * 0.9)
    cover *= smoothstep(behind, -0.95, -0.45) * (1 - smoothstep(behind, 2.6, TRENCH_REAR))
    ground = join(colours, cover)
    view = (-line * UNIT, 0, texture.width * UNIT, texture.height * UNIT)
    ground.blit(svg.render(_earthworks(chance, texture.height * UNIT, rearward), view, _SCALE))
    dug, cover = split(ground)
    return join(_hazed(blend(rgb("#b3a07a"), dug, np.ceil(cover))), cover)


def main() -> None:
    start()
    for texture, picture in (
        (FIELDS, fields()),
        (RIVER, river()),
        (MUD, mud()),
        (WEST_TRENCH, trench(WEST_TRENCH, -1)),
        (EAST_TRENCH, trench(EAST_TRENCH, 1)),
    ):
        save(picture, f"terrain/{texture.file}")


if __name__ == "__main__":
    main()
