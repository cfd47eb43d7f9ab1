"""A sheet as the map shows it: ghosts, lines of fire, and the targets that can be clicked."""

from collections.abc import Sequence
from typing import NamedTuple

import pygame
from pygame import Vector2

from game.core import events as ev
from game.core.aircraft import AircraftType
from game.core.character import damage_through
from game.core.hexes import ROW_HEIGHT, Hex, line
from game.core.preview import Leg
from game.core.sheet import GUN_SIDES, WAIT, Sheet
from game.core.state import Plane
from game.drawing import icons, svg, theme
from game.sheet import wording
from game.sheet.chances import Chances
from game.sheet.draft import Draft, fire_codes, same_fire, why_not_fire
from game.ui.art import aircraft
from game.ui.board import marks, poses
from game.ui.board.camera import Camera, heading_vector, world
from game.ui.board.poses import DrawnPose
from game.ui.board.stand_ins import STAND_INS

# Where each move's disc stands in its hex, so that two can share one: degrees from the nose.
_ON_THE_MAP = {"L": -105, "SL": 40, "A": None, "SR": -40, "R": 105}
_FREE_CORNERS = (150, -150, 90, -90)  # from the nose of an aircraft that is in the hex
_CORNER = 0.9
TARGET_RADIUS = 15
_CROSSHAIR = icons.circle(15, theme.CARD, "currentColor", 1.5) + svg.placed(icons.SIGHT, scale=0.8)
_BLAST = "M0 -15L4 -6L13 -9L8 0L14 8L4 7L0 15L-4 7L-14 8L-8 0L-13 -9L-4 -6Z"
_SKULL = icons.solid("M-7 14V8Q-13 5 -13 -2Q-13 -14 0 -14Q13 -14 13 -2Q13 5 7 8V14Z") + "".join(
    (
        *(icons.circle(3.8, theme.CARD, x=x, y=-1) for x in (-5.4, 5.4)),
        icons.stroke("M-2.4 10V14M2.4 10V14", 1.4, theme.CARD),
    )
)
DANGER_MARKS = {"Risky": icons.solid(_BLAST), "Deadly": _SKULL}  # by a danger's verdict
# Damage is a star, so that it is never taken for a phase's disc.
_POINTS = [Vector2(0, 10.5 if n % 2 else 15.5).rotate(18 * n) for n in range(20)]
_STAR = svg.shape([(point.x, point.y) for point in _POINTS], "#ffd45e", theme.FIRE, 1.4)


class Target(NamedTuple):
    id: str  # the same as the panel's button
    at: Vector2
    hex: Hex
    facing: int
    line: tuple[Hex, ...] = ()  # a click anywhere along it will do
    danger: str = ""  # a key of DANGER_MARKS, or blank
    promising: bool = False


def targets(draft: Draft, chances: Chances | None = None) -> list[Target]:
    """The level moves from the cursor, and a sight on each line that the last move could fire."""
    found, chances = [], chances or Chances()
    options = {code: leg for code, leg in draft.options().items() if code not in draft.withheld}
    for code, aside in _ON_THE_MAP.items():
        leg = options.get(code)
        if leg and not leg.illegal and leg.move == code and draft.plane.status == "flying":
            nose = options["A"].facing * 60
            at = world(leg.at) + (heading_vector(nose + aside) * 0.42 if aside else Vector2())
            danger = chances.danger(draft, leg).verdict
            found.append(Target(f"move:{code}", at, leg.at, leg.facing, danger=danger))
    if aimed := draft.leg(draft.aim):
        for code in filter(GUN_SIDES.__contains__, fire_codes(draft)):
            if not why_not_fire(draft, code) and not same_fire(draft.boxes[draft.aim].fire, code):
                facing = aimed.facing + GUN_SIDES[code]
                hexes = 2.0 if aimed.end == aimed.at or GUN_SIDES[code] else 3.0
                reach = len(damage_through(draft.plane.type, GUN_SIDES[code], draft.seen.rules))
                hexes = min(hexes, max(2, reach))  # the first hex holds the next moves
                at = world(aimed.at) + heading_vector(facing * 60) * hexes * ROW_HEIGHT
                along = tuple(line(aimed.at, facing, reach))
                hit = chances.shot(draft, draft.aim, draft.with_fire(code))
                sight = Target(f"fire:{code}", at, aimed.at, facing, along)
                found.append(sight._replace(promising=bool(hit and hit.promising)))
    return _off_the_aircraft(found, draft)


def _off_the_aircraft(found: list[Target], draft: Draft) -> list[Target]:
    """One that would lie on an aircraft goes to a corner of his hex, by his tail if it can."""
    for plane in {plane.at: plane for plane in draft.seen.on_map()}.values():
        centre = world(plane.at)
        corners = [centre + heading_vector(plane.facing * 60 + a) * _CORNER for a in _FREE_CORNERS]
        for index, target in enumerate(found):
            if corners and target.at.distance_to(centre) < 0.5:
                corner = min(corners[:2], key=target.at.distance_to)
                corners.remove(corner)
                found[index] = target._replace(at=corner)
    return found


