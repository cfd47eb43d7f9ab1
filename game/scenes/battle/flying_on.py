"""Fly on: the players who are holding their course, and what makes them take the controls."""

from game.core.events import CardTurned
from game.core.war.fly_on import why_stop
from game.match.host import Host, host_of
from game.match.match import Match
from game.match.seats import Writer


class FlyingOn:
    def __init__(self, match: Host | Match) -> None:
        self.writers: set[Writer] = set()
        self._host = host_of(match)
        self._stopped: dict[Writer, str] = {}

    def why_not(self, writer: Writer) -> str:
        seen = self._host.seen_by(writer.side).view
        return next(filter(None, (why_stop(seen, who) for who in writer.aircraft)), "")

    def stop(self) -> None:
        self.writers.clear()

    def stop_unless_unanimous(self) -> None:
        """Holding course while another human writes would tell him the next sheet."""
        if not self.writers.issuperset(w for w in self._host.still_flying() if w.seat.human):
            self.stop()

    def stop_if_anything_is_near(self, audience: str | None) -> None:
        opening = self._host.seen_by(audience).opening if self.writers else ()
        sighted = any(isinstance(event, CardTurned) and event.kinds for event in opening)
        self._stopped = {
            writer: "the card is live" if sighted else self.why_not(writer)
            for writer in self.writers
        }
        if any(self._stopped.values()):
            self.stop()

    def take_reason(self, writer: Writer) -> str:
        """Why this writer was stopped. It is told once."""
        return self._stopped.pop(writer, "")
