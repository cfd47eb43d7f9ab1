"""Edits to what lies on the map: clouds, targets, balloons and trenches."""

from typing import Any, Literal

from game.core.hexes import LOW, MEDIUM, Hex, within
from game.core.state import Cloud, Site
from game.editor.setting import as_set_up, changed, with_sites
from game.files.battle import BattleFile
from game.files.places import side_at


def without_cloud(battle: BattleFile, at: Hex) -> BattleFile:
    if not battle.scenario.clouds:
        return battle
    clouds = (
        c._replace(hexes=tuple(h for h in c.hexes if h != at)) for c in battle.scenario.clouds
    )
    return changed(battle, clouds=tuple(cloud for cloud in clouds if cloud.hexes))


def with_cloud(battle: BattleFile, at: Hex, storm: bool, bands: tuple[int, ...]) -> BattleFile:
    """It joins any of its kind that it touches. Painted clouds take the place of rolled ones."""
    kind = storm, bands
    if any(at in c.hexes and (c.storm, c.bands) == kind for c in battle.scenario.clouds or ()):
        return battle
    clouds, around = without_cloud(battle, at).scenario.clouds or (), set(within(at, 1))
    touching = [c for c in clouds if (c.storm, c.bands) == kind and around.intersection(c.hexes)]
    hexes = dict.fromkeys((*(each for cloud in touching for each in cloud.hexes), at))
    others = (cloud for cloud in clouds if cloud not in touching)
    return changed(battle, clouds=(*others, Cloud(storm, bands, tuple(hexes))))


def site_at(battle: BattleFile, at: Hex, kind: str = "") -> Site | None:
    """A balloon, which is on top, before a target."""
    sites = (s for s in as_set_up(battle).sites if s.at == at and kind in ("", s.kind))
    return min(sites, key=lambda site: site.kind, default=None)


def with_site(battle: BattleFile, kind: Literal["target", "balloon"], at: Hex) -> BattleFile:
    if site_at(battle, at, kind):
        return battle
    numbers, side = battle.scenario.rules.missions, side_at(at, battle.scenario.map_size)
    site = Site("", kind, side, at, LOW, numbers.target_points)
    if kind == "balloon":
        site = site._replace(band=MEDIUM, points=numbers.balloon_points)
    return with_sites(battle, (*as_set_up(battle).sites, site))


def without_site(battle: BattleFile, site: Site) -> BattleFile:
    return with_sites(battle, (each for each in as_set_up(battle).sites if each != site))


def site_edited(battle: BattleFile, site: Site, **changes: Any) -> BattleFile:
    """One that is moved belongs to whichever side's half it is then in."""
    if at := changes.get("at"):
        if site_at(battle, at, site.kind):
            return battle
        changes["side"] = side_at(at, battle.scenario.map_size)
    sites = as_set_up(battle).sites
    return with_sites(battle, (s._replace(**changes) if s == site else s for s in sites))


def with_trench(battle: BattleFile, col: int) -> BattleFile:
    """The nearer of the two is moved to that column."""
    west, east = as_set_up(battle).field.trenches
    return changed(battle, trenches=(col, east) if col - west < east - col else (west, col))
