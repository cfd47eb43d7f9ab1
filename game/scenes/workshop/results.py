"""A playtest as it runs and when it is done: the verdict, the charts, and its games to watch."""

from collections.abc import Callable, Sequence
from concurrent.futures import Future
from dataclasses import replace
from datetime import datetime
from functools import partial

from game.drawing import icons, theme
from game.files.atomic import write_atomically
from game.files.stats import fighting_stats, flown_stats
from game.lab.dials import stat_set_by
from game.lab.duel import results_table
from game.lab.exports import report_csv, report_html
from game.lab.figures import cause_words
from game.lab.history import PlaytestRun, keep
from game.lab.matchup import Games, Matchup
from game.lab.report import RESULT_COLOURS, Chart, Report, ReportTable
from game.lab.study import BackgroundRun, Study, in_background
from game.lab.totals import DRAW, A, B, Totals
from game.lab.verdicts import verdict
from game.lab.why import why_of
from game.lab.workers import LabError
from game.match.match import Match
from game.paths import shared_folder
from game.report.words import TEAM_NAMES, counted
from game.scenes.battle.session import Session
from game.scenes.chrome import rows_in_view, top_bar
from game.scenes.manager import App
from game.scenes.scene import Scene
from game.scenes.workshop import charts
from game.scenes.workshop.bench import Bench
from game.scenes.workshop.flying import fly
from game.ui.kit.area import Area
from game.ui.kit.canvas import text_height
from game.ui.kit.widgets import Ui

_GAME_ROW, _SECTION = 44, 28
_TABS = (("results", "Results"), ("why", "Why"))
_VERDICT, _TALLEST_HEADING = theme.SUBHEADING, 60


