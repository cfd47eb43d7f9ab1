"""What floats over the map while orders are written: notes at its top, and tools at its foot."""

from functools import partial
from typing import NamedTuple

from game.scenes.banner import Banner as Banner
from game.ui.kit import icons, lettering, theme
from game.ui.kit.area import Area
from game.ui.kit.canvas import flow_height
from game.ui.kit.controls import Action
from game.ui.kit.lettering import Run
from game.ui.kit.widgets import Ui

_WIDEST = 640


class Tool(NamedTuple):
    label: str
    action: Action | None
    tip: str
    on: bool = False


def _width(tool: Tool) -> float:
    return lettering.width(tool.label, theme.CONTROL) + 22


def toolbar_width(tools: list[Tool]) -> float:
    return sum(_width(tool) + 6 for tool in tools) + 8


def toolbar(ui: Ui, strip: Area, tools: list[Tool]) -> None:
    if not tools:
        return
    bar = strip.take_right(toolbar_width(tools), 8)
    ui.panel(bar)
    buttons(ui, bar.inset(7), tools)


def buttons(ui: Ui, row: Area, tools: list[Tool]) -> None:
    """They share out whatever room the row has to spare."""
    extra = (row.w + 6 - sum(_width(tool) + 6 for tool in tools)) / len(tools)
    for tool in tools:
        id, cell = tool.label.lower().replace(" ", "-"), row.take_left(_width(tool) + extra, 6)
        ui.button(id, cell, tool.label, tool.action, "dark" if tool.on else "plain", tip=tool.tip)


def stack(ui: Ui, area: Area, banners: list[Banner], closed: set[str]) -> float:
    """As many as fit in the top half. One that the player has closed stays closed.

    Returns how far down they reach.
    """
    column = area.inset(0).take_left(min(area.w, _WIDEST))
    column.h *= 0.55
    for banner in banners:
        key = f"{banner.id}:{banner.title}"
        if not banner.title or key in closed:
            continue
        runs = [Run(f"{banner.title}. ", theme.NAME.sized(16)), Run(banner.text, theme.BODY)]
        widths = [lettering.width(label, theme.CONTROL) + 22 for label, _ in banner.buttons]
        beside = 50 + 36 * bool(banner.icon) + sum(widths) + 6 * len(widths)
        text_height = flow_height(runs, column.w - beside)
        if text_height + 20 > column.h:
            continue
        card = column.take_top(max(46, text_height + 20), 8)
        ui.panel(card)
        inner = card.inset(10, 0)
        close = inner.take_right(26, 4).centred(26, 26)
        hide = banner.on_close or partial(closed.add, key)
        ui.button(f"{banner.id}:close", close, "", hide, "bare", icons.CLOSE, "Hide this")
        for index, ((label, action), width) in enumerate(zip(banner.buttons, widths, strict=True)):
            cell = inner.take_right(width, 6).centred(width, 30)
            ui.button(f"{banner.id}:{index}", cell, label, action)
        if banner.icon:
            ui.icon(banner.icon, inner.take_left(28, 8), 28)
        ui.flow(runs, inner.centred(inner.w, text_height))
    return column.y
