"""Who a solo patrol may meet."""

from game.core.aircraft import opponent
from game.core.state import Patrol
from game.files.catalogue import Catalogue

YEARS = (1916, 1917, 1918)


def patrol_for(side: str, year: int, catalogue: Catalogue) -> Patrol:
    """The enemy's historical types that were in service by that year."""
    types = (catalogue.types[key] for key in catalogue.historical)
    return Patrol(side, tuple(t for t in types if t.nation == opponent(side) and t.year <= year))
