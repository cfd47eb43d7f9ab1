"""`advantage`: whoever has an enemy before his nose is shown that enemy's first move."""

from game.core.hexes import distance
from game.core.optional.spotting import UNAWARE
from game.core.optional.terms import in_nose_arc
from game.core.state import Plane, State

ADVANTAGE = "advantage"


def advantages(state: State) -> list[tuple[str, str]]:
    """Each holder and the enemy over whom he has it, before rings are struck out."""
    if ADVANTAGE not in state.rules.optional:
        return []
    reach, planes = state.rules.tuning[ADVANTAGE]["reach"], state.on_map()

    def over(plane: Plane, enemy: Plane) -> bool:
        return (
            plane.side != enemy.side
            and plane.band == enemy.band
            and plane.status == "flying"
            and not plane.marks.get(UNAWARE)
            and distance(plane.at, enemy.at) <= reach
            and in_nose_arc(plane, enemy.at)
        )

    return sorted((a.id, b.id) for a in planes for b in planes if over(a, b) and not over(b, a))
