"""The `opposed` sequence: dice and command points settle who must plot next."""

from collections.abc import Collection

from game.core.calls import BID, FORCE, SHEET, Call, Desk, Undecided
from game.core.events import Remark
from game.core.optional.sights import Unit, free_to_plot, sights
from game.core.optional.spotting import unspotted
from game.core.optional.terms import opposed_roll
from game.core.optional.wingmen import roll_bonus, units
from game.core.state import Plane
from game.core.turn import Turn

OPPOSED = "opposed"


class Contest:
    """The turn's plotting, gone through from its start. `run` raises Undecided until it is done."""

    def __init__(self, turn: Turn, desk: Desk, sealed: Collection[str]) -> None:
        self.turn, self.desk, self.sealed = turn, desk, sealed
        self.waiting = units(turn.state)
        self.sights = sights(turn.state)
        sides = sorted({plane.side for plane in turn.active})
        first = turn.state.turn % max(1, len(sides))
        self.leaders = {side: self._leader(side) for side in sides[first:] + sides[:first]}
        base = turn.rules.tuning[OPPOSED]["command_points"]
        self.points = {side: base + leader.pilot.rank for side, leader in self.leaders.items()}

    def _leader(self, side: str) -> Plane:
        return max((p for p in self.turn.active if p.side == side), key=lambda p: p.pilot.rank)

    def run(self) -> None:
        while free := free_to_plot(self.waiting, self.sights):
            by_side = {s: [unit for unit in free if unit[0].side == s] for s in self.leaders}
            rolling = [choices for choices in by_side.values() if choices]
            if len(rolling) == 1:
                self._plot(free)
                continue
            winner = self._roll([self._bid(choices) for choices in rolling])
            self._force(winner)
            self._plot([winner])

    def _left(self, side: str) -> int:
        return sum(unit[0].side == side for unit in self.waiting)

    def _ask(self, task: str, side: str, choices: list[Unit], about: str = "") -> tuple[str, str]:
        """The aircraft that the side's leader names, and the points that he spends."""
        leader = self.leaders[side].id
        names = tuple(unit[0].id for unit in choices)
        call = Call(task, side, (leader,), choices=names, about=about, points=dict(self.points))
        answer = self.desk.ask(call)[leader]
        return answer.tag("with" if task == BID else FORCE), answer.tag("spend")

    def _bid(self, choices: list[Unit]) -> tuple[Unit, int]:
        unit, side = choices[0], choices[0][0].side
        spent = self.points[side]
        last_roll = len(self.waiting) == 2
        if len(choices) > 1 or (spent and not last_roll):
            who, written = self._ask(BID, side, choices)
            unit = next((each for each in choices if each[0].id == who), unit)
            spent = next((n for n in range(spent + 1) if str(n) == written), 0)
        self.points[side] -= spent
        if spent:
            points = f"{spent} command point{'s' * (spent > 1)}"
            self.turn.emit(Remark(unit[0].id, f"{{who}} is given {points} for the roll."))
        return unit, spent + roll_bonus(self.turn.state, unit)

    def _roll(self, bids: list[tuple[Unit, int]]) -> Unit:
        turn, rivals = self.turn, [(unit[0], modifier) for unit, modifier in bids]
        winner = opposed_roll(turn, OPPOSED, rivals)
        lurking = [plane for plane, _ in rivals if unspotted(turn.state, plane)]
        if lurking and not unspotted(turn.state, winner):
            turn.emit(Remark(lurking[0].id, "{who} is unspotted, and rolls again."))
            winner = opposed_roll(turn, OPPOSED, rivals)
        loser = next(plane for plane, _ in rivals if plane is not winner)
        turn.emit(Remark(winner.id, "{who} wins the roll against {other}.", loser.id))
        return next(unit for unit, _ in bids if unit[0] is winner)

    def _force(self, winner: Unit) -> None:
        state, plane, first = self.turn.state, winner[0], True
        while choices := [
            unit
            for unit in free_to_plot(self.waiting, self.sights)
            if unit[0].side != plane.side
            and (first or self._left(unit[0].side) >= self._left(plane.side))
            and (unspotted(state, plane) or not unspotted(state, unit[0]))
        ]:
            who, _ = self._ask(FORCE, plane.side, choices, plane.id)
            forced = next((unit for unit in choices if unit[0].id == who), None)
            if forced is None:
                return
            self.turn.emit(Remark(plane.id, "{who} forces {other} to plot first.", who))
            self._plot([forced])
            first = False

    def _plot(self, plotting: list[Unit]) -> None:
        due = tuple(plane.id for unit in plotting for plane in unit if plane.id not in self.sealed)
        if due:
            raise Undecided(Call(SHEET, plotting[0][0].side, due, points=dict(self.points)))
        self.waiting = [unit for unit in self.waiting if all(unit is not u for u in plotting)]
