"""Fly on and Return to base, as a phone offers them."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.ai.autopilot import course
from game.core.view import View
from game.core.war.fly_on import why_stop
from game.scenes.battle.flying_on import doubts_about_leaving


class Route(NamedTuple):
    id: str
    label: str
    home: bool  # or else the course is held
    doubts: Sequence[str] = ()


def routes(seen: View, aircraft: Sequence[str]) -> Iterator[Route]:
    """Only those that can be flown now, as they take room from the map."""
    if not any(why_stop(seen, who) for who in aircraft):
        yield Route("fly-on", "Fly on", False)
    if (seen.missions or seen.patrol_side) and not course(seen, aircraft).why_not:
        yield Route("return-to-base", "Return to base", True, doubts_about_leaving(seen, aircraft))
