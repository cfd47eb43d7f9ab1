"""Steps 1 and 4 of a phase: moving, and the power-dive's extra hex."""

from functools import partial

from game.core import spins
from game.core.character import fancy_needs
from game.core.events import PLUNGE, Moved, Waited
from game.core.hexes import LOW
from game.core.legality import climb_kind, swung_after, why_illegal
from game.core.losses import leave
from game.core.moves import ADVANCING_CLIMB, AHEAD, CLIMB, MOVES, OVER_CLIMB, Move, destination
from game.core.sheet import PHASES, WAIT, Box
from game.core.state import Plane
from game.core.turn import Turn

_PLUNGE = AHEAD._replace(code=PLUNGE)
_moved = partial(tuple.__new__, Moved)  # twice as quick as Moved(...), and made for every move


def move_everyone(turn: Turn, planes: list[Plane]) -> None:
    as_planned = turn.phase < PHASES and not turn.hooks.before_move
    for plane in planes:
        box = turn.plans[plane.id][turn.phase - 1] if as_planned else _box_for_phase(turn, plane)
        if box.move == WAIT:
            if turn.phase < PHASES and plane.status != "spinning":
                turn.emit(Waited(plane.id))
            may_fire = plane.status == "flying"
        elif plane.status == "spinning":
            spins.try_to_pull_out(turn, plane)
            may_fire = False
        else:
            may_fire = _obey(turn, plane, box.move)
        if box.fire and may_fire:
            turn.fire_orders[plane.id] = box.fire
    for rule in turn.hooks.after_moves:
        rule.after_moves(turn)


def _box_for_phase(turn: Turn, plane: Plane) -> Box:
    plan = turn.plans[plane.id]
    box = plan[turn.phase - 1]
    for rule in turn.hooks.before_move:
        box = plan[turn.phase - 1] = rule.before_move(turn, plane, box)
    if (
        turn.phase == PHASES
        and box.move != WAIT
        and turn.rules.house.fourth_phase_roll
        and not _has_spare_move(plane, plan)
        and not turn.test(plane.id, "fourth_phase", turn.rules.flying.fourth_phase_needs)
    ):
        box = plan[-1] = Box(WAIT, box.fire if turn.rules.house.fire_while_waiting else "")
    return box


def _has_spare_move(plane: Plane, plan: list[Box]) -> bool:
    made = sum(box.move != WAIT for box in plan[:-1])
    return not plane.handling.fourth_phase or made < plane.handling.moves + plane.spare_moves


def _obey(turn: Turn, plane: Plane, code: str) -> bool:
    """Fly one written move, and say whether the fire order beside it stands."""
    for rule in turn.hooks.move_instead:
        if rule.move_instead(turn, plane, code):
            return plane.status == "flying"
    move = MOVES[code]
    if reason := why_not_move(turn, plane, move):
        turn.refuse(plane, "move", code, reason)
        fly(turn, plane, AHEAD)
        return False
    if move is CLIMB:
        _climb(turn, plane)
    elif move.skill:
        _fancy(turn, plane, move)
    else:
        fly(turn, plane, move)
    return plane.status == "flying"


def why_not_move(turn: Turn, plane: Plane, move: Move) -> str:
    reason = why_illegal(plane, move)
    for rule in turn.hooks.forbid_move:
        reason = reason or rule.forbid_move(turn, plane, move)
    return reason


def climb_move(turn: Turn) -> Move:
    return ADVANCING_CLIMB if turn.rules.house.climb_advances else CLIMB


def _climb(turn: Turn, plane: Plane) -> None:
    move = climb_move(turn)
    match climb_kind(plane):
        case "stall":
            spins.enter(turn, plane, "stall")
        case "allowed":
            fly(turn, plane, move)
        case "extra":
            made = turn.test(plane.id, "extra_climb", plane.handling.extra_climb)
            fly(turn, plane, move if made else AHEAD)
        case "over-climb":
            _fancy(turn, plane, move._replace(skill=OVER_CLIMB))


def _fancy(turn: Turn, plane: Plane, move: Move) -> None:
    needs = fancy_needs(plane.type, turn.rules)
    if move.skill in turn.flying_pilot(plane).skills or turn.test(plane.id, "fancy", needs):
        fly(turn, plane, move)
    else:
        spins.enter(turn, plane, move.skill)


def fly(turn: Turn, plane: Plane, move: Move) -> None:
    """Make a move that has passed every check."""
    origin, rise = plane.at, move.rise
    band = plane.band + rise
    if rise or move.enters is not None:
        turn.shifted[plane.id] = origin, plane.band
    plane.at, plane.facing = destination(origin, plane.facing, move)
    plane.band = band if band > LOW else LOW
    plane.after_fancy = move.skill != ""
    plane.after_climb = rise > 0
    plane.climbs_made += plane.after_climb
    if plane.type.swings:
        plane.swung = swung_after(plane, move)
    turn.emit(_moved((plane.id, move.code, plane.at, plane.facing, plane.band)))
    if not turn.state.field.holds(plane.at):
        home = turn.state.field.beyond_home_edge(plane.side, plane.at)
        leave(turn, plane, "home" if home else "driven-off", origin)
    elif band < LOW:
        if not any(rule.touch_ground(turn, plane, move) for rule in turn.hooks.touch_ground):
            turn.doom(plane, "ground")
    else:
        if move.power:
            turn.power_diving.append(plane)
        for rule in turn.hooks.moved:
            rule.moved(turn, plane, move)


def finish_power_dives(turn: Turn) -> None:
    diving, turn.power_diving = turn.power_diving, []
    for plane in diving:
        if plane.status != "flying":
            continue
        if turn.test(plane.id, "strain", max(1, plane.damage)):
            fly(turn, plane, _PLUNGE)
        else:
            turn.doom(plane, "strain")


def rest_from_climbing(plane: Plane) -> None:
    """At a turn's end, set the next turn's allowance."""
    if plane.climbs_made:
        plane.climb_rest = plane.handling.climb_every - 1
        plane.climbs_made = 0
    elif plane.climb_rest:
        plane.climb_rest -= 1
