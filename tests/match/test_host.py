from contextlib import contextmanager
from dataclasses import replace

import pytest

from game import AskRescue, Host, Match, NotDue, Over, Seat, Watch, make_pilot, parse_sheet
from game.core.events import Rolled
from game.core.optional.sequences import standing
from game.core.state import Survivor
from game.match import match as match_module
from game.match.autoplay import fly_out
from game.match.codec import decode, encode
from tests.support.battles import plane, scenario
from tests.support.hosting import DUEL, SEQUENCES, begin, finish_turn, hosted, take

LEFT, RIGHT = parse_sheet("L L L"), parse_sheet("R R R")


@contextmanager
def refused(match, why=None):
    before = encode(match)
    with pytest.raises(NotDue, match=why):
        yield
    assert encode(match) == before


def sheet_for(ticket, sheet=LEFT):
    return dict.fromkeys(ticket.aircraft, sheet)


@pytest.mark.parametrize("sequence", SEQUENCES)
def test_a_ticket_is_good_once_and_for_its_own_turn(sequence):
    host, match = hosted(sequence=sequence)
    used = []
    while match.turn < 3:
        if isinstance(step := host.due(), Watch):
            host.watched(step.turn)
        else:
            host.submit(step.ticket, {})
            used.append(step.ticket)
        host.play_on()
        for ticket in used:
            with refused(match, "nothing is due"):
                host.submit(ticket, sheet_for(ticket))
            with refused(match):
                host.write(ticket)
    assert len(used) >= 4


def test_a_seal_out_of_turn_is_refused_under_initiative():
    host, match = hosted(sequence="initiative")
    (first,) = host.tickets()
    (second,) = (w for w in match.still_flying() if w.side != first.side)
    early = first._replace(seat=second.seat, side=second.side, aircraft=second.aircraft)
    with refused(match):
        host.submit(early, sheet_for(early))
    host.submit(first, sheet_for(first))
    assert host.tickets() == [early]


@pytest.mark.parametrize(
    "change",
    [
        {"turn": 2},
        {"seat": Seat("g1")},
        {"side": "german"},
        {"aircraft": ("g1",)},
        {"aircraft": ("a1", "g1")},
        {"aircraft": ()},
        {"task": "fire"},
        {"answered": 1},
    ],
    ids=str,
)
def test_an_altered_ticket_is_refused(change):
    host, match = hosted()
    ticket = host.tickets()[0]
    altered = ticket._replace(**change)
    with refused(match):
        host.write(altered)
    with refused(match):
        host.submit(altered, {})
    host.submit(ticket, {})
    with refused(match):
        host.withdraw(altered)


def test_a_sheet_for_another_seats_aircraft_is_refused():
    host, match = hosted()
    with refused(match, "not for g1"):
        host.submit(host.tickets()[0], {"a1": LEFT, "g1": LEFT})


def test_text_in_the_place_of_a_sheet_is_refused_before_it_is_sealed():
    host, match = hosted()
    with pytest.raises(TypeError, match="parse_sheet"):
        host.submit(host.tickets()[0], {"a1": "L L L"})
    assert not match.sealed()


@pytest.mark.parametrize("sequence", SEQUENCES)
def test_asking_twice_neither_plays_a_turn_twice_nor_skips_one(sequence):
    host, match = hosted(sequence=sequence)
    assert [finish_turn(host), host.due(), host.due()] == [Watch(1)] * 3
    assert (len(match.turns), match.turn, host.tickets()) == (1, 2, [])
    with refused(match):
        host.watched(2)
    host.watched(1)
    with refused(match):
        host.watched(1)
    assert host.due() == host.due() and host.due().ticket.turn == 2


def test_a_withdrawn_sheet_is_written_again_even_after_resuming():
    host, match = hosted()
    ticket = host.tickets()[0]
    with refused(match):
        host.withdraw(ticket)
    host.submit(ticket, sheet_for(ticket))
    assert host.due().ticket != ticket
    host = Host(match := decode(encode(match)))
    host.withdraw(ticket)
    with refused(match):
        host.withdraw(ticket)
    host.submit(ticket, sheet_for(ticket, RIGHT))
    finish_turn(host)
    assert match.turns[0].orders["a1"] == RIGHT
    with refused(match, "not being written"):
        host.withdraw(ticket)


def test_a_sheet_stays_sealed_once_it_has_been_shown():
    host, match = hosted(sequence="initiative")
    (first,) = host.tickets()
    host.submit(first, sheet_for(first))
    (second,) = host.tickets()
    host.withdraw(first)
    with refused(match):
        host.write(second)
    host.submit(first, sheet_for(first, RIGHT))
    assert host.due().view.shown[first.aircraft[0]][0].move == "R"
    with refused(match, "has been shown"):
        host.withdraw(first)
    with refused(match):
        Host(match).withdraw(first)


def test_controls_cannot_be_taken_back():
    host, match = hosted(sequence="cockpit")
    host.submit(ticket := host.tickets()[0], {})
    with refused(match, "only a sheet"):
        host.withdraw(ticket)


@pytest.mark.parametrize("sequence", SEQUENCES)
def test_ending_by_agreement_closes_everything(sequence):
    host, match = hosted(sequence=sequence)
    ticket = host.tickets()[0]
    with refused(match, "not over"):
        host.finished()
    host.end_by_agreement()
    assert host.due() == Over(host.finished().view().outcome)
    assert host.due().outcome.ended_by == "agreed"
    for misuse in (host.end_by_agreement, lambda: host.submit(ticket, {})):
        with refused(match):
            misuse()


