"""Which scene of a battle comes next. The campaign and the flying school subclass this.

Every such scene imports this module, so it imports them only when it shows them.
"""

import gc
import secrets
from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path

from game.ai.pilots import make_level
from game.core.calls import SHEET
from game.core.dice import WrittenRolls
from game.core.hexes import Hex
from game.core.sheet import Sheet
from game.match.autoplay import settle_rescue
from game.match.match import Match
from game.match.seats import Chooser, Seat, Writer
from game.match.storage import new_save_path, save_match
from game.scenes.battle.flying_on import FlyingOn
from game.scenes.battle.thinker import Thinker
from game.scenes.dialogs import Answer, Message
from game.scenes.manager import App
from game.scenes.orders.banners import Banner
from game.scenes.scene import Scene
from game.ui.board.board import Board

_PATIENCE = 0.02  # seconds to wait for the computer before showing that it is thinking


def fresh_seed() -> int:
    return secrets.randbits(48)


class Session:
    leaving = "Save and leave the battle"
    can_be_ended = True
    offers_aids = True
    aim = ("", "")  # shown in the top bar, in place of the mission

    def __init__(self, app: App, match: Match, path: Path | None = None) -> None:
        gc.collect()  # the last battle's map is tens of megabytes, and is held in cycles
        self.app, self.match = app, match
        self.path = path or new_save_path()
        self.board = Board(match.view(None).field)
        self.thinker = Thinker(match, self.chooser)
        self.scene: Scene | None = None
        self.holder: Seat | None = None  # who has the laptop; None while everyone can see it
        self.flying_on = FlyingOn(match)
        self.hurrying = False  # no human is left, and they have asked for the result

    def chooser(self, level: str) -> Chooser:
        return make_level(level)

    def advice(self, write: Callable[[Sheet], object]) -> Banner | None:
        """A note over the map while orders are written. `write` fills in the sheet."""
        return None

    def waypoints(self) -> list[Hex]:
        return []

    def landmarks(self) -> list[Hex]:
        """What the camera should show besides the aircraft."""
        return []

    def loaded_dice(self) -> WrittenRolls | None:
        return None

    @property
    def players(self) -> set[Seat]:
        return {seat for seat in self.match.seats.values() if seat.human}

    @property
    def audience(self) -> str | None:
        """The side whose knowledge the shared screen may show, if all the humans are on one."""
        scenario, seat_of = self.match.scenario, self.match.seat_of
        sides = {scenario.side_of(entry) for entry in scenario.entries if seat_of(entry.id).human}
        return sides.pop() if len(sides) == 1 else None

    def humans_flying(self) -> bool:
        return any(writer.seat.human for writer in self.match.still_flying())

    def save(self) -> None:
        try:
            save_match(self.match, self.path)
        except OSError as error:
            self.app.notify(f"The battle could not be saved to {self.path}: {error.strerror}.")

    def show(self, scene: Scene) -> None:
        """Put `scene` in the place of this battle's last one."""
        last, self.scene = self.scene, scene
        if last is not None and last in self.app.stack:
            self.app.replace(scene, last)
        else:
            self.app.push(scene)

    def close(self) -> None:
        """Back to where the battle was opened from."""
        if self.scene is not None and self.scene in self.app.stack:
            self.app.pop(self.scene)

    def start(self) -> None:
        self.save()
        self.advance()

    def advance(self) -> None:
        """Play on until there is something for a human to see or to decide."""
        from game.scenes.battle.waiting import WaitingScene
        from game.scenes.resolution.live import LiveResolution

        match = self.match
        while True:
            if match.watched < len(match.turns):
                if not (self.hurrying or self.all_hidden()):
                    self.holder = None
                    return self.show(LiveResolution(self, match.watched))
                match.watched = len(match.turns)
                self.flying_on.stop_if_anything_is_near(self.audience)
            if match.over:
                self.save()
                return self.finish()
            if match.between_turns:
                if not self._move_on():
                    return None
            elif not (writers := match.writers()):
                self.flying_on.stop_unless_unanimous()
                match.play_turn(self.loaded_dice())
                if not match.rescue_question():
                    match.move_on()
                self.save()
            elif human := self._next_human(writers):
                if human not in self.flying_on.writers:
                    return self._call(human)
                match.seal(human, {})
            else:
                self.thinker.start()
                if self.hurrying or not self.thinker.finished(_PATIENCE):
                    return self.show(WaitingScene(self))
                self.thinker.seal()

    def all_hidden(self) -> bool:
        """Until every side has seen the enemy, a shared screen has nothing that it may show."""
        return not self.match.view(self.audience).planes

    def _next_human(self, writers: list[Writer]) -> Writer | None:
        humans = [writer for writer in writers if writer.seat.human]
        return min(humans, key=lambda writer: writer.seat != self.holder, default=None)

    def _call(self, writer: Writer) -> None:
        from game.scenes.battle.handover import HandOverScene
        from game.scenes.optional import routing

        if routing.is_public(self, writer):
            self.holder = None
            self.show(routing.scene_for(self, writer))
        elif len(self.players) > 1 and writer.seat != self.holder:
            self.show(HandOverScene.for_turn(self, writer))
        else:
            self.write(writer)

    def write(self, writer: Writer) -> None:
        from game.scenes.optional import routing
        from game.scenes.orders.scene import OrdersScene

        self.holder = writer.seat
        if writer.task == SHEET:
            self.show(OrdersScene(self, writer, self.flying_on.take_reason(writer)))
        else:
            self.show(routing.scene_for(self, writer))
        self.thinker.start()

    def seal(self, writer: Writer, orders: Mapping[str, Sheet]) -> None:
        self.match.seal(writer, orders)
        self.save()
        self.advance()

    def watched(self, index: int) -> None:
        self.match.watched = index + 1
        self.flying_on.stop_if_anything_is_near(self.audience)
        self.save()
        self.advance()

    def _move_on(self) -> bool:
        """Open the next turn, or else ask the last side's leader about a rescue."""
        match = self.match
        side = match.rescue_question()
        if side and any(w.seat.human and w.side == side for w in match.still_flying()):
            from game.scenes.battle.map_scene import MapScene

            self.show(MapScene(self, "The sky is yours"))
            text = (
                "No enemy is left, but one of your pilots is down behind the lines. You can land "
                "and pick him up. If you go home now, he will be taken prisoner."
            )
            answers = (
                Answer("Go home", partial(self._decide_rescue, False)),
                Answer("Try a rescue", partial(self._decide_rescue, True)),
            )
            self.app.push(Message(self.app, "A comrade is down", text, answers, self.close))
            return False
        if not self.humans_flying():
            settle_rescue(match)
        match.move_on()
        return True

    def _decide_rescue(self, try_it: bool) -> None:
        self.match.try_rescue = try_it
        self.advance()

    def agree_to_end(self) -> None:
        self.match.end()
        self.match.watched = len(self.match.turns)
        self.advance()

    def finish(self) -> None:
        from game.scenes.battle.debrief import DebriefScene

        self.show(DebriefScene(self))

    def rematch(self) -> None:
        from game.scenes.battle.launch import launch

        self.close()
        launch(self.app, self.match.scenario, self.match.seats, rebrief=self.match.briefed)
