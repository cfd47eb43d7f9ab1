"""A lesson being flown: a battle with an instructor, a scripted target and no save."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from random import Random

from game import scenes
from game.core import events as ev
from game.core.dice import WrittenRolls
from game.core.hexes import Hex
from game.core.sheet import Sheet
from game.core.turn import AFTER_PHASES
from game.core.view import View
from game.match.battle_file import seats_of
from game.match.match import Match
from game.match.seats import Chooser, Writer
from game.report import points, words
from game.report.log import narrate
from game.scenes.battle.map_scene import MapScene
from game.scenes.battle.session import Session, fresh_seed
from game.scenes.dialogs import Answer, Message
from game.scenes.manager import App
from game.scenes.school.lessons import LESSONS, PUPIL, SchoolLesson, moves
from game.sheet.notes import Note
from game.ui.kit.controls import Action


class LessonSession(Session):
    leaving = "Leave the lesson"
    saves = can_be_ended = for_friends = False

    def __init__(self, app: App, lesson: SchoolLesson) -> None:
        self.lesson, battle = lesson, lesson.battle()
        self.script = battle.turns
        super().__init__(app, Match.begin(battle.scenario, seats_of(battle), fresh_seed()))
        self.offers_aids = not self.script
        self.aim = self._title, lesson.aim

    @property
    def _title(self) -> str:
        return f"Lesson {LESSONS.index(self.lesson) + 1}"

    def write(self, writer: Writer) -> None:
        if not self.script:  # a real fight, which may end on points
            seen = self.match.view(writer.side)
            told = f"{self.lesson.aim}  ·  {points.standing(seen)}"
            self.aim = points.warning(seen) or self._title, told
        super().write(writer)

    def _scripted(self, turn: int) -> int:
        """A script's last turn goes on for ever."""
        return min(turn, len(self.script)) - 1

    def chooser(self, level: str) -> Chooser:
        return self if self.script else super().chooser(level)

    def choose(self, view: View, rng: Random, aircraft: Sequence[str]) -> Mapping[str, Sheet]:
        return self.script[self._scripted(view.turn)].orders

    def _stage(self) -> int:
        return int(self.lesson.halfway(self.match.all_events()))

    def withheld(self) -> frozenset[str]:
        return self.lesson.withheld[: self._stage() + 1][-1]

    def loaded_dice(self) -> WrittenRolls | None:
        return self.script[self._scripted(self._stage() + 1)].rolls if self.script else None

    def advice(self, write: Callable[[Sheet], object]) -> Note:
        scenario = self.match.scenario
        steps = [line for line in scenario.briefing.splitlines() if line]
        button: tuple[str, Action] = "Start again", partial(self._begin, self.lesson)
        if model := self._model_answer():
            button = "Show me", partial(write, model)
        text = steps[min(self._stage(), len(steps) - 1)]
        return Note("advice", scenario.name, text, buttons=((button,) if self.script else ()))

    def _model_answer(self) -> Sheet | None:
        """Only while the pupil has flown the instructor's path so far."""
        flown = [turn.orders for turn in self.match.turns]
        model = [turn.orders for turn in self.script]
        paths = [[[box.move for box in o[PUPIL].boxes] for o in each] for each in (flown, model)]
        on_path = len(flown) < len(model) and paths[0] == paths[1][: len(flown)]
        return model[len(flown)][PUPIL] if on_path else None

    def waypoints(self) -> list[Hex]:
        watched = self.match.turns[: self.match.watched]
        visited = {move.at for turn in watched for move in moves(turn.events)}
        return [at for at in self.lesson.waypoints if at not in visited]

    def landmarks(self) -> list[Hex]:
        clouds = self.match.view(self.table.audience).clouds if self.lesson.about_clouds else ()
        return self.waypoints() + [at for cloud in clouds for at in cloud.hexes]

    def watched(self, index: int) -> None:
        if self.lesson.passed(self.match.all_events()):
            self.finish()
        else:
            super().watched(index)

    def finish(self) -> None:
        self.show(MapScene(self))
        passed, settings = self.lesson.passed(self.match.all_events()), self.app.settings
        answers = [Answer("Back to the school", self.close)]
        if not passed:
            title, advice = "Not this time", self.lesson.tip
            answers.append(Answer("Try again", partial(self._begin, self.lesson)))
        else:
            title, advice = "Well flown", self.lesson.moral
            settings.lessons_passed = sorted({*settings.lessons_passed, self.lesson.id})
            self.app.store_settings()
            self.app.sound.play("victory")
            for following in LESSONS[LESSONS.index(self.lesson) + 1 :][:1]:
                answers.append(Answer("Next lesson", partial(self._begin, following)))
            if self.lesson is LESSONS[-1]:
                answers.append(Answer("Tour of duty", self._to_the_front))
        aim, ending = self.lesson.aim[0].lower() + self.lesson.aim[1:], self._losses()
        if not self.script and (outcome := self.match.outcome) and outcome.points:
            ending = f"{words.reason(outcome)} {words.headline(self.match.view(None), outcome)}."
        if passed:
            ending += f" You set out to {aim}, and you did."
        else:
            ending += f" The lesson ended before you could {aim}."
        text = f"{ending}\n\n{advice}".strip()
        self.app.push(Message(self.app, title, text, answers, self.close))

    def _losses(self) -> str:
        """The last turn's last hit with its sum, and who went down or flew off the map."""
        before, events = self.match.turn_as_seen(-1, self.table.audience)
        closing = (n for n, e in enumerate(events) if e == ev.StepBegan(AFTER_PHASES, "closing"))
        flown = events[: next(closing, None)]  # after that, survivors are only sent home
        lines = narrate(before, flown)
        hits = [str(line) for line in lines if line.damage]
        lost = [line.text for line in lines if type(flown[line.event]) in (ev.Downed, ev.Left)]
        return " ".join(hits[-1:] + lost)

    def _to_the_front(self) -> None:
        self.close()
        self.app.replace(scenes.ToursScene(self.app), self.app.top)

    def _begin(self, lesson: SchoolLesson) -> None:
        self.close()
        LessonSession(self.app, lesson).start()
