"""Aircraft types and pilots: what stays the same throughout a battle."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

Kind = Literal["scout", "two-seater", "bomber"]

ALLIED, GERMAN = NATIONS = ("allied", "german")
RANKS = ("20-minuter", "flight-leader", "squadron-leader", "wing-commander")


@dataclass(frozen=True, slots=True)
class Handling:
    moves: int  # among phases 1 to 3
    climbs: int  # the allowance in a turn that has one
    fourth_phase: bool = False
    climb_every: int = 1
    extra_climb: int = 0  # the d6 needed for one climb past the allowance; 0 for no such roll
    back_to_back_climbs: bool = True


@dataclass(frozen=True, slots=True)
class AircraftType:
    id: str
    name: str
    kind: Kind
    ammo: int
    strength: int
    handling: Handling
    ammo_dice: int = 0  # d6 added at take-off
    strength_dice: int = 0
    rolled_handling: tuple[Handling, ...] = ()  # one for each face of a d6, if it is rolled
    quirky: bool = False
    pull_out: int = 0
    late: bool = False
    class_id: str = ""
    class_name: str = ""
    nation: str = ""  # blank if either side may fly it
    year: int = 0
    agility: str = "B"
    acceleration: int = 1
    dive_limit: int = 3
    fragile: bool = False
    span: float = 0.0  # metres; 0 if unknown
    length: float = 0.0
    speed: int = 0  # km/h
    note: str = ""
    look: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Pilot:
    name: str = ""
    rank: int = 0  # index into RANKS
    skills: tuple[str, ...] = ()
    marksman: int = 0
    parachute: bool = False
    extra_ammo: int = 0
    extra_strength: int = 0
    extra_phases: int = 0
    crew: int = 0  # green -1, regular 0, veteran 1


def opponent(nation: str) -> str:
    return GERMAN if nation == ALLIED else ALLIED
