"""The `opposed` sequence: dice and command points settle who must plot next."""

from collections import Counter, defaultdict
from collections.abc import Collection
from typing import NamedTuple

from game.core.calls import BID, FORCE, SHEET, Call, Desk, Undecided
from game.core.events import Remark
from game.core.optional.sights import Sights, Unit, sights
from game.core.optional.spotting import unspotted_sides
from game.core.optional.terms import opposed_roll
from game.core.optional.wingmen import roll_bonus, units
from game.core.rules import Rules
from game.core.sheet import Sheet
from game.core.state import Plane
from game.core.turn import Turn

OPPOSED = "opposed"


class OpposedNumbers(NamedTuple):
    command_points: int


def numbers_of(rules: Rules) -> OpposedNumbers:
    return OpposedNumbers(**rules.tuning[OPPOSED])


class _Queue:
    """The units that have yet to plot, by their leaders' ids, and which of them are free to."""

    def __init__(self, waiting: list[Unit], held: Sights) -> None:
        self.waiting = {unit[0].id: unit for unit in waiting}
        self.left = Counter(unit[0].side for unit in waiting)
        self.free: dict[str, set[str]] = {side: set() for side in self.left}
        self._awaited: dict[str, int] = {}  # how many sheets each unit still waits for
        self._watchers: defaultdict[str, list[Plane]] = defaultdict(list)
        for who, unit in self.waiting.items():
            watched = {each for plane in unit for each in held.get(plane.id, ())}
            self._awaited[who] = len(watched)
            for each in watched:
                self._watchers[each].append(unit[0])
            if not watched:
                self.free[unit[0].side].add(who)

    def remove(self, who: str) -> None:
        unit = self.waiting.pop(who)
        self.left[unit[0].side] -= 1
        self.free[unit[0].side].remove(who)
        for plane in unit:
            for watcher in self._watchers[plane.id]:
                self._awaited[watcher.id] -= 1
                if not self._awaited[watcher.id]:
                    self.free[watcher.side].add(watcher.id)


class Contest:
    """The turn's plotting, gone through from its start. `run` raises Undecided until it is done.

    It is gone through again after every answer, so no step that is answered looks at every unit.
    """

    def __init__(self, turn: Turn, desk: Desk, sealed: Collection[str]) -> None:
        self.turn, self.desk, self.sealed = turn, desk, sealed
        self.sights = sights(turn.state)
        self._queue = _Queue(units(turn.state), self.sights)
        flights: dict[str, list[Plane]] = {}
        for plane in turn.active:
            flights.setdefault(plane.side, []).append(plane)
        sides = sorted(flights)
        first = turn.state.turn % max(1, len(sides))
        self.leaders = {
            side: max(flights[side], key=lambda plane: plane.pilot.rank)
            for side in sides[first:] + sides[:first]
        }
        base = numbers_of(turn.rules).command_points
        self.points = {side: base + leader.pilot.rank for side, leader in self.leaders.items()}
        self._unspotted = unspotted_sides(turn.state)

    @property
    def waiting(self) -> list[Unit]:
        return list(self._queue.waiting.values())

    def run(self) -> None:
        free = self._queue.free
        while rolling := [side for side in self.leaders if free[side]]:
            if len(rolling) == 1:
                self._plot(sorted(free[rolling[0]]))
                continue
            winner = self._roll([self._bid(side) for side in rolling])
            self._force(winner)
            self._plot([winner.id])

    def _ask(self, task: str, side: str, among: list[str], about: str = "") -> Sheet:
        """The side's leader chooses one of the free units of the sides `among`."""
        asked = (self.leaders[side].id,)
        call = Call(task, side, asked, about=about)
        if not self.desk.has_answers(asked):
            choices = sorted(who for each in among for who in self._queue.free[each])
            call = call._replace(choices=tuple(choices), points=dict(self.points))
        return self.desk.ask(call)[asked[0]]

    def _bid(self, side: str) -> tuple[Plane, int]:
        choices, who, spent = self._queue.free[side], "", self.points[side]
        last_roll = len(self._queue.waiting) == 2
        if len(choices) > 1 or (spent and not last_roll):
            answer = self._ask(BID, side, [side])
            who, written = answer.tag("with"), answer.tag("spend")
            spent = next((n for n in range(spent + 1) if str(n) == written), 0)
        unit = self._queue.waiting[who if who in choices else min(choices)]
        self.points[side] -= spent
        if spent:
            points = f"{spent} command point{'s' * (spent > 1)}"
            self.turn.emit(Remark(unit[0].id, f"{{who}} is given {points} for the roll."))
        return unit[0], spent + roll_bonus(self.turn.state, unit)

    def _roll(self, rivals: list[tuple[Plane, int]]) -> Plane:
        turn = self.turn
        winner = opposed_roll(turn, OPPOSED, rivals)
        lurking = [plane for plane, _ in rivals if plane.side in self._unspotted]
        if lurking and winner.side not in self._unspotted:
            turn.emit(Remark(lurking[0].id, "{who} is unspotted, and rolls again."))
            winner = opposed_roll(turn, OPPOSED, rivals)
        loser = next(plane for plane, _ in rivals if plane is not winner)
        turn.emit(Remark(winner.id, "{who} wins the roll against {other}.", loser.id))
        return winner

    def _force(self, winner: Plane) -> None:
        queue, first = self._queue, True
        while sides := [
            side
            for side, free in queue.free.items()
            if free
            and side != winner.side
            and (first or queue.left[side] >= queue.left[winner.side])
            and (winner.side in self._unspotted or side not in self._unspotted)
        ]:
            who = self._ask(FORCE, winner.side, sides, winner.id).tag(FORCE)
            if not any(who in queue.free[side] for side in sides):
                return
            self.turn.emit(Remark(winner.id, "{who} forces {other} to plot first.", who))
            self._plot([who])
            first = False

    def _plot(self, leaders: list[str]) -> None:
        planes = [plane for who in leaders for plane in self._queue.waiting[who]]
        if due := tuple(plane.id for plane in planes if plane.id not in self.sealed):
            raise Undecided(Call(SHEET, planes[0].side, due, points=dict(self.points)))
        for who in leaders:
            self._queue.remove(who)
