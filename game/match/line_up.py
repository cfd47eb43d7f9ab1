"""What the hangar has set up, and the scenario and seats that it comes to."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from itertools import count
from typing import Any, Literal, get_args

from game.core.aircraft import ALLIED, GERMAN, NATIONS, RANKS, AircraftType, Pilot
from game.core.hexes import BANDS, FACINGS, MEDIUM
from game.core.moves import SKILLS
from game.core.rules import Rules
from game.core.scenario import Entry, Scenario
from game.files.aircraft import find_type
from game.files.catalogue import Catalogue
from game.files.limits import AI_LEVELS, HUMAN
from game.files.patrols import YEARS, patrol_for
from game.match.seats import Seat

Mode = Literal["dogfight", "free-for-all", "missions", "patrol"]
MOST_AIRCRAFT = 12
_USUAL_TYPE = {ALLIED: "sopwith-camel", GERMAN: "albatros-dva"}
_SURNAMES = {
    ALLIED: "Hale Whitlock Pryce Marchand Dunbar Ashby Kerr Lacroix Tolley Fenn Oakes Sayer",
    GERMAN: "Keller Arnau Brandt Lenz Falk Reuter Thiel Kranz Vogt Dorn Seidel Haas",
}


def unused_surname(nation: str, taken: Collection[str]) -> str:
    """A name for one more pilot of that side, or "" if all are taken."""
    return next((name for name in _SURNAMES[nation].split() if name not in taken), "")


@dataclass(slots=True)
class LineUpSeat:
    """One seat in the hangar."""

    key: int
    name: str
    nation: str
    type: str
    player: str = HUMAN  # or an AI level
    flown_by: int = 0  # the key of another human's berth, if that player flies this one too
    band: int = MEDIUM
    rank: int = 0
    skills: list[str] = field(default_factory=list)
    parachute: bool = False

    def is_sound(self) -> bool:
        return (
            [type(each) for each in (self.key, self.name, self.type, self.skills, self.parachute)]
            == [int, str, str, list, bool]
            and self.nation in NATIONS
            and self.player in (HUMAN, *AI_LEVELS)
            and _among(self.band, BANDS)
            and _among(self.rank, RANKS)
            and set(self.skills) <= set(SKILLS)
        )


def _among(index: object, names: tuple[str, ...]) -> bool:
    return type(index) is int and index in range(len(names))


def _first_fight() -> list[LineUpSeat]:
    return [
        LineUpSeat(1, "Hale", ALLIED, _USUAL_TYPE[ALLIED]),
        LineUpSeat(2, "Keller", GERMAN, _USUAL_TYPE[GERMAN], "novice"),
    ]


@dataclass(slots=True)
class LineUp:
    """The seats, weather and rules that are chosen in the hangar."""

    berths: list[LineUpSeat] = field(default_factory=_first_fight)
    mode: Mode = "dogfight"
    clouds: bool = True
    wind: int | None = None
    sun: int | None = None
    switches: dict[str, bool | str] = field(default_factory=dict)
    patrol_side: str = ALLIED
    patrol_year: int = 1917

    @classmethod
    def remembered(cls, stored: Mapping[str, Any]) -> "LineUp":
        """The set-up kept in the settings, or the first fight if this release cannot use it."""
        try:
            line_up = cls(**{**stored, "berths": [LineUpSeat(**each) for each in stored["berths"]]})
            return line_up if line_up._is_sound() else cls()
        except (KeyError, TypeError):
            return cls()

    def _is_sound(self) -> bool:
        return (
            0 < len({berth.key for berth in self.berths}) == len(self.berths) <= MOST_AIRCRAFT
            and all(berth.is_sound() for berth in self.berths)
            and self.mode in get_args(Mode)
            and all(way is None or _among(way, FACINGS) for way in (self.wind, self.sun))
            and isinstance(self.switches, dict)
            and self.patrol_side in NATIONS
            and self.patrol_year in YEARS
        )

    def side(self, nation: str) -> list[LineUpSeat]:
        return [berth for berth in self.berths if berth.nation == nation]

    def flying(self) -> list[LineUpSeat]:
        return self.side(self.patrol_side) if self.mode == "patrol" else self.berths

    def add(self, nation: str) -> LineUpSeat:
        """Flown by the computer, as its last pilot is, or among friends by one more of them."""
        name = unused_surname(nation, {berth.name for berth in self.berths}) or "Pilot"
        key = max((berth.key for berth in self.berths), default=0) + 1
        comrades = self.side(nation)
        levels = [berth.player for berth in self.berths if berth.player != HUMAN]
        kind = comrades[-1].type if comrades else _USUAL_TYPE[nation]
        player = levels[-1] if levels else HUMAN if len(self.berths) > 1 else "regular"
        self.berths.append(LineUpSeat(key, name, nation, kind, player))
        return self.berths[-1]

    def remove(self, berth: LineUpSeat) -> None:
        self.berths.remove(berth)
        for other in self.berths:
            if other.flown_by == berth.key:
                other.flown_by = 0

    def possible_owners(self, berth: LineUpSeat) -> list[LineUpSeat]:
        """The humans who could fly this aircraft as well as their own."""
        side = self.berths if self.mode == "free-for-all" else self.side(berth.nation)
        return [b for b in side if b is not berth and b.player == HUMAN and not b.flown_by]

    def owner(self, berth: LineUpSeat) -> LineUpSeat:
        return next((b for b in self.possible_owners(berth) if b.key == berth.flown_by), berth)

    def forget_missing_types(self, types: Mapping[str, AircraftType]) -> list[str]:
        """Put the usual type in place of any that has gone, and return those that had."""
        for berth in self.berths:
            if found := find_type(types, berth.type):  # perhaps by an id that it once had
                berth.type = found.id
        missing = [berth for berth in self.berths if berth.type not in types]
        gone = sorted({berth.type for berth in missing})
        for berth in missing:
            berth.type = _USUAL_TYPE[berth.nation]
        return gone

    def why_not_ready(self, rules: Rules) -> str:
        flying, largest = len(self.flying()), rules.patrol.largest_flight
        if self.mode == "patrol":
            return "" if 1 <= flying <= largest else f"A patrol is 1 to {largest} aircraft."
        if self.mode == "free-for-all":
            return "" if flying > 1 else "A free-for-all needs two pilots."
        return "" if all(map(self.side, NATIONS)) else "Each side needs a pilot."

    def id_of(self, berth: LineUpSeat) -> str:
        if self.mode == "free-for-all":
            return f"p{self.berths.index(berth) + 1}"
        return f"{berth.nation[0]}{self.side(berth.nation).index(berth) + 1}"

    def battle(self, catalogue: Catalogue, rules: Rules) -> tuple[Scenario, dict[str, Seat]]:
        """Missions are left for the briefing."""
        names = self._distinct_names()
        entries, seats = [], {}
        for berth in sorted(self.flying(), key=self._listed):
            pilot = Pilot(
                names[berth.key], berth.rank, tuple(berth.skills), parachute=berth.parachute
            )
            band = MEDIUM if self.mode == "patrol" else berth.band
            who = self.id_of(berth)
            entries.append(Entry(who, berth.nation, catalogue.types[berth.type], pilot, band=band))
            human = berth.player == HUMAN
            seats[who] = Seat(names[self.owner(berth).key]) if human else Seat(ai=berth.player)
        patrol = patrol_for(self.patrol_side, self.patrol_year, catalogue)
        scenario = Scenario(
            tuple(entries),
            rules,
            wind=self.wind,
            sun=self.sun,
            clouds=None if self.clouds else (),
            free_for_all=self.mode == "free-for-all",
            patrol=patrol if self.mode == "patrol" else None,
        )
        return scenario, seats

    def _listed(self, berth: LineUpSeat) -> int:
        return 0 if self.mode == "free-for-all" else NATIONS.index(berth.nation)

    def _distinct_names(self) -> dict[int, str]:
        """Players are told apart by name, so two of one name must not share a hand-over."""
        names: dict[int, str] = {}
        for berth in self.berths:
            name = " ".join(berth.name.split()) or "Pilot"
            tries = (name if n == 1 else f"{name} {n}" for n in count(1))
            names[berth.key] = next(each for each in tries if each not in names.values())
        return names


def _rivals(line_up: LineUp) -> tuple[LineUpSeat, LineUpSeat]:
    """The first human and the first of the other side, or stand-ins for them."""
    berths = line_up.berths + LineUp().berths
    player = next(berth for berth in berths if berth.player == HUMAN)
    return player, next(berth for berth in berths if berth.nation != player.nation)


def duel(line_up: LineUp) -> LineUp:
    """One against the computer. The hangar's own line-up is left as it is."""
    player, enemy = _rivals(line_up)
    level = "novice" if enemy.player == HUMAN else enemy.player
    berths = [replace(player, key=1, flown_by=0), replace(enemy, key=2, player=level, flown_by=0)]
    return replace(line_up, berths=berths, mode="dogfight")


def _players(berths: list[LineUpSeat]) -> int:
    return sum(berth.player == HUMAN and not berth.flown_by for berth in berths)


def seat_friends(line_up: LineUp) -> None:
    """Seats two players, on opposite sides if it can, unless two are flying already."""
    if _players(line_up.flying()) > 1:
        return
    if line_up.mode == "patrol":
        line_up.mode = "dogfight"
    for nation in NATIONS:
        if not line_up.side(nation) and len(line_up.berths) < MOST_AIRCRAFT:
            line_up.add(nation)
    while _players(line_up.berths) < 2:
        free = (berth for berth in line_up.berths if not _players([berth]))
        seat = min(free, key=lambda berth: _players(line_up.side(berth.nation)))
        seat.player, seat.flown_by = HUMAN, 0
