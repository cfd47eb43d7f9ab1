"""The named points of a turn at which missions and optional rules plug in."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, NamedTuple

from game.core.aircraft import Pilot
from game.core.events import Bonuses
from game.core.hexes import Hex
from game.core.moves import Move
from game.core.sheet import Box
from game.core.state import Plane, State

if TYPE_CHECKING:
    from game.core.turn import Turn


class MoveBudget(NamedTuple):
    required: int
    spare: int  # may be used in a box that would be a wait, or in box 4
    may_skip: int = 0  # how many of the required moves a written wait may replace
    fourth_phase: bool = False


class Burst(NamedTuple):
    side: int  # clockwise from the nose
    band: int
    ammo: int
    damage: tuple[int, ...]  # by range, which also sets its reach
    bonuses: Bonuses = ()
    snap: bool = False  # half damage, rounded up


class Shot(NamedTuple):
    """A burst and what lies in its way."""

    firer: Plane
    burst: Burst
    direction: int
    path: tuple[Hex, ...]
    struck: dict[str, int]  # the range, by aircraft or balloon
    blocked: bool


class Extension:
    """Override only the points that the rule needs. Extensions keep no state of their own."""

    tags: tuple[str, ...] = ()  # the KEY=VALUE words that it reads from a sheet
    fire_suffixes: tuple[str, ...] = ()  # what it lets follow a gun's side in a fire order

    def joined(self, turn: Turn, plane: Plane) -> None:
        """For each aircraft at take-off, and each that arrives later."""

    def take_off(self, turn: Turn) -> None:
        """Once, before turn 1."""

    def open_turn(self, turn: Turn) -> None:
        """After the clouds drift, before anyone writes."""

    def budget(self, turn: Turn, plane: Plane, budget: MoveBudget) -> MoveBudget:
        return budget

    def sealed(self, turn: Turn) -> None:
        """Once `turn.plans` holds what every sheet comes to."""

    def before_move(self, turn: Turn, plane: Plane, box: Box) -> Box:
        """The box as it will be flown in this phase."""
        return box

    def flying_pilot(self, turn: Turn, plane: Plane, pilot: Pilot) -> Pilot:
        """Whose rank and skills count in flying rolls."""
        return pilot

    def move_instead(self, turn: Turn, plane: Plane, code: str) -> bool:
        """Return True to take over this aircraft's move."""
        return False

    def forbid_move(self, turn: Turn, plane: Plane, move: Move) -> str:
        """The reason why the move is illegal, if it is."""
        return ""

    def moved(self, turn: Turn, plane: Plane, move: Move) -> None:
        """After a move, or a power-dive's extra hex, that ends in the air over the map."""

    def after_moves(self, turn: Turn) -> None:
        """After everyone has moved, before anyone falls."""

    def touch_ground(self, turn: Turn, plane: Plane, move: Move) -> bool:
        """Return True if this dive from low is not a crash."""
        return False

    def collide(self, turn: Turn) -> None:
        """After aircraft have collided with each other."""

    def fire_instead(self, turn: Turn, plane: Plane, order: str) -> bool:
        """Return True to take over this fire order."""
        return False

    def silence_guns(self, turn: Turn, plane: Plane) -> str:
        """The reason why the aircraft can neither fire nor strafe, if it cannot."""
        return ""

    def shape_burst(self, turn: Turn, plane: Plane, burst: Burst, suffix: str) -> Burst:
        return burst

    def forbid_fire(self, turn: Turn, plane: Plane, burst: Burst) -> str:
        return ""

    def spares(self, turn: Turn, firer: Plane, target: Plane) -> bool:
        """Return True if the firer's bursts pass this aircraft by."""
        return False

    def aimed(self, turn: Turn) -> None:
        """Once `turn.shots` holds the written bursts, before any lands. More may be added."""

    def strike(self, turn: Turn, firer: Plane, at: Hex, band: int) -> str:
        """The id of something other than an aircraft that a burst meets here."""
        return ""

    def struck(self, turn: Turn, firer: Plane, thing: str, amount: int) -> None:
        """A burst hit what `strike` named."""

    def hit_bonuses(self, turn: Turn, shot: Shot, target: Plane, amount: int) -> Bonuses:
        """Named changes to a hit of `amount`."""
        return ()

    def after_fire(self, turn: Turn) -> None:
        """After all bursts have landed, before anyone falls."""

    def hazards(self, turn: Turn) -> None:
        """After storms."""

    def went_down(self, turn: Turn, plane: Plane, cause: str) -> None:
        """After the pilot's survival is decided."""

    def left(self, turn: Turn, plane: Plane, last_hex: Hex) -> None:
        """The aircraft is home or driven off."""

    def close_turn(self, turn: Turn) -> None:
        """After the last phase."""

    def censor(self, seen: State, side: str | None) -> None:
        """Remove from a private copy of the state whatever `side` may not know."""


class Hooks:
    """For each point, only the extensions that use it: an unused point costs an empty loop."""

    def __init__(self, extensions: Iterable[Extension]) -> None:
        active = tuple(extensions)

        def using(point: str) -> tuple[Extension, ...]:
            default = getattr(Extension, point)
            return tuple(e for e in active if getattr(type(e), point) is not default)

        self.tags = frozenset(tag for extension in active for tag in extension.tags)
        self.fire_suffixes = tuple(each for rule in active for each in rule.fire_suffixes)
        self.joined = using("joined")
        self.take_off = using("take_off")
        self.open_turn = using("open_turn")
        self.budget = using("budget")
        self.sealed = using("sealed")
        self.before_move = using("before_move")
        self.flying_pilot = using("flying_pilot")
        self.move_instead = using("move_instead")
        self.forbid_move = using("forbid_move")
        self.moved = using("moved")
        self.after_moves = using("after_moves")
        self.touch_ground = using("touch_ground")
        self.collide = using("collide")
        self.fire_instead = using("fire_instead")
        self.silence_guns = using("silence_guns")
        self.shape_burst = using("shape_burst")
        self.forbid_fire = using("forbid_fire")
        self.spares = using("spares")
        self.aimed = using("aimed")
        self.strike = using("strike")
        self.struck = using("struck")
        self.hit_bonuses = using("hit_bonuses")
        self.after_fire = using("after_fire")
        self.hazards = using("hazards")
        self.went_down = using("went_down")
        self.left = using("left")
        self.close_turn = using("close_turn")
        self.censor = using("censor")