class ResultsScene(Scene):
    """Runs a study in the background, and shows its findings as they come."""

    def __init__(
        self,
        app: App,
        study: Study,
        bench: Bench | None,
        trial: Matchup | None = None,
        heard: Callable[[str], object] = lambda _: None,
    ) -> None:
        """With the `trial` as it was set, it is kept in the history. A scenario has no bench.

        `heard` is given the verdict's headline, if the study runs to its end.
        """
        super().__init__(app)
        self.run = BackgroundRun(study)
        self.report: Report | None = None
        self.running = True
        self._bench, self._unkept = bench, trial
        self._heard = heard
        self._design = bench.design if bench else None
        self._tab = _TABS[0][0]
        self._played = 0
        self._trouble = ""
        self._picked: int | None = None  # the match-up whose games are listed
        self._replay: Future[Match] | None = None

    def update(self, seconds: float) -> bool:
        if self.running and (self.run.finished or self.run.played != self._played):
            self._catch_up()
        if self._replay and self._replay.done():
            replay, self._replay = self._replay, None
            Session(self.app, replay.result()).open_replay()
        return self._replay is not None

    def _catch_up(self) -> None:
        self.running, self._played = not self.run.finished, self.run.played
        try:
            self.report = self.run.report()
        except LabError as error:
            self._trouble = f"The playtest could not go on: {error}."
        if not self.running:
            self._keep()
            if self.report and not (self._trouble or self.report.data["stopped_early"]):
                self._heard(self.report.headline)
        self.refresh()

    def _keep(self) -> None:
        report, trial, self._unkept = self.report, self._unkept, None
        if trial and report and any(totals.games for _, totals in report.played):
            try:
                keep(PlaytestRun.of(report, trial, self._design))
            except OSError as error:
                self.app.notify(
                    f"This run could not be kept as {error.filename}: {error.strerror}."
                )

    def verdict_on(self, matchup: Matchup) -> tuple[str, Totals] | None:
        """The headline and games of this match-up, however the design is now named or painted."""

        def as_flown(each: Matchup) -> tuple[object, ...]:
            return fighting_stats(each.a, each.rules), replace(each, a=each.b, seed=0)

        report, wanted = self.report, as_flown(matchup)
        for place, (flown, totals) in enumerate(report.played if report else ()):
            if report and totals.games and as_flown(flown) == wanted:
                headline = report.headline if place == (report.most_even or 0) else ""
                return headline or verdict(totals, flown.names).headline, totals
        return None

    def _cancel(self) -> None:
        self.run.cancel()
        self._catch_up()

    def back(self) -> None:
        if self.running and self.report:
            self._cancel()
        else:
            super().back()

    def leave(self) -> None:
        if self.running:
            self._cancel()

    def build(self, ui: Ui) -> None:
        report = self.report
        page = top_bar(ui, self, "Playtest", report.title if report else "", back="Back").inset(16)
        side = page.take_right(min(360, page.w * 0.29), 16)
        said = self._trouble or (report.verdict if report else "Starting the engines…")
        notes = f"{report.conditions}. {report.caveat}" if report else ""
        long = text_height(said, page.w - 40, _VERDICT) > _TALLEST_HEADING
        style = theme.NAME if long else _VERDICT
        tall = text_height(said, page.w - 40, style)
        small = text_height(notes, page.w - 40, theme.LABEL)
        head = page.take_top(min(tall, 135) + small + 62, 12)
        ui.panel(head)
        self._progress(ui, (head := head.inset(20, 12)).take_top(_SECTION, 2))
        ui.paragraph(notes, head.take_bottom(small), theme.LABEL, theme.SOFT, elide=True)
        ui.paragraph(said, head, style, theme.SOFT if self.running else theme.INK, elide=True)
        ui.panel(page)
        self._main_button(ui, side.take_bottom(56, 12))
        ui.panel(side)
        if report and (self._played or not report.played):
            self._findings(ui, page.inset(20, 12), report)
            self._games(ui, side.inset(14, 12), report)

    def _progress(self, ui: Ui, row: Area) -> None:
        if not self.running:
            ui.section("Verdict", row)
            return
        planned = max(1, self.run.study.planned)
        ui.text("SO FAR", row.take_left(70), theme.CAPS, theme.SOFT)
        most = "" if self.run.study.games else "at most "
        done = f"{self._played:,} of {most}{planned:,} games"
        ui.text(done, row.take_right(220), theme.CONTROL, align="right")
        ui.bar(row.centred(row.w, 12), min(1, self._played / planned))

    def _main_button(self, ui: Ui, area: Area) -> None:
        if self.running:
            ui.primary("stop", area, "Stop", self._cancel, tip="Keeps the games finished so far")
        elif not self._bench:
            ui.primary("done", area, "Done", self.back)
        elif self.report and self.report.played:
            matchup = self.report.played[self._place(self.report)][0]
            ui.primary(
                "fly", area, "Fly it yourself", partial(fly, self.app, matchup), icons.PROPELLER
            )

    def _findings(self, ui: Ui, area: Area, report: Report) -> None:
        shown = {chart.title for chart in report.charts}  # no table repeats a chart
        if report.played and not report.played[0][0].free_for_all:
            shown.add(results_table(*report.played[0]).title)  # nor what is under Why
            tabs, turn = area.take_top(28, 8), partial(setattr, self, "_tab")
            ui.segments("page", tabs.take_left(220, 12), _TABS, self._tab, turn)
            if self._tab == "why":
                self._why(ui, area, tabs, report)
                return
        items: list[Chart | ReportTable] = [*report.charts]
        items += [table for table in report.tables if table.title not in shown]
        charts.page(ui, "findings", area, items)

    def _why(self, ui: Ui, area: Area, caption: Area, report: Report) -> None:
        place = self._place(report)
        why = why_of(*report.played[place])
        if why and why.example is not None:
            show = partial(self._watch, report.played[place][0], why.example)
            tip = f"Game {why.example + 1} shows the first of these causes best"
            button, action = caption.take_right(150, 8), None if self._replay else show
            ui.button("example", button, "Watch it happen", action, "chosen", icons.PLAY, tip)
        if len(report.played) > 1:
            ui.text(_labels(report)[place], caption, theme.LABEL, theme.SOFT, elide=True)
        if why:
            words = [(each, theme.PROSE, theme.INK) for each in why.sentences]
            charts.page(ui, "why", area, [*why.drawn, results_table(*report.played[place])], words)

    def _place(self, report: Report) -> int:
        """The match-up picked; until one is, a sweep's most even, or the version compared."""
        if self._picked is None and "difference" in report.data:
            return 1
        place = report.most_even if self._picked is None else self._picked
        return min(place or 0, len(report.played) - 1)

    def _games(self, ui: Ui, area: Area, report: Report) -> None:
        tip = "Write this report as a web page and as a spreadsheet"
        export = None if self.running else partial(self._export, report)
        ui.button("export", area.take_bottom(32, 8), "Save the report", export, tip=tip)
        if not report.played:
            return
        place, stats = self._place(report), report.data.get("stats", [])
        matchup, totals = report.played[place]
        if stats:
            setting = _labels(report)[place]
            adopt = None if self.running else partial(self._adopt, matchup, stats, setting)
            label, tip = f"Use {setting}", "Take it back to the workbench"
            ink = ui.plate("adopt", row := area.take_bottom(32, 8), adopt, "chosen", tip)
            ui.text(label, row.inset(6, 0), theme.CONTROL, ink, "centre", elide=True)
        ui.section("Watch a game", area.take_top(_SECTION, 4))
        if len(report.played) > 1:
            options = list(enumerate(_labels(report)))
            pick = partial(setattr, self, "_picked")
            self.select(ui, "matchup", area.take_top(30, 8), options, place, pick)
        self._game_list(ui, area, matchup, totals)

    def _game_list(self, ui: Ui, area: Area, matchup: Matchup, totals: Totals) -> None:
        games = sorted(totals.listed.items())
        for (number, game), row in rows_in_view(ui, "games", area, games, _GAME_ROW, 0):
            replay = None if self._replay else partial(self._watch, matchup, number)
            ui.plate(f"game:{number + 1}", row, replay, "bare")
            row, won = row.inset(4, 3), game.on_points or game.result
            ui.text(str(number + 1), row.take_left(32, 8), theme.TAG, theme.SOFT, "right")
            colour = RESULT_COLOURS[A if game.victor else won]
            ui.card(row.take_left(5, 8), colour, "", radius=2)
            ui.icon(icons.PLAY, row.take_right(20, 4), 14, theme.BRASS_EDGE)
            result = "Draw" if won == DRAW else matchup.names[won == B]
            result = matchup.pilots.get(game.victor, result)
            result += ", on points" if game.on_points else ""
            ui.text(result, row.take_top(row.h / 2), theme.CONTROL, elide=True)
            loser = "" if game.result == DRAW or matchup.on_missions else "loser "
            story = f"{counted(game.turns, 'turn')}, {loser}{cause_words(game.cause)}"
            ui.text(story, row, theme.LABEL, theme.SOFT, elide=True)

    def _watch(self, matchup: Matchup, number: int) -> None:
        # No game is kept: each is flown again from its seed.
        self._replay = in_background(lambda: Games(matchup).replay(number))
        if matchup.scenario:
            return
        side = TEAM_NAMES[matchup.side_of_a(number)].removeprefix("The ")
        self.app.notify(f"Sides swap each game. Here the {matchup.names[0]} flies for the {side}.")

    def _adopt(self, matchup: Matchup, stats: list[str], setting: str) -> None:
        assert self._bench
        for stat in map(stat_set_by, stats):
            self._bench.set_stat(stat, flown_stats(matchup.a, matchup.rules)[stat])
        self.app.pop()
        self.app.notify(f"Your design now has {setting}. Save it to keep that.")

    def _export(self, report: Report) -> None:
        path = shared_folder() / "reports" / f"playtest-{datetime.now():%Y-%m-%d-%H%M%S}.html"
        with self.or_notify(f"{path} or its .csv could not be written"):
            write_atomically(path, report_html(report))
            write_atomically(path.with_suffix(".csv"), report_csv(report))
            self.app.notify(f"Saved as {path}, with a .csv beside it.")


def _labels(report: Report) -> Sequence[str]:
    return report.labels or [each.title for each, _ in report.played]
