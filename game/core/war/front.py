"""The ground: trenches, territory, boards, and where targets and balloons stand."""

from game.core.aircraft import ALLIED, NATIONS
from game.core.dice import Dice, pick
from game.core.events import SiteDestroyed, SiteHit
from game.core.hexes import HIGH, LOW, MEDIUM, Hex
from game.core.rules import FrontNumbers, Rules
from game.core.state import Field, Site, State
from game.core.turn import Turn

BOARDS_ACROSS = 3
ALL_BOARDS = tuple((col, row) for col in range(BOARDS_ACROSS) for row in range(BOARDS_ACROSS))


def mirrored(standard_col: int, cols: int, numbers: FrontNumbers) -> tuple[int, int]:
    """The Allied and the German column on this map for an Allied column of the standard one."""
    col = standard_col * cols // numbers.cols
    return col, cols - 1 - col


def trench_col(field: Field, side: str) -> int:
    return field.trenches[NATIONS.index(side)]


def over_territory(field: Field, side: str, at: Hex) -> bool:
    if field.free_for_all:
        return False
    trench = trench_col(field, side)
    return at[0] < trench if side == ALLIED else at[0] > trench


def board_of(field: Field, at: Hex) -> Hex:
    return at[0] * BOARDS_ACROSS // field.cols, at[1] * BOARDS_ACROSS // field.rows


def in_rear(field: Field, side: str, at: Hex) -> bool:
    return board_of(field, at)[0] == (0 if side == ALLIED else BOARDS_ACROSS - 1)


def enemy_sites(state: State, side: str, kind: str) -> list[Site]:
    """Those that count towards a mission: the enemy's, in his rear."""
    return [
        site
        for site in state.sites
        if site.kind == kind and site.side != side and in_rear(state.field, site.side, site.at)
    ]


def standard_sites(field: Field, rules: Rules, dice: Dice) -> tuple[Site, ...]:
    numbers, points = rules.front, rules.missions
    sites = []
    for index, side in enumerate(NATIONS):
        target_col = mirrored(numbers.target_col, field.cols, numbers)[index]
        balloon_col = mirrored(numbers.balloon_col, field.cols, numbers)[index]
        for number, row in enumerate(numbers.target_rows, 1):
            at = target_col, row * field.rows // numbers.rows
            name = f"{side}-target-{number}"
            sites.append(Site(name, "target", side, at, LOW, points.target_points))
        for number, row in enumerate(numbers.balloon_rows, 1):
            at = balloon_col, row * field.rows // numbers.rows
            name = f"{side}-balloon-{number}"
            band = pick(dice, name, "tether", (MEDIUM, HIGH))
            sites.append(Site(name, "balloon", side, at, band, points.balloon_points))
    return tuple(sites)


def site_named(state: State, name: str) -> Site:
    return next(site for site in state.sites if site.id == name)


def standing_site(state: State, kind: str, at: Hex) -> Site | None:
    """A site that is finished in this step stands until `destroy_site` at the step's end."""
    found = (s for s in state.sites if s.at == at and s.kind == kind and not s.destroyed_by)
    return next(found, None)


def damage_site(turn: Turn, site: Site, by: str, amount: int) -> Site:
    turn.emit(SiteHit(site.id, by, amount))
    blows = turn.site_blows.setdefault(site.id, {})
    blows[by] = blows.get(by, 0) + amount
    return _store(turn, site._replace(points=max(0, site.points - amount)))


def destroy_site(turn: Turn, site: Site, by: tuple[str, ...]) -> None:
    turn.emit(SiteDestroyed(site.id, by))
    _store(turn, site._replace(points=0, destroyed_by=by))


def _store(turn: Turn, site: Site) -> Site:
    turn.state.sites = tuple(site if s.id == site.id else s for s in turn.state.sites)
    return site
