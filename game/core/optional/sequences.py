"""Who decides what next. Each sequence is worked out afresh from the answers given so far."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from game.core.calls import ALL_MOVES, SHEET, Call, Desk, Undecided
from game.core.dice import Dice
from game.core.events import Event
from game.core.extensions import hooks_for
from game.core.optional.cockpit import COCKPIT, Cockpit, WrittenCockpit
from game.core.optional.initiative import INITIATIVE, next_to_plot
from game.core.optional.opposed import OPPOSED, Contest
from game.core.optional.sights import free_to_plot, sights, sights_of
from game.core.optional.wingmen import units
from game.core.resolve import resolve
from game.core.sheet import Sheet
from game.core.state import State
from game.core.turn import Turn

Answers = Mapping[str, Sequence[Sheet]]  # to calls other than for a sheet, by aircraft, in order


class Standing(NamedTuple):
    calls: list[Call]  # any of which may be answered now; empty once the turn can be played
    state: State  # differs from the turn's start only in `cockpit`
    events: list[Event]  # since writing began


def standing(state: State, sealed: Mapping[str, Sheet], answers: Answers, dice: Dice) -> Standing:
    sequence = state.rules.sequence
    everything = dict.fromkeys(sealed, ALL_MOVES)
    if sequence in (COCKPIT, OPPOSED):
        turn, desk, calls = Turn(state, dice, hooks_for(state)), Desk(answers), []
        try:
            (Cockpit(turn, desk) if sequence == COCKPIT else Contest(turn, desk, sealed)).run()
        except Undecided as undecided:
            calls.append(undecided.call._replace(sees=everything))
        return Standing(calls, *turn.finish())
    held = sights(state)
    waiting = [unit for unit in units(state) if any(plane.id not in sealed for plane in unit)]
    free = free_to_plot(waiting, held)
    if sequence == INITIATIVE and free:
        free = [next_to_plot(free, dice)]
    calls = []
    for unit in free:
        due = tuple(plane.id for plane in unit if plane.id not in sealed)
        sees = everything if sequence == INITIATIVE else sights_of(unit, held)
        calls.append(Call(SHEET, unit[0].side, due, sees))
    return Standing(calls, state, [])


def play_sheets(state: State, orders: Mapping[str, Sheet], dice: Dice) -> tuple[State, list[Event]]:
    """A turn from sheets that are all written already, under any sequence."""
    if state.rules.sequence != COCKPIT:
        return resolve(state, orders, dice)
    turn = Turn(state, dice, hooks_for(state))
    WrittenCockpit(turn, orders).run()
    return turn.finish()
