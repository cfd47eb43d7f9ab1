"""The board, the classes, the order of a turn, and how a sheet is read."""

import pytest

from game.core import events as ev
from game.core.hexes import BANDS, FACINGS, between, distance, step
from game.core.sheet import Box, parse_sheet
from game.files.catalogue import stock_catalogue
from tests.support.battles import Battle, cloud, plane


def test_odd_columns_sit_half_a_hex_south():
    assert FACINGS == ("N", "NE", "SE", "S", "SW", "NW") and BANDS == ("low", "medium", "high")
    assert [step((4, 4), way) for way in range(6)] == [
        (4, 3),
        (5, 3),
        (5, 4),
        (4, 5),
        (3, 4),
        (3, 3),
    ]
    assert [step((5, 3), way) for way in range(6)] == [
        (5, 2),
        (6, 3),
        (6, 4),
        (5, 4),
        (4, 4),
        (4, 3),
    ]
    assert distance((4, 4), (6, 3)) == 2 and distance((0, 0), (3, 5)) == 7


def test_a_line_between_hexes_touches_both_where_it_runs_along_their_edge():
    assert between((4, 8), (4, 6)) == [(4, 8), (4, 7), (4, 6)]
    assert set(between((4, 4), (6, 4))) == {(4, 4), (5, 3), (5, 4), (6, 4)}


def test_the_map_is_24_by_18_unless_stated():
    field, other = Battle(plane("a")).state.field, Battle(plane("a"), size=(9, 12)).state.field
    assert (field.cols, field.rows, other.cols, other.rows) == (24, 18, 9, 12)


def test_wind_and_sun_are_rolled_clockwise_from_north_and_kept():
    battle = Battle(plane("a"), wind=None, sun=None, rolls={"weather": {"wind": [1], "sun": [5]}})
    field = battle.play().play().state.field
    assert (FACINGS[field.wind], FACINGS[field.sun]) == ("N", "SW")


@pytest.mark.parametrize(
    ("name", "kind", "ammo", "strength", "moves", "pull_out"),
    [
        ("scout-1916", "scout", 8, 8, "A A -", 0),
        ("scout-1917", "scout", 12, 10, "A A A", 0),
        ("scout-1918", "scout", 11, 11, "A A A A", -1),
        ("triplane-1918", "scout", 12, 10, "A A A", 0),
        ("two-seater-1917", "two-seater", 12, 12, "A A -", 0),
        ("two-seater-1918", "two-seater", 14, 14, "A A A", 0),
        ("big-bomber", "bomber", 24, 24, "A A -", 0),
        ("seaplane-1918", "two-seater", 14, 16, "A A -", 0),
    ],
)
def test_the_class_table(name, kind, ammo, strength, moves, pull_out):
    battle = Battle(plane("a", name)).play(a="A A A A")
    flown = battle["a"]
    assert (flown.type.kind, flown.ammo, flown.strength) == (kind, ammo, strength)
    assert (battle.flown("a"), flown.type.pull_out) == (moves, pull_out)


def test_no_rule_tests_a_classs_id():
    disguised = plane("a", "scout-1918", stats={"id": "big-bomber", "class_id": "big-bomber"})
    assert Battle(disguised).play(a="A A A L").flown("a") == "A A A L"


@pytest.mark.parametrize(
    ("die", "like"),
    list(enumerate(["scout-1917"] * 2 + ["triplane-1918"] * 2 + ["scout-1918"] * 2, 1)),
)
def test_the_experimental_scout_rolls_its_stats(die, like):
    rolls = {"a": {"ammo": [2], "strength": [5], "handling": [die]}}
    rolled = Battle(plane("a", "experimental-1918"), rolls=rolls)["a"]
    assert (rolled.ammo, rolled.strength, rolled.type.pull_out) == (10, 13, -1)
    assert rolled.handling == stock_catalogue().types[like].handling


@pytest.mark.parametrize(("die", "flown", "bursts"), [(1, "L A L", 2), (2, "L R L", 3)])
def test_a_quirk_of_1_turns_one_move_into_ahead_without_fire(die, flown, bursts):
    battle = Battle(plane("a", "experimental-1918"))
    battle.play(a="L/A R/A L/A", rolls={"a": {"quirk": [die], "quirk_move": [2]}})
    assert (battle.flown("a"), len(battle.all(ev.Fired))) == (flown, bursts)