def test_written_turns_are_played_once_each_and_in_order():
    host, match = hosted()
    with refused(match):
        host.play_written(2, {}, {})
    host.play_written(1, {"a1": LEFT}, {})
    with refused(match):
        host.play_written(1, {}, {})
    host.watched(1)
    host.submit(host.due().ticket, {})
    with refused(match):
        host.play_written(2, {}, {})


def test_written_turns_stop_when_the_battle_is_decided_unless_told_not_to():
    host, match = hosted()
    host.play_written(1, {"a1": parse_sheet("A A A/A")}, {})
    host.play_written(2, {}, {}, even_if_decided=True)
    assert len(match.turns) == 2 and not host.over
    with pytest.raises(NotDue, match="decided after turn 2"):
        host.play_written(3, {}, {})
    assert host.over


@pytest.mark.parametrize("die", [1, 6])
def test_loaded_dice_are_thrown_first(die):
    host = Host(begin(), loaded_dice=lambda: {"a1": {"fancy": [die]}})
    host.submit(host.tickets()[0], {"a1": parse_sheet("I")})
    finish_turn(host)
    rolls = [e for e in host.seen_by("allied").turns[0].events if isinstance(e, Rolled)]
    assert [roll.die for roll in rolls if roll.purpose == "fancy"] == [die]


@pytest.mark.parametrize(("ask_again", "asked"), [(False, 1), (True, 2)])
def test_only_the_side_that_is_asked_answers_about_a_rescue(ask_again, asked):
    flight = plane("a", at=(11, 9)), plane("a2", at=(15, 10))
    match = Match.begin(scenario(*flight, allied="air-supremacy"), {}, 1)
    match._state.planes["a2"].status, match._state.planes["a2"].fate = "down", "stranded"
    match._state.survivors = (Survivor("a2", "allied", (15, 10)),)
    host, questions = Host(match, watched=False), 0
    with refused(match):
        host.answer_rescue("allied", True)
    while match.turn < 3:
        host.submit(host.due().ticket, {})
        if host.due() == AskRescue("allied"):
            questions += 1
            with refused(match):
                host.answer_rescue("german", False)
            host.answer_rescue("allied", True, ask_again)
            host.play_on()
    assert questions == asked


@pytest.mark.parametrize("sequence", SEQUENCES)
def test_watching_a_battle_does_not_change_it(sequence):
    short = replace(DUEL, turn_limit=4)
    watched, unwatched = (begin(short, sequence=sequence) for _ in range(2))
    host = Host(watched)
    while not isinstance(step := host.due(), Over):
        take(host, step)
    fly_out(unwatched, lambda _: make_pilot("random"))
    assert watched.turns == unwatched.turns and watched.watched == len(watched.turns)


def test_where_a_turn_stands_is_worked_out_once_for_each_decision(monkeypatch):
    replays = []
    monkeypatch.setattr(match_module, "standing", lambda *a: replays.append(a) or standing(*a))
    host, _ = hosted(sequence="cockpit")
    decisions = 0
    while not isinstance(step := host.due(), Watch):
        host.seen_by(step.ticket.side)
        take(host, step)
        decisions += 1
    assert len(replays) == decisions + 1 > 2


def test_a_ticket_stays_good_when_another_seal_frees_more_of_its_seats_aircraft():
    tailed = plane("g", at=(4, 6)), plane("g2", at=(12, 6))
    entries = plane("a", at=(4, 8)), plane("a2", at=(12, 8)), *tailed
    seats = {"a": Seat("Ann"), "a2": Seat("Ann"), "g": Seat("Bob"), "g2": Seat("Cy")}
    host = Host(match := Match.begin(scenario(*entries, rules={"advantage": True}), seats, 1))
    bob, cy = host.tickets()
    host.submit(bob, {})
    (ann,) = (ticket for ticket in host.tickets() if ticket.side == "allied")
    host.submit(cy, {})
    (both,) = host.tickets()
    assert (ann.aircraft, both.aircraft) == (("a",), ("a", "a2"))
    host.submit(ann, {"a": LEFT})
    with refused(match):
        host.submit(both, {"a": RIGHT})


def test_an_aircraft_changes_hands_and_the_computers_unseen_sheet_is_written_again():
    seats = {"a": Seat("Ann"), "g": Seat(ai="ace")}
    host = Host(Match.begin(scenario(plane("a"), plane("g", at=(9, 3))), seats, 1))
    ann, computer = host.tickets()
    host.submit(computer, {})
    host.reseat("g", Seat("Bob"))
    host.reseat("a", Seat(ai="novice"))
    assert [ticket.seat for ticket in host.tickets()] == [Seat(ai="novice"), Seat("Bob")]
    with pytest.raises(NotDue):
        host.submit(ann, {})
    with pytest.raises(NotDue):
        host.reseat("nobody", Seat("Bob"))
    with pytest.raises(ValueError, match="levels"):
        host.reseat("g", Seat(ai="bot.py"))


@pytest.mark.parametrize("sheets", [{"a": "L L L"}, LEFT, None])
def test_orders_that_are_not_sheets_by_aircraft_change_nothing(sheets):
    match = begin()
    host = Host(match, watched=False)
    with pytest.raises(TypeError):
        host.submit(host.due().ticket, sheets)
    host.play_written(1, {}, {})
    before = encode(match)
    with pytest.raises(TypeError):
        host.play_written(2, sheets, {})
    assert encode(match) == before


def test_a_misspelt_side_is_not_given_an_onlookers_record():
    host, _ = hosted()
    with pytest.raises(ValueError, match="'Allied' is not a side; the sides are allied, german"):
        host.seen_by("Allied")
    melee = Host(Match.begin(scenario(plane("a"), plane("g", at=(9, 3)), free_for_all=True), {}, 1))
    assert melee.seen_by("g").view.side == "g"
    with pytest.raises(ValueError, match=r"the sides are a, g$"):
        melee.seen_by("german")
