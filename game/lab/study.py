"""What a duel, a sweep, a search for balance and a round-robin have in common."""

from collections.abc import Sequence
from typing import Protocol

from game.lab.report import Report
from game.lab.runner import Lab
from game.lab.totals import Totals


class Study(Protocol):
    @property
    def planned(self) -> int:
        """The most games that it will play."""

    def run(self, lab: Lab) -> Report: ...

    def report(self, played: Sequence[Totals], lab: Lab) -> Report:
        """The findings so far, from the totals that the lab shows its watcher."""
