"""What is won between tours: each scenario's best result, and each duel of the ladder."""

import time
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import NamedTuple

from pydantic import TypeAdapter

from game.files.battle import BattleFile, load_battle
from game.files.catalogue import stock_catalogue
from game.files.decoding import yaml_files
from game.files.problems import BadFile
from game.files.stored import NewerVersion, Unreadable, read_stored, write_stored
from game.match.battle_file import seats_of
from game.match.finished import FinishedBattle
from game.match.seats import Seat
from game.paths import DATA, user_home

KIND = "honours"
VERSION = 1


class Best(NamedTuple):
    """Over every attempt. A medal, once won, is kept."""

    flown: int = 0
    medals: tuple[int, ...] = ()  # places in `medal_tasks`
    turns: int = 0  # of the quickest win


@dataclass(slots=True)
class Honours:
    best: dict[str, Best] = field(default_factory=dict)  # by the scenario's name

    def of(self, battle: BattleFile) -> Best:
        return self.best.get(_key(battle), Best())


def _key(battle: BattleFile) -> str:
    """An edited copy that keeps the name of one of the game's own does not share its medals."""
    name = battle.scenario.name
    return name if _shipped().get(name, battle) == battle else f"{name}, edited"


@cache
def _shipped() -> dict[str, BattleFile]:
    battles = (load_battle(path, stock_catalogue()) for path in yaml_files(DATA / "scenarios"))
    return {battle.scenario.name: battle for battle in battles}


def honours_path() -> Path:
    return user_home() / "honours.json"


def read_honours(path: Path) -> Honours:
    """Raises BadFile."""
    try:
        return TypeAdapter(Honours).validate_python(read_stored(path, KIND, VERSION)[1])
    except ValueError:
        raise BadFile.at(path, 1, f"this file of {KIND} is damaged") from None


def players_honours() -> tuple[Honours, BadFile | None]:
    """Empty if there are none yet, or with the reason if they cannot be read."""
    try:
        return read_honours(honours_path()) if honours_path().exists() else Honours(), None
    except BadFile as bad:
        return Honours(), bad


def medal_tasks(battle: BattleFile) -> list[str]:
    quick = [f"Win within {battle.par} turns"] * bool(battle.par)
    alone = len(_own(battle)) == 1
    return ["Win", "Win with half your strength" if alone else "Win, and lose nobody", *quick]


def _own(battle: BattleFile) -> list[str]:
    """The aircraft of the one side that the file gives to a player; none if it is not one."""
    scenario, seats = battle.scenario, seats_of(battle)
    sides = {scenario.side_of(entry) for entry in scenario.entries if seats[entry.id].human}
    own = [entry.id for entry in scenario.entries if scenario.side_of(entry) in sides]
    return own if len(sides) == 1 else []


def has_medals(battle: BattleFile) -> bool:
    return bool(battle.scenario.name and _own(battle)) and not battle.turns


def as_written(seats: Mapping[str, Seat], battle: BattleFile) -> bool:
    return all(seats[who].ai == seat.ai for who, seat in seats_of(battle).items())


def is_attempt(flown: FinishedBattle, battle: BattleFile) -> bool:
    """Whether the scenario was flown as it is written, by a player, from start to end."""
    end = flown.view()
    return (
        has_medals(battle)
        and flown.scenario == battle.scenario
        and not flown.retried
        and as_written({who: flown.seat_of(who) for who in end.planes}, battle)
        and end.outcome is not None
        and end.outcome.ended_by != "agreed"
    )


def _medals_won(flown: FinishedBattle, battle: BattleFile) -> Iterator[int]:
    end = flown.view()
    own = [end.planes[who] for who in _own(battle)]
    if end.outcome and own[0].side in end.outcome.victors:
        yield 0
        whole = len(own) > 1 or own[0].damage * 2 <= own[0].strength
        if whole and all(plane.status != "down" for plane in own):
            yield 1
        if flown.turns <= battle.par:
            yield 2


def enter(flown: FinishedBattle, battle: BattleFile) -> list[str]:
    """Store an attempt, and name the medals that are new. Raises BadFile or OSError.

    The file is read afresh, so that what another window has won is kept.
    """
    honours, trouble = players_honours()
    if isinstance(trouble, NewerVersion | Unreadable):
        raise trouble
    if trouble:
        honours_path().replace(honours_path().with_suffix(f".{time.time():.0f}.damaged"))
    before, won = honours.of(battle), set(_medals_won(flown, battle))
    turns = min(filter(None, (before.turns, flown.turns * bool(won))), default=0)
    best = Best(before.flown + 1, tuple(sorted(won.union(before.medals))), turns)
    honours.best[_key(battle)] = best
    write_stored(honours_path(), KIND, VERSION, TypeAdapter(Honours).dump_python(honours))
    return [medal_tasks(battle)[place] for place in sorted(won.difference(before.medals))]
