"""The time of day, as colours by which the ground is multiplied."""

from pygame import Color

# Far from the sun, and under it.
_TINTS = {
    "dawn": ((186, 200, 255), (255, 222, 214)),
    "day": ((222, 230, 250), (255, 252, 232)),
    "dusk": ((168, 150, 190), (255, 204, 138)),
}


def tint(light: str, warmth: float = 0.5) -> Color:
    """`warmth` runs from 0, on the far side of the map from the sun, to 1."""
    cool, warm = _TINTS[light]
    if light != "day":
        warmth = 0.6 + (warmth - 0.5) * 1.7  # a low sun's glow falls off faster
    return Color(cool).lerp(warm, min(1, max(0, warmth)))
