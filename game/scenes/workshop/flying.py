"""From the workshop into the air, and back to it afterwards."""

from dataclasses import replace

from game import scenes
from game.core.aircraft import ALLIED, NATIONS, Pilot
from game.core.scenario import Entry, Scenario
from game.editor.places import from_scenario
from game.files.limits import HUMAN
from game.lab.matchup import Games, Matchup
from game.match.line_up import unused_surname
from game.match.match import Match
from game.match.seats import Seat
from game.scenes.battle.session import fresh_seed
from game.scenes.browser import print_order_sheets
from game.scenes.manager import App


def fly(app: App, matchup: Matchup) -> None:
    scenes.launch(app, *_test_flight(matchup))


def edit(app: App, matchup: Matchup) -> None:
    scenario, seats = _test_flight(matchup)
    battle = from_scenario(replace(scenario, name=matchup.title), seats)
    players = {id: by if seats[id].ai else HUMAN for id, by in battle.players.items()}
    app.push(scenes.EditorScene(app, replace(battle, players=players)))


def print_sheets(app: App, matchup: Matchup) -> None:
    """For a duel. Any stats that are rolled are rolled afresh."""
    match = Match.begin(*_test_flight(matchup), fresh_seed())
    planes = (plane for side in NATIONS for plane in match.view(side).friends())
    print_order_sheets(app, match.view(None), [(plane.type.name, plane) for plane in planes])


def _test_flight(matchup: Matchup) -> tuple[Scenario, dict[str, Seat]]:
    """The player takes A's side, from a fresh start."""
    side = matchup.a.nation or ALLIED
    scenario, _ = Games(replace(matchup, seed=fresh_seed())).scenario(NATIONS.index(side))
    seats = {
        entry.id: Seat(player="Test pilot") if entry.nation == side else Seat(ai=matchup.ai_b)
        for entry in scenario.entries
    }
    entries: list[Entry] = []
    for entry in scenario.entries:
        name = unused_surname(entry.nation, {each.pilot.name for each in entries})
        entries.append(replace(entry, pilot=Pilot(name)))
    return replace(scenario, entries=tuple(entries), name=f"Test flight: {matchup.a.name}"), seats
