"""The workshop: the editor, the aircraft's card, and the set-up of a playtest."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

import pygame

from game.core.aircraft import AircraftType, opponent
from game.core.optional.historical_types import flown_type
from game.drawing import icons, theme
from game.files.catalogue import load_catalogue, players_folder
from game.files.drafts import DraftFile
from game.files.own_types import dependants_of, make_independent_of
from game.files.stats import stat_text
from game.lab.estimates import score
from game.lab.history import PlaytestRun
from game.lab.matchup import why_unplayable
from game.lab.report import RESULT_COLOURS
from game.lab.study import Study
from game.lab.totals import A, B, Totals
from game.report.words import counted, listed, sentence
from game.scenes.chrome import BarButton, top_bar
from game.scenes.dialogs import Answer, Message
from game.scenes.hangar import aircraft_card
from game.scenes.hangar.scene import HangarScene
from game.scenes.manager import App
from game.scenes.scene import Scene
from game.scenes.workshop.bench import Bench
from game.scenes.workshop.editor import Editor
from game.scenes.workshop.flying import edit, fly, print_sheets
from game.scenes.workshop.history import HistoryScene, when_of
from game.scenes.workshop.results import ResultsScene
from game.scenes.workshop.trial import TrialPanel, type_options
from game.ui.art import aircraft as art
from game.ui.kit import keys
from game.ui.kit.area import Area
from game.ui.kit.controls import Action
from game.ui.kit.widgets import Ui

_POLL_SECONDS = 0.4
_SPRITE_RADIUS = 34
_VERDICT, _LEAST_PORTRAIT = 92, 90  # heights


class WorkshopScene(Scene):
    def __init__(self, app: App, type_id: str = "") -> None:
        super().__init__(app)
        self.bench = Bench(type_id)
        if type_id not in self.bench.catalogue.own and (latest := self.bench.latest_design()):
            self.bench.open(latest)
        self.trial = TrialPanel(self.bench)
        self.trial.resume()
        self.results: ResultsScene | None = None  # of the last playtest
        self._editor = Editor(self, self.bench)
        self._since_poll = 0.0

    def enter(self) -> None:
        self.bench.rules, self.bench.draft.warn = self.trial.rules(), self.app.notify

    def update(self, seconds: float) -> bool:
        self._since_poll += seconds
        if self._since_poll >= _POLL_SECONDS:
            self._since_poll = 0
            if self.bench.poll():
                self.refresh()
        return False

    def handle(self, event: pygame.Event) -> bool:
        if (
            event.type == pygame.KEYDOWN
            and keys.with_control(event)
            and keys.character(event) == "S"
        ):
            self._save()
            return True
        return False

    def back(self) -> None:
        self._once_safe(self._close)

    def _close(self) -> None:
        self.bench.revert()
        self.app.pop()

    def leave(self) -> None:
        self.bench.set_aside()

    @property
    def draft_path(self) -> Path:
        return self.bench.draft.path

    def would_lose(self) -> str:
        self.bench.keep_draft()
        trouble = self.bench.draft.trouble
        return (
            trouble and f"The changes to the {self.bench.aircraft.name} cannot be kept: {trouble}."
        )

    def build(self, ui: Ui) -> None:
        subtitle = "Invent an aircraft, and see whether it is fair"
        history = BarButton("history", "History", self._open_history, "Earlier runs and versions")
        tip = "Set up a fight for this aircraft, on the map"
        editor = BarButton("editor", "Scenario editor", self._open_editor, tip)
        tip = "Order sheets for this aircraft and its opponent, with their stats"
        sheets = BarButton("print", "Print sheets", self._print_sheets, tip)
        bar = [sheets, editor, history]
        page = top_bar(ui, self, "Workshop", subtitle, buttons=bar, back="Hangar").inset(16)
        left = page.take_left(min(400, page.w * 0.32), 12)
        right = page.take_right(min(330, left.w * 0.8), 12)
        self._design_panel(ui, left)
        self._middle(ui, page)
        self._trial_panel(ui, right)

    def _open_editor(self) -> None:
        if why := why_unplayable(matchup := self.trial.matchup()):
            self.app.notify(sentence(why))
        else:
            edit(self.app, matchup)

    def _print_sheets(self) -> None:
        print_sheets(self.app, replace(self.trial.matchup(), size=1, mission=""))

    def _middle(self, ui: Ui, page: Area) -> None:
        if self.bench.catalogue.problems:
            label = f"{counted(len(self.bench.catalogue.problems), 'mistake')} in your files"
            ui.button(
                "problems", page.take_bottom(34, 12), label, self._list_problems, icon=icons.WARNING
            )
        if self._editor.on_guns:
            ui.panel(page)
            self._editor.guns.diagram(ui, page.inset(14, 12))
            return
        self._sprites(ui, page.take_bottom(92, 12))
        ui.panel(page)
        aircraft_card.build(
            ui, page.inset(14, 12), self.bench.aircraft, self.bench.nation, self.bench.rules
        )

    def _design_panel(self, ui: Ui, panel: Area) -> None:
        ui.panel(panel)
        bench, area = self.bench, panel.inset(14, 12)
        options = type_options(bench, own="Edit {}", stock="Copy {}")
        filed, design = bench.filed, bench.design
        if filed and design.id not in bench.catalogue.own:
            options.insert(0, (design.id, f"Edit {design.name} (its file has a mistake)"))
        chosen = design.id if filed else design.based_on
        self.select(ui, "open", area.take_top(30, 8), options, chosen, self._open, "dark")
        ui.field("name", area.take_top(36, 10), bench.design.name, bench.rename, theme.SUBHEADING)
        unsaved = bench.changed or design.id not in bench.catalogue.own
        buttons: list[tuple[str, Action | None, str]] = [
            (
                "Save" if unsaved else "Saved",
                self._save if unsaved else None,
                "To your hangar (Ctrl+S)",
            ),
            ("Revert", bench.revert if bench.changed else None, "Drop the unsaved changes"),
            ("Copy", bench.duplicate if filed else None, "Carry on as a new type"),
            ("Delete", self._ask_delete if filed else None, "Take it out of your hangar"),
        ]
        cells = area.take_bottom(34, 10).columns(len(buttons), 5)
        for (label, action, tip), cell in zip(buttons, cells, strict=True):
            ui.button(
                label.lower(), cell, label, action, "dark" if label == "Save" else "plain", tip=tip
            )
        self._editor.build(ui, area)

    def _sprites(self, ui: Ui, panel: Area) -> None:
        ui.panel(panel)
        field, bench = panel.inset(8), self.bench
        ui.card(field, "#a9b07c", theme.RULE)
        ui.tip("sprites", field, "As it looks on the map")
        cells, radius = field.columns(min(6, int(field.w // 80))), _SPRITE_RADIUS * ui.scale
        with ui.clipped(field):
            for facing, cell in enumerate(cells):
                shadow = art.shadow(bench.aircraft, bench.nation, radius, 60 * facing)
                ui.picture(shadow, cell.moved(5, 6))
                ui.picture(
                    art.sprite(bench.aircraft, bench.nation, None, radius, 60 * facing), cell
                )

    def _trial_panel(self, ui: Ui, panel: Area) -> None:
        tip = "The AI flies both sides, on every core"
        ui.primary(
            "playtest", panel.take_bottom(56, 12), "Playtest", self._playtest, icons.SIGHT, tip
        )
        ui.panel(panel)
        area, matchup = panel.inset(14, 12), self.trial.matchup()
        why = why_unplayable(matchup)
        take_off = None if why else partial(fly, self.app, matchup)
        tip = why or f"You fly it, against the {matchup.b.name}"
        row = area.take_bottom(34, 10)
        if self.results and self.results.report:
            again = partial(self.app.push, self.results)
            ui.button("results", row.take_right(94, 5), "Last results", again)
        ui.button("fly", row, "Fly it yourself", take_off, icon=icons.PROPELLER, tip=tip)
        ui.text("Trials", area.take_top(32, 8), theme.HEADING)
        self.trial.build(ui, self, area.take_top(min(area.h, self.trial.height), 4))
        if self.trial.kind != "ladder":
            found = self.results and self.results.verdict_on(matchup)
            if found and area.h >= _VERDICT and not matchup.mission:
                self._verdict(ui, area.take_bottom(_VERDICT, 6), *found)
            if area.h >= _LEAST_PORTRAIT:
                self._opponent(ui, area, flown_type(matchup.b, matchup.rules))

    def _opponent(self, ui: Ui, area: Area, aircraft: AircraftType) -> None:
        ui.card(area, theme.SUNK, "")
        inside = area.inset(10, 8)
        figures = (f"{name} {stat_text(aircraft, name)}" for name in ("strength", "ammo"))
        line = ", ".join((aircraft.class_name, *figures))
        ui.text(line, inside.take_bottom(20, 4), theme.LABEL, theme.SOFT, "centre", elide=True)
        nation = aircraft.nation or opponent(self.bench.nation)
        ui.picture(art.portrait(aircraft, nation, ui.px(inside).size), inside)

    def _verdict(self, ui: Ui, area: Area, headline: str, totals: Totals) -> None:
        share = score(totals).value
        ui.section("Playtested", area.take_top(24, 4))
        bar = area.take_top(12, 8)
        ui.card(bar, RESULT_COLOURS[B], "", radius=6)
        with ui.clipped(Area(bar.x, bar.y, bar.w * share, bar.h)):
            ui.card(bar, RESULT_COLOURS[A], "", radius=6)
        ui.fill(bar.centred(2, 18), theme.INK)
        ui.text(headline, area.take_top(20), theme.CONTROL, elide=True)
        scored = f"Your design scored {score(totals).share_text}"
        ui.text(scored, area.take_top(20), theme.LABEL, theme.SOFT, elide=True)

    def _open(self, type_id: str) -> None:
        if type_id in self.bench.catalogue.types:
            self._once_safe(partial(self.bench.open, type_id))

    def _once_safe(self, action: Action) -> None:
        if not self.bench.changed:
            action()
            return
        answers = [
            Answer("Cancel"),
            Answer("Discard", action),
            Answer("Save", lambda: self._save() and action()),
        ]
        text = f"The {self.bench.aircraft.name} has changes that are not saved."
        self.app.push(Message(self.app, "Save your design?", text, answers))

    def _save(self) -> bool:
        kept = self.bench.design.hand_written(self.bench.catalogue)
        overtaken = self.bench.design.changed_elsewhere()
        try:
            self.bench.save()
        except OSError as error:
            where = error.filename or players_folder()
            self.app.notify(f"It could not be saved as {where}: {error.strerror}.")
            return False
        copy = " Its hand-written file is kept beside it, as a .bak." if kept else ""
        if overtaken and not kept:
            copy = " What another window saved is kept beside it, as a .bak."
        self.app.notify(f"The {self.bench.aircraft.name} is in your hangar.{copy}")
        return True

    def _ask_delete(self) -> None:
        text = f"The {self.bench.aircraft.name} will leave your hangar, but not your saved battles."
        scenarios, types = dependants_of(self.bench.design.id, load_catalogue())
        battles = [each for each in scenarios if each.battle and each.battle.turns]
        users = [f"the scenario {each.name}" for each in scenarios if each not in battles]
        if users := users + [f"the {each.name}" for each in types]:
            text += (
                f"\n\nIt is used by {listed(users)}. What is needed of it will be written "
                "into each, whose old file is kept as a .bak."
            )
        if battles:
            text += f"\n\nWithout it, {listed([each.path.name for each in battles])} will not open."
        self.app.push(
            Message(
                self.app, "Delete it?", text, [Answer("Delete", self._delete), Answer("Keep it")]
            )
        )

    def _delete(self) -> None:
        with self.or_notify(f"{self.bench.design.path} could not be deleted"):
            make_independent_of(self.bench.design.id, load_catalogue())
            self.app.notify(f"Deleted. Its file is kept as {self.bench.discard()}.")

    def _list_problems(self) -> None:
        text = "\n".join(map(str, self.bench.catalogue.problems))
        self.app.push(Message(self.app, "These files are left out", text))

    def _playtest(self) -> None:
        self._run(self.trial.study)

    def _run(self, make: Callable[[], Study]) -> None:
        try:
            study = make()
        except ValueError as error:
            self.app.notify(sentence(str(error)))
        else:
            self.results = ResultsScene(self.app, study, self.bench, self.trial.matchup())
            self.app.push(self.results)

    def _open_history(self) -> None:
        self.app.push(HistoryScene(self.app, self.bench, self._compare, self._restore))

    def _compare(self, run: PlaytestRun) -> None:
        self.app.pop()
        self._run(partial(self.trial.against, run.aircraft, when_of(run)))

    def _restore(self, run: PlaytestRun) -> None:
        def restore() -> None:
            assert run.design
            self.bench.restore(run.design, run.aircraft)
            self.app.notify(f"This is the version of {when_of(run)}. Save it to keep it.")

        self.app.pop()
        self._once_safe(restore)


def resume_design(app: App, draft: DraftFile) -> None:
    """On the bench of the hangar's workshop. Raises BadFile."""
    workshop = next(scene for scene in app.stack if isinstance(scene, HangarScene)).workshop()
    assert isinstance(workshop, WorkshopScene)
    workshop.bench.resume(draft)
    if app.top is not workshop:
        app.replace(workshop)
    app.refresh()
