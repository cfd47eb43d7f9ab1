"""Slow first-time work, done while the player looks at the hangar and not at take-off."""

from __future__ import annotations

from collections.abc import Iterator
from importlib import import_module
from typing import TYPE_CHECKING

from game.ui.art import aircraft

if TYPE_CHECKING:
    from game.scenes.hangar.scene import HangarScene

_MODULES = ("game.ui.board.board", "game.scenes.battle.launch", "game.scenes.orders.scene")
_ANY_RADIUS = 44


def chores(hangar: HangarScene) -> Iterator[None]:
    """Pauses after each piece, so that the hangar stays responsive. All of it is cached."""
    for name in _MODULES:
        import_module(name)
        yield
    from game.match import codec
    from game.ui.art.terrain import Terrain

    yield from codec.prepare()
    Terrain(1, 1, (0, 0))
    yield
    for berth in list(hangar.line_up.flying()):
        if berth in hangar.line_up.berths:
            kind, colour = hangar.catalogue.types[berth.type], hangar.colour_of(berth)
            aircraft.sprite(kind, berth.nation, colour, _ANY_RADIUS, 0)
            aircraft.shadow(kind, berth.nation, _ANY_RADIUS, 0)
        yield
