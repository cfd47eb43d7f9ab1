"""What each side did in a game: its moves, its bursts and where they struck."""

from collections import Counter
from collections.abc import Mapping, Sequence

from game.core.events import PLUNGE, SINK, Arrived, Event, Fired, Hurt, Moved, Spun, StepBegan
from game.core.state import State

# The keys of Doings. Each goes on with whose doing it was, and then as noted.
MOVE = "move"  # its code, and the band that it ended in
BURST = "burst"  # the firer's type, the side fired through, and whether it hit an enemy
DAMAGE = "damage"  # the firer's type, the side fired through, the range, and the side struck
Doings = Counter[tuple[str | int, ...]]


def count_doings(
    doings: Doings, start: State, events: Sequence[Event], whose: Mapping[str, str], end: State
) -> None:
    """`whose` gives A or B for each aircraft. Sides count clockwise from 0, the nose."""
    facing = {who: plane.facing for who, plane in start.planes.items()}
    once: list[tuple[str | int, ...]] = []
    through = direction = 0
    for event in events:
        # Exact type tests, commonest first: playtests add up millions of events.
        if type(event) is StepBegan:
            continue
        if type(event) is Moved:
            who, move, _, facing[who], band = event
            if move != PLUNGE and move != SINK:
                once.append((MOVE, whose[who], move, band))
        elif type(event) is Fired:
            who, direction = event.who, event.direction
            own, through = whose[who], (direction - facing[who]) % 6
            hit = bool(event.struck) and any(whose.get(each) != own for each in event.struck)
            once.append((BURST, own, end.planes[who].type.id, through, hit))
        elif type(event) is Hurt:
            who, by = event.who, event.by
            if event.cause == "burst" and by in whose and whose[by] != whose[who]:
                kind, struck = end.planes[by].type.id, (direction + 3 - facing[who]) % 6
                doings[DAMAGE, whose[by], kind, through, event.range, struck] += event.amount
        elif type(event) is Spun:
            facing[event.who] = event.facing
        elif type(event) is Arrived:
            facing[event.who] = event.plane.facing
    doings.update(once)
