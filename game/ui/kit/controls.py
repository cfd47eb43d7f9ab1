"""What can be clicked, and what a scene's controls remember between one build and the next."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

import pygame

Action = Callable[[], object]


@dataclass(slots=True)
class Control:
    id: str
    rect: pygame.Rect  # the part that shows
    whole: pygame.Rect
    action: Action | None = None  # None if it only has a tip, or is disabled
    tip: str = ""
    disabled: bool = False
    tab_stop: bool = True
    layer: int = 0  # a control may lie over those of a lower layer
    scroll: str = ""  # the scrolling region that holds it
    on_drag: Callable[[float, float], object] | None = None  # given the pointer, from 0 to 1
    on_arrow: Callable[[int], object] | None = None  # left is -1 and right is 1
    on_text: Callable[[str], object] | None = None
    on_enter: Action | None = None  # when Enter ends the typing
    text: str = ""
    longest: int = 0

    @property
    def takes_focus(self) -> bool:
        usable = self.action or self.on_arrow or self.on_text or self.disabled
        return self.tab_stop and bool(usable)


@dataclass(slots=True)
class Scroll:
    offset: float = 0
    furthest: float = 0
    rect: pygame.Rect = field(default_factory=lambda: pygame.Rect(0, 0, 0, 0))

    def move(self, by: float) -> None:
        self.offset = min(self.furthest, max(0, self.offset + by))


@dataclass(slots=True)
class Editing:
    """The text field being typed in. Its text is all selected until the first key."""

    id: str
    text: str
    caret: int
    selected: bool = True


class Memory:
    def __init__(
        self,
        hover: str = "",
        pressed: str = "",
        focus: str = "",
        editing: Editing | None = None,
        scrolls: dict[str, Scroll] | None = None,
    ) -> None:
        self.lit = hover  # the same as `hover`, for the kit's own use
        self.pressed = pressed
        self.focus = focus  # set by the keyboard only, so that a mouse user sees no ring
        self.editing = editing
        self.scrolls = {} if scrolls is None else scrolls
        self.hover_was_read = False
        self.parts: dict[str, Any] = {}  # see Ui.part

    @property
    def hover(self) -> str:
        """A scene that reads this while it is built or painted is built again when it changes."""
        self.hover_was_read = True
        return self.lit

    @hover.setter
    def hover(self, id: str) -> None:
        self.lit = id

    @property
    def hot(self) -> str:
        """The control that the player is pointing at, by either means."""
        return self.focus or self.hover
