"""The ready-made scenarios and the player's own, each with its briefing and its seats."""

from dataclasses import replace
from functools import partial

from game.core.scenario import Entry
from game.files.battle import HARDEST, BattleFile
from game.files.catalogue import Catalogue
from game.files.players import HUMAN
from game.files.scenarios import Listed, list_scenarios
from game.lab.duel import Duel
from game.lab.matchup import Matchup
from game.match.seats import Seat
from game.paths import user_home
from game.scenes.battle import chart
from game.scenes.battle.session import Session
from game.scenes.chrome import top_bar
from game.scenes.hangar.seats import AI_CHOICES
from game.scenes.manager import App
from game.scenes.opening import match_of, seats_of
from game.scenes.routes import Destination
from game.scenes.scene import Scene
from game.scenes.tour import honours, pictures
from game.tour.honours import Honours, as_written, has_medals, players_honours
from game.ui.art import aircraft
from game.ui.kit import icons, theme
from game.ui.kit.area import Area
from game.ui.kit.canvas import text_height
from game.ui.kit.widgets import SCROLLBAR, Look, Ui

_ROW = 46
_GAMES = 200
_DIFFICULTIES = ("", "Easy", "Fair", "Testing", "Hard", "Very hard")
_RESULTS = Destination("workshop.results:ResultsScene")


class ScenarioScene(Scene):
    def __init__(self, app: App, catalogue: Catalogue) -> None:
        super().__init__(app)
        self.listed = list_scenarios(catalogue)
        self.choose(self.listed[0])
        self.honours = Honours()

    def enter(self) -> None:
        self.honours, trouble = players_honours()
        if trouble and not self.app.came_from_overlay:
            self.app.notify(str(trouble))

    def choose(self, listed: Listed) -> None:
        self.chosen = listed
        self.seats = seats_of(listed.battle) if listed.battle else {}
        self.memory.scrolls.pop("briefing", None)

    def build(self, ui: Ui) -> None:
        area = top_bar(ui, self, "Scenarios", "Ready-made battles", back="Hangar").inset(12)
        area = area.centred(min(area.w, 1200), min(area.h, 760))
        left = area.take_left(400, 14)
        ui.panel(left)
        inside = left.inset(12)
        where = f"Your own go in {user_home() / 'scenarios'}"
        ui.paragraph(where, inside.take_bottom(38, 6), theme.LABEL, theme.SOFT, elide=True)
        with ui.scroll("list", inside, _ROW * len(self.listed)) as rows:
            for index, listed in enumerate(self.listed):
                self._row(ui, rows.take_top(_ROW - 5, 5), index, listed)
        ui.panel(area)
        self._briefing(ui, area.inset(24, 16))

    def _row(self, ui: Ui, row: Area, index: int, listed: Listed) -> None:
        look: Look = "chosen" if listed is self.chosen else "plain"
        ui.plate(f"scenario:{index}", row, partial(self.choose, listed), look)
        inner = row.inset(10, 0)
        if listed.battle is None:
            ui.icon(icons.WARNING, inner.take_right(20, 6), 20, theme.FIRE)
        elif listed.own:
            inner.take_right(ui.text("yours", inner, theme.LABEL, theme.SOFT, "right"), 6)
        if (battle := listed.battle) and has_medals(battle):
            honours.medals(ui, inner, battle, self.honours.of(battle))
        if battle and battle.difficulty:
            stars = inner.take_right(14 * HARDEST + 5, 4)
            pictures.diamonds(ui, stars, battle.difficulty, HARDEST, theme.BRASS_EDGE)
        ui.text(listed.name, inner, theme.NAME, elide=True)

    def _briefing(self, ui: Ui, inside: Area) -> None:
        battle = self.chosen.battle
        ui.text(self.chosen.name, inside.take_top(46, 6), theme.TITLE, elide=True)
        foot = inside.take_bottom(54, 12)
        button, tip = (
            foot.take_right(240, 10),
            f"The AI flies it {_GAMES} times, and says who wins and why",
        )
        playtest = self._playtest if battle else None
        ui.button(
            "playtest",
            foot.take_right(130).inset(0, 8),
            "Playtest",
            playtest,
            icon=icons.SIGHT,
            tip=tip,
        )
        if battle and has_medals(battle):
            self._honours(ui, inside.take_bottom(40, 8), foot, battle)
        text = battle.scenario.briefing if battle else "\n".join(map(str, self.chosen.problems))
        entries = battle.scenario.entries if battle else ()
        style = theme.PROSE.sized(17)
        height = text_height(text, inside.w - SCROLLBAR, style) + 12
        spare = inside.h - height - _ROW * len(entries)
        if battle and spare > 150:
            chart.build(ui, inside.take_bottom(min(spare - 10, 330)), battle.scenario)
        with ui.scroll("briefing", inside, height + _ROW * len(entries)) as page:
            ui.paragraph(text, page.take_top(height), style, theme.INK if battle else theme.FIRE)
            for entry in entries:
                self._seat(ui, page.take_top(_ROW - 4, 4), entry)
        ui.primary(
            "take-off", button, "Take off", self._take_off if battle else None, icons.PROPELLER
        )

    def _honours(self, ui: Ui, row: Area, foot: Area, battle: BattleFile) -> None:
        best, (level, result) = self.honours.of(battle), foot.centred(foot.w, 42).rows(2)
        honours.medal_tasks(ui, row, battle, best)
        ui.text(_DIFFICULTIES[battle.difficulty], level, theme.STRONG)
        counts = as_written(self.seats, battle)
        told = honours.best_words(best) if counts else "Seats changed: no medals"
        ui.text(told, result, theme.LABEL, theme.SOFT, elide=True)

    def _seat(self, ui: Ui, row: Area, entry: Entry) -> None:
        ui.card(row)
        inner, name, seat = row.inset(8, 5), entry.pilot.name or entry.id, self.seats[entry.id]
        ui.icon(icons.emblem(entry.nation), inner.take_left(18, 8))
        frame = inner.take_left(46, 8)
        ui.picture(aircraft.portrait(entry.type, entry.nation, ui.px(frame).size), frame)
        others = sorted({s.player for s in self.seats.values() if s.human} - {name})
        choices = [(Seat(name), HUMAN.capitalize())]
        choices += [(Seat(player), f"Flown by {player}") for player in others]
        choices += [(Seat(ai=level), label) for level, label in AI_CHOICES]
        choices += [(seat, f"AI: {seat.ai.capitalize()}")] * (seat not in dict(choices))
        pick, cell = partial(self.seats.__setitem__, entry.id), inner.take_right(170, 10)
        self.select(
            ui, f"player:{entry.id}", cell, choices, seat, pick, "dark" if seat.human else "plain"
        )
        pilot, machine = inner.columns(2, 8)
        ui.text(name, pilot, theme.NAME, elide=True)
        ui.text(entry.type.name, machine, theme.BODY, theme.SOFT, elide=True)

    def _playtest(self) -> None:
        battle = self.chosen.battle
        assert battle
        try:
            matchup = Matchup.of_scenario(
                replace(battle.scenario, name=self.chosen.name), battle.seed
            )
        except ValueError as error:
            self.app.notify(f"It cannot be playtested: {error}.")
        else:
            self.app.push(_RESULTS(self.app, Duel(matchup, _GAMES), None, matchup))

    def _take_off(self) -> None:
        assert self.chosen.battle
        Session(self.app, match_of(self.chosen.battle, dict(self.seats))).start()
