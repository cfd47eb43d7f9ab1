"""A report as one HTML file, with its charts drawn inline and nothing fetched."""

from collections.abc import Iterator
from html import escape

from game.lab.estimates import percent
from game.lab.report import (
    RESULT_COLOURS,
    Bars,
    Chart,
    Curve,
    HeatMap,
    Report,
    Table,
    heat_colour,
)
from game.lab.totals import A

_STYLE = """
body{margin:0;background:#f1e8d2;color:#2a241b;font:17px/1.45 "PT Serif",Georgia,serif}
main{max-width:820px;margin:auto;padding:24px;overflow-wrap:anywhere}
h1{margin-bottom:0}h2{font-size:19px;margin:0 0 10px}
section,.verdict{background:#faf4e4;border:1px solid #c4b590;border-radius:6px;padding:16px;
margin:16px 0;overflow-x:auto}
.verdict{border-left:6px solid #d2a23e;font-size:20px}.aside{color:#685c47;margin-top:4px}
table,svg{font:15px "Fira Sans Condensed","Arial Narrow",sans-serif}
table{border-collapse:collapse;width:100%}
th,td{text-align:left;padding:4px 12px 4px 0;border-bottom:1px solid #e5d9bc;white-space:pre}
svg{max-width:100%;height:auto}text{fill:#2a241b;dominant-baseline:middle}
"""
_WIDTH, _ROW, _LABELS = 760, 30, 300
_LONGEST_LABEL = 42
_INK, _RULE = "#2a241b", "#c4b590"


def report_html(report: Report) -> str:
    parts = [
        '<!DOCTYPE html><html lang="en"><head><meta charset="utf-8">',
        '<meta name="viewport" content="width=device-width,initial-scale=1">',
        f"<title>{escape(report.title)}</title><style>{_STYLE}</style></head><body><main>",
        f'<h1>{escape(report.title)}</h1><p class="aside">{escape(report.conditions)}</p>',
        f'<p class="verdict">{escape(report.verdict)}</p>',
        f'<p class="aside">{escape(report.caveat)}</p>',
        *(_section(chart.title, _chart(chart)) for chart in report.charts),
        *(_section(table.title, _table(table)) for table in report.tables),
        "</main></body></html>\n",
    ]
    return "\n".join(parts)


def _section(title: str, body: str) -> str:
    return f"<section><h2>{escape(title)}</h2>{body}</section>"


def _table(table: Table) -> str:
    rows = [("th", table.headings), *(("td", row) for row in table.rows)]
    lines = ("".join(f"<{tag}>{escape(str(cell))}</{tag}>" for cell in row) for tag, row in rows)
    return f"<table>{''.join(f'<tr>{line}</tr>' for line in lines)}</table>"


def _chart(chart: Chart) -> str:
    if isinstance(chart, Bars):
        width, height, shapes = _WIDTH, _ROW * len(chart.bars), _bars(chart)
    elif isinstance(chart, Curve):
        width, height, shapes = _WIDTH, 360, _curve(chart)
    else:
        left = min(_LABELS, 30 + 8 * max(map(len, [*chart.rows, chart.down])))
        width, height = left + 50 * len(chart.columns), _ROW * (len(chart.rows) + 2)
        shapes = _heat_map(chart, left)
    size = f'width="{width}" height="{height}" viewBox="0 0 {width} {height}"'
    return f'<svg role="img" aria-label="{escape(chart.title)}" {size}>{"".join(shapes)}</svg>'


def _text(x: float, y: float, text: str, anchor: str = "middle") -> str:
    text = text if len(text) <= _LONGEST_LABEL else text[: _LONGEST_LABEL - 1] + "…"
    return f'<text x="{x:.1f}" y="{y:.1f}" text-anchor="{anchor}">{escape(text)}</text>'


def _line(path: str, colour: str, width: float = 1) -> str:
    return f'<path d="{path}" fill="none" stroke="{colour}" stroke-width="{width}"/>'


def _box(x: float, y: float, width: float, height: float, colour: str) -> str:
    return f'<rect x="{x}" y="{y}" width="{width:.1f}" height="{height}" rx="3" fill="{colour}"/>'


def _bars(chart: Bars) -> Iterator[str]:
    span = _WIDTH - _LABELS - 50
    for index, (label, share, whose) in enumerate(chart.bars):
        y = _ROW * (index + 0.5)
        low, high = _LABELS + span * share.low, _LABELS + span * share.high
        yield _text(_LABELS - 10, y, label, "end")
        yield _box(_LABELS, y - 10, span, 20, "#e5d9bc")
        yield _box(_LABELS, y - 10, span * share.value, 20, RESULT_COLOURS[whose])
        yield _line(f"M{low:.1f} {y - 5}v10m0 -5H{high:.1f}m0 -5v10", _INK, 1.5)
        yield _text(_WIDTH, y, percent(share.value), "end")


def _curve(chart: Curve) -> Iterator[str]:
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
        yield f'<circle cx="{x:.1f}" cy="{y:.1f}" r="4" fill="{colour}"/>'
        if index % (len(chart.points) // 25 + 1) == 0:
            yield _text(x, bottom + 16, label)
    if corners:
        yield _line("M" + "L".join(corners), colour, 2.5)
    yield _text((left + _WIDTH) / 2, bottom + 40, chart.stat)


def _heat_map(chart: HeatMap, left: int) -> Iterator[str]:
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
