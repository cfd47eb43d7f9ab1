"""What the notes, the tools and the map need of the scene in which orders are written."""

from typing import Protocol

import pygame

from game.core.view import View
from game.match.seats import Writer
from game.match.steps import Record
from game.scenes.banner import Banner
from game.scenes.battle.navigator import Navigator
from game.scenes.battle.session import Session
from game.scenes.manager import App
from game.scenes.orders.aids import Aids
from game.scenes.orders.draft import Draft
from game.scenes.orders.last_turn import LastTurn
from game.scenes.orders.objectives import Objectives
from game.scenes.orders.plan_marks import Target
from game.ui.board.board import Board
from game.ui.board.poses import Poses


class WritingDesk(Protocol):
    app: App
    session: Session
    board: Board
    writer: Writer
    seen: View
    record: Record
    last_turn: LastTurn
    poses: Poses
    aids: Aids
    shown: list[Draft]  # others' moves that the writer may see
    targets: list[Target]
    navigator: Navigator
    no_flying_on: str  # why he may not
    stopped: str  # why he is no longer flying on
    # One of each for every aircraft of his, and `index` says which is in hand.
    drafts: list[Draft]
    objectives: list[Objectives]
    notices: list[list[Banner]]
    index: int

    @property
    def draft(self) -> Draft: ...

    @property
    def hot(self) -> str: ...

    @property
    def shows_heat(self) -> bool: ...

    @property
    def offers_heat(self) -> bool: ...

    def fly_on(self) -> None: ...

    def covered(self) -> list[pygame.Rect]: ...

    def phase_and_band(self) -> tuple[int, int]: ...

    def pencil(self, who: str, index: int | None = None) -> None: ...
