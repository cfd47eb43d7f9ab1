"""What must hold of every battle, tried on seeded random ones."""

from copy import deepcopy
from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.core.dice import TableDice
from game.core.optional.sequences import play_sheets
from game.core.resolve import open_turn, resolve
from game.core.setup import take_off
from game.core.sheet import parse_sheet
from game.core.view import view
from tests.support.battles import Battle, plane
from tests.support.chaos import (
    check_turn,
    outward,
    played_back,
    random_scenario,
    random_sheet,
    random_switches,
)


class RenamedDice:
    def __init__(self, dice, old_names):
        self.dice, self.old_names = dice, old_names

    def roll(self, who, purpose, sides=6):
        return self.dice.roll(self.old_names.get(who, who), purpose, sides)


def fly(scenario, seed, names=None):
    """Each turn's state before, events and state after. `names` renames aircraft."""
    names = names or {}
    old_names = {new: old for old, new in names.items()}
    ids = sorted(entry.id for entry in scenario.entries)
    entries = tuple(replace(e, id=names.get(e.id, e.id)) for e in scenario.entries)
    state, _ = take_off(
        replace(scenario, entries=entries), RenamedDice(TableDice(seed, 0), old_names)
    )
    rng, turns = Random(seed), []
    for number in range(1, 6):
        dice = RenamedDice(TableDice(seed, number), old_names)
        before, _ = open_turn(state, dice)
        orders = {}
        for who in ids:
            sheet = random_sheet(rng, ids)
            sun = sheet.tag("sun")
            orders[names.get(who, who)] = sheet.with_tag("sun", names.get(sun, sun))
        state, events = play_sheets(before, orders, dice)
        turns.append((before, events, state))
    return turns


def battles(count, optional, **more):
    for seed in range(count):
        rng = Random(seed)
        yield seed, rng, random_scenario(rng, random_switches(rng, optional), **more)


@pytest.mark.parametrize("optional", [False, True])
def test_shuffling_the_aircraft_list_changes_nothing(optional):
    for seed, rng, scenario in battles(20, optional):
        shuffled = tuple(rng.sample(scenario.entries, len(scenario.entries)))
        assert fly(replace(scenario, entries=shuffled), seed) == fly(scenario, seed), seed


def test_renaming_aircraft_so_that_they_sort_the_other_way_changes_nothing():
    for seed, _, scenario in battles(50, False, kinds=("dogfight", "mission", "free-for-all")):
        ids = sorted(entry.id for entry in scenario.entries)
        names = {who: f"x{9 - index}" for index, who in enumerate(ids)}
        plain, renamed = fly(scenario, seed)[-1][2], fly(scenario, seed, names)[-1][2]
        for who, now in plain.planes.items():
            hit_by = tuple(sorted(names[by] for by in now.last_hit_by))
            side, passenger = names.get(now.side, now.side), names.get(now.passenger, "")
            expected = replace(
                now, id=names[who], side=side, passenger=passenger, last_hit_by=hit_by
            )
            assert renamed.planes[names[who]] == expected, seed
        assert [site.points for site in renamed.sites] == [site.points for site in plain.sites]


def test_a_turn_leaves_its_input_unchanged():
    for seed, rng, scenario in battles(8, True):
        state, _ = take_off(scenario, TableDice(seed, 0))
        for number in range(1, 4):
            copy = deepcopy(state)
            opened, _ = open_turn(state, TableDice(seed, number))
            assert state == copy
            copy, ids = deepcopy(opened), sorted(opened.planes)
            orders = {who: random_sheet(rng, ids) for who in ids}
            state, _ = resolve(opened, orders, TableDice(seed, number))
            assert opened == copy


@pytest.mark.parametrize("optional", [False, True])
def test_invariants_hold_under_random_and_garbage_sheets(optional):
    for seed, _, scenario in battles(60, optional):
        for turn in fly(scenario, seed):
            check_turn(*turn)


def test_applying_a_turns_events_to_a_view_reaches_the_resolved_state():
    for seed, _, scenario in battles(40, False):
        for before, events, after in fly(scenario, seed):
            for side in ("allied", None):
                seen, expected = played_back(view(before, side), events), view(after, side)
                assert outward(seen) == outward(expected), seed
                assert seen.sites == expected.sites
                for who, now in expected.planes.items():
                    assert (seen.planes[who].ammo, seen.planes[who].bombs) == (now.ammo, now.bombs)


@settings(max_examples=60, derandomize=True, deadline=None, database=None)
@given(st.text() | st.text("ADLRSCITB*/-,= sun+^14\t\n"))
def test_any_text_is_a_sheet_that_can_be_flown_and_written_down(text):
    battle = Battle(plane("a"), plane("g", at=(4, 4)))
    before = battle.state
    check_turn(before, battle.play(a=text).events, battle.state)
    rewritten = Battle(plane("a"), plane("g", at=(4, 4))).play(a=str(parse_sheet(text)))
    assert rewritten.state == battle.state
