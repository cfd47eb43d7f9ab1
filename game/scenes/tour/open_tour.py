"""An open tour as its screens share it, and its sorties in the air."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game import scenes
from game.campaign.records import NotAllowed
from game.campaign.storage import CareerFile
from game.core.hexes import Hex
from game.core.sheet import Sheet
from game.core.state import Plane, Verdict
from game.core.view import View
from game.core.war import front, scoring
from game.core.war.briefs import AIR_SUPREMACY, PHOTO_RECCE
from game.drawing import icons, theme
from game.match.match import Match
from game.report import words
from game.report.points import Headline
from game.scenes.battle.debrief import DebriefScene
from game.scenes.battle.session import Session
from game.scenes.campaign.open_career import CareerScene, CareerSession, OpenCareer
from game.scenes.manager import App
from game.scenes.scene import Scene
from game.scenes.tour import pictures
from game.sheet.notes import Note
from game.tour import aftermath, battle, wording
from game.tour.offers import is_the_last
from game.tour.records import LEADER, Task, Tour
from game.tour.storage import sortie_path
from game.ui.kit.area import Area
from game.ui.kit.widgets import Ui

_LOW_FUEL = 3  # turns
_BADLY_HIT = 0.3  # of his strength left


class OpenTour(OpenCareer[Tour]):
    """A tour that is open in the window, and the way to the screen of whatever is in hand."""

    def __init__(self, app: App, file: CareerFile[Tour]) -> None:
        super().__init__(app, file)
        self.tour = file.record

    def battle_in_hand(self) -> Path | None:
        return sortie_path(self.file) if self.file.record.flying else None

    def carry_on(self, leaving: Scene | None = None) -> None:
        """Show whatever is in hand, in the place of `leaving`."""
        if leaving:
            self.app.pop(leaving)
        if self.tour.flying:
            self._fly(self.tour.flying)
        elif self.tour.reporting:
            self.app.push(scenes.ReportScene(self))
        elif self.tour.ending:
            self.app.push(scenes.LogBookScene(self))

    def debrief(self) -> None:
        """Of the last sortie."""
        number = len(self.tour.results)
        if session := self.flown(sortie_path(self.file, number), f"Sortie {number}"):
            session.show(SortieDebrief(self, session))

    def _fly(self, task: Task) -> None:
        begin, again = partial(battle.begin_match, self.tour), partial(self._fly_again, task)
        try:
            match = self.battle_to_fly(sortie_path(self.file), begin, again)
        except NotAllowed as refusal:
            self.tour.flying = None
            self.save()
            self.app.notify(f"{refusal} Choose another.")
        else:
            if match:
                SortieSession(self, task, match).start()

    def _fly_again(self, task: Task) -> None:
        task.battle += 1  # a new file, so that the damaged one is kept
        self.save()
        self._fly(task)


class SortieSession(CareerSession):
    leaving = "Save and go back to the aerodrome"
    can_be_ended = False  # or a sortie could be stopped while it was going well
    for_friends = False

    def __init__(self, opened: OpenTour, task: Task, match: Match) -> None:
        super().__init__(opened, match, sortie_path(opened.file))
        self.opened, self.task = opened, task
        # The usual note keeps a raid's count, or a dogfight's points and its breaking off.
        ours = match.view(opened.tour.nation).mission
        if task.aim not in ("win", "mission", "raid") or (ours and ours.id == PHOTO_RECCE):
            self.aim = task.title, task.goal

    def advice(self, write: Callable[[Sheet], object]) -> Note | None:
        tour, scenario = self.opened.tour, self.match.scenario
        nation = tour.nation
        seen = self.match.view(nation)
        if seen.turn == 1:
            text = f"{scenario.briefing} {wording.who_is_who(seen)}".strip()
            return Note("orders", self.task.goal, text)
        left, leader = seen.field.turn_limit - seen.turn + 1, seen.planes[LEADER]
        safe = front.over_territory(seen.field, nation, leader.at)
        way = f"{'Stay' if safe else 'Get back'} {wording.side_of_the_lines(nation)}"
        if scenario.missions and left <= _LOW_FUEL and not safe:
            title = f"Fuel for {words.counted(left, 'turn')}"
            text = f"{way}: whoever ends over enemy ground may be taken prisoner."
            return Note("fuel", title, text, icons.WARNING)
        if not leader.on_map:
            return None
        if battle.is_done(self.task, nation, self.match):
            if not battle.has_traded_fire(self.match.all_events(), seen.planes):
                text = "It counts only once you have hit an enemy yourself, or been hit by one."
                return Note("engage", "Now meet the enemy", text, icons.WARNING)
            if self.task.aim == "stop":  # of our own mission, the sheet's notes say what is left
                return Note("done", "The job is done", f"There is no more to do here. {way}.")
        if leader.strength_left <= leader.strength * _BADLY_HIT and not is_the_last(tour):
            text = "Fly off your own edge of the map, and you go home unwounded."
            return Note("hit", "One more burst will finish you", text, icons.WARNING)
        if self._has_failed(seen):
            text = "Nothing can save it now. Fight on for the kills, or go home."
            return Note("lost", "The mission has failed", text)
        return None

    def _has_failed(self, seen: View) -> bool:
        """Whether the flight's own mission can no longer succeed."""
        if self.task.aim not in ("mission", "raid") or not seen.mission:
            return False
        state, nation = seen.imagined(), self.opened.tour.nation
        possible = scoring.accomplished(state, nation) or scoring.unfinished(state, nation)
        return seen.mission.id != AIR_SUPREMACY and not possible

    def withheld(self) -> frozenset[str]:
        """The sheet's note on the mission would repeat the orders, or call the job done early."""
        advice = self.advice(lambda _: None)
        said = advice and advice.id in ("orders", "engage") and self.task.aim != "rescue"
        return frozenset({"objective"} if said else ())

    def landmarks(self) -> list[Hex]:
        """What is to be guarded or attacked, while the orders are read."""
        seen = self.match.view(self.opened.tour.nation)
        return [site.at for site in seen.sites] if seen.turn == 1 else []

    def finish(self) -> None:
        """The report is the one result screen, and the debrief is opened from it."""
        self.opened.do(aftermath.record, self.match)
        self.show(scenes.ReportScene(self.opened))
        self.app.sound.play("victory" if self.opened.tour.results[-1].success else "defeat")


