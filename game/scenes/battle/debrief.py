"""Who won and why, how each pilot fared, what he can learn, and the tracks that they flew."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

import pygame
from pygame import Vector2

from game import scenes
from game.coach.remark import CoachRemark
from game.core import events as ev
from game.core.ending import ENDINGS
from game.core.state import Plane, Verdict
from game.core.tally import tally
from game.drawing import icons, theme
from game.report import course, points, words
from game.report.debrief import mission_of, story
from game.report.log import narrate
from game.report.points import result_for
from game.scenes.battle import pilot_rows, result_plate, strength_chart, tracks
from game.scenes.battle.coaching import Coaching
from game.scenes.battle.map_scene import MapScene
from game.scenes.battle.session import Session, fresh_seed
from game.scenes.chrome import top_bar
from game.ui.board import figures, poses
from game.ui.board.figures import badge
from game.ui.board.tags import Tag
from game.ui.kit.area import Area
from game.ui.kit.canvas import text_height
from game.ui.kit.widgets import SCROLLBAR, Look, Ui

_ROW = 66
_WHEN = 64
_TRAIL = 2  # earlier turns that show faintly behind the one picked
_IN_THE_FIGHT = 20  # hex radii from a pupil
_FEW = 4  # pilots; with more, single hits are not told
_DUEL = 2  # with more, their table goes below the coach, who would be out of sight
_TOLD = (ev.Downed, ev.SiteDestroyed, ev.Boarded, ev.Collided)
_SIDE_COLOURS = {"allied": "#28498a", "german": theme.FIRE}


class DebriefScene(MapScene):
    def __init__(self, session: Session, medals: Callable[[Ui, Area], None] | None = None) -> None:
        """`medals` draws a row under the result."""
        self._medals = medals
        self.battle = battle = session.host.finished()
        super().__init__(session, seen=battle.view())
        assert self.seen.outcome
        self.outcome = self.seen.outcome
        self.result = result_for(self.outcome, session.table.audience)
        self.figures = tally(battle.all_events(), self.seen)
        self.turns_flown = battle.turns_flown
        turns = [battle.turn(index) for index in range(battle.turns)]
        if len(turns) > 1 and not any(isinstance(e, ev.Moved | ev.Spun) for e in turns[-1].events):
            turns.pop()  # it was ended by agreement before anyone flew
        self.chapters = [course.chapter(turn.start, turn.events) for turn in turns]
        self._by_turn = [tracks.tracks_of(turn.start, turn.events) for turn in turns]
        self.tracks = tracks.joined(self._by_turn)
        self.moments = self._moments()
        self.seen.clouds = ()  # they would hide the tracks
        self.coaching = Coaching(battle, self.chapters, self._pupil())
        self._look_at(None, None)
        self.app.sound.play(self.result.mood)

    def _pupil(self) -> str:
        """A player if there is one, and one who lost before one who won."""
        planes, seat_of = self.chapters[0].start.planes.values(), self.battle.seat_of
        return min(
            planes, key=lambda p: (not seat_of(p.id).human, p.side in self.outcome.victors)
        ).id

    def _moments(self) -> list[tuple[str, str]]:
        """The turns on which the battle hinged."""
        moments, few = [], len(self.seen.planes) <= _FEW
        for index in range(self.battle.turns):
            before, _, _, events = self.battle.turn(index)
            for line in narrate(before, events):
                if type(events[line.event]) in _TOLD:
                    moments.append((f"Turn {before.turn}", str(line)))
                elif few and type(events[line.event]) is ev.Hurt:
                    moments.append((f"Turn {before.turn}", line.text))
        if self.outcome.verdicts:  # or else the headline's reason says this
            moments.append((f"Turn {self.seen.turn}", ENDINGS[self.outcome.ended_by]))
        return moments

    def enter(self) -> None:
        if not self.app.came_from_overlay:
            self._framed = False  # a replay has moved the camera

    def leave(self) -> None:
        self.coaching.stop()

    def update(self, seconds: float) -> bool:
        if news := self.coaching.gather():
            self.refresh()
        return super().update(seconds) or news

    def coach(self, who: str) -> None:
        if who != self.coaching.who:
            self.coaching.stop()
            self.coaching = Coaching(self.battle, self.chapters, who)
            self._look_at(self.index, None)

    def show_turn(self, index: int | None) -> None:
        """One turn, or with None the whole battle."""
        self._look_at(index, None)
        if index is None or not self.board.camera.taken:
            self.fit()

    def show_remark(self, remark: CoachRemark | None) -> None:
        self._look_at(remark.turn_index if remark else None, remark)
        self.fit()
        if remark and remark.replay and remark.turn_index is not None:
            start, caption = self.chapters[remark.turn_index].start, "The coach's line"
            self.app.push(scenes.ResolutionScene(self.session, start, remark.replay, caption))

    def _look_at(self, index: int | None, remark: CoachRemark | None) -> None:
        """A better sheet is shown from the start of its turn, and any other turn at its end."""
        self.index, self.remark, self._sky = index, remark, self.seen
        if index is not None:
            turn = self.chapters[index]
            sky = turn.start if remark and remark.plan else turn.end
            self._sky = replace(sky, clouds=turn.start.clouds)
        field, planes = self.seen.field, self._sky.planes.values()
        up = (plane for plane in planes if plane.status != "down" and field.holds(plane.at))
        self.poses = {p.id: poses.pose_of(p) for p in up if p.id in self._tracks_shown()}

    def _tracks_shown(self) -> tracks.Tracks:
        return self.tracks if self.index is None else self._by_turn[self.index]

    def try_again(self, index: int) -> None:
        flying = self.chapters[index].start.on_map()
        humans = {p.id for p in flying if self.battle.seat_of(p.id).human} | {self.coaching.who}
        Session(self.app, self.battle.taken_over(index, humans, fresh_seed())).start()

    def action(self) -> list[Vector2]:
        shown, who = list(self._tracks_shown().values()), self.coaching.who
        if self.remark:
            own = self._tracks_shown()[who]
            shown = [track for track in shown if track[0].distance_to(own[0]) < _IN_THE_FIGHT]
            if self.remark.plan:
                shown.append(tracks.course_of(self._sky.planes[who], self.remark.plan))
        return [point for track in shown for point in track]

    def build(self, ui: Ui) -> None:
        turns = words.counted(self.turns_flown, "turn")
        area = top_bar(ui, self, "Debrief", turns, (self.battle.title, ""))
        roomy = area.h > 700
        inside = self.side_panel(ui, area, 560 if area.w >= 1280 else 500).inset(20, 14)
        plate, headline = (
            inside.take_top(104 if roomy else 78, 8),
            words.headline(self.seen, self.outcome),
        )
        result_plate.build(ui, plate, self.result, headline, self._winners_badge())
        self.build_foot(ui, inside.take_bottom(50 if roomy else 44, 10))
        if self._medals:
            self._medals(ui, inside.take_top(38, 6))
        self._page(ui, inside)
        self._chart(ui, area.take_bottom(150 if roomy else 112))
        self.lay_out_map(ui, area)

    def _winners_badge(self) -> str:
        cheered = (
            (self.session.table.audience,) if self.session.table.audience else self.outcome.victors
        )
        return next(
            (badge(self.seen, p) for p in self.seen.planes.values() if p.side in cheered), ""
        )

    def _page(self, ui: Ui, area: Area) -> None:
        width, reason = area.w - SCROLLBAR, words.reason(self.outcome)
        sums = points.working(self.seen, self.outcome.points) if self.outcome.points else ""
        said = [(reason, theme.WRITTEN, theme.SOFT), (sums, theme.BODY, theme.INK)]
        heights = [self._verdict_height(v, width) for v in self.outcome.verdicts]
        told = [text_height(text, width - _WHEN, theme.PROSE) + 4 for _, text in self.moments]
        height = sum(text_height(text, width, style) + 2 for text, style, _ in said)
        height += sum(heights) + 8 * len(heights) + 30 + _ROW * len(self.seen.planes)
        height += self.coaching.height(width) + sum(told) + (38 if told else 0)
        with ui.scroll("debrief", area, height) as page:
            for text, style, ink in said:
                line = page.take_top(text_height(text, width, style), 2)
                if text:
                    ui.paragraph(text, line, style, ink)
            for verdict, tall in zip(self.outcome.verdicts, heights, strict=True):
                self._verdict(ui, page.take_top(tall, 8), verdict)
            duel = len(self.seen.planes) <= _DUEL
            if duel:
                self._pilots(ui, page)
            self.coaching.build(ui, page, width, self.remark, self.show_remark, self.try_again)
            if not duel:
                self._pilots(ui, page)
            if told:
                ui.section("How it went", page.take_top(38))
            for (when, text), tall in zip(self.moments, told, strict=True):
                row = page.take_top(tall)
                ui.text(when, row.take_left(_WHEN).take_top(21), theme.TAG, theme.SOFT)
                ui.paragraph(text, row, theme.PROSE)

    def _pilots(self, ui: Ui, page: Area) -> None:
        pilot_rows.heading(ui, page.take_top(30))
        for who, plane in self.seen.planes.items():
            row, did = page.take_top(_ROW - 4, 4), self.figures[who]
            look: Look = "chosen" if who == self.coaching.who else "plain"
            told = self.story_of(plane)
            tip = f"{told} Click for the coach's word to him."
            ui.plate(f"pilot:{who}", row, partial(self.coach, who), look, tip)
            pilot_rows.row(ui, row, self.seen, plane, did, self.battle.seat_of(who).player, told)

    def story_of(self, plane: Plane) -> str:
        return story(self.seen, plane, self.figures[plane.id])

    def _chart(self, ui: Ui, area: Area) -> None:
        lines, seen = [], self.seen
        for side, values in course.strengths(self.chapters).items():
            alone = seen.field.free_for_all
            name = seen.planes[side].name if alone else words.SIDE_NAMES[side]
            colour = figures.colour_of(seen, side) if alone else _SIDE_COLOURS[side]
            lines.append(strength_chart.StrengthLine(name, colour, tuple(values), alone))
        strength_chart.build(ui, area, tuple(lines), self.index, self.show_turn)

    def build_foot(self, ui: Ui, foot: Area) -> None:
        ui.button("leave", foot.take_left(100, 8), "Close", self.back, tip="Esc")
        ui.button("replay", foot.take_left(130, 12), "Watch again", self.session.open_replay)
        ui.primary("rematch", foot, "Rematch", self.session.rematch, icons.PROPELLER)

    def _verdict_height(self, verdict: Verdict, width: float) -> float:
        return 58 + text_height(verdict.why, width - 56, theme.BODY)

    def _verdict(self, ui: Ui, area: Area, verdict: Verdict) -> None:
        ui.card(area)
        inner = area.inset(10, 7)
        ui.icon(icons.emblem(verdict.side), inner.take_left(26, 10), 26)
        head = inner.take_top(24)
        result, ink = ("Succeeded", theme.GOOD) if verdict.success else ("Failed", theme.FIRE)
        head.take_right(ui.text(result, head, theme.CODE, ink, "right"), 8)
        name, task = mission_of(self.seen, verdict)
        ui.text(name, head, theme.NAME)
        ui.text(task, inner.take_top(20), theme.LABEL, theme.SOFT)
        ui.paragraph(verdict.why, inner)

    def back(self) -> None:
        self.session.close()

    def paint(self, screen: pygame.Surface) -> None:
        camera, sky, shown = self.board.camera, self._sky, self._tracks_shown()
        only = self.memory.hot.removeprefix("pilot:")
        only = only if only in shown else ""
        turns, plan = self.chapters, self.remark.plan if self.remark else None
        with self.board.painting(screen, sky, self.poses):
            if self.index is not None:
                turns = turns[self.index : self.index + 1]
                earlier = self._by_turn[max(0, self.index - _TRAIL) : self.index]
                tracks.draw_faintly(screen, camera, self.seen, tracks.joined(earlier))
            tracks.draw(screen, camera, self.seen, {only: shown[only]} if only else shown)
            if plan:
                tracks.draw_plan(screen, camera, sky.planes[self.coaching.who], plan)
            figures.draw_aloft(screen, camera, sky, self.poses, 0)
            if not plan:
                tracks.draw_gunfire(screen, camera, self.seen, turns, only)
            named = {
                who: (self._tag(who), track[0 if plan else -1]) for who, track in shown.items()
            }
            self.board.tags.draw(screen, camera, named, self.covered())

    def _tag(self, who: str) -> Tag:
        plane = self._sky.planes[who]
        left = plane.strength_left * (plane.status != "down")
        band = plane.band if self.index is not None and left else None
        return Tag(plane.name, band, left, plane.strength, "", figures.colour_of(self.seen, who))