def test_clouds_drift_in_turn_1_too_and_come_on_from_off_the_map():
    battle = Battle(plane("a"), wind="SE", clouds=(cloud((-2, 3)),))
    assert battle.state.clouds[0].hexes == ((-1, 3),)
    assert battle.play().open().state.clouds[0].hexes == ((0, 4),)


def test_the_steps_of_a_phase_come_in_order():
    storm = cloud((4, 7), storm=True)
    entries = plane("a", band="high"), plane("b", at=(4, 8)), plane("c", at=(4, 7))
    rolls = {"a": {"collision": [1, 1]}, "b": {"collision": [2]}, "c": {"collision": [3]}}
    battle = Battle(*entries, clouds=(storm,)).play(a="D*/A", rolls=rolls)
    steps = [event.step for event in battle.all(ev.StepBegan) if event.phase == 1]
    assert steps == ["move", "collide", "fire", "dive", "collide", "hazard"]


@pytest.mark.parametrize(
    ("kind", "sheet", "flown"),
    [
        ("scout-1916", "L R L", "L R -"),  # with no moves left it waits
        ("scout-1916", "- L R", "- L R"),
        ("scout-1916", "L - R", "L - R"),
        ("scout-1916", "- - R", "- A R"),  # a wait that cannot be honoured
        ("scout-1916", "L - -", "L - A"),
        ("scout-1916", "", "A A -"),
        ("scout-1917", "- L", "A L A"),
        ("scout-1917", "loop L", "A L A"),
        ("scout-1917", "L=R L", "A L A"),
        ("scout-1917", "L,,R", "L A R"),  # two commas leave a blank box
        ("scout-1917", " l ,\tsr  sun=g r", "L SR R"),
        ("scout-1917", "L R L R", "L R L"),
        ("scout-1918", "L R L R", "L R L R"),
        ("scout-1918", "L R L R L", "L R L R"),
        ("scout-1918", "L R L -", "L R L"),
        ("scout-1918", "L R L -/A", "L R L"),
        ("scout-1918", "L R L", "L R L"),
        ("scout-1918", "L R L loop", "L R L A"),
        ("scout-1918", "- R L A", "A R L A"),  # box 4 cannot hold one of the three
    ],
)
def test_which_boxes_are_flown(kind, sheet, flown):
    assert Battle(plane("a", kind, at=(9, 9))).play(a=sheet).flown("a") == flown


@pytest.mark.parametrize("sheet", ["-/A", "loop/A", "/A", "A/Q", "A/4", "A/A+", "A/AA", "A/7"])
def test_these_boxes_do_not_fire_and_cost_nothing(sheet):
    battle = Battle(plane("a")).play(a=sheet)
    assert (battle["a"].ammo, battle["a"].at, len(battle.all(ev.Refused))) == (12, (4, 5), 1)


def test_a_dropped_fire_order_leaves_its_move_standing():
    assert Battle(plane("a")).play(a="L/9 R/4").flown("a") == "L R A"


def test_a_waiting_aircraft_does_not_fire_but_can_be_hit():
    battle = Battle(plane("a", "scout-1916"), plane("g", at=(4, 5), facing="S"))
    battle.play(a="-/A SL SL/A", g="A/A")
    assert (battle.hits("a"), battle.hits("g")) == ([3], [])


def test_waiting_does_not_lift_what_the_last_move_forbids():
    battle = Battle(plane("a", "scout-1916", skills=("barrel-roll",))).play(a="BR - SL/A")
    assert (battle.flown("a"), battle["a"].ammo) == ("BR - A", 8)


def test_a_word_processors_dash_is_a_wait():
    assert parse_sheet("– a/l").boxes == (Box("-"), Box("A", "L"))


@pytest.mark.parametrize(("die", "flown"), [(4, "L R L"), (3, "L R -")])
def test_a_pilots_extra_phase_fills_a_box_that_would_be_a_wait(die, flown):
    battle = Battle(plane("a", "scout-1916", extra_phases=1), rolls={"a": {"extra_phase": [die]}})
    assert battle.play(a="L R L R").flown("a") == flown
