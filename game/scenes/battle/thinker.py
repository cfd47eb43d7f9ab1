"""The computer's pilots think in the background, so that the window never stalls."""

from collections.abc import Callable, Mapping
from concurrent.futures import Future, wait

from game.core.sheet import Sheet
from game.match.host import Host, host_of
from game.match.match import Match
from game.match.seats import Chooser
from game.match.steps import Ticket
from game.scenes.background import BACKGROUND as BACKGROUND


class Thinker:
    def __init__(self, match: Host | Match, chooser_for: Callable[[str], Chooser]) -> None:
        self._host, self._chooser_for = host_of(match), chooser_for
        self._thoughts: dict[Ticket, Future[Mapping[str, Sheet]]] = {}

    def start(self) -> None:
        """Set every computer writer who is due thinking, on a view taken now."""
        for ticket in self._host.tickets():
            if not ticket.seat.human and ticket not in self._thoughts:
                question = self._host.question(ticket, self._chooser_for(ticket.seat.ai))
                self._thoughts[ticket] = BACKGROUND.submit(question)

    def finished(self, patience: float = 0) -> bool:
        return not wait(self._thoughts.values(), patience).not_done

    def seal(self) -> bool:
        """Hand in the finished thoughts of those who are still due. False if there were none."""
        thoughts, self._thoughts = self._thoughts, {}
        for ticket, thought in thoughts.items():
            if ticket in self._host.tickets():
                self._host.submit(ticket, ticket.share_of(thought.result()))
        return bool(thoughts)
