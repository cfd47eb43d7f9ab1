"""Running a study while a window stays alive."""

from collections.abc import Callable
from concurrent.futures import Future, wait
from threading import Thread
from typing import TypeVar

from game.lab.report import Report
from game.lab.runner import Lab, Progress
from game.lab.study import Study
from game.lab.workers import cores

T = TypeVar("T")


def in_background(work: Callable[[], T]) -> Future[T]:
    """On a thread that does not keep the program from closing."""
    future: Future[T] = Future()

    def run() -> None:
        try:
            future.set_result(work())
        except Exception as error:
            future.set_exception(error)

    Thread(target=run, daemon=True).start()
    return future


class BackgroundRun:
    def __init__(self, study: Study) -> None:
        self.study = study
        self.progress = Progress(0, ())
        self._lab = Lab(cores(), self._note, background=True)
        self._result = in_background(self._run)

    def _run(self) -> Report:
        with self._lab:
            return self.study.run(self._lab)

    def _note(self, progress: Progress) -> None:
        self.progress = Progress(progress.played, tuple(progress.totals))

    @property
    def finished(self) -> bool:
        return self._result.done()

    def report(self) -> Report | None:
        """The findings so far, if there are any. Raises LabError if the run failed."""
        if self.finished:
            return self._result.result()
        progress = self.progress
        return self.study.report(progress.totals, self._lab) if progress.played else None

    def cancel(self) -> None:
        """Returns once the workers have gone."""
        if not self.finished:
            self._lab.stop()
            wait([self._result])
