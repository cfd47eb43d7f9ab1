from dataclasses import replace
from random import Random

import pytest

from game.core import events as ev
from game.core.moves import MOVES
from game.core.preview import preview
from game.core.reach import reach
from game.core.scenario import Entry, Scenario
from game.core.sheet import Box, Sheet
from game.files.catalogue import stock_catalogue
from game.files.rules import default_rules
from game.match.match import Match


def seen_alone(kind):
    entry = Entry("g", "german", stock_catalogue().types[kind], at=(12, 9), facing=0)
    return Match.begin(Scenario((entry,), default_rules()), {}, 0).view("allied")


def test_a_scouts_first_phase():
    ahead = [(11, 8), (12, 8), (13, 8)]
    expected = {(at, band) for at in ahead for band in (0, 1)} | {((12, 9), 1), ((12, 9), 2)}
    assert reach(seen_alone("scout-1917"), "g")[0].places == expected


@pytest.mark.parametrize("kind", ["scout-1916", "scout-1918", "triplane-1918", "big-bomber"])
def test_whatever_he_writes_he_is_and_fires_within_his_reach(kind):
    seen, rng, checked = seen_alone(kind), Random(1), 0
    phases = reach(seen, "g")
    for _ in range(300):
        boxes = (Box(rng.choice([*MOVES, "-"]), rng.choice("123456")) for _ in range(4))
        for leg in preview(replace(seen, side="german"), "g", Sheet(tuple(boxes))).legs:
            if leg.hazards:
                break
            checked += 1
            assert (leg.at, leg.band) in phases[leg.phase - 1].places
            if isinstance(leg.attack, ev.Fired):
                assert {(at, leg.band) for at in leg.attack.path} <= phases[leg.phase - 1].fire
    assert checked > 400
