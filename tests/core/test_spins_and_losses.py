"""Spins, collisions, and the pilot's fate."""

import pytest

from game.core import events as ev
from game.core.moves import SKILLS
from tests.support.battles import Battle, plane


def spin(sheet, pull_out=(), survival=(), kind="scout-1917", band="high", **pilot):
    dice = {"fancy": [1], "spin_facing": [3], "pull_out": pull_out, "survival": survival}
    return Battle(plane("a", kind, band=band, **pilot)).play(a=sheet, rolls={"a": dice})


def test_entering_a_spin():
    battle = spin("A A BR/A")
    assert battle.pose("a") == ((4, 6), "SE", "medium")
    assert (battle["a"].status, battle["a"].damage, battle["a"].ammo) == ("spinning", 1, 12)


def test_a_spin_forgets_what_the_last_move_forbade():
    battle = Battle(plane("a")).play(a="A C C")
    assert battle["a"].status == "spinning" and not battle["a"].after_climb


@pytest.mark.parametrize(
    ("kind", "rank", "dice", "band"),
    [
        ("scout-1917", 0, [5], 1),
        ("scout-1917", 0, [4, 6], 0),
        ("scout-1917", 0, [4, 5], None),
        ("scout-1917", 1, [4], 1),
        ("scout-1917", 3, [1, 3], 0),
        ("scout-1918", 0, [6], 1),
        ("scout-1918", 0, [5, 6], None),
    ],
)
def test_pulling_out_needs_5_and_then_6_with_rank_and_class(kind, rank, dice, band):
    flown = spin("BR", dice, kind=kind, rank=rank)["a"]
    assert (flown.band if flown.status == "flying" else None) == band


def test_a_failure_costs_a_band_and_nothing_else():
    battle = spin("A BR L/A", [4])
    assert (battle.pose("a"), battle["a"].damage) == (((4, 7), "SE", "low"), 1)
    assert not battle.all(ev.Fired)


def test_success_uses_up_the_phase_and_the_rest_is_ahead_without_fire():
    battle = spin("BR L/A L/A L/A", [6], kind="scout-1918")
    assert (battle.flown("a"), battle["a"].ammo) == ("A A", 11)


def test_a_spin_carries_over_and_there_is_no_try_in_a_wait():
    battle = spin("A BR", kind="scout-1916")
    assert battle["a"].status == "spinning" and not battle.rolled("pull_out")
    battle.play(a="- L L", rolls={"a": {"pull_out": [5]}})
    assert (battle.flown("a"), battle["a"].status) == ("A", "flying")


def test_a_spin_entered_at_low_is_a_crash_with_no_facing_roll_or_damage():
    battle = spin("BR", band="low")
    assert (battle["a"].status, battle["a"].damage, battle["a"].facing) == ("down", 0, 0)
    assert not battle.rolled("spin_facing")


def meeting(dice, rules=None, **pilot):
    entries = plane("a", at=(4, 9), **pilot), plane("g", at=(4, 7), facing="S")
    rolls = {"a": {"collision": dice[:1], "survival": dice[2:]}, "g": {"collision": dice[1:2]}}
    return Battle(*entries, rules=rules).play(a="A/A", rolls=rolls)


def test_matching_dice_collide_before_anyone_fires():
    battle = meeting([3, 3])
    assert (battle["a"].status, battle["g"].status, battle["a"].ammo) == ("down", "down", 12)
    assert meeting([3, 4])["a"].status == "flying"


def test_house_rule_no_collisions():
    assert not meeting([3, 3], {"collisions": False}).rolled("collision")


def test_aircraft_that_swap_hexes_or_differ_in_band_do_not_roll():
    entries = plane("a"), plane("g", at=(4, 7), facing="S"), plane("b", band="high")
    assert not Battle(*entries).play().rolled("collision")


def test_nobody_rolls_unless_one_of_them_changed_hex_or_band():
    entries = plane("a", skills=SKILLS), plane("b", "scout-1916", facing="S")
    assert not Battle(*entries).play(a="BR", b="-").rolled("collision")


@pytest.mark.parametrize(
    ("at", "band", "sheet"),
    [((4, 9), "medium", "A"), ((4, 8), "low", "C"), ((4, 8), "high", "C"), ((4, 10), "high", "D*")],
)
def test_a_waiting_aircraft_can_be_flown_climbed_spun_or_plunged_into(at, band, sheet):
    battle = Battle(plane("a", at=at, band=band), plane("g", "scout-1916"))
    battle.play(a=sheet, g="-", rolls={"a": {"collision": [2]}, "g": {"collision": [2]}})
    assert battle.all(ev.Collided) == [ev.Collided(("a", "g"))] and not battle.flown("g")[1:]


def test_in_a_crowd_only_those_with_the_same_number_collide():
    dice = {"a": 1, "b": 2, "c": 1, "d": 2, "e": 3}
    battle = Battle(*map(plane, dice)).play(rolls={w: {"collision": [d]} for w, d in dice.items()})
    assert [event.planes for event in battle.all(ev.Collided)] == [("a", "c"), ("b", "d")]


@pytest.mark.parametrize(
    ("parachute", "die", "fate"), [(True, 3, "safe"), (True, 2, "killed"), (False, 6, "killed")]
)
def test_surviving_a_collision(parachute, die, fate):
    assert meeting([1, 1, die], parachute=parachute, rank=3)["a"].fate == fate


@pytest.mark.parametrize(
    ("band", "damage", "needs"), [("low", 0, 4), ("medium", 0, 5), ("high", 0, 6), ("high", 9, 4)]
)
def test_a_parachute_is_at_minus_1_for_each_band_of_the_spin(band, damage, needs):
    def fate(die, parachute=True):
        return spin("BR", [1, 1], [die], band=band, damage=damage, parachute=parachute)["a"].fate

    assert (fate(needs), fate(needs - 1), fate(6, False)) == ("safe", "killed", "killed")


@pytest.mark.parametrize(
    ("rank", "parachute", "needs"),
    [(0, False, 6), (1, False, 5), (2, False, 4), (3, False, 3), (0, True, 3)],
)
def test_surviving_anything_else(rank, parachute, needs):
    def fate(die):
        battle = Battle(plane("a", band="low", rank=rank, parachute=parachute))
        return battle.play(a="D", rolls={"a": {"survival": [die]}})["a"].fate

    assert (fate(needs), fate(needs - 1)) == ("safe", "killed")


def test_shot_down_while_spinning_is_a_crash_landing():
    battle = Battle(plane("a", band="high", damage=5), plane("g", at=(4, 10)))
    battle.play(a="C", g="A/A", rolls={"a": {"survival": [6]}})
    assert (battle["a"].status, battle["a"].fate) == ("down", "safe")
