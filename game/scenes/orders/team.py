"""Sides that plan together: what the writer is shown of his team-mates' sealed sheets."""

from collections.abc import Iterator, Sequence
from functools import partial

from game.core.sheet import Sheet
from game.match.steps import Ticket
from game.report import words
from game.scenes.banner import Banner
from game.scenes.battle.session import Session
from game.scenes.orders.doubts import dangers_to_friends
from game.scenes.orders.draft import Draft
from game.ui.kit import icons

_MOST_BUTTONS = 2


class Team:
    def __init__(self, session: Session, ticket: Ticket, drafts: Sequence[Draft]) -> None:
        self._session, self._ticket, self._drafts = session, ticket, drafts
        self.plans = session.team_plans(ticket)
        self._dangers: dict[tuple[Sheet, ...], list[str]] = {}

    def has_news(self) -> bool:
        """Whether a team-mate has sealed or reopened on his phone since this was last asked."""
        before, self.plans = self.plans, self._session.team_plans(self._ticket)
        if news := before != self.plans:
            self._dangers.clear()
        return news

    def banners(self) -> Iterator[Banner]:
        if (key := tuple(draft.sheet for draft in self._drafts)) not in self._dangers:
            written = [draft for draft in self._drafts if draft.boxes]
            self._dangers[key] = dangers_to_friends(written, self.plans) if written else []
        if dangers := self._dangers[key]:
            yield Banner("friend", "Mind your own side", " ".join(dangers), icons.WARNING)
        session, me = self._session, self._ticket.seat
        mates = [seat.player for who in self.plans if (seat := session.host.seat_of(who)) != me]
        if mates := list(dict.fromkeys(mates)):
            buttons = tuple(
                (f"Back to {ticket.seat.player[:12]}", partial(self._change, ticket))
                for ticket in session.host.withdrawable()
                if ticket.side == self._ticket.side
                and ticket.seat.player in mates
                and not session.laptop.on_phone(ticket)
            )
            text = f"The pale ghosts are what {words.listed(mates)} will fly."
            yield Banner("team", f"{me.player}'s sheet", text, buttons=buttons[-_MOST_BUTTONS:])

    def _change(self, ticket: Ticket) -> None:
        session = self._session
        if ticket in session.host.withdrawable():  # a phone may just have been shown it
            session.reopen(ticket)
            session.holder = ticket.seat
            session.advance()
