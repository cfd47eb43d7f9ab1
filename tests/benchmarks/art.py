"""CPU milliseconds for each kind of picture: `python tests/benchmarks/art.py`."""

import os
import sys
from pathlib import Path
from time import process_time

os.environ["SDL_VIDEODRIVER"] = "dummy"
sys.path.insert(0, str(Path(__file__).resolve().parents[2]))

import pygame

from game.core.hexes import within
from game.files.catalogue import stock_catalogue
from game.ui.art.aircraft import portrait, shadow, sprite
from game.ui.art.clouds import cloud_picture, cloud_shadow
from game.ui.art.terrain import Terrain


def report(label, draw, cases):
    start = process_time()
    for case in cases:
        draw(case)
    print(f"{(process_time() - start) * 1000 / len(cases):8.2f} ms  {label}")


def main():
    pygame.display.set_mode((64, 64))
    catalogue = stock_catalogue()
    types = [catalogue.types[name] for name in catalogue.historical]
    bank = tuple(within((4, 4), 1)[:5])

    def fly(type, step=0):
        sprite(type, type.nation, "red", 44 + step / 10, step, step / 3)
        shadow(type, type.nation, 44 + step / 10, step, step / 3)

    def cloud(radius):
        cloud_picture(bank, False, 5, radius)
        cloud_shadow(bank, False, 5, radius)

    def tile(step):
        Terrain(24, 18, (10, 13)).paint(step % 4 * 10, step // 4 * 10, 50, (512, 512))

    report("stock thumbnail", lambda type: portrait(type, type.nation, (90, 70)), types)
    report("600 px portrait", lambda type: portrait(type, type.nation, (600, 600)), types)
    report("first sprite and shadow", fly, types)
    report("sprite and shadow in a new pose", lambda step: fly(types[0], step), range(1, 200))
    report("loading the terrain", lambda _: Terrain(24, 18, (10, 13)), [0])
    report("512 px of terrain", tile, range(32))
    report("first cloud", cloud, [39])
    report("five-hex cloud and shadow at a new zoom", cloud, range(40, 60))


if __name__ == "__main__":
    main()
