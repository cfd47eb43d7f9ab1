"""What every command prints with. Players' text is never read as markup or as control codes."""

import json
import sys
from collections.abc import Iterable, Sequence
from contextlib import suppress

from game.files.words import printable

PROGRAM = "sopwith2"
BAD_INPUT = 2
INTERRUPTED = 130
_UNLIMITED_WIDTH = 10_000


class BadArgument(Exception):
    """A mistake on the command line."""


def say(line: str = "") -> None:
    print(printable(line))


def warn(line: str) -> None:
    if sys.stderr is not None:
        with suppress(OSError):
            print(printable(line), file=sys.stderr)


def print_json(data: object) -> None:
    print(json.dumps(data))


def print_table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    table = Table(box=None, pad_edge=False)
    for heading in headings:
        table.add_column(Text(printable(heading)))
    for row in rows:
        table.add_row(*(Text(printable(str(cell))) for cell in row))
    # Never cut short: a clipped id or figure is worse than a long line.
    console = Console(width=_UNLIMITED_WIDTH)
    with console.capture() as capture:
        console.print(table)
    print("\n".join(line.rstrip() for line in capture.get().splitlines()))
