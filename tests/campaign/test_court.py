"""The court-martial's table, its officers, and the umpire's corrections."""

from dataclasses import replace

import pytest

from game.campaign import corrections, court, roster
from game.campaign.conduct import evidence
from game.campaign.records import Conduct, NotAllowed
from game.core import events as ev
from tests.support.campaigns import Result, berth, club, form, named, skip_to


def charged(result, charge="cowardice"):
    campaign = skip_to(result.record(), "court")
    court.accuse(campaign, named(campaign, "Bob"), named(campaign, "Ann"), charge)
    return campaign, campaign.sortie.trials[0]


def tried(guilty, rank=2):
    """Bob accuses Ann before four players."""
    campaign = club(("Ann", "Cat"), ("Bob", "Dan", "Eve"))
    ann, bob = named(campaign, "Ann"), named(campaign, "Bob")
    ann.rank, bob.rank, bob.skills = rank, 3, ["immelmann"]
    _, trial = charged(Result(campaign))
    for place, player in enumerate(list(trial.to_vote)):
        court.vote(campaign, player, place < guilty)
    assert (trial.votes, trial.opinions) == (4, [])
    return skip_to(campaign), ann, bob


def test_all_guilty_he_is_shot_and_counts_as_killed():
    campaign, ann, _ = tried(4)
    assert (ann.standing, ann.alive, roster.roll_of_honour(campaign)) == ("shot", False, [ann])
    assert form(campaign).pilot_of(1, "allied").duty


@pytest.mark.parametrize(("rank", "after"), [(2, 1), (0, 0)])
def test_more_than_half_he_loses_a_rank_and_goes_on_duty(rank, after):
    campaign, ann, bob = tried(3, rank)
    assert (ann.rank, ann.duty, bob.rank) == (after, True, 3)
    assert berth(form(campaign), "Ann").type.class_id == "two-seater-1917"


@pytest.mark.parametrize("guilty", [0, 2])
def test_half_or_fewer_the_accuser_pays_for_one_mission(guilty):
    campaign, ann, bob = tried(guilty)
    assert (ann.rank, ann.duty, bob.rank, bob.skills) == (2, False, 0, ["immelmann"])
    assert berth(form(campaign), "Bob").type.class_id == "two-seater-1917"
    skip_to(Result(campaign).record())
    assert berth(form(campaign), "Bob").type.kind == "scout"


def test_a_lost_accusers_replacement_flies_the_mission_for_him():
    campaign, _ = charged(Result(club()).down("Bob", by="Ann", fate="prisoner"))
    court.vote(campaign, 2, True)
    assert form(skip_to(campaign)).pilot_of(2, "german").penance


def test_the_accused_has_no_vote_and_nobody_has_two():
    campaign, _ = charged(Result(club(german=("Bob", "Dan"))))
    court.vote(campaign, 2, True)
    for player in (1, 2):
        with pytest.raises(NotAllowed):
            court.vote(campaign, player, False)


def test_only_a_pilot_who_came_back_is_tried_and_only_once():
    with pytest.raises(NotAllowed, match="came back"):
        charged(Result(club()).down("Ann", fate="prisoner"))
    campaign, _ = charged(Result(club()))
    court.vote(campaign, 2, False)
    with pytest.raises(NotAllowed, match="twice"):
        court.accuse(campaign, named(campaign, "Bob"), named(campaign, "Ann"), "cowardice")


def test_officers_make_the_court_up_to_three_and_condemn_a_runaway():
    result = Result(club())
    result["Ann"].at = (-1, 5)
    campaign, trial = charged(result)
    court.vote(campaign, 2, True)
    assert (trial.votes, trial.verdict, len(trial.opinions)) == (3, "shot", 2)
    assert all("left the fight on turn 1" in each.reason for each in trial.opinions)


def test_officers_clear_a_man_who_did_his_part():
    campaign, trial = charged(Result(club()).down("Bob", by="Ann"))
    court.vote(campaign, 2, True)
    assert trial.verdict == "cleared"
    assert all(each.reason.startswith("He did his part") for each in trial.opinions)


def test_an_officer_convicts_of_disobedience_on_the_record():
    campaign = club(("Ann", "Cat"))
    named(campaign, "Cat").rank = 1
    result = Result(campaign)
    result.events.append(ev.Hurt(result["Cat"].id, "burst", 3, result["Ann"].id))
    _, trial = charged(result, "disobedience")
    for player in list(trial.to_vote):
        court.vote(campaign, player, False)
    [opinion] = trial.opinions
    assert opinion.guilty
    assert "fired into a comrade" in opinion.reason


def test_a_correction_is_logged_and_kept_within_the_rules():
    campaign = skip_to(Result(club()).down("Ann").record())
    ann, recruit = named(campaign, "Ann"), roster.enlist(campaign, 1, "allied")
    for wrong in ({"standing": "active"}, {"bonuses": {"marksman": 6}}, {"rank": 4}, {}):
        with pytest.raises(NotAllowed):
            corrections.correct(campaign, ann, replace(ann, **wrong))
    corrections.correct(campaign, recruit, replace(recruit, standing="retired"))
    corrections.correct(campaign, ann, replace(ann, standing="active", rp=2), "A slip")
    assert campaign.pilot_of(1, "allied") is ann
    told = "Standing: from killed in action to serving. RP: from 0 to 2. Reason: A slip"
    assert (ann.log[-1].story, ann.missions) == (told, 1)


def test_empty_guns_excuse_a_pilot_who_left_the_fight():
    left = Conduct(attacks=12, left_on_turn=20, unarmed=True)
    against, excuses = evidence(left, "cowardice", succeeded=False)
    assert against == ["he left the fight on turn 20"] and "his guns were empty" in excuses
    result = Result(club())
    result["Ann"].ammo = result["Ann"].bombs = 0
    assert berth(result.record(), "Ann").conduct.unarmed
