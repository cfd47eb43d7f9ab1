"""One battle from take-off to its end. It alone holds the state, the seed and sealed orders."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from random import Random

from game.core.dice import TableDice, WrittenRolls, derive_seed
from game.core.ending import conclude, why_over
from game.core.events import Event
from game.core.resolve import open_turn, resolve
from game.core.scenario import Scenario
from game.core.setup import take_off
from game.core.sheet import BLANK_SHEET, Sheet
from game.core.state import State
from game.core.view import View, view
from game.match.seats import Chooser, Seat, Writer

DEFAULT_AI = Seat(ai="regular")


@dataclass(frozen=True, slots=True)
class TurnRecord:
    opening: list[Event]  # what happened before anyone wrote
    state: State  # as the pilots wrote
    orders: Mapping[str, Sheet]
    events: list[Event]


@dataclass(slots=True)
class Match:
    seed: int
    seats: Mapping[str, Seat]  # by aircraft; those that arrive later get `newcomers`
    _state: State
    scenario: Scenario
    opening: list[Event] = field(default_factory=list)  # of the turn being written
    turns: list[TurnRecord] = field(default_factory=list)
    _sealed: dict[str, Sheet] = field(default_factory=dict)
    newcomers: Seat = DEFAULT_AI
    try_rescue: bool | None = None  # None until the last side's leader has been asked
    watched: int = 0  # turns that the players have seen played out
    campaign: str = ""  # the id of the campaign that this battle belongs to

    @classmethod
    def begin(
        cls,
        scenario: Scenario,
        seats: Mapping[str, Seat],
        seed: int,
        rolls: WrittenRolls | None = None,
    ) -> "Match":
        state, events = take_off(scenario, TableDice(seed, 0, rolls))
        state, opening = open_turn(state, TableDice(seed, 1, rolls))
        return cls(seed, seats, state, scenario, events + opening)

    @property
    def turn(self) -> int:
        return self._state.turn

    @property
    def over(self) -> bool:
        return self._state.outcome is not None

    def view(self, side: str | None) -> View:
        return view(self._state, side)

    def view_of_turn(self, index: int, side: str | None) -> View:
        """A past turn as the pilots wrote it."""
        return view(self.turns[index].state, side)

    def final_state(self) -> State:
        """Once the battle is over, nothing is secret."""
        if not self.over:
            raise ValueError("the battle is not over")
        return self._state.copy()

    def all_events(self) -> list[Event]:
        return [event for turn in self.turns for event in (*turn.opening, *turn.events)]

    def seat_of(self, who: str) -> Seat:
        return self.seats.get(who, self.newcomers)

    def writers(self) -> list[Writer]:
        """Everyone who may write now. When there is nobody, the turn can be played."""
        due: dict[tuple[Seat, str], list[str]] = {}
        for plane in self._state.on_map():
            if plane.id not in self._sealed:
                due.setdefault((self.seat_of(plane.id), plane.side), []).append(plane.id)
        return [Writer(seat, side, tuple(planes)) for (seat, side), planes in due.items()]

    def view_for(self, writer: Writer) -> View:
        """What a writer is shown, be he human or not."""
        return self.view(writer.side)

    def rng_for(self, writer: Writer) -> Random:
        return Random(derive_seed(self.seed, "ai", self.turn, min(writer.aircraft)))

    def ask(self, writer: Writer, chooser: Chooser) -> Mapping[str, Sheet]:
        return chooser.choose(self.view_for(writer), self.rng_for(writer), writer.aircraft)

    def seal(self, writer: Writer, orders: Mapping[str, Sheet]) -> None:
        for who in writer.aircraft:
            self._sealed.setdefault(who, orders.get(who, BLANK_SHEET))

    def play_turn(self, rolls: WrittenRolls | None = None) -> None:
        """Resolve the sealed orders. `move_on` follows, once `rescue_question` is settled."""
        before, orders, self._sealed = self._state, self._sealed, {}
        self._state, events = resolve(before, orders, TableDice(self.seed, self.turn, rolls))
        self.turns.append(TurnRecord(self.opening, before, orders, events))
        self.opening = []

    @property
    def between_turns(self) -> bool:
        return not self.over and len(self.turns) == self.turn

    def rescue_question(self) -> str:
        """The side whose leader must say whether to stay and try a rescue, if any."""
        state = self._state
        if self.try_rescue is None and why_over(state) and not why_over(state, try_rescue=True):
            return state.on_map()[0].side
        return ""

    def move_on(self, rolls: WrittenRolls | None = None) -> None:
        """End the battle if it is decided, or else open the next turn."""
        if ended_by := why_over(self._state, bool(self.try_rescue)):
            self.end(ended_by)
        else:
            dice = TableDice(self.seed, self.turn + 1, rolls)
            self._state, self.opening = open_turn(self._state, dice)

    def end(self, ended_by: str = "agreed") -> None:
        before, unplayed = self._state, not self.between_turns
        self._state, events = conclude(before, ended_by, TableDice(self.seed, "end"))
        if unplayed:
            self.turns.append(TurnRecord(self.opening, before, {}, events))
        else:
            self.turns[-1] = replace(self.turns[-1], events=self.turns[-1].events + events)
        self._sealed, self.opening = {}, []

    def taken_over(self, index: int, seats: Mapping[str, Seat], seed: int) -> "Match":
        """A new battle, with new dice, from the writing of a past turn."""
        turn = self.turns[index]
        past = self.turns[:index]
        return Match(seed, seats, turn.state, self.scenario, turn.opening, past, watched=index)
