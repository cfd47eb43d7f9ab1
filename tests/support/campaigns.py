"""Campaigns for tests, and missions whose results are written down instead of flown."""

from dataclasses import replace

from game.ai.pilots import make_level
from game.campaign import battle, ceremony, muster, roster, storage
from game.campaign.records import BONUSES, Campaign
from game.campaign.reputation import record_battle
from game.core import events as ev
from game.core.state import Mission, Outcome, Verdict
from game.files.catalogue import stock_catalogue
from game.files.rules import default_rules


def quick_pilot(_level):
    return make_level("random")


def stored(campaign):
    path = storage.new_campaign_path(campaign.name)
    storage.CampaignFile(path, campaign).close()
    return path


def short_rules(turns):
    rules = default_rules()
    return replace(rules, front=replace(rules.front, turn_limit=turns))


def club(allied=("Ann",), german=("Bob",), seed=1, rules=None):
    """Each player has a pilot of his own name on that side, and their ids match."""
    campaign = Campaign("Test", seed, rules or default_rules())
    for nation, names in (("allied", allied), ("german", german)):
        for name in names:
            player = roster.add_player(campaign, name)
            roster.enlist(campaign, player.id, nation).name = name
    return campaign


def named(campaign, name):
    return next(career for career in campaign.careers if career.name == name)


def written(campaign, **rolls):
    """Dice by pilot's name and purpose."""
    return {str(named(campaign, name).id): dice for name, dice in rolls.items()}


def form(campaign, computers=(0, 0), agreed=True, **rolls):
    """Every player takes the side of his first pilot."""
    muster.call_muster(campaign, [player.id for player in campaign.players])
    for pick in campaign.sortie.picks:
        muster.pick_side(campaign, pick.player, campaign.career(pick.player).nation)
    counts = dict(zip(("allied", "german"), computers, strict=True))
    muster.form_flights(campaign, counts, agreed, written(campaign, **rolls))
    return campaign


def berth(campaign, name):
    return campaign.sortie.berth_of(named(campaign, name))


class Result:
    """A battle in which nothing has happened yet but what the test says."""

    def __init__(self, campaign, mission="air-supremacy", number=0):
        self.campaign = campaign if campaign.sortie else form(campaign)
        battle.take_off(campaign)
        match = battle.begin_match(campaign)
        match.end()
        self.state, self.events = match.final_state(), []
        self.state.missions = tuple((n, Mission(mission, number)) for n in ("allied", "german"))

    def __getitem__(self, name):
        return self.state.planes[berth(self.campaign, name).id]

    def down(self, name, by=None, fate="killed"):
        self[name].status, self[name].fate = "down", fate
        credited = (self[by].id,) if by else ()
        self.events.append(ev.Downed(self[name].id, "burst" if by else "ground", credited))
        return self

    def record(self, winners=(), **rolls):
        verdicts = (Verdict(n, m.id, n in winners, "") for n, m in self.state.missions)
        self.state.outcome = Outcome("agreed", tuple(winners), tuple(verdicts))
        left = [ev.Left(p.id, p.status) for p in self.state.planes.values() if p.status != "down"]
        turns = [self.events + left]
        record_battle(self.campaign, self.state, turns, written(self.campaign, **rolls))
        return self.campaign


def skip_to(campaign, step=None):
    """Pass over the rolls of the steps before this one, or of them all."""
    while campaign.sortie and campaign.sortie.step != step:
        campaign.sortie.due.clear()
        ceremony.next_step(campaign)
    return campaign


def broken_limits(campaign):
    """Whatever the rules forbid that the records show. The limits are spelt out on purpose."""
    most = {
        "ammo": 2,
        "marksman": 5,
        "rolled-skill": 3,
        "chosen-skill": 3,
        "armour": 1,
        "parachute": 1,
    }
    broken = []
    for career in campaign.careers:
        lines = [line for page in career.log for line in page.lines]
        awards = [line.award for line in lines]
        before = campaign.career(career.replaces) if career.replaces else None
        wins = [
            campaign.missions[page.mission - 1].verdict(career.nation).success
            for page in career.log
        ]
        on_duty = career.log[: [*wins, True].index(True) + 1] if before and not before.alive else []
        rolls = [sum(line.award in BONUSES for line in page.lines) for page in career.log]
        due = [int(won) for won in wins]
        if due and not career.active:
            due[-1] = 0
        checks = {
            "bonus limits": all(career.held(bonus) <= most[bonus] for bonus in most),
            "skills": len(set(career.skills)) == len(career.skills)
            and len(career.skills) == career.held("rolled-skill") + career.held("chosen-skill"),
            "rank": career.rank == awards.count("rank") <= 3,
            "RP": career.rp == sum(line.rp for line in lines),
            "one bonus for each success": rolls == due,
            "two-seater duty": all(_type(page).class_id == "two-seater-1917" for page in on_duty),
            "late types": not any(_type(page).late for page in _before_promotion(career)),
            "flew after his replacement": not (before and career.log)
            or before.log[-1].mission < career.log[0].mission,
        }
        broken += [f"{career.name}: {limit}" for limit, kept in checks.items() if not kept]
    return broken


def _type(page):
    return next(each for each in stock_catalogue().types.values() if each.name == page.aircraft)


def _before_promotion(career):
    for page in career.log:
        yield page
        if any(line.award == "rank" for line in page.lines):
            return
