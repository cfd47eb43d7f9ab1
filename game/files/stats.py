"""An aircraft's stats as flat names: the one table behind files, sweeps and the workshop."""

import re
from collections.abc import Mapping
from dataclasses import replace
from typing import Any, Literal, NamedTuple, get_args

from game.core.aircraft import (
    ALLIED,
    EITHER,
    GERMAN,
    HANDLING_STATS,
    NATIONS,
    AircraftType,
    AnyStat,
    Kind,
    with_changes,
)
from game.core.character import as_written, character_of, fire_by_side
from game.core.optional.historical_types import flown_type
from game.core.optional.registry import in_effect
from game.core.rules import Rules
from game.files import limits
from game.files.character import CHARACTER_STATS, PRINTED, read_character
from game.files.values import Value, lone_value

StatValue = int | float | bool | str
SIDE_SYNONYMS = dict.fromkeys(("allies", "entente"), ALLIED)
SIDE_SYNONYMS |= dict.fromkeys(("germans", "germany"), GERMAN)
AGILITIES = tuple(letter + plus for letter in "EDCBA" for plus in ("", "+"))


class Stat(NamedTuple):
    """The label, form and range of one stat of an aircraft file."""

    label: str
    form: Literal["whole", "decimal", "flag", "choice", "text"]
    low: int = 0
    high: int = 0
    choices: tuple[str, ...] = ()
    in_play: bool = True  # false for what only describes the type


STATS = {
    "kind": Stat("Kind", "choice", choices=get_args(Kind)),
    "ammo": Stat("Ammunition", "whole", 0, 999),
    "ammo_dice": Stat("Ammunition dice", "whole", 0, 9),
    "strength": Stat("Strength", "whole", 1, 999),
    "strength_dice": Stat("Strength dice", "whole", 0, 9),
    "moves": Stat("Moves a turn", "whole", 1, 3),
    "fourth_phase": Stat("Fourth phase", "flag"),
    "climbs": Stat("Climbs a turn", "whole", 0, 4),
    "climb_every": Stat("Climbs every (turns)", "whole", 1, 9),
    "extra_climb": Stat("Extra climb needs", "whole", 0, 6),
    "back_to_back_climbs": Stat("Climbs back to back", "flag"),
    "pull_out": Stat("Spin pull-out", "whole", -5, 5),
    "quirky": Stat("Quirky", "flag"),
    "agility": Stat("Agility", "choice", choices=AGILITIES),
    "acceleration": Stat("Acceleration", "whole", 1, 3),
    "dive_limit": Stat("Dive limit", "whole", 0, 12),
    "fragile": Stat("Fragile", "flag"),
    "late": Stat("Late-war type", "flag", in_play=False),
    "side": Stat("Side", "choice", choices=(EITHER, *NATIONS), in_play=False),
    "year": Stat("In service", "whole", 0, 9999, in_play=False),
    "span": Stat("Span (m)", "decimal", 0, 100, in_play=False),
    "length": Stat("Length (m)", "decimal", 0, 250, in_play=False),
    "speed": Stat("Speed (km/h)", "whole", 0, 999, in_play=False),
    "class_name": Stat("Class", "text", in_play=False),
    "note": Stat("Note", "text", in_play=False),
}
ALL_STATS = (*STATS, *CHARACTER_STATS)  # the latter are not single values, or may be "as printed"
OPTIONAL_STATS = {  # each counts only under one of these optional rules or sequences
    "agility": ("tailing", "initiative", "cockpit"),
    **dict.fromkeys(("acceleration", "dive_limit", "fragile"), ("energy",)),
}
ROLLED_STATS = ("ammo", "strength")
_DICE = re.compile(r"(?:([0-9]{1,3})\+)?([1-9]?)d6(?:\+([0-9]{1,3}))?")


def stat_of(aircraft: AircraftType, name: str) -> StatValue:
    if name == "side":
        return aircraft.nation or EITHER
    value: StatValue = getattr(aircraft.handling if name in HANDLING_STATS else aircraft, name)
    return value


def stat_text(aircraft: AircraftType, name: str) -> str:
    """As it would be written in a file."""
    value = stat_of(aircraft, name)
    if name in ROLLED_STATS and (dice := stat_of(aircraft, f"{name}_dice")):
        return dice_text(value, dice)
    return str(value).lower() if isinstance(value, bool) else str(value)


def stat_words(aircraft: AircraftType, name: str) -> str:
    """As a screen or a report shows it."""
    value = stat_of(aircraft, name)
    if STATS[name].form == "flag":
        return "yes" if value else "no"
    if name == "extra_climb":
        return f"{value}+" if value else "none"
    if name.endswith("_dice"):
        return f"+{value}d6" if value else "none"
    return f"{value:+}" if name == "pull_out" and value else stat_text(aircraft, name)


