"""The turn just sealed, which everyone watches together before the battle goes on."""

from functools import partial
from math import ceil

import pygame

from game.core.optional.cockpit import COCKPIT
from game.core.scenario import Entry
from game.core.state import Plane
from game.drawing import icons, theme
from game.match.seats import Seat
from game.report.log import narrate
from game.scenes import chrome
from game.scenes.battle.session import Session
from game.scenes.resolution.scene import ResolutionScene
from game.ui.board.objectives import Objectives
from game.ui.kit.area import Area
from game.ui.kit.widgets import Ui

_GATHER_SECONDS = 3.0
_LINGER_SECONDS, _TO_READ_SECONDS = 0.4, 1.0  # the longer, if a hit or a die is still showing
_LATE_SECONDS = 1.2  # after the countdown, in which a press was still meant for "Start now"
_CRUISING_SPEED = 6.0
# Someone who is reaching for one of these wants another look.
_WAYS_BACK = ("replay", "step-back", "play", "scrub", "log:bar")


class LiveResolution(ResolutionScene):
    """It starts and moves on by itself, unless someone pauses or steps."""

    def __init__(self, session: Session, index: int) -> None:
        record = session.host.seen_by(session.table.audience)
        before, events = record.turns[index]
        opening = narrate(before, record.openings[index])
        super().__init__(session, before, events, opening=opening)
        self.index = index
        if (
            before.rules.sequence == COCKPIT
            and session.host.asked_step_by_step(index + 1)
            and session.table.humans_flying()
        ):
            self.time = self.film.before_last_moves(2)  # they have just played the rest
            self._follow()
        self.cruising = bool(session.table.autopilot.writers)
        passed_round = len(session.table.players) > 1 and any(
            map(self._is_a_humans, before.on_map())
        )
        self.countdown = _GATHER_SECONDS * (passed_round and not self.cruising)
        self._objectives: Objectives | None = None
        self._lingered = 0.0
        self._just_started = 0.0

    @property
    def stage(self) -> bool:
        return self.countdown > 0

    @property
    def speed(self) -> float:
        return _CRUISING_SPEED if self.cruising else super().speed

    def build_foot(self, ui: Ui, foot: Area) -> None:
        self.replay_button(ui, foot)
        if self.finished:
            ui.primary("continue", foot, "Continue", self.go_on, icons.RIGHT)
        elif self.countdown > 0:
            ui.primary("continue", foot, "Start now", self.start_now, icons.PLAY)
        elif self._just_started > 0:
            ui.primary("continue", foot, "Starting", self.start_now, icons.PLAY)
        else:
            ui.primary("continue", foot, "Skip", self.skip, icons.STEP, "To the end of the turn")

    def build_over_map(self, ui: Ui, free: Area) -> None:
        session, corner = self.session, free.inset(0).take_top(40).take_right(190)
        if self.countdown > 0:
            card = free.inset(0).take_top(86).centred(400, 86)
            ui.panel(card)
            inner = card.inset(16, 12)
            ui.text("All orders are sealed", inner.take_top(34), theme.HEADING, align="centre")
            text = f"Gather round. The turn starts in {ceil(self.countdown)}."
            ui.text(text, inner, theme.PROSE, theme.SOFT, "centre")
        elif self.cruising:
            ui.button("take-over", corner, "Stop flying on", self._stop_flying_on)
        elif not (
            session.host.over
            or session.table.humans_flying()
            or any(map(self._is_a_humans, self.seen.on_map()))
        ):
            ui.button("hurry", corner, "Skip to the result", self._hurry)
            if spare := self._spare_aircraft():
                (entry, seat), below = spare, corner.moved(0, 46)
                take = partial(self._take_over, entry.id, seat)
                tip = f"Fly {entry.pilot.name or entry.id} in the computer's place."
                ui.button("take-a-friend", below, "Take over a friend", take, tip=tip)

    def _spare_aircraft(self) -> tuple[Entry, Seat] | None:
        """With the player who is to have it."""
        for entry, side in self.session.table.line_up:
            seat = self.session.host.seat_of(entry.id)
            if seat.human and (spare := self.session.spare_aircraft(side)):
                return spare, seat
        return None

    def _take_over(self, who: str, seat: Seat) -> None:
        self.session.reseat(who, seat)
        self.app.notify("He is yours from the next turn.")

    def paint_objectives(self, screen: pygame.Surface) -> None:
        """Only where all the players are on one side, as only then does the view have a mission."""
        if self._objectives is None or self._objectives.seen is not self.seen:
            own = next(filter(self._is_a_humans, self.seen.friends()), None)
            self._objectives = Objectives(self.seen, own, self.session.waypoints()) if own else None
        if self._objectives:
            self._objectives.draw(screen, self.board.camera)

    def _is_a_humans(self, plane: Plane) -> bool:
        return self.session.host.seat_of(plane.id).human

    def _stop_flying_on(self) -> None:
        self.session.table.autopilot.stop()
        self.cruising = False

    def _hurry(self) -> None:
        self.session.table.hurrying = True
        self.go_on()

    def start_now(self) -> None:
        self.countdown = 0

    def skip(self) -> None:
        self.countdown = 0
        super().skip()

    def go_on(self) -> None:
        self.session.watched(self.index)

    def back(self) -> None:
        chrome.open_menu(self.app)

    def update(self, seconds: float) -> bool:
        if self.countdown > 0:
            shown = ceil(self.countdown)
            self.countdown = 0 if self.steered else self.countdown - seconds
            self._just_started = _LATE_SECONDS * (self.countdown <= 0 and not self.steered)
            if ceil(self.countdown) != shown:
                self.refresh()
            super().update(0)
            return True
        starting, self._just_started = self._just_started > 0, self._just_started - seconds
        if starting and self._just_started <= 0:
            self.refresh()
        moving = super().update(seconds) or starting
        if not self.finished or self.steered or self.memory.hot in _WAYS_BACK:
            return moving
        self._lingered += seconds * self.speed
        if self._lingered >= (
            _TO_READ_SECONDS if self.film.cues_at(self.time) else _LINGER_SECONDS
        ):
            self.go_on()
        return True
