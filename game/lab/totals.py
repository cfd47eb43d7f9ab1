"""Running totals of a playtest. All are whole numbers, so the order of adding changes nothing."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from game.core.aircraft import opponent
from game.core.events import Downed, Event, Left
from game.core.state import Plane, State
from game.core.tally import Figures, tally
from game.lab.doings import Doings, count_doings
from game.match.match import Match

A, B, DRAW = "a", "b", "draw"


class Game(NamedTuple):
    result: str  # A, B or DRAW, outright
    cause: str
    turns: int
    on_points: str = ""  # A or B, for a DRAW that was won on points


@dataclass(slots=True)
class Totals:
    counts: Counter[tuple[str, ...]] = field(default_factory=Counter)
    listed: dict[int, Game] = field(default_factory=dict)  # by number
    doings: Doings = field(default_factory=Counter)

    def __add__(self, other: "Totals") -> "Totals":
        doings = self.doings.copy()
        doings.update(other.doings)
        return Totals(self.counts + other.counts, self.listed | other.listed, doings)

    @property
    def games(self) -> int:
        return sum(map(self.ended, (A, B, DRAW)))

    @property
    def moves(self) -> int:
        return self.sum_of("moves")

    def ended(self, result: str) -> int:
        return sum(self.causes("result", result).values())

    def on_points(self, whose: str) -> int:
        """Those of the draws that A, or B, won on points."""
        return sum(self.causes("points", whose).values())

    def judged(self, result: str) -> int:
        """As `ended`, once a win on points counts as a win."""
        if result == DRAW:
            return self.ended(DRAW) - self.on_points(A) - self.on_points(B)
        return self.ended(result) + self.on_points(result)

    def sum_of(self, *measure: str) -> int:
        return self.counts[("sum", *measure)]

    def squares_of(self, *measure: str) -> int:
        return self.counts[("squares", *measure)]

    def causes(self, topic: str, whose: str) -> dict[str, int]:
        """Commonest first. The topic is "result", "points", or "lost" for single aircraft."""
        found = [(key[2], n) for key, n in self.counts.items() if key[:2] == (topic, whose)]
        return dict(sorted(found, key=lambda each: (-each[1], each[0])))

    def record(self, number: int, match: Match, a_side: str) -> None:
        state, events, counts = match.final_state(), match.all_events(), self.counts
        assert state.outcome
        figures = tally(events, state)
        for whose, side in ((A, a_side), (B, opponent(a_side))):
            self._record_side(whose, state, state.flight(side), figures)
        owners = {who: A if plane.side == a_side else B for who, plane in state.planes.items()}
        if match.turns:
            count_doings(self.doings, match.turns[0].state, events, owners, state)
        winners = state.outcome.winners
        result = DRAW if len(winners) != 1 else A if winners[0] == a_side else B
        cause = _cause(state, events)
        counts["result", result, cause] += 1
        leader = state.outcome.on_points
        on_points = "" if not leader else A if leader == a_side else B
        if result == DRAW:
            counts["points", on_points or DRAW, cause] += 1
        counts["sum", "turns"] += state.turn
        counts["squares", "turns"] += state.turn**2
        if state.missions:
            counts["sum", "mission_successes"] += a_side in winners
        self.listed[number] = Game(result, cause, state.turn, on_points)

    def _record_side(
        self, whose: str, state: State, flight: list[Plane], figures: dict[str, Figures]
    ) -> None:
        counts = self.counts
        counts["sum", "aircraft", whose] += len(flight)
        dealt = taken = ammo = 0
        for plane in flight:
            did = figures[plane.id]
            dealt += did.damage_dealt
            taken += did.damage_taken
            ammo += plane.ammo
            counts["sum", "moves"] += did.moves
            counts["sum", "bursts", whose] += did.bursts
            counts["sum", "hits", whose] += did.bursts_hit
            if did.lost_to:
                counts["lost", whose, did.lost_to] += 1
            elif not state.field.holds(plane.at) and not (
                state.missions and plane.status == "home"
            ):
                counts["lost", whose, plane.status] += 1
        for measure, amount in (
            ("damage_dealt", dealt),
            ("damage_taken", taken),
            ("ammo_left", ammo),
        ):
            counts["sum", measure, whose] += amount
            counts["squares", measure, whose] += amount * amount


def _cause(state: State, events: Sequence[Event]) -> str:
    """For a win, what became of the loser's last aircraft; for a draw, why the battle ended."""
    assert state.outcome
    winners = state.outcome.winners
    if state.missions:
        return ("both-failed", "mission", "both-succeeded")[len(winners)]
    for event in reversed(events if winners else ()):
        if isinstance(event, Downed | Left) and state.planes[event.who].side not in winners:
            return event.cause if isinstance(event, Downed) else event.status
    return state.outcome.ended_by
