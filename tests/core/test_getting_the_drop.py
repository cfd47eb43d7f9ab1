"""The optional rules `tailing`, `reactions`, `wingmen` and `spotting`, within a turn."""

import pytest

from game.core import events as ev
from game.core.moves import SKILLS
from game.core.optional.terms import in_nose_arc, in_tail_arc
from game.core.optional.unseen import as_seen
from tests.support.battles import Battle, balloon, cloud, plane


def test_the_arcs_are_120_degree_wedges_with_their_edges():
    own = Battle(plane("a"))["a"]
    assert all(in_nose_arc(own, at) for at in ((4, 2), (6, 7), (2, 7), (5, 6)))
    assert not any(in_nose_arc(own, at) for at in ((4, 8), (6, 8), (4, 9)))
    assert in_tail_arc(own, (6, 9)) and not in_tail_arc(own, (6, 8))


def contest(purpose, ours, theirs):
    return {"a": {purpose: ours}, "g": {purpose: theirs}}


def chase(ours=(6,), theirs=(1,), sheet="", row=16, quarry=None, **tailer):
    entries = plane("a", at=(9, row), **tailer), quarry or plane("g", at=(9, 14), skills=SKILLS)
    return Battle(*entries, rules={"tailing": True}).play(
        a=sheet, rolls=contest("tailing", ours, theirs)
    )


@pytest.mark.parametrize(
    ("more", "tails"),
    [
        ({"ours": [4], "theirs": [3]}, True),
        ({"ours": [3], "theirs": [4]}, False),
        ({"ours": [3, 2], "theirs": [3, 1]}, True),  # a tie is rolled again
        ({"ours": [3, 1], "theirs": [3, 6], "sheet": "A/A"}, True),
        ({"ours": [3, 1], "theirs": [3, 6], "stats": {"agility": "B+"}}, True),
        ({"ours": [3, 1], "theirs": [3, 6], "kind": "scout-1918"}, True),
        ({"row": 17}, True),
        ({"row": 17, "sheet": "A A SL"}, False),
        ({"band": "high"}, False),
        ({"row": 12}, False),
    ],
)
def test_getting_on_a_tail(more, tails):
    assert (chase(**more)["a"].marks.get("tailing") == "g") == tails


def test_the_first_time_the_quarry_leaves_his_nose_arc_he_gets_a_snap_shot():
    battle = chase().play(a="R R R")
    assert (battle.hits("g"), battle["a"].ammo) == ([2], 11)  # half of 3, at range 2


def test_follow_flies_the_quarrys_own_path_and_fires_when_he_can():
    battle = chase().play(a="follow", g="R A A", rolls=contest("tailing", [6], [1]))
    assert battle.flown("a") == "A A R" and battle["a"].at == battle.all(ev.Moved, "g")[0].at
    assert battle.hits("g") == [3, 3]


def test_losing_the_roll_to_stay_on_he_cannot_hit_it_for_a_turn():
    battle = chase().play(rolls=contest("tailing", [1], [6]))
    assert battle["a"].marks["broke_off"] == "g"
    assert battle.play(a="A/A", rolls=contest("tailing", [1], [6])).hits("g") == []
    assert battle.play(a="A/A").hits("g") == [3]


@pytest.mark.parametrize(("crew", "die", "stays"), [(0, 4, True), (0, 3, False), (1, 3, True)])
def test_a_fancy_move_may_throw_him_off_into_a_spin(crew, die, stays):
    battle = chase(crew=crew).play(g="A A BR", rolls={"a": {"stay_on": [die]}})
    assert battle["a"].status == ("flying" if stays else "spinning")
    assert stays or not battle["a"].marks["tailing"]


def react(sheet, theirs="A/A SL SL", dice=(6, 1), facing="S", row=4, **pilot):
    entries = plane("a", **pilot), plane("g", at=(4, row), facing=facing)
    rolls = contest("reaction", dice[:1], dice[1:])
    return Battle(*entries, rules={"reactions": True}).play(a=sheet, g=theirs, rolls=rolls)


@pytest.mark.parametrize(
    ("dice", "crew", "hits"), [((4, 3), 0, [1]), ((3, 4), 0, [4]), ((3, 3), 1, [1])]
)
def test_evading_takes_3_from_the_burst(dice, crew, hits):
    assert react("A react=evade", dice=dice, row=5, crew=crew).hits("a") == hits


def test_a_reaction_is_used_at_most_once_a_turn():
    battle = react("react=evade", "A/A A/A A/A", facing="N", row=9)
    assert battle.hits("a") == [1, 4, 4] and len(battle.rolled("reaction")) == 2


@pytest.mark.parametrize(
    ("sheet", "theirs", "dice", "hits"),
    [
        ("A", "A SL SL", (6, 1), [2]),
        ("A", "A SL SL", (1, 6), []),
        ("A/A", "A SL SL", (6, 1), [3]),  # he has a fire order there already
        ("A/A", "A/A SL SL", (6, 1), [3, 2]),
        ("A/L", "A SL SL", (6, 1), [2]),
    ],
)
def test_a_snap_shot_is_1_ammo_for_half_damage_rounded_up(sheet, theirs, dice, hits):
    battle = react(f"{sheet} D A react=snap", theirs, dice)
    assert battle.hits("g") == hits and battle["a"].ammo == 12 - len(battle.all(ev.Fired, "a"))


def test_no_snap_shot_where_no_gun_bears():
    assert not react("react=snap", facing="N", row=9).rolled("reaction")


