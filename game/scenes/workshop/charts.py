"""A report's charts and tables, drawn with the widget kit."""

from collections.abc import Sequence
from itertools import pairwise

from game.lab import rose
from game.lab.estimates import percent
from game.lab.report import (
    RESULT_COLOURS,
    Bars,
    Chart,
    Curve,
    Gains,
    HeatMap,
    Roses,
    Split,
    Table,
    heat_colour,
)
from game.lab.totals import A, B
from game.ui.art import svg
from game.ui.kit import lettering, theme
from game.ui.kit.area import Area, around
from game.ui.kit.canvas import text_height
from game.ui.kit.widgets import SCROLLBAR, Ui

_BAR_ROW, _TABLE_ROW, _CELL_ROW = 28, 24, 30
_SECTION = 28
_CURVE_HEIGHT = 230
_ROSE_SCALE = 0.8
_NARROWEST_FIGURE = 34


def page(
    ui: Ui,
    id: str,
    area: Area,
    items: Sequence[Chart | Table],
    words: Sequence[tuple[str, theme.Style, str]] = (),
) -> None:
    """A scrolling page: any paragraphs, each with its style and ink, and then the items."""
    heights = [text_height(text, area.w - SCROLLBAR, style) for text, style, _ in words]
    height = sum(heights) + 8 * len(words) + sum(_SECTION + height_of(item) + 18 for item in items)
    with ui.scroll(id, area, height) as sheet:
        for (text, style, ink), tall in zip(words, heights, strict=True):
            ui.paragraph(text, sheet.take_top(tall, 8), style, ink, elide=True)
        for item in items:
            ui.section(item.title, sheet.take_top(_SECTION, 2))
            draw(ui, item, sheet.take_top(height_of(item), 16))


def height_of(item: Chart | Table) -> float:
    if isinstance(item, Bars):
        return _BAR_ROW * len(item.bars)
    if isinstance(item, Curve):
        return _CURVE_HEIGHT
    if isinstance(item, Gains):
        return _BAR_ROW * len(item.rows)
    if isinstance(item, Roses):
        return _TABLE_ROW + rose.ACROSS * _ROSE_SCALE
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
    elif isinstance(item, Gains):
        _gains(ui, item, area)
    elif isinstance(item, Split):
        _split(ui, item, area)
    elif isinstance(item, Roses):
        _roses(ui, item, area)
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
        _interval(ui, track.x + track.w * share.low, track.x + track.w * share.high, row.centre[1])


def _interval(ui: Ui, low: float, high: float, y: float) -> None:
    ui.fill(Area(low, y - 1, high - low, 2), theme.INK)
    for end in (low, high):
        ui.fill(around((end, y), 2, 10), theme.INK)


def _gains(ui: Ui, chart: Gains, area: Area) -> None:
    for label, gain in chart.rows:
        row = area.take_top(_BAR_ROW)
        name = row.take_left(area.w * 0.3, 12)
        ui.text(label.replace("_", " "), name, theme.CONTROL, align="right", elide=True)
        ui.text(gain.gain_text, row.take_right(164, 8), theme.CONTROL, align="right")
        zero, y = row.centre
        end, low, high = (zero + row.w / 2 * each / chart.reach for each in gain)
        ui.card(row.centred(row.w, 18), theme.SUNK, "", radius=3)
        ui.fill(
            Area(min(zero, end), y - 9, abs(end - zero), 18), RESULT_COLOURS[A if end > zero else B]
        )
        ui.fill(row.centred(1, row.h), theme.INK)
        _interval(ui, low, high, y)


def _split(ui: Ui, chart: Split, area: Area) -> None:
    labels = area.take_left(96, 12)
    labels.take_top(_TABLE_ROW)
    for label, _, _ in chart.rows:
        ui.text(label, labels.take_top(_TABLE_ROW), theme.CONTROL, align="right")
    for index, (column, whose) in enumerate(zip(area.columns(2, 12), (A, B), strict=True)):
        ui.text(
            chart.names[index], column.take_top(_TABLE_ROW), theme.CONTROL, theme.SOFT, elide=True
        )
        for _, *figures in chart.rows:
            row = column.take_top(_TABLE_ROW)
            if length := (row.w - 56) * figures[index] / chart.most:
                ui.card(row.take_left(length, 6).inset(0, 4), RESULT_COLOURS[whose], "", radius=2)
            ui.text(chart.text(figures[index]), row, theme.TAG)


def _roses(ui: Ui, chart: Roses, area: Area) -> None:
    view = (-rose.ACROSS / 2, -rose.ACROSS / 2, rose.ACROSS, rose.ACROSS)
    for each, cell in zip(chart.roses, area.columns(len(chart.roses), 12), strict=True):
        ui.text(each.name, cell.take_top(_TABLE_ROW), theme.CONTROL, align="centre", elide=True)
        petals, body = list(rose.petals(each, chart.most)), svg.shape(rose.AIRCRAFT, theme.INK)
        for petal in petals:
            body += svg.shape(petal.room, theme.SUNK) + svg.shape(
                petal.filled, RESULT_COLOURS[each.whose]
            )
        ui.picture(svg.render(body, view, ui.scale * _ROSE_SCALE), cell)
        for petal in petals:
            x, y = (_ROSE_SCALE * far for far in petal.at)
            ui.text(
                petal.figure, cell.centred(44, 18).moved(x * 1.08, y), theme.TAG, align="centre"
            )


def _curve(ui: Ui, chart: Curve, area: Area) -> None:
    area.take_top(10)
    stat = chart.stat.replace("_", " ")
    ui.text(stat, area.take_bottom(20), theme.WRITTEN, theme.SOFT, "centre", elide=True)
    labels, scale, colour = area.take_bottom(22, 4), area.take_left(42, 6), RESULT_COLOURS[A]
    for share in (0, 0.25, 0.5, 0.75, 1):
        y = area.bottom - area.h * share
        ui.rule(Area(area.x, y, area.w, 0), theme.INK if share == 0.5 else theme.RULE)
        label = "even" if share == 0.5 else f"{share:.0%}"
        ui.text(label, Area(scale.x, y - 9, scale.w, 18), theme.LABEL, theme.SOFT, "right")
    corners, marks, clear_from = [], "", 0.0
    wide = min([24.0, *(area.w * (b - a) for a, b in pairwise(chart.places))])
    for place, (label, score) in zip(chart.places, chart.points, strict=True):
        x = area.x + area.w * place
        y, low, high = (area.bottom - area.h * each for each in score)
        corners.append(f"{x} {y}")
        marks += f'<path d="M{x - 5} {low}h10m-5 0V{high}m-5 0h10" stroke-width="1.3"/>'
        marks += f'<circle cx="{x}" cy="{y}" r="4.5" fill="{colour}"/>'
        bar = Area(x - wide / 2, high, wide, low - high)
        ui.tip(f"point:{label}", bar, f"{label}: {score.share_text}")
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
        min(360, max(lettering.width(cell, theme.CONTROL) for cell in column)) + 24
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
