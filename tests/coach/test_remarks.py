import re

import pytest

from game.coach.habit import readable_habit
from game.coach.remark import sheet_in_words
from game.coach.shooting import shooting
from game.coach.turning_point import costly_turn, turning_point
from game.core.events import Hurt, Moved
from game.core.sheet import parse_sheet
from game.core.state import Outcome, Points, Verdict
from game.report import course
from game.report.highlights import highlights, summary
from game.report.log import narrate
from game.report.points import result_for
from tests.support.battles import plane
from tests.support.debriefs import ended


def record(*details, **more):
    battle = ended(*details, **more).finished()
    turns = map(battle.turn, range(battle.turns))
    return battle, [course.chapter(turn.start, turn.events) for turn in turns]


ON_HIS_TAIL = plane("a", at=(10, 10)), plane("g", at=(10, 12))


def test_the_course_has_each_hit_miss_and_loss_and_both_sides_strength():
    _, chapters = record(ON_HIS_TAIL, {"a": "A/A A A", "g": "A/A A/A A"}, {"g": "A/A A/A A/L"})
    assert course.strengths(chapters) == {"allied": [10, 4, 0], "german": [10, 10, 10]}
    told = [(burst.who, burst.end, burst.damage) for burst in chapters[0].bursts]
    assert told == [("a", (10, 5), 0), ("g", (10, 9), 3), ("g", (10, 8), 3)]
    assert chapters[1].losses == [("a", (10, 5))]


def test_the_better_sheet_does_not_depend_on_what_the_enemy_wrote():
    remarks = [
        turning_point(*record(ON_HIS_TAIL, {"a": "A A A", "g": sheet}, enemy="novice"), "a")
        for sheet in ("A/A A/A A/A", "A/A L R")
    ]
    assert remarks[0].text.startswith(
        "In turn 1 g hit you. You chose to fly straight on. Better to"
    )
    assert remarks[0].sheet == remarks[1].sheet != parse_sheet("A A A")
    assert remarks[0].text == remarks[1].text
    assert [e.move for e in remarks[0].replay if type(e) is Moved and e.who == "g"] == list("AAA")
    assert [leg.move for leg in remarks[0].plan.legs[:3]] == [
        b.move for b in remarks[0].sheet.boxes[:3]
    ]


def test_a_winner_is_told_his_best_turn_and_an_empty_battle_gets_no_remark():
    praised = turning_point(*record(ON_HIS_TAIL, {"g": "A/A A A"}, {"g": "A/A A/A A"}), "g")
    assert praised.text.startswith("In turn 2 you hit a.") and praised.sheet is None
    battle, chapters = record(ON_HIS_TAIL, {})
    assert turning_point(battle, chapters, "a") is None
    assert shooting(battle, chapters, "a") is None
    assert readable_habit(battle, chapters, "a") is None


def test_a_winner_who_took_more_than_he_gave_is_told_of_the_turn_that_won():
    turns = {"a": "A A A", "g": "A/A A/A A/A"}, {"a": "I/A A A", "g": "A D* A"}
    rolls = {"a": {"fancy": [6]}, "g": {"strain": [1]}}
    battle, chapters = record(ON_HIS_TAIL, *turns, rolls=rolls, enemy="novice")
    assert course.strengths(chapters) == {"allied": [10, 1, 1], "german": [10, 10, 0]}
    assert turning_point(battle, chapters, "a").text.startswith(
        "In turn 2 you hit g, and he went down."
    )
    assert costly_turn(battle, chapters, "a").turn_index == 0


def test_nobody_is_told_as_driven_off_when_a_dogfight_runs_out():
    battle, _ = record((plane("a", at=(18, 10)), plane("g", at=(4, 10))), {})
    last = battle.turn(battle.turns - 1)
    told = [line.text for line in narrate(last.start, last.events)]
    assert "a is still up at the end." in told and "driven" not in " ".join(told)


