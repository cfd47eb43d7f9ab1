"""What one viewer may know. Scenes, the AI and bots are given this and never the state."""

import dataclasses
from collections.abc import Mapping
from typing import NamedTuple

from game.core.calls import Call
from game.core.events import Event
from game.core.extensions import hooks_for
from game.core.rules import Rules
from game.core.sheet import Box
from game.core.state import Cloud, Field, Mission, Outcome, Plane, Site, State, Survivor


@dataclasses.dataclass(slots=True)
class View:
    """A private copy: changing it changes nothing in the battle."""

    side: str | None  # None for an onlooker, who knows only what every side knows
    turn: int
    field: Field
    rules: Rules
    planes: dict[str, Plane]
    clouds: tuple[Cloud, ...]
    sites: tuple[Site, ...]
    missions: tuple[tuple[str, Mission], ...]  # another side's is missions.SECRET until the end
    survivors: tuple[Survivor, ...]
    patrol_side: str  # blank unless this is a patrol
    cards_left: int
    outcome: Outcome | None
    # Only for a writer: others' moves that he may see, from box 1, and what he is asked.
    shown: Mapping[str, tuple[Box, ...]] = dataclasses.field(default_factory=dict)
    call: Call | None = None
    dry_turns: tuple[tuple[str, int], ...] = ()  # as in State
    # Only for a writer: the earlier turns as his side saw them, oldest first.
    history: tuple["PastTurn", ...] = dataclasses.field(default=(), compare=False, repr=False)
    people: tuple[str, ...] = ()  # only for a writer: the friends whom human players fly

    @property
    def mission(self) -> Mission | None:
        return next((mission for side, mission in self.missions if side == self.side), None)

    def on_map(self) -> list[Plane]:
        return [plane for plane in self.planes.values() if plane.on_map]

    def friends(self) -> list[Plane]:
        return [plane for plane in self.on_map() if plane.side == self.side]

    def enemies(self) -> list[Plane]:
        return [plane for plane in self.on_map() if plane.side != self.side]

    def imagined(self) -> State:
        """A state made of this knowledge alone, in which to try out orders."""
        return State(
            self.turn,
            self.field,
            self.rules,
            self.planes,
            self.clouds,
            self.sites,
            self.missions,
            self.survivors,
            outcome=self.outcome,
            dry_turns=self.dry_turns,
        ).copy()


class PastTurn(NamedTuple):
    """A played turn, as one side saw it."""

    start: View  # as its pilots wrote
    events: tuple[Event, ...]


def view(state: State, side: str | None) -> View:
    seen = state.copy()
    if state.outcome is None:
        for rule in hooks_for(state).censor:
            rule.censor(seen, side)
        for plane in seen.planes.values():
            if plane.directive and plane.side != side:
                plane.directive = None
    return _view_of(seen, side)


def open_view(state: State) -> View:
    """The umpire's own view, in which nothing is hidden."""
    return _view_of(state.copy(), None)


def _view_of(seen: State, side: str | None) -> View:
    return View(
        side,
        seen.turn,
        seen.field,
        seen.rules,
        seen.planes,
        seen.clouds,
        seen.sites,
        seen.missions,
        seen.survivors,
        seen.patrol.side if seen.patrol else "",
        len(seen.patrol.deck) if seen.patrol else 0,
        seen.outcome,
        dry_turns=seen.dry_turns,
    )
