"""A burst: as it leaves the gun, as it is traced, and as it lands."""

from typing import NamedTuple

from game.core.events import Bonuses
from game.core.hexes import Hex
from game.core.state import Plane


class Burst(NamedTuple):
    side: int  # clockwise from the nose
    band: int
    ammo: int
    damage: tuple[int, ...]  # by range, which also sets its reach
    bonuses: Bonuses = ()
    snap: bool = False  # half damage, rounded up
    suffix: str = ""  # what followed the side in the fire order


class Shot(NamedTuple):
    """A burst and what lies in its way."""

    firer: Plane
    burst: Burst
    direction: int
    path: tuple[Hex, ...]
    struck: dict[str, int]  # the range, by aircraft or balloon
    blocked: bool


class Hit(NamedTuple):
    amount: int
    bonuses: Bonuses  # already counted in the amount
