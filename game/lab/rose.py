"""The shapes of a rose of damage, in a drawing 240 across with the aircraft at its middle."""

from collections.abc import Iterator
from math import cos, radians, sin, sqrt
from typing import NamedTuple

from game.lab.report import Rose

ACROSS = 240
AIRCRAFT = "M-2 -14H2L3 -9H16V-2H3L1 10H6V14H-6V10H-1L-3 -2H-16V-9H-3Z"  # nose up
_HUB, _RIM, _FIGURES, _HALF_ANGLE = 21, 88, 104, 28


class Petal(NamedTuple):
    room: str  # SVG paths: what the largest fills, and what this one does
    filled: str
    figure: str
    at: tuple[float, float]  # of the figure


def petals(rose: Rose, most: float) -> Iterator[Petal]:
    for side, amount in enumerate(rose.amounts):
        out = sqrt(_HUB**2 + (_RIM**2 - _HUB**2) * amount / most)  # so that its area is to scale
        at = _point(60 * side, _FIGURES)
        yield Petal(_wedge(side, _RIM), _wedge(side, out), f"{amount:.1f}", at)


def _point(degrees: float, out: float) -> tuple[float, float]:
    return out * sin(radians(degrees)), -out * cos(radians(degrees))


def _wedge(side: int, out: float) -> str:
    corners = ((-1, _HUB), (-1, out), (1, out), (1, _HUB))
    a, b, c, d = (
        "{:.1f} {:.1f}".format(*_point(60 * side + way * _HALF_ANGLE, far)) for way, far in corners
    )
    return f"M{a}L{b}A{out:.1f} {out:.1f} 0 0 1 {c}L{d}A{_HUB} {_HUB} 0 0 0 {a}Z"
