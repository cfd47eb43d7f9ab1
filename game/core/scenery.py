"""Where and when a battle seems to be fought. No rule reads any of it."""

from typing import NamedTuple

from game.core.dice import derive_seed

LANDSCAPES = ("summer", "autumn", "winter", "coast")
LIGHTS = ("dawn", "day", "dusk")
LAYOUTS = 10_000  # few enough that a layout gives nothing of the seed away


class Scenery(NamedTuple):
    landscape: str = "summer"
    light: str = "day"
    layout: int = 0  # places the river, roads, woods, town and coast


def scenery_for(landscape: str | None, light: str | None, seed: int | None) -> Scenery:
    """What is not named varies with the seed; without one, it is summer by day."""
    if seed is None:
        return Scenery(landscape or "summer", light or "day")
    return Scenery(
        landscape or LANDSCAPES[derive_seed(seed, "landscape") % len(LANDSCAPES)],
        light or LIGHTS[derive_seed(seed, "light") % len(LIGHTS)],
        derive_seed(seed, "layout") % LAYOUTS,
    )
