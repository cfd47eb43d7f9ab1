"""Balloons, their cables and their flak; and the end of any site that has taken too much."""

from collections import Counter
from collections.abc import Iterable
from itertools import product

from game.core.events import FlakFired
from game.core.hexes import Hex, distance
from game.core.hooks import Extension
from game.core.losses import heaviest
from game.core.sheet import WAIT
from game.core.state import Plane, Site
from game.core.turn import Turn
from game.core.war import front

_D6 = range(1, 7)


def flak_band(die: int) -> int:
    return (die - 1) // 2


def flak_damage(first: int, second: int) -> int:
    return abs(first - second)


def flak_odds(band: int) -> dict[int, float]:
    """The chance of each amount of damage from one shot at an aircraft in this band."""
    throws = list(product(_D6, repeat=3))
    amounts = Counter(flak_damage(a, b) * (flak_band(die) == band) for die, a, b in throws)
    return {amount: times / len(throws) for amount, times in sorted(amounts.items())}


def under_flak(sites: Iterable[Site], side: str, at: Hex, reach: int) -> bool:
    return any(
        site.kind == "balloon"
        and site.points
        and site.side != side
        and distance(site.at, at) <= reach
        for site in sites
    )


class Balloons(Extension):
    def collide(self, turn: Turn) -> None:
        rammed: dict[Site, list[str]] = {}
        for plane in turn.active:
            balloon = _entered_by(turn, plane)
            if balloon and not turn.test(plane.id, "cable", turn.rules.missions.cable_needs):
                turn.doom(plane, "cable")
                if plane.band == balloon.band:
                    rammed.setdefault(balloon, []).append(plane.id)
        for balloon, planes in rammed.items():
            front.destroy_site(turn, balloon, tuple(planes))

    def strike(self, turn: Turn, firer: Plane, at: Hex, band: int) -> str:
        balloon = front.standing_site(turn.state, "balloon", at)
        return balloon.id if balloon and balloon.band == band else ""

    def struck(self, turn: Turn, firer: Plane, thing: str, amount: int) -> None:
        front.damage_site(turn, front.site_named(turn.state, thing), firer.id, amount)

    def after_fire(self, turn: Turn) -> None:
        # Torch rolls wait for all of the step's hits, so that the order of firers never matters.
        for name, blows in sorted(turn.site_blows.items()):
            site = front.site_named(turn.state, name)
            if not site.points:
                front.destroy_site(turn, site, heaviest(blows))
            elif site.kind == "balloon":
                alight = tuple(who for who in blows if turn.test(who, "torch", site.points + 1))
                if alight:
                    front.destroy_site(turn, site, alight)
        turn.site_blows.clear()

    def hazards(self, turn: Turn) -> None:
        reach = turn.rules.missions.flak_range
        for plane in turn.active:
            waited = turn.plans[plane.id][turn.phase - 1].move == WAIT or plane.status == "landed"
            if not waited and under_flak(turn.state.sites, plane.side, plane.at, reach):
                _flak(turn, plane)


def _entered_by(turn: Turn, plane: Plane) -> Site | None:
    """The balloon among whose cables the aircraft has just arrived."""
    if plane.id not in turn.shifted or plane.id in turn.doomed or plane.status == "landed":
        return None
    balloon = front.standing_site(turn.state, "balloon", plane.at)
    if balloon is None or plane.band > balloon.band:
        return None
    was_at, was_band = turn.shifted[plane.id]
    already_there = was_at == plane.at and was_band <= balloon.band and plane.band < balloon.band
    return None if already_there else balloon


def _flak(turn: Turn, plane: Plane) -> None:
    band = flak_band(turn.roll(plane.id, "flak_height"))
    turn.emit(FlakFired(plane.id, band))
    if band == plane.band:
        dice = turn.roll(plane.id, "flak"), turn.roll(plane.id, "flak")
        turn.hurt(plane, "flak", flak_damage(*dice))
