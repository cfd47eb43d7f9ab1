"""Edits to a scenario's aircraft. Each gives a new battle, and leaves the old one for undoing."""

from dataclasses import replace
from itertools import count
from typing import Any

from game.core.aircraft import ALLIED, AircraftType, Pilot
from game.core.hexes import Hex
from game.core.optional.wingmen import WINGMAN
from game.core.scenario import Entry
from game.editor.setting import as_set_up, changed
from game.files.battle import BattleFile
from game.files.limits import DEFAULT_LEVEL, HUMAN, player_named
from game.files.words import fold
from game.match.line_up import unused_surname

_NORTH_EAST, _SOUTH_WEST = 1, 4


def entry_of(battle: BattleFile, who: str) -> Entry:
    return next(entry for entry in battle.scenario.entries if entry.id == who)


def pinned(battle: BattleFile) -> BattleFile:
    """With every standard place written down, so that one aircraft's change moves no other."""
    planes = as_set_up(battle).planes
    entries = (
        replace(entry, at=planes[entry.id].at, facing=planes[entry.id].facing, row=None)
        for entry in battle.scenario.entries
    )
    return changed(battle, entries=tuple(entries))


def free_id(battle: BattleFile, nation: str) -> str:
    taken = set(map(fold, battle.players))
    return next(id for number in count(1) if (id := f"{nation[0]}{number}") not in taken)


def with_sound_ids(battle: BattleFile) -> BattleFile:
    """A new id for each aircraft of a damaged file whose own is missing or taken."""
    unused, entries, players = dict(battle.players), [], dict[str, str]()
    for entry in battle.scenario.entries:
        if (player := unused.pop(entry.id, None)) is None:
            taken = replace(battle, players=battle.players | players)
            entry = replace(entry, id=free_id(taken, entry.nation), marks={})
        entries.append(entry)
        players[entry.id] = player or DEFAULT_LEVEL
    return changed(replace(battle, players=players), entries=tuple(entries))


def added(battle: BattleFile, nation: str, kind: AircraftType, at: Hex) -> BattleFile:
    """He flies as the last of his side does, or else towards the enemy."""
    battle, who = pinned(battle), free_id(battle, nation)
    entries = battle.scenario.entries
    entry = Entry(who, nation, kind, at=at, facing=_NORTH_EAST if nation == ALLIED else _SOUTH_WEST)
    entry = replace(entry, pilot=Pilot(unused_surname(nation, {e.pilot.name for e in entries})))
    if leader := next((each for each in reversed(entries) if each.nation == nation), None):
        entry = replace(entry, facing=leader.facing, band=leader.band)
    battle = replace(battle, players={**battle.players, who: DEFAULT_LEVEL if entries else HUMAN})
    return changed(battle, entries=(*entries, entry))


def removed(battle: BattleFile, who: str) -> BattleFile:
    battle = _unpaired(pinned(battle), who)
    battle = replace(battle, players={id: by for id, by in battle.players.items() if id != who})
    return changed(battle, entries=tuple(e for e in battle.scenario.entries if e.id != who))


def edited(battle: BattleFile, who: str, **changes: Any) -> BattleFile:
    """`changes` are fields of its Entry."""
    if changes.keys() & {"at", "facing", "nation"}:
        battle = pinned(battle)
    if changes.get("nation", entry_of(battle, who).nation) != entry_of(battle, who).nation:
        battle = _unpaired(battle, who)
    entries = (replace(e, **changes) if e.id == who else e for e in battle.scenario.entries)
    return changed(battle, entries=tuple(entries))


def turned(battle: BattleFile, who: str, way: int) -> BattleFile:
    return edited(battle, who, facing=(as_set_up(battle).planes[who].facing + way) % 6)


def with_pilot(battle: BattleFile, who: str, **changes: Any) -> BattleFile:
    pilot: Pilot = replace(entry_of(battle, who).pilot, **changes)
    return edited(battle, who, pilot=pilot)


def with_player(battle: BattleFile, who: str, player: str) -> BattleFile:
    return replace(battle, players={**battle.players, who: player_named(player.strip() or HUMAN)})


def _unpaired(battle: BattleFile, who: str) -> BattleFile:
    entries = (
        replace(each, marks={}) if who in (each.id, each.marks.get(WINGMAN)) else each
        for each in battle.scenario.entries
    )
    return changed(battle, entries=tuple(entries))
