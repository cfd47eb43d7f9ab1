"""The one turn loop. The window, the lab and the umpire all drive a battle through it."""

from collections.abc import Callable, Mapping

from game.core.sheet import Sheet
from game.match.match import Match
from game.match.seats import Chooser, Writer
from game.match.steps import AskRescue, NotDue, Over, Record, Step, Ticket, Watch, Write


class Host:
    def __init__(self, match: Match, watched: bool = True) -> None:
        """Unless the battle is `watched`, nothing waits for a played turn to be seen."""
        self._match, self._watched = match, watched

    def due(self) -> Step:
        """What is waited for now, after playing whatever needs nobody."""
        match = self._match
        while True:
            if self._watched and match.watched < len(match.turns):
                return Watch(match.watched + 1)
            if match.over:
                outcome = match.final_state().outcome
                assert outcome
                return Over(outcome)
            if match.between_turns:
                if side := match.rescue_question():
                    return AskRescue(side)
                match.move_on()
            elif tickets := self.tickets():
                return self.write(tickets[0])
            else:
                match.play_turn()
                if not match.rescue_question():
                    match.move_on()

    def tickets(self) -> list[Ticket]:
        """Everyone who may write now, in the order that needs the fewest hand-overs."""
        match = self._match
        writers = [] if match.over or match.between_turns else match.writers()
        return [Ticket(match.turn, *writer, match.answered(writer)) for writer in writers]

    def write(self, ticket: Ticket) -> Write:
        return Write(ticket, self._match.view_for(self._writer(ticket)))

    def question(self, ticket: Ticket, chooser: Chooser) -> Callable[[], Mapping[str, Sheet]]:
        """A computer pilot's decision, to be made now or on another thread."""
        return self._match.question(self._writer(ticket), chooser)

    def submit(self, ticket: Ticket, sheets: Mapping[str, Sheet]) -> None:
        self._match.seal(self._writer(ticket), sheets)

    def watched(self, turn: int) -> None:
        if turn != self._match.watched + 1 or turn > len(self._match.turns):
            raise NotDue(f"turn {turn} is not waiting to be watched")
        self._match.watched = turn

    def answer_rescue(self, side: str, try_it: bool) -> None:
        if not (self._match.between_turns and side and side == self._match.rescue_question()):
            raise NotDue(f"{side} has not been asked about a rescue")
        self._match.try_rescue = try_it

    def seen_by(self, side: str | None) -> Record:
        return Record(self._match.view(side), self._match.history(side))

    def _writer(self, ticket: Ticket) -> Writer:
        if ticket not in self.tickets():
            raise NotDue(f"nothing is due from {', '.join(ticket.aircraft)} in turn {ticket.turn}")
        return Writer(ticket.seat, ticket.side, ticket.aircraft, ticket.task)
