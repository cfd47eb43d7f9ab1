"""The cards beside the order sheet: gauges and extra orders, and another aircraft."""

from collections.abc import Callable
from functools import partial

from game.core.character import guns_of, sides_of
from game.core.hexes import distance
from game.core.sheet import SCOUT_GUN_SIDES
from game.core.state import Plane
from game.core.view import View
from game.drawing import icons, theme
from game.report import words
from game.sheet import form, wording
from game.sheet.draft import Draft
from game.sheet.edges import edges
from game.sheet.form import ButtonRow, Fact, extra_orders
from game.ui import fields_of_fire
from game.ui.kit.area import Area
from game.ui.kit.canvas import text_height
from game.ui.kit.widgets import Look, Ui

Row = Callable[[Ui, Area], object]
GAUGE_HEIGHT = 22
ON_THE_CARD = 3  # of the facts, which the sheet itself shows
_FOLDED = "instruments"
_WIDTH, _BUTTONS, _GAP, _LABEL = 272, 30, 4, 58
CARD_HEIGHT = 70
_NOTE = theme.WRITTEN.sized(14)


def build(ui: Ui, free: Area, draft: Draft, closed: set[str]) -> None:
    """Takes what it needs from the foot of `free`, which is nothing under the basic rules."""
    added = list(form.facts(draft))[ON_THE_CARD:]
    rows: list[tuple[Row, int]] = [(partial(gauge, fact), GAUGE_HEIGHT) for fact in added]
    rows += [(partial(_orders, orders), _BUTTONS) for orders in extra_orders(draft)]
    if not rows:
        return
    free.take_bottom(8)
    if _FOLDED in closed:
        tab = free.take_bottom(_BUTTONS).take_right(130)
        ui.panel(tab)
        ui.button(_FOLDED, tab, "Instruments", partial(closed.discard, _FOLDED), icon=icons.UP)
        return
    card = free.take_bottom(sum(height + _GAP for _, height in rows) + 16 - _GAP).take_right(_WIDTH)
    ui.panel(card)
    tab = Area(card.right - 40, card.y - 20, 34, 20)
    ui.panel(tab, 4)
    ui.button(_FOLDED, tab, "", partial(closed.add, _FOLDED), "bare", icons.DOWN, "Fold this away")
    free.take_bottom(tab.h)
    inner = card.inset(10, 8)
    for row, height in rows:
        row(ui, inner.take_top(height, _GAP))


def _label(ui: Ui, row: Area, name: str, tip: str) -> None:
    cell = row.take_left(_LABEL)
    ui.tip(f"gauge:{name.lower()}", Area(cell.x, cell.y, cell.w + row.w, cell.h), tip)
    ui.text(name, cell, theme.LABEL, theme.SOFT)


def gauge(fact: Fact, ui: Ui, row: Area) -> None:
    _label(ui, row, fact.name, fact.tip)
    if not fact.whole:
        ui.text(fact.value + fact.unit, row, theme.STRONG, elide=True)
        return
    row.take_right(max(62, ui.text(fact.value + fact.unit, row, theme.STRONG, align="right")), 6)
    if fact.safe is None:
        ui.pips(row.centred(row.w, 14), fact.left, fact.whole, rounds=fact.name == "Ammo")
        return
    for index, cell in enumerate(row.centred(row.w, 14).columns(fact.whole, 2), 1):
        full, empty = (theme.FIRE, "#ecc9bd") if index > fact.safe else (theme.BRASS, theme.SUNK)
        edge = theme.INK if fact.left < index <= fact.left + fact.pending else theme.RULE
        ui.card(cell, full if index <= fact.left else empty, edge, radius=2)


def _orders(orders: ButtonRow, ui: Ui, row: Area) -> None:
    if orders.title:
        _label(ui, row, orders.title, orders.tip)
    for each, cell in zip(orders.buttons, row.columns(len(orders.buttons), 3), strict=True):
        look: Look = "dark" if each.on else "plain"
        ui.button(each.id, cell, each.label, each.action, look, tip=each.told)


def _his_way(plane: Plane) -> str:
    """In quotes, as it is advice to the other pilot and not to the reader. It needs ammunition."""
    advice = wording.how_to_fly(plane.type)
    return f"He is told: “{advice}”" if advice and plane.ammo else ""


def card_height(plane: Plane, width: float) -> float:
    """With its line on how it is flown."""
    return CARD_HEIGHT + text_height(_his_way(plane), width - 16, _NOTE)


def aircraft_card(ui: Ui, area: Area, seen: View, plane: Plane, own: Plane) -> None:
    ui.card(area)
    inner = area.inset(8, 5)
    guns, advice = guns_of(plane.type, seen.rules), _his_way(plane)
    ui.tip("other-aircraft", area, f"{fields_of_fire.in_words(guns)} {advice}".strip())
    below = inner.take_bottom(area.h - CARD_HEIGHT)
    if below.h >= _NOTE.line_height:
        ui.paragraph(advice, below, _NOTE, theme.SOFT, elide=True)
    fields_of_fire.draw(ui, inner.take_left(60, 6), guns)
    name, condition, powers = inner.rows(3)
    ui.icon(icons.band(plane.band), name.take_right(27, 6), 27)
    away = f"range {distance(own.at, plane.at)}"
    name.take_right(ui.text(away, name, theme.LABEL, theme.SOFT, "right"), 6)
    ui.text(f"{plane.name}, {plane.type.name}", name, theme.NAME.sized(15), elide=True)
    left = f"{plane.strength_left} strength and {plane.ammo} ammo left"
    ui.text(left, condition, theme.TAG, elide=True)
    moves = f"{plane.handling.moves}{'+1' * plane.handling.fourth_phase} moves"
    sides = sides_of(plane.type)
    fires = "fires all round" if len(sides) == 6 else f"fires {words.counted(len(sides), 'way')}"
    fires = "fires forward" if set(sides) == set(SCOUT_GUN_SIDES) else fires if sides else "unarmed"
    told = f"{moves}, {words.counted(plane.climb_allowance, 'climb')}, {fires}"
    if plane.side != own.side and (told_apart := _set_against(seen, plane, own)):
        told = told_apart
    ui.text(told, powers, theme.LABEL, theme.SOFT, elide=True)


def _set_against(seen: View, enemy: Plane, own: Plane) -> str:
    """The chief thing that each can do and the other cannot."""
    sides = ("You", edges(seen.rules, own, enemy)), ("He", edges(seen.rules, enemy, own))
    return " ".join(f"{who} can {deeds[0]}." for who, deeds in sides if deeds)
