"""The computer's pilots think in the background, so that the window never stalls."""

from collections.abc import Callable, Mapping
from concurrent.futures import Future, ThreadPoolExecutor, wait

from game.core.sheet import Sheet
from game.match.match import Match
from game.match.seats import Chooser, Writer

BACKGROUND = ThreadPoolExecutor(max_workers=1, thread_name_prefix="thinker")


class Thinker:
    def __init__(self, match: Match, chooser_for: Callable[[str], Chooser]) -> None:
        self._match, self._chooser_for = match, chooser_for
        self._thoughts: dict[Writer, Future[Mapping[str, Sheet]]] = {}

    def start(self) -> None:
        """Set every computer writer who is due thinking, on a view taken now."""
        for writer in self._match.writers():
            if not writer.seat.human and writer not in self._thoughts:
                question = self._match.question(writer, self._chooser_for(writer.seat.ai))
                self._thoughts[writer] = BACKGROUND.submit(question)

    def finished(self, patience: float = 0) -> bool:
        return not wait(self._thoughts.values(), patience).not_done

    def seal(self) -> None:
        """Hand in the finished thoughts of those who are still due."""
        thoughts, self._thoughts = self._thoughts, {}
        for writer, thought in thoughts.items():
            if writer in self._match.writers():
                self._match.seal(writer, thought.result())
