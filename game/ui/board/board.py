"""The map of one battle: its camera, its layers, and the panning and zooming of it."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from math import inf

import pygame
from pygame import Vector2

from game.core.state import Field, Site
from game.core.view import View
from game.sheet.flight_path import ease
from game.ui.board import figures, links, tags
from game.ui.board.camera import Camera, ScrollRun
from game.ui.board.ground import Ground
from game.ui.board.minimap import Minimap
from game.ui.board.poses import Poses
from game.ui.board.stand_ins import STAND_INS
from game.ui.kit import keys
from game.ui.kit.area import Area
from game.ui.kit.widgets import Ui

ZOOM_STEP = 1.25
_DRAG_STARTS = 5  # design pixels; anything less is a click
_KEY_PAN = 90
_WHEEL_PAN = 40
_DRIFT_SECONDS = 0.8
_SHARPENED_A_FRAME = 3
_SETTLE_SECONDS = 0.2  # after a zoom, in which the wheel may well turn again
_SITE_TAGS_FROM = 27  # hex radius


class Board:
    """One battle's map: its ground, camera, minimap and tags."""

    def __init__(
        self, field: Field, sites: tuple[Site, ...] = (), camera: Camera | None = None
    ) -> None:
        """`camera` is that of an earlier board of the same size, whose view is to be kept."""
        self.camera = camera or Camera(field.cols, field.rows)
        self.ground = Ground(field, self.camera.extent, sites)
        self.minimap = Minimap(self.ground.terrain, self.camera)
        self.tags = tags.TagLayout()
        self.players: Mapping[str, str] = {}  # by aircraft, to go on its tag
        self.tag_size = 1.0
        self.detailed = False  # whether a writer has asked for all the odds, and every figure
        self.shown = False
        self._drift = 0.0
        self._fresh = True
        self._just_built = False
        self._blurred = False
        self._settling = 0.0
        self._pressed_at: Vector2 | None = None
        self._dragging = False
        self._scrolling = ScrollRun()
        self._zoom_before_run = self.camera.goal_zoom
        self._notches_zoomed = 0

    def lay_out(self, ui: Ui, area: Area) -> None:
        stage = Area(area.x + 110, area.y, area.w - 110, area.h - 60)
        self.camera.show_in(ui.px(area), ui.px(stage), ui.scale)
        self._just_built = True

    def keep_below(self, ui: Ui, y: float) -> None:
        """Frame the action below whatever reaches down to `y`."""
        stage = self.camera.stage
        self.camera.stage = stage.clip(stage.move_to(top=round(y * ui.scale)))

    def cut(self, drift: bool = False) -> None:
        """Jump to the camera's goal, keeping nothing of where the last viewer was looking."""
        self.camera.taken = False
        self.camera.snap()
        self.tags = tags.TagLayout()
        self._drift, self._fresh, self._pressed_at = float(drift), True, None

    def update(self, seconds: float, reduced_motion: bool) -> bool:
        moving = self._scrolling.update(seconds) or self._drift > 0
        seconds = 1e9 if reduced_motion else seconds
        self._drift = max(0, self._drift - seconds / _DRIFT_SECONDS)
        self._settling = _SETTLE_SECONDS if self.camera.zooming else self._settling - seconds
        return self.camera.update(seconds) or moving or self.ground.unfinished or self._blurred

    @contextmanager
    def painting(
        self, screen: pygame.Surface, seen: View, poses: Poses, band: int | None = None
    ) -> Iterator[None]:
        """Draw the ground and the clouds, and keep whatever is drawn next inside the map's area.

        With a `band`, clouds that do not fill it are faint.
        """
        # After a zoom, frames with time to spare sharpen first the figures and then the ground.
        busy = self.camera.zooming or self._just_built or self._settling > 0
        self._just_built = False
        screen.set_clip(self.camera.viewport)
        try:
            self.ground.draw(screen, self.camera, self._fresh, sharpen=not (busy or self._blurred))
            with STAND_INS.frame(inf if self._fresh else 0 if busy else _SHARPENED_A_FRAME):
                self._fresh, self.shown = False, True
                figures.draw_ground(screen, self.camera, seen, poses)
                figures.draw_clouds(screen, self.camera, seen, ease(self._drift), band)
                self.minimap.redraw(seen, poses)
                yield
            self._blurred = STAND_INS.used
        finally:
            screen.set_clip(None)

    def draw_tags(
        self,
        screen: pygame.Surface,
        seen: View,
        poses: Poses,
        chosen: str = "",
        fresh: Mapping[str, int] | None = None,
        keep_clear: Iterable[pygame.Rect] = (),
        panels: Sequence[pygame.Rect] = (),
        untagged: str = "",
    ) -> None:
        with_sites = self.camera.radius >= _SITE_TAGS_FROM * self.camera.ui_scale
        wanted = tags.tags_of(seen, poses, chosen, fresh or {}, with_sites, self.players)
        for site in seen.sites:  # a tag with no subject would seem to be some aircraft's
            if any(panel.collidepoint(self.camera.place(site.at)) for panel in panels):
                wanted.pop(site.id, None)
        figures.draw_headings(screen, self.camera, poses)
        badges = links.draw(screen, self.camera, seen, poses)
        clear = [*keep_clear, *panels, *badges]
        self.tags.draw(screen, self.camera, wanted, clear, self.tag_size, untagged)

    def prepare_tags(self, seen: View, poses: Poses, fresh: Mapping[str, int]) -> None:
        tags.prepare(seen, poses, fresh, self.camera.ui_scale * self.tag_size, self.players)

    def aircraft_at(self, pixel: tuple[int, int], poses: Poses) -> str:
        """The aircraft whose picture or tag is under the pointer."""
        point = self.camera.to_world(pixel)
        for who, rect in self.tags.rects.items():
            if who in poses and rect.collidepoint(pixel):
                return who
        near = {who: pose.at.distance_to(point) for who, pose in poses.items()}
        nearest = min(near, key=near.__getitem__, default="")
        reach = 0.85 * figures.figure_radius(self.camera) / self.camera.radius
        return nearest if nearest and near[nearest] < reach else ""

    def steer(self, event: pygame.Event, pointer: tuple[int, int]) -> bool:
        """Pan and zoom. True if the event was used for that, and so is not a click."""
        camera = self.camera
        if event.type == pygame.KEYDOWN:
            return self._key(event.key)
        if event.type == pygame.MOUSEWHEEL and camera.viewport.collidepoint(pointer):
            self._wheel(event, pointer)
            return True
        if event.type == pygame.MOUSEBUTTONDOWN and event.button <= pygame.BUTTON_RIGHT:
            inside = camera.viewport.collidepoint(pointer)
            self._pressed_at, self._dragging = Vector2(pointer) if inside else None, False
        elif event.type == pygame.MOUSEMOTION and self._pressed_at is not None:
            if not any(event.buttons):
                self._pressed_at = None
            elif (
                self._dragging
                or self._pressed_at.distance_to(pointer) > _DRAG_STARTS * camera.ui_scale
            ):
                camera.pan(self._pressed_at - pointer)
                self._pressed_at, self._dragging = Vector2(pointer), True
                self.ground.unfinished = True  # asks for a frame
                return True
        elif event.type == pygame.MOUSEBUTTONUP:
            was_click = self._pressed_at is not None and not self._dragging
            self._pressed_at = None
            return not was_click
        return False

    def _key(self, key: int) -> bool:
        if key in keys.ARROWS:
            self.camera.pan(Vector2(keys.ARROWS[key]) * _KEY_PAN * self.camera.ui_scale, glide=True)
        elif key in (pygame.K_PAGEUP, pygame.K_PAGEDOWN):
            self.camera.zoom(ZOOM_STEP if key == pygame.K_PAGEUP else 1 / ZOOM_STEP)
        else:
            return False
        return True

    def _wheel(self, event: pygame.Event, pointer: tuple[int, int]) -> None:
        """It moves by `x` and `y`, which add up to the whole way: see `scrolling`."""
        camera, run, down = self.camera, self._scrolling, event.y
        if pygame.key.get_mods() & (pygame.KMOD_CTRL | pygame.KMOD_GUI):
            self._zoom_by(down, pointer)
            return
        run.add(event.precise_x, event.precise_y)
        if not run.gliding:
            if len(run.steps) == 1:
                self._zoom_before_run, self._notches_zoomed = camera.goal_zoom, 0
            self._notches_zoomed += down
            self._zoom_by(down, pointer)
            return
        if run.steps:  # the glide began with steps that a wheel might have made
            camera.zoom(self._zoom_before_run / camera.goal_zoom, pointer)
            down, run.steps = down + self._notches_zoomed, []
        camera.pan(Vector2(event.x, -down) * _WHEEL_PAN * camera.ui_scale, glide=True)

    def _zoom_by(self, notches: float, pointer: tuple[int, int]) -> None:
        self.camera.zoom(1.15 ** max(-2, min(2, notches)), pointer)
