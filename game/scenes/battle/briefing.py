"""Each side's leader picks a mission in secret, fits bombs, and says where his flight starts."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.ai.briefing import prepare
from game.core.hexes import BANDS
from game.core.scenario import Entry, Scenario
from game.core.state import Mission
from game.core.war import missions
from game.report import words
from game.scenes.battle import chart
from game.scenes.battle.handover import in_secret
from game.scenes.chrome import top_bar
from game.scenes.manager import App
from game.scenes.scene import Scene
from game.ui.art import aircraft
from game.ui.kit import icons, theme
from game.ui.kit.area import Area
from game.ui.kit.widgets import Ui

Flight = tuple[Entry, ...]

_ANY_MISSION = Mission(missions.AIR_SUPREMACY)  # the map is the same for all
_ADVICE = {
    missions.AIR_SUPREMACY: (
        "Hunt them down. An enemy who gets home with his own job done still counts against you."
    ),
    missions.PHOTO_RECCE: (
        "The camera works at any height. Plan a loop round the centre of the map, and keep an "
        "escort close."
    ),
    missions.TRENCH_RAID: (
        "Fly low, north or south along their trench, and write T in the fire box. Each run "
        "costs {missions.strafe_ammo} ammo."
    ),
    missions.BOMBER: (
        "End a move over a target, at any height, and write B in the fire box. One bomb on each"
        " is enough."
    ),
    missions.SNEAK_RAID: (
        "A bomb does one die of damage, and a target takes {missions.target_points}. Carry "
        "some to spare."
    ),
    missions.BALLOON_BUST: (
        "Fire at a balloon from its own height. Flak reaches {missions.flak_range} hexes, and its "
        "cables are deadly."
    ),
}


class BriefingScene(Scene):
    def __init__(
        self, app: App, scenario: Scenario, flight: Flight, on_done: Callable[[str, Flight], object]
    ) -> None:
        super().__init__(app)
        self.scenario, self.rules, self.on_done = scenario, scenario.rules, on_done
        self._as_given = self.flight = flight
        self._last_word = "Take off"
        self.choose(missions.AIR_SUPREMACY)

    def for_the_eyes_of(self, player: str) -> Scene:
        self._last_word = "Seal the plan"  # the other side may still be to choose
        return in_secret(self, "Briefing", player, self.flight[0].nation, "a mission is chosen")

    def _number(self, mission: str, die: int) -> int:
        return missions.number_for(mission, len(self.flight), die, self.rules.missions)

    def _why_unfit(self, mission: str, flight: Flight) -> str:
        """Against the hardest roll, since the die is thrown after take-off."""
        return missions.why_unfit(Mission(mission, self._number(mission, 6)), flight, self.rules)

    def _prepared(self, mission: str) -> Flight:
        return prepare(mission, self._as_given, self.rules)

    def choose(self, mission: str) -> None:
        self.mission, self.flight = mission, self._prepared(mission)

    def build(self, ui: Ui) -> None:
        nation = self.flight[0].nation
        title = f"{words.SIDE_NAMES[nation]} briefing"
        area = top_bar(ui, self, title, "Choose a mission, in secret", back="Cancel").inset(12)
        area = area.centred(min(area.w, 1240), min(area.h, 680))
        left = area.take_left(area.w * 0.42, 14)
        ui.panel(left)
        inner = left.inset(16, 12)
        ui.section("Missions", inner.take_top(26, 4))
        for mission, row in zip(
            missions.MISSIONS, inner.rows(len(missions.MISSIONS), 6), strict=True
        ):
            self._mission(ui, row, mission)
        ui.panel(area)
        inner = area.inset(18, 12)
        head = inner.take_top(42)
        ui.icon(icons.emblem(nation), head.take_left(30, 12))
        ui.text(missions.MISSIONS[self.mission].name, head, theme.HEADING)
        advice = _ADVICE[self.mission].format(missions=self.rules.missions)
        ui.paragraph(advice, inner.take_top(48, 4), theme.PROSE)
        foot, unfit = inner.take_bottom(52, 10), self._why_unfit(self.mission, self.flight)
        ui.primary(
            "take-off",
            foot.take_right(200, 12),
            self._last_word,
            None if unfit else self._done,
            icons.PROPELLER,
        )
        ui.paragraph(unfit, foot, theme.TAG, theme.FIRE)
        if inner.h > 330:
            own = replace(self.scenario, entries=self.flight, missions={nation: _ANY_MISSION})
            chart.build(ui, inner.take_top(min(250, inner.h - 58 * 3), 8), own, nation)
        self._flight(ui, inner)

    def _mission(self, ui: Ui, row: Area, mission: str) -> None:
        brief, unfit = missions.MISSIONS[mission], self._why_unfit(mission, self._prepared(mission))
        choose = None if unfit else partial(self.choose, mission)
        ink = ui.plate(
            f"mission:{mission}", row, choose, "chosen" if mission == self.mission else "plain"
        )
        inner = row.centred(row.w - 24, 64)
        ui.text(brief.name, inner.take_top(25), theme.SUBHEADING.sized(19), ink)
        least, most = self._number(mission, 1), self._number(mission, 6)
        task = missions.task_of(
            mission, most if least == most else f"{least} to {most}", self.rules
        )
        ui.paragraph(unfit or f"{task}.", inner, theme.BODY.sized(15), theme.SOFT)

    def _flight(self, ui: Ui, area: Area) -> None:
        head = area.take_top(26, 2)
        for name, width in (("Height", 100), ("Row from north", 104), ("Bombs", 100)):
            ui.text(name, head.take_right(width, 8), theme.TAG, theme.SOFT, "centre")
        ui.section("Your flight", head)
        with ui.scroll("flight", area, 58 * len(self.flight)) as rows:
            for index, entry in enumerate(self.flight):
                self._aircraft(ui, rows.take_top(54, 4), index, entry)

    def _aircraft(self, ui: Ui, row: Area, index: int, entry: Entry) -> None:
        def change(changed: Entry) -> None:
            self.flight = (*self.flight[:index], changed, *self.flight[index + 1 :])

        ui.card(row)
        inner, ammo = row.inset(6, 12), missions.least_ammo(entry, self.rules)
        cost, rows = self.rules.missions.bomb_ammo, self.scenario.map_size[1]
        heights = [(band, words.sentence(name)) for band, name in enumerate(BANDS)]
        self.select(
            ui,
            f"band:{entry.id}",
            inner.take_right(96, 10),
            heights,
            entry.band,
            lambda band: change(replace(entry, band=band)),
        )
        start = rows // 2 if entry.row is None else entry.row
        ui.stepper(
            f"row:{entry.id}",
            inner.take_right(100, 10),
            start,
            range(rows),
            lambda row: change(replace(entry, row=row)),
            str(start + 1),
        )
        tip = f"Each bomb takes the place of {cost} ammo"
        ui.stepper(
            f"bombs:{entry.id}",
            inner.take_right(100, 8),
            entry.bombs,
            range(ammo // cost + 1),
            lambda n: change(replace(entry, bombs=n)),
            tip=tip,
        )
        inner = inner.inset(0, -8)
        frame = inner.take_left(50, 8)
        ui.picture(aircraft.portrait(entry.type, entry.nation, ui.px(frame).size), frame)
        ui.text(entry.pilot.name or entry.id, inner.take_top(24), theme.NAME, elide=True)
        load = f"{ammo - cost * entry.bombs} ammo, {entry.type.name}"
        ui.text(load, inner, theme.LABEL, theme.SOFT, elide=True)

    def _done(self) -> None:
        self.app.pop()
        self.on_done(self.mission, self.flight)


def briefing_for(
    app: App,
    scenario: Scenario,
    flight: Flight,
    on_done: Callable[[str, Flight], object],
    leader: str | None,
) -> Scene:
    """Behind a hand-over to `leader`, if the laptop is shared."""
    scene = BriefingScene(app, scenario, flight, on_done)
    return scene if leader is None else scene.for_the_eyes_of(leader)