def test_misses_are_counted_by_how_they_missed():
    entries = plane("a", at=(10, 14)), plane("g", at=(10, 12), band="high")
    sheets = {"a": "A/A A/A A/A"}, {"a": "C A/L A", "g": "A SL SR"}
    remark = shooting(*record(entries, *sheets), "a")
    assert remark.text.startswith("3 of your misses had the line but not the height.")


def test_a_habit_was_read_only_if_the_enemy_was_one_to_read_it():
    entries = plane("a", at=(10, 9)), plane("g", at=(13, 9))
    circling = [{"a": "L L L", "g": "R R R"}] * 6
    read = readable_habit(*record(entries, *circling, enemy="regular"), "a")
    assert read.title == "You were read" and "turn left all the way" in read.text
    assert readable_habit(*record(entries, *circling), "a").title == "You could be read"
    varied = ["L SR L", "R C R", "SL R R", "DL L A", "L L SR", "R A R"]
    assert not readable_habit(*record(entries, *({"a": v, "g": "R R R"} for v in varied)), "a")


def test_each_result_is_told_from_where_the_players_sit():
    won, level = Outcome("one-side-left", ("allied",)), Outcome("agreed", (), points=Points(""))
    ahead = Outcome("turn-limit", (), points=Points("allied"))
    both = Outcome("agreed", ("allied", "german"), (Verdict("allied", "", True, ""),) * 2)
    moods = [
        [result_for(o, side).mood for side in ("allied", "german", None)]
        for o in (won, ahead, level, both)
    ]
    assert moods == [
        ["victory", "defeat", "victory"],
        ["points", "defeat", "points"],
        ["draw", "draw", "draw"],
        ["victory", "victory", "draw"],
    ]


def test_a_sheet_that_flies_into_the_enemy_is_not_called_safe():
    head_on = plane("a", at=(10, 10)), plane("g", at=(10, 8), facing="S", ammo=0)
    rolls = {"a": {"collision": [3]}, "g": {"collision": [3]}}
    battle, chapters = record(head_on, {"a": "A A A", "g": "A A A"}, rolls=rolls, enemy="novice")
    assert "flew into another machine" in turning_point(battle, chapters, "a").text


def test_a_fatal_power_dive_comes_first_though_a_hit_cost_more():
    turns = {"a": "A A A", "g": "A/A A/A A/A"}, {"a": "D* A A", "g": "L L L"}
    fight = record(ON_HIS_TAIL, *turns, rolls={"a": {"strain": [1]}}, enemy="novice")
    first = turning_point(*fight, "a")
    assert first.turn_index == 1 and "power-dived" in first.text
    assert "*" not in str(first.sheet) and first.sequel == "It would have paid."
    assert costly_turn(*fight, "a").turn_index == 0


def test_a_spin_that_ends_a_turn_later_is_put_down_to_the_stunt():
    rolls = {"a": {"fancy": [1], "pull_out": [1, 1, 1]}}
    fight = record(
        (plane("a", band="high"), plane("g", at=(20, 3))), {"a": "A A I"}, {}, rolls=rolls
    )
    assert turning_point(*fight, "a").text.startswith("In turn 1 you spun")


def test_a_habit_is_seen_in_a_fight_of_three_turns():
    entries = plane("a", at=(10, 9)), plane("g", at=(13, 9))
    fight = record(entries, *[{"a": "L L L", "g": "R R R"}] * 3)
    assert "turn left all the way" in readable_habit(*fight, "a").text


HISTORICAL = {"rules": {"preset": "historical"}}


def test_where_a_miss_is_free_he_speaks_of_shots_not_written_and_of_angles():
    let_go = shooting(*record(ON_HIS_TAIL, {"g": "A A A"}, **HISTORICAL), "g")
    assert let_go.title == "A chance let go" and any(type(e) is Hurt for e in let_go.replay)
    head_on = plane("a", at=(10, 12)), plane("g", at=(10, 5), facing="S")
    fight = record(head_on, {"a": "A/A A/A A/A"}, **HISTORICAL)
    assert shooting(*fight, "a").title == "Get behind him"


