"""How far along a mission is, and whether it succeeded."""

from math import ceil

from game.core.guns import gun_sides
from game.core.state import Mission, Plane, State, Verdict
from game.core.war import front
from game.core.war.briefs import (
    AIR_SUPREMACY,
    BALLOON_BUST,
    BEST_BOMB,
    BOMBER,
    MISSIONS,
    MUST_GET_HOME,
    PHOTO_RECCE,
    SECRET,
    SNEAK_RAID,
    TO_DESTROY,
    TRENCH_RAID,
    singular,
)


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
    if mission.id in TO_DESTROY:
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
    must_get_home = mission is not None and mission.id in MUST_GET_HOME
    return task_done(state, plane) and (plane.status == "home" or not must_get_home)


def accomplished(state: State, side: str) -> bool:
    """Whether the side's ground mission would succeed if everyone still up got home."""
    mission = state.mission_of(side)
    if mission is None or mission.id in (SECRET.id, AIR_SUPREMACY):
        return False
    if mission.id in MUST_GET_HOME:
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
        return all(short_by(p) * cost <= _usable_ammo(p) for p in flight)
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
        return sum(ceil(points / BEST_BOMB) for points in weakest) <= sum(p.bombs for p in able)
    return len(weakest) <= sum(map(_usable_ammo, able))


def _usable_ammo(plane: Plane) -> int:
    return plane.ammo if plane.on_map and gun_sides(plane) else 0


def _head_count(state: State, side: str) -> tuple[int, int]:
    up = ("flying", "spinning")
    counted = [p for p in state.planes.values() if p.status in up or p.progress.done_when_home]
    ours = sum(plane.side == side for plane in counted)
    return ours, len(counted) - ours


def judge_supremacy(state: State, side: str) -> Verdict:
    """Counted before the aircraft still up are sent home."""
    ours, needed = score(state, side, Mission(AIR_SUPREMACY))
    theirs = _head_count(state, side)[1]
    ratio = state.rules.missions.supremacy_ratio
    short = f", short of {ratio} to 1" if theirs else ", and at least one had to be up"
    why = f"{ours} aircraft against {theirs} at the end{short * (ours < needed)}."
    return Verdict(side, AIR_SUPREMACY, ours >= needed, why)


def judge(state: State, side: str) -> Verdict:
    mission = state.mission_of(side)
    assert mission is not None
    done, needed = score(state, side, mission)
    success = accomplished(state, side)
    why = describe_score(mission, done, needed).capitalize()
    if mission.id in MUST_GET_HOME and done >= needed:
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
    told = what[mission.id]
    return f"{done} of {needed} {singular(told) if needed == 1 else told}"
