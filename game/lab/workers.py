"""Worker processes that play batches of games, and can be stopped in the middle of one."""

import gc
import os
import signal
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from multiprocessing import get_context
from multiprocessing.connection import Connection, wait
from typing import NamedTuple

from game.ai.bots import BotError
from game.lab.matchup import Games, Matchup, side_of_a
from game.lab.totals import Totals

_PATIENCE_SECONDS = 0.1
_BACKGROUND_NICENESS = 10


class LabError(Exception):
    """A playtest could not go on. The message is for the user."""


class Batch(NamedTuple):
    place: int  # of the match-up, among those being played
    matchup: Matchup
    numbers: range


class Played(NamedTuple):
    place: int
    totals: Totals
    seconds: float


def play_batch(batch: Batch) -> Played:
    began, totals = time.perf_counter(), Totals()
    # Games make objects by the million and hardly a cycle, so collecting can wait for the batch.
    gc.disable()
    try:
        games = Games(batch.matchup)
        for number in batch.numbers:
            totals.record(number, games.play(number), side_of_a(number))
    except BotError as error:
        raise LabError(str(error)) from None
    finally:
        gc.enable()
    return Played(batch.place, totals, time.perf_counter() - began)


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class Worker:
    def __init__(self, background: bool) -> None:
        context = get_context("spawn")
        self.line, theirs = context.Pipe()
        self.busy = False
        self._process = context.Process(target=_serve, args=(theirs, background), daemon=True)
        with _interrupts_ignored():
            self._process.start()
        theirs.close()

    def give(self, batch: Batch) -> None:
        with _noticing_death():
            self.line.send(batch)
        self.busy = True

    def take(self) -> Played:
        self.busy = False
        with _noticing_death():
            answer = self.line.recv()
        if not isinstance(answer, Played):
            raise LabError(answer)
        return answer

    def stop(self) -> None:
        self._process.kill()
        self._process.join()
        self.line.close()


def finished(workers: list[Worker]) -> list[Worker]:
    """Those with an answer, after waiting a moment for one."""
    ready = wait([worker.line for worker in workers if worker.busy], _PATIENCE_SECONDS)
    return [worker for worker in workers if worker.line in ready]


def _serve(line: "Connection[Played | str, Batch]", background: bool) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # One core each: numpy's own threads would only fight the other workers.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    if background and hasattr(os, "nice"):
        os.nice(_BACKGROUND_NICENESS)
    with suppress(EOFError, OSError):  # the playtest has gone away
        while True:
            try:
                line.send(play_batch(line.recv()))
            except LabError as error:
                line.send(str(error))


@contextmanager
def _noticing_death() -> Iterator[None]:
    try:
        yield
    except (EOFError, OSError):
        raise LabError("a worker process stopped in the middle of a game") from None


@contextmanager
def _interrupts_ignored() -> Iterator[None]:
    """A worker inherits this, so a Ctrl-C while it starts up prints no traceback."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    before = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, before)