@pytest.mark.parametrize("rules", [{}, HISTORICAL])
def test_no_remark_has_a_code_or_more_than_one_number(rules):
    turns = [{"a": "SL/L SR/R A", "g": "A/R A/A A"}] * 2 + [{"a": "SL/L SR/R A"}]
    fight = record(ON_HIS_TAIL, *turns, enemy="novice", **rules)
    thoughts = turning_point, readable_habit, shooting, costly_turn
    remarks = list(filter(None, (think(*fight, who) for think in thoughts for who in "ag")))
    assert len(remarks) >= 3
    for remark in remarks:
        assert len(re.findall(r"\d+", remark.title + remark.text + remark.sequel)) <= 1
        assert not re.search(r"%|/|\b(L|R|SL|SR|DL|DR|C|D)\b", remark.text)


def test_a_sheet_is_put_into_words():
    said = sheet_in_words(parse_sheet("D L/A L/R"))
    assert said == "dive, then turn left twice, firing ahead and right"


def told(entries, *turns, **more):
    turn = record(entries, *turns, **more)[0].turn(len(turns) - 1)
    return narrate(turn.start, turn.events), turn.events


def test_a_summary_tells_the_cause_before_the_effect():
    rolls = {"a": {"fancy": [1], "pull_out": [6]}}
    said = summary(*told(ON_HIS_TAIL, {"a": "I A A"}, rolls=rolls), ["a"])
    assert said.index("botches") < said.index("damage from the spin")


def test_a_survivor_being_sent_home_is_no_highlight():
    lines, events = told(ON_HIS_TAIL, {"g": "A/A A/A A/A"}, {"g": "A/A"})
    assert any("flies home" in line.text for line in lines)
    leading = " ".join(line.text for line in highlights(lines, events))
    assert "shot down" in leading and "flies home" not in leading


def test_the_approach_and_one_pass_are_no_habit():
    entries = plane("a", at=(10, 14)), plane("g", at=(10, 5), facing="S")
    sheets = ({"a": sheet, "g": "A A A"} for sheet in ("A A A", "SR SL R", "R R R"))
    assert readable_habit(*record(entries, *sheets), "a") is None


def test_damage_from_a_friend_is_told_as_such():
    entries = plane("a", at=(10, 10)), plane("a2", at=(10, 12)), plane("g", at=(20, 12))
    remark = turning_point(*record(entries, {"a": "A A A", "a2": "A/A A A"}), "a")
    assert remark.text.startswith("In turn 1 a2, of your own side, hit you.")


def test_a_summary_says_a_thing_once_however_often_it_happened():
    assert summary(*told(ON_HIS_TAIL, {"g": "A/A A/A A/A"}), ["a"]).startswith(
        "g hits a for 3, three times."
    )


def test_a_reader_is_credited_only_with_his_hits_on_the_pilot_whom_he_read():
    entries = plane("a", at=(10, 9)), plane("g", at=(13, 9))
    battle, chapters = record(entries, *[{"a": "L L L", "g": "R R R"}] * 6, enemy="regular")
    for victim in ("a", "a2"):
        chapters[-1] = chapters[-1]._replace(hurts=[Hurt(victim, "burst", 1, "g", 4, ())])
        assert ("made you pay" in readable_habit(battle, chapters, "a").text) == (victim == "a")


def test_a_turn_is_said_to_have_decided_only_a_fight_that_went_its_way():
    turns = {"g": "A/A A/A A/A"}, {"g": "A/A A A"}
    battle, chapters = record(ON_HIS_TAIL, *turns, enemy="novice")
    assert {turning_point(battle, chapters, who).title for who in "ag"} == {"What decided it"}
    chapters[-1].end.outcome = Outcome("agreed", ("allied",))
    titles = [turning_point(battle, chapters, who).title for who in "ag"]
    assert titles == ["Your worst turn", "Your best turn"]
