"""The one table of routes: which scene shows each step of a battle, and where each entry leads.

A scene asks `app.routes` for what follows it, and never imports it. Each destination is loaded
when it is first wanted, so that the game starts quickly.
"""

from collections.abc import Callable
from dataclasses import dataclass
from pkgutil import resolve_name
from typing import Any, NamedTuple

from game.scenes.layer import Layer

Screen = Callable[..., Layer]  # makes a scene, for the caller to show
Opener = Callable[..., None]  # shows whatever it leads to


@dataclass(frozen=True)
class Destination:
    name: str  # as "module:callable", under game.scenes

    def load(self) -> Any:
        return resolve_name(f"game.scenes.{self.name}")

    def __call__(self, *details: object, **named: object) -> Any:
        return self.load()(*details, **named)


class Routes(NamedTuple):
    # From anywhere. Each takes the app first.
    choices: Screen = Destination("dialogs:Choices")
