"""Moves, climbs, fancy flying, the ground and the edge."""

import pytest

from game.core import events as ev
from game.core.moves import SKILLS
from tests.support.battles import Battle, plane


def after_first_box(battle):
    first = battle.all(ev.Moved, "a")[0]
    return first.at, first.facing, first.band


@pytest.mark.parametrize(
    ("code", "at", "facing", "band"),
    [
        ("A", (4, 7), 0, 1),
        ("L", (3, 7), 5, 1),
        ("R", (5, 7), 1, 1),
        ("SL", (3, 7), 0, 1),
        ("SR", (5, 7), 0, 1),
        ("C", (4, 8), 0, 2),
        ("D", (4, 7), 0, 0),
        ("DL", (3, 7), 5, 0),
        ("DR", (5, 7), 1, 0),
        ("D*", (4, 7), 0, 0),
        ("DL*", (3, 7), 5, 0),
        ("DR*", (5, 7), 1, 0),
        ("I", (4, 7), 3, 1),
        ("STL", (3, 7), 1, 1),
        ("STR", (5, 7), 5, 1),
        ("BR", (4, 8), 0, 1),
    ],
)
def test_each_move(code, at, facing, band):
    battle = Battle(plane("a", skills=SKILLS)).play(a=code)
    assert after_first_box(battle) == (at, facing, band)
    assert not battle.rolled("fancy")


@pytest.mark.parametrize(("code", "at"), [("D*", (4, 6)), ("DL*", (2, 7)), ("DR*", (6, 7))])
def test_a_power_dive_always_rolls_and_flies_one_more_hex(code, at):
    battle = Battle(plane("a")).play(a=code, rolls={"a": {"strain": [1]}})
    assert battle.all(ev.Moved)[1][1:3] == (ev.PLUNGE, at) and len(battle.rolled("strain")) == 1


@pytest.mark.parametrize(("die", "status"), [(5, "flying"), (4, "down")])
def test_strain_counts_hits_just_taken(die, status):
    battle = Battle(plane("a", band="high", damage=2), plane("g", at=(4, 4), facing="S"))
    battle.play(a="D*", g="A/A SL", rolls={"a": {"strain": [die]}})
    assert (battle["a"].damage, battle["a"].status) == (5, status)


def test_the_strain_roll_comes_before_the_extra_hex():
    battle = Battle(plane("a", at=(4, 1), damage=7)).play(a="D*")
    assert (battle["a"].status, battle["a"].at) == ("down", (4, 0))


@pytest.mark.parametrize("code", ["D/A", "D*/A"])
def test_a_dive_from_low_ends_in_the_ground_in_the_hex_entered(code):
    crashed = Battle(plane("a", band="low")).play(a=code)["a"]
    assert (crashed.status, crashed.at, crashed.ammo) == ("down", (4, 7), 12)


@pytest.mark.parametrize(
    ("who", "at", "facing", "status"),
    [
        ("a", (0, 5), "SW", "home"),
        ("a", (0, 0), "NW", "home"),  # off the corner, but beyond his own edge
        ("a", (0, 0), "N", "driven-off"),
        ("a", (23, 5), "NE", "driven-off"),
        ("g", (23, 5), "NE", "home"),
        ("g", (0, 5), "SW", "driven-off"),
        ("g", (9, 17), "S", "driven-off"),
    ],
)
def test_leaving_the_map_even_in_a_dive_from_low(who, at, facing, status):
    battle = Battle(plane(who, at=at, facing=facing, band="low")).play(**{who: "D/A A"})
    assert (battle[who].status, battle[who].ammo, battle.flown(who)) == (status, 12, "D")


@pytest.mark.parametrize("kind", ["two-seater-1918", "big-bomber"])
@pytest.mark.parametrize("code", ["I", "STL", "STR", "BR"])
def test_fancy_moves_are_illegal_for_all_but_scouts(kind, code):
    battle = Battle(plane("a", kind, skills=SKILLS)).play(a=f"{code}/A")
    assert battle.flown("a").startswith("A") and not battle.all(ev.Fired)


@pytest.mark.parametrize(("die", "made"), [(4, True), (3, False)])
def test_a_fancy_move_without_the_skill_needs_4(die, made):
    battle = Battle(plane("a", skills=("barrel-roll",))).play(
        a="A A I", rolls={"a": {"fancy": [die]}}
    )
    assert (battle["a"].status, battle["a"].at) == (
        ("flying", (4, 5)) if made else ("spinning", (4, 6))
    )


