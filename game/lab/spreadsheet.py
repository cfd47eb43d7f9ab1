"""A report as CSV: a row for each match-up."""

import csv
import io

from game.lab.report import Report

_FORMULA_STARTS = ("=", "+", "-", "@")
_BYTE_ORDER_MARK = "\ufeff"  # without it, Excel reads UTF-8 as the local code page


def report_csv(report: Report) -> str:
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerows(list(record) for record in report.records[:1])
    writer.writerows(map(_inert, record.values()) for record in report.records)
    return _BYTE_ORDER_MARK + text.getvalue()


def _inert(cell: object) -> object:
    formula = isinstance(cell, str) and cell.lstrip().startswith(_FORMULA_STARTS)
    return f"'{cell}" if formula else cell
