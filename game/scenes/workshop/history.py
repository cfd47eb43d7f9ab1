"""Past runs: what each found, the stats that it was made with, and the way back to them."""

from collections.abc import Callable
from functools import partial

from game.drawing import icons, theme
from game.lab.estimates import percent
from game.lab.history import PlaytestRun, history_folder, read_history
from game.lab.report import ReportTable
from game.lab.versions import stat_rows, stats_in_words, swaps
from game.report.words import counted
from game.scenes.chrome import rows_in_view, top_bar
from game.scenes.dialogs import Message
from game.scenes.manager import App
from game.scenes.scene import Scene
from game.scenes.workshop import charts
from game.scenes.workshop.bench import Bench
from game.ui.kit.area import Area
from game.ui.kit.widgets import Look, Ui

_ROW = 52


class HistoryScene(Scene):
    def __init__(
        self,
        app: App,
        bench: Bench,
        compare: Callable[[PlaytestRun], object],
        restore: Callable[[PlaytestRun], object],
    ) -> None:
        super().__init__(app)
        self.runs, self.problems = read_history()
        self._bench, self._compare, self._restore = bench, compare, restore
        self._chosen = 0

    def build(self, ui: Ui) -> None:
        subtitle = "Every playtest, with the stats that it was made with"
        page = top_bar(ui, self, "History", subtitle, back="Back").inset(16)
        left = page.take_left(min(400, page.w * 0.34), 16)
        ui.panel(left)
        ui.panel(page)
        self._list(ui, left.inset(12))
        if self.runs:
            self._details(ui, page.inset(20, 14), self.runs[self._chosen])
        else:
            ui.text("No playtest has been kept yet.", page, theme.WRITTEN, theme.SOFT, "centre")

    def _list(self, ui: Ui, area: Area) -> None:
        if self.problems:
            label = f"{counted(len(self.problems), 'file')} cannot be read"
            ui.button("problems", area.take_bottom(34, 8), label, self._tell, icon=icons.WARNING)
        for (index, run), row in rows_in_view(
            ui, "runs", area, list(enumerate(self.runs)), _ROW, 4
        ):
            look: Look = "chosen" if index == self._chosen else "plain"
            ui.plate(f"run:{index}", row, partial(self._choose, index), look)
            inner = row.inset(10, 4)
            if run.score:
                ui.text(
                    percent(run.score.value), inner.take_right(56, 6), theme.CODE, align="right"
                )
            ui.text(run.title, inner.take_top(inner.h / 2), theme.CONTROL, elide=True)
            about = f"{when_of(run)}, {run.conditions.partition(',')[0]}"
            ui.text(about, inner, theme.LABEL, theme.SOFT, elide=True)

    def _choose(self, index: int) -> None:
        self._chosen = index
        self.memory.scrolls.pop("run", None)

    def _tell(self) -> None:
        text = "\n".join(
            [*map(str, self.problems), f"They stay as they are in {history_folder()}."]
        )
        self.app.push(Message(self.app, "These runs are left out", text))

    def _details(self, ui: Ui, area: Area, run: PlaytestRun) -> None:
        ui.text(run.title, area.take_top(34, 4), theme.HEADING, elide=True)
        bench = self._bench
        differing = swaps(run.aircraft, bench.aircraft, bench.rules)
        if run.design:
            row = area.take_bottom(46, 10)
            tip = "Fly this version and the one on the workbench, on the same seeds"
            tip = tip if differing else "The design on the workbench has these same stats"
            compare = partial(self._compare, run) if differing else None
            ui.primary(
                "compare",
                row.take_right(240, 8),
                "Compare with now" if differing else "The same as now",
                compare,
                icons.SIGHT,
                tip,
            )
            tip, restore = "Put it back on the workbench", partial(self._restore, run)
            ui.button(
                "restore",
                row.take_right(190),
                "Restore this version",
                restore,
                icon=icons.UNDO,
                tip=tip,
            )
        words = [(run.verdict, theme.NAME, theme.INK)]
        words += [(each, theme.PROSE, theme.INK) for each in run.reasons]
        words.append((run.conditions, theme.LABEL, theme.SOFT))
        items = [*(self._stats(run) if run.design else ()), *run.tables]
        charts.page(ui, "run", area, items, words)

    def _stats(self, run: PlaytestRun) -> list[ReportTable]:
        then, now = (stats_in_words(a, run.rules) for a in (run.aircraft, self._bench.aircraft))
        changed, rows = [], []
        for stat, words in then.items():
            rows += stat_rows(stat, words)
            if words != now.get(stat, words):
                changed += stat_rows(stat, words, now[stat])
        since = ReportTable("Beside the design on the workbench", ("stat", "then", "now"), changed)
        every = ReportTable("Its stats", ("stat", run.aircraft.name), rows)
        return [since, every] if changed else [every]


def when_of(run: PlaytestRun) -> str:
    local = run.when.astimezone()
    return f"{local.day} {local:%b, %H:%M}"
