"""Each kind of chart laid out as plain shapes, which the window and the web page both draw."""

from collections.abc import Iterator
from itertools import pairwise
from math import cos, radians, sin, sqrt
from typing import Literal, NamedTuple

from game.lab.estimates import EVEN, percent
from game.lab.report import RESULT_COLOURS, Bars, Chart, Curve, Gains, ResultGrid, Roses, Split
from game.lab.totals import DRAW, A, B

LETTER = 7  # about the width of one, in the type that charts are labelled in
_INK, _RULE, _TRACK = "#2a241b", "#c4b590", "#e5d9bc"
_ROW, _BAR, _CURVE_HEIGHT, _NARROWEST_FIGURE = 28, 18, 240, 36
_HUB, _RIM, _FIGURES, _HALF_ANGLE = 19, 72, 88, 28  # of a rose
_AIRCRAFT = "m-2 -14h4l1 5h13v7h-13l-2 12h5v4h-12v-4h5l-2 -12h-13v-7h13z"  # from its middle


class ChartBox(NamedTuple):
    """A filled rectangle."""

    x: float
    y: float
    w: float
    h: float
    colour: str
    tip: str = ""


class Outline(NamedTuple):
    """An SVG path, filled or drawn."""

    path: str
    fill: str = "none"
    stroke: str = "none"


class Label(NamedTuple):
    """One line of text, to be cut short if it is wider than `w`."""

    x: float  # its left end
    y: float  # its middle
    w: float
    text: str
    align: Literal["left", "centre", "right"] = "centre"


Shape = ChartBox | Outline | Label


def height_of(chart: Chart) -> float:
    match chart:
        case Bars():
            return _ROW * len(chart.bars)
        case Gains():
            return _ROW * len(chart.rows)
        case Split():
            return _ROW * (len(chart.rows) + 1)
        case ResultGrid():
            return _ROW * (len(chart.rows) + 1 + bool(chart.across))
        case Roses():
            return _ROW + 2 * _FIGURES + _BAR
    return _CURVE_HEIGHT


def shapes_of(chart: Chart, width: float) -> Iterator[Shape]:
    """From the back to the front, with the origin at the top left."""
    match chart:
        case Bars():
            return _bars(chart, width)
        case Gains():
            return _gains(chart, width)
        case Split():
            return _split(chart, width)
        case ResultGrid():
            return _heat_map(chart, width)
        case Roses():
            return _roses(chart, width)
    return _curve(chart, width)


def _bar(left: float, right: float, y: float, colour: str) -> ChartBox:
    return ChartBox(min(left, right), y - _BAR / 2, abs(right - left), _BAR, colour)


def _interval(low: float, high: float, y: float) -> list[ChartBox]:
    ends = (ChartBox(end - 1, y - 5, 2, 10, _INK) for end in (low, high))
    return [ChartBox(low, y - 1, high - low, 2, _INK), *ends]


def _bars(chart: Bars, width: float) -> Iterator[Shape]:
    left, right = 0.38 * width, width - 58
    for row, (label, share, whose) in enumerate(chart.bars):
        y, (end, low, high) = _ROW * (row + 0.5), (left + (right - left) * each for each in share)
        yield Label(0, y, left - 12, label, "right")
        yield from (_bar(left, right, y, _TRACK), _bar(left, end, y, RESULT_COLOURS[whose]))
        yield from _interval(low, high, y)
        yield Label(right, y, width - right, percent(share.value), "right")


def _gains(chart: Gains, width: float) -> Iterator[Shape]:
    left, right = 0.3 * width, width - 172
    zero, scale = (left + right) / 2, (right - left) / 2 / chart.reach
    for row, (label, gain) in enumerate(chart.rows):
        y, (end, low, high) = _ROW * (row + 0.5), (zero + scale * each for each in gain)
        whose = DRAW if label not in chart.proven else A if end > zero else B
        yield Label(0, y, left - 12, label, "right")
        yield from (_bar(left, right, y, _TRACK), _bar(zero, end, y, RESULT_COLOURS[whose]))
        yield from _interval(low, high, y)
        yield Label(right, y, width - right, gain.gain_text, "right")
    yield ChartBox(zero, 0, 1, height_of(chart), _INK)


def _split(chart: Split, width: float) -> Iterator[Shape]:
    labels = 108
    across = (width - labels) / 2
    for row, (label, _, _) in enumerate(chart.rows, 1):
        yield Label(0, _ROW * (row + 0.5), labels - 12, label, "right")
    for column, (name, whose) in enumerate(zip(chart.names, (A, B), strict=True)):
        left = labels + across * column
        yield Label(left, _ROW / 2, across - 12, name, "left")
        for row, (_, *figures) in enumerate(chart.rows, 1):
            y, end = _ROW * (row + 0.5), left + (across - 68) * figures[column] / chart.most
            yield _bar(left, end, y, RESULT_COLOURS[whose])
            yield Label(end + 6, y, 56, chart.text(figures[column]), "left")


