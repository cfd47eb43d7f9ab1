"""What a playtest pits against what, and its games. A game depends only on its number."""

from contextlib import nullcontext
from dataclasses import dataclass, replace
from random import Random

from game.ai.bots import Bot, BotError, Stopwatch, names_a_bot
from game.ai.briefing import prepare
from game.ai.pilots import ComputerPilot, make_pilot
from game.core.aircraft import ALLIED, GERMAN, NATIONS, AircraftType, Pilot, opponent
from game.core.dice import derive_seed
from game.core.hexes import BANDS
from game.core.optional.held_fire import HELD_FIRE
from game.core.rules import Rules
from game.core.scenario import Entry, Scenario
from game.core.state import Mission
from game.core.war import briefs
from game.files.limits import DEFAULT_LEVEL
from game.match.autoplay import fly_out
from game.match.match import Match
from game.match.seats import Seat

DEFAULT_SEED = 1917
_ROWS_APART = 2


@dataclass(frozen=True, slots=True)
class Matchup:
    """Two types, or a scenario, and the conditions under which a playtest flies them."""

    a: AircraftType
    b: AircraftType
    rules: Rules
    size: int = 1  # aircraft a side
    seed: int = DEFAULT_SEED
    ai_a: str = DEFAULT_LEVEL
    ai_b: str = DEFAULT_LEVEL
    clouds: bool = False
    mission: str = ""  # A's; B is then on air supremacy
    unopposed: bool = False
    scenario: Scenario | None = None  # flown as it is written, with A as the Allies

    @classmethod
    def of_scenario(cls, scenario: Scenario, seed: int | None = None) -> "Matchup":
        """Raises ValueError if it is no fight."""
        if scenario.free_for_all and len(scenario.entries) < 2:
            raise ValueError("a playtest of a free-for-all needs at least two aircraft")
        allied, german = (_types_in(scenario, side) for side in NATIONS)
        if not ((allied and german) or scenario.missions or scenario.free_for_all):
            raise ValueError("a playtest needs aircraft on both sides, or a mission")
        a, b = (allied or german)[0], (german or allied)[0]
        seed = DEFAULT_SEED if seed is None else seed
        return cls(a, b, scenario.rules, seed=seed, scenario=scenario)

    def types_of(self, is_a: bool) -> list[AircraftType]:
        if self.scenario:
            return _types_in(self.scenario, ALLIED if is_a else GERMAN)
        return [self.a] if is_a else [] if self.unopposed else [self.b]

    def side_of_a(self, number: int) -> str:
        """In a free-for-all, A is the first aircraft listed."""
        if self.free_for_all:
            return next(iter(self.pilots))
        return ALLIED if self.scenario else side_of_a(number)

    @property
    def free_for_all(self) -> bool:
        return bool(self.scenario and self.scenario.free_for_all)

    @property
    def pilots(self) -> dict[str, str]:
        """What to call each of a scenario's aircraft, by its id."""
        entries = self.scenario.entries if self.scenario else ()
        names = [entry.pilot.name for entry in entries]
        return {
            e.id: f"{name if name and names.count(name) == 1 else e.id} ({e.type.name})"
            for e, name in zip(entries, names, strict=True)
        }

    @property
    def can_miss(self) -> bool:
        return HELD_FIRE not in self.rules.optional

    @property
    def on_missions(self) -> bool:
        return bool(self.mission or (self.scenario and self.scenario.missions))

    @property
    def title(self) -> str:
        if self.scenario and self.scenario.name:
            return self.scenario.name
        if self.free_for_all:
            return "Free-for-all"
        return self.a.name if self.unopposed else " v ".join(self.names)

    @property
    def names(self) -> tuple[str, str]:
        """What to call A and B, told apart even if they are one type."""
        if self.scenario:
            return "Allied side", "German side"
        if self.a.name != self.b.name:
            return self.a.name, self.b.name
        return f"{self.a.name} (A)", f"{self.b.name} (B)"

    @property
    def has_bot(self) -> bool:
        return names_a_bot(self.ai_a) or names_a_bot(self.ai_b)

    def game_name(self, number: int) -> str:
        """Enough to see the same game again."""
        return f"game {number + 1} of seed {self.seed}"


def _types_in(scenario: Scenario, side: str) -> list[AircraftType]:
    types = [entry.type for entry in scenario.entries if entry.nation == side]
    if scenario.patrol and scenario.patrol.side != side:
        types += scenario.patrol.enemy_types
    return list({each.id: each for each in types}.values())


def side_of_a(number: int) -> str:
    """Games count from 0. The two of a pair share places and dice, and swap who has which."""
    return NATIONS[number % 2]


def why_unplayable(matchup: Matchup) -> str:
    if not matchup.mission:
        return ""
    flight = Games(matchup).flights[NATIONS[0], True]
    return briefs.why_unfit(Mission(matchup.mission), flight, matchup.rules)


