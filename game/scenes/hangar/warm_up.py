"""Slow first-time work, done while the player looks at the hangar and not at take-off."""

from collections.abc import Iterator
from importlib import import_module

from game.scenes.hangar.floor import HangarFloor
from game.ui.art import aircraft

_MODULES = (
    "game.ui.board.board",
    "game.match.codec",
    "game.scenes.battle.launch",
    "game.scenes.orders.scene",
    "game.scenes.resolution.live",
)
_ANY_RADIUS = 44


def chores(hangar: HangarFloor) -> Iterator[None]:
    """Pauses after each piece, so that the hangar stays responsive. All of it is cached."""
    for name in _MODULES:
        import_module(name)
        yield
    from game.match import codec

    yield from codec.prepare()
    for berth in list(hangar.line_up.flying()):
        if berth in hangar.line_up.berths:
            kind, colour = hangar.catalogue.types[berth.type], hangar.colour_of(berth)
            aircraft.sprite(kind, berth.nation, colour, _ANY_RADIUS, 0)
            aircraft.shadow(kind, berth.nation, _ANY_RADIUS, 0)
        yield
