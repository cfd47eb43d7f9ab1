"""The stock types' ratings, and from them how even two sides are."""

from collections.abc import Mapping, Sequence
from functools import cache
from math import log
from pathlib import Path
from typing import NamedTuple

import yaml

from game.core.aircraft import AircraftType
from game.files.atomic import write_atomically
from game.files.catalogue import stock_catalogue
from game.files.values import FORMAT_VERSION, check_version, read_yaml
from game.paths import DATA

RATINGS_KEYS = ("version", "conditions", "ratings")
POINTS_FOR_TENFOLD_ODDS = 400
# Rough rating points for each doubling, and for each further move a turn.
_DOUBLED_STRENGTH = 180  # five more on a 1917 scout scores 65%
_DOUBLED_AMMO = 60
_FURTHER_MOVE = 50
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


def rating_of(aircraft: AircraftType) -> float:
    """As measured for a stock type; for any other, worked out from the stock type most like it."""
    ratings, stock = stock_ratings(), stock_catalogue().types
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
    return doublings + _FURTHER_MOVE * moves


def evenness(
    types_a: Sequence[AircraftType],
    types_b: Sequence[AircraftType],
    names: tuple[str, str] = ("the Allies", "the Germans"),
) -> Evenness:
    """For a dogfight between pilots of equal skill."""
    if not (types_a and types_b):
        return Evenness(0.5 if types_a == types_b else float(bool(types_a)), "No opponent")
    lead = _side_rating(types_a) - _side_rating(types_b)
    share = 1 / (1 + 10 ** (-lead / POINTS_FOR_TENFOLD_ODDS))
    stronger, larger = names[share < 0.5], max(share, 1 - share)
    if larger < 0.56:
        return Evenness(share, "An even fight")
    edge = "A slight edge" if larger < 0.66 else "A clear edge" if larger < 0.8 else "Heavy odds"
    return Evenness(share, f"{edge} for {stronger}")


def _side_rating(types: Sequence[AircraftType]) -> float:
    return _DOUBLED_NUMBERS * log(sum(2 ** (rating_of(t) / _DOUBLED_NUMBERS) for t in types), 2)
