"""The rules that the umpire shares with the preview, the aids and the AI, and adding a rule."""

from itertools import product

import pytest

from game.core import events as ev
from game.core.budget import MoveBudget, after_move, after_wait
from game.core.extensions import hooks_for
from game.core.hexes import direction_to, line, within
from game.core.hooks import Extension
from game.core.optional.registry import OPTIONAL_RULES, Option
from game.core.optional.targets import aims
from game.core.planned_damage import planned_damage
from game.core.preview import KindDice, budget, burst_damage, options
from game.core.reach import reach
from game.core.sheet import parse_sheet
from game.core.turn import Turn
from game.core.war.balloons import flak_odds
from tests.support.battles import Battle, balloon, plane

PAIRS = {"wingmen": True}


def discs(battle, who, text, target="", **others):
    sheets = {other: parse_sheet(each) for other, each in others.items()}
    return planned_damage(battle.view(), who, parse_sheet(text), sheets, target)


def pair(*others, **more):
    return Battle(plane("a", at=(8, 10)), plane("b", at=(9, 10)), *others, rules=PAIRS, **more)


def test_a_planned_burst_counts_the_pair_only_while_it_is_together():
    battle = pair(plane("g", at=(8, 8)))
    assert discs(battle, "a", "A/A") == {1: [5, 4, 3, 2]}
    assert discs(battle, "b", "A/A") == {1: [3, 2, 1, 1]}
    assert discs(battle, "a", "A/A A/A", b="A D") == {1: [5, 4, 3, 2], 2: [4, 3, 2, 1]}
    assert battle.play(a="A/A").hits("g") == [4]


def test_a_planned_burst_counts_the_cover_of_a_target_that_is_named_or_met():
    battle = pair(plane("g", at=(8, 8)), plane("g2", at=(9, 8)))
    assert discs(battle, "a", "A/A", "g") == {1: [4, 3, 2, 1]}
    assert discs(battle, "a", "A/A", g="A", g2="A") == {1: [5, 3]}
    assert battle.play(a="A/A").hits("g") == [3]


def test_a_planned_burst_counts_the_sun_only_when_it_is_rightly_named():
    entries = plane("a", at=(8, 9), band="high", marksman=1), plane("g", at=(8, 8))
    battle = Battle(*entries, sun="S", rules={"gunnery": True})
    assert discs(battle, "a", "D/A+") == {1: [6, 5, 4, 3, 2]}
    assert discs(battle, "a", "D/A+ sun=G") == {1: [7, 6, 5, 4, 3]}
    assert discs(Battle(*entries, sun="N"), "a", "D/A sun=g") == {1: [5, 4, 3, 2]}
    assert battle.play(a="D/A+ sun=G").hits("g") == [7]


def test_a_planned_burst_ends_at_a_balloon_and_leaves_a_long_shot_to_luck():
    assert discs(pair(sites=(balloon((8, 7)),)), "a", "A/A") == {1: [5, 3]}
    assert discs(Battle(plane("a"), rules={"gunnery": True}), "a", "A/A") == {1: [4, 3, 2, 1, 0]}


def test_the_cockpits_aims_and_a_burst_from_where_he_is_count_every_rule():
    battle = pair(plane("g", at=(8, 8)))
    turn = Turn(battle.state, KindDice(), hooks_for(battle.state))
    assert [aim.damage for aim in aims(turn, turn.state.planes["a"])] == [4] and not turn.events
    assert burst_damage(battle.view(), "a", "A") == [5, 4, 3, 2]


@pytest.mark.parametrize("kind", ["scout-1916", "scout-1917", "scout-1918"])
@pytest.mark.parametrize("rules", [{}, {"energy": True}])
def test_the_budget_allows_just_the_sheets_that_the_umpire_flies_as_written(kind, rules):
    for boxes in product("A-", repeat=4):
        battle = Battle(plane("a", kind, at=(9, 14)), rules=rules)
        left = budget(battle.view(), "a")
        for phase, box in enumerate(boxes, 1):
            left = left and (after_move if box == "A" else after_wait)(left, phase)
        assert bool(left) != bool(battle.play(a=" ".join(boxes)).all(ev.Refused)), boxes


def test_a_spare_move_is_kept_while_the_fourth_phase_is_free():
    assert after_move(MoveBudget(0, 1, 0, True), 4) == MoveBudget(0, 1, 0, True)
    assert after_move(MoveBudget(0, 1), 4) == MoveBudget(0, 0)


def test_reach_counts_an_engine_hit_and_damaged_controls():
    marks = {"engine": 1, "no_left": 1}
    battle = Battle(plane("a", "two-seater-1918", marks=marks), rules={"criticals": True})
    first, _, third, _ = reach(battle.view(), "a")
    assert ((4, 8), 1) in first.places and ((4, 5), 1) not in third.places
    assert ((3, 7), 0) not in first.places and ((5, 7), 0) in first.places


def test_an_option_gives_its_grounds_without_what_follows():
    assert options(Battle(plane("a")).view(), "a", ())["-"].illegal == "it must use all its moves"


def test_flak_hits_one_time_in_three_for_the_difference_of_two_dice():
    odds = flak_odds(1)
    assert sum(odds.values()) == pytest.approx(1)
    assert (odds[5], odds[1]) == pytest.approx((2 / 108, 10 / 108))


@pytest.mark.parametrize("start", [(4, 4), (5, 4)])
def test_direction_to_finds_the_six_lines_and_nothing_else(start):
    on_line = {at: way for way in range(6) for at in line(start, way, 4)}
    assert all(direction_to(start, at) == on_line.get(at) for at in within(start, 4))


def test_one_registry_entry_adds_a_rule(monkeypatch):
    class ThinAir(Extension):
        def firer_bonuses(self, turn, shot, amount):
            return (("thin air", 1),) if shot.firer.band == 2 else ()

    monkeypatch.setitem(OPTIONAL_RULES, "thin_air", Option("Thin air", "", (ThinAir,)))
    entries = plane("a", band="high"), plane("g", at=(4, 6), band="high")
    battle = Battle(*entries, rules={"thin_air": True})
    assert discs(battle, "a", "A/A") == {1: [5, 4, 3, 2]}
    assert battle.play(a="A/A").hits("g") == [4]
