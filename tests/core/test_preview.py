"""What the orders screen and the AI are told that a sheet would do."""

import pytest

from game.core.preview import budget, options, preview
from game.core.sheet import parse_sheet
from game.core.war.fly_on import why_stop
from tests.support.battles import Battle, balloon, cloud, plane


def plan(sheet, *entries, **more):
    return preview(Battle(*entries, **more).view(), "a", parse_sheet(sheet))


def test_a_leg_for_each_phase_with_where_it_fires_from_and_where_it_ends():
    legs = plan("R D*/A SL", plane("a"), plane("g", at=(7, 6), band="low")).legs
    assert [(leg.move, leg.at, leg.end, leg.band) for leg in legs] == [
        ("R", (5, 7), (5, 7), 1),
        ("D*", (6, 7), (7, 6), 0),
        ("SL", (7, 5), (7, 5), 0),
    ]
    assert legs[1].attack.path == ((7, 6), (8, 6), (9, 5), (10, 5))


def test_previewing_changes_nothing_in_the_view():
    seen, again = Battle(plane("a")).view(), Battle(plane("a")).view()
    preview(seen, "a", parse_sheet("D/A D"))
    assert seen == again


@pytest.mark.parametrize(
    ("entry", "sheet", "hazard"),
    [
        (plane("a", band="low"), "D", "ground"),
        (plane("a", band="high"), "C", "stall"),
        (plane("a", at=(4, 0)), "A", "driven-off"),
        (plane("a", at=(0, 4)), "L", "home"),
        (plane("a", damage=7), "D*", "strain"),
    ],
)
def test_a_grave_hazard_ends_the_plan_and_leaves_no_options(entry, sheet, hazard):
    assert [leg.hazards for leg in plan(sheet, entry).legs] == [[hazard]]
    assert options(Battle(entry).view(), "a", parse_sheet(sheet).boxes) == {}


def test_options_give_odds_and_reasons():
    seen = Battle(plane("a", "scout-1918", band="low", damage=3, skills=("barrel-roll",))).view()
    second = options(seen, "a", parse_sheet("C").boxes)
    assert [second[code].chance for code in ("A", "BR", "I", "C", "D*")] == [1, 1, 0.5, 0.5, 4 / 6]
    assert second["-"].illegal == "it must use all its moves"
    after_fancy = options(seen, "a", parse_sheet("BR").boxes)
    assert [code for code, leg in after_fancy.items() if not leg.illegal] == ["A", "L", "R"]


def test_a_slow_aircraft_may_wait_once_and_then_must():
    seen = Battle(plane("a", "scout-1916")).view()
    assert budget(seen, "a")[:2] == (2, 0) and not options(seen, "a", ())["-"].illegal
    last = options(seen, "a", parse_sheet("A A").boxes)
    assert [code for code, leg in last.items() if not leg.illegal] == ["-"]


def test_a_spinning_pilot_is_shown_his_odds():
    battle = Battle(plane("a", band="high", rank=1)).play(a="A A C")
    assert preview(battle.view(), "a", parse_sheet("")).legs[0].chance == 0.5


FAR = plane("g", at=(22, 16))


@pytest.mark.parametrize(
    ("others", "more", "reason"),
    [
        ([FAR], {}, ""),
        ([plane("g", at=(12, 8))], {}, "an enemy is near"),
        ([FAR, plane("b", at=(4, 4), facing="S")], {}, "a friend is crossing its path"),
        ([FAR], {"clouds": (cloud((4, 5), storm=True),)}, "a storm is near"),
        ([FAR], {"clouds": (cloud((4, 5)),)}, ""),
        ([FAR], {"sites": (balloon((6, 5)),)}, "flak is near"),
        ([FAR], {"sites": (balloon((4, 4), side="allied"),)}, "a balloon's cables are near"),
    ],
)
def test_fly_on_stops_for_what_is_near(others, more, reason):
    assert why_stop(Battle(plane("a"), *others, **more).view(), "a") == reason


@pytest.mark.parametrize(
    ("mission", "at", "facing", "reason"),
    [
        ("photo-recce", (8, 5), "N", "the edge of the map is near"),
        ("trench-raid", (1, 9), "NE", ""),
        ("trench-raid", (7, 9), "NE", "the enemy's trench is near"),
        ("sneak-raid", (7, 9), "NE", ""),
        ("sneak-raid", (12, 7), "NE", "a target is near"),
        ("balloon-bust", (14, 4), "SE", "a balloon is near"),
    ],
)
def test_fly_on_stops_for_the_objective_and_the_edge(mission, at, facing, reason):
    battle = Battle(plane("a", at=at, facing=facing), allied=mission)
    assert why_stop(battle.view(), "a") == reason


@pytest.mark.parametrize("col", [5, 1])
def test_fly_on_stops_for_the_home_edge_only_while_there_is_work_to_do(col):
    entries = plane("a", at=(col, 9), facing="NW"), plane("g", at=(col + 16, 9))
    sites = (balloon((20, 3)),)
    battle = Battle(*entries, allied=("balloon-bust", 1), sites=sites)
    assert why_stop(battle.view(), "a") == "the edge of the map is near"
    battle.state.sites = (sites[0]._replace(points=0, destroyed_by=("a",)),)
    assert why_stop(battle.view(), "a") == ""
    battle["a"].at = (5, 1)
    assert why_stop(battle.view(), "a") == "the edge of the map is near"


@pytest.mark.parametrize(
    ("mission", "ammo", "reason"),
    [
        (("trench-raid", 4), 12, "the edge of the map is near"),
        (("trench-raid", 4), 3, ""),  # too little to finish with
        (("balloon-bust", 1), 0, ""),
        ("air-supremacy", 0, "the edge of the map is near"),  # he counts only while he stays
    ],
)
def test_fly_on_lets_a_pilot_who_can_do_no_more_go_home(mission, ammo, reason):
    entries = plane("a", at=(4, 9), facing="SW", ammo=ammo), plane("g", at=(20, 9))
    battle = Battle(*entries, allied=mission, sites=(balloon((20, 3)),))
    assert why_stop(battle.view(), "a") == reason
