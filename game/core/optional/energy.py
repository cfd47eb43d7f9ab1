"""`energy`: a throttle, and speed stored by diving."""

from dataclasses import replace
from typing import NamedTuple

from game.core import flight, spins
from game.core.budget import MoveBudget
from game.core.events import PLUNGE, Moved, Remark, Rolled
from game.core.hexes import HIGH
from game.core.hooks import Extension
from game.core.moves import CLIMB, MOVES, Move
from game.core.optional.terms import TurnMemo, count, named
from game.core.planning import WAITING
from game.core.rules import Rules
from game.core.sheet import BLANK_SHEET, PHASES, WAIT, Box
from game.core.state import Plane
from game.core.turn import Turn

ENERGY, SPEED, TURNING = "energy", "speed", "turning"
_BOUGHT = TurnMemo[int]("moves bought")


class EnergyNumbers(NamedTuple):
    dive: int
    power_dive: int
    turn_cost: int
    drag: int
    fragile: int
    wings_fold: int
    overspeed_damage: int


def numbers_of(rules: Rules) -> EnergyNumbers:
    return EnergyNumbers(**rules.tuning[ENERGY])


def energy_of(plane: Plane) -> int:
    return count(plane, ENERGY)


def speed_of(plane: Plane) -> int:
    """The moves that it made last turn, without those that energy bought."""
    return count(plane, SPEED)


def turning_of(plane: Plane) -> str:
    """L or R if that was its last move, and otherwise ""."""
    return named(plane, TURNING)


def turning_after(move: Move) -> str:
    return move.code if move.code in ("L", "R") else ""


def turn_cost(numbers: EnergyNumbers, turning: str, move: Move) -> int:
    """The energy that a move costs, if there is any, when the last one left it `turning`."""
    return numbers.turn_cost if move.code == turning else 0


def gain(numbers: EnergyNumbers, move: Move) -> int:
    """The energy that a move stores."""
    if move.rise >= 0:
        return 0
    return numbers.power_dive if move.power else numbers.dive


def needs_speed(move: Move) -> bool:
    """Whether the move stalls an aircraft that makes only one in the turn."""
    return move.rise > 0 or bool(move.skill)


class Energy(Extension):
    order = 50

    def joined(self, turn: Turn, plane: Plane) -> None:
        speed = plane.handling.moves
        if turn.state.turn:  # a patrol's encounter
            speed = max(1, speed + plane.handling.fourth_phase - 1)
        turn.mark(plane, SPEED, speed)
        turn.mark(plane, ENERGY, energy_of(plane))

    def budget(self, turn: Turn, plane: Plane, budget: MoveBudget) -> MoveBudget:
        speed, change = speed_of(plane), plane.type.acceleration
        most = min(budget.required, speed + change)
        # A dive on this very sheet can pay for a later move on it.
        written = turn.sheets.get(plane.id, BLANK_SHEET).boxes
        coming = sum(
            gain(numbers_of(turn.rules), MOVES[box.move]) for box in written if box.move in MOVES
        )
        return MoveBudget(
            most,
            budget.spare + energy_of(plane) + coming,
            max(0, most - max(1, speed - change)),
            budget.fourth_phase and speed + change > most,
        )

    def before_move(self, turn: Turn, plane: Plane, box: Box) -> Box:
        if box.move == WAIT or _is_free(turn, plane):
            return box
        if not energy_of(plane):
            turn.refuse(plane, "sheet", box.move, "it has no energy for that move", so="it waits")
            return WAITING
        _BOUGHT.set(turn, plane, (_BOUGHT.of(turn, plane) or 0) + 1)
        _spend(turn, plane, 1, "on an extra move")
        return box

    def move_instead(self, turn: Turn, plane: Plane, code: str) -> bool:
        move = MOVES[code]
        if not needs_speed(move):
            return False
        past_allowance = plane.climbs_made >= plane.climb_allowance
        zoom = move is CLIMB and past_allowance and plane.band < HIGH and energy_of(plane) > 0
        judged = replace(plane, climbs_made=0, climb_rest=0) if zoom else plane
        if flight.why_not_move(turn, judged, move):
            return False
        if _moves_in(turn.plans[plane.id]) == 1:
            turn.emit(Remark(plane.id, "At one move a turn, {who} is too slow for that."))
            spins.enter(turn, plane, "stall")
            return True
        if zoom:
            _spend(turn, plane, 1, "on a zoom climb")
            flight.fly(turn, plane, flight.climb_move(turn))
        return zoom

    def moved(self, turn: Turn, plane: Plane, move: Move) -> None:
        if move.code == PLUNGE:
            return
        numbers = numbers_of(turn.rules)
        _spend(turn, plane, turn_cost(numbers, turning_of(plane), move), "in the tight turn")
        turn.mark(plane, TURNING, turning_after(move))
        if stored := gain(numbers, move):
            turn.mark(plane, ENERGY, energy_of(plane) + stored)
            if energy_of(plane) > plane.type.dive_limit:
                _test_airframe(turn, plane)

    def close_turn(self, turn: Turn) -> None:
        dived = {e.who for e in turn.so_far(Moved) if e.move in MOVES and MOVES[e.move].rise < 0}
        for plane in turn.active:
            made = _moves_in(turn.plans[plane.id]) - (_BOUGHT.of(turn, plane) or 0)
            turn.mark(plane, SPEED, max(1, made))
            if plane.id not in dived:
                _spend(turn, plane, numbers_of(turn.rules).drag, "in a turn without a dive")


def _moves_in(boxes: list[Box]) -> int:
    return sum(box.move != WAIT for box in boxes)


def _is_free(turn: Turn, plane: Plane) -> bool:
    """Whether this phase's move is one that the aircraft has without energy."""
    budget = turn.budgets[plane.id]
    beyond = _moves_in(turn.plans[plane.id][: turn.phase - 1]) - budget.required
    if turn.phase == PHASES:
        return budget.fourth_phase or max(0, beyond) < plane.spare_moves
    return beyond < plane.spare_moves


def _spend(turn: Turn, plane: Plane, cost: int, how: str) -> None:
    if spent := min(cost, energy_of(plane)):
        turn.mark(plane, ENERGY, energy_of(plane) - spent)
        turn.emit(Remark(plane.id, f"{{who}} uses {spent} energy {how}."))


def _test_airframe(turn: Turn, plane: Plane) -> None:
    numbers = numbers_of(turn.rules)
    die = turn.dice.roll(plane.id, "airframe")
    modifier = numbers.fragile if plane.type.fragile else 0
    turn.emit(Rolled(plane.id, "airframe", die, modifier))
    if die + modifier >= numbers.wings_fold:
        turn.doom(plane, "wings")
    else:
        turn.hurt(plane, "overspeed", numbers.overspeed_damage)
