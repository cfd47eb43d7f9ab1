"""What a sweep can vary: the plain stats, and whatever has an order in guns and turning."""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from game.core.aircraft import AircraftType, AnyStat, Gun, Swings
from game.core.character import PRINTED_SWINGS, fancy_needs, flies_fancy, guns_of, sides_of
from game.core.optional.historical_types import flown_type
from game.core.rules import Rules
from game.files.character import MOST_DAMAGE, MOST_SWINGS, SIDES
from game.files.stats import STATS, Stat, StatValue, stat_text, with_stats
from game.files.words import fold, quoted, suggestion
from game.report.words import counted


class Dial(NamedTuple):
    """A number that a sweep can vary in guns or turning, and the stat that it changes."""

    stat: Stat
    sets: str  # one of CHARACTER_STATS
    gun: int = 0  # from 1; 0 for all of them


def _damage(label: str, gun: int) -> Dial:
    return Dial(Stat(label, "whole", 1, MOST_DAMAGE), "guns", gun)


DIALS = {
    "swings": Dial(Stat("Swings a turn", "whole", 1, MOST_SWINGS), "swings"),
    "swings_left": Dial(Stat("Swings to the left", "whole", 1, MOST_SWINGS), "swings"),
    "swings_right": Dial(Stat("Swings to the right", "whole", 1, MOST_SWINGS), "swings"),
    "fancy_moves": Dial(Stat("Fancy moves", "flag"), "fancy_moves"),
    "fancy_needs": Dial(Stat("Fancy moves need", "whole", 1, 6), "fancy_needs"),
    "damage": _damage("Damage of its guns", 0),
    **{f"damage_{n}": _damage(f"Damage of gun {n}", n) for n in range(1, SIDES + 1)},
}
VARIABLE = {**STATS, **{name: dial.stat for name, dial in DIALS.items()}}
_SYNONYMS = {"guns": "damage", "gun_damage": "damage"}


def dial_named(written: str) -> str:
    """One of VARIABLE. Raises ValueError."""
    name = _SYNONYMS.get(fold(written), fold(written))
    if name == "barred":
        raise ValueError("barred has no order to vary it in: use --compare with two versions")
    if name not in VARIABLE:
        raise ValueError(f"unknown stat {quoted(written)}{suggestion(written, VARIABLE)}")
    return name


def stat_set_by(name: str) -> str:
    return DIALS[name].sets if name in DIALS else name


def why_idle(name: str, aircraft: AircraftType, rules: Rules) -> str:
    """Why this type, as it flies, never reads the stat; or "" if it does."""
    guns = guns_of(aircraft, rules)
    if name == "fancy_needs" and not flies_fancy(aircraft):
        return "it flies no fancy moves"
    if (
        stat_set_by(name) in ("guns", "ammo", "ammo_dice")
        and name != "guns"
        and not sides_of(aircraft)
    ):
        return "it is unarmed"
    handling = aircraft.rolled_handling or (aircraft.handling,)
    if name in ("climb_every", "extra_climb") and not any(each.climbs for each in handling):
        return "it has no climbs"
    if name in DIALS and DIALS[name].gun > len(guns):
        return f"it has only {counted(len(guns), 'gun')}"
    return ""


def hardest_hit(name: str, aircraft: AircraftType, rules: Rules) -> int:
    """What a dial of damage reads."""
    return max(_leading_gun(name, aircraft, rules).damage)


def turned(aircraft: AircraftType, settings: Mapping[str, StatValue], rules: Rules) -> AircraftType:
    """The type as it flies under these rules, with these of VARIABLE set."""
    plain = {name: value for name, value in settings.items() if name not in DIALS}
    aircraft = with_stats(flown_type(aircraft, rules), plain)
    for name, dial in DIALS.items():
        if name in settings:
            value = _stat_for(name, settings[name], aircraft, rules)
            aircraft = with_stats(aircraft, {dial.sets: value})
    return aircraft


def reading(name: str, aircraft: AircraftType, rules: Rules) -> str:
    """One of VARIABLE, as it would be written in a file."""
    swings = aircraft.swings or PRINTED_SWINGS
    if name not in DIALS:
        return stat_text(aircraft, name)
    if DIALS[name].sets == "guns":
        return "-".join(map(str, _leading_gun(name, aircraft, rules).damage))
    values = {
        "swings": max(swings.left, swings.right),
        "swings_left": swings.left,
        "swings_right": swings.right,
        "fancy_moves": flies_fancy(aircraft),
        "fancy_needs": fancy_needs(aircraft, rules),
    }
    return str(values[name]).lower()


def called(name: str, aircraft: AircraftType, rules: Rules) -> str:
    """One of VARIABLE, for a sentence or a chart."""
    if name in DIALS and DIALS[name].gun:
        return f"{_leading_gun(name, aircraft, rules).name} damage"
    return name.replace("_", " ")


def label_of(name: str) -> str:
    """What the workshop calls a stat of an aircraft file."""
    if name in VARIABLE:
        return VARIABLE[name].label
    return "Barred moves" if name == "barred" else name.replace("_", " ").capitalize()


def _leading_gun(name: str, aircraft: AircraftType, rules: Rules) -> Gun:
    guns, number = guns_of(aircraft, rules), DIALS[name].gun
    return guns[number - 1] if number else max(guns, key=lambda gun: max(gun.damage))


def _stat_for(name: str, value: StatValue, aircraft: AircraftType, rules: Rules) -> AnyStat:
    dial, swings, number = DIALS[name], aircraft.swings or PRINTED_SWINGS, int(value)
    if dial.sets == "guns":
        change = number - hardest_hit(name, aircraft, rules)
        guns = enumerate(guns_of(aircraft, rules), 1)
        return tuple(_shifted(gun, change) if dial.gun in (0, n) else gun for n, gun in guns)
    if name == "swings":
        return Swings.either_way(number)
    if name == "swings_left":
        return Swings.each_way(number, swings.right)
    return Swings.each_way(swings.left, number) if name == "swings_right" else value


def _shifted(gun: Gun, change: int) -> Gun:
    """It keeps its reach, and whatever did damage still does some."""
    return replace(gun, damage=tuple(each and max(1, each + change) for each in gun.damage))