@pytest.mark.parametrize("code", ["A", "L", "R", "SL", "SR", "C", "D", "DL*", "I", "BR"])
def test_only_a_l_or_r_may_follow_a_fancy_move_even_in_a_later_turn(code):
    battle = Battle(plane("a", skills=SKILLS)).play(a="A A BR").play(a=f"{code} SL")
    assert battle.flown("a") == f"{code if code in ('A', 'L', 'R') else 'A'} SL A"


@pytest.mark.parametrize(
    ("kind", "climbs"),
    [
        ("two-seater-1917", "CACAC"),
        ("two-seater-1918", "CCCCC"),
        ("big-bomber", "CAACA"),
        ("seaplane-1918", "CAACA"),
    ],
)
def test_how_often_a_non_scout_may_climb(kind, climbs):
    battle, flown = Battle(plane("a", kind, at=(4, 17), band="low")), ""
    for _ in climbs:
        flown += battle.play(a="C C A").flown("a")[0]
        assert battle.flown("a")[2] == "A"
        battle["a"].band = 0
    assert flown == climbs


def test_the_allowance_is_kept_until_it_is_used():
    battle = Battle(plane("a", "big-bomber")).play().play(a="C")
    assert battle.flown("a") == "C A -"


@pytest.mark.parametrize(("sheet", "flown"), [("C C C", "C A C"), ("C BR A", "C A A")])
def test_a_triplane_climbs_twice_but_never_back_to_back(sheet, flown):
    battle = Battle(plane("a", "triplane-1918", band="low", skills=SKILLS)).play(a=sheet)
    assert battle.flown("a") == flown and not battle.rolled("fancy")


@pytest.mark.parametrize("code", ["C", "I"])
def test_a_triplanes_climb_binds_it_into_the_next_turn(code):
    battle = Battle(plane("a", "triplane-1918", band="low")).play(a="A A C").play(a=code)
    assert battle.flown("a") == "A A A"


@pytest.mark.parametrize("kind", ["scout-1917", "big-bomber"])
def test_a_climb_from_high_is_a_stall_with_no_roll(kind):
    battle = Battle(plane("a", kind, band="high", skills=SKILLS)).play(a="C")
    assert battle.all(ev.Spun)[0].cause == "stall" and not battle.rolled("fancy")


def test_an_illegal_climb_from_high_is_ahead_and_not_a_stall():
    battle = Battle(plane("a", "two-seater-1918")).play(a="C C")
    assert (battle.flown("a"), battle["a"].status) == ("C A A", "flying")


def test_a_1918_scout_may_try_again_for_its_second_climb_and_its_fire_stands():
    battle = Battle(plane("a", "scout-1918", band="low"))
    battle.play(a="C C/A C SL", rolls={"a": {"extra_climb": [3, 4]}})
    assert (battle.flown("a"), battle["a"].ammo) == ("C A C SL", 10)


def test_a_1918_scouts_third_climb_is_an_over_climb():
    rolls = {"a": {"extra_climb": [4], "fancy": [4]}}
    battle = Battle(plane("a", "scout-1918", band="low")).play(a="C C D C", rolls=rolls)
    assert battle.flown("a") == "C C D C" and len(battle.rolled("fancy")) == 1


def test_an_over_climb_is_a_fancy_move_with_a_skill_of_its_own():
    skilled = Battle(plane("a", band="low", skills=("over-climb",))).play(a="C C SL")
    assert skilled.flown("a") == "C C A" and not skilled.rolled("fancy")
    failed = Battle(plane("a", band="low")).play(a="C C", rolls={"a": {"fancy": [3]}})
    assert failed.all(ev.Spun)[0].cause == "over-climb"


def test_an_over_climb_counts_as_a_climb_but_a_stall_does_not():
    battle = Battle(plane("a", "scout-1916", at=(4, 16), band="low")).play(a="C A")
    battle.play(a="C A", rolls={"a": {"fancy": [4]}}).play(a="D C", rolls={"a": {"fancy": [4]}})
    assert len(battle.rolled("fancy")) == 1
    stalled = Battle(plane("a", "scout-1916", band="high"))
    stalled.play(a="C A", rolls={"a": {"pull_out": [5]}}).play(a="C")
    assert stalled["a"].band == 2 and not stalled.rolled("fancy")


def test_house_rule_climb_advances():
    battle = Battle(plane("a"), rules={"climb_advances": True}).play(a="C")
    assert after_first_box(battle) == ((4, 7), 0, 2)


@pytest.mark.parametrize(("die", "flown"), [(4, "A A A L"), (3, "A A A")])
def test_house_rule_fourth_phase_roll(die, flown):
    battle = Battle(plane("a", "scout-1918"), rules={"fourth_phase_roll": True})
    battle.play(a="A A A L/A", rolls={"a": {"fourth_phase": [die]}})
    assert (battle.flown("a"), len(battle.all(ev.Fired))) == (flown, die - 3)
