"""Step 4 after a mission: the court-martial."""

from game.campaign import titles
from game.campaign.ceremony import at_step, succeeded
from game.campaign.conduct import opinions
from game.campaign.numbers import numbers
from game.campaign.records import Campaign, Career, Charge, Line, NotAllowed, Trial
from game.campaign.reputation import write_up
from game.report import words


def sitting(campaign: Campaign) -> Trial | None:
    return next((trial for trial in campaign.at().trials if not trial.verdict), None)


def accusers(campaign: Campaign, accused: Career) -> list[Career]:
    """Each other player's pilot in this mission, living or not."""
    return [c for c in campaign.flying() if c.player and c is not accused]


def why_not_accuse(campaign: Campaign, accused: Career) -> str:
    sortie = campaign.at()
    if any(trial.accused == accused.id for trial in sortie.trials):
        return "Nobody is tried twice for one mission."
    if not (accused.active and sortie.berth_of(accused)):
        return "Only a pilot who came back can be accused."
    if sitting(campaign):
        return "The court is already sitting."
    return "" if accusers(campaign, accused) else "No other player is here to accuse him."


def charges_against(campaign: Campaign, accused: Career) -> tuple[Charge, ...]:
    leads = campaign.at().leader(accused.nation).career == accused.id
    return ("cowardice",) if leads else ("cowardice", "disobedience")


def accuse(campaign: Campaign, accuser: Career, accused: Career, charge: Charge) -> None:
    sortie = at_step(campaign, "court")
    if reason := why_not_accuse(campaign, accused):
        raise NotAllowed(reason)
    voters = accusers(campaign, accused)
    if accuser not in voters or charge not in charges_against(campaign, accused):
        raise NotAllowed("That charge cannot be brought.")
    sortie.trials.append(Trial(accuser.id, accused.id, charge, [c.player for c in voters]))


def vote(campaign: Campaign, player: int, guilty: bool) -> None:
    """After the last player's, the officers vote and the sentence is carried out."""
    trial = sitting(campaign)
    if trial is None or player not in trial.to_vote:
        raise NotAllowed("That player has no vote to cast.")
    trial.to_vote.remove(player)
    trial.votes += 1
    trial.guilty += guilty
    if not trial.to_vote:
        _hear_officers(campaign, trial)
        _pass_sentence(campaign, trial)


def _hear_officers(campaign: Campaign, trial: Trial) -> None:
    accused = campaign.career(trial.accused)
    berth = campaign.at().berth_of(accused)
    assert berth
    wanted = max(0, numbers().smallest_court - trial.votes)
    trial.opinions = opinions(berth.conduct, trial.charge, succeeded(campaign, accused), wanted)
    trial.votes += wanted
    trial.guilty += sum(opinion.guilty for opinion in trial.opinions)


def _pass_sentence(campaign: Campaign, trial: Trial) -> None:
    accused, accuser = campaign.career(trial.accused), campaign.career(trial.accuser)
    charge, count = titles.CHARGES[trial.charge], f"{trial.guilty} of {trial.votes} voted guilty"
    if trial.guilty == trial.votes:
        trial.verdict, accused.standing = "shot", "shot"
        told = f"Found guilty of {charge} by the whole court, and shot at dawn"
    elif trial.guilty * 2 > trial.votes:
        trial.verdict, accused.duty = "demoted", True
        told = f"Convicted of {charge} ({count}), and put on two-seater duty"
        if accused.rank:
            accused.rank -= 1
            told += f" as a {words.rank_name(accused.rank).lower()}"
    else:
        trial.verdict, accuser.penance = "cleared", True
        accuser.rank = 0 if accuser.active else accuser.rank
        told = f"Cleared of {charge} ({count})"
        price = "drops to 20-minuter, and flies" if accuser.active else "his replacement flies"
        text = f"Accused {accused.name} falsely: {price} the next mission in a two-seater"
        write_up(accuser, Line("court", text))
    write_up(accused, Line("court", told))