def _curve(chart: Curve, width: float) -> Iterator[Shape]:
    left, bottom, colour = 48, _CURVE_HEIGHT - 48, RESULT_COLOURS[A]
    across, tall = width - left, bottom - 10
    for share in (0, 0.25, EVEN, 0.75, 1):
        y = bottom - tall * share
        yield ChartBox(left, y, across, 1, _INK if share == EVEN else _RULE)
        yield Label(0, y, left - 6, "even" if share == EVEN else f"{share:.0%}", "right")
    corners, clear_from = [], 0.0
    wide = min([24.0, *(across * (b - a) for a, b in pairwise(chart.places))])
    for place, (label, score) in zip(chart.places, chart.points, strict=True):
        x, (y, low, high) = left + across * place, (bottom - tall * each for each in score)
        corners.append(f"{x:.1f} {y:.1f}")
        yield ChartBox(x - wide / 2, high, wide, low - high, "", f"{label}: {score.share_text}")
        yield Outline(f"M{x - 5:.1f} {low:.1f}h10m-5 0V{high:.1f}m-5 0h10", stroke=colour)
        yield Outline(f"M{x - 4:.1f} {y:.1f}a4 4 0 0 0 8 0a4 4 0 0 0 -8 0", colour, colour)
        room = LETTER * len(label) + 12
        if x - room / 2 >= clear_from:
            yield Label(x - room / 2, bottom + 15, room, label)
            clear_from = x + room / 2
    if corners:
        yield Outline("M" + "L".join(corners), stroke=colour)
    yield Label(left, bottom + 38, across, chart.stat)


def _heat_map(chart: ResultGrid, width: float) -> Iterator[Shape]:
    left = min(0.3 * width, 16 + LETTER * max(map(len, [*chart.rows, chart.down])))
    cell, top = min(96, (width - left) / len(chart.columns)), _ROW if chart.across else 0
    yield Label(left, _ROW / 2, cell * len(chart.columns), chart.across)
    yield Label(0, top + _ROW / 2, left - 10, chart.down, "right")
    for column, label in enumerate(chart.columns):
        yield Label(left + cell * column, top + _ROW / 2, cell, label)
    for row, (label, shares) in enumerate(zip(chart.rows, chart.shares, strict=True), 1):
        y = top + _ROW * (row + 0.5)
        yield Label(0, y, left - 10, label, "right")
        for column, share in enumerate(shares):
            x, colour = left + cell * column, _TRACK if share is None else _heat_colour(share)
            yield ChartBox(x + 1, y + 1 - _ROW / 2, cell - 2, _ROW - 2, colour)
            if share is not None and cell >= _NARROWEST_FIGURE:
                yield Label(x, y, cell, percent(share))


def _heat_colour(share: float) -> str:
    """From red for a sure loss, through paper, to blue for a sure win."""
    paper, end = (250, 244, 228), (44, 104, 178) if share > EVEN else (194, 59, 44)
    depth = abs(share - EVEN) * 1.3
    return "#" + bytes(round(p + (e - p) * depth) for p, e in zip(paper, end, strict=True)).hex()


def _roses(chart: Roses, width: float) -> Iterator[Shape]:
    across = width / len(chart.roses)
    for column, rose in enumerate(chart.roses):
        middle = across * (column + 0.5), _ROW + _FIGURES + _BAR / 2
        yield Label(across * column, _ROW / 2, across, rose.name)
        yield Outline("M{:.1f} {:.1f}".format(*middle) + _AIRCRAFT, _INK)
        for side, amount in enumerate(rose.amounts):
            out = sqrt(_HUB**2 + (_RIM**2 - _HUB**2) * amount / chart.most)  # its area is to scale
            yield Outline(_petal(middle, side, _RIM), _TRACK)
            yield Outline(_petal(middle, side, out), RESULT_COLOURS[rose.whose])
            x, y = _point(middle, 60 * side, _FIGURES)
            yield Label(x - 24, y, 48, f"{amount:.1f}")


def _point(middle: tuple[float, float], degrees: float, out: float) -> tuple[float, float]:
    return middle[0] + out * sin(radians(degrees)), middle[1] - out * cos(radians(degrees))


def _petal(middle: tuple[float, float], side: int, out: float) -> str:
    a, b, c, d = (
        "{:.1f} {:.1f}".format(*_point(middle, 60 * side + way * _HALF_ANGLE, far))
        for way, far in ((-1, _HUB), (-1, out), (1, out), (1, _HUB))
    )
    return f"M{a}L{b}A{out:.1f} {out:.1f} 0 0 1 {c}L{d}A{_HUB} {_HUB} 0 0 0 {a}Z"
