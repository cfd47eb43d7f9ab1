"""A report's charts and tables, drawn with the widget kit."""

from game.lab.estimates import percent
from game.lab.report import RESULT_COLOURS, Bars, Chart, Curve, HeatMap, Table, heat_colour
from game.lab.totals import A
from game.ui.art import svg
from game.ui.kit import lettering, theme
from game.ui.kit.area import Area, around
from game.ui.kit.widgets import Ui

_BAR_ROW, _TABLE_ROW, _CELL_ROW = 28, 24, 30
_CURVE_HEIGHT = 270
_NARROWEST_FIGURE = 34


def height_of(item: Chart | Table) -> float:
    if isinstance(item, Bars):
        return _BAR_ROW * len(item.bars)
    if isinstance(item, Curve):
        return _CURVE_HEIGHT
    if isinstance(item, HeatMap):
        return _CELL_ROW * (len(item.rows) + 1 + bool(item.across))
    return _TABLE_ROW * (len(item.rows) + 1)


def draw(ui: Ui, item: Chart | Table, area: Area) -> None:
    if isinstance(item, Bars):
        _bars(ui, item, area)
    elif isinstance(item, Curve):
        _curve(ui, item, area)
    elif isinstance(item, HeatMap):
        _heat_map(ui, item, area)
    else:
        _table(ui, item, area)


def _bars(ui: Ui, chart: Bars, area: Area) -> None:
    for label, share, whose in chart.bars:
        row = area.take_top(_BAR_ROW)
        ui.text(label, row.take_left(area.w * 0.36, 12), theme.CONTROL, align="right", elide=True)
        ui.text(percent(share.value), row.take_right(52, 6), theme.CODE, align="right")
        track = row.centred(row.w, 18)
        ui.card(track, theme.SUNK, "", radius=3)
        with ui.clipped(Area(track.x, track.y, track.w * share.value, track.h)):
            ui.card(track, RESULT_COLOURS[whose] if share.value else theme.SUNK, "", radius=3)
        low, high, y = track.x + track.w * share.low, track.x + track.w * share.high, row.centre[1]
        ui.fill(Area(low, y - 1, high - low, 2), theme.INK)
        for end in (low, high):
            ui.fill(around((end, y), 2, 10), theme.INK)


def _curve(ui: Ui, chart: Curve, area: Area) -> None:
    area.take_top(10)
    ui.text(chart.stat.replace("_", " "), area.take_bottom(20), theme.WRITTEN, theme.SOFT, "centre")
    labels, scale, colour = area.take_bottom(22, 4), area.take_left(42, 6), RESULT_COLOURS[A]
    for share in (0, 0.25, 0.5, 0.75, 1):
        y = area.bottom - area.h * share
        ui.rule(Area(area.x, y, area.w, 0), theme.INK if share == 0.5 else theme.RULE)
        label = "even" if share == 0.5 else f"{share:.0%}"
        ui.text(label, Area(scale.x, y - 9, scale.w, 18), theme.LABEL, theme.SOFT, "right")
    corners, marks, clear_from = [], "", 0.0
    for place, (label, score) in zip(chart.places, chart.points, strict=True):
        x = area.x + area.w * place
        y, low, high = (area.bottom - area.h * each for each in score)
        corners.append(f"{x} {y}")
        marks += f'<path d="M{x - 5} {low}h10m-5 0V{high}m-5 0h10" stroke-width="1.3"/>'
        marks += f'<circle cx="{x}" cy="{y}" r="4.5" fill="{colour}"/>'
        ui.tip(f"point:{label}", Area(x - 12, high, 24, low - high), f"{label}: {score.share_text}")
        width = lettering.width(label, theme.CONTROL) + 6
        if x - width / 2 >= clear_from:
            ui.text(label, around((x, labels.centre[1]), width, 20), theme.CONTROL, align="centre")
            clear_from = x + width / 2
    if corners:
        box = area.inset(-6)
        line = f'<path d="M{"L".join(corners)}" stroke-width="2.5"/>'
        body = f'<g fill="none" stroke="{colour}">{line}{marks}</g>'
        ui.picture(svg.render(body, (box.x, box.y, box.w, box.h), ui.scale), box)


def _heat_map(ui: Ui, chart: HeatMap, area: Area) -> None:
    widest = max(lettering.width(label, theme.CONTROL) for label in (*chart.rows, chart.down))
    names = area.take_left(min(widest + 2, area.w * 0.3), 10)
    area.w = min(area.w, 96 * len(chart.columns))
    if chart.across:
        names.take_top(_CELL_ROW)
        ui.text(chart.across, area.take_top(_CELL_ROW), theme.WRITTEN, theme.SOFT, "centre")
    ui.text(chart.down, names.take_top(_CELL_ROW), theme.WRITTEN, theme.SOFT, "right", elide=True)
    heads = area.take_top(_CELL_ROW).columns(len(chart.columns))
    for label, cell in zip(chart.columns, heads, strict=True):
        ui.text(label, cell, theme.CONTROL, align="centre", elide=True)
    for label, shares in zip(chart.rows, chart.shares, strict=True):
        ui.text(label, names.take_top(_CELL_ROW), theme.CONTROL, align="right", elide=True)
        for share, cell in zip(shares, area.take_top(_CELL_ROW).columns(len(shares)), strict=True):
            ui.card(
                cell.inset(1), theme.SUNK if share is None else heat_colour(share), "", radius=3
            )
            if share is not None and cell.w >= _NARROWEST_FIGURE:
                ui.text(percent(share), cell, theme.TAG, align="centre", elide=True)


def _table(ui: Ui, table: Table, area: Area) -> None:
    kept = [n for n, heading in enumerate(table.headings) if heading or not n]
    rows = [[str(row[n]) for n in kept] for row in (table.headings, *table.rows)]
    needs = [
        min(260, max(lettering.width(cell, theme.CONTROL) for cell in column)) + 24
        for column in zip(*rows, strict=True)
    ]
    for number, cells in enumerate(rows):
        row = area.take_top(_TABLE_ROW)
        ui.rule(Area(row.x, row.bottom, row.w, 0), theme.SUNK if number else theme.RULE)
        for text, need in zip(cells, needs, strict=True):
            cell, detail = row.take_left(area.w * need / sum(needs)), text.startswith(" ")
            style = theme.BODY.sized(15) if number else theme.CONTROL
            ink = theme.SOFT if detail or not number else theme.INK
            ui.text(text.strip(), cell.inset(4 + 14 * detail, 0), style, ink, elide=True)
