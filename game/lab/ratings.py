"""The stock types' ratings, and from them how even two sides are."""

from collections.abc import Mapping, Sequence
from functools import cache
from math import log
from pathlib import Path
from typing import NamedTuple

import yaml

from game.core.aircraft import AircraftType
from game.core.character import guns_of
from game.core.optional.historical_types import HISTORICAL_TYPES, flown_type
from game.core.rules import Rules
from game.files.atomic import write_atomically
from game.files.catalogue import stock_catalogue
from game.files.rules import default_rules
from game.files.values import FORMAT_VERSION, check_version, read_yaml
from game.paths import DATA

RATINGS_KEYS = ("version", "conditions", "ratings")
POINTS_FOR_TENFOLD_ODDS = 400
# Rough rating points for each doubling, and for each further move a turn.
_DOUBLED_STRENGTH = 180  # five more on a 1917 scout scores 65%
_DOUBLED_AMMO = 60
_DOUBLED_FIREPOWER = 260
_FURTHER_MOVE = 50
_LOST_SWING = 25  # times the square of how many it is short of three
_SIDE_USE = (1.0, 1.0, 0.5, 0.5, 0.5, 1.0)  # how often a gun on each side has a target
_DEADLY_HIT = 12  # more damage than this is wasted on most types
_DOUBLED_NUMBERS = 400
_AVERAGE_DIE = 3.5


class Evenness(NamedTuple):
    share: float  # of the points that the first side can expect
    phrase: str


def read_ratings(path: Path) -> dict[str, int]:
    document = read_yaml(path)
    found = document.record(RATINGS_KEYS, required=["ratings"])
    check_version(found["version"])
    ratings = {each.name: each.whole(-9999, 9999, 0) for each in found["ratings"].pairs()}
    document.finish()
    return ratings


def write_ratings(path: Path, ratings: Mapping[str, int], conditions: str) -> None:
    body = {"version": FORMAT_VERSION, "conditions": conditions, "ratings": dict(ratings)}
    heading = "# Written by `playtest --round-robin --ratings`: see docs/playtesting.md.\n"
    write_atomically(path, heading + yaml.safe_dump(body, sort_keys=False, allow_unicode=True))


@cache
def stock_ratings() -> dict[str, int]:
    return read_ratings(DATA / "ratings.yaml")


@cache
def historical_ratings() -> dict[str, int]:
    """Under the Historical preset. Empty if they have not been measured."""
    path = DATA / "ratings-historical.yaml"
    return read_ratings(path) if path.exists() else {}


def rating_of(aircraft: AircraftType, rules: Rules | None = None) -> float:
    """As measured for a stock type; for any other, worked out from the stock type most like it."""
    rules = rules or default_rules()
    ratings, stock = stock_ratings(), stock_catalogue().types
    aircraft = flown_type(aircraft, rules)
    if HISTORICAL_TYPES in rules.optional and historical_ratings():
        ratings = historical_ratings()
        stock = {key: flown_type(each, rules) for key, each in stock.items()}
    if aircraft.id in ratings and stock.get(aircraft.id) == aircraft:
        return ratings[aircraft.id]

    def unlikeness(other: AircraftType) -> tuple[bool, int, bool, bool, float]:
        return (
            (other.kind == "scout") != (aircraft.kind == "scout"),
            abs(other.handling.moves - aircraft.handling.moves),
            other.handling.fourth_phase != aircraft.handling.fourth_phase,
            (other.handling, other.quirky) != (aircraft.handling, aircraft.quirky),
            abs(_worth(other) - _worth(aircraft)),
        )

    nearest = min((stock[key] for key in ratings if key in stock), key=unlikeness)
    return ratings[nearest.id] + (_worth(aircraft) - _worth(nearest))


def _worth(aircraft: AircraftType) -> float:
    strength = aircraft.strength + _AVERAGE_DIE * aircraft.strength_dice
    ammo = aircraft.ammo + _AVERAGE_DIE * aircraft.ammo_dice
    moves = aircraft.handling.moves + aircraft.handling.fourth_phase
    doublings = _DOUBLED_STRENGTH * log(max(1, strength), 2) + _DOUBLED_AMMO * log(ammo + 0.5, 2)
    guns = _DOUBLED_FIREPOWER * log(_firepower(aircraft) + 1, 2)
    return doublings + guns + _FURTHER_MOVE * moves - _LOST_SWING * _swings_short(aircraft) ** 2


def _firepower(aircraft: AircraftType) -> float:
    return sum(
        _SIDE_USE[side] * min(damage, _DEADLY_HIT)
        for gun in guns_of(aircraft, default_rules())
        for side in gun.sides
        for damage in gun.damage
    )


def _swings_short(aircraft: AircraftType) -> float:
    swings = aircraft.swings
    return sum(max(0, 3 - way) for way in (swings.left, swings.right)) / 2 if swings else 0


def evenness(
    types_a: Sequence[AircraftType],
    types_b: Sequence[AircraftType],
    names: tuple[str, str] = ("the Allies", "the Germans"),
    rules: Rules | None = None,
) -> Evenness:
    """For a dogfight between pilots of equal skill."""
    if not (types_a and types_b):
        return Evenness(0.5 if types_a == types_b else float(bool(types_a)), "No opponent")
    lead = _side_rating(types_a, rules) - _side_rating(types_b, rules)
    share = 1 / (1 + 10 ** (-lead / POINTS_FOR_TENFOLD_ODDS))
    stronger, larger = names[share < 0.5], max(share, 1 - share)
    if larger < 0.56:
        return Evenness(share, "An even fight")
    edge = "A slight edge" if larger < 0.66 else "A clear edge" if larger < 0.8 else "Heavy odds"
    return Evenness(share, f"{edge} for {stronger}")


def _side_rating(types: Sequence[AircraftType], rules: Rules | None) -> float:
    weights = (2 ** (rating_of(each, rules) / _DOUBLED_NUMBERS) for each in types)
    return _DOUBLED_NUMBERS * log(sum(weights), 2)
