"""Name tags, placed so that they cover neither each other nor an aircraft."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import Vector2

from game.core.state import Site
from game.core.view import View
from game.core.war.briefs import MISSIONS
from game.drawing import icons, theme
from game.report.conditions import conditions
from game.ui.art.pilot_marks import pilot_mark
from game.ui.board import marks
from game.ui.board.camera import Camera, world
from game.ui.board.figures import colour_of, figure_radius
from game.ui.board.poses import Poses
from game.ui.kit import lettering
from game.ui.kit.area import Area
from game.ui.kit.canvas import Canvas

_HEIGHT = 28
_NOBODY: Mapping[str, str] = {}
_LONGEST_NAME, _LONGEST_PLAYER = 104, 72
_SIDES = ((0, -1), (0, 1), (1, 0), (-1, 0), (0.7, -1), (-0.7, -1), (0.7, 1), (-0.7, 1))
_DOT = icons.circle(12, theme.CARD, theme.INK, 5)
_ROUND = icons.solid("M-6 13V-3Q-6 -10 0 -14Q6 -10 6 -3V13Z", theme.BRASS, theme.BRASS_EDGE, 2.5)
_SPOTS = [(side, ring) for ring in range(4) for side in _SIDES]


class Tag(NamedTuple):
    """The label beside an aircraft on the map."""

    name: str
    band: int | None
    left: int
    total: int
    nation: str
    colour: str = ""
    fresh: int = 0
    chosen: bool = False
    note: str = ""
    ammo: int | None = None
    gives_way: bool = False  # it is left out where there is no clear place for it
    player: str = ""


@lru_cache(maxsize=112)
def _picture(tag: Tag, scale: float) -> pygame.Surface:
    name_width = min(_LONGEST_NAME, lettering.width(tag.name, theme.TAG))
    player_width = min(_LONGEST_PLAYER, lettering.width(tag.player, theme.STRONG))
    name_width += player_width + (6 if tag.player else 0)
    note_width = lettering.width(tag.note, theme.STRONG) + 6 if tag.note else 0
    ammo = "" if tag.ammo is None else str(tag.ammo)
    ammo_width = lettering.width(ammo, theme.STRONG) + 15 if ammo else 0
    badges = [icons.emblem(tag.nation)] if tag.nation else []
    badges += [pilot_mark(tag.colour, theme.INK)] if tag.colour else []
    width = name_width + ammo_width + note_width + 17 + 16 * len(badges)
    whole = Area(0, 0, width + 33 * (tag.band is not None), _HEIGHT)
    canvas = Canvas((round(whole.w * scale), round(whole.h * scale)), scale)
    edge = theme.BRASS_EDGE if tag.chosen else "#6f6450"
    canvas.card(whole, theme.SELECTED if tag.chosen else theme.CARD, edge, 1 + tag.chosen)
    inner = whole.inset(5, 3)
    if tag.band is not None:
        canvas.icon(icons.band(tag.band), inner.take_left(29, 4), 29)
    bar = inner.take_bottom(5).inset(0, 1).moved(0, -1)
    canvas.fill(bar, "#d3c6a6")
    for points, colour in ((tag.left + tag.fresh, theme.FRESH_DAMAGE), (tag.left, theme.INK)):
        if points:
            canvas.fill(Area(bar.x, bar.y, bar.w * min(1, points / tag.total), bar.h), colour)
    for badge in badges:
        canvas.icon(badge, inner.take_right(15, 1), 14)
    inner.take_right(3)
    if ammo:
        rounds = inner.take_right(ammo_width)
        canvas.icon(_ROUND, rounds.take_left(15).moved(1, 0), 14)
        canvas.text(ammo, rounds, theme.STRONG, theme.INK if tag.ammo else theme.FIRE)
    canvas.text(tag.note, inner.take_right(note_width), theme.STRONG, theme.FIRE, "right")
    if tag.player:
        cell = inner.take_right(player_width + 0.1, 5)
        canvas.text(tag.player, cell, theme.STRONG, theme.BRASS_EDGE, elide=True)
    canvas.text(tag.name, inner, theme.TAG, elide=True)
    return canvas.flattened()


def tags_of(
    seen: View,
    poses: Poses,
    chosen: str,
    fresh: Mapping[str, int],
    with_sites: bool,
    players: Mapping[str, str] = _NOBODY,
) -> dict[str, tuple[Tag, Vector2]]:
    tags = {}
    for who, pose in poses.items():
        if (plane := seen.planes.get(who)) and plane.on_map and pose.alpha > 0.5:
            nation = "" if seen.field.free_for_all else plane.nation
            troubles = [plane.status] if plane.status != "flying" else []
            note = ", ".join((troubles + [each.word for each in conditions(plane)])[:2])
            shown = plane.name, plane.band, plane.strength_left, plane.strength, nation
            marked = colour_of(seen, who), fresh.get(who, 0), who == chosen, note
            ammo = plane.ammo if chosen and who != chosen else None  # only while someone plans
            player = "" if players.get(who) == plane.name else players.get(who, "")
            tags[who] = Tag(*shown, *marked, ammo, player=player), pose.at
    numbers = seen.rules.missions
    for site in seen.sites:
        balloon = site.kind == "balloon"
        total = max(site.points, numbers.balloon_points if balloon else numbers.target_points)
        matters = site.points < total or _is_an_objective(seen, site)
        if site.points and ((with_sites and matters) or site.id in fresh):
            name = f"{site.kind.capitalize()} {site.points}/{total}"
            tag = Tag(name, site.band if balloon else None, site.points, total, site.side)
            tag = tag._replace(fresh=fresh.get(site.id, 0), gives_way=site.id not in fresh)
            tags[site.id] = tag, world(site.at)
    for man in seen.survivors:
        tag = Tag(seen.planes[man.who].name, None, 0, 1, man.side, note="stranded")
        tags[f"{man.who} on foot"] = tag, world(man.at)
    return tags


def prepare(
    seen: View,
    poses: Poses,
    fresh: Mapping[str, int],
    scale: float,
    players: Mapping[str, str] = _NOBODY,
) -> None:
    for tag, _ in tags_of(seen, poses, "", fresh, False, players).values():
        _picture(tag, scale)


def _is_an_objective(seen: View, site: Site) -> bool:
    wanted = MISSIONS[seen.mission.id].site_kind if seen.mission else ""
    return site.side != seen.side and site.kind == wanted


class TagLayout:
    """Each tag keeps its place beside its aircraft for as long as that place is free."""

    def __init__(self) -> None:
        self._spots: dict[str, int] = {}
        self.rects: dict[str, pygame.Rect] = {}
        self.lined: set[str] = set()  # those that need a line to their aircraft

    def draw(
        self,
        screen: pygame.Surface,
        camera: Camera,
        tags: Mapping[str, tuple[Tag, Vector2]],
        keep_clear: Iterable[pygame.Rect],
        size: float = 1,
        untagged: str = "",
    ) -> None:
        """The `untagged` aircraft has none unless it bears a note, but others keep off him."""
        radius, scale = figure_radius(camera), camera.ui_scale * size
        anchors = {key: camera.to_screen(at) for key, (_, at) in tags.items()}
        anchors = {key: at for key, at in anchors.items() if camera.viewport.collidepoint(at)}
        body = pygame.Rect(0, 0, 1.5 * radius, 1.5 * radius)
        bodies = {key: body.move_to(center=at) for key, at in anchors.items()}
        soft = list(keep_clear)
        self.rects, self.lined = {}, set()
        for key, at in anchors.items():
            if key == untagged and not tags[key][0].note:
                continue
            picture = _picture(tags[key][0], scale)
            others = [each for other, each in bodies.items() if other != key]
            spot, rect = self._place(key, bodies[key], picture.get_rect(), camera, soft, others)
            if tags[key][0].gives_way and rect.collidelist([*others, *self.rects.values()]) >= 0:
                continue
            self._spots[key], self.rects[key] = spot, rect
            doubtful = rect.inflate(radius * 0.7, radius * 0.7).collidelist(others) >= 0
            if _SPOTS[spot][1] or doubtful:
                self.lined.add(key)
                _leader(screen, at.move_towards(rect.center, radius * 0.2), rect, scale)
        for key, rect in self.rects.items():
            screen.blit(_picture(tags[key][0], scale), rect)

    def _place(
        self,
        key: str,
        body: pygame.Rect,
        rect: pygame.Rect,
        camera: Camera,
        soft: list[pygame.Rect],
        aircraft: list[pygame.Rect],
    ) -> tuple[int, pygame.Rect]:
        tags, at = list(self.rects.values()), Vector2(body.center)
        last = self._spots.get(key, 0)
        beside = [last] if not _SPOTS[last][1] else []
        best, nearest = (1e9, 0, rect), 0.82 * figure_radius(camera)
        for spot in (*beside, *range(len(_SIDES)), last, *range(len(_SIDES), len(_SPOTS))):
            (across, down), ring = _SPOTS[spot]
            if ring / 2 >= best[0]:
                continue
            gap = nearest + ring * (rect.h + 2)
            rect.center = at.x + across * (gap + rect.w / 2), at.y + down * (gap + rect.h / 2)
            placed = rect.clamp(camera.viewport)
            cost = 100 * len(placed.collidelistall(tags)) + len(placed.collidelistall(soft))
            cost += 10 * len(placed.collidelistall(aircraft)) + 2 * placed.collidepoint(at)
            if ring and cost + ring / 2 < best[0]:  # a line across another would mislead
                cost += 2 * any(each.clipline(at, placed.center) for each in aircraft + tags)
            if not cost:
                return spot, placed
            if cost + ring / 2 < best[0]:
                best = cost + ring / 2, spot, placed
        return best[1], best[2]


def _leader(screen: pygame.Surface, start: Vector2, tag: pygame.Rect, scale: float) -> None:
    """Pale with a dark edge, and ending in a dot, to show over wings and mud alike."""
    edge, _ = tag.inflate(-6 * scale, -6 * scale).clipline(start, tag.center) or (tag.center, None)
    line = [start, Vector2(edge)]
    marks.stroke(screen, line, theme.INK, 4 * scale)
    marks.stroke(screen, line, theme.CARD, 2.1 * scale)
    marks.icon(screen, _DOT, start, 9 * scale)
