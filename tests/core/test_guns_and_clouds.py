"""Bursts, the sun, who has the kill, and clouds."""

import pytest

from game.core import events as ev
from game.core.hexes import line
from tests.support.battles import Battle, cloud, plane

SITTER = "seaplane-1918"  # strong, and can wait in phase 1


def first_burst(*others, order="A", firer=None, **more):
    """The firer shoots from [4, 7], facing north, while the others wait."""
    battle = Battle(
        firer or plane("a"), *others, rules={"collisions": False, **more.pop("rules", {})}, **more
    )
    return battle.play(a=f"A/{order}", **{other.id: "-" for other in others})


@pytest.mark.parametrize("kind", ["scout-1917", "two-seater-1918", "big-bomber", "seaplane-1918"])
def test_which_way_each_kind_fires_in_both_spellings(kind):
    for order, side in zip("123456ARL", (0, 1, 2, 3, 4, 5, 0, 1, 5), strict=True):
        enemy = plane("g", SITTER, at=line((4, 7), side, 2)[-1])
        bears = kind != "scout-1917" or side in (0, 1, 5)
        assert first_burst(enemy, order=order, firer=plane("a", kind)).hits("g") == [3] * bears


@pytest.mark.parametrize(
    ("row", "hits"), [(7, []), (6, [4]), (5, [3]), (4, [2]), (3, [1]), (2, [])]
)
def test_damage_by_range_with_no_roll_at_one_ammo_hit_or_miss(row, hits):
    battle = first_burst(plane("g", SITTER, at=(4, row)))
    assert (battle.hits("g"), battle["a"].ammo, battle.all(ev.Rolled)) == (hits, 11, [])


def test_the_marksman_bonus_is_added():
    assert first_burst(plane("g", SITTER, at=(4, 3)), firer=plane("a", marksman=2)).hits("g") == [3]


def test_with_no_ammo_the_order_is_dropped():
    battle = Battle(plane("a", ammo=1)).play(a="A/A L/A")
    assert (len(battle.all(ev.Fired)), battle["a"].ammo, battle.flown("a")) == (1, 0, "A L A")


@pytest.mark.parametrize(("through", "beyond"), [(False, []), (True, [2])])
def test_a_burst_stops_at_the_first_hex_with_aircraft_in_its_band(through, beyond):
    above = plane("g1", SITTER, at=(4, 6), band="high")
    pair = plane("g2", SITTER, at=(4, 5)), plane("b", SITTER, at=(4, 5))
    battle = first_burst(
        above, *pair, plane("g3", SITTER, at=(4, 4)), rules={"fire_passes_through": through}
    )
    assert [battle.hits(who) for who in ("g1", "g2", "b", "g3")] == [[], [3], [3], beyond]


def test_an_aircraft_shot_down_still_fires_and_still_shields_in_that_step():
    entries = plane("a", damage=9), plane("g", at=(4, 4), facing="S", damage=9)
    battle = Battle(*entries, plane("b", at=(4, 10))).play(a="A/A", g="A/A", b="A/A")
    assert (battle.hits("a"), battle.hits("g"), battle["g"].status) == ([3, 3], [3], "down")


def test_house_rule_fire_while_waiting():
    battle = Battle(
        plane("a", "scout-1916"), plane("g", at=(4, 7)), rules={"fire_while_waiting": True}
    )
    assert battle.play(a="-/A").hits("g") == [3]


@pytest.mark.parametrize(
    ("sun", "band", "row", "named", "hits"),
    [
        ("S", "high", 9, "g", [5, 5]),
        ("S", "high", 9, "G", [5, 5]),
        ("S", "high", 9, "nobody", [4, 4]),
        ("N", "high", 9, "g", [4, 4]),
        ("S", "high", 10, "g", [3, 3]),
        ("S", "medium", 9, "g", [4, 4]),
    ],
)
def test_the_sun(sun, band, row, named, hits):
    battle = Battle(plane("a", at=(4, row), band=band), plane("g", "big-bomber"), sun=sun)
    battle.play(a=f"{'D' if band == 'high' else 'A'}/A A/A SL sun={named}")
    assert battle.hits("g") == hits


def test_the_sun_helps_only_against_that_enemy_and_only_in_that_turn():
    entries = plane("a", at=(4, 9), band="high"), plane("g", "two-seater-1918")
    battle = Battle(*entries, plane("g2", SITTER, at=(6, 7)), sun="S").play(a="D/R sun=g", g2="-")
    assert battle.hits("g2") == [3]
    assert battle.play(a="A/A").hits("g") == [4]


