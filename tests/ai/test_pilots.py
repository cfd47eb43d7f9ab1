"""What holds for every level, in whole battles."""

import os
import subprocess
import sys
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from game.ai.pilots import LEVELS, make_level
from game.core import events as ev
from game.files.rules import default_rules, with_switches
from game.match.autoplay import fly_out
from game.match.match import Match
from tests.benchmarks.duels import duel, series
from tests.support.battles import Battle, plane

HOUSE = {"climb_advances": True, "fire_while_waiting": True, "fourth_phase_roll": True}
# These can befall a sheet after it is sealed.
MISFORTUNES = ("jammed", "resolve", "controls", "wounded", "engine")


def blunders(match):
    events = match.all_events()
    refused = [e for e in events if isinstance(e, ev.Refused)]
    crashed = [e for e in events if isinstance(e, ev.Downed) and e.cause == "ground"]
    stalled = [e for e in events if isinstance(e, ev.Spun) and e.cause == "stall"]
    left = [
        who
        for turn in match.turns
        for who, p in turn.state.planes.items()
        if p.status == "driven-off"
    ]
    unforced = [e for e in refused if not any(word in e.reason for word in MISFORTUNES)]
    return unforced + crashed + stalled + left


@pytest.mark.parametrize("level", ["random", "regular"])
@pytest.mark.parametrize(
    ("types", "switches"),
    [
        (("scout-1916", "two-seater-1917"), {}),
        (("scout-1918", "triplane-1918"), {}),
        (("big-bomber", "scout-1918"), HOUSE),
        (("scout-1917", "two-seater-1917"), {"preset": "everything"}),
        (("scout-1917", "scout-1916"), {"sequence": "cockpit"}),
    ],
)
def test_its_sheets_are_legal_and_safe(level, types, switches):
    match = duel(0, 5, types, rules=with_switches(default_rules(), switches), turn_limit=7)
    fly_out(match, lambda _: make_level(level))
    assert match.turn > 1
    assert not blunders(match)


def test_each_level_beats_the_one_below():
    for better, worse in zip(LEVELS[1:], LEVELS, strict=False):
        results = series(make_level(better), make_level(worse), 10, 3).results
        assert results["a"] > results["b"]


def test_a_renamed_type_is_flown_the_same():
    def choice(**stats):
        battle = Battle(plane("a", at=(10, 11), stats=stats), plane("g", at=(11, 7), facing="S"))
        return make_level("ace").choose(battle.view(), Random(1), ["a"])

    assert choice() == choice(id="new", name="New", class_id="other")


def test_it_uses_a_fourth_phase_that_a_designer_gives_it():
    handling = replace(plane("a").type.handling, moves=2, fourth_phase=True)
    battle = Battle(
        plane("a", at=(2, 9), facing="NE", stats={"handling": handling}), plane("g", at=(22, 9))
    )
    sheet = make_level("regular").choose(battle.view(), Random(1), ["a"])["a"]
    assert [box.move == "-" for box in sheet.boxes].count(False) == 3


@pytest.mark.parametrize("level", LEVELS)
def test_it_writes_only_for_the_aircraft_asked_and_leaves_the_view_alone(level):
    battle = Battle(plane("a"), plane("a2", at=(5, 8)), plane("g", at=(6, 5)))
    view = battle.view()
    assert list(make_level(level).choose(view, Random(1), ["a2"])) == ["a2"]
    assert view == battle.view()


@pytest.mark.parametrize("level", ["random", "regular"])
@pytest.mark.parametrize("size", [(1, 1), (3, 2), (120, 120)])
def test_it_answers_on_any_map(level, size):
    far = size[0] - 1, size[1] - 1
    battle = Battle(plane("a", at=(0, 0), facing="SE"), plane("g", at=far), size=size)
    assert make_level(level).choose(battle.view(), Random(1), ["a"])["a"].boxes


def test_it_flies_a_crowd():
    crowd = [plane(f"{'ag'[n % 2]}{n}", at=(4 + n // 8 * 2, 5 + n % 8)) for n in range(64)]
    view = Battle(*crowd).view()
    ours = [each.id for each in view.friends()]
    assert list(make_level("regular").choose(view, Random(1), ours)) == ours


def test_another_process_flies_the_same_battle():
    script = (
        "from tests.benchmarks.duels import *; from game.ai.pilots import make_level;"
        "m = duel(0, 1, size=2, turn_limit=3); fly_out(m, lambda _: make_level('regular'));"
        "print([turn.orders for turn in m.turns])"
    )
    elsewhere = subprocess.run(
        [sys.executable, "-c", script],
        cwd=Path(__file__).parents[2],
        env={**os.environ, "PYTHONHASHSEED": "7"},
        capture_output=True,
        text=True,
        check=True,
    )
    match = duel(0, 1, size=2, turn_limit=3)
    fly_out(match, lambda _: make_level("regular"))
    assert elsewhere.stdout.strip() == str([turn.orders for turn in match.turns])


def test_a_file_cannot_name_a_bot():
    with pytest.raises(ValueError, match="not a level"):
        make_level("bot.py")


def test_an_unarmed_type_is_flown_and_fought_under_a_rule_that_bears_on_hits():
    match = duel(0, 1, rules=with_switches(default_rules(), {"criticals": True}), turn_limit=3)
    first, second = match.scenario.entries
    entries = replace(first, type=replace(first.type, guns=())), second
    match = Match.begin(replace(match.scenario, entries=entries), match.seats, match.seed)
    fly_out(match, lambda _: make_level("regular"))
    assert match.over and not any(
        isinstance(event, ev.Fired) and event.who == first.id for event in match.all_events()
    )
