"""`advantage`: whoever has an enemy before his nose is shown that enemy's first move."""

from functools import lru_cache
from typing import NamedTuple

from game.core.hexes import Hex, distance
from game.core.optional.spotting import is_unaware
from game.core.optional.terms import in_arc
from game.core.rules import Rules
from game.core.state import State

ADVANTAGE = "advantage"


class AdvantageNumbers(NamedTuple):
    reach: int


def numbers_of(rules: Rules) -> AdvantageNumbers:
    return AdvantageNumbers(**rules.tuning[ADVANTAGE])


def advantages(state: State) -> list[tuple[str, str]]:
    """Each holder and the enemy over whom he has it, before rings are struck out."""
    if ADVANTAGE not in state.rules.optional:
        return []
    poses = tuple(
        _Pose(p.id, p.side, p.at, p.facing, p.band, p.status == "flying" and not is_unaware(p))
        for p in state.on_map()
    )
    return list(_advantages(poses, numbers_of(state.rules).reach))


class _Pose(NamedTuple):
    id: str
    side: str
    at: Hex
    facing: int
    band: int
    alert: bool


@lru_cache(maxsize=4)  # it weighs every pair, and is asked again after each answer of a turn
def _advantages(poses: tuple[_Pose, ...], reach: int) -> tuple[tuple[str, str], ...]:
    def over(plane: _Pose, enemy: _Pose) -> bool:
        return (
            plane.side != enemy.side
            and plane.band == enemy.band
            and plane.alert
            and distance(plane.at, enemy.at) <= reach
            and in_arc(plane.at, plane.facing, enemy.at)
        )

    return tuple(
        sorted((a.id, b.id) for a in poses for b in poses if over(a, b) and not over(b, a))
    )