@pytest.mark.parametrize(("row", "credited"), [(2, ("a",)), (3, ("a", "b")), (4, ("b",))])
def test_the_kill_goes_to_the_most_damage_in_the_step_and_a_tie_to_each(row, credited):
    entries = plane("a", at=(4, 9)), plane("b", at=(4, row), facing="S")
    battle = Battle(*entries, plane("g", SITTER, at=(4, 6), damage=12))
    assert battle.play(a="A/A", b="A/A", g="-").all(ev.Downed, "g")[0].credited == credited


@pytest.mark.parametrize(("turns_later", "credited"), [(0, ("a",)), (1, ("a",)), (2, ())])
def test_a_crash_goes_to_the_last_enemy_to_hit_in_this_turn_or_the_last(turns_later, credited):
    entries = plane("a", at=(4, 16), band="low"), plane("g", at=(4, 13), band="low")
    battle = Battle(*entries, plane("g2", at=(4, 9), band="low"))
    for turn in range(turns_later + 1):
        crash = "A D" if turn == turns_later else ""
        battle.play(a="A/A" if turn == 0 else "", g=crash)
    assert battle.all(ev.Downed, "g")[0].credited == credited


def test_a_pilot_who_is_down_still_has_the_kill_of_the_man_he_last_hit():
    low = {"a": (4, 16), "a2": (9, 16), "g": (4, 13), "g2": (9, 5)}
    battle = Battle(*(plane(who, at=at, band="low") for who, at in low.items()))
    battle.play(a="A/A D")
    assert battle["a"].status == "down" and battle["a"].kills == 0
    battle.play(g="A D")
    assert battle.all(ev.Downed, "g")[0].credited == ("a",) and battle["a"].kills == 1


def test_nobody_has_the_kill_for_a_collision_or_a_friends_earlier_hit():
    entries = plane("a", at=(4, 11)), plane("g"), plane("g2", at=(4, 4), facing="S")
    rolls = {"g": {"collision": [1]}, "g2": {"collision": [1]}}
    assert Battle(*entries).play(a="A/A", rolls=rolls).all(ev.Downed, "g")[0].credited == ()
    friends = plane("a", at=(4, 11), band="low"), plane("b", band="low")
    assert Battle(*friends).play(a="A/A", b="A D").all(ev.Downed, "b")[0].credited == ()


@pytest.mark.parametrize(
    ("row", "bands", "hits", "ammo"),
    [
        (6, ["medium"], [], 11),  # between them
        (5, ["medium"], [], 11),  # around the target
        (4, ["medium"], [3], 11),
        (6, ["low", "high"], [3], 11),
        (7, ["medium"], [], 12),  # around the firer, who keeps the ammo
    ],
)
def test_cloud_and_bursts(row, bands, hits, ammo):
    drifting = cloud((4, row + 1), bands=bands)
    battle = first_burst(plane("g", SITTER, at=(4, 5)), clouds=(drifting,))
    assert (battle.hits("g"), battle["a"].ammo, battle["g"].damage) == (hits, ammo, sum(hits))


STORM = cloud(*[(col, row) for col in range(9) for row in range(12)], storm=True)


@pytest.mark.parametrize(("sheet", "damage"), [("", 3), ("A A A -", 3), ("A A A A", 4)])
def test_storms_do_1_a_phase_however_many_overlap(sheet, damage):
    entries = (
        plane("a", "scout-1918"),
        plane("b", SITTER, at=(1, 8)),
        plane("c", "scout-1918", at=(7, 8)),
    )
    battle = Battle(*entries, clouds=(STORM, STORM)).play(a=sheet, c="A A A A")
    assert (battle["a"].damage, battle["b"].damage) == (damage, 3)


def test_a_failed_fourth_phase_roll_is_a_wait_with_no_storm_damage():
    battle = Battle(plane("a", "scout-1918"), clouds=(STORM,), rules={"fourth_phase_roll": True})
    assert battle.play(a="A A A A", rolls={"a": {"fourth_phase": [3]}})["a"].damage == 3


def test_damage_that_reaches_strength_downs_it_at_the_end_of_that_step():
    battle = Battle(plane("a", damage=8), clouds=(STORM,)).play()
    assert (battle["a"].status, battle.flown("a")) == ("down", "A A")
