"""Who a solo patrol may meet."""

from functools import cache

from game.core.aircraft import opponent
from game.core.state import Patrol
from game.files.catalogue import Catalogue
from game.files.values import read_yaml
from game.paths import DATA

YEARS = (1916, 1917, 1918)


@cache
def last_years() -> dict[str, int]:
    document = read_yaml(DATA / "patrols.yaml")
    years = {each.name: each.whole(YEARS[0], YEARS[-1], 0) for each in document.pairs()}
    document.finish()
    return years


def patrol_for(side: str, year: int, catalogue: Catalogue) -> Patrol:
    """The enemy's historical types that flew over the front in that year."""
    types = (catalogue.types[key] for key in catalogue.historical)
    serving = (each for each in types if each.year <= year <= last_years().get(each.id, 0))
    return Patrol(side, tuple(each for each in serving if each.nation == opponent(side)))


def year_of(patrol: Patrol, catalogue: Catalogue) -> int:
    """The year whose enemies it meets."""
    ids = [each.id for each in patrol[1]]
    years = (y for y in YEARS if [t.id for t in patrol_for(patrol.side, y, catalogue)[1]] == ids)
    return next(years, YEARS[-1])
