"""The tracks of a finished battle, with its hits, misses and kills marked on them."""

from collections.abc import Sequence
from itertools import pairwise

import pygame
from pygame import Vector2

from game.core import events as ev
from game.core.preview import Plan
from game.core.sheet import WAIT
from game.core.state import Plane
from game.core.view import View
from game.drawing import icons, svg, theme
from game.report.course import BurstTrack, TurnStory
from game.ui.art import aircraft
from game.ui.art.pilot_marks import pilot_mark
from game.ui.board import marks, poses
from game.ui.board.camera import Camera, world
from game.ui.board.figures import colour_of
from game.ui.board.poses import DrawnPose
from game.ui.kit import surfaces

Tracks = dict[str, list[Vector2]]

_POINTS_TO_A_MARK = 12  # three moves
MISS = icons.circle(11, theme.CARD, theme.INK, 5)
_STAR = [Vector2(0, 9 if n % 2 else 15.5).rotate(22.5 * n) for n in range(16)]
KILL = svg.shape(
    [(point.x, point.y) for point in _STAR], theme.INK, theme.BRASS_LIGHT, 1.4
) + icons.stroke("M-4 -4L4 4M4 -4L-4 4", 2.4, theme.WHITE)


def tracks_of(start: View, events: Sequence[ev.Event]) -> Tracks:
    """Of one turn."""
    flown = {plane.id: [poses.pose_of(plane)] for plane in start.on_map()}
    for event in events:
        if isinstance(event, ev.Moved):
            flown[event.who].append(DrawnPose(world(event.at), event.facing * 60, event.band))
    return {who: _smooth(path) for who, path in flown.items()}


def joined(turns: Sequence[Tracks]) -> Tracks:
    whole: Tracks = {}
    for tracks in turns:
        for who, track in tracks.items():
            whole.setdefault(who, track[:1]).extend(track[1:])
    return whole


def _smooth(path: list[DrawnPose]) -> list[Vector2]:
    return [path[0].at] + [
        poses.curve(a, b, n / 4) for a, b in pairwise(path) for n in (1, 2, 3, 4)
    ]


def draw(screen: pygame.Surface, camera: Camera, seen: View, tracks: Tracks) -> None:
    for who, track in tracks.items():
        points, colour = [camera.to_screen(point) for point in track], colour_of(seen, who)
        marks.track(screen, points, colour, 3 * camera.ui_scale)
        mark = surfaces.icon_picture(pilot_mark(colour, theme.INK), round(15 * camera.ui_scale))
        marks.stamp(screen, mark, points[::_POINTS_TO_A_MARK])


def draw_faintly(screen: pygame.Surface, camera: Camera, seen: View, tracks: Tracks) -> None:
    for who, track in tracks.items():
        if len(track) > 1:
            colour = svg.mix(colour_of(seen, who), theme.FADED_PAPER, 0.3)
            pygame.draw.lines(screen, colour, False, [camera.to_screen(p) for p in track], 2)


def draw_gunfire(
    screen: pygame.Surface, camera: Camera, seen: View, turns: Sequence[TurnStory], only: str = ""
) -> None:
    """A miss shows its whole line only when there is one turn to show. `only` is one pilot."""
    scale = camera.ui_scale
    bursts = [burst for turn in turns for burst in turn.bursts if only in ("", burst.who)]
    for burst in bursts:
        start, end = camera.place(burst.start), camera.place(burst.end)
        if burst.miss and len(turns) > 1:
            end = start.move_towards(end, camera.radius * 0.7)
        if burst.miss:
            marks.dashes(screen, start, end, theme.SOFT, 1.4 * scale, 6 * scale)
            marks.icon(screen, MISS, end, 11 * scale)
        else:
            marks.dashes(screen, start, end, colour_of(seen, burst.who), 2 * scale, 6 * scale)
    for burst in bursts:
        if not burst.miss:
            _draw_hit(screen, camera, seen, burst)
    for loss in (loss for turn in turns for loss in turn.losses):
        marks.icon(screen, KILL, camera.place(loss.at), 30 * scale)


def _draw_hit(screen: pygame.Surface, camera: Camera, seen: View, burst: BurstTrack) -> None:
    """Short of the target, so that it shows whence it came and is not under a kill."""
    at = camera.place(burst.end).move_towards(camera.place(burst.start), camera.radius * 0.8)
    colour = colour_of(seen, burst.who)
    ink = theme.INK if pygame.Color(colour).grayscale().r > 150 else theme.WHITE
    marks.disc(screen, at, camera.ui_scale * 0.9, str(burst.damage), colour, ink)
    corner = at + Vector2(9, -9) * camera.ui_scale
    marks.icon(screen, pilot_mark(colour, theme.INK), corner, 12 * camera.ui_scale)


def course_of(plane: Plane, plan: Plan) -> list[Vector2]:
    legs = (DrawnPose(world(leg.end), leg.facing * 60, leg.band) for leg in plan.legs)
    return _smooth([poses.pose_of(plane), *legs])


def draw_plan(screen: pygame.Surface, camera: Camera, plane: Plane, plan: Plan) -> None:
    """A sheet that was never flown, in gold."""
    scale = camera.ui_scale
    for leg in plan.legs:
        if isinstance(leg.attack, ev.Fired):
            for at in leg.attack.path:
                marks.tint(screen, camera.place(at), round(camera.radius), "#f6d67c60", "#85601aa0")
    course = [camera.to_screen(point) for point in course_of(plane, plan)]
    marks.track(screen, course, theme.BRASS_LIGHT, 5 * scale)
    ghost = aircraft.ghost(plane.type, plane.nation, camera.radius, plan.plane.facing * 60)
    marks.centred(screen, ghost, course[-1])
    for phase, leg in enumerate(plan.legs, 1):
        if leg.move != WAIT or leg.attack:
            beside = camera.place(leg.at) + Vector2(0.55, 0).rotate(90 * phase) * camera.radius
            marks.disc(screen, beside, scale * 0.85, str(phase), theme.BRASS_LIGHT, theme.INK)
