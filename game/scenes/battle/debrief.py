"""Who won and why, how each pilot fared, and the tracks that they flew."""

from itertools import pairwise

import pygame
from pygame import Vector2

from game.core import events as ev
from game.core.ending import ENDINGS
from game.core.state import Plane, Verdict
from game.core.tally import tally
from game.core.war import missions
from game.report import points, words
from game.report.log import narrate
from game.scenes.battle.badges import badge
from game.scenes.battle.map_scene import MapScene
from game.scenes.battle.session import Session
from game.scenes.chrome import top_bar
from game.ui.art import aircraft
from game.ui.board import figures, marks, poses
from game.ui.board.camera import world
from game.ui.board.poses import Pose
from game.ui.board.tags import Tag
from game.ui.kit import icons, theme
from game.ui.kit.area import Area
from game.ui.kit.canvas import text_height
from game.ui.kit.widgets import SCROLLBAR, Ui

_ROW = 66
_WHEN = 64
_TOLD = (ev.Downed, ev.SiteDestroyed, ev.Boarded, ev.Collided)
_COLUMNS = (
    ("Hits", "Bursts that hit, of those fired"),
    ("Dealt", "Damage done to aircraft"),
    ("Taken", "Damage taken"),
    ("Kills", "Enemy aircraft shot down"),
)


