"""The ready-made scenarios, and the player's own beside them."""

from pathlib import Path
from typing import NamedTuple

from game.files.battle import BattleFile, load_battle
from game.files.catalogue import Catalogue
from game.files.decoding import yaml_files
from game.files.problems import BadFile, Problem
from game.paths import DATA, user_home


class Listed(NamedTuple):
    path: Path
    name: str
    own: bool
    battle: BattleFile | None  # None if the file has problems
    problems: tuple[Problem, ...] = ()


def list_scenarios(catalogue: Catalogue) -> list[Listed]:
    """Reads both folders afresh, and never raises."""
    listed = []
    for folder, own in ((DATA / "scenarios", False), (user_home() / "scenarios", True)):
        try:
            listed += [_listed(path, own, catalogue) for path in yaml_files(folder)]
        except BadFile as bad:
            listed.append(Listed(folder, folder.name, own, None, bad.problems))
    return listed


def _listed(path: Path, own: bool, catalogue: Catalogue) -> Listed:
    try:
        battle = load_battle(path, catalogue)
    except BadFile as bad:
        return Listed(path, path.name, own, None, bad.problems)
    return Listed(path, battle.scenario.name or path.stem, own, battle)
