"""The optional rules `energy`, `criticals` and `gunnery`."""

import pytest

from game.core import events as ev
from game.core.aircraft import Handling
from game.core.moves import SKILLS
from game.core.preview import preview
from game.core.sheet import parse_sheet
from game.core.state import Patrol
from tests.support.battles import Battle, plane


def with_energy(kind="scout-1917", energy=0, **more):
    entry = plane("a", kind, at=(9, 16), marks={"energy": energy}, **more)
    return Battle(entry, rules={"energy": True})


def test_the_throttle_changes_by_the_acceleration_down_to_one_move():
    battle = with_energy()
    flown = [battle.play(a=sheet).flown("a") for sheet in ("- - -", "- - -", "- - -", "", "")]
    assert flown == ["- A A", "- - A", "- - A", "A A -", "A A A"]
    assert with_energy(stats={"acceleration": 2}).play(a="- - -").flown("a") == "- - A"


def test_a_fourth_phase_is_one_more_step_of_the_throttle():
    battle = with_energy("scout-1918").play(a="A A -")
    assert battle.play(a="A A A A").flown("a") == "A A A"
    assert battle.play(a="A A A A").flown("a") == "A A A A"
    assert battle.play(a="- - -").flown("a") == "A A A"


@pytest.mark.parametrize("code", ["C", "BR"])
def test_at_one_move_a_climb_or_a_fancy_move_stalls(code):
    battle = with_energy("scout-1916", skills=SKILLS).play(a=f"{code} - -")
    assert (battle["a"].status, battle["a"].band) == ("spinning", 0)


def test_a_patrols_encounters_arrive_one_below_full_speed():
    patrol = Patrol("allied", (plane("a").type,), (3,))
    assert Battle(plane("a"), patrol=patrol, rules={"energy": True})["e1"].marks["speed"] == 2


@pytest.mark.parametrize(
    ("before", "sheet", "after"),
    [
        (0, "D", 1),
        (0, "D*", 2),
        (0, "D* D", 3),
        (0, "D* L L", 1),
        (2, "", 1),
        (3, "R R R", 0),
        (3, "L R L", 2),
        (0, "L L", 0),
    ],
)
def test_storing_and_losing_energy(before, sheet, after):
    assert with_energy(energy=before, band="high").play(a=sheet)["a"].marks["energy"] == after


@pytest.mark.parametrize(
    ("kind", "energy", "sheet", "flown", "after"),
    [
        ("scout-1917", 2, "A A A L", "A A A L", 0),
        ("scout-1917", 0, "D A A L", "D A A L", 0),
        ("scout-1917", 0, "A A A L", "A A A", 0),
        ("scout-1917", 1, "A L L R", "A L L", 0),  # the second L has used it up
        ("scout-1918", 2, "A A A L", "A A A L", 1),
        ("big-bomber", 3, "A A L R", "A A L R", 0),
        ("big-bomber", 3, "A A", "A A -", 2),
    ],
)
def test_one_energy_buys_a_move(kind, energy, sheet, flown, after):
    battle = with_energy(kind, energy).play(a=sheet)
    assert (battle.flown("a"), battle["a"].marks["energy"]) == (flown, after)


@pytest.mark.parametrize("kind", ["scout-1917", "scout-1918", "two-seater-1918"])
def test_one_energy_buys_a_climb_past_the_allowance_with_no_roll(kind):
    battle = with_energy(kind, 3, band="low").play(a="C C SL")
    assert (battle.flown("a"), battle["a"].marks["energy"]) == ("C C SL", 1)
    assert not battle.all(ev.Rolled)


@pytest.mark.parametrize(
    ("stats", "die", "damage", "status"),
    [
        ({}, 5, 2, "flying"),
        ({}, 6, 0, "down"),
        ({"fragile": True}, 5, 0, "down"),
        ({"dive_limit": 4}, 6, 0, "flying"),
    ],
)
def test_a_dive_past_the_limit_tests_the_airframe(stats, die, damage, status):
    battle = with_energy(energy=3, stats=stats).play(a="D", rolls={"a": {"airframe": [die]}})
    assert (battle["a"].damage, battle["a"].status) == (damage, status)


def test_the_preview_warns_of_the_dive_limit():
    legs = preview(with_energy(energy=3).view(), "a", parse_sheet("D")).legs
    assert legs[0].hazards == ["overspeed"]


def critical(*kinds, die=1, sheet="", **target):
    """g is hit for 3 once for each kind of critical."""
    quarry = plane("g", at=(9, 14), **{"stats": {"strength": 30}, "skills": SKILLS, **target})
    battle = Battle(plane("a", at=(9, 16)), quarry, rules={"criticals": True})
    dice = {"a": {"critical": [die] * 3, "critical_kind": kinds}, "g": {"clear_jam": [3]}}
    return battle.play(a="A/A " * len(kinds), g=sheet, rolls=dice)


