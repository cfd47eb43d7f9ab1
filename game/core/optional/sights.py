"""Who must wait for whose sheet, and how much of it he is then shown."""

from collections.abc import Mapping
from functools import cache, lru_cache

from game.core.calls import ALL_MOVES, FIRST_MOVE
from game.core.extensions import hooks_for
from game.core.optional.advantage import advantages
from game.core.optional.tailing import broke_off_from, tailing
from game.core.optional.wingmen import units
from game.core.planning import read_sheets
from game.core.preview import KindDice
from game.core.sheet import WAIT, Box, Sheet
from game.core.state import Plane, State
from game.core.turn import Turn

Sights = dict[str, dict[str, int]]  # by watcher, then by the watched: FIRST_MOVE or ALL_MOVES
Unit = tuple[Plane, ...]
_Pairs = tuple[tuple[str, str], ...]


def sights(state: State) -> Sights:
    """There is never a ring in it, so somebody can always write."""
    leader = {plane.id: unit[0].id for unit in units(state) for plane in unit}
    tails = [(p.id, tailing(p)) for p in state.on_map()]
    tails += [(broke_off_from(p), p.id) for p in state.on_map()]
    tails = [pair for pair in tails if leader.keys() >= set(pair)]
    found = _sights(tuple(tails), tuple(advantages(state)), tuple(leader.items()))
    return {watcher: dict(watched) for watcher, watched in found.items()}


@lru_cache(maxsize=4)  # asked again after each answer of a turn
def _sights(all_tails: _Pairs, all_advantages: _Pairs, leaders: _Pairs) -> Sights:
    leader = dict(leaders)
    tails = _outside_rings(list(all_tails), [], leader)
    # A tail, or breaking off from one, counts for more than an advantage the other way.
    held = [(a, b) for a, b in all_advantages if (b, a) not in tails]
    found: Sights = {}
    for pairs, extent in ((_outside_rings(held, tails, leader), FIRST_MOVE), (tails, ALL_MOVES)):
        for watcher, watched in pairs:
            found.setdefault(watcher, {})[watched] = extent
    return found


def _outside_rings(
    pairs: list[tuple[str, str]], others: list[tuple[str, str]], leader: Mapping[str, str]
) -> list[tuple[str, str]]:
    links: dict[str, set[str]] = {}
    for watcher, watched in pairs + others:
        links.setdefault(leader[watcher], set()).add(leader[watched])

    @cache
    def reached_from(start: str) -> set[str]:
        reached, edge = {start}, [start]
        while edge:
            more = links.get(edge.pop(), set()) - reached
            reached |= more
            edge += more
        return reached

    return [(a, b) for a, b in pairs if leader[a] not in reached_from(leader[b])]


def sights_of(unit: Unit, everyone: Sights) -> dict[str, int]:
    return widest(*(everyone.get(plane.id, {}) for plane in unit))


def widest(*several: Mapping[str, int]) -> dict[str, int]:
    watched = {who for each in several for who in each}
    return {who: max(each.get(who, 0) for each in several) for who in sorted(watched)}


def free_to_plot(waiting: list[Unit], everyone: Sights) -> list[Unit]:
    """Those among the unplotted who wait for nobody else among them."""
    unplotted = {plane.id for unit in waiting for plane in unit}
    return [
        unit for unit in waiting if all(unplotted.isdisjoint(everyone.get(p.id, ())) for p in unit)
    ]


def moves_shown(
    state: State, sealed: Mapping[str, Sheet], sees: Mapping[str, int]
) -> dict[str, tuple[Box, ...]]:
    """What sealed sheets come to, with no fire orders, as far as `sees` allows."""
    turn = Turn(state, KindDice(), hooks_for(state))
    read_sheets(turn, sealed)
    shown = {}
    for who, extent in sees.items():
        boxes = [Box(box.move) for box in turn.plans[who]]
        if extent == FIRST_MOVE:
            boxes = boxes[: 1 + next(n for n, box in enumerate(boxes) if box.move != WAIT)]
        shown[who] = tuple(boxes)
    return shown
