"""A card over the map with the optional rules' gauges, and their extra orders."""

from collections.abc import Callable
from functools import partial

from game.core.optional import criticals, energy
from game.core.optional.energy import energy_of, speed_of
from game.core.preview import budget
from game.core.state import Plane
from game.core.view import View
from game.scenes.orders.draft import Draft
from game.scenes.orders.extra_orders import Choices, extra_orders
from game.ui.kit import icons, theme
from game.ui.kit.area import Area
from game.ui.kit.widgets import Look, Ui

Row = Callable[[Ui, Area], object]
GAUGE_HEIGHT = 22
_FOLDED = "instruments"
_WIDTH, _BUTTONS, _GAP, _LABEL = 272, 30, 4, 58


def build(ui: Ui, free: Area, draft: Draft, closed: set[str]) -> None:
    """Takes what it needs from the foot of `free`, which is nothing under the basic rules."""
    after = draft.plan().plane if draft.boxes else draft.plane
    rows = [(row, GAUGE_HEIGHT) for row in gauges(draft.seen, draft.plane, after)]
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


def gauges(seen: View, plane: Plane, after: Plane) -> list[Row]:
    """`after` is the aircraft as its orders would leave it."""
    rows: list[Row] = []
    if "energy" in seen.rules.optional:
        rows += [
            partial(_speed, seen, plane),
            partial(_energy, energy.numbers_of(seen.rules), plane, after),
        ]
    if "criticals" in seen.rules.optional:
        rows.append(partial(_resolve, criticals.numbers_of(seen.rules), plane))
    return rows


def _label(ui: Ui, row: Area, name: str, tip: str) -> None:
    cell = row.take_left(_LABEL)
    ui.tip(f"gauge:{name.lower()}", Area(cell.x, cell.y, cell.w + row.w, cell.h), tip)
    ui.text(name, cell, theme.LABEL, theme.SOFT)


def _speed(seen: View, plane: Plane, ui: Ui, row: Area) -> None:
    _label(
        ui, row, "Speed", "Write a wait to slow down. At one move, a climb or fancy move stalls."
    )
    ui.text(speed_words(seen, plane), row, theme.STRONG)


def speed_words(seen: View, plane: Plane) -> str:
    moves = budget(seen, plane.id)
    least, most = moves.required - moves.may_skip, moves.required + moves.fourth_phase
    span = f"{least} to {most}" if most > least else str(most)
    return f"was {speed_of(plane)}; now {span} move{'s' * (most > 1)}"


def _energy(numbers: energy.EnergyNumbers, plane: Plane, after: Plane, ui: Ui, row: Area) -> None:
    tip = (
        f"A dive stores {numbers.dive}, a power-dive {numbers.power_dive}. "
        "Each buys a move or a climb. Red is past the dive limit."
    )
    _label(ui, row, "Energy", tip)
    now, later, limit = energy_of(plane), energy_of(after), plane.type.dive_limit
    ui.text(
        f"{now}" + f", then {later}" * (later != now),
        row.take_right(62, 6),
        theme.STRONG,
        align="right",
    )
    for index, cell in enumerate(row.centred(row.w, 14).columns(limit + 2, 2), 1):
        full, empty = (theme.FIRE, "#ecc9bd") if index > limit else (theme.BRASS, theme.SUNK)
        edge = theme.INK if now < index <= later else theme.RULE
        ui.card(cell, full if index <= now else empty, edge, radius=2)


def _resolve(numbers: criticals.CriticalsNumbers, plane: Plane, ui: Ui, row: Area) -> None:
    tip = f"Each hit costs its damage plus {numbers.hit_resolve}. At 0 he heads for home."
    _label(ui, row, "Resolve", tip)
    ui.text(
        f"{criticals.resolve_of(plane)} left", row.take_right(62, 6), theme.STRONG, align="right"
    )
    ui.bar(
        row.centred(row.w, 10), criticals.resolve_of(plane) / max(1, numbers.resolve), theme.FIRE
    )


def _orders(orders: Choices, ui: Ui, row: Area) -> None:
    if orders.title:
        _label(ui, row, orders.title, orders.tip)
    for each, cell in zip(orders.choices, row.columns(len(orders.choices), 3), strict=True):
        look: Look = "dark" if each.on else "plain"
        ui.button(each.id, cell, each.label, each.action, look, tip=each.tip)
