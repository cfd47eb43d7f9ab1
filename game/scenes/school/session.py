"""A lesson being flown: a battle with an instructor, a scripted target and no save."""

from collections.abc import Mapping, Sequence
from functools import partial
from random import Random

from game.core.dice import WrittenRolls
from game.core.hexes import Hex
from game.core.sheet import Sheet
from game.core.view import View
from game.match.match import Match
from game.match.seats import Chooser
from game.scenes.battle.map_scene import MapScene
from game.scenes.battle.session import Session, fresh_seed
from game.scenes.dialogs import Answer, Message
from game.scenes.manager import App
from game.scenes.opening import seats_of
from game.scenes.school.lessons import LESSONS, PUPIL, Lesson, moves


class LessonSession(Session):
    leaving = "Leave the lesson"
    can_be_ended = False

    def __init__(self, app: App, lesson: Lesson) -> None:
        self.lesson, battle = lesson, lesson.battle()
        self.script = battle.turns
        super().__init__(app, Match.begin(battle.scenario, seats_of(battle), fresh_seed()))
        self.offers_aids = not self.script
        self.aim = f"Lesson {LESSONS.index(lesson) + 1}", lesson.aim

    def _scripted(self, turn: int) -> int:
        """A script's last turn goes on for ever."""
        return min(turn, len(self.script)) - 1

    def chooser(self, level: str) -> Chooser:
        return self if self.script else super().chooser(level)

    def choose(self, view: View, rng: Random, aircraft: Sequence[str]) -> Mapping[str, Sheet]:
        return self.script[self._scripted(view.turn)].orders

    def loaded_dice(self) -> WrittenRolls | None:
        return self.script[self._scripted(self.match.turn)].rolls if self.script else None

    def advice(self) -> tuple[str, str]:
        scenario = self.match.scenario
        steps = [line for line in scenario.briefing.splitlines() if line]
        return scenario.name, steps[min(self.match.turn, len(steps)) - 1]

    def model_answer(self) -> Sheet | None:
        """Only while the pupil has flown the instructor's path so far."""
        flown = [turn.orders for turn in self.match.turns]
        model = [turn.orders for turn in self.script]
        paths = [[[box.move for box in o[PUPIL].boxes] for o in each] for each in (flown, model)]
        on_path = len(flown) < len(model) and paths[0] == paths[1][: len(flown)]
        return model[len(flown)][PUPIL] if on_path else None

    def waypoints(self) -> list[Hex]:
        visited = {move.at for move in moves(self.match.all_events())}
        return [at for at in self.lesson.waypoints if at not in visited]

    def save(self) -> None:
        pass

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
            title, text = "Not this time", f"{self.lesson.aim}: that is all there is to it."
            answers.append(Answer("Try again", partial(self._begin, self.lesson)))
        else:
            title, text = "Well flown", self.lesson.moral
            settings.lessons_passed = sorted({*settings.lessons_passed, self.lesson.id})
            self.app.store_settings()
            self.app.sound.play("victory")
            for following in LESSONS[LESSONS.index(self.lesson) + 1 :][:1]:
                answers.append(Answer("Next lesson", partial(self._begin, following)))
        self.app.push(Message(self.app, title, text, answers, self.close))

    def _begin(self, lesson: Lesson) -> None:
        self.close()
        LessonSession(self.app, lesson).start()
