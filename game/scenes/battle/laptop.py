"""Who has the laptop, who is to have it next, and who writes on his phone instead."""

from game.core.calls import SHEET
from game.match.host import Host
from game.match.seats import Seat, Writer
from game.match.steps import Ticket
from game.scenes.battle.flying_on import FlyingOn
from game.scenes.manager import App


class Laptop:
    def __init__(self, app: App, host: Host, flying_on: FlyingOn, offers_phones: bool) -> None:
        self._app, self._host, self._flying_on = app, host, flying_on
        self._offers_phones = offers_phones
        self.holder: Seat | None = None  # None while everyone can see it
        self._holders_side = ""
        self.writing: Ticket | None = None  # the decision that is being made at it

    @property
    def uses_phones(self) -> bool:
        return self._offers_phones and self._app.phones is not None

    def on_phone(self, ticket: Ticket) -> bool:
        """Whether it is left to the player's phone."""
        phones = self._app.phones if self._offers_phones else None
        taken_here = self.writing and self.writing.seat == ticket.seat
        flown_for_him = ticket.writer in self._flying_on.writers
        if not phones or ticket.task != SHEET or taken_here or flown_for_him:
            return False
        return phones.has_phone(ticket.seat.player)

    def next_due(self) -> Ticket | None:
        """Of whoever has it already, or else of a team-mate of his."""
        due = (each for each in self._host.tickets() if each.seat.human and not self.on_phone(each))
        return min(
            due,
            key=lambda each: (each.seat != self.holder, not self._beside_the_holder(each.side)),
            default=None,
        )

    def is_with(self, writer: Writer) -> bool:
        """Whether he has it, or may look at it over a team-mate's shoulder."""
        return writer.seat == self.holder or self._beside_the_holder(writer.side)

    def _beside_the_holder(self, side: str) -> bool:
        together = self._app.settings.plan_together
        return together and bool(self.holder) and side == self._holders_side

    def give_to(self, ticket: Ticket) -> None:
        self.holder, self._holders_side, self.writing = ticket.seat, ticket.side, ticket
        if self._app.phones:
            self._app.phones.keep_half_written(ticket.seat.player)
