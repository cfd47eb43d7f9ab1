"""The writer's computer-flown friends, and the standing order that each is under."""

from functools import partial

from game import scenes
from game.core.state import Directive, Plane
from game.core.view import View
from game.drawing import icons, theme
from game.match.steps import Ticket
from game.scenes.battle.session import Session
from game.sheet.wingmen import StandingOrders, too_late
from game.ui.board.figures import colour_of
from game.ui.kit.area import Area
from game.ui.kit.widgets import Ui

_ROW, _GAP, _HEAD, _PADDING = 38, 3, 20, 6


class WingmenCard:
    def __init__(self, session: Session, ticket: Ticket, seen: View) -> None:
        self._session, self._ticket, self._seen = session, ticket, seen
        self._wingmen = StandingOrders(seen, ticket.aircraft, session.host.seat_of)

    def build(self, ui: Ui, leader: str) -> None:
        """Between the weather and the minimap. `leader` is the aircraft in hand."""
        if not self._wingmen.sensible:
            return
        above, below = ui.controls["weather"].whole, ui.controls["minimap"].whole
        gap = (below.top - above.bottom) / ui.scale - 24
        rows = len(self._wingmen.sensible) * (_ROW + _GAP) - _GAP
        height = min(gap, rows + _HEAD + 2 * _PADDING)
        card = Area(above.x / ui.scale, above.bottom / ui.scale + 8, above.w / ui.scale, height)
        ui.panel(card)
        inner = card.inset(_PADDING)
        ui.section("Wingmen", inner.take_top(_HEAD - 2, 2).inset(2, 0))
        with ui.scroll("wingmen", inner, rows) as column:
            for who in self._wingmen.sensible:
                plane, cell = self._seen.planes[who], column.take_top(_ROW, _GAP)
                row = partial(self._row, plane=plane, leader=leader)
                ui.part(f"wingman:{who}", (plane.directive, leader), cell, row)

    def _row(self, ui: Ui, row: Area, plane: Plane, leader: str) -> None:
        order = self._wingmen.standing(plane)
        pick = partial(self._open_list, row.inset(0), plane, leader)
        tip = f"Give {plane.name} a standing order. Now: {self._wingmen.in_words(order).lower()}."
        ui.plate(f"wingman:{plane.id}", row, pick, "chosen" if order else "plain", tip)
        name, below = row.inset(6, 2).rows(2)
        ui.icon(icons.DOWN, name.take_right(12, 2), 12)
        dot = icons.circle(12, colour_of(self._seen, plane.id), theme.SOFT, 3)
        ui.icon(dot, name.take_left(10, 4), 12)
        ui.text(plane.name, name, theme.STRONG, elide=True)
        ink = theme.INK if order else theme.SOFT
        ui.text(self._wingmen.in_words(order), below, theme.LABEL, ink, elide=True)

    def _open_list(self, anchor: Area, plane: Plane, leader: str) -> None:
        app, standing = self._session.app, self._wingmen.standing(plane)
        options = self._wingmen.options(plane, leader)
        app.push(scenes.Choices(app, anchor, options, standing, partial(self._give, plane)))

    def _give(self, plane: Plane, order: Directive | None) -> None:
        if order != plane.directive:
            in_time = self._session.table.direct(self._ticket, plane.id, order)
            plane.directive = order
            if not in_time:
                self._session.app.notify(too_late(plane))