class SortieDebrief(DebriefScene):
    """A debrief that goes by the flight's own aim, and not by the rules' missions."""

    def __init__(self, opened: OpenTour, session: Session) -> None:
        super().__init__(session)
        self.opened, self.flown = opened, opened.tour.results[-1]
        nation, success = opened.tour.nation, self.flown.success
        self.result = Headline("victory", "Success") if success else Headline("defeat", "Failure")
        if verdicts := self.outcome.verdicts:
            own = next(each for each in verdicts if each.side == nation)
            won = tuple(v.side for v in verdicts if (v.side == nation) == success)
            verdict = own._replace(success=success, why=self.flown.why)
            self.outcome = self.outcome._replace(winners=won, verdicts=(verdict,))

    def story_of(self, plane: Plane) -> str:
        """The report has just told of those who were left for dead, and lived."""
        tour, career = self.opened.tour, self.flown.task.crew.get(plane.id)
        rival = tour.rivals.get(plane.pilot.ace)
        lives = tour.war.career(career).active if career is not None else rival and not rival.gone
        told = super().story_of(plane)
        return told.replace("Killed.", "Given up for dead.") if lives else told

    def _verdict_height(self, verdict: Verdict, width: float) -> float:
        return 62

    def _verdict(self, ui: Ui, area: Area, verdict: Verdict) -> None:
        ui.card(area)
        inner = area.inset(12, 6)
        ui.text(self.flown.task.goal, inner.take_top(26, 2), theme.NAME)
        row = inner.take_top(22)
        pictures.risk(ui, row, self.flown.task.risk)
        ui.text(wording.day(self.flown.task.date), row, theme.LABEL, theme.SOFT)

    def build_foot(self, ui: Ui, foot: Area) -> None:
        ui.button("replay", foot.take_left(130, 12), "Watch again", self.session.open_replay)
        ui.primary("go", foot, "Back to the report", self.back)


class TourScene(CareerScene):
    def __init__(self, opened: OpenTour) -> None:
        super().__init__(opened)
        self.opened, self.tour = opened, opened.tour
