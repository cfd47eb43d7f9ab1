"""A turn, from the clouds' drift to the last phase. The state given is never changed."""

from collections.abc import Mapping

from game.core import flight, guns, planning, weather
from game.core.collisions import collide, crowded
from game.core.dice import Dice
from game.core.events import Event
from game.core.extensions import hooks_for
from game.core.losses import end_step
from game.core.sheet import PHASES, Sheet
from game.core.state import Plane, State
from game.core.turn import AFTER_PHASES, Turn


def open_turn(state: State, dice: Dice) -> tuple[State, list[Event]]:
    """Everything that happens before pilots write."""
    turn = Turn(state, dice, hooks_for(state))
    turn.state.turn += 1
    turn.begin("opening")
    weather.drift(turn)
    for plane in turn.active:
        if plane.pilot.extra_phases:
            planning.roll_extra_phases(turn, plane)
    for rule in turn.hooks.open_turn:
        rule.open_turn(turn)
    return turn.finish()


def resolve(state: State, orders: Mapping[str, Sheet], dice: Dice) -> tuple[State, list[Event]]:
    """Play everyone's sheets at once. An aircraft without a sheet has a blank one."""
    return play(Turn(state, dice, hooks_for(state)), orders)


def play(turn: Turn, orders: Mapping[str, Sheet]) -> tuple[State, list[Event]]:
    """`resolve`, for a caller who wants the umpire's working copy too."""
    turn.begin("opening")
    planning.read_sheets(turn, orders)
    for phase in range(1, PHASES):
        play_phase(turn, phase)
    if any(plan[-1] != planning.WAITING for plan in turn.plans.values()):
        play_phase(turn, PHASES)
    close_turn(turn)
    return turn.finish()


def play_phase(turn: Turn, phase: int) -> None:
    turn.phase = phase
    move_step(turn, turn.active)
    fire_step(turn)
    dive_step(turn)
    hazard_step(turn)


def move_step(turn: Turn, planes: list[Plane]) -> None:
    turn.begin("move")
    flight.move_everyone(turn, planes)
    end_step(turn)
    _collisions(turn)


def fire_step(turn: Turn) -> None:
    if turn.fire_orders or turn.hooks.aimed:
        turn.begin("fire")
        guns.fire_everyone(turn)
        end_step(turn)


def dive_step(turn: Turn) -> None:
    if turn.power_diving:
        turn.begin("dive")
        flight.finish_power_dives(turn)
        end_step(turn)
        _collisions(turn)


def hazard_step(turn: Turn) -> None:
    if turn.state.clouds or turn.hooks.hazards:
        turn.begin("hazard")
        weather.storms(turn)
        for rule in turn.hooks.hazards:
            rule.hazards(turn)
        end_step(turn)


def _collisions(turn: Turn) -> None:
    if turn.hooks.collide or crowded(turn):
        turn.begin("collide")
        collide(turn)
        end_step(turn)
    turn.shifted.clear()


def close_turn(turn: Turn) -> None:
    turn.phase = AFTER_PHASES
    turn.begin("closing")
    for rule in turn.hooks.close_turn:
        rule.close_turn(turn)
        end_step(turn)
    for plane in turn.active:
        flight.rest_from_climbing(plane)
        plane.swung = (0, 0)
