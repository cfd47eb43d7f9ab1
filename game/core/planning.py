"""What a sealed sheet comes to: in which phases the aircraft moves, and in which it waits."""

from collections.abc import Mapping
from functools import cache
from operator import attrgetter

from game.core.budget import MoveBudget, after_move, after_wait
from game.core.dice import pick
from game.core.events import Remark
from game.core.guns import name_sun_target
from game.core.moves import AHEAD, MOVES
from game.core.sheet import BLANK, BLANK_SHEET, PHASES, WAIT, Box, Sheet
from game.core.state import Plane
from game.core.turn import Turn

STRAIGHT_ON = Box(AHEAD.code)
WAITING = Box(WAIT)
_MOVE_OF = attrgetter("move")
_budget = cache(MoveBudget)
_BLANKS = (BLANK,) * PHASES


def read_sheets(turn: Turn, orders: Mapping[str, Sheet]) -> None:
    turn.sheets = orders
    for plane in turn.active:
        sheet = orders.get(plane.id, BLANK_SHEET)
        turn.plans[plane.id] = _plan(turn, plane, sheet.boxes)
        for key, value in sheet.tags:
            if key != "sun" and key not in turn.hooks.tags:
                turn.refuse(plane, "sheet", f"{key}={value}", "these rules have no such order")
        if sheet.tags and (enemy := sheet.tag("sun")):
            name_sun_target(turn, plane, enemy)
        if plane.type.quirky:
            roll_quirk(turn, plane)
    for rule in turn.hooks.sealed:
        rule.sealed(turn)


def move_budget(turn: Turn, plane: Plane) -> MoveBudget:
    budget = _budget(plane.handling.moves, plane.spare_moves, 0, plane.handling.fourth_phase)
    for rule in turn.hooks.budget:
        budget = rule.budget(turn, plane, budget)
    return budget


def roll_extra_phases(turn: Turn, plane: Plane) -> None:
    needs = turn.rules.flying.extra_phase_needs
    tries = range(plane.pilot.extra_phases)
    plane.spare_moves = sum(turn.test(plane.id, "extra_phase", needs) for _ in tries)


def _plan(turn: Turn, plane: Plane, boxes: tuple[Box, ...]) -> list[Box]:
    for box in boxes[PHASES:]:
        turn.refuse(plane, "sheet", str(box), "a sheet has only four boxes")
    budget = turn.budgets[plane.id] = move_budget(turn, plane)
    if len(boxes) == budget.required == PHASES - 1 and MOVES.keys() >= set(map(_MOVE_OF, boxes)):
        return [*boxes, WAITING]  # the usual sheet, flown just as it is written
    *first_three, fourth = (boxes + _BLANKS)[:PHASES]
    plan = []
    for phase, box in enumerate(first_three, 1):
        waited = None if box.move in MOVES else after_wait(budget, phase)
        wants_to_move = not waited or _has_move(box) or (box == BLANK and budget.required)
        if wants_to_move and (moved := after_move(budget, phase)):
            budget = moved
            plan.append(_moving(turn, plane, box))
        else:
            budget = waited or budget
            plan.append(_waiting(turn, plane, box))
    if fourth == BLANK:
        plan.append(WAITING)
    elif not after_move(budget, PHASES):
        if fourth.move != WAIT:
            turn.refuse(plane, "sheet", str(fourth), "it has no fourth phase")
        plan.append(WAITING)
    else:
        plan.append((_waiting if fourth.move == WAIT else _moving)(turn, plane, fourth))
    return plan


def _has_move(box: Box) -> bool:
    return box != BLANK and box.move != WAIT


def _moving(turn: Turn, plane: Plane, box: Box) -> Box:
    if box.move in MOVES:
        return box
    if box.move == WAIT:
        turn.refuse(plane, "sheet", str(box), "it must use all its moves", so="it flies ahead")
    elif box != BLANK:
        turn.refuse(plane, "sheet", str(box), "that is not a move", so="it flies ahead")
    return STRAIGHT_ON


def _waiting(turn: Turn, plane: Plane, box: Box) -> Box:
    may_fire = turn.rules.house.fire_while_waiting
    if _has_move(box):
        turn.refuse(plane, "sheet", str(box), "it has no moves left", so="it waits")
    elif box.fire and not may_fire:
        turn.refuse(plane, "sheet", str(box), "a waiting aircraft does not fire")
    return Box(WAIT, box.fire) if may_fire else WAITING


def roll_quirk(turn: Turn, plane: Plane) -> None:
    if turn.test(plane.id, "quirk", turn.rules.flying.quirk_needs):
        return
    plan = turn.plans[plane.id]
    moving = [index for index, box in enumerate(plan) if box.move != WAIT]
    spoiled = pick(turn.dice, plane.id, "quirk_move", moving)
    plan[spoiled] = STRAIGHT_ON
    turn.emit(Remark(plane.id, f"{{who}} will fly ahead in phase {spoiled + 1}, without firing."))