def test_a_hit_costs_its_damage_plus_1_in_resolve():
    assert critical(2, die=6)["g"].marks["resolve"] == 6


@pytest.mark.parametrize(("die", "struck"), [(2, True), (3, False)])
def test_a_critical_needs_less_than_the_damage(die, struck):
    assert bool(critical(2, die=die)["g"].marks.get("no_left")) == struck


def test_with_no_resolve_he_cannot_fire_and_is_steered_home():
    battle = critical(2, 2, 2, die=6)
    assert battle["g"].marks["resolve"] == 0
    battle.play(g="L/A SL/A L")
    assert (battle.flown("g"), battle["g"].ammo) == ("R SL A", 12)


def test_an_engine_hit_takes_a_move_but_never_the_last():
    assert critical(1).play().flown("g") == "A A -"
    slow = critical(1)
    slow["g"].handling = Handling(moves=1, climbs=1)
    assert slow.play().flown("g") == "A - -"


def test_a_dead_engine_cannot_climb_and_loses_a_band_each_turn():
    battle = critical(1, 1)
    assert battle["g"].band == 0
    battle.play(g="C")
    assert (battle.flown("g"), battle.all(ev.Downed)[0][1:]) == ("A A -", ("engine", ("a",)))


@pytest.mark.parametrize(("kind", "flown"), [(2, "A R SL"), (3, "L A SL")])
def test_damaged_controls_stop_turns_one_way(kind, flown):
    assert critical(kind).play(g="L R SL").flown("g") == flown


def test_jammed_guns_still_fire_in_that_step_and_are_cleared_on_4():
    battle = critical(4, sheet="A/A A/A")
    assert battle["g"].ammo == 11
    assert battle.play(g="A/A", rolls={"g": {"clear_jam": [4]}})["g"].ammo == 11
    assert battle.play(g="A/A")["g"].ammo == 10


def test_a_wound_costs_3_resolve_and_all_fancy_moves():
    battle = critical(5)
    assert battle["g"].marks["resolve"] == 3 and battle.play(g="BR I").flown("g") == "A A A"


@pytest.mark.parametrize(
    ("dive", "die", "out"),
    [("D", 6, True), ("D", 5, False), ("D*", 5, True), ("D*", 4, False), ("A", 6, False)],
)
def test_fire_burns_each_turn_until_a_dive_blows_it_out(dive, die, out):
    battle = critical(6)
    assert (battle["g"].damage, battle["g"].marks["resolve"]) == (5, 4)
    battle.play(g=dive, rolls={"g": {"blow_out": [die], "strain": [6]}})
    assert battle["g"].damage == (5 if out else 7)


def gunnery(order, row, band="medium", kind="scout-1917", own="medium", **dice):
    """The firer shoots from [4, 7], facing north."""
    entries = plane("a", kind, band=own), plane("g", "big-bomber", at=(4, row), band=band)
    battle = Battle(*entries, rules={"gunnery": True, "collisions": False})
    return battle.play(a=f"A/{order}", g="-", rolls={"a": {"clear_jam": [1], **dice}})


@pytest.mark.parametrize(("die", "jammed"), [(1, True), (2, False)])
def test_a_long_burst(die, jammed):
    battle = gunnery("A+", 5, jam=[die])
    assert (battle.hits("g"), battle["a"].ammo) == ([4], 10)
    assert bool(battle["a"].marks.get("jammed")) == jammed


@pytest.mark.parametrize(
    ("order", "band", "hits"),
    [
        ("A^", "high", [2]),
        ("Av", "low", [2]),
        ("A+v", "low", [3]),
        ("A^", "medium", []),
        ("A", "high", []),
    ],
)
def test_a_burst_up_or_down_counts_as_one_hex_longer(order, band, hits):
    assert gunnery(order, 5, band).hits("g") == hits


def test_there_is_nothing_above_high():
    assert gunnery("A^", 5, own="high")["a"].ammo == 12


@pytest.mark.parametrize(
    ("order", "band", "hits"), [("4", "medium", [2]), ("4^", "high", [2]), ("4v", "low", [])]
)
def test_the_blind_spot(order, band, hits):
    battle = gunnery(order, 9, band, "two-seater-1918")
    assert (battle.hits("g"), battle["a"].ammo) == (hits, 14 - len(hits))


@pytest.mark.parametrize(
    ("order", "row", "band", "die", "hits"),
    [
        ("A", 2, "medium", 6, [1]),
        ("A", 2, "medium", 5, [0]),
        ("A", 1, "medium", 6, []),
        ("A^", 3, "high", 6, [1]),
        ("A^", 2, "high", 6, []),
        ("4", 11, "medium", 6, [1]),
        ("4", 11, "medium", 1, [0]),
    ],
)
def test_a_long_shot_does_1_on_a_6(order, row, band, die, hits):
    assert gunnery(order, row, band, "two-seater-1918", long_shot=[die]).hits("g") == hits
