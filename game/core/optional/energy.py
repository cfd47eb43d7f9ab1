"""`energy`: a throttle, and speed stored by diving."""

from dataclasses import replace

from game.core import flight, spins
from game.core.events import PLUNGE, Moved, Remark, Rolled
from game.core.hexes import HIGH
from game.core.hooks import Extension, MoveBudget
from game.core.moves import CLIMB, MOVES, Move
from game.core.optional.terms import count
from game.core.planning import WAITING
from game.core.sheet import BLANK_SHEET, PHASES, WAIT, Box
from game.core.state import Plane
from game.core.turn import Turn

ENERGY, SPEED, TURNING = "energy", "speed", "turning"
_BOUGHT = "moves bought"


class Energy(Extension):
    def joined(self, turn: Turn, plane: Plane) -> None:
        speed = plane.handling.moves
        if turn.state.turn:  # a patrol's encounter
            speed = max(1, speed + plane.handling.fourth_phase - 1)
        turn.mark(plane, SPEED, speed)
        turn.mark(plane, ENERGY, count(plane, ENERGY))

    def budget(self, turn: Turn, plane: Plane, budget: MoveBudget) -> MoveBudget:
        speed, change = count(plane, SPEED), plane.type.acceleration
        most = min(budget.required, speed + change)
        # A dive on this very sheet can pay for a later move on it.
        written = turn.sheets.get(plane.id, BLANK_SHEET).boxes
        coming = sum(_stored(turn, MOVES[box.move]) for box in written if box.move in MOVES)
        return MoveBudget(
            most,
            budget.spare + count(plane, ENERGY) + coming,
            max(0, most - max(1, speed - change)),
            budget.fourth_phase and speed + change > most,
        )

    def before_move(self, turn: Turn, plane: Plane, box: Box) -> Box:
        if box.move == WAIT or _is_free(turn, plane):
            return box
        if not count(plane, ENERGY):
            turn.refuse(plane, "sheet", box.move, "it has no energy for that move, so it waits")
            return WAITING
        turn.notes[_BOUGHT, plane.id] = turn.notes.get((_BOUGHT, plane.id), 0) + 1
        _spend(turn, plane, 1, "on an extra move")
        return box

    def move_instead(self, turn: Turn, plane: Plane, code: str) -> bool:
        move = MOVES[code]
        if move is not CLIMB and not move.skill:
            return False
        past_allowance = plane.climbs_made >= plane.climb_allowance
        zoom = move is CLIMB and past_allowance and plane.band < HIGH and count(plane, ENERGY) > 0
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
        turning = move.code if move.code in ("L", "R") else ""
        if turning and plane.marks.get(TURNING) == turning:
            _spend(turn, plane, turn.rules.tuning[ENERGY]["turn_cost"], "in the tight turn")
        turn.mark(plane, TURNING, turning)
        if gain := _stored(turn, move):
            turn.mark(plane, ENERGY, count(plane, ENERGY) + gain)
            if count(plane, ENERGY) > plane.type.dive_limit:
                _test_airframe(turn, plane)

    def close_turn(self, turn: Turn) -> None:
        dived = {e.who for e in turn.so_far(Moved) if e.move in MOVES and MOVES[e.move].rise < 0}
        for plane in turn.active:
            made = _moves_in(turn.plans[plane.id]) - turn.notes.get((_BOUGHT, plane.id), 0)
            turn.mark(plane, SPEED, max(1, made))
            if plane.id not in dived:
                _spend(turn, plane, turn.rules.tuning[ENERGY]["drag"], "in a turn without a dive")


def _stored(turn: Turn, move: Move) -> int:
    return turn.rules.tuning[ENERGY]["power_dive" if move.power else "dive"] if move.rise < 0 else 0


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
    if spent := min(cost, count(plane, ENERGY)):
        turn.mark(plane, ENERGY, count(plane, ENERGY) - spent)
        turn.emit(Remark(plane.id, f"{{who}} uses {spent} energy {how}."))


def _test_airframe(turn: Turn, plane: Plane) -> None:
    numbers = turn.rules.tuning[ENERGY]
    die = turn.dice.roll(plane.id, "airframe")
    modifier = numbers["fragile"] if plane.type.fragile else 0
    turn.emit(Rolled(plane.id, "airframe", die, modifier))
    if die + modifier >= numbers["wings_fold"]:
        turn.doom(plane, "wings")
    else:
        turn.hurt(plane, "overspeed", numbers["overspeed_damage"])
