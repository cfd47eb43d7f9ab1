"""A report as one HTML file, with its charts drawn inline and nothing fetched."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from game.lab import rose
from game.lab.estimates import percent
from game.lab.report import (
    RESULT_COLOURS,
    Bars,
    Chart,
    Curve,
    Gains,
    HeatMap,
    Report,
    Roses,
    Split,
    Table,
    heat_colour,
)
from game.lab.totals import A, B
from game.report.pages import render_page

_WIDTH, _ROW, _LABELS = 760, 30, 300
_LONGEST_LABEL = 42
_INK, _RULE = "#2a241b", "#c4b590"


class _Shape(NamedTuple):
    tag: str
    attributes: dict[str, object]
    text: str = ""


class _Drawing(NamedTuple):
    title: str
    width: int
    height: int
    shapes: Iterator[_Shape]


def report_html(report: Report) -> str:
    charts = list(report.charts)
    if why := report.why:
        charts += [each for each in why.drawn if not isinstance(each, Table)]
        verdict = " ".join([report.verdict, *why.sentences])
        report = replace(report, verdict=verdict, tables=[*report.tables, *why.tables])
    return render_page(
        "playtest.html", title=report.title, report=report, charts=map(_chart, charts)
    )


def _chart(chart: Chart) -> _Drawing:
    if isinstance(chart, Bars):
        width, height, shapes = _WIDTH, _ROW * len(chart.bars), _bars(chart)
    elif isinstance(chart, Curve):
        width, height, shapes = _WIDTH, 360, _curve(chart)
    elif isinstance(chart, Gains):
        width, height, shapes = _WIDTH, _ROW * len(chart.rows), _gains(chart)
    elif isinstance(chart, Split):
        width, height, shapes = _WIDTH, _ROW * (len(chart.rows) + 1), _split(chart)
    elif isinstance(chart, Roses):
        width, height, shapes = _WIDTH, rose.ACROSS + _ROW, _roses(chart)
    else:
        left = min(_LABELS, 30 + 8 * max(map(len, [*chart.rows, chart.down])))
        width, height = left + 50 * len(chart.columns), _ROW * (len(chart.rows) + 2)
        shapes = _heat_map(chart, left)
    return _Drawing(chart.title, width, height, shapes)


def _text(x: float, y: float, text: str, anchor: str = "middle") -> _Shape:
    text = text if len(text) <= _LONGEST_LABEL else text[: _LONGEST_LABEL - 1] + "…"
    return _Shape("text", {"x": f"{x:.1f}", "y": f"{y:.1f}", "text-anchor": anchor}, text)


def _line(path: str, colour: str, width: float = 1) -> _Shape:
    return _Shape("path", {"d": path, "fill": "none", "stroke": colour, "stroke-width": width})


def _box(x: float, y: float, width: float, height: float, colour: str) -> _Shape:
    size = {"width": f"{width:.1f}", "height": height}
    return _Shape("rect", {"x": x, "y": y, **size, "rx": 3, "fill": colour})


def _bars(chart: Bars) -> Iterator[_Shape]:
    span = _WIDTH - _LABELS - 50
    for index, (label, share, whose) in enumerate(chart.bars):
        y = _ROW * (index + 0.5)
        low, high = _LABELS + span * share.low, _LABELS + span * share.high
        yield _text(_LABELS - 10, y, label, "end")
        yield _box(_LABELS, y - 10, span, 20, "#e5d9bc")
        yield _box(_LABELS, y - 10, span * share.value, 20, RESULT_COLOURS[whose])
        yield _line(f"M{low:.1f} {y - 5}v10m0 -5H{high:.1f}m0 -5v10", _INK, 1.5)
        yield _text(_WIDTH, y, percent(share.value), "end")


def _curve(chart: Curve) -> Iterator[_Shape]:
    left, bottom, height, colour = 50, 310, 300, RESULT_COLOURS[A]
    for share in (0, 0.25, 0.5, 0.75, 1):
        y = bottom - height * share
        yield _line(f"M{left} {y}H{_WIDTH}", _INK if share == 0.5 else _RULE)
        yield _text(left - 8, y, f"{share:.0%}", "end")
    corners = []
    for index, (place, (label, score)) in enumerate(zip(chart.places, chart.points, strict=True)):
        x = left + (_WIDTH - left) * place
        y, low, high = (bottom - height * each for each in score)
        corners.append(f"{x:.1f} {y:.1f}")
        yield _line(f"M{x - 4:.1f} {low:.1f}h8m-4 0V{high:.1f}m-4 0h8", colour)
        yield _Shape("circle", {"cx": f"{x:.1f}", "cy": f"{y:.1f}", "r": 4, "fill": colour})
        if index % (len(chart.points) // 25 + 1) == 0:
            yield _text(x, bottom + 16, label)
    if corners:
        yield _line("M" + "L".join(corners), colour, 2.5)
    yield _text((left + _WIDTH) / 2, bottom + 40, chart.stat)


def _heat_map(chart: HeatMap, left: int) -> Iterator[_Shape]:
    yield _text(left + 25 * len(chart.columns), _ROW / 2, chart.across)
    yield _text(left - 10, _ROW * 1.5, chart.down, "end")
    for column, label in enumerate(chart.columns):
        yield _text(left + 50 * column + 24, _ROW * 1.5, label)
    for row, (label, shares) in enumerate(zip(chart.rows, chart.shares, strict=True), 2):
        yield _text(left - 10, _ROW * (row + 0.5), label, "end")
        for column, share in enumerate(shares):
            if share is not None:
                yield _box(left + 50 * column, _ROW * row + 1, 48, _ROW - 2, heat_colour(share))
                yield _text(left + 50 * column + 24, _ROW * (row + 0.5), percent(share))


def _gains(chart: Gains) -> Iterator[_Shape]:
    half = (_WIDTH - _LABELS - 170) / 2
    zero, scale = _LABELS + half, half / chart.reach
    for index, (label, gain) in enumerate(chart.rows):
        y, (end, low, high) = _ROW * (index + 0.5), (zero + scale * each for each in gain)
        yield _text(_LABELS - 10, y, label, "end")
        yield _box(
            min(zero, end), y - 10, abs(end - zero), 20, RESULT_COLOURS[A if end > zero else B]
        )
        yield _line(f"M{low:.1f} {y - 5}v10m0 -5H{high:.1f}m0 -5v10", _INK, 1.5)
        yield _text(_WIDTH, y, gain.gain_text, "end")
    yield _line(f"M{zero} 0V{_ROW * len(chart.rows)}", _INK)


def _split(chart: Split) -> Iterator[_Shape]:
    for column, (name, whose) in enumerate(zip(chart.names, (A, B), strict=True)):
        left = 130 + 315 * column
        yield _text(left, _ROW / 2, name, "start")
        for index, (label, *figures) in enumerate(chart.rows, 1):
            y, length = _ROW * (index + 0.5), 250 * figures[column] / chart.most
            if not column:
                yield _text(left - 10, y, label, "end")
            yield _box(left, y - 10, length, 20, RESULT_COLOURS[whose])
            yield _text(left + length + 6, y, chart.text(figures[column]), "start")


def _roses(chart: Roses) -> Iterator[_Shape]:
    for index, each in enumerate(chart.roses):
        x, y = _WIDTH * (index + 0.5) / len(chart.roses), _ROW + rose.ACROSS / 2
        placed = {"transform": f"translate({x} {y})"}
        yield _text(x, _ROW / 2, each.name)
        yield _Shape("path", {"d": rose.AIRCRAFT, "fill": _INK, **placed})
        for petal in rose.petals(each, chart.most):
            yield _Shape("path", {"d": petal.room, "fill": "#e5d9bc", **placed})
            yield _Shape("path", {"d": petal.filled, "fill": RESULT_COLOURS[each.whose], **placed})
            yield _text(x + petal.at[0], y + petal.at[1], petal.figure)
