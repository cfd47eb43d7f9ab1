"""What the optional rules have done to an aircraft, in a word and in a sentence."""

from typing import NamedTuple

from game.core.optional import criticals
from game.core.optional.jams import JAMMED
from game.core.optional.spotting import UNAWARE
from game.core.optional.terms import count
from game.core.state import Plane


class Condition(NamedTuple):
    word: str
    meaning: str


_BY_MARK = {
    criticals.BURNING: Condition("on fire", "It burns at each turn's end. A dive may blow it out."),
    JAMMED: Condition("jammed", "The guns may be cleared at each turn's end."),
    criticals.NO_LEFT: Condition("no left turns", "The controls are damaged. It can still slip."),
    criticals.NO_RIGHT: Condition("no right turns", "The controls are damaged. It can still slip."),
    criticals.WOUNDED: Condition("wounded", "No fancy moves."),
    UNAWARE: Condition(
        "unaware",
        "Until he spots the enemy: two moves, at least one of them Ahead, and no air combat.",
    ),
}


def conditions(plane: Plane) -> list[Condition]:
    """The gravest first."""
    if not plane.marks:
        return []
    found = [condition for mark, condition in _BY_MARK.items() if plane.marks.get(mark)]
    if count(plane, criticals.ENGINE) >= criticals.DEAD_ENGINE:
        found.insert(0, Condition("dead engine", "It cannot climb, and loses a band each turn."))
    elif plane.marks.get(criticals.ENGINE):
        found.append(Condition("engine hit", "One move fewer each turn."))
    if criticals.broken(plane):
        found.insert(
            0, Condition("fleeing", "His resolve is gone: no firing, and he heads for home.")
        )
    return found
