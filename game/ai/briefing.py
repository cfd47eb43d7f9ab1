"""A leader's choices before take-off: the mission, and each aircraft's bombs, row and band."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from game.core.hexes import HIGH, MEDIUM
from game.core.rules import Rules
from game.core.scenario import Entry
from game.core.state import Mission
from game.core.war import briefs

_BOMBS_FOR_A_TARGET = 5  # five d6 reach 10 fifty-nine times in sixty
_ROWS_APART = 2
_FAVOURED = 3  # how much likelier a mission is when the flight was made for it


def prepare(
    mission_id: str, entries: Sequence[Entry], rules: Rules, number: int = 0
) -> tuple[Entry, ...]:
    """One side's entries, loaded for the mission's number, or else for the highest it can be."""
    number = number or briefs.number_for(mission_id, len(entries), 6, rules.missions)
    bombs = _bombs(mission_id, entries, rules, number)
    rows = _rows(mission_id, entries, rules)
    band = MEDIUM if mission_id == briefs.TRENCH_RAID else HIGH
    return tuple(
        replace(entry, bombs=bombs.get(entry.id, 0), row=rows[entry.id], band=band)
        for entry in entries
    )


def _bombs(mission_id: str, entries: Sequence[Entry], rules: Rules, number: int) -> dict[str, int]:
    room = {e.id: briefs.least_ammo(e, rules) // rules.missions.bomb_ammo for e in entries}
    if mission_id == briefs.BOMBER:
        flown_by = briefs.MISSIONS[mission_id].flown_by
        return {e.id: min(number, room[e.id]) for e in entries if e.type.kind in flown_by}
    if mission_id != briefs.SNEAK_RAID:
        return {}
    # The roomiest carry a target's worth each, and any left over are their escort.
    loads = dict.fromkeys(room, 0)
    wanted = number * _BOMBS_FOR_A_TARGET
    for most in (_BOMBS_FOR_A_TARGET, wanted):
        for who in sorted(room, key=lambda who: -room[who]):
            loads[who] = min(room[who], most, loads[who] + wanted - sum(loads.values()))
    return loads


def _rows(mission_id: str, entries: Sequence[Entry], rules: Rules) -> dict[str, int]:
    """In line abreast, with those that do the work in the middle."""
    front = rules.front
    middle = front.rows // 2
    if mission_id == briefs.PHOTO_RECCE:
        middle = front.rows // 3 - 2
    elif mission_id == briefs.BOMBER and front.target_rows:
        middle = min(front.target_rows)
    rows = sorted(
        range(1, front.rows - 1), key=lambda r: ((r - middle) % _ROWS_APART, abs(r - middle))
    )
    inside_first = sorted(entries, key=lambda entry: entry.type.kind == "scout")
    return {entry.id: (rows or [0])[n % max(1, len(rows))] for n, entry in enumerate(inside_first)}


def choose_mission(entries: Sequence[Entry], rules: Rules, rng: Random) -> str:
    """Any mission that the flight can fly, leaning to those that suit it."""
    scouts_only = all(entry.type.kind == "scout" for entry in entries)
    weights = {}
    for mission_id, brief in briefs.MISSIONS.items():
        hardest = Mission(
            mission_id, briefs.number_for(mission_id, len(entries), 6, rules.missions)
        )
        if not briefs.why_unfit(hardest, prepare(mission_id, entries, rules), rules):
            made_for_it = "scout" not in brief.flown_by or (
                scouts_only and mission_id == briefs.AIR_SUPREMACY
            )
            weights[mission_id] = _FAVOURED if made_for_it else 1
    if not weights:
        return briefs.AIR_SUPREMACY
    return rng.choices(list(weights), list(weights.values()))[0]
