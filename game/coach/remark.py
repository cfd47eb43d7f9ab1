"""What the coach says."""

from typing import NamedTuple

from game.core.preview import Plan
from game.core.sheet import Sheet


class Remark(NamedTuple):
    title: str
    text: str
    turn_index: int | None = None  # of the turn that it is about
    sheet: Sheet | None = None  # a better one for that turn
    plan: Plan | None = None  # and where that leads