def dice_text(number: StatValue, dice: StatValue) -> str:
    return f"{number}+{dice if dice != 1 else ''}d6"


def with_stats(aircraft: AircraftType, stats: Mapping[str, AnyStat]) -> AircraftType:
    """Any of ALL_STATS, set plainly: each then holds under `historical_types` too."""
    block = {name: each for name, each in aircraft.historical.items() if name not in stats}
    return with_changes(replace(aircraft, historical=block), stats)


def written_stats(stats: Mapping[str, AnyStat]) -> dict[str, Any]:
    """As plain data, in the form and the order of a file."""
    body = {name: as_written(stats[name]) for name in ALL_STATS if name in stats}
    for name in ROLLED_STATS:
        if name in body and (dice := body.pop(f"{name}_dice", 0)):
            body[name] = dice_text(body[name], dice)
    return {name: PRINTED if each is None else each for name, each in body.items()}


def read_all_stats(found: Mapping[str, Value]) -> dict[str, AnyStat]:
    return {**read_stats(found), **read_character(found)}


def parse_stat(name: str, text: str, among: Mapping[str, Stat] = STATS) -> StatValue:
    """Raises ValueError if the text is no value of that stat."""
    value = lone_value(name, text)
    stat = _read_stat(value, among[name])
    if stat is None:
        raise ValueError(value.problems[0].cause)
    return stat


def read_stats(found: Mapping[str, Value]) -> dict[str, StatValue]:
    """The stats that a file sets. "ammo: 8+d6" sets ammo_dice too, and "ammo: 8" clears it."""
    stats: dict[str, StatValue] = {}
    for name in STATS:
        value = found[name]
        rolled = name in ROLLED_STATS and _DICE.fullmatch("".join(value.raw.lower().split()))
        if rolled:
            stats[name] = min(int(rolled[1] or 0) + int(rolled[3] or 0), STATS[name].high)
            stats[f"{name}_dice"] = int(rolled[2] or 1)
        elif value.node and (stat := _read_stat(value, STATS[name])) is not None:
            stats[name] = stat
            if name in ROLLED_STATS:
                stats[f"{name}_dice"] = 0
    return stats


def _read_stat(value: Value, stat: Stat) -> StatValue | None:
    if value.name == "agility":  # the one choice in which a sign counts
        grade = "".join(value.raw.upper().split())
        if grade not in AGILITIES:
            value.expected("a letter from A to E, perhaps with a +")
        return grade if grade in AGILITIES else None
    match stat.form:
        case "whole":
            return value.whole(stat.low, stat.high, None)
        case "decimal":
            return value.decimal(stat.low, stat.high, None)
        case "flag":
            return value.flag(None)
        case "choice":
            return value.choice(stat.choices, None, SIDE_SYNONYMS if value.name == "side" else None)
    return value.text("", limits.PROSE_LENGTH if value.name == "note" else limits.NAME_LENGTH)


def flown_stats(aircraft: AircraftType, rules: Rules) -> dict[str, AnyStat]:
    """Each of ALL_STATS under these rules, with what is printed filled in."""
    aircraft = flown_type(aircraft, rules)
    return {**{name: stat_of(aircraft, name) for name in STATS}, **character_of(aircraft, rules)}


def is_read(stat: str, rules: Rules) -> bool:
    """False for a stat that only some other optional rule or sequence would read."""
    in_force = {rules.sequence, *in_effect(rules.optional, rules.sequence)}
    return stat not in OPTIONAL_STATS or not in_force.isdisjoint(OPTIONAL_STATS[stat])


def fighting_stats(aircraft: AircraftType, rules: Rules) -> tuple[object, ...]:
    """Equal for types that play alike under these rules."""
    aircraft = flown_type(aircraft, rules)
    names = (name for name, stat in STATS.items() if stat.in_play and is_read(name, rules))
    fire = fire_by_side(aircraft, rules).items()
    turning = (each for name, each in character_of(aircraft, rules).items() if name != "guns")
    return (*(stat_of(aircraft, name) for name in names), aircraft.rolled_handling, *turning, *fire)


def alters_flying(aircraft: AircraftType, stats: Mapping[str, AnyStat]) -> bool:
    """Whether any of these stats counts in a battle, and is not what the type has already."""
    in_play = {
        name: each for name, each in stats.items() if name not in STATS or STATS[name].in_play
    }
    return with_changes(aircraft, in_play) != aircraft
