"""What the hangar's panels need of it."""

from collections.abc import Callable
from typing import Protocol

from game.files.catalogue import Catalogue
from game.match.line_up import Berth, LineUp
from game.scenes.manager import App
from game.ui.kit.controls import Memory


class HangarFloor(Protocol):
    app: App
    memory: Memory
    catalogue: Catalogue
    line_up: LineUp
    chosen: Berth

    @property
    def select(self) -> Callable[..., None]: ...

    def colour_of(self, berth: Berth) -> str: ...
