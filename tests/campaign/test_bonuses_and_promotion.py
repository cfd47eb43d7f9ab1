"""Each row of the bonus table, and promotion, with written dice."""

import pytest

from game.campaign import battle, ceremony, roster
from game.campaign.records import BONUSES, NotAllowed
from game.core.aircraft import Pilot
from tests.support.battles import Battle, plane
from tests.support.campaigns import Result, club, form, skip_to


def winner(**record):
    campaign = skip_to(Result(club()).record(["allied"]), "bonuses")
    for name, value in record.items():
        setattr(campaign.careers[0], name, value)
    return campaign, campaign.careers[0]


def rolled(*faces, skill=(), **record):
    campaign, ann = winner(**record)
    ceremony.roll_bonus(campaign, ann, {"1": {"bonus": faces, "skill": skill}})
    return campaign, ann


def test_only_free_survivors_of_a_successful_side_roll_and_only_once():
    result = Result(club(("Ann", "Cat", "Eve"))).down("Cat").down("Eve", fate="prisoner")
    campaign = skip_to(result.record(["allied"]), "bonuses")
    assert campaign.sortie.due == [1]
    with pytest.raises(NotAllowed):
        ceremony.next_step(campaign)
    ceremony.roll_bonus(campaign, campaign.careers[0], {"1": {"bonus": [1]}})
    with pytest.raises(NotAllowed):
        ceremony.roll_bonus(campaign, campaign.careers[0])


@pytest.mark.parametrize(
    ("face", "effect"),
    [
        (1, {"extra_ammo": 2}),
        (2, {"marksman": 1}),
        (4, {"extra_phases": 1}),
        (6, {"extra_strength": 2}),
        (7, {"parachute": True}),
        (10, {"rank": 1}),
    ],
)
def test_a_bonus_goes_into_the_next_battle(face, effect):
    campaign = form(skip_to(rolled(face)[0]))
    battle.take_off(campaign)
    flown = battle.begin_match(campaign).view("allied").planes["a1"]
    assert flown.pilot == Pilot("Ann", **effect)
    assert flown.full_ammo == flown.type.ammo + effect.get("extra_ammo", 0)
    assert flown.strength == flown.type.strength + effect.get("extra_strength", 0)


@pytest.mark.parametrize(
    ("die", "skill"),
    list(enumerate(["slip-turn"] * 2 + ["immelmann"] * 2 + ["barrel-roll"] * 2, 1)),
)
def test_a_skill_by_d6(die, skill):
    assert roster.as_pilot(rolled(3, skill=[die])[1]).skills == (skill,)


def test_a_known_skill_is_rolled_again():
    assert rolled(3, skill=[3, 4, 5], skills=["immelmann"])[1].skills == [
        "immelmann",
        "barrel-roll",
    ]


def test_a_skill_of_his_choice_includes_over_climb_and_must_be_chosen():
    campaign, ann = rolled(5, skills=["immelmann"])
    for refused in (ceremony.next_step, lambda c: ceremony.choose_skill(c, "immelmann")):
        with pytest.raises(NotAllowed):
            refused(campaign)
    ceremony.choose_skill(campaign, "over-climb")
    assert ann.skills == ["immelmann", "over-climb"]


@pytest.mark.parametrize(("face", "most"), [(1, 2), (2, 5), (3, 3), (5, 3), (6, 1), (7, 1)])
def test_a_bonus_held_as_often_as_allowed_is_rolled_again(face, most):
    bonus = BONUSES[face - 1]
    assert rolled(face, 9, bonuses={bonus: most - 1})[1].bonuses == {bonus: most}
    assert rolled(face, 9, bonuses={bonus: most})[1].bonuses == {bonus: most, "letter": 1}


@pytest.mark.parametrize("face", [4, 8, 9, 10])
def test_the_rest_have_no_limit(face):
    bonus = BONUSES[face - 1]
    assert rolled(face, 1, bonuses={bonus: 40})[1].bonuses == {bonus: 41}


@pytest.mark.parametrize(("face", "known"), [(3, ceremony.ROLLED_SKILLS), (5, ceremony.SKILLS)])
def test_a_result_with_no_skill_left_to_give_is_rolled_again(face, known):
    assert rolled(face, 7, skills=list(known))[1].bonuses == {"parachute": 1}


@pytest.mark.parametrize("face", [8, 9])
def test_a_medal_or_a_letter_is_worth_one_rp_once(face):
    campaign, ann = rolled(face, rp=0)
    assert ann.rp == 1
    Result(skip_to(campaign)).record()
    assert ann.rp == 1


def test_the_medal_is_the_dfc_or_the_blue_max():
    assert "DFC" in rolled(8)[1].log[-1].lines[-1].text
    assert "Blue Max" in rolled(8, nation="german")[1].log[-1].lines[-1].text


@pytest.mark.parametrize(("rank", "after"), [(1, (2, 0)), (3, (3, 5))])
def test_family_influence_promotes_if_there_is_a_rank_left(rank, after):
    _, ann = rolled(10, 1, rank=rank, rp=5)
    assert (ann.rank, ann.rp, ann.held("ammo")) == (*after, 0)


def test_the_players_may_award_one_more_roll():
    campaign, ann = rolled(1)
    ceremony.award_feat(campaign, ann)
    ceremony.roll_bonus(campaign, ann, {"1": {"feat": [7]}})
    assert ann.bonuses == {"ammo": 1, "parachute": 1}
    with pytest.raises(NotAllowed):
        ceremony.award_feat(campaign, ann)


@pytest.mark.parametrize(
    ("kind", "dice", "sheet", "flown"),
    [
        ("scout-1917", [3, 3], "A A A A", "A A A"),
        ("scout-1917", [3, 4], "A A A A", "A A A A"),
        ("scout-1917", [4, 4], "A A A", "A A A"),
        ("scout-1918", [6, 6], "A A A A", "A A A A"),
        ("two-seater-1917", [4, 1], "A A A", "A A A"),
        ("two-seater-1917", [4, 5], "A A A A", "A A A A"),
    ],
)
def test_the_extra_phase_is_one_roll_for_each_time_he_holds_it(kind, dice, sheet, flown):
    held = roster.as_pilot(rolled(4, bonuses={"extra-phase": 1})[1]).extra_phases
    fight = Battle(plane("a", kind, extra_phases=held), rolls={"a": {"extra_phase": dice}})
    assert [roll.die for roll in fight.rolled("extra_phase")] == dice
    assert fight.play(a=sheet).flown("a").strip(" -") == flown


@pytest.mark.parametrize(("rp", "die", "after"), [(2, 1, (1, 0)), (2, 2, (0, 2)), (7, 6, (1, 0))])
def test_promotion_needs_a_d6_under_his_rp(rp, die, after):
    campaign, ann = winner(rp=rp)
    ceremony.try_for_promotion(skip_to(campaign, "promotion"), ann, {"1": {"promotion": [die]}})
    assert (ann.rank, ann.rp) == after
    with pytest.raises(NotAllowed):
        ceremony.try_for_promotion(campaign, ann)


@pytest.mark.parametrize(
    "record", [{"rp": 1}, {"rp": 9, "rank": 3}, {"rp": 9, "standing": "killed"}]
)
def test_who_may_not_try(record):
    assert skip_to(winner(**record)[0], "promotion").sortie.due == []


def test_the_player_may_choose_not_to_try():
    campaign, ann = winner(rp=9)
    ceremony.decline_promotion(skip_to(campaign, "promotion"), ann)
    assert (ann.rank, ann.rp, campaign.sortie.due) == (0, 9, [])
