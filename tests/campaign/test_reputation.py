"""Each row of the reputation table, with written dice."""

from dataclasses import replace

import pytest

from game.campaign.roster import as_pilot
from game.core.state import Progress
from tests.support.campaigns import Result, club, named


@pytest.fixture
def result():
    return Result(club(("Ann", "Cat"), ("Bob", "Dan")))


def rp(campaign):
    return {career.name: career.rp for career in campaign.careers if career.rp}


def test_nothing_is_earned_for_turning_up(result):
    assert rp(result.record()) == {}


def test_personally_completing_the_mission():
    result = Result(club(), "trench-raid", 1)
    result["Ann"].progress = Progress(strafed=((13, 4),))
    assert rp(result.record()) == {"Ann": 1}


def test_each_enemy_balloon_but_not_his_own_sides(result):
    by = (result["Ann"].id,)
    sites = result.state.sites
    result.state.sites = tuple(
        s._replace(destroyed_by=by) if s.kind == "balloon" else s for s in sites
    )
    assert rp(result.record()) == {"Ann": 3}
    assert named(result.campaign, "Ann").balloons == 3


def test_every_kill_is_confirmed_even_if_the_victim_lives(result):
    assert rp(result.down("Bob", by="Ann", fate="safe").record()) == {"Ann": 1}
    assert named(result.campaign, "Ann").log[-1].victims == ["Bob"]


def test_a_senior_victim_is_worth_a_d6_on_top():
    campaign = club(("Ann", "Cat"), ("Bob", "Dan"))
    named(campaign, "Bob").rank = 1
    assert rp(Result(campaign).down("Bob", by="Ann").record(Ann={"senior_kill": [5]})) == {"Ann": 6}


def test_a_friend_shot_down(result):
    assert rp(result.down("Cat", by="Ann").record()) == {"Ann": -1}
    assert named(result.campaign, "Ann").kills == 0


def test_the_whole_team_when_the_mission_succeeds(result):
    assert rp(result.record(["german"])) == {"Bob": 1, "Dan": 1}


@pytest.mark.parametrize("mission", ["air-supremacy", "balloon-bust"])
def test_every_enemy_shot_down_on_any_mission(mission):
    result = Result(club(("Ann", "Cat"), ("Bob", "Dan")), mission, 1)
    assert rp(result.down("Bob", "Ann").down("Dan", "Ann").record()) == {"Ann": 3, "Cat": 1}


@pytest.mark.parametrize("by", [None, "Bob"])
def test_an_enemy_whom_the_side_did_not_shoot_down_spoils_it(result, by):
    earned = rp(result.down("Bob", "Ann").down("Dan", by).record())
    assert earned["Ann"] == 1 and "Cat" not in earned


def test_an_enemy_merely_gone_spoils_it(result):
    result["Dan"].status = "driven-off"
    assert rp(result.down("Bob").record()) == {}


def test_being_rescued_and_making_the_rescue(result):
    result.down("Cat", fate="rescued")["Ann"].passenger = result["Cat"].id
    assert rp(result.record(Ann={"rescue": [4]})) == {"Ann": 4, "Cat": 1}


def test_a_rescuer_who_crashed_is_not_paid_when_another_finishes_the_rescue():
    result = Result(club(("Ann", "Cat", "Eve"), ("Bob", "Dan", "Fay")))
    result.down("Cat", fate="rescued").down("Ann", fate="prisoner")
    result["Ann"].passenger = result["Eve"].passenger = result["Cat"].id
    assert rp(result.record(Ann={"rescue": [4]}, Eve={"rescue": [5]})) == {"Cat": 1, "Eve": 5}


def test_a_pilot_is_green_on_his_first_mission_and_a_squadron_leader_is_a_veteran(result):
    assert result["Ann"].pilot.crew == -1
    ann = named(result.record(), "Ann")
    crews = [as_pilot(replace(ann, rank=rank)).crew for rank in range(4)]
    assert crews == [0, 0, 1, 1]


def test_a_rescue_that_never_got_home_earns_nothing(result):
    result.down("Cat").down("Ann", fate="prisoner")["Ann"].passenger = result["Cat"].id
    assert "Ann" not in rp(result.record(Ann={"rescue": [4]}))


@pytest.mark.parametrize(
    ("winners", "earned"),
    [(["allied"], {"Ann": 2, "Cat": 1}), (["german"], {"Bob": 1, "Dan": 1, "Eve": 1})],
)
def test_survivors_of_a_smaller_side_that_succeeds(winners, earned):
    result = Result(club(("Ann", "Cat"), ("Bob", "Dan", "Eve")))
    assert rp(result.down("Cat").record(winners)) == earned
