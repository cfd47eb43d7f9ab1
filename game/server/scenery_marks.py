"""What lies on a phone's map for a whole turn: the land, the weather and the aircraft."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from functools import partial
from typing import NamedTuple

import pygame
from pygame import Vector2

from game.core import events as ev
from game.core.aircraft import ALLIED
from game.core.hexes import Hex
from game.core.state import Cloud, Plane
from game.core.view import PastTurn, View
from game.core.war import briefs, front
from game.drawing import icons, theme
from game.report.conditions import conditions
from game.server.pictures import Pictures
from game.ui.art import aircraft, clouds, props
from game.ui.board import figures
from game.ui.board.camera import heading_vector, world
from game.ui.board.ground import Ground
from game.ui.board.objectives import DONE, Objectives

Mark = dict[str, object]
_CRATER = icons.circle(13, "#2a211999") + icons.circle(8, "#15110c", "#6b5436", 2)
_RADIUS = 72  # pixels to a hex radius, in the pictures that are sent


def point(at: Vector2) -> list[float]:
    return [round(at.x, 2), round(at.y, 2)]


def picture(
    name: str, at: Vector2, size: float | Vector2, angle: float = 0, look: str = ""
) -> Mark:
    size = Vector2(size)
    return {"picture": name, "at": point(at), "size": point(size), "angle": angle, "look": look}


def hexes(places: Iterable[Hex], look: str) -> Mark:
    return {"hexes": [point(world(at)) for at in sorted(places)], "look": look}


def line(points: Iterable[Vector2], look: str) -> Mark:
    return {"line": list(map(point, points)), "look": look}


def label(text: str, at: Vector2, look: str = "") -> Mark:
    return {"label": text, "at": point(at), "look": look}


class Studio(NamedTuple):
    """What a battle's pictures are made from, and where they are kept."""

    ground: Ground
    pictures: Pictures


