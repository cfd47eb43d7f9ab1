"""A double click, or an Enter meant for the screen that has just gone, must not seal a sheet."""

import pygame

from game.scenes.layer import Layer
from game.scenes.manager import App
from game.ui.kit import keys

_SECONDS = 0.35


class SlipGuard:
    def __init__(self, app: App) -> None:
        self._app = app
        self._screen: Layer | None = None
        self._since = 0.0

    def look(self, now: float) -> None:
        """Notice whether a new screen is showing."""
        screen = next((scene for scene in reversed(self._app.stack) if not scene.overlay), None)
        if screen is not self._screen:
            self._screen, self._since = screen, now

    def swallows(self, event: pygame.Event, now: float) -> bool:
        self.look(now)
        if now - self._since >= _SECONDS:
            return False
        enter = event.type == pygame.KEYDOWN and event.key in keys.ENTER
        return enter or event.type == pygame.MOUSEBUTTONDOWN
