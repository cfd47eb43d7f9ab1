"""What several of the tour's screens draw."""

from collections.abc import Sequence

import pygame
from pygame import Vector2

from game.campaign import titles
from game.campaign.records import Career
from game.core.view import View
from game.drawing import icons, svg, theme
from game.report import words
from game.scenes.campaign import parts
from game.tour import wording
from game.tour.lessons import Lesson, syllabus
from game.tour.records import RISKS, Tour
from game.ui.art import aircraft, awards, landscapes, props
from game.ui.art.terrain import Terrain
from game.ui.art.textures import FAR
from game.ui.board import figures, marks
from game.ui.board.camera import world
from game.ui.kit.area import Area
from game.ui.kit.widgets import Ui

RISK_COLOURS = {1: theme.GOOD, 2: "#b0640f", 3: theme.FIRE}
_MARGIN = 2.8  # hex radii round everything that a sky shows
_LARGER = 1.7  # than life, for its aircraft
_DIAMOND = "M0 -13L11 0L0 13L-11 0Z"


def sky(seen: View, size: tuple[int, int]) -> pygame.Surface:
    """A sortie's first moment from above, framed on the aircraft and what they are after."""
    points = [world(each.at) for each in seen.planes.values()] + [world(s.at) for s in seen.sites]
    xs, ys = [point.x for point in points], [point.y for point in points]
    least, most = Vector2(min(xs), min(ys)), Vector2(max(xs), max(ys))
    span = most - least + Vector2(2 * _MARGIN)
    radius = min(size[0] / span.x, size[1] / span.y)
    corner = (least + most) / 2 - Vector2(size) / radius / 2
    field = seen.field
    sites = [site.at for site in seen.sites]
    terrain = Terrain(field.cols, field.rows, field.trenches, field.scenery, sites, FAR)
    picture = terrain.paint(corner.x, corner.y, radius, size)
    landscapes.shine(picture, field.scenery.light)
    large = radius * _LARGER
    for number, site in enumerate(seen.sites):
        balloon = site.kind == "balloon"
        prop = (
            props.balloon(site.side, field.wind * 60, large)
            if balloon
            else props.target(number, site.side, False, large)
        )
        marks.centred(picture, prop, (world(site.at) - corner) * radius)
    for plane in seen.planes.values():
        at, heading = (world(plane.at) - corner) * radius, plane.facing * 60
        if not plane.on_map:
            marks.centred(picture, aircraft.wreck(plane.type, plane.nation, large, heading), at)
            continue
        shadow = aircraft.shadow(plane.type, plane.nation, large, heading)
        marks.centred(picture, shadow, at + Vector2(0.2, 0.3) * (plane.band + 1) * radius, 0.6)
        marks.centred(
            picture, aircraft.sprite(*figures.livery_of(seen, plane.id), large, heading), at
        )
    return picture


def lesson(shown: Lesson, nation: str) -> str:
    """A bonus's own badge, or the sign of a move in a brass ring."""
    if shown.icon not in icons.MOVES:
        return awards.bonus(shown.icon, nation)
    ring = icons.circle(14.5, theme.CARD, theme.BRASS, 2.4)
    return ring + svg.placed(icons.MOVES[shown.icon], scale=0.68)


def lessons(ui: Ui, row: Area, id: str, held: Sequence[str], nation: str) -> None:
    """Takes room for their badges off the left of the row."""
    width = min(row.h + 2, row.w / max(1, len(held)))
    for each in (syllabus().lessons[name] for name in held):
        cell = row.take_left(width)
        ui.icon(lesson(each, nation), cell, width - 2)
        ui.tip(f"{id}:{each.id}", cell, wording.lesson_told(each))


def troubles(ui: Ui, row: Area, tour: Tour, career: Career) -> None:
    found = wording.troubles(tour, career)
    told = ", ".join(label.lower() for label, _ in found).capitalize() or "Fit"
    ui.text(told, row, theme.STRONG, theme.FIRE if found else theme.GOOD, elide=True)
    if found:
        ui.tip(f"troubles:{career.id}", row, " ".join(f"{a}. {b}" for a, b in found))


def diamonds(ui: Ui, row: Area, filled: int, of: int, colour: str) -> None:
    """Takes room for them off the left of the row."""
    for place in range(of):
        diamond = icons.solid(_DIAMOND, colour if place < filled else theme.SUNK, colour, 2)
        ui.icon(diamond, row.take_left(13, 1), 15)
    row.take_left(5)


def risk(ui: Ui, row: Area, level: int) -> None:
    diamonds(ui, row, level, len(RISKS), RISK_COLOURS[level])
    row.take_left(ui.text(wording.RISK_NAMES[level], row, theme.STRONG, RISK_COLOURS[level]), 8)


def pilot(ui: Ui, row: Area, career: Career) -> None:
    """His face, and beside it his name, rank and record."""
    parts.portrait(ui, row.take_left(row.h, 10), career)
    name, rank, record = row.centred(row.w, min(row.h, 66)).rows(3)
    ui.text(career.name, name, theme.NAME, elide=True)
    ui.text(words.rank_name(career.rank), rank, theme.LABEL)
    if career.active:
        told = f"{words.counted(career.kills, 'kill')}  ·  reputation {career.rp}"
        ui.text(told.replace("-", "−"), record, theme.LABEL, theme.SOFT, elide=True)
    else:
        ui.text(titles.STANDINGS[career.standing], record, theme.LABEL, theme.FIRE)


def plaque(ui: Ui, area: Area, fill: str = theme.WOOD) -> Area:
    """A dark board with a brass edge, for light lettering. Returns the room on it."""
    ui.shadow(area)
    ui.card(area, fill, theme.BRASS_EDGE, 2, radius=8)
    return area.inset(20, 10)


def points(score: int) -> str:
    return f"{score:,}".replace("-", "−")
