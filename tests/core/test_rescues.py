"""Pilots down behind the lines."""

import pytest

from game.core import events as ev
from game.core.ending import why_over
from game.core.moves import SKILLS
from game.core.war.fly_on import why_stop
from game.core.war.rescues import brought_home
from tests.support.battles import Battle, balloon, cloud, plane

LIVES = {"survival": [6]}


def stranded(*others, kind="scout-1917", wind="S", **more):
    """b waits at [16, 7], and a is next to him at low, facing north."""
    rescuer = plane("a", kind, at=(16, 11), band="low", skills=SKILLS)
    entries = rescuer, plane("b", at=(16, 8), band="low"), *others
    battle = Battle(*entries, allied="air-supremacy", wind=wind, **{"sites": (), **more})
    return battle.play(b="D", rolls={"b": LIVES})


def airborne(**more):
    return stranded(**more).play(a="D").play().play(a="C")


@pytest.mark.parametrize(
    ("col", "at_once", "in_the_end"),
    [
        (9, "safe", "safe"),
        (12, "safe", "safe"),
        (13, "prisoner", "prisoner"),
        (14, "stranded", "prisoner"),
    ],
)
def test_what_becomes_of_a_survivor(col, at_once, in_the_end):
    battle = Battle(plane("a", at=(col, 9), band="low"), allied="air-supremacy")
    assert battle.play(a="D", rolls={"a": LIVES})["a"].fate == at_once
    battle.end()
    assert battle["a"].fate == in_the_end


def test_the_last_side_may_stay_to_try_a_rescue():
    battle = stranded()
    assert (why_over(battle.state), why_over(battle.state, try_rescue=True)) == (
        "one-side-left",
        "",
    )
    assert why_stop(battle.view(), "a") == "a comrade is waiting nearby"


def test_landing_loses_the_rest_of_the_turn():
    battle = stranded().play(a="D/A L/A C")
    assert (battle["a"].status, battle.flown("a"), battle["a"].ammo) == ("landed", "D - -", 12)


@pytest.mark.parametrize("sheet", ["D*", "DL", "A D"])
def test_a_power_dive_or_another_hex_is_a_crash(sheet):
    assert stranded().play(a=sheet)["a"].status == "down"


def test_he_stays_down_for_all_the_next_turn_and_swings_round_only_afterwards():
    battle = stranded().play(a="D").play(a="C L/A SL")
    assert (battle.flown("a"), battle.pose("a")) == ("- - -", ((16, 7), "N", "low"))
    assert (battle["a"].passenger, battle["b"].fate, battle["a"].ammo) == ("b", "aboard", 12)
    assert battle.play(a="L/A").pose("a") == ((16, 7), "NW", "low") and battle["a"].ammo == 12


def test_he_takes_off_to_low_only_against_the_wind():
    battle = stranded(wind="SW").play(a="D").play().play(a="C R C")
    assert (battle.flown("a"), battle.pose("a")) == ("- R C", ((16, 7), "NE", "low"))
    assert battle["a"].status == "flying"


def test_the_take_off_ignores_the_climb_allowance():
    battle = stranded().play(a="D").play()
    battle["a"].climb_rest = 2
    assert battle.play(a="C")["a"].status == "flying" and not battle.rolled("fancy")


@pytest.mark.parametrize(("sheet", "flown"), [("I BR STL", "A A A"), ("C A C", "C A A")])
def test_with_a_passenger_there_are_no_fancy_moves(sheet, flown):
    assert airborne().play(a=sheet).flown("a") == flown


def test_with_a_passenger_he_never_climbs_on_two_moves_running():
    assert airborne(kind="scout-1918").play(a="C C").flown("a") == "C A A"


def test_the_rescue_counts_when_he_gets_home():
    battle = airborne()
    battle["a"].at, battle["a"].facing = (0, 9), 4
    assert battle["b"].fate == "aboard" and battle.play()["b"].fate == "rescued"


def test_if_he_goes_down_each_man_rolls():
    battle = airborne().play(a="D", rolls={"a": {"survival": [1]}, "b": LIVES})
    assert (battle["a"].fate, battle["b"].fate) == ("killed", "stranded")
    assert [man.at for man in battle.state.survivors] == [(16, 4)]


def test_one_with_a_passenger_cannot_land():
    battle = airborne(kind="scout-1917")
    battle.state.survivors = (stranded().state.survivors[0]._replace(at=(16, 4)),)
    assert battle.play(a="D")["a"].status == "down"


def test_on_the_ground_he_is_a_target_at_low_but_does_not_collide():
    battle = stranded(plane("g", at=(16, 15), band="low")).play(a="D").play(g="A/A A A")
    assert battle.hits("a") == [4] and not battle.rolled("collision")


def test_on_the_ground_he_takes_no_flak_or_storm():
    battle = stranded().play(a="D")
    battle.state.clouds = (cloud((16, 6), storm=True),)
    battle.state.sites = (balloon((16, 5)),)
    assert not battle.play(a="L R L").all(ev.FlakFired) and battle["a"].damage == 0


@pytest.mark.parametrize("enemies", [(), (plane("g", at=(1, 16), facing="N"),)])
def test_an_aircraft_on_the_ground_at_the_end_is_not_up_and_does_not_get_home(enemies):
    battle = stranded(*enemies).play(a="D").play()
    outcome = battle.end()
    assert outcome.winners == ("german",) * len(enemies)
    assert [battle[who].fate for who in "ab"] == ["prisoner", "prisoner"]
    assert battle["a"].status == "driven-off" and all(
        battle[e.id].status == "home" for e in enemies
    )


def test_a_rescue_is_his_who_brings_the_man_home():
    battle = airborne().play(a="D", rolls={"a": LIVES, "b": LIVES})
    battle["b"].fate = "rescued"  # by another
    assert brought_home(battle.state.planes, battle["a"]) is None
    battle = airborne()
    battle.end()
    assert brought_home(battle.state.planes, battle["a"]) is battle["b"]
