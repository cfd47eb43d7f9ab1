"""The base of every screen: a layer of the window that knows its app."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import TypeVar

import pygame

from game import scenes
from game.scenes.layer import Layer
from game.scenes.manager import App
from game.ui.kit.area import Area
from game.ui.kit.widgets import Look, Ui

T = TypeVar("T")


class Scene(Layer):
    """One screen of the window, on the app's stack."""

    def __init__(self, app: App) -> None:
        super().__init__()
        self.app = app

    def paint(self, screen: pygame.Surface) -> None:
        self.app.paint_backdrop(screen)

    def back(self) -> None:
        self.app.pop()

    @contextmanager
    def or_notify(self, failure: str) -> Iterator[None]:
        """If the disk refuses, the rest of the block is skipped and the player is told why."""
        try:
            yield
        except OSError as error:
            self.app.notify(f"{failure}: {error.strerror}.")

    def select(
        self,
        ui: Ui,
        id: str,
        area: Area,
        options: Sequence[tuple[T, str]],
        value: T,
        on_pick: Callable[[T], object],
        look: Look = "plain",
        tip: str = "",
    ) -> None:
        """A drop-down list of (value, label)."""

        def open_list() -> None:
            self.app.push(scenes.Choices(self.app, area, options, value, on_pick))

        label = next((label for option, label in options if option == value), "")
        ui.dropdown(id, area, label, open_list, look, tip)
