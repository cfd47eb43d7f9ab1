"""The lessons. Each is a battle file in data/school/: its briefing has a paragraph for each stage,
and its turns hold the target's flying, any loaded dice, and a model answer for the pupil.
All are flown under Historical, as the tour is.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

from game.core import events as ev
from game.core.hexes import Hex
from game.core.moves import MOVES
from game.core.sheet import WAIT
from game.files.battle import BattleFile, load_battle
from game.files.catalogue import stock_catalogue
from game.files.rules import with_switches
from game.paths import DATA
from game.scenes.orders.panel import HOW_TO_FLY
from game.sheet.draft import GUNS, SUGGESTIONS

PUPIL = "a1"
Events = Sequence[ev.Event]


class SchoolLesson(NamedTuple):
    id: str  # kept in the settings once it is passed, so its number is not its place
    aim: str
    passed: Callable[[Events], bool]
    moral: str
    tip: str  # for a pupil who fails
    halfway: Callable[[Events], bool] = bool  # for the second stage; by default, after a turn
    waypoints: tuple[Hex, ...] = ()
    about_clouds: bool = False
    withheld: tuple[frozenset[str], ...] = (frozenset(),)  # from the sheet, in each stage

    @property
    def control(self) -> str:
        return f"lesson:{self.id.partition('-')[0]}"

    def battle(self) -> BattleFile:
        battle = load_battle(DATA / "school" / f"{self.id}.yaml", stock_catalogue())
        rules = with_switches(battle.scenario.rules, {"preset": "historical"})
        return replace(battle, scenario=replace(battle.scenario, rules=rules))


def moves(events: Events) -> list[ev.Moved]:
    return [event for event in events if isinstance(event, ev.Moved) and event.who == PUPIL]


def _hits(events: Events) -> list[ev.Hurt]:
    return [event for event in events if isinstance(event, ev.Hurt) and event.by == PUPIL]


def _shot_him_down(events: Events) -> bool:
    return any(isinstance(event, ev.Downed) and PUPIL in event.credited for event in events)


def _won(events: Events) -> bool:
    return any(isinstance(e, ev.BattleEnded) and e.outcome.victors == ("allied",) for e in events)


def _all_but(*offered: str) -> frozenset[str]:
    notes = "edges", "height", "summary", HOW_TO_FLY  # the instructor says himself what matters
    return frozenset({*MOVES, WAIT, GUNS, SUGGESTIONS, *notes}.difference(offered))


_TURNS = "L", "A", "R"
_LEVEL = *_TURNS, "SL", "SR"
_ARMED = *_LEVEL, GUNS, SUGGESTIONS
_UP_AND_DOWN = *_ARMED, "C", "D", "DL", "DR"
_FANCY = *_UP_AND_DOWN, "I", "BR", "STL", "STR"
_COURSE = ((7, 9), (10, 10))
LESSONS = (
    SchoolLesson(
        "1-moving",
        "Fly through both gold hexes",
        lambda events: {move.at for move in moves(events)}.issuperset(_COURSE),
        "You can also type the letters on the buttons: A A R, then Enter. Backspace undoes.",
        "Point at a move before you click it: a ghost shows where it takes you.",
        lambda events: any(move.at in _COURSE for move in moves(events)),
        _COURSE,
        withheld=(_all_but(*_TURNS), _all_but(*_LEVEL)),
    ),
    SchoolLesson(
        "2-firing",
        "Hit a target that flies straight",
        lambda events: bool(_hits(events)),
        "There is no roll to hit. A shot that would miss is held, and costs nothing, so give every "
        "move a shot. A real enemy will not fly straight: you must guess.",
        "Count on from his nose, a hex for each phase, and put your line of fire through that hex.",
        withheld=(_all_but(*_LEVEL, GUNS),),
    ),
    SchoolLesson(
        "7-tail",
        "Shoot him down from behind",
        _shot_him_down,
        "Head-on, up to 3 less; from dead astern, 3 more. He knows it too, so mind your own tail.",
        "Do not cut across his nose. Fly into a hex that he has just left, and turn his way.",
        withheld=(_all_but(*_LEVEL, GUNS), _all_but(*_ARMED)),
    ),
    SchoolLesson(
        "3-height",
        "Hit one target above you and one below",
        lambda events: len({hit.who for hit in _hits(events)}) == 2,
        "Height is easy to lose and slow to regain. Nobody can fire up at you.",
        "Be at his height, or one above it. You can climb and fire in the same phase.",
        lambda events: any(hit.who == "g1" for hit in _hits(events)),
        withheld=(_all_but(*_ARMED, "C"), _all_but(*_UP_AND_DOWN)),
    ),
    SchoolLesson(
        "8-from-above",
        "Shoot him down in one pass",
        _shot_him_down,
        "What counts is who is higher as the turn starts. If both are at high, the better climber.",
        "Climb in the first turn and go straight on. In the second, fire ahead in every phase.",
        withheld=(_all_but(*_UP_AND_DOWN, "height"),),
    ),
    SchoolLesson(
        "9-your-machine",
        "Catch him, and shoot him down",
        _shot_him_down,
        "In a real fight, his card tells you what each of you does better. Play to yours.",
        "Turn right twice to get on his line, and then fill the fourth box in every turn.",
        withheld=(_all_but(*_UP_AND_DOWN),),
    ),
    SchoolLesson(
        "4-fancy-flying",
        "Bring off a fancy move",
        lambda events: any(m.move in MOVES and MOVES[m.move].skill for m in moves(events)),
        "With fair dice a Camel spins one time in three. Risk it only with height to spare.",
        "Try it while you still have height. After a spin, pull out and then try again.",
        lambda events: any(isinstance(event, ev.Spun) for event in events),
        withheld=(_all_but(*_FANCY),),
    ),
    SchoolLesson(
        "5-sun-and-cloud",
        "Attack out of the sun",
        lambda events: any("out of the sun" in dict(hit.bonuses) for hit in _hits(events)),
        "Hide in a cloud, and neither of you can fire. One more move: a Power-dive adds a hex "
        "after you fire, but can tear the wings off a damaged machine.",
        "The sun helps for this turn only: fly ahead in phase 1, and fire ahead in the same phase.",
        about_clouds=True,
        withheld=(_all_but(*_FANCY),),
    ),
    SchoolLesson(
        "6-duel",
        "Beat a novice",
        _won,
        "You have your wings. A tour of duty is next: one short sortie at a time, from 1916.",
        "Do not trade bursts head-on. Climb as he closes, and turn in behind him.",
    ),
)
