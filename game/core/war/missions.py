"""The six missions: what each asks, how far along it is, and whether it succeeded."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from game.core.hexes import Hex
from game.core.hooks import Extension
from game.core.moves import Move
from game.core.rules import MissionNumbers, Rules
from game.core.scenario import Entry
from game.core.state import Mission, Plane, Progress, State, Verdict
from game.core.turn import Turn
from game.core.war import front

PHOTO_RECCE = "photo-recce"
TRENCH_RAID = "trench-raid"
BOMBER = "bomber"
AIR_SUPREMACY = "air-supremacy"
SNEAK_RAID = "sneak-raid"
BALLOON_BUST = "balloon-bust"
SECRET = Mission("secret")


class Brief(NamedTuple):
    name: str
    task: str  # {n} is the mission's number
    flown_by: tuple[str, ...] = ("scout", "two-seater", "bomber")
    site_kind: str = ""
    needs_bombs: bool = False


MISSIONS = {
    AIR_SUPREMACY: Brief("Air supremacy", "End with three times as many aircraft as the enemy"),
    PHOTO_RECCE: Brief(
        "Photo-recce", "Fly one two-seater over all nine boards, and get it home", ("two-seater",)
    ),
    TRENCH_RAID: Brief("Trench raid", "Every pilot strafes {n} different enemy trench hexes"),
    BOMBER: Brief(
        "Bomber",
        "One two-seater or bomber hits {n} different targets, and gets home",
        ("two-seater", "bomber"),
        site_kind="target",
        needs_bombs=True,
    ),
    SNEAK_RAID: Brief(
        "Sneak raid", "Destroy {n} of the enemy's targets", site_kind="target", needs_bombs=True
    ),
    BALLOON_BUST: Brief("Balloon bust", "Destroy {n} of the enemy's balloons", site_kind="balloon"),
}
_DESTROY = (SNEAK_RAID, BALLOON_BUST)
_MUST_GET_HOME = (PHOTO_RECCE, BOMBER)
_BEST_BOMB = 6


def number_for(mission: str, pilots: int, die: int, numbers: MissionNumbers) -> int:
    """How many targets, or trench hexes for each pilot, the side's d6 asks for."""
    if mission == TRENCH_RAID:
        return numbers.strafe_quota + ceil(die / 2)
    if not MISSIONS[mission].site_kind:
        return 0
    total = die + ceil(pilots / numbers.pilots_per_bonus)
    targets = numbers.targets_by_total[min(total, len(numbers.targets_by_total)) - 1]
    return min(targets, pilots) if mission in _DESTROY else targets


def has_number(mission: str) -> bool:
    return mission == TRENCH_RAID or bool(MISSIONS[mission].site_kind)


def why_unfit(mission: Mission, flight: Sequence[Entry], rules: Rules) -> str:
    """Why this flight cannot fly the mission, or "" if it can."""
    brief, numbers = MISSIONS[mission.id], rules.missions
    able = [entry for entry in flight if entry.type.kind in brief.flown_by]
    if not able:
        return f"{brief.name} needs a {' or a '.join(brief.flown_by)}."
    needed = mission.number or number_for(mission.id, len(flight), 1, numbers)
    if mission.id == BOMBER and max(entry.bombs for entry in able) < needed:
        return f"One two-seater or bomber must carry at least {needed} bombs."
    if mission.id == SNEAK_RAID:
        fewest = needed * ceil(numbers.target_points / _BEST_BOMB)
        if sum(entry.bombs for entry in flight) < fewest:
            return f"The flight must carry at least {fewest} bombs."
    ammo = [least_ammo(entry) - entry.bombs * numbers.bomb_ammo for entry in flight]
    if mission.id == TRENCH_RAID and min(ammo) < needed * numbers.strafe_ammo:
        return f"Every pilot needs ammunition for {needed} strafing runs."
    if mission.id == BALLOON_BUST and sum(ammo) < needed * 2:
        return "The flight has too little ammunition to burn the balloons."
    return ""


