"""The `initiative` sequence: one at a time and in the open, lowest die first."""

from collections.abc import Collection

from game.core.dice import Dice
from game.core.events import Remark, Rolled
from game.core.hooks import Extension
from game.core.optional.terms import agility, count
from game.core.optional.wingmen import roll_bonus, units
from game.core.state import Plane
from game.core.turn import Turn

INITIATIVE = "initiative"
_LOWEST, _HIGHEST = 1, 6


def initiative_of(plane: Plane) -> int:
    return count(plane, INITIATIVE)


class Initiative(Extension):
    order = 90

    def open_turn(self, turn: Turn) -> None:
        for unit in units(turn.state):
            leader = unit[0]
            modifier = max(plane.pilot.crew for plane in unit) + roll_bonus(turn.state, unit)
            die = turn.dice.roll(leader.id, INITIATIVE)
            turn.emit(Rolled(leader.id, INITIATIVE, die, modifier))
            score = min(_HIGHEST, max(_LOWEST, die + modifier))
            for plane in unit:
                turn.mark(plane, INITIATIVE, score)
            whose = "{who} and {other} have" if len(unit) > 1 else "{who} has"
            mate = unit[1].id if len(unit) > 1 else ""
            turn.emit(Remark(leader.id, f"{whose} initiative {score}.", mate))


def next_to_plot(free: Collection[tuple[Plane, ...]], dice: Dice) -> tuple[Plane, ...]:
    def place(unit: tuple[Plane, ...]) -> tuple[object, ...]:
        leader = unit[0]
        experience = leader.pilot.crew, leader.pilot.rank
        lot = dice.roll(leader.id, "initiative_tie", 1000)
        return initiative_of(leader), agility(leader), experience, lot

    return min(free, key=place)
