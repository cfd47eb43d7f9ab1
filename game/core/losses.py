"""Leaving the battle: going down, who has the kill, and whether the pilot lives."""

from collections.abc import Mapping

from game.core.events import Downed, FateDecided, Left
from game.core.hexes import Hex
from game.core.state import Fate, Plane, Status
from game.core.turn import Turn

_COLLISIONS = ("collision", "cable")
_SPINS = ("spin", "spun-in")


def end_step(turn: Turn) -> None:
    """Bring down whoever was doomed in this step."""
    if not (turn.blows or turn.doomed):
        return
    planes = turn.state.planes
    for who, blows in turn.blows.items():
        plane = planes[who]
        if by_enemies := {by: n for by, n in blows.items() if planes[by].side != plane.side}:
            plane.last_hit_by, plane.last_hit_turn = heaviest(by_enemies), turn.state.turn
            for by, amount in by_enemies.items():
                planes[by].damage_dealt += amount
    for who, cause in sorted(turn.doomed.items()):
        _go_down(turn, planes[who], cause)
    turn.blows.clear()
    turn.doomed.clear()


def heaviest(blows: Mapping[str, int]) -> tuple[str, ...]:
    most = max(blows.values())
    return tuple(sorted(by for by, amount in blows.items() if amount == most))


def _go_down(turn: Turn, plane: Plane, cause: str) -> None:
    plane.status = "down"
    turn.retire(plane)
    credited = _credited(turn, plane, cause)
    credit_kill(turn.state.planes, plane, credited)
    turn.emit(Downed(plane.id, cause, credited))
    roll_survival(turn, plane, cause, plane.spin_drops)
    for rule in turn.hooks.went_down:
        rule.went_down(turn, plane, cause)


def credit_kill(planes: Mapping[str, Plane], victim: Plane, credited: tuple[str, ...]) -> None:
    for who in credited:
        planes[who].kills += planes[who].side != victim.side


def _credited(turn: Turn, plane: Plane, cause: str) -> tuple[str, ...]:
    if cause == "burst":
        return heaviest(turn.blows[plane.id])
    if cause in _COLLISIONS or plane.last_hit_turn < turn.state.turn - 1:
        return ()
    return plane.last_hit_by


def roll_survival(turn: Turn, man: Plane, cause: str, spin_drops: int) -> None:
    """Decide the fate of the pilot of `man`, who may be another aircraft's passenger by now."""
    numbers, pilot = turn.rules.flying, man.pilot
    if pilot.parachute:
        modifier = -spin_drops if cause in _SPINS else 0
        lives = turn.test(man.id, "survival", numbers.parachute_needs, modifier)
    elif cause in _COLLISIONS + _SPINS:
        lives = False
    else:
        lives = turn.test(man.id, "survival", numbers.crash_landing_needs[pilot.rank])
    decide_fate(turn, man, "safe" if lives else "killed", pilot.parachute)


def decide_fate(
    turn: Turn, man: Plane, fate: Fate, parachute: bool = False, at: Hex | None = None
) -> None:
    man.fate = fate
    turn.emit(FateDecided(man.id, fate, parachute, at))


def leave(turn: Turn, plane: Plane, status: Status, last_hex: Hex) -> None:
    plane.status = status
    turn.retire(plane)
    turn.emit(Left(plane.id, status))
    for rule in turn.hooks.left:
        rule.left(turn, plane, last_hex)
