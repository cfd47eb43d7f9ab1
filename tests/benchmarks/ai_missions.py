"""How often the regular AI completes each mission, unopposed and against an equal defender.

python -m tests.benchmarks.ai_missions [GAMES]
"""

import sys
from random import Random
from statistics import median

from game.ai.briefing import prepare
from game.ai.pilots import make_level
from game.core.aircraft import NATIONS
from game.core.scenario import Entry, Scenario
from game.core.state import Mission
from game.core.war.briefs import AIR_SUPREMACY
from game.files.catalogue import stock_catalogue
from game.files.rules import default_rules
from game.match.autoplay import fly_out
from game.match.match import Match

SCOUT, TWO_SEATER = "scout-1917", "two-seater-1917"
FLIGHTS = {
    "photo-recce": (TWO_SEATER, SCOUT),
    "trench-raid": (SCOUT, SCOUT),
    "bomber": (TWO_SEATER, SCOUT),
    "sneak-raid": (SCOUT, SCOUT),
    "balloon-bust": (SCOUT, SCOUT),
    "air-supremacy": (SCOUT, SCOUT),
}


def sortie(mission, flight, seed, opposed, **scenario):
    """Sides alternate with the seed. The defender has as many scouts as there are raiders."""
    rules, types = default_rules(), stock_catalogue().types
    raider, defender = NATIONS[::-1] if seed % 2 else NATIONS
    entries = prepare(
        mission, [Entry(f"a{n}", raider, types[kind]) for n, kind in enumerate(flight)], rules
    )
    if opposed:
        scouts = [Entry(f"b{n}", defender, types[SCOUT]) for n in range(len(flight))]
        entries += prepare(AIR_SUPREMACY, scouts, rules)
    battle = Scenario(entries, rules, missions={raider: Mission(mission)}, **scenario)
    match = Match.begin(battle, {}, Random(seed).getrandbits(32))
    fly_out(match, make_level)
    return raider in match.final_state().outcome.winners, match


def main(games=40):
    for mission, flight in FLIGHTS.items():
        figures = []
        for opposed in (False, True) if mission != AIR_SUPREMACY else (True,):
            flown = [sortie(mission, flight, seed, opposed) for seed in range(9000, 9000 + games)]
            figures.append(
                f"{'opposed' if opposed else 'unopposed'} {sum(won for won, _ in flown)}/{games}"
                f" (median {median(match.turn for _, match in flown):g} turns)"
            )
        print(f"{mission} by {' + '.join(flight)}: {', '.join(figures)}", flush=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
