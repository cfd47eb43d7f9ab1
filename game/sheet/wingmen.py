"""The standing orders that a writer may give to his computer-flown friends."""

from collections.abc import Callable, Sequence

from game.core.state import Directive, Plane
from game.core.view import View
from game.match.host import sensible_orders
from game.match.seats import Seat


class StandingOrders:
    """What each of a writer's computer-flown friends has been told, and may be told."""

    def __init__(self, seen: View, own: Sequence[str], seat_of: Callable[[str], Seat]) -> None:
        """`own` are the writer's aircraft."""
        self._seen, self._own = seen, tuple(own)
        flown = (plane for plane in seen.friends() if not seat_of(plane.id).human)
        self.sensible = {plane.id: sensible_orders(seen, plane.id) for plane in flown}

    def standing(self, plane: Plane) -> Directive | None:
        """An order lapses with its object."""
        return plane.directive if plane.directive in self.sensible[plane.id] else None

    def in_words(self, order: Directive | None) -> str:
        if order is None:
            return "No order"
        if order.kind == "stay" and self._own == (order.about,):
            return "Stay with me"
        if other := self._seen.planes.get(order.about):
            return f"{'Stay with' if order.kind == 'stay' else 'Take'} {other.name}"
        return "Go home" if order.kind == "home" else "To the objective"

    def options(self, plane: Plane, leader: str) -> list[tuple[Directive | None, str]]:
        """`leader` is the aircraft in hand."""
        seen = self._seen
        options: list[tuple[Directive | None, str]] = [(None, "No order: he decides")]
        for order in self.sensible[plane.id]:
            text = self.in_words(order)
            if order.kind == "attack":
                text += f", {seen.planes[order.about].type.name}"
            elif order.kind == "home" and not (seen.missions or seen.patrol_side):
                text += " (counts as a loss on points)"
            if order.kind != "stay" or order.about == leader or order == self.standing(plane):
                options.append((order, text))
        return options


def too_late(plane: Plane) -> str:
    return f"{plane.name}'s sheet has been seen, so he will obey from next turn."
