"""Step 1 after a mission: the battle goes into the log books, and reputation is counted."""

from collections.abc import Iterator, Mapping, Sequence
from datetime import date

from game.campaign.conduct import conduct_of
from game.campaign.numbers import numbers
from game.campaign.records import Campaign, Career, Die, Flown, Line, LogPage
from game.core.aircraft import opponent
from game.core.dice import Dice, WrittenRolls
from game.core.events import Event
from game.core.state import Plane, State
from game.core.tally import Figures, tally
from game.core.war.rescues import brought_home
from game.core.war.scoring import personally_completed
from game.report import words


def write_up(career: Career, line: Line) -> None:
    career.log[-1].lines.append(line)
    career.rp += line.rp


def record_battle(
    campaign: Campaign,
    state: State,
    turns: Sequence[Sequence[Event]],
    rolls: WrittenRolls | None = None,
) -> None:
    """`state` is the finished battle's, and `turns` holds each turn's events."""
    sortie, dice, today = campaign.at("battle"), campaign.dice(rolls), date.today().isoformat()
    assert state.outcome
    figures = tally(event for turn in turns for event in turn)
    for berth in sortie.berths:
        career, plane = campaign.career(berth.career), state.planes[berth.id]
        did = figures[berth.id]
        victims = [state.planes[who] for who in did.victims]
        enemies = [victim.name for victim in victims if victim.side != plane.side]
        page = LogPage(sortie.number, today, _story(state, plane, did), plane.type.name, enemies)
        career.log.append(page)
        career.kills += len(enemies)
        career.balloons += _balloons(state, plane)
        career.aircraft, career.penance = berth.type, False
        if plane.fate in ("killed", "prisoner"):
            career.standing = "killed" if plane.fate == "killed" else "prisoner"
        for line in _earned(state, plane, career, figures, dice):
            write_up(career, line)
        if career.duty and career.active and plane.side in state.outcome.winners:
            career.duty = False
            write_up(career, Line("reputation", "His two-seater duty is done"))
        berth.conduct = conduct_of(state, turns, plane, did, sortie.leader(berth.nation).id)
    careers = [berth.career for berth in sortie.berths]
    flown = Flown(sortie.number, today, sortie.battle, state.outcome.verdicts, careers)
    campaign.missions.append(flown)
    sortie.stage, sortie.orders = "ceremony", {}


def _story(state: State, plane: Plane, did: Figures) -> str:
    fate = {"home": "Came home", "driven-off": "Driven off, but found his way back"}
    told = fate.get(plane.status, "") if plane.fate == "safe" else ""
    told = told or ("Taken prisoner" if plane.fate == "prisoner" else words.fate_words(plane))
    if not did.lost_to:
        return f"{told}."
    by = words.listed([state.planes[who].name for who in did.downed_by])
    return f"{words.loss_words(did.lost_to, by)}. {told}."


def _balloons(state: State, plane: Plane) -> int:
    enemy = (s for s in state.sites if s.kind == "balloon" and s.side != plane.side)
    return sum(plane.id in site.destroyed_by for site in enemy)


def _earned(
    state: State, plane: Plane, career: Career, figures: Mapping[str, Figures], dice: Dice
) -> Iterator[Line]:
    worth: Mapping[str, int] = numbers().reputation

    def fixed(deed: str, text: str) -> Line:
        return Line("reputation", text, worth[deed])

    def rolled(purpose: str, text: str) -> Line:
        face = dice.roll(str(career.id), purpose)
        return Line("reputation", text, face, [Die(6, face)])

    if personally_completed(state, plane):
        yield fixed("completed", "Completed the mission himself")
    for _ in range(_balloons(state, plane)):
        yield fixed("balloon", "Destroyed a balloon")
    for victim in (state.planes[who] for who in figures[plane.id].victims):
        if victim.side == plane.side:
            yield fixed("friend", f"Shot down his own comrade, {victim.name}")
            continue
        yield fixed("kill", f"Shot down {victim.name}")
        if rank := victim.pilot.rank:
            yield rolled("senior_kill", f"…who was a {words.rank_name(rank).lower()}")
    enemies = state.flight(opponent(plane.side))
    if state.outcome and plane.side in state.outcome.winners:
        alone = len(state.flight(plane.side)) == 1
        yield fixed("success", "Succeeded" if alone else "The whole team did its part")
        if career.active and len(state.flight(plane.side)) < len(enemies):
            yield fixed("outnumbered", "Succeeded against the odds, and lived")
    shot_down = {who for friend in state.flight(plane.side) for who in figures[friend.id].victims}
    if shot_down.issuperset(enemy.id for enemy in enemies):
        yield fixed("clean_sweep", "Not one enemy aircraft got away")
    if plane.fate == "rescued":
        yield fixed("rescued", "Was rescued from behind the lines")
    if man := brought_home(state.planes, plane):
        yield rolled("rescue", f"Rescued {man.name}")
