"""Working out from a raider's track where he is going, and where he can be cut off."""

from math import exp
from typing import NamedTuple

from game.core.hexes import Hex, angle_between, bearing, between, distance
from game.core.state import Plane
from game.core.view import View
from game.core.war import front

_TRACKED = 3  # turns
_DETOUR = 1.2  # how much each wasted hex counts against a destination
_OFF_THE_NOSE = 1 / 40  # the same, for each degree
_FAR_OFF = 0.05  # the same, for each hex still to go
_STRAY = 4.0  # one who fits no destination better than this is not taken for a raider
_ROOM_TO_TURN = 2  # hexes


class Raid(NamedTuple):
    at: Hex
    what: str  # "balloon" or "target"
    chance: float  # that he is going there and not elsewhere
    turns: float  # until he arrives


def raid_by(view: View, enemy: Plane) -> Raid | None:
    """The likeliest of our standing balloons and targets for him to be making for."""
    sites = [site for site in view.sites if site.side == view.side and site.points]
    if not sites or enemy.status != "flying":
        return None
    seen = (past.start.planes.get(enemy.id) for past in view.history[-_TRACKED:])
    track = [*(plane.at for plane in seen if plane), enemy.at]
    flown = sum(map(distance, track, track[1:]))

    def misfit(at: Hex) -> float:
        wasted = flown - (distance(track[0], at) - distance(enemy.at, at))
        astray = angle_between(bearing(enemy.at, at), enemy.facing * 60) * (at != enemy.at)
        return wasted * _DETOUR + max(0, astray - 30) * _OFF_THE_NOSE

    odds = [exp(-misfit(site.at) - distance(enemy.at, site.at) * _FAR_OFF) for site in sites]
    site = sites[odds.index(max(odds))]
    over_ours = front.over_territory(view.field, site.side, enemy.at)
    if misfit(site.at) > _STRAY and not (over_ours and distance(enemy.at, site.at) <= _STRAY):
        return None
    chance = sum(odds) / (sum(odds) + exp(-_STRAY))
    return Raid(site.at, site.kind, chance, distance(enemy.at, site.at) / _pace(enemy))


def cut_off(plane: Plane, enemy: Plane, raid: Raid) -> Hex:
    """The first place on his way that `plane` can reach before him; or else his destination."""
    for at in between(enemy.at, raid.at):
        ours = (distance(plane.at, at) + _ROOM_TO_TURN) / _pace(plane)
        if ours <= distance(enemy.at, at) / _pace(enemy):
            return at
    return raid.at


def _pace(plane: Plane) -> int:
    return plane.handling.moves + plane.handling.fourth_phase
