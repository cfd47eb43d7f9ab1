"""From a sequence's calls to the seats that answer them, in the order that saves hand-overs."""

from collections.abc import Callable, Mapping, Sequence

from game.core.calls import Call
from game.match.seats import Seat, Writer


def in_order(
    calls: Sequence[Call],
    seat_of: Callable[[str], Seat],
    unsealed: Mapping[tuple[Seat, str], Sequence[str]],
    sealed: Sequence[str],
) -> list[Writer]:
    """`sealed` lists aircraft in the order in which their sheets came in."""
    due: dict[tuple[Seat, str, str], dict[str, bool]] = {}
    for call in calls:
        for who in call.aircraft:
            due.setdefault((seat_of(who), call.side, call.task), {})[who] = bool(call.sees)
    writers = []
    for (seat, side, task), sees in due.items():
        # What one aircraft is shown must not help another of the same seat that has no right to it.
        blind = tuple(who for who in sees if not sees[who])
        writers.append(Writer(seat, side, blind or tuple(sees), task))
    holder = next((seat_of(who) for who in reversed(sealed) if seat_of(who).human), None)

    def place(writer: Writer) -> tuple[bool, bool, bool]:
        called = due[writer.seat, writer.side, writer.task]
        comes_back = any(who not in called for who in unsealed.get((writer.seat, writer.side), ()))
        return writer.seat.human, comes_back, writer.seat != holder

    return sorted(writers, key=place)
