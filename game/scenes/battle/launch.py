"""From a scenario into the air, by way of the briefings if missions are still to be chosen."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from random import Random

from game.ai.briefing import choose_mission, prepare
from game.core.aircraft import NATIONS
from game.core.dice import derive_seed
from game.core.scenario import Entry, Scenario
from game.core.state import Mission
from game.match.match import Match
from game.match.seats import Seat
from game.scenes.battle.session import Session, fresh_seed
from game.scenes.manager import App


def launch(app: App, scenario: Scenario, seats: Mapping[str, Seat], rebrief: bool = False) -> None:
    seed = fresh_seed()
    flights = {n: tuple(e for e in scenario.entries if e.nation == n) for n in NATIONS}
    chosen: dict[str, Mission] = {}
    shared = len({seat for seat in seats.values() if seat.human}) > 1

    def begin(ready: Scenario) -> None:
        match = Match.begin(ready, seats, seed)
        match.briefed = rebrief
        Session(app, match).start()

    def decided(nation: str, mission: str, flight: tuple[Entry, ...]) -> None:
        chosen[nation], flights[nation] = Mission(mission), flight
        if left := [nation for nation in NATIONS if nation not in chosen]:
            brief(left[0])
        else:
            entries = tuple(entry for flight in flights.values() for entry in flight)
            begin(replace(scenario, entries=entries, missions=chosen))

    def brief(nation: str) -> None:
        flight = flights[nation]
        senior = max(flight, key=lambda entry: (seats[entry.id].human, entry.pilot.rank))
        leader = seats[senior.id]
        if leader.human:
            done, eyes = partial(decided, nation), leader.player if shared else None
            app.push(app.routes.briefing(app, scenario, flight, done, eyes))
        else:
            rng = Random(derive_seed(seed, "briefing", nation))
            mission = choose_mission(flight, scenario.rules, rng)
            decided(nation, mission, prepare(mission, flight, scenario.rules))

    if rebrief:
        brief(NATIONS[0])
    else:
        begin(scenario)
