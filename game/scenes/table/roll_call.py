"""Who has sealed and who is still writing. All of it is public."""

from typing import Literal, NamedTuple

from game.core.view import View
from game.match.seats import Seat
from game.match.steps import Ticket
from game.scenes.battle.session import Session

Standing = Literal["writing", "waiting", "sealed", "out"]


class Place(NamedTuple):
    """A player's place on one side."""

    seat: Seat
    side: str
    nation: str
    pilots: list[str]
    standing: Standing
    due: Ticket | None
    reopens: Ticket | None


def roll_call(session: Session, public: View) -> list[Place]:
    host = session.host
    flying = {(writer.seat, writer.side): writer for writer in host.still_flying()}
    due = {(each.seat, each.side): each for each in reversed(host.tickets())}
    reopens = {(each.seat, each.side): each for each in host.withdrawable()}
    places: dict[tuple[Seat, str], Place] = {}
    for entry, side in session.line_up:
        key = host.seat_of(entry.id), side
        if not key[0].human:
            continue
        standing: Standing = "writing" if key in due else "waiting" if key in flying else "out"
        if standing == "waiting" and host.has_sealed(flying[key]):
            standing = "sealed"
        place = Place(*key, entry.nation, [], standing, due.get(key), reopens.get(key))
        plane = public.planes.get(entry.id)
        if plane is None or plane.on_map or standing == "out":
            places.setdefault(key, place).pilots.append(entry.pilot.name or entry.id)
    return list(places.values())
