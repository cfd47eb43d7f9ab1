"""What the optional rules have done to an aircraft, in a word and in a sentence."""

from typing import NamedTuple

from game.core.optional import criticals, spotting
from game.core.optional.jams import is_jammed
from game.core.rules import Rules
from game.core.state import Plane
from game.report.words import counted


class Condition(NamedTuple):
    word: str
    meaning: str


def conditions(plane: Plane, rules: Rules | None = None) -> list[Condition]:
    """The gravest first. Without `rules`, no meaning gives a number that they could change."""
    if not plane.marks:
        return []
    dead, controls = criticals.engine_dead(plane), "The controls are damaged. It can still slip."
    found = (
        (
            criticals.broken(plane),
            "fleeing",
            "His resolve is gone: no firing, and he heads for home.",
        ),
        (dead, "dead engine", "It cannot climb, and loses a band each turn."),
        (
            criticals.is_burning(plane),
            "on fire",
            "It burns at each turn's end. A dive may blow it out.",
        ),
        (is_jammed(plane), "jammed", "The guns may be cleared at each turn's end."),
        (criticals.cannot_swing(plane, -1), "no left turns", controls),
        (criticals.cannot_swing(plane, 1), "no right turns", controls),
        (criticals.is_wounded(plane), "wounded", "No fancy moves."),
        (spotting.is_unaware(plane), "unaware", _while_unaware(rules)),
        (criticals.engine_hit(plane) and not dead, "engine hit", "One move fewer each turn."),
    )
    return [Condition(word, meaning) for holds, word, meaning in found if holds]


def _while_unaware(rules: Rules | None) -> str:
    moves = "few moves, mostly Ahead"
    if rules and "spotting" in rules.optional:
        numbers = spotting.numbers_of(rules)
        moves = f"{counted(numbers.moves, 'move')}, at most {numbers.manoeuvres} not Ahead"
    return f"Until he spots the enemy: {moves}, and no air combat."
