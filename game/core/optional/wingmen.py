"""`wingmen`: two friends who fly as one."""

from dataclasses import replace
from typing import Protocol

from game.core.aircraft import Pilot
from game.core.events import Bonuses, Remark
from game.core.hexes import distance
from game.core.hooks import Extension, Shot
from game.core.rules import Rules
from game.core.state import Plane, State
from game.core.turn import Turn

WINGMAN = "wingman"  # on a leader: his wingman's id. A scenario declares a pair with this
MATE = "mate"  # on both: the other's id
FORMED = "formed"  # they were together when this turn began


class _Sky(Protocol):
    """A state or a view."""

    rules: Rules
    planes: dict[str, Plane]


def together(state: _Sky, plane: Plane) -> bool:
    mate = state.planes.get(str(plane.marks.get(MATE, "")))
    return (
        mate is not None
        and plane.status == mate.status == "flying"
        and plane.band == mate.band
        and distance(plane.at, mate.at) <= state.rules.tuning["wingmen"]["reach"]
    )


def units(state: State) -> list[tuple[Plane, ...]]:
    """Those who plot together: a formed pair, leader first, or one aircraft."""
    found: list[tuple[Plane, ...]] = []
    for plane in sorted(state.on_map(), key=lambda plane: plane.id):
        if not (plane.marks.get(FORMED) and state.planes[str(plane.marks[MATE])].on_map):
            found.append((plane,))
        elif plane.marks.get(WINGMAN):
            found.append((plane, state.planes[str(plane.marks[WINGMAN])]))
    return found


def roll_bonus(state: State, unit: tuple[Plane, ...]) -> int:
    return state.rules.tuning["wingmen"]["roll_bonus"] if len(unit) > 1 else 0


class Wingmen(Extension):
    def take_off(self, turn: Turn) -> None:
        for side in sorted({plane.side for plane in turn.active}):
            flight = {plane.id: plane for plane in turn.active if plane.side == side}
            declared = [(p, flight.get(str(p.marks.get(WINGMAN)))) for p in flight.values()]
            pairs = [(leader, wingman) for leader, wingman in declared if wingman]
            for leader, wingman in pairs or _natural_pairs(list(flight.values())):
                if leader is not wingman and MATE not in {**leader.marks, **wingman.marks}:
                    _pair(turn, leader, wingman)

    def open_turn(self, turn: Turn) -> None:
        if turn.state.patrol:
            enemies = (p for p in turn.active if p.side != turn.state.patrol.side)
            for leader, wingman in _natural_pairs([p for p in enemies if FORMED not in p.marks]):
                _pair(turn, leader, wingman)
        for plane in turn.active:
            turn.mark(plane, FORMED, int(together(turn.state, plane)))

    def flying_pilot(self, turn: Turn, plane: Plane, pilot: Pilot) -> Pilot:
        if not plane.marks.get(FORMED):
            return pilot
        mate = turn.state.planes[str(plane.marks[MATE])].pilot
        return replace(pilot, rank=max(pilot.rank, mate.rank), skills=pilot.skills + mate.skills)

    def hit_bonuses(self, turn: Turn, shot: Shot, target: Plane, amount: int) -> Bonuses:
        numbers = turn.rules.tuning["wingmen"]
        changes = []
        if together(turn.state, shot.firer):
            leads = shot.firer.marks.get(WINGMAN)
            changes.append(
                ("as leader", numbers["leader_damage"])
                if leads
                else ("as wingman", -numbers["wingman_damage"])
            )
        if together(turn.state, target):
            changes.append(("for the target's cover", -numbers["cover"]))
        bonuses: Bonuses = ()
        for name, change in changes if amount else ():
            if change := max(change, 1 - amount):
                bonuses += ((name, change),)
                amount += change
        return bonuses


def _pair(turn: Turn, leader: Plane, wingman: Plane) -> None:
    turn.mark(wingman, WINGMAN, "")
    turn.mark(leader, WINGMAN, wingman.id)
    turn.mark(leader, MATE, wingman.id)
    turn.mark(wingman, MATE, leader.id)
    turn.emit(Remark(wingman.id, "{who} flies as {other}'s wingman.", leader.id))


def _natural_pairs(flight: list[Plane]) -> list[tuple[Plane, Plane]]:
    """Seniors lead, and each takes the nearest comrade who can keep pace with him."""
    free = sorted(flight, key=lambda plane: (-plane.pilot.rank, len(plane.id), plane.id))
    pairs = []
    while len(free) > 1:
        leader = free.pop(0)
        wingman = min(free, key=lambda plane: _mismatch(leader, plane))
        free.remove(wingman)
        pairs.append((leader, wingman))
    return pairs


def _mismatch(leader: Plane, plane: Plane) -> tuple[bool, int]:
    return plane.handling.moves != leader.handling.moves, distance(plane.at, leader.at)
