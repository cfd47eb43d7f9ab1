"""What the editor can start from, besides a file."""

from collections.abc import Mapping
from dataclasses import replace

from game.core.aircraft import Pilot
from game.core.hexes import step
from game.core.scenario import Entry, Scenario
from game.core.state import Plane
from game.core.view import View
from game.files.battle import BattleFile
from game.files.catalogue import Catalogue
from game.files.rules import default_rules, switches_of, with_switches
from game.match.finished import FinishedBattle
from game.match.seats import Seat

_UNNAMED = "New scenario"


def empty_sky() -> BattleFile:
    return from_scenario(Scenario((), default_rules()), {})


def from_scenario(scenario: Scenario, seats: Mapping[str, Seat]) -> BattleFile:
    """Of its rules only the switches are kept, since a scenario's file holds no more."""
    rules = with_switches(default_rules(), switches_of(scenario.rules))
    players = {each.id: seats[each.id].ai or seats[each.id].player for each in scenario.entries}
    return BattleFile(
        replace(scenario, rules=rules, name=scenario.name or _UNNAMED), None, players, ()
    )


def from_turn(battle: FinishedBattle, index: int, catalogue: Catalogue) -> BattleFile:
    """As its orders were written. A file has no place for a spin or a mission's progress."""
    seen, began = battle.turn(index).start, battle.scenario
    field, upwind = seen.field, (seen.field.wind + 3) % 6
    kinds = {entry.id: entry.type for entry in began.entries}
    entries = (
        replace(
            _entry(seen, plane),
            type=kinds.get(plane.id, catalogue.types.get(plane.type.id, plane.type)),
        )
        for plane in seen.on_map()
    )
    scenario = Scenario(
        tuple(entries),
        seen.rules,
        (field.cols, field.rows),
        field.wind,
        field.sun,
        # They drift once before the first orders.
        tuple(c._replace(hexes=tuple(step(at, upwind) for at in c.hexes)) for c in seen.clouds),
        field.free_for_all,
        max(1, field.turn_limit - index),
        dict(seen.missions),
        field.trenches,
        tuple(site for site in seen.sites if site.points) if seen.sites else None,
        name=f"{battle.title}, turn {index + 1}",
        landscape=field.scenery.landscape,
        light=field.scenery.light,
    )
    return from_scenario(scenario, {plane.id: battle.seat_of(plane.id) for plane in seen.on_map()})


def _entry(seen: View, plane: Plane) -> Entry:
    kind, usual = plane.type, Pilot()
    pilot = replace(plane.pilot, colour=usual.colour, ace=usual.ace, knows=usual.knows)
    ammo = plane.ammo + plane.bombs * seen.rules.missions.bomb_ammo
    return Entry(
        plane.id,
        plane.nation,
        kind,
        pilot,
        at=plane.at,
        facing=plane.facing,
        band=plane.band,
        damage=plane.damage,
        ammo=ammo if kind.ammo_dice or ammo != plane.full_ammo else None,
        strength=plane.strength
        if kind.strength_dice or plane.strength != kind.strength + pilot.extra_strength
        else None,
        bombs=plane.bombs,
    )
