"""The menu, the keys that work everywhere, and the welcome."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

import pygame

from game.scenes.dialogs import Answer, Dialog, Message
from game.scenes.manager import App
from game.scenes.navigation import open_keys as open_keys
from game.scenes.navigation import open_menu as open_menu
from game.scenes.navigation import open_rulebook as open_rulebook
from game.scenes.navigation import open_school as open_school
from game.scenes.navigation import open_settings as open_settings
from game.ui.kit.controls import Action
from game.ui.kit.widgets import Ui

if TYPE_CHECKING:
    from game.scenes.battle.session import Session


class Menu(Dialog):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.session: Session | None = getattr(app.top, "session", None)

    def build(self, ui: Ui) -> None:
        app, session = self.app, self.session
        items: list[tuple[str, str, Action]] = [
            ("settings", "Settings", partial(open_settings, app)),
            ("keys", "Keys and mouse", partial(open_keys, app)),
            ("rulebook", "Rulebook", partial(open_rulebook, app)),
        ]
        if session and session.for_friends and not session.host.over:
            items.append(("seats", "Change seats", partial(self._change_seats, session)))
        if app.phones:
            items.append(("stop-phones", "Stop using phones", partial(self._stop_phones, session)))
        elif session and session.for_friends and not session.host.over:
            items.append(("use-phones", "Use phones", partial(self._use_phones, session)))
        if session and not session.host.over and session.can_be_ended:
            items.append(("end", "End the battle by agreement", partial(self._ask_to_end, session)))
        if session:
            items.append(("leave", session.leaving, session.close))
        items.append(("title", "Title screen", partial(app.routes.title, app)))
        items.append(("quit", "Quit the game", app.quit))
        inside = self.frame(ui, "Menu", 380, 44 * len(items) + 58)
        ui.primary("resume", inside.take_top(50, 10), "Resume", self.back)
        for id, label, action in items:
            ui.button(id, inside.take_top(38, 6), label, action)

    def _change_seats(self, session: Session) -> None:
        self.app.replace(self.app.routes.seats(session))

    def _use_phones(self, session: Session) -> None:
        self.back()
        self.app.routes.use_phones(session)

    def _stop_phones(self, session: Session | None) -> None:
        self.back()
        self.app.stop_phones()
        if session and not session.laptop.writing:
            session.put_down()

    def _ask_to_end(self, session: Session) -> None:
        text = "Everyone at the table should agree. The battle is judged as it stands now."
        answers = Answer("End it", session.agree_to_end), Answer("Carry on")
        self.app.push(Message(self.app, "End the battle?", text, answers))


def watch_last_turn(session: Session, side: str | None) -> None:
    session.watch_last_turn(side)


def welcome(app: App) -> None:
    """Offer the flying school, the first time that the game is started."""
    if app.settings.offered_school:
        return
    app.settings.offered_school = True
    app.store_settings()
    text = (
        "Every pilot writes three moves and his shots in secret. Then all of them are flown at "
        "once, so you fire at where you think he will be.\n\nThe flying school teaches this in six "
        "short lessons. It is always there in the top bar."
    )
    answers = Answer("Straight to the hangar"), Answer("Flying school", partial(open_school, app))
    app.push(Message(app, "Welcome to the squadron", text, answers))


def _toggle_sound(app: App) -> None:
    app.settings.muted = not app.settings.muted
    app.store_settings()
    app.notify("Sound off" if app.settings.muted else "Sound on")


SHORTCUTS: dict[int, Callable[[App], object]] = {
    pygame.K_F1: open_keys,
    pygame.K_F2: open_rulebook,
    pygame.K_F8: _toggle_sound,
    pygame.K_F11: lambda app: app.set_full_screen(not app.settings.full_screen),
}
