"""Flying a scenario, and having the computer playtest it."""

from collections.abc import Mapping

from game.core.scenario import Scenario
from game.files.battle import BattleFile
from game.lab.duel import Duel
from game.lab.matchup import Matchup
from game.match.seats import Seat
from game.scenes.battle.session import Session
from game.scenes.manager import App
from game.scenes.opening import match_of

GAMES = 200


def fly(app: App, battle: BattleFile, seats: Mapping[str, Seat]) -> None:
    Session(app, match_of(battle, dict(seats))).start()


def playtest(app: App, scenario: Scenario, seed: int | None) -> None:
    try:
        matchup = Matchup.of_scenario(scenario, seed)
    except ValueError as error:
        app.notify(f"It cannot be playtested: {error}.")
    else:
        app.push(app.routes.results(app, Duel(matchup, GAMES), None, matchup))