def least_ammo(entry: Entry) -> int:
    """The ammunition that the aircraft is sure to have before bombs are fitted."""
    if entry.ammo is not None:
        return entry.ammo
    return entry.type.ammo + entry.type.ammo_dice + entry.pilot.extra_ammo


def personal_score(state: State, plane: Plane, mission: Mission) -> tuple[int, int]:
    """What one aircraft has done and must do, on the missions that count by the aircraft."""
    if mission.id == PHOTO_RECCE:
        return len(plane.progress.boards), len(front.ALL_BOARDS)
    if mission.id == TRENCH_RAID:
        return len(plane.progress.strafed), mission.number
    counting = {site.id for site in front.enemy_sites(state, plane.side, "target")}
    return len(counting.intersection(plane.progress.targets_hit)), mission.number


def score(state: State, side: str, mission: Mission) -> tuple[int, int]:
    """What the side has done and must do, leaving aside getting home."""
    brief = MISSIONS[mission.id]
    if mission.id in _DESTROY:
        sites = front.enemy_sites(state, side, brief.site_kind)
        return sum(not site.points for site in sites), mission.number
    flight = state.flight(side)
    if mission.id == TRENCH_RAID:
        done = sum(min(personal_score(state, plane, mission)) for plane in flight)
        return done, mission.number * len(flight)
    if mission.id == AIR_SUPREMACY:
        ours, theirs = _head_count(state, side)
        return ours, max(1, theirs * state.rules.missions.supremacy_ratio)
    scores = [personal_score(state, p, mission) for p in flight if p.type.kind in brief.flown_by]
    return max(scores, default=(0, mission.number or len(front.ALL_BOARDS)))


def task_done(state: State, plane: Plane) -> bool:
    """Whether this pilot has done his own part, leaving aside getting home."""
    mission = state.mission_of(plane.side)
    if mission is None or mission.id in (SECRET.id, AIR_SUPREMACY, BALLOON_BUST):
        return False
    if mission.id == SNEAK_RAID:
        targets = front.enemy_sites(state, plane.side, "target")
        return any(plane.id in site.destroyed_by for site in targets)
    done, needed = personal_score(state, plane, mission)
    return plane.type.kind in MISSIONS[mission.id].flown_by and done >= needed


def personally_completed(state: State, plane: Plane) -> bool:
    mission = state.mission_of(plane.side)
    must_get_home = mission is not None and mission.id in _MUST_GET_HOME
    return task_done(state, plane) and (plane.status == "home" or not must_get_home)


def accomplished(state: State, side: str) -> bool:
    """Whether the side's ground mission would succeed if everyone still up got home."""
    mission = state.mission_of(side)
    if mission is None or mission.id in (SECRET.id, AIR_SUPREMACY):
        return False
    if mission.id in _MUST_GET_HOME:
        returning = (p for p in state.flight(side) if p.on_map or p.status == "home")
        return any(task_done(state, plane) for plane in returning)
    done, needed = score(state, side, mission)
    return done >= needed


def unfinished(state: State, side: str) -> bool:
    """Whether the side's ground mission is unmet and still possible."""
    mission = state.mission_of(side)
    if mission is None or mission.id in (SECRET.id, AIR_SUPREMACY) or accomplished(state, side):
        return False
    brief, flight = MISSIONS[mission.id], state.flight(side)
    able = [plane for plane in flight if plane.on_map and plane.type.kind in brief.flown_by]
    standing = [site for site in front.enemy_sites(state, side, brief.site_kind) if site.points]

    def short_by(plane: Plane) -> int:
        done, needed = personal_score(state, plane, mission)
        return needed - done

    if mission.id == PHOTO_RECCE:
        return bool(able)
    if mission.id == TRENCH_RAID:
        cost = state.rules.missions.strafe_ammo
        return all(short_by(p) * cost <= (p.ammo if p.on_map else 0) for p in flight)
    if mission.id == BOMBER:
        return any(
            short_by(p) <= min(p.bombs, sum(s.id not in p.progress.targets_hit for s in standing))
            for p in able
        )
    done, needed = score(state, side, mission)
    weakest = sorted(site.points for site in standing)[: needed - done]
    if len(weakest) < needed - done:
        return False
    if mission.id == SNEAK_RAID:
        return sum(ceil(points / _BEST_BOMB) for points in weakest) <= sum(p.bombs for p in able)
    return len(weakest) <= sum(plane.ammo for plane in able)


