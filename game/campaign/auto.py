"""Missions flown by the computer's pilots alone."""

from collections.abc import Callable

from game.ai.pilots import make_level
from game.campaign import battle, ceremony, muster
from game.campaign.records import Campaign
from game.campaign.reputation import record_battle
from game.campaign.storage import CampaignFile
from game.match.autoplay import fly_out
from game.match.match import Match
from game.match.seats import Chooser
from game.match.storage import save_match


def record_match(campaign: Campaign, match: Match) -> None:
    turns = [[*turn.opening, *turn.events] for turn in match.turns]
    record_battle(campaign, match.final_state(), turns)


def fly_mission(campaign: Campaign, chooser_for: Callable[[str], Chooser] = make_level) -> Match:
    muster.call_muster(campaign, ())
    muster.form_flights(campaign, muster.usual_computers(campaign.at()))
    battle.take_off(campaign)
    match = battle.begin_match(campaign)
    fly_out(match, chooser_for)
    match.watched = len(match.turns)
    record_match(campaign, match)
    while campaign.sortie:
        ceremony.roll_for_computers(campaign)
        ceremony.next_step(campaign)
    return match


def fly_and_save(file: CampaignFile, chooser_for: Callable[[str], Chooser] = make_level) -> None:
    """Cut short anywhere, it leaves the campaign as it was, to fly the same mission again."""
    match = fly_mission(file.campaign, chooser_for)
    save_match(match, file.battle_path(file.campaign.missions[-1]))
    file.save()