class DebriefScene(MapScene):
    def __init__(self, session: Session) -> None:
        self.battle = battle = session.host.finished()
        super().__init__(session, seen=battle.view())
        assert self.seen.outcome
        self.outcome = self.seen.outcome
        self.figures = tally(battle.all_events())
        self.turns_flown = battle.turns_flown
        self.tracks = self._tracks()
        self.moments = self._moments()
        self.seen.clouds = ()  # they would hide the tracks
        field = self.seen.field
        survivors = (
            p for p in self.seen.planes.values() if p.status != "down" and field.holds(p.at)
        )
        self.poses = {plane.id: poses.pose_of(plane) for plane in survivors}
        lost = session.audience is not None and session.audience not in self.outcome.victors
        self.app.sound.play("defeat" if lost or not self.outcome.victors else "victory")

    def _tracks(self) -> dict[str, list[Vector2]]:
        flown: dict[str, list[Pose]] = {}
        for index in range(self.battle.turns):
            before, _, _, events = self.battle.turn(index)
            for plane in before.on_map():
                flown.setdefault(plane.id, [poses.pose_of(plane)])
            for event in events:
                if isinstance(event, ev.Moved):
                    flown[event.who].append(Pose(world(event.at), event.facing * 60, event.band))
        return {
            who: [path[0].at]
            + [poses.curve(a, b, n / 4) for a, b in pairwise(path) for n in (1, 2, 3, 4)]
            for who, path in flown.items()
        }

    def _moments(self) -> list[tuple[str, str]]:
        """The turns on which the battle hinged."""
        moments = []
        for index in range(self.battle.turns):
            before, _, _, events = self.battle.turn(index)
            lines = [line for line in narrate(before, events) if type(events[line.event]) in _TOLD]
            moments += [(f"Turn {before.turn}", str(line)) for line in lines]
        if self.outcome.verdicts:  # or else the headline's reason says this
            moments.append((f"Turn {self.seen.turn}", ENDINGS[self.outcome.ended_by]))
        return moments

    def enter(self) -> None:
        if not self.app.came_from_overlay:
            self._framed = False  # a replay has moved the camera

    def action(self) -> list[Vector2]:
        return [point for track in self.tracks.values() for point in track]

    def build(self, ui: Ui) -> None:
        turns = words.counted(self.turns_flown, "turn")
        area = top_bar(ui, self, "Debrief", turns, (self.battle.title, ""))
        inside = self.side_panel(ui, area, 560 if area.w >= 1280 else 500).inset(20, 14)
        headline = words.headline(self.seen, self.outcome)
        ui.text(headline, inside.take_top(46), theme.TITLE, elide=True)
        ui.paragraph(words.reason(self.outcome), inside.take_top(26, 4), theme.WRITTEN, theme.SOFT)
        if self.outcome.points:
            sums = points.working(self.seen, self.outcome.points)
            ui.paragraph(sums, inside.take_top(text_height(sums, inside.w, theme.BODY), 6))
        self.build_foot(ui, inside.take_bottom(50, 12))
        width = inside.w - SCROLLBAR
        heights = [58 + text_height(v.why, width - 56, theme.BODY) for v in self.outcome.verdicts]
        height = sum(heights) + 8 * len(heights) + 30 + _ROW * len(self.seen.planes)
        told = [text_height(text, width - _WHEN, theme.PROSE) + 4 for _, text in self.moments]
        with ui.scroll("debrief", inside, height + sum(told) + 38 * bool(told)) as page:
            for verdict, tall in zip(self.outcome.verdicts, heights, strict=True):
                self._verdict(ui, page.take_top(tall, 8), verdict)
            head = page.take_top(30)
            for (name, tip), cell in zip(_COLUMNS, head.take_right(196, 8).columns(4), strict=True):
                ui.text(name, cell, theme.TAG, theme.SOFT, "centre")
                ui.tip(f"column:{name}", cell, tip)
            ui.section("Pilots", head)
            for plane in self.seen.planes.values():
                self._pilot(ui, page.take_top(_ROW - 4, 4), plane)
            if told:
                ui.section("How it went", page.take_top(38))
            for (when, text), tall in zip(self.moments, told, strict=True):
                row = page.take_top(tall)
                ui.text(when, row.take_left(_WHEN).take_top(21), theme.TAG, theme.SOFT)
                ui.paragraph(text, row, theme.PROSE)
        self.lay_out_map(ui, area)

    def build_foot(self, ui: Ui, foot: Area) -> None:
        ui.button("leave", foot.take_left(100, 8), "Close", self.back, tip="Esc")
        ui.button("replay", foot.take_left(130, 12), "Watch again", self.session.open_replay)
        ui.primary("rematch", foot, "Rematch", self.session.rematch, icons.PROPELLER)

    def _verdict(self, ui: Ui, area: Area, verdict: Verdict) -> None:
        ui.card(area)
        inner = area.inset(10, 7)
        ui.icon(icons.emblem(verdict.side), inner.take_left(26, 10), 26)
        head = inner.take_top(24)
        result, ink = ("Succeeded", theme.GOOD) if verdict.success else ("Failed", theme.FIRE)
        head.take_right(ui.text(result, head, theme.CODE, ink, "right"), 8)
        brief = missions.MISSIONS.get(verdict.mission)
        ui.text(brief.name if brief else "Patrol", head, theme.NAME)
        number = dict(self.seen.missions)[verdict.side].number if brief else 0
        task = brief.task.format(n=number) if brief else "Come back, and down more than you lose"
        ui.text(task, inner.take_top(20), theme.LABEL, theme.SOFT)
        ui.paragraph(verdict.why, inner)

    def _pilot(self, ui: Ui, row: Area, plane: Plane) -> None:
        seen, did = self.seen, self.figures[plane.id]
        ui.plate(f"pilot:{plane.id}", row, lambda: None, tip=self._story(plane))
        inner = row.inset(0, 4)
        kills = sum(seen.planes[victim].side != plane.side for victim in did.victims)
        values = f"{did.bursts_hit}/{did.bursts}", did.damage_dealt, did.damage_taken, kills
        cells = inner.take_right(196, 4).take_top(36).columns(4)
        for value, cell in zip(values, cells, strict=True):
            ui.text(str(value), cell, theme.CODE, align="centre")
        colour = figures.colour_of(seen, plane.id)
        ui.card(inner.take_left(10, 2).inset(2, 0).moved(3, 0), colour, theme.INK, radius=3)
        frame = inner.take_left(54, 8)
        ui.picture(
            aircraft.portrait(plane.type, plane.nation, ui.px(frame.inset(2)).size, colour), frame
        )
        story = Area(inner.x, inner.bottom - 20, inner.w + 192, 20)
        name = inner.take_top(34)
        ui.icon(badge(seen, plane), name.take_left(16, 6))
        name.take_left(ui.text(plane.name, name, theme.NAME, elide=True), 8)
        about = (self.session.host.seat_of(plane.id).player, plane.type.name)
        if name.w > 60:
            told = ", ".join(each for each in about if each not in ("", plane.name))
            ui.text(told, name.moved(0, 1), theme.LABEL, theme.SOFT, elide=True)
        ink = theme.FIRE if plane.fate in ("killed", "prisoner") else theme.SOFT
        ui.text(self._story(plane), story, theme.LABEL, ink, elide=True)

    def _story(self, plane: Plane) -> str:
        did, planes = self.figures[plane.id], self.seen.planes
        told = [words.fate_words(plane)]
        if did.lost_to:
            by = words.listed([planes[who].name for who in did.downed_by])
            told.insert(0, words.loss_words(did.lost_to, by))
        if plane.status != "down" and self.seen.field.holds(plane.at):
            if self.outcome.points:
                told = ["Still up at the end"]
            elif plane.status == "driven-off":
                told.append("Not over his own lines at the end")
        told += [
            f"{verb} {words.counted(len(things), noun)}"
            for verb, things, noun in (
                ("Bombed", plane.progress.targets_hit, "target"),
                ("Made", plane.progress.strafed, "strafing run"),
                ("Photographed", plane.progress.boards, "board"),
            )
            if things
        ]
        if did.sites_destroyed:
            told.append(f"Destroyed {len(did.sites_destroyed)} on the ground")
        if plane.passenger and planes[plane.passenger].fate == "rescued":
            told.append(f"Rescued {planes[plane.passenger].name}")
        return ". ".join(told) + "."

    def back(self) -> None:
        self.session.close()

    def paint(self, screen: pygame.Surface) -> None:
        camera = self.board.camera
        chosen = self.memory.hot.removeprefix("pilot:")
        with self.board.painting(screen, self.seen, self.poses):
            for who, track in self.tracks.items():
                if chosen in self.tracks and who != chosen:
                    continue
                points = [camera.to_screen(point) for point in track]
                colour = figures.colour_of(self.seen, who)
                marks.track(screen, points, colour, 3 * camera.ui_scale)
                marks.icon(
                    screen, icons.circle(12, colour, theme.INK, 3), points[0], 14 * camera.ui_scale
                )
            figures.draw_aloft(screen, camera, self.seen, self.poses, 0)
            named = {who: (self._tag(who), track[-1]) for who, track in self.tracks.items()}
            self.board.tags.draw(screen, camera, named, self.covered())

    def _tag(self, who: str) -> Tag:
        plane = self.seen.planes[who]
        left = plane.strength_left * (plane.status != "down")
        return Tag(plane.name, None, left, plane.strength, "", figures.colour_of(self.seen, who))