def drawn_legs(draft: Draft, sheet: Sheet) -> list[Leg]:
    """Blank boxes are flown ahead; they are drawn only when that ends badly."""
    legs = draft.plan(sheet).legs
    return legs if sheet.boxes and any(map(wording.is_grave, legs)) else legs[: len(sheet.boxes)]


def flight_path(plane: Plane, legs: Sequence[Leg]) -> list[Vector2]:
    pose, path = poses.pose_of(plane), []
    for leg in legs:
        onward = DrawnPose(world(leg.at), leg.facing * 60, leg.band)
        path += [poses.curve(pose, onward, n / 8) for n in range(9)]
        pose = onward._replace(at=world(leg.end))
        path.append(pose.at)
    return path


def _ghost(radius: int, kind: AircraftType, nation: str, facing: int) -> pygame.Surface:
    return aircraft.ghost(kind, nation, radius * 0.9, facing * 60)


class PlanMarks:
    """One sheet's path, ghosts and lines of fire on the map.

    `draw_under` goes below the aircraft and `draw_over` above them.
    """

    def __init__(
        self,
        screen: pygame.Surface,
        camera: Camera,
        draft: Draft,
        sheet: Sheet,
        others: Sequence[Draft] = (),
        chances: Chances | None = None,
        with_damage: bool = True,
    ) -> None:
        """`with_damage` shows what the burst that is being aimed would do at each range."""
        self._chances, self._with_damage = chances or Chances(), with_damage
        self.screen, self.camera, self.draft = screen, camera, draft
        self.boxes = sheet.boxes
        self._sheet, self._others = sheet, {d.who: d.sheet for d in others if d.boxes}
        self._hostile = draft.seen.side not in (None, draft.plane.side)
        self.legs = drawn_legs(draft, sheet)
        self.taken: list[pygame.Rect] = []

    def draw_under(self, bright: bool) -> None:
        plane, scale = self.draft.plane, self.camera.ui_scale
        colour = theme.BRASS_LIGHT if bright else "#b79ae6" if self._hostile else "#e9e2cf"
        path = list(map(self.camera.to_screen, flight_path(plane, self.legs)))
        marks.stroke(self.screen, path, theme.BRASS_EDGE if bright else theme.SOFT, 6 * scale)
        marks.stroke(self.screen, path, colour, 3.6 * scale)
        for leg in self.legs:
            if isinstance(leg.attack, ev.Fired):
                self._line_of_fire(leg, leg.attack, bright and self._is_aimed(leg))
        for leg in self.legs:
            if leg.move != WAIT:
                look = plane.type, plane.nation, leg.facing
                ghost = STAND_INS.picture(
                    ("ghost", plane.id, leg.facing), _ghost, self.camera.radius, *look
                )
                at = self.camera.place(leg.at)
                behind = any(other.at == leg.at for other in self.draft.seen.on_map())
                marks.centred(self.screen, ghost, at, 0.35 if behind else 1 if bright else 0.7)
                self._take(at, self.camera.radius * 1.3)

    def _is_aimed(self, leg: Leg) -> bool:
        return leg.phase - 1 == self.draft.aim

    def _line_of_fire(self, leg: Leg, burst: ev.Fired, bright: bool) -> None:
        camera = self.camera
        along = heading_vector(burst.direction * 60)
        for index, at in enumerate(burst.path if bright and self._with_damage else ()):
            fill = f"#c8402c{max(24, 76 - 13 * index):02x}"
            marks.tint(self.screen, camera.place(at), camera.radius, fill, "#a82f2299")
        length = (len(burst.path) + 0.5 * burst.blocked) * ROW_HEIGHT
        if not (bright or self._with_damage):
            length = min(length, 0.95 * ROW_HEIGHT)  # enough to show which way it goes
        start, end = (camera.to_screen(world(leg.at) + along * d) for d in (0.6, length))
        marks.dashes(
            self.screen, start, end, theme.FIRE, 2.4 * camera.ui_scale, 7 * camera.ui_scale
        )

    @property
    def _disc_scale(self) -> float:
        """From far off, discs shrink so as not to bury the aircraft."""
        return min(self.camera.ui_scale, self.camera.last_still_radius / 24)

    def draw_over(self, bright: bool, crowded: set[Hex]) -> None:
        screen, camera, scale = self.screen, self.camera, self._disc_scale
        band = self.draft.plane.band
        stacked: dict[Hex, int] = {}
        for leg in self.legs:
            stacked[leg.at] = stacked.get(leg.at, -1) + 1
            aside = heading_vector(leg.facing * 60 - 125) * (0.72 * camera.radius + 8 * scale)
            at = camera.place(leg.at) + aside + Vector2(-24 * scale * stacked[leg.at], 0)
            at = self._off_aircraft(at)
            trouble = wording.is_deadly(leg) or bool(leg.illegal)
            fill = theme.FIRE if trouble else theme.INK if bright else theme.SOFT
            fill = "#5b3f9a" if self._hostile and not trouble else fill
            marks.disc(screen, at, scale, str(leg.phase), fill, theme.CARD)
            self._take(at, 26 * scale)
            below = at + Vector2(0, 22 * scale)
            if leg.band != band:
                marks.icon(screen, icons.band(leg.band), below, 24 * scale)
                below.y += 18 * scale
            if trouble:
                marks.icon(screen, icons.WARNING, camera.place(leg.end), 26 * scale, theme.FIRE)
            if not wording.is_grave(leg) and wording.odds(leg):
                marks.icon(screen, icons.die(5), below, 18 * scale)
                self._take(below, 20 * scale)
            band = leg.band
            self._attack(leg, bright, crowded)

    def _attack(self, leg: Leg, bright: bool, crowded: set[Hex]) -> None:
        camera, scale = self.camera, self._disc_scale
        if (
            isinstance(leg.attack, ev.Fired)
            and bright
            and self._with_damage
            and self._is_aimed(leg)
        ):
            for at, amount in zip(leg.attack.path, self._damage(leg), strict=False):
                onward = 0.62 if at in crowded or at in {other.at for other in self.legs} else 0
                spot = camera.to_screen(
                    world(at) + heading_vector(leg.attack.direction * 60) * onward
                )
                spot = self._off_aircraft(spot, heading_vector(leg.attack.direction * 60 + 30))
                marks.icon(self.screen, _STAR, spot, 31 * scale)
                style = theme.STRONG.sized(15 * scale)
                marks.label(
                    self.screen, str(amount or "1?"), spot, style, theme.FIRE
                )  # a long shot
                self._take(spot, 26 * scale)
        elif isinstance(leg.attack, ev.Strafed | ev.BombDropped):
            drawing = icons.BOMB if isinstance(leg.attack, ev.BombDropped) else icons.SIGHT
            badge = icons.circle(15, theme.FIRE, theme.CARD, 2) + svg.placed(drawing, scale=0.75)
            marks.icon(self.screen, badge, camera.place(leg.at), 28 * scale, theme.WHITE)

    def _damage(self, leg: Leg) -> list[int]:
        """As the enemy is likeliest to face at each range, or else as he faces now."""
        as_now = self.draft.damage(self._sheet, self._others).get(leg.phase, [])
        likely = self._chances.damage_by_range(self.draft, self._sheet, leg)
        return [likely.get(hexes, amount) for hexes, amount in enumerate(as_now, 1)]

    def _off_aircraft(self, at: Vector2, way: Vector2 | None = None) -> Vector2:
        """Moved to the rim of the hex, if it would lie on an aircraft."""
        rim = self.camera.radius * 1.05
        for plane in self.draft.seen.on_map():
            centre = self.camera.place(plane.at)
            if 0 < (gap := centre.distance_to(at)) < rim * 0.9:
                return centre + (way or (at - centre) / gap) * rim
        return at

    def _take(self, at: Vector2, size: float) -> None:
        self.taken.append(pygame.Rect(0, 0, size, size).move_to(center=at))

    def draw_targets(self, found: list[Target], hot: str) -> None:
        scale = min(self.camera.ui_scale, self.camera.last_still_radius / 34)
        for target in found:
            at, (kind, _, code) = self.camera.to_screen(target.at), target.id.partition(":")
            self._take(at, 2 * TARGET_RADIUS * scale)
            if kind == "fire":
                size = (34 if target.id == hot else 29 if target.promising else 21) * scale
                marks.icon(
                    self.screen,
                    _CROSSHAIR,
                    at,
                    size,
                    theme.GOOD if target.promising else theme.FIRE,
                )
                continue
            nose = svg.placed(icons.solid("M-4.6 -8.6L0 -15.6L4.6 -8.6Z"), angle=target.facing * 60)
            disc = icons.circle(
                9.8, theme.BRASS if target.id == hot else theme.CARD, theme.INK, 1.1
            )
            marks.icon(self.screen, nose + disc, at, 43 * scale)
            marks.label(self.screen, code, at, theme.STRONG.sized(14 * scale), theme.INK)
            if target.danger:
                mark = icons.circle(15, theme.CARD) + svg.placed(
                    DANGER_MARKS[target.danger], scale=0.85
                )
                tail = at - heading_vector(target.facing * 60) * 17 * scale
                marks.icon(self.screen, mark, tail, 18 * scale, theme.FIRE)
