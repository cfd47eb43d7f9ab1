"""What data/campaign.yaml holds."""

from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from game.ai.pilots import LEVELS
from game.campaign.records import BONUSES
from game.core.aircraft import NATIONS, RANKS
from game.files.values import Value, read_yaml
from game.paths import DATA

_DEEDS = (
    "completed",
    "balloon",
    "kill",
    "friend",
    "success",
    "outnumbered",
    "clean_sweep",
    "rescued",
    "honour",
)


class Numbers(NamedTuple):
    late_needs: tuple[int, ...]
    duty_class: str
    levels_by_rank: tuple[str, ...]
    reputation: Mapping[str, int]
    limits: Mapping[str, int]
    names: Mapping[str, tuple[list[str], list[str]]]  # first names and surnames, by nation
    usual_flight: int
    largest_flight: int
    most_players: int
    promotion_rp: int
    smallest_court: int
    ace_kills: int
    bonus_ammo: int
    bonus_strength: int


@cache
def numbers() -> Numbers:
    document = read_yaml(DATA / "campaign.yaml")
    found = document.record(Numbers._fields, required=Numbers._fields)
    deeds = found["reputation"].record(_DEEDS, required=_DEEDS)
    limits = found["limits"].record(BONUSES)
    names = found["names"].record(NATIONS, required=NATIONS)
    plain = (key for key, kind in Numbers.__annotations__.items() if kind is int)
    read = Numbers(
        tuple(each.whole(1, 7, 7) for each in _by_rank(found["late_needs"])),
        found["duty_class"].text(""),
        tuple(each.choice(LEVELS, "") for each in _by_rank(found["levels_by_rank"])),
        {deed: each.whole(-9, 9, 0) for deed, each in deeds.items()},
        {bonus: each.whole(0, 99, 0) for bonus, each in limits.items() if each},
        {nation: _names(each) for nation, each in names.items()},
        **{key: found[key].whole(1, 32, 1) for key in plain},
    )
    document.finish()
    return read


def _by_rank(value: Value) -> list[Value]:
    items = value.items(len(RANKS))
    if len(items) != len(RANKS):
        value.complain(f"{value.name} must have one entry for each of the {len(RANKS)} ranks")
    return items


def _names(value: Value) -> tuple[list[str], list[str]]:
    found = value.record(("first", "last"), required=("first", "last"))
    return found["first"].prose().split(), found["last"].prose().split()
