"""Who flies each aircraft."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from random import Random
from typing import TYPE_CHECKING, NamedTuple, Protocol

from game.core.calls import SHEET
from game.core.sheet import Sheet

if TYPE_CHECKING:
    from game.core.view import View


class Seat(NamedTuple):
    player: str = ""  # a human's name; one player may have several seats
    ai: str = ""  # or the computer's level

    @property
    def human(self) -> bool:
        return not self.ai


class Writer(NamedTuple):
    """One seat's aircraft on one side, whose sheets are written together."""

    seat: Seat
    side: str
    aircraft: tuple[str, ...]
    task: str = SHEET  # or another of core.calls, in the `opposed` and `cockpit` sequences


class Chooser(Protocol):
    """An AI level or a bot. It keeps nothing between calls, so that resuming changes nothing."""

    def choose(self, view: View, rng: Random, aircraft: Sequence[str]) -> Mapping[str, Sheet]: ...
