"""The list of lessons."""

from functools import partial
from itertools import chain
from math import ceil

from game.drawing import icons, theme
from game.scenes.chrome import top_bar
from game.scenes.manager import App
from game.scenes.scene import Scene
from game.scenes.school.lessons import LESSONS, SchoolLesson
from game.scenes.school.session import LessonSession
from game.ui.art import aircraft
from game.ui.kit.area import Area
from game.ui.kit.widgets import Ui


class SchoolScene(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.scenarios = [lesson.battle().scenario for lesson in LESSONS]

    def build(self, ui: Ui) -> None:
        area = top_bar(ui, self, "Flying school", "A minute or two each", back="Hangar").inset(12)
        panel = area.centred(min(area.w, 1000), min(area.h, 600))
        ui.panel(panel)
        inside, passed = panel.inset(22, 16), self.app.settings.lessons_passed
        ui.text("Earn your wings", inside.take_top(46, 6), theme.TITLE)
        foot = inside.take_bottom(52, 12)
        due = next((lesson for lesson in LESSONS if lesson.id not in passed), None)
        columns = (column.rows(ceil(len(LESSONS) / 2), 6) for column in inside.columns(2, 10))
        for index, (lesson, row) in enumerate(zip(LESSONS, chain(*columns), strict=False)):
            self._row(ui, row, index, lesson is due)
        label = f"Fly lesson {LESSONS.index(due) + 1}" if due else "To the hangar"
        action = partial(self._fly, due) if due else self.back
        ui.primary("fly", foot.take_right(260), label, action, icons.PROPELLER)
        count = sum(lesson.id in passed for lesson in LESSONS)
        ui.text(f"{count} of {len(LESSONS)} passed", foot, theme.WRITTEN, theme.SOFT)

    def _row(self, ui: Ui, row: Area, index: int, due: bool) -> None:
        lesson, scenario = LESSONS[index], self.scenarios[index]
        ui.plate(lesson.control, row, partial(self._fly, lesson), "chosen" if due else "plain")
        inner = row.inset(14, 6)
        number = inner.take_left(32, 14)
        ui.icon(icons.circle(15, theme.BRASS if due else theme.INK), number, 32)
        ui.text(str(index + 1), number, theme.CODE, theme.INK if due else theme.CARD, "centre")
        frame, enemy = inner.take_right(64, 8), scenario.entries[-1]
        ui.picture(aircraft.portrait(enemy.type, enemy.nation, ui.px(frame).size), frame)
        if lesson.id in self.app.settings.lessons_passed:
            ui.icon(icons.TICK, inner.take_right(24), 22, theme.GOOD)
        name, aim = inner.centred(inner.w, 46).rows(2)
        ui.text(scenario.name, name, theme.SUBHEADING)
        ui.text(lesson.aim, aim, theme.BODY, theme.SOFT)

    def _fly(self, lesson: SchoolLesson) -> None:
        LessonSession(self.app, lesson).start()
