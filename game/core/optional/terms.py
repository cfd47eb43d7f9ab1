"""Terms that several optional rules share: arcs, agility, opposed rolls and what they remember."""

from collections.abc import Sequence
from typing import Generic, TypeVar

from game.core.events import Bonuses, Rolled
from game.core.hexes import Hex, angle_between, bearing
from game.core.state import Plane
from game.core.turn import Turn

T = TypeVar("T")
AGILITY_LETTERS = "EDCBA"
_HALF_ARC = 60
_MOST_TIES = 20  # a preview's dice would tie for ever


class TurnMemo(Generic[T]):
    """Something that a rule remembers about each aircraft until the turn ends."""

    def __init__(self, topic: str) -> None:
        self._topic = topic

    def of(self, turn: Turn, plane: Plane) -> T | None:
        value: T | None = turn.notes.get((self._topic, plane.id))
        return value

    def set(self, turn: Turn, plane: Plane, value: T | None) -> None:
        turn.notes[self._topic, plane.id] = value


def in_nose_arc(plane: Plane, at: Hex) -> bool:
    return in_arc(plane.at, plane.facing, at)


def in_tail_arc(plane: Plane, at: Hex) -> bool:
    return in_arc(plane.at, plane.facing + 3, at)


def in_arc(origin: Hex, facing: int, at: Hex) -> bool:
    return at != origin and angle_between(bearing(origin, at), facing * 60) <= _HALF_ARC


def agility(plane: Plane) -> tuple[int, bool]:
    """The letter, from 0 for E to 4 for A, and whether it has a plus. Greater is better."""
    letter = AGILITY_LETTERS.index(plane.type.agility[0])
    if 2 * plane.damage >= plane.strength:
        letter = max(0, letter - 1)
    return letter, plane.type.agility.endswith("+")


def count(plane: Plane, mark: str) -> int:
    return int(plane.marks.get(mark, 0))


def named(plane: Plane, mark: str) -> str:
    return str(plane.marks.get(mark, ""))


def change_to_hit(name: str, change: int, amount: int) -> Bonuses:
    """It never takes a hit below 1, and a burst that does nothing gains nothing."""
    change = max(change, 1 - amount)
    return ((name, change),) if amount and change else ()


def opposed_roll(turn: Turn, purpose: str, rivals: Sequence[tuple[Plane, int]]) -> Plane:
    """The winner among aircraft and their modifiers. Those tied for best roll again."""
    for _ in range(_MOST_TIES):
        totals = []
        for plane, modifier in rivals:
            die = turn.dice.roll(plane.id, purpose)
            turn.emit(Rolled(plane.id, purpose, die, modifier))
            totals.append(die + modifier)
        rivals = [each for each, total in zip(rivals, totals, strict=True) if total == max(totals)]
        if len(rivals) == 1:
            break
    return rivals[-1][0]
