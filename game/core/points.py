"""A dogfight that nobody wins outright: breaking off, and judging on points."""

from game.core.guns import is_armed
from game.core.hooks import Extension
from game.core.state import Plane, Points, State
from game.core.turn import Turn


class BreakingOff(Extension):
    """Counts the whole turns that a side flies with nobody able to fire."""

    def open_turn(self, turn: Turn) -> None:
        armed = {plane.side for plane in turn.active if is_armed(plane, turn.rules)}
        dry = sorted({plane.side for plane in turn.active} - armed)
        so_far = dict(turn.state.dry_turns)
        turn.state.dry_turns = tuple((side, so_far.get(side, 0)) for side in dry)

    def close_turn(self, turn: Turn) -> None:
        turn.state.dry_turns = tuple((side, turns + 1) for side, turns in turn.state.dry_turns)


def turns_to_break_off(state: State) -> dict[str, int]:
    """For each side that cannot fire, the turns that it has still to fly."""
    limit = state.rules.dogfight.break_off_turns
    return {side: max(0, limit - turns) for side, turns in state.dry_turns}


def broken_off(state: State) -> tuple[str, ...]:
    return tuple(side for side, turns in turns_to_break_off(state).items() if not turns)


def on_points(state: State) -> Points | None:
    """The result if it ended now. None unless it is a dogfight with more than one side up."""
    up = state.on_map()
    sides = sorted({plane.side for plane in up})
    if state.missions or state.patrol or len(sides) < 2:
        return None
    if state.field.free_for_all:
        first, second = sorted(up, key=_record, reverse=True)[:2]
        return Points(first.side if _record(first) > _record(second) else "")
    numbers, gone = state.rules.dogfight, broken_off(state)
    losses = {}
    for side in sides:
        flight = [_loss(plane) for plane in state.flight(side)]
        losses[side] = sum(flight) / len(flight) + numbers.break_off_loss * (side in gone) / 100
    ahead, behind = sorted(sides, key=losses.__getitem__)
    # Rounded, so that a lead of exactly the margin is never lost to arithmetic.
    wins = round(100 * (losses[behind] - losses[ahead]), 9) >= numbers.winning_margin
    return Points(ahead if wins else "", tuple(losses.items()), gone)


def _loss(plane: Plane) -> float:
    return plane.damage / plane.strength if plane.on_map else 1.0


def _record(plane: Plane) -> tuple[int, int]:
    return plane.kills, plane.damage_dealt
