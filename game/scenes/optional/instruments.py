"""Now `game.scenes.orders.instruments`."""

from game.scenes.orders.instruments import GAUGE_HEIGHT, Row, build, gauges

__all__ = ["GAUGE_HEIGHT", "Row", "build", "gauges"]
