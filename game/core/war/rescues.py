"""Pilots down behind the lines: prisoners, and comrades who land to fetch them."""

from collections.abc import Mapping

from game.core.aircraft import opponent
from game.core.events import Boarded, Landed, Left, Moved, TookOff, Waited
from game.core.hexes import FACINGS, LOW, Hex
from game.core.hooks import Extension
from game.core.legality import is_fancy
from game.core.losses import decide_fate, roll_survival
from game.core.moves import CLIMB, MOVES, Move
from game.core.planning import WAITING
from game.core.sheet import PHASES
from game.core.state import Field, Plane, State, Survivor
from game.core.turn import Turn
from game.core.war import front

_BOARDING = "it must stay down and keep still for this whole turn, to take him aboard"


def can_try(state: State, side: str) -> bool:
    """Whether the side has a man waiting and room for him, or a rescuer yet to take off."""
    flight = [plane for plane in state.on_map() if plane.side == side]
    if any(plane.status == "landed" for plane in flight):
        return True
    waiting = any(man.side == side for man in state.survivors)
    return waiting and any(not plane.passenger for plane in flight)


def into_wind(field: Field) -> int:
    return (field.wind + 3) % 6


def is_boarding(turn_number: int, plane: Plane) -> bool:
    """Whether an aircraft on the ground must still keep still. It may swing round only later."""
    return turn_number <= plane.landed_turn + 1


def brought_home(planes: Mapping[str, Plane], plane: Plane) -> Plane | None:
    """The man whom this aircraft rescued, and not one that it lost on the way."""
    return planes[plane.passenger] if plane.passenger and plane.status == "home" else None


def why_not_take_off(state: State, plane: Plane) -> str:
    if is_boarding(state.turn, plane):
        return _BOARDING
    if plane.facing != into_wind(state.field):
        return f"it must face {FACINGS[into_wind(state.field)]}, against the wind, to take off"
    return ""


def capture_grounded(turn: Turn) -> None:
    """At the end, an aircraft that is still down behind the lines is taken, with all aboard."""
    for plane in turn.active:
        if plane.status == "landed":
            plane.status = "driven-off"
            turn.retire(plane)
            turn.emit(Left(plane.id, plane.status))
            for who in filter(None, (plane.id, plane.passenger)):
                decide_fate(turn, turn.state.planes[who], "prisoner")


def capture_survivors(turn: Turn) -> None:
    for man in turn.state.survivors:
        decide_fate(turn, turn.state.planes[man.who], "prisoner")
    turn.state.survivors = ()


class Rescues(Extension):
    def touch_ground(self, turn: Turn, plane: Plane, move: Move) -> bool:
        if move.power or plane.passenger or not _waiting_for(turn.state, plane):
            return False
        plane.status = "landed"
        plane.landed_turn = turn.state.turn
        turn.plans[plane.id][turn.phase :] = [WAITING] * (PHASES - turn.phase)
        turn.emit(Landed(plane.id))
        return True

    def move_instead(self, turn: Turn, plane: Plane, code: str) -> bool:
        if plane.status != "landed":
            return False
        boarding = is_boarding(turn.state.turn, plane)
        if code in ("L", "R") and not boarding:
            plane.facing = (plane.facing + MOVES[code].swing) % 6
            turn.emit(Moved(plane.id, code, plane.at, plane.facing, LOW))
            return True
        reason = _BOARDING if boarding else "on the ground it can only swing round, or take off"
        if code == CLIMB.code and not (reason := why_not_take_off(turn.state, plane)):
            _take_off(turn, plane)
            return True
        if _was_written(turn, plane):
            turn.refuse(plane, "move", code, reason)
        turn.emit(Waited(plane.id))
        return True

    def forbid_move(self, turn: Turn, plane: Plane, move: Move) -> str:
        if not plane.passenger:
            return ""
        if move.rise > 0 and plane.after_climb:
            return "with a passenger it never climbs on two moves running"
        if is_fancy(plane, move):
            return "with a passenger it flies no fancy moves"
        return ""

    def close_turn(self, turn: Turn) -> None:
        state = turn.state
        for plane in turn.active:
            boarding = plane.status == "landed" and state.turn > plane.landed_turn
            if boarding and not plane.passenger and (man := _waiting_for(state, plane)):
                state.survivors = tuple(other for other in state.survivors if other != man)
                plane.passenger = man.who
                state.planes[man.who].fate = "aboard"
                turn.emit(Boarded(plane.id, man.who))

    def went_down(self, turn: Turn, plane: Plane, cause: str) -> None:
        _come_down(turn, plane, plane.at)
        if plane.passenger:
            passenger = turn.state.planes[plane.passenger]
            roll_survival(turn, passenger, cause, plane.spin_drops)
            _come_down(turn, passenger, plane.at)

    def left(self, turn: Turn, plane: Plane, last_hex: Hex) -> None:
        behind_lines = front.over_territory(turn.state.field, opponent(plane.side), last_hex)
        if (
            plane.status == "driven-off"
            and behind_lines
            and not turn.test(plane.id, "prisoner", turn.rules.front.escape_needs)
        ):
            decide_fate(turn, plane, "prisoner")
        if plane.passenger:
            fate = "rescued" if plane.status == "home" else plane.fate
            decide_fate(turn, turn.state.planes[plane.passenger], fate)


def _waiting_for(state: State, plane: Plane) -> Survivor | None:
    return next((m for m in state.survivors if m.side == plane.side and m.at == plane.at), None)


def _was_written(turn: Turn, plane: Plane) -> bool:
    sheet = turn.sheets.get(plane.id)
    return sheet is not None and any(str(box) for box in sheet.boxes[turn.phase - 1 : turn.phase])


def _take_off(turn: Turn, plane: Plane) -> None:
    plane.status = "flying"
    plane.after_climb = True
    turn.shifted[plane.id] = plane.at, LOW
    turn.emit(TookOff(plane.id))
    turn.emit(Moved(plane.id, CLIMB.code, plane.at, plane.facing, LOW))


def _come_down(turn: Turn, man: Plane, at: Hex) -> None:
    if man.fate == "killed":
        return
    field, enemy = turn.state.field, opponent(man.side)
    if at[0] == front.trench_col(field, enemy):
        decide_fate(turn, man, "prisoner")
    elif front.over_territory(field, enemy, at):
        turn.state.survivors += (Survivor(man.id, man.side, at),)
        decide_fate(turn, man, "stranded", at=at)