def pair(wingman_at=(6, 8), *others, **leader):
    flight = plane("a", at=(4, 8), rank=2, **leader), plane("b", at=wingman_at)
    return Battle(*flight, *others, rules={"wingmen": True})


def test_seniors_lead_the_nearest_unless_pairs_are_declared():
    third = plane("c", at=(5, 8))
    assert pair((6, 8), third)["a"].marks["wingman"] == "c"
    declared = pair((6, 8), third, marks={"wingman": "b"})
    assert declared["b"].marks["mate"] == "a" and "mate" not in declared["c"].marks


@pytest.mark.parametrize(("at", "rolls", "bonus"), [((6, 8), 0, 2), ((7, 8), 1, 0)])
def test_a_pair_flies_with_the_better_pilots_skills_and_rank(at, rolls, bonus):
    assert len(pair(at, skills=SKILLS).play(b="BR").rolled("fancy")) == rolls
    assert pair(at).play(b="C C").rolled("pull_out")[0].modifier == bonus


@pytest.mark.parametrize(("col", "hits"), [(6, [[4], [2], [3], [1]]), (7, [[3], [3], [4], [1]])])
def test_what_a_pair_does_to_hits_never_below_1(col, hits):
    ahead = plane("g1", at=(4, 6)), plane("g2", at=(col, 6))
    behind = plane("g3", at=(4, 9)), plane("g4", at=(col, 12))
    battle = pair((col, 8), *ahead, *behind)
    for enemy in battle.state.flight("german"):
        enemy.marks = {}
    battle.play(a="A/A", b="A/A", g3="A/A", g4="A/A")
    assert [battle.hits(who) for who in ("g1", "g2", "a", "b")] == hits


BLIND = {"spotting": [1, 1]}


def searching(*entries, dice=(1, 1), sheets=None, **more):
    battle = Battle(*entries, rules={"spotting": True}, **more)
    rolls = {entry.id: BLIND if entry.id[0] == "g" else {"spotting": dice} for entry in entries}
    return battle.play(rolls=rolls, **(sheets or {}))


@pytest.mark.parametrize(
    ("sheet", "flown"), [("L R L", "L A -"), ("BR SL", "A SL -"), ("A C A A", "A C -")]
)
def test_unaware_it_makes_two_moves_one_of_them_ahead_and_none_fancy(sheet, flown):
    assert (
        searching(plane("a", "scout-1918", skills=SKILLS), sheets={"a": sheet}).flown("a") == flown
    )


def test_unaware_it_may_bomb_strafe_and_burn_balloons_but_not_fire_at_aircraft():
    entries = plane("a", at=(13, 9), band="low", bombs=1), plane("g", at=(13, 7), band="low")
    assert searching(*entries, sheets={"a": "A/T A/B"})["a"].ammo == 9
    assert not searching(*entries, sheets={"a": "A/A"}).all(ev.Fired)
    assert searching(plane("a"), sheets={"a": "A/A"}, sites=(balloon((4, 4)),)).all(ev.SiteHit)


@pytest.mark.parametrize(
    ("own", "others", "needs"),
    [
        ({}, [(4, 11)], 7),  # +2 within 4, +1 nose, -1 alone
        ({}, [(4, 7)], 8),
        ({}, [(4, 3)], 9),
        ({}, [(4, 2)], 10),
        ({}, [(4, 11), (4, 9)], 6),
        ({}, [(4, 17)], 9),
        ({}, [(8, 15)], 8),
        ({"crew": 1}, [(4, 11)], 6),
        ({"crew": -1}, [(4, 11)], 8),
        ({"kind": "two-seater-1917"}, [(4, 11)], 8),
        ({"kind": "two-seater-1917"}, [(4, 17)], 8),
    ],
)
def test_what_the_spotting_roll_needs(own, others, needs):
    entries = [
        plane("a", at=(4, 15), **own),
        *(plane(f"g{n}", at=at) for n, at in enumerate(others)),
    ]
    for total in (needs - 1, needs):
        battle = searching(*entries, dice=[total // 2, total - total // 2])
        assert battle["a"].marks["unaware"] == (total < needs)


def test_a_formation_of_three_rolls_once_at_plus_1_and_wakes_together():
    flight = [plane(who, at=(4, row)) for who, row in zip("abcd", (8, 10, 12, 15), strict=True)]
    battle = searching(*flight, plane("g", at=(4, 4)), dice=[3, 3])
    assert [battle[who].marks["unaware"] for who in "abcd"] == [0, 0, 0, 1]
    assert [roll.who for roll in battle.rolled("spotting")] == list("aaddgg")


def test_cloud_on_the_line_prevents_the_roll():
    battle = searching(plane("a"), plane("g", at=(4, 4)), clouds=(cloud((4, 5)),), dice=[6, 6])
    assert not battle.rolled("spotting")


def test_a_side_is_shown_the_enemy_only_from_the_moment_it_is_hit():
    battle = searching(plane("a", at=(4, 12)), plane("g", at=(4, 10)), dice=[6, 6])
    assert (set(battle.view("allied").planes), set(battle.view("german").planes)) == (
        {"a", "g"},
        {"g"},
    )
    assert not battle.view(None).planes  # or the German would learn that he is spotted
    before = battle.open().state
    told = as_seen(before, battle.play(a="A A/A").events, "german")
    about_a = [event for event in told if getattr(event, "who", "") == "a"]
    assert [type(event) for event in about_a[:2]] == [ev.Sighted, ev.Fired]
    assert about_a[0].plane.at == (4, 8) and not battle["g"].marks["unaware"]
