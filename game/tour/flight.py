"""The player's flight: starting a tour, filling its empty chairs, and who flies what."""

from game.campaign import roster
from game.campaign.records import COMPUTER, Campaign, Career
from game.core.aircraft import RANKS, AircraftType
from game.core.rules import Rules
from game.files.rules import with_switches
from game.tour.history import history
from game.tour.records import YOU, Stakes, Tour

USUAL_DIFFICULTY = "pilot"
_LEADERS_RANK = RANKS.index("flight-leader")


def usual_rules(rules: Rules) -> Rules:
    return with_switches(rules, {"preset": "historical"})


def new_tour(
    seed: int,
    rules: Rules,
    nation: str,
    difficulty: str = USUAL_DIFFICULTY,
    stakes: Stakes = "replaced",
    name: str = "",
) -> Tour:
    """With no `name`, the leader is given one. Raises NotAllowed for a bad one."""
    war = Campaign("Tour of duty", seed, rules, history().mates_level)
    roster.add_player(war, "You")
    tour = Tour(war, nation, difficulty, stakes)
    leader = roster.enlist(war, YOU, nation)
    leader.rank = _LEADERS_RANK
    if name:
        roster.rename_pilot(war, leader, name)
    fill_chairs(tour)
    return tour


def mates(tour: Tour) -> list[Career]:
    return tour.war.serving(COMPUTER, tour.nation)


def fill_chairs(tour: Tour) -> list[str]:
    """The senior wingman follows a lost leader, and new men join. Returns the news of it."""
    war, news = tour.war, []
    if not war.pilot_of(YOU, tour.nation):
        senior = max(mates(tour), key=lambda c: (c.rank, c.kills, c.missions), default=None)
        senior = senior or roster.enlist(war, COMPUTER, tour.nation)
        senior.player, senior.rank = YOU, max(senior.rank, _LEADERS_RANK)
        news.append(f"{senior.name} takes over the flight. You fly as him from now on.")
    while len(mates(tour)) < history().mates:
        news.append(f"{roster.enlist(war, COMPUTER, tour.nation).name} joins the flight.")
    for career in war.careers:
        career.duty = False  # a flight of scouts has no two-seater duty to give
    return news


def scouts(tour: Tour) -> tuple[AircraftType, ...]:
    """Those that the flight may fly in this chapter."""
    return history().day(len(tour.results))[0].flown(tour.nation, "scout")


def mount(tour: Tour) -> AircraftType:
    return next((each for each in scouts(tour) if each.id == tour.mount), scouts(tour)[0])
