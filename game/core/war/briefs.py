"""The six missions: what each asks, and which flights can fly it."""

import re
from collections.abc import Sequence
from dataclasses import replace
from math import ceil
from typing import NamedTuple

from game.core.character import sides_of
from game.core.optional.historical_types import flown_type
from game.core.rules import MissionNumbers, Rules
from game.core.scenario import Entry
from game.core.state import Mission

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
    ),
    SNEAK_RAID: Brief("Sneak raid", "Destroy {n} of the enemy's targets", site_kind="target"),
    BALLOON_BUST: Brief("Balloon bust", "Destroy {n} of the enemy's balloons", site_kind="balloon"),
}
TO_DESTROY = (SNEAK_RAID, BALLOON_BUST)
MUST_GET_HOME = (PHOTO_RECCE, BOMBER)
BEST_BOMB = 6
_BURSTS_TO_BURN = 2  # one leaves a balloon with more points than a die can beat


def number_for(mission: str, pilots: int, die: int, numbers: MissionNumbers) -> int:
    """How many targets, or trench hexes for each pilot, the side's d6 asks for."""
    if mission == TRENCH_RAID:
        return numbers.strafe_quota + ceil(die / 2)
    if not MISSIONS[mission].site_kind:
        return 0
    total = die + ceil(pilots / numbers.pilots_per_bonus)
    targets = numbers.targets_by_total[min(total, len(numbers.targets_by_total)) - 1]
    return min(targets, pilots) if mission in TO_DESTROY else targets


def task_of(mission: str, number: int | str, rules: Rules) -> str:
    """The mission's task with its number, or a span such as "1 to 3", as these rules have it."""
    if mission == AIR_SUPREMACY:
        return f"End with at least {rules.missions.supremacy_ratio} aircraft to each of the enemy's"
    task = MISSIONS[mission].task
    if str(number) == "1" and "{n} different" in task:
        task = singular(task.replace(" different", ""))
    return task.format(n=number)


def singular(text: str) -> str:
    """With one of whatever a mission counts."""
    return re.sub(r"\b(board|target|balloon|bomb|run|hex)e?s\b", r"\1", text)


def _counted(number: int, things: str) -> str:
    return f"{number} {singular(things) if number == 1 else things}"


def has_number(mission: str) -> bool:
    return mission == TRENCH_RAID or bool(MISSIONS[mission].site_kind)


def why_unfit(mission: Mission, flight: Sequence[Entry], rules: Rules) -> str:
    """Why this flight cannot fly the mission, or "" if it can."""
    brief, numbers = MISSIONS[mission.id], rules.missions
    flight = [replace(entry, type=flown_type(entry.type, rules)) for entry in flight]
    able = [entry for entry in flight if entry.type.kind in brief.flown_by]
    if not able:
        return f"{brief.name} needs a {' or a '.join(brief.flown_by)}."
    needed = mission.number or number_for(mission.id, len(flight), 1, numbers)
    if mission.id == BOMBER and max(entry.bombs for entry in able) < needed:
        return f"One two-seater or bomber must carry at least {_counted(needed, 'bombs')}."
    if mission.id == SNEAK_RAID:
        fewest = needed * ceil(numbers.target_points / BEST_BOMB)
        if sum(entry.bombs for entry in flight) < fewest:
            return f"The flight must carry at least {_counted(fewest, 'bombs')}."
    armed = [entry for entry in flight if sides_of(entry.type)]
    if mission.id in (TRENCH_RAID, BALLOON_BUST) and not armed:
        return f"{brief.name} needs guns."
    if mission.id == TRENCH_RAID and len(armed) < len(flight):
        return "Every pilot needs a gun to strafe with."
    ammo = [least_ammo(entry, rules) - entry.bombs * numbers.bomb_ammo for entry in armed]
    if mission.id == TRENCH_RAID and min(ammo) < needed * numbers.strafe_ammo:
        return f"Every pilot needs ammunition for {_counted(needed, 'strafing runs')}."
    if mission.id == BALLOON_BUST and sum(ammo) < needed * _BURSTS_TO_BURN:
        return "The flight has too little ammunition to burn the balloons."
    return ""


def least_ammo(entry: Entry, rules: Rules | None = None) -> int:
    """The ammunition that the aircraft is sure to have before bombs are fitted."""
    if entry.ammo is not None:
        return entry.ammo
    kind = flown_type(entry.type, rules) if rules else entry.type
    return kind.ammo + kind.ammo_dice + entry.pilot.extra_ammo
