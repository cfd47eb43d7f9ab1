"""Blank order sheets for a battle's players, as one page to print."""

from collections.abc import Collection, Sequence

from game.core.moves import MOVES
from game.core.scenario import Entry
from game.core.sheet import PHASES
from game.report import words
from game.report.pages import render_page

_TURNS = 16  # rows to a sheet, so that four sheets fit on a page


def order_sheets(
    title: str, pilots: Sequence[tuple[str, Entry]], first_turn: int, optional: Collection[str] = ()
) -> str:
    """`pilots` has each aircraft with its player's name. `optional` names the rules in use."""
    return render_page(
        "order_sheets.html",
        title=title,
        pilots=pilots,
        turns=range(first_turn, first_turn + _TURNS),
        phases=range(1, PHASES + 1),
        moves=MOVES,
        optional=optional,
        words=words,
    )
