"""Step 2 of a phase, and again after power-dives."""

from operator import attrgetter

from game.core.events import Collided
from game.core.hexes import Hex
from game.core.rules import Rules
from game.core.state import Plane
from game.core.turn import Turn

_FACES = 6
_HEX_OF = attrgetter("at")


def crowded(turn: Turn) -> bool:
    """Nearly always, no two aircraft even share a hex."""
    return len(set(map(_HEX_OF, turn.active))) < len(turn.active)


def collision_chance(rules: Rules) -> float:
    """For two aircraft that meet: that their dice match."""
    return rules.house.collisions / _FACES


def collide(turn: Turn) -> None:
    if turn.rules.house.collisions and crowded(turn):
        places: dict[tuple[Hex, int], list[Plane]] = {}
        for plane in turn.active:
            if plane.status != "landed":
                places.setdefault((plane.at, plane.band), []).append(plane)
        for crowd in places.values():
            if len(crowd) > 1 and any(plane.id in turn.shifted for plane in crowd):
                _roll_for(turn, crowd)
    for rule in turn.hooks.collide:
        rule.collide(turn)
    turn.shifted.clear()


def _roll_for(turn: Turn, crowd: list[Plane]) -> None:
    by_die: dict[int, list[Plane]] = {}
    for plane in crowd:
        by_die.setdefault(turn.roll(plane.id, "collision"), []).append(plane)
    for matched in by_die.values():
        if len(matched) > 1:
            turn.emit(Collided(tuple(plane.id for plane in matched)))
            for plane in matched:
                turn.doom(plane, "collision")
