"""A note that floats over the map."""

from typing import NamedTuple

from game.ui.kit.controls import Action


class Banner(NamedTuple):
    id: str
    title: str
    text: str
    icon: str = ""
    buttons: tuple[tuple[str, Action], ...] = ()
    on_close: Action | None = None  # what its × does, if not just to hide it
