"""Snap shots and an unaware pilot's bursts pass the same checks as any other."""

import pytest

from game.core import events as ev
from tests.support.battles import Battle, balloon, cloud, plane


def break_away(*others, quarry=(8, 9), rules=None, **more):
    """The tailer turns away, and so takes his snap shot at where the quarry was."""
    entries = plane("a", at=(8, 12), marks={"tailing": "g"}), plane("g", at=quarry), *others
    battle = Battle(*entries, rules={"tailing": True, **(rules or {})}, **more)
    return battle.play(a="R R R", g="A A A")


def test_a_snap_shot_in_clear_air_hits():
    assert break_away().hits("g") == [1]
    assert break_away(quarry=(9, 10)).hits("g") == [2]


@pytest.mark.parametrize("row", [9, 10, 11, 12])
def test_a_snap_shot_goes_neither_into_nor_through_nor_out_of_cloud(row):
    battle = break_away(clouds=(cloud((8, row + 1)),))  # it drifts north first
    assert (battle.hits("g"), battle["a"].ammo) == ([], 12)


def test_cloud_in_another_band_or_beside_the_line_stops_no_snap_shot():
    assert break_away(clouds=(cloud((8, 11), bands=["high"]), cloud((7, 11)))).hits("g") == [1]


def test_a_snap_shot_does_not_go_through_an_aircraft_or_a_balloon():
    friend = plane("b", at=(8, 10), facing="NW")
    assert not break_away(friend).all(ev.Fired)
    assert not break_away(sites=(balloon((8, 10), side="allied"),)).all(ev.Fired)
    assert break_away(friend, rules={"fire_passes_through": True}).hits("g") == [1]


@pytest.mark.parametrize(
    ("victim", "row", "through", "fires"),
    [("g", 4, False, False), ("b", 4, False, False), ("g", 6, True, False), ("g", 6, False, True)],
)
def test_an_unaware_pilot_fires_at_a_balloon_only_if_no_aircraft_would_be_hit(
    victim, row, through, fires
):
    entries = plane("a", at=(20, 2), facing="S"), plane(victim, at=(20, row + 1))
    rules = {"spotting": True, "fire_passes_through": through}
    battle = Battle(*entries, rules=rules, sites=(balloon((20, 5)),)).play(a="A/A L -")
    assert not battle.hits(victim) and bool(battle.all(ev.SiteHit)) == fires
