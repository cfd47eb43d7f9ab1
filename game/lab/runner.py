"""Playing many games, here or on several cores. The command and the workshop both use this."""

import time
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple, Self

from game.lab.matchup import Matchup
from game.lab.totals import Totals
from game.lab.workers import Batch, LabError, Played, Worker, finished, play_batch

_BATCH_SECONDS = 0.15
_FASTEST_GROWTH = 4


class Progress(NamedTuple):
    played: int  # since the lab opened
    totals: Sequence[Totals]  # of the match-ups being played now


class Lab:
    """A context manager. After Ctrl-C or `stop`, `play` gives the games finished so far."""

    def __init__(
        self,
        jobs: int,
        watcher: Callable[[Progress], None] = lambda _: None,
        background: bool = False,
    ) -> None:
        """In the `background`, games are played in other processes, and each one is listed."""
        self.stopped = False
        self.seconds = 0.0
        self._jobs, self._watcher, self._background = jobs, watcher, background
        self._workers: list[Worker] = []
        self._played = 0
        self._batch_pairs = 1

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._dismiss()

    def stop(self) -> None:
        """Safe to call from another thread."""
        self.stopped = True

    def play(self, matchups: Sequence[Matchup], games: int) -> list[Totals]:
        """That many games of each. Raises LabError."""
        totals = [Totals() for _ in matchups]
        began = time.perf_counter()
        batches = self._batches(matchups, games)
        here = self._jobs == 1 and not self._background
        try:
            for played in map(play_batch, batches) if here else self._farmed_out(batches):
                if not self._background:
                    played.totals.listed.clear()  # or memory would grow with the games
                totals[played.place] += played.totals
                self._played += played.totals.games
                self._pace(played)
                self._watcher(Progress(self._played, totals))
        except KeyboardInterrupt:
            self.stopped = True
        self.seconds += time.perf_counter() - began
        if self.stopped:
            self._dismiss()
        return totals

    def _batches(self, matchups: Sequence[Matchup], games: int) -> Iterator[Batch]:
        """Each match-up in turn, so that a study stopped early has a little of all of them."""
        first = 0
        while first < games:
            # Shorter towards the end, so that no core is left working alone.
            fair_share = (games - first) * len(matchups) // (4 * self._jobs) + 1
            last = min(games, first + 2 * min(self._batch_pairs, fair_share))
            for place, matchup in enumerate(matchups):
                if self.stopped:
                    return
                yield Batch(place, matchup, range(first, last))
            first = last

    def _pace(self, played: Played) -> None:
        pairs_a_second = played.totals.games / 2 / max(played.seconds, 1e-6)
        wanted = max(1, int(pairs_a_second * _BATCH_SECONDS))
        self._batch_pairs = min(wanted, self._batch_pairs * _FASTEST_GROWTH)

    def _farmed_out(self, batches: Iterator[Batch]) -> Iterator[Played]:
        batch = next(batches, None)
        while not self.stopped and (batch or any(worker.busy for worker in self._workers)):
            while batch and (worker := self._idle_worker()):
                worker.give(batch)
                batch = next(batches, None)
            for worker in finished(self._workers):
                yield worker.take()

    def _idle_worker(self) -> Worker | None:
        if all(worker.busy for worker in self._workers) and len(self._workers) < self._jobs:
            try:
                self._workers.append(Worker(self._background))
            except OSError as error:
                raise LabError(f"a worker process cannot be started: {error}") from None
        return next((worker for worker in self._workers if not worker.busy), None)

    def _dismiss(self) -> None:
        while self._workers:
            self._workers.pop().stop()
