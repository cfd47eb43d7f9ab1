"""How often a raider who flies straight at a balloon or target is under fire before he arrives.

python -m tests.benchmarks.ai_defence [GAMES]
"""

import sys
from random import Random

from game.ai.briefing import prepare
from game.ai.pilots import make_level
from game.core import events as ev
from game.core.aircraft import NATIONS
from game.core.hexes import centre, distance, step
from game.core.moves import MOVES, destination
from game.core.scenario import Entry, Scenario
from game.core.sheet import Box, Sheet
from game.core.state import Mission
from game.files.catalogue import stock_catalogue
from game.files.rules import default_rules
from game.match.host import Host
from game.match.match import Match
from game.match.steps import Write

SEED = 40_000
ARRIVES_AT = {"balloon": 3, "target": 0}  # hexes


def straight_at(site, plane):
    at, facing, band, boxes = plane.at, plane.facing, plane.band, []

    def gap(code):
        there, way = destination(at, facing, MOVES[code])
        nose = sum(
            (a - b) ** 2 for a, b in zip(centre(step(there, way)), centre(site.at), strict=True)
        )
        return distance(there, site.at), nose

    for _ in range(plane.handling.moves):
        code = min("ALR", key=gap)
        if site.kind == "balloon" and band > site.band:
            code = "D" + code.strip("A")
        at, facing = destination(at, facing, MOVES[code])
        band += MOVES[code].rise
        boxes.append(Box(code))
    return Sheet(tuple(boxes))


def raid(level, kind, game):
    """Whether he was fired at from within range, and whether he was hit, on the way."""
    rng, rules = Random(f"{SEED}/{game}"), default_rules()
    raider, defender = NATIONS[::-1] if game % 2 else NATIONS
    scout = stock_catalogue().types["scout-1917"]
    entries = (Entry("r", raider, scout, row=rng.randrange(2, 16), band=2),)
    entries += prepare("air-supremacy", [Entry("d", defender, scout)], rules)
    battle = Scenario(entries, rules, missions={raider: Mission("balloon-bust", 1)})
    host = Host(Match.begin(battle, {}, rng.getrandbits(32)), watched=False)
    site = rng.choice(
        [s for s in host.seen_by(raider).view.sites if (s.side, s.kind) == (defender, kind)]
    )
    while isinstance(due := host.due(), Write) and due.view.turn < 12:
        ticket, view = due
        if ticket.side == raider:
            host.submit(ticket, {"r": straight_at(site, view.planes["r"])})
        else:
            host.submit(ticket, make_level(level).choose(view, rng, ["d"]))
    fired = False
    for past in host.seen_by(raider).turns:
        at = {who: plane.at for who, plane in past.start.planes.items()}
        for event in past.events:
            if type(event) is ev.Moved:
                at[event.who] = event.at
                if distance(at["r"], site.at) <= ARRIVES_AT[kind]:
                    return fired, False
            elif type(event) is ev.Fired and "r" in event.struck:
                return True, True
            elif type(event) is ev.Fired:
                fired |= distance(at["r"], at["d"]) <= len(rules.flying.burst_damage)
    return fired, False


def main(games=100):
    for level in ("regular", "ace"):
        for kind in ARRIVES_AT:
            fired, hit = map(sum, zip(*(raid(level, kind, n) for n in range(games)), strict=True))
            print(f"{level} guarding a {kind}: fired {fired / games:.0%}, hit {hit / games:.0%}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