class Games:
    """A match-up's games, with whatever they share worked out once."""

    def __init__(self, matchup: Matchup, stopwatch: Stopwatch = nullcontext) -> None:
        self.matchup = matchup
        self._stopwatch = stopwatch
        self._pilots: dict[str, ComputerPilot] = {}
        self.flights = {
            (side, is_a): self._flight(side, is_a) for side in NATIONS for is_a in (True, False)
        }
        self._seats = {side: self._seating(side) for side in NATIONS}
        self._pair: tuple[int, int, dict[str, list[tuple[int, int]]]] = (-1, 0, {})

    def _pilot(self, who: str) -> ComputerPilot:
        """Made when first wanted, so that only whoever plays the games runs a bot's code."""
        if who not in self._pilots:
            self._pilots[who] = Bot(who, self._stopwatch) if names_a_bot(who) else make_pilot(who)
        return self._pilots[who]

    def _flight(self, side: str, is_a: bool) -> tuple[Entry, ...]:
        matchup = self.matchup
        if matchup.scenario:
            return tuple(entry for entry in matchup.scenario.entries if entry.nation == side)
        aircraft, name = (matchup.a, matchup.b)[not is_a], matchup.names[not is_a]
        count = 0 if matchup.unopposed and not is_a else matchup.size
        flight = tuple(
            Entry(f"{side[0]}{n}", side, aircraft, Pilot(f"{name} {n}" if count > 1 else name))
            for n in range(1, count + 1)
        )
        return prepare(matchup.mission, flight, matchup.rules) if self._briefed(is_a) else flight

    def _briefed(self, is_a: bool) -> bool:
        """A flight with a ground mission starts where its leader likes."""
        return is_a and self.matchup.mission not in ("", briefs.AIR_SUPREMACY)

    def _seating(self, a_side: str) -> dict[str, Seat]:
        seats = {e.id: Seat(ai=self.matchup.ai_a) for e in self.flights[a_side, True]}
        return seats | {
            e.id: Seat(ai=self.matchup.ai_b) for e in self.flights[opponent(a_side), False]
        }

    def _draw_places(self, rng: Random) -> list[tuple[int, int]]:
        """Rows and bands for a flight in line abreast, in the middle two thirds of the map."""
        size, rows = self.matchup.size, self.matchup.rules.front.rows
        room = rows - 2 * (rows // 6)
        gap = _ROWS_APART if size * _ROWS_APART <= room else 1
        top = rows // 6 + int(rng.random() * max(1, room - gap * (size - 1)))
        return [((top + gap * n) % rows, int(rng.random() * len(BANDS))) for n in range(size)]

    def scenario(self, number: int) -> tuple[Scenario, int]:
        """The game's set-up and its seed."""
        matchup, a_side = self.matchup, side_of_a(number)
        if matchup.scenario:
            return matchup.scenario, derive_seed(matchup.seed, "game", number)
        if self._pair[0] != number // 2:
            seed = derive_seed(matchup.seed, "pair", number // 2)
            rng = Random(seed)
            self._pair = number // 2, seed, {side: self._draw_places(rng) for side in NATIONS}
        _, seed, places = self._pair
        entries: list[Entry] = []
        for side in NATIONS:
            flight = self.flights[side, side == a_side]
            if self._briefed(side == a_side):
                entries += flight
            else:
                placed = zip(flight, places[side], strict=False)
                entries += (
                    Entry(e.id, side, e.type, e.pilot, row=row, band=band)
                    for e, (row, band) in placed
                )
        scenario = Scenario(tuple(entries), matchup.rules, clouds=None if matchup.clouds else ())
        if matchup.mission:
            scenario = replace(scenario, missions={a_side: Mission(matchup.mission)})
        return scenario, seed

    def play(self, number: int) -> Match:
        """Raises BotError, saying how to see the same game again."""
        scenario, seed = self.scenario(number)
        seats = self._seats[ALLIED if self.matchup.scenario else side_of_a(number)]
        match = Match.begin(scenario, seats, seed)
        if scenario.patrol:
            is_a = scenario.patrol.side != ALLIED
            match.newcomers = Seat(ai=self.matchup.ai_a if is_a else self.matchup.ai_b)
        try:
            fly_out(match, self._pilot)
        except BotError as error:
            raise BotError(f"{error} ({self.matchup.game_name(number)})") from None
        return match

    def replay(self, number: int) -> Match:
        """The game, named and fit to be saved: a bot's file is not kept in it."""
        match = self.play(number)
        title = f"Playtest game {number + 1}: {self.matchup.title}"
        match.scenario = replace(match.scenario, name=title)
        match.seats = {
            who: Seat(ai=DEFAULT_LEVEL) if names_a_bot(seat.ai) else seat
            for who, seat in match.seats.items()
        }
        if names_a_bot(match.newcomers.ai):
            match.newcomers = Seat(ai=DEFAULT_LEVEL)
        return match
