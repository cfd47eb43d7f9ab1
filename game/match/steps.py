"""What a host may be waiting for, and what it hands to those who play."""

from typing import NamedTuple

from game.core.state import Outcome
from game.core.view import PastTurn, View
from game.match.seats import Seat


class NotDue(Exception):
    """The host is not waiting for that. The battle is unchanged."""


class Ticket(NamedTuple):
    """The right to make one decision."""

    turn: int
    seat: Seat
    side: str
    aircraft: tuple[str, ...]
    task: str  # one of core.calls
    answered: int  # the decisions that these aircraft have already made in this turn


class Write(NamedTuple):
    ticket: Ticket
    view: View


class Watch(NamedTuple):
    turn: int  # played, and not yet seen


class AskRescue(NamedTuple):
    side: str


class Over(NamedTuple):
    outcome: Outcome


Step = Write | Watch | AskRescue | Over


class Record(NamedTuple):
    """All that one side knows."""

    view: View
    turns: tuple[PastTurn, ...]
