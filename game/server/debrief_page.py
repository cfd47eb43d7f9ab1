"""A finished battle as a page: who won and why, how each pilot fared, and the coach's word."""

from collections.abc import Callable, Sequence
from concurrent.futures import Future

from game.coach.remark import CoachRemark
from game.coach.thoughts import MOST_REMARKS, THOUGHTS
from game.core.optional.held_fire import HELD_FIRE
from game.core.state import Plane
from game.core.tally import tally
from game.core.view import View
from game.match.finished import FinishedBattle
from game.report import course, points, words
from game.report.debrief import mission_of, story
from game.server.page import Block, Page
from game.server.phone_map import PhoneMap
from game.table.background import BACKGROUND


class DebriefPages:
    def __init__(
        self,
        battle: FinishedBattle,
        map_of: Callable[[View], PhoneMap],
        refresh: Callable[[], None],
    ) -> None:
        self._battle, self._refresh, self._seen = battle, refresh, battle.view()
        self._figures = tally(battle.all_events(), self._seen)
        turns = [battle.turn(index) for index in range(max(1, battle.turns_flown))]
        self._chapters = [course.chapter(turn.start, turn.events) for turn in turns]
        self._map = map_of(self._seen)
        self._remarks: dict[str, list[Future[CoachRemark | None]]] = {}

    def page(self, side: str | None, own: Sequence[str]) -> Page:
        seen, outcome = self._seen, self._seen.outcome
        assert outcome
        result = points.result_for(outcome, side)
        sums = points.working(seen, outcome.points) if outcome.points else ""
        headline = words.headline(seen, outcome)
        blocks = []
        for verdict in outcome.verdicts:
            name, task = mission_of(seen, verdict)
            how = "succeeded" if verdict.success else "failed"
            title = f"{words.SIDE_NAMES[verdict.side]} mission: {name}, {how}"
            blocks.append(Block(title, f"{task}. {verdict.why}"))
        planes = sorted(seen.planes.values(), key=lambda plane: plane.id not in own)
        blocks.append(Block("Pilots", lines=[self._pilot(plane, own) for plane in planes]))
        if own and self._battle.seat_of(own[0]).human:  # a stand-in's moves were not his
            blocks += self._coaching(own[0])
        why = f"{words.reason(outcome)} {sums}".strip()
        title, text = (result.title, f"{headline}. {why}".strip()) if side else (headline, why)
        page = Page("debrief", title, text, blocks)
        page.more = {"turn": "Debrief", "mood": result.mood, "map": self._map.tracks(own)}
        return page

    def _pilot(self, plane: Plane, own: Sequence[str]) -> tuple[str, str]:
        did, player = self._figures[plane.id], self._battle.seat_of(plane.id).player
        about = ["you" if plane.id in own else player, plane.type.name]
        about += [] if self._seen.field.free_for_all else [words.SIDE_NAMES[plane.nation]]
        bursts = f"Hit with {did.bursts_hit} of {words.counted(did.bursts, 'burst')}"
        if HELD_FIRE in self._seen.rules.optional:  # only a burst that would hit is fired
            bursts = f"Hit with {words.counted(did.bursts_hit, 'burst')}"
        fired = f"{bursts}, did {did.damage_dealt} damage" if did.bursts else "Never fired,"
        figures = f"{fired} and took {did.damage_taken}{'' if did.bursts else ' damage'}."
        name = f"{plane.name} ({', '.join(each for each in about if each not in ('', plane.name))})"
        return f"{name}:", f"{story(self._seen, plane, did)} {figures}"

    def _coaching(self, who: str) -> list[Block]:
        if who not in self._remarks:
            battle, chapters = self._battle, self._chapters
            self._remarks[who] = [
                BACKGROUND.submit(thought, battle, chapters, who) for thought in THOUGHTS
            ]
            self._remarks[who][-1].add_done_callback(lambda _: self._refresh())
        if not self._remarks[who][-1].done():
            return [Block("The coach", "Going through the record…")]
        remarks = filter(None, (thought.result() for thought in self._remarks[who]))
        lines = [(f"{r.title}.", f"{r.text} {r.sequel}".strip()) for r in remarks][:MOST_REMARKS]
        return [Block("The coach", lines=lines)] if lines else []
