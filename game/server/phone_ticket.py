"""What every decision on a page has: its ticket, its map, the wingmen, and sealing."""

from collections.abc import Callable, Mapping
from functools import cached_property, partial

from game.core.sheet import Sheet
from game.core.state import Directive, Plane
from game.core.view import View
from game.match.steps import Record, Ticket
from game.server.page import Block, Offer, Page
from game.server.phone_map import PhoneMap
from game.sheet.wingmen import StandingOrders, too_late
from game.table.table import Table


class PhoneTicket:
    def __init__(
        self,
        table: Table,
        ticket: Ticket,
        map_of: Callable[[View], PhoneMap],
        on_seal: Callable[[], None],
    ) -> None:
        self.table, self.ticket, self._on_seal = table, ticket, on_seal
        self.seen = table.host.write(ticket).view
        self.map = map_of(self.seen)
        self.id = f"{ticket.turn}.{ticket.task}.{ticket.answered}.{ticket.aircraft[0]}"
        self.told = ""  # about the last press
        self.begin()

    def begin(self) -> None:
        raise NotImplementedError

    def page(self, record: Record) -> Page:
        """`record` is what his side knows now."""
        raise NotImplementedError

    def seal(self, sheets: Mapping[str, Sheet]) -> None:
        self.table.seal(self.ticket, sheets)
        self.sealed()

    def sealed(self) -> None:
        if self.table.host.all_written:  # the turn may not be played at once
            self.table.save()
        self._on_seal()

    @cached_property
    def _wingmen(self) -> StandingOrders:
        return StandingOrders(self.seen, self.ticket.aircraft, self.table.host.seat_of)

    def wingmen(self, now: View, leader: str) -> list[Block]:
        """A menu for each. A team-mate may have given an order since this decision began."""
        wingmen = self._wingmen
        planes = (now.planes[who] for who in wingmen.sensible)
        return [
            Block(
                f"Wingman {plane.name}",
                offers=[
                    Offer(
                        f"wingman:{plane.id}:{':'.join(order or ())}",
                        text,
                        partial(self._direct, plane, order),
                        order == wingmen.standing(plane),
                    )
                    for order, text in wingmen.options(plane, leader)
                ],
                look="menu",
            )
            for plane in planes
            if not self.table.host.seat_of(plane.id).human
        ]

    def _direct(self, plane: Plane, order: Directive | None) -> None:
        if order != plane.directive:
            self.told = "" if self.table.direct(self.ticket, plane.id, order) else too_late(plane)
