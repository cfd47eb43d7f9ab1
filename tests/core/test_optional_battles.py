"""Whole matches under random combinations of rules: they end, keep secrets and resume."""

from dataclasses import replace
from random import Random

import pytest

from game.core import events as ev
from game.core.calls import SHEET
from game.core.optional.spotting import hidden_from
from game.core.sheet import parse_sheet
from game.match.autoplay import fly_out
from game.match.codec import decode, encode
from game.match.match import Match
from game.match.seats import Seat
from game.report.log import narrate
from tests.support.chaos import (
    RandomPilot,
    check_turn,
    outward,
    played_back,
    random_scenario,
    random_switches,
)

PILOT = RandomPilot()


def begin(seed, **switches):
    rng = Random(seed)
    scenario = random_scenario(rng, random_switches(rng) | switches)
    seats = {e.id: Seat(player=e.id[0] + rng.choice("12")) for e in scenario.entries}
    return Match.begin(scenario, seats, seed)


def step(match):
    """One decision, with random answers to every kind of call."""
    if match.between_turns and match.turn >= 4:
        match.end()
    elif match.between_turns:
        match.move_on()
    elif writers := match.writers():
        writer = writers[0]
        seen = match.view_for(writer)
        match.seal(writer, PILOT.choose(seen, match.rng_for(writer), writer.aircraft))
    else:
        match.play_turn()


@pytest.mark.parametrize("seed", range(40))
def test_a_battle_ends_and_each_side_can_follow_it_from_what_it_is_told(seed):
    match = begin(seed)
    while not match.over:
        step(match)
        if not match.between_turns:
            continue
        turn, after = match.turns[-1], match._state
        check_turn(turn.state, turn.events, after)
        for side in (None, *{plane.side for plane in after.planes.values()}):
            seen, events = match.turn_as_seen(len(match.turns) - 1, side)
            narrate(seen, match.opening_as_seen(side, len(match.turns) - 1))
            narrate(seen, events)
            assert outward(played_back(seen, events)) == outward(match.view(side))
            told = repr([event for event in events if type(event) is not ev.Sighted])
            assert not any(f"'{who}'" in told for who in hidden_from(after.planes, side))


@pytest.mark.parametrize("seed", range(100, 116))
def test_fly_out_finishes_with_stock_answers(seed):
    match = begin(seed)
    fly_out(match, lambda level: PILOT)
    assert match.over and not match.final_state().on_map()


@pytest.mark.parametrize("seed", range(200, 206))
def test_saving_and_resuming_at_any_decision_changes_nothing(seed):
    straight, resumed, rng = begin(seed), begin(seed), Random(seed)
    while not straight.over:
        step(straight)
        step(resumed)
        if rng.random() < 0.08:
            resumed = decode(encode(resumed))
    assert resumed == straight


@pytest.mark.parametrize("seed", range(300, 318))
def test_changing_a_sealed_sheet_changes_only_the_moves_that_are_shown(seed):
    match = begin(seed, sequence=("written", "initiative", "opposed")[seed % 3])
    while not match.over:
        step(match)
        for writer in [] if match.between_turns or match.over else match.writers():
            seen = match.view_for(writer)
            assert not any(box.fire for boxes in seen.shown.values() for box in boxes)
            if writer.task != SHEET or any(sheet.tag("follow") for sheet in match._sealed.values()):
                continue
            other = parse_sheet("SL/A DR/L I react=snap")
            changed = {w: sheet if w in seen.shown else other for w, sheet in match._sealed.items()}
            assert replace(match, _sealed=changed).view_for(writer) == seen


@pytest.mark.parametrize("seed", range(400, 403))
def test_a_cockpits_controls_are_in_no_other_sides_view_or_events(seed):
    match = begin(seed, sequence="cockpit", advantage=False)
    while not match.over:
        for writer in match.writers():
            seen = match.view_for(writer)
            enemies = (plane for plane in seen.planes.values() if plane.side != writer.side)
            assert not any({"controls", "committed", "throttle"} & set(p.marks) for p in enemies)
            assert "controls'" not in repr(match.turn_so_far(writer.side)[1])
        step(match)
