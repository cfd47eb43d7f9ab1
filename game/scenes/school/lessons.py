"""The lessons. Each is a battle file in data/school/: its briefing has a paragraph for each stage,
and its turns hold the target's flying, any loaded dice, and a model answer for the pupil.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.core import events as ev
from game.core.hexes import Hex
from game.core.moves import MOVES
from game.files.battle import BattleFile, load_battle
from game.files.catalogue import stock_catalogue
from game.paths import DATA

PUPIL = "a1"
Events = Sequence[ev.Event]


class Lesson(NamedTuple):
    id: str
    aim: str
    passed: Callable[[Events], bool]
    moral: str
    tip: str  # for a pupil who fails
    halfway: Callable[[Events], bool] = bool  # for the second stage; by default, after a turn
    waypoints: tuple[Hex, ...] = ()
    about_clouds: bool = False

    def battle(self) -> BattleFile:
        return load_battle(DATA / "school" / f"{self.id}.yaml", stock_catalogue())


def moves(events: Events) -> list[ev.Moved]:
    return [event for event in events if isinstance(event, ev.Moved) and event.who == PUPIL]


def _hits(events: Events) -> list[ev.Hurt]:
    return [event for event in events if isinstance(event, ev.Hurt) and event.by == PUPIL]


def _shot_him_down(events: Events) -> bool:
    return any(isinstance(event, ev.Downed) and PUPIL in event.credited for event in events)


def _won(events: Events) -> bool:
    return any(isinstance(e, ev.BattleEnded) and e.outcome.victors == ("allied",) for e in events)


_COURSE = ((7, 9), (10, 10))
LESSONS = (
    Lesson(
        "1-moving",
        "Fly through both gold hexes",
        lambda events: {move.at for move in moves(events)}.issuperset(_COURSE),
        "You can also type a sheet: A A R, then Enter. Backspace undoes.",
        "Point at a move before you click it: a ghost shows where it takes you.",
        lambda events: any(move.at in _COURSE for move in moves(events)),
        _COURSE,
    ),
    Lesson(
        "2-firing",
        "Shoot down a target that flies straight",
        _shot_him_down,
        "There is no roll to hit. A real enemy will not fly straight, so you must guess.",
        "Stay at his height, and put the line of fire through the hex that he will reach.",
    ),
    Lesson(
        "3-height",
        "Hit one target above you and one below",
        lambda events: len({hit.who for hit in _hits(events)}) == 2,
        "Height is easy to lose and slow to regain. Changing it is the simplest way to dodge.",
        "Match the pips on his tag before you fire. You can climb and fire in the same phase.",
        lambda events: any(hit.who == "g1" for hit in _hits(events)),
    ),
    Lesson(
        "4-fancy-flying",
        "Bring off a fancy move",
        lambda events: any(m.move in MOVES and MOVES[m.move].skill for m in moves(events)),
        "With fair dice, half of all tries end in a spin. Risk it only with height to spare.",
        "Write I or BR while you still have height. After a spin, pull out and then try again.",
        lambda events: any(isinstance(event, ev.Spun) for event in events),
    ),
    Lesson(
        "5-sun-and-cloud",
        "Attack out of the sun",
        lambda events: any(hit.bonuses for hit in _hits(events)),
        "Clouds drift one hex downwind each turn. Hide in one, and neither of you can fire.",
        "The sun helps for this turn only: dive (D) in phase 1, and fire ahead in the same phase.",
        about_clouds=True,
    ),
    Lesson(
        "6-duel",
        "Beat a novice",
        _won,
        "You have your wings. A tour of duty is next: one short sortie at a time, from 1916.",
        "Do not trade bursts head-on. Change height as he closes, and turn in behind him.",
    ),
)
