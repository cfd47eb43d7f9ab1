"""From an offer to a battle that is already under way, and whether its aim was met."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from game.campaign.records import NotAllowed
from game.core.aircraft import opponent
from game.core.dice import TableDice, derive_seed
from game.core.events import Event, Hurt
from game.core.resolve import open_turn
from game.core.setup import take_off
from game.core.state import Plane, State, Survivor, Verdict
from game.core.view import open_view
from game.core.war import front, scoring
from game.core.war.briefs import AIR_SUPREMACY, PHOTO_RECCE
from game.match.match import Match
from game.report import words
from game.tour.offers import STRANDED, SortieOffer, jobs, offer_for
from game.tour.patterns import patterns
from game.tour.records import LEADER, Task, Tour


def accept(tour: Tour, offer: SortieOffer) -> None:
    if tour.flying or tour.reporting or tour.ending:
        raise NotAllowed("No sortie can be chosen now.")
    declined = [job for job in jobs(tour) if job.sector != offer.task.sector]
    tour.flying = replace(offer.task, declined=declined)


def begin_match(tour: Tour) -> Match:
    """Of the sortie that was accepted, with the same dice however often it is called."""
    assert tour.flying
    if tour.flying.kind not in patterns():
        raise NotAllowed("That sortie is no longer among the game's.")
    offer = offer_for(tour, tour.flying.job)
    tour.flying.crew = offer.task.crew  # an earlier release may have picked other wingmen
    return match_for(tour, offer)


def match_for(tour: Tour, offer: SortieOffer) -> Match:
    seed = derive_seed(tour.war.seed, "battle", len(tour.results), offer.task.kind)
    state, events = take_off(offer.scenario, TableDice(seed, 0), seed)
    _join_late(state, offer)
    state, opening = open_turn(state, TableDice(seed, 1))
    match = Match(seed, offer.seats, state, offer.scenario, events + opening)
    match.campaign = tour.war.id
    return match


def _join_late(state: State, offer: SortieOffer) -> None:
    """What happened before the first turn: plates were exposed, or a friend came down."""
    left = {front.board_of(state.field, at) for at in offer.to_photograph}
    for plane in state.planes.values():
        mission = state.mission_of(plane.side)
        if mission and mission.id == PHOTO_RECCE and plane.type.kind == "two-seater":
            boards = tuple(board for board in front.ALL_BOARDS if board not in left)
            plane.progress = plane.progress._replace(boards=boards)
    if friend := state.planes.get(STRANDED):
        friend.status, friend.fate = "down", "stranded"
        state.survivors = (Survivor(friend.id, friend.side, friend.at),)


def is_done(task: Task, nation: str, match: Match) -> bool:
    """Whether a raid's work is done, or the mission that was to be stopped cannot succeed."""
    state, enemy = match.umpires_state(), opponent(nation)
    if task.aim == "stop":
        return not (scoring.accomplished(state, enemy) or scoring.unfinished(state, enemy))
    return task.aim in ("mission", "raid") and scoring.accomplished(state, nation)


def has_traded_fire(events: Iterable[Event], planes: Mapping[str, Plane]) -> bool:
    """Whether the leader has hit an enemy aircraft, or been hit by one."""
    hits = ((e.who, e.by) for e in events if isinstance(e, Hurt) and e.by in planes)
    return any(LEADER in hit and len({planes[who].side for who in hit}) > 1 for hit in hits)


def judge(task: Task, nation: str, match: Match) -> Verdict:
    """The flight's own aim, which counts only if its leader met the enemy."""
    state = match.final_state()
    verdict = _by_its_aim(task, nation, state)
    stayed = {p.id for p in state.planes.values() if p.status != "down" and state.field.holds(p.at)}
    cleared = LEADER in stayed and all(state.planes[who].side == nation for who in stayed)
    if verdict.success and not (cleared or has_traded_fire(match.all_events(), state.planes)):
        return verdict._replace(success=False, why="You never came to grips with the enemy.")
    return verdict


def _by_its_aim(task: Task, nation: str, state: State) -> Verdict:
    """That need not be the mission that the rules gave the flight."""
    outcome, leader = state.outcome, state.planes[LEADER]
    assert outcome
    verdicts = {verdict.side: verdict for verdict in outcome.verdicts}
    came_back = leader.status != "down" and leader.fate == "safe"
    if task.aim in ("mission", "raid"):
        ours = verdicts[nation]
        if task.aim == "raid" and ours.success and not came_back:
            return ours._replace(success=False, why=f"{ours.why[:-1]}, but you were lost.")
        lost = [p for p in state.flight(nation) if p.type.kind != "scout" and p.status == "down"]
        if lost and not ours.success and lost[0] is not leader:
            return ours._replace(why=f"The {lost[0].type.name} went down. {ours.why}")
        return ours
    if task.aim == "stop":
        theirs = verdicts[opponent(nation)]
        success, why = not theirs.success, f"The enemy's tally: {theirs.why}"
    elif task.aim == "rescue":
        friend = state.planes[STRANDED]
        success = friend.fate == "rescued"
        why = f"{friend.name} {'is home' if success else 'did not come home'}."
    elif task.aim == "kill":
        ace = state.flight(opponent(nation))[0]
        success = ace.status == "down" and came_back
        his = "went down" if ace.status == "down" else "flew home"
        why = f"{ace.name} {his}{'' if came_back else ', and you were brought down'}."
    else:
        success = nation in outcome.victors
        why = f"{words.headline(open_view(state), outcome)}. {words.reason(outcome)}"
    return Verdict(nation, AIR_SUPREMACY, success, why)