class SceneryMarks:
    """The land, weather and aircraft of one side's view."""

    def __init__(
        self, seen: View, studio: Studio, players: Mapping[str, str], turns: Sequence[PastTurn]
    ) -> None:
        """`players` has the names of those who fly them, by aircraft. `turns` led to `seen`."""
        self._seen, self._pictures, self._players = seen, studio.pictures, players
        # The ground's own grid is too coarse to be read from close by.
        grid: Mark = {"grid": point(world((seen.field.cols - 1, seen.field.rows - 1))), "look": ""}
        self.land = [self._ground(studio.ground), grid, *self._sites(), *self._scars(turns)]
        self.clouds = [mark for cloud in seen.clouds for mark in self._cloud(cloud)]
        flying = sorted(seen.on_map(), key=lambda plane: plane.band)
        self.aircraft = [mark for plane in flying for mark in self._aircraft(plane)]
        self._flying = flying

    def _drawn(
        self, key: Hashable, draw: Callable[[], pygame.Surface], at: Vector2, angle: float = 0
    ) -> Mark:
        name, size = self._pictures.picture(key, draw)
        return picture(name, at, Vector2(size) / _RADIUS, angle)

    def _icon(self, drawing: str, at: Vector2, size: float, angle: float = 0) -> Mark:
        return picture(self._pictures.icon(drawing, theme.INK), at, size, angle)

    def _ground(self, ground: Ground) -> Mark:
        name, _ = self._pictures.picture("ground", ground.whole, ".jpg")
        return picture(name, Vector2(ground.covers.center), Vector2(ground.covers.size))

    def _sites(self) -> Iterator[Mark]:
        seen = self._seen
        for index, site in enumerate(seen.sites):
            draw = partial(figures.site_on_ground, _RADIUS, site, index)
            yield self._drawn((site.id, bool(site.points)), draw, world(site.at))
            if site.kind == "balloon" and site.points:
                draw = partial(props.balloon, site.side, seen.field.wind * 60 + 180, _RADIUS)
                yield self._drawn(("balloon", site.side), draw, figures.balloon_place(site))
                yield self._icon(icons.band(site.band), world(site.at) + Vector2(0, 0.7), 0.6)
        for man in seen.survivors:
            draw = partial(props.stranded_pilot, man.side, _RADIUS)
            yield self._drawn(("stranded", man.side), draw, world(man.at))

    def _scars(self, turns: Sequence[PastTurn]) -> Iterator[Mark]:
        """Where bombs and aircraft have fallen."""
        bombs = (e for turn in turns for e in turn.events if type(e) is ev.BombDropped)
        for at in dict.fromkeys(bomb.at for bomb in bombs):
            yield self._icon(_CRATER, world(at) + Vector2(-0.35, 0.3), 0.7) | {"look": "crater"}
        for plane in self._seen.planes.values():
            if plane.status == "down":
                draw = partial(aircraft.wreck, plane.type, plane.nation, _RADIUS, 0)
                yield self._drawn(
                    ("wreck", plane.id), draw, world(plane.at), plane.facing * 60 + 20
                )

    def _cloud(self, cloud: Cloud) -> Iterator[Mark]:
        def puff() -> pygame.Surface:
            return clouds.cloud_picture(((0, 0),), cloud.storm, self._seen.field.sun, _RADIUS)[0]

        for at in cloud.hexes:
            yield self._drawn(("cloud", cloud.storm), puff, world(at)) | {"look": "cloud"}
        for at in cloud.hexes[::4]:
            for row, band in enumerate(sorted(cloud.bands, reverse=True)):
                down = (row - (len(cloud.bands) - 1) / 2) * 0.42
                yield self._icon(icons.band(band), world(at) + Vector2(0, down), 0.6)
            if cloud.storm:
                yield self._icon(icons.LIGHTNING, world(at) + Vector2(0.55, 0), 0.7)

    def _sprite(self, plane: Plane) -> Mark:
        livery = figures.livery_of(self._seen, plane.id)
        draw = partial(aircraft.sprite, *livery, _RADIUS, 0)
        return self._drawn((plane.id, livery[2]), draw, world(plane.at), plane.facing * 60)

    def _aircraft(self, plane: Plane) -> Iterator[Mark]:
        yield self._sprite(plane)
        nose = world(plane.at) + heading_vector(plane.facing * 60) * 0.8
        yield self._icon(figures.CHEVRONS[plane.band], nose, 0.8, plane.facing * 60)

    def _called(self, plane: Plane, own: Sequence[str]) -> tuple[str, str]:
        """His name on a tag, and its look."""
        friend = plane.side == (self._seen.side or ALLIED)
        name = "You" if tuple(own) == (plane.id,) else plane.name[:14]
        return name, "mine" if plane.id in own else "friend" if friend else "enemy"

    def actor(self, plane: Plane, own: Sequence[str]) -> Mark:
        """An aircraft for a film to move."""
        name, look = self._called(plane, own)
        chevrons = [self._pictures.icon(each, theme.INK) for each in figures.CHEVRONS]
        told = {"name": name, "look": look, "strength": plane.strength, "chevrons": chevrons}
        return self._sprite(plane) | told

    def tags(self, own: Sequence[str]) -> Iterator[Mark]:
        for site in self._seen.sites:
            if site.points:
                ours = site.side == self._seen.side
                text = f"Our {site.kind}" if ours else f"{site.kind.capitalize()} {site.points}"
                yield label(text, world(site.at) + Vector2(0, 1.15), "site")
        sharing: dict[object, int] = {}
        taken = {plane.at for plane in self._flying}
        step = 1.0 if self._players else 0.55
        for plane in self._flying:
            sharing[plane.at] = sharing.get(plane.at, -1) + 1
            # Behind him, where neither his guns nor his next moves are.
            below = 1 if plane.facing in (5, 0, 1) else -1
            col, row = plane.at
            if (col, row + below) in taken and (col, row - below) not in taken:
                below = -below  # or it would seem to name his neighbour
            at = world(plane.at) + Vector2(0, below * (1.05 + step * sharing[plane.at]))
            troubles: list[str] = [plane.status] if plane.status != "flying" else []
            troubles += [each.word for each in conditions(plane)]
            name, look = self._called(plane, own)
            tag = label(" · ".join((name, str(plane.strength_left), *troubles[:1])), at, look)
            if (player := self._players.get(plane.id, plane.name)) != plane.name and look != "mine":
                tag |= {"player": player[:14], "way": below}
            yield tag

    def ghost(self, plane: Plane) -> Mark:
        """To be given a place and an angle."""
        draw = partial(aircraft.ghost, plane.type, plane.nation, 0.9 * _RADIUS, 0)
        return self._drawn(("ghost", plane.id), draw, Vector2())

    def objectives(self, aims: Objectives) -> Iterator[Mark]:
        seen = self._seen
        yield hexes(aims.flak, "flak")
        yield hexes(aims.to_do, "objective")
        for at in aims.done:
            yield picture(self._pictures.icon(DONE, theme.WHITE), world(at), 0.9)
        if aims.mission == briefs.PHOTO_RECCE:
            for board in front.ALL_BOARDS:
                (left, top), (right, foot) = start, end = aims.board_span(board)
                corners = start, Vector2(right, top), end, Vector2(left, foot), start
                taken = board in aims.boards
                yield line(corners, "board taken" if taken else "board")
                yield label("Photographed" if taken else "To photograph", (start + end) / 2)
        if seen.missions or seen.patrol_side:
            edge = [(aims.home_col(), row) for row in range(seen.field.rows)]
            yield hexes(edge, "home")
            yield from (label("Home", world(at)) for at in edge[1::4])
