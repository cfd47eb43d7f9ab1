"""Sopwith II: a WW1 dogfighting game of secret orders.

The names below are its front door: see docs/python.md. Each is loaded when it is first used.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from game.ai.pilots import make_pilot
    from game.core.sheet import parse_sheet
    from game.match.battle_file import load_battle
    from game.match.host import Host
    from game.match.match import Match
    from game.match.seats import Seat
    from game.match.steps import AskRescue, NotDue, Over, Record, Ticket, Watch, Write
    from game.match.wire import from_json, to_json

__all__ = [
    "AskRescue",
    "Host",
    "Match",
    "NotDue",
    "Over",
    "Record",
    "Seat",
    "Ticket",
    "Watch",
    "Write",
    "from_json",
    "load_battle",
    "make_pilot",
    "parse_sheet",
    "to_json",
]
_HOMES = {
    "ai.pilots": ("make_pilot",),
    "core.sheet": ("parse_sheet",),
    "match.battle_file": ("load_battle",),
    "match.host": ("Host",),
    "match.match": ("Match",),
    "match.seats": ("Seat",),
    "match.steps": ("AskRescue", "NotDue", "Over", "Record", "Ticket", "Watch", "Write"),
    "match.wire": ("from_json", "to_json"),
}


def __getattr__(name: str) -> object:
    for home, names in _HOMES.items():
        if name in names:
            return getattr(import_module(f"game.{home}"), name)
    raise AttributeError(f"module 'game' has no attribute {name!r}")
