"""Finished battles, from sheets that are written down."""

from game.core.sheet import parse_sheet
from game.match.host import Host
from game.match.match import Match
from game.match.seats import Seat
from tests.support.battles import scenario


def played(entries, *turns, enemy="random", rolls=None, **more):
    """A player flies the Allies. Each turn is its sheets, by aircraft."""
    seats = {e.id: Seat(ai=enemy) if e.nation == "german" else Seat("Algy") for e in entries}
    match = Match.begin(scenario(*entries, **more), seats, 1)
    host = Host(match, watched=False)
    for number, sheets in enumerate(turns, 1):
        orders = {who: parse_sheet(text) for who, text in sheets.items()}
        host.play_written(number, orders, rolls or {})
    host.end_by_agreement()
    return match


def ended(*details, **more):
    return Host(played(*details, **more))