def _head_count(state: State, side: str) -> tuple[int, int]:
    counted = [p for p in state.planes.values() if p.on_map or p.progress.done_when_home]
    ours = sum(plane.side == side for plane in counted)
    return ours, len(counted) - ours


def judge_supremacy(state: State, side: str) -> Verdict:
    """Counted before the aircraft still up are sent home."""
    ours, needed = score(state, side, Mission(AIR_SUPREMACY))
    theirs = _head_count(state, side)[1]
    why = f"{ours} aircraft against {theirs} at the end; it took {needed}."
    return Verdict(side, AIR_SUPREMACY, ours >= needed, why)


def judge(state: State, side: str) -> Verdict:
    mission = state.mission_of(side)
    assert mission is not None
    done, needed = score(state, side, mission)
    success = accomplished(state, side)
    why = describe_score(mission, done, needed).capitalize()
    if mission.id in _MUST_GET_HOME and done >= needed:
        why += ", and the aircraft got home" if success else ", but the aircraft did not get home"
    return Verdict(side, mission.id, success, why + ".")


def describe_score(mission: Mission, done: int, needed: int) -> str:
    what = {
        PHOTO_RECCE: "boards photographed",
        TRENCH_RAID: "trench hexes strafed",
        BOMBER: "targets hit",
        SNEAK_RAID: "targets destroyed",
        BALLOON_BUST: "balloons destroyed",
        AIR_SUPREMACY: "aircraft needed",
    }
    return f"{done} of {needed} {what[mission.id]}"


class Missions(Extension):
    def take_off(self, turn: Turn) -> None:
        state = turn.state
        state.missions = tuple((side, _rolled(turn, side, m)) for side, m in state.missions)
        for plane in turn.active:
            _photograph(state, plane)

    def moved(self, turn: Turn, plane: Plane, move: Move) -> None:
        _photograph(turn.state, plane)

    def left(self, turn: Turn, plane: Plane, last_hex: Hex) -> None:
        state = turn.state
        if plane.status == "home" and (task_done(state, plane) or accomplished(state, plane.side)):
            plane.progress = plane.progress._replace(done_when_home=True)

    def censor(self, seen: State, side: str | None) -> None:
        seen.missions = tuple((s, m if s == side else SECRET) for s, m in seen.missions)
        for plane in seen.planes.values():
            if plane.side != side:
                # Missing ammunition would give the bombs, and so the mission, away.
                plane.ammo += plane.bombs * seen.rules.missions.bomb_ammo
                plane.bombs = 0
                plane.progress = Progress(strafed=plane.progress.strafed)


def _rolled(turn: Turn, side: str, mission: Mission) -> Mission:
    if mission.number or not has_number(mission.id):
        return mission
    # Not an event: the roll would give the mission away.
    die = turn.dice.roll(side, "mission")
    pilots = len(turn.state.flight(side))
    return Mission(mission.id, number_for(mission.id, pilots, die, turn.rules.missions))


def _photograph(state: State, plane: Plane) -> None:
    mission = state.mission_of(plane.side)
    if mission and mission.id == PHOTO_RECCE and plane.type.kind in MISSIONS[mission.id].flown_by:
        board = front.board_of(state.field, plane.at)
        if board not in plane.progress.boards:
            plane.progress = plane.progress._replace(boards=(*plane.progress.boards, board))
