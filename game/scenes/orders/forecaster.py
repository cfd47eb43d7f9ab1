"""One writer's forecast of the enemy for one turn, made off the window's thread."""

from __future__ import annotations

from collections.abc import Mapping
from concurrent.futures import Future, wait
from typing import TYPE_CHECKING

from game.core.view import View
from game.scenes.battle.thinker import BACKGROUND

if TYPE_CHECKING:
    from game.ai.odds import Forecast

# It is shown this many seconds after the map, so that when it appears tells nothing. If it is
# not ready then, it is waited for once, for as long again.
_BEAT = 0.25


def _forecast(seen: View, levels: Mapping[str, str]) -> Forecast:
    from game.ai.odds import forecast

    return forecast(seen, levels)


class Forecaster:
    def __init__(self, seen: View, levels: Mapping[str, str]) -> None:
        self._seen, self._levels = seen, levels
        self._job: Future[Forecast] | None = None
        self._clock = 0.0
        self.forecast: Forecast | None = None

    @property
    def busy(self) -> bool:
        return self._job is not None and self.forecast is None

    def start(self) -> None:
        self._job = self._job or BACKGROUND.submit(_forecast, self._seen, self._levels)

    def cancel(self) -> None:
        if self._job and self._job.cancel():
            self._job = None

    def update(self, seconds: float) -> bool:
        """True when the forecast has just come."""
        if self._job is None or self.forecast is not None:
            return False
        before, self._clock = self._clock, self._clock + seconds
        if self._clock >= _BEAT and wait([self._job], _BEAT * (before < _BEAT)).done:
            self.forecast = self._job.result()
        return self.forecast is not None
