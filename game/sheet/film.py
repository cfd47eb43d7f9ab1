"""A turn as one continuous flight, which the window and the browser both play.

Make `Film(before, events)` from a turn as one side may see it. Times are in seconds at the usual
speed, from 0 to `film.length`, with the slow motion of a kill already in them. Any moment can be
drawn without the ones before it, so to play, step or scrub is only to choose a time:

- `poses_at(time)`: each aircraft's place, heading, height, bank and pitch (`flight_path.Pose`).
- `cues_at(time)`: the bursts, hits, dice, kills and so on that show then (`film_cues.Cue`).
- `scene_at(time)`: the view (damage, wrecks, clouds), and how many events the log may tell.
- `stops`: when each phase ends. Step from one to the next. At a stop every aircraft is in the hex
  that the rules give it, with its facing and band, and that phase's hits are showing.

`film_json.as_json(film)` is the same for a client that does not run Python.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from game.core import events as ev
from game.core import playback
from game.core.sheet import PHASES
from game.core.view import View
from game.sheet import film_cues, flight_path
from game.sheet.film_cues import Cue
from game.sheet.flight_path import CRASH, Deed, Fix, FlightPath, Pose

_DUEL_PHASE, _CROWDED_PHASE = 0.85, 1.05  # seconds; more aircraft take longer to follow
_EXTRA_LEG = 0.5  # of a phase: a power-dive's second hex, or one more aircraft's move in turn
_FALL_SECONDS = 2.0
_GLIDE_SECONDS = 0.45  # after a last burst, so that it too is fired in flight
_HITS_LEAD = 0.14  # hits land this long before a leg ends, so that a stop shows them
_FALL = "fall"


class Knowledge(NamedTuple):
    """What an onlooker knows from `time` on."""

    time: float
    seen: View
    told: int  # how many of the turn's events have been shown


class DamageTaken(NamedTuple):
    """All the damage that one aircraft or site takes at one time."""

    time: float
    amount: int
    cues: tuple[Cue, ...]


@dataclass
class Stretch:
    """A stretch in which everyone flies on: a phase's moves, a plunge, a fall or the last glide."""

    phase: int
    step: str
    start: float
    end: float
    after: View
    deeds: dict[str, Deed] = field(default_factory=dict)


class Film:
    """A turn's events laid out in time."""

    def __init__(self, before: View, events: Sequence[ev.Event]) -> None:
        self.scenes = [Knowledge(0, before, 0)]
        self.legs: list[Stretch] = []
        self.cues: list[Cue] = []
        self._opening = before
        self._showing: tuple[float, list[Cue]] = -1.0, []  # a frame asks several times
        self._phase_seconds = _DUEL_PHASE if len(before.on_map()) <= 2 else _CROWDED_PHASE
        self._only_moved = False  # nothing but moves has happened in the last leg
        for phase, step, batch, told in _steps(events):
            self._add(phase, step, batch, told)
        if not self.legs:
            self._begin_leg(1, "glide", _GLIDE_SECONDS, self.after)
        elif (last := self.legs[-1]).step != _FALL and self.cues_at(last.end):
            self._begin_leg(last.phase, "glide", _GLIDE_SECONDS, last.after)
        self.stops = list({leg.phase: leg.end for leg in self.legs}.values())
        self.paths = self._paths()

    @property
    def length(self) -> float:
        return self.legs[-1].end if self.legs else 0

    @property
    def before(self) -> View:
        return self.scenes[0].seen

    @property
    def after(self) -> View:
        return self.scenes[-1].seen

    def leg_at(self, time: float) -> Stretch:
        """The moment at which a leg ends belongs to it."""
        return self.legs[self._leg_index(time)]

    def scene_at(self, time: float) -> Knowledge:
        return self.scenes[max(0, bisect_right(self.scenes, time, key=lambda s: s.time) - 1)]

    def cues_at(self, time: float) -> list[Cue]:
        if (showing := self._showing)[0] != time:
            showing = self._showing = time, [c for c in self.cues if c.start <= time < c.end]
        return showing[1]

    def hits_at(self, time: float) -> dict[str, DamageTaken]:
        """The latest that is showing, for each who has one."""
        hits: dict[str, DamageTaken] = {}
        for cue in self.cues_at(time):
            if isinstance(cue.event, ev.Hurt | ev.SiteHit):
                last = hits.get(cue.who)
                _, amount, cues = last if last and last.time == cue.lands else (0, 0, ())
                hits[cue.who] = DamageTaken(cue.lands, amount + cue.event.amount, (*cues, cue))
        return hits

    def poses_at(self, time: float) -> dict[str, Pose]:
        index = self._leg_index(time)
        leg = self.legs[index]
        share = min(1, max(0, (time - leg.start) / (leg.end - leg.start)))
        poses = ((who, path.pose(index, share)) for who, path in self.paths.items())
        return {who: pose for who, pose in poses if pose}

    def phase_start(self, phase: int) -> float:
        return next((leg.start for leg in self.legs if leg.phase >= phase), self.length)

    def before_last_moves(self, steps: int) -> float:
        """When the last so many steps of moving begin."""
        starts = [leg.start for leg in self.legs if leg.step == "move"]
        return starts[-steps:][0] if starts and steps else self.length

    def _leg_index(self, time: float) -> int:
        return min(len(self.legs) - 1, bisect_left(self.legs, time, key=lambda leg: leg.end))

    def _add(self, phase: int, step: str, batch: list[ev.Event], told: int) -> None:
        seen = self.after
        after = replace(seen, planes={who: plane.copy() for who, plane in seen.planes.items()})
        for event in batch:
            playback.apply(after, event)
        deeds: dict[str, Deed] = {e.who: e for e in batch if isinstance(e, Deed)}
        last = self.legs[-1] if self.legs else None
        phase = min(max(phase, 1), last.phase if last and phase > PHASES else PHASES)
        same_phase = last is not None and last.phase == phase
        if step == _FALL:
            leg = self._begin_leg(phase, step, _FALL_SECONDS, after)
            begins, lands = leg.start, leg.start + CRASH * _FALL_SECONDS
        elif deeds or (step == "move" and not same_phase):
            if last and same_phase and self._only_moved and not deeds.keys() & last.deeds.keys():
                leg = last
            else:
                seconds = self._phase_seconds * (_EXTRA_LEG if same_phase else 1)
                leg = self._begin_leg(phase, step, seconds, after)
            begins, lands = leg.start, (leg.start + leg.end) / 2
        elif last and step == "closing" and any(isinstance(e, ev.Left) for e in batch):
            # Those who are sent home as the battle ends stay in the last picture.
            self.scenes.append(Knowledge(last.end, after, told))
            self.cues += film_cues.cues_of(batch, after, last.end, last.end)
            return
        elif last:
            leg = last
            begins = lands = max(self.scenes[-1].time, last.end - _HITS_LEAD)
        else:
            self._opening = after
            self.scenes.append(Knowledge(0, after, told))
            self.cues += film_cues.cues_of(batch, after, 0, 0)
            return
        leg.after, leg.deeds = after, leg.deeds | deeds
        self._only_moved = step == "move" and (self._only_moved or leg is not last)
        self.scenes.append(Knowledge(lands, after, told))
        self.cues += film_cues.cues_of(batch, after, begins, lands)

    def _begin_leg(self, phase: int, step: str, seconds: float, after: View) -> Stretch:
        self.legs.append(Stretch(phase, step, self.length, self.length + seconds, after))
        return self.legs[-1]

    def _paths(self) -> dict[str, FlightPath]:
        legs = [Stretch(0, "opening", 0, 0, self._opening), *self.legs]
        resting = [flight_path.at_rest(leg.after) for leg in legs]
        paths = {}
        for who in dict.fromkeys(who for poses in resting for who in poses):
            first_seen = next(leg.after.planes[who] for leg in legs if who in leg.after.planes)
            fixes = []
            for leg, poses in zip(legs, resting, strict=True):
                plane = leg.after.planes.get(who, first_seen)
                pose = poses.get(who) or flight_path.pose_of(plane)._replace(alpha=0)
                fixes.append(Fix(leg.end, plane, pose, leg.deeds.get(who)))
                if plane.status == "down":
                    break
            paths[who] = FlightPath(fixes)
        return paths


def _steps(events: Sequence[ev.Event]) -> Iterator[tuple[int, str, list[ev.Event], int]]:
    """Each step's events, with those who fall at its end apart, and how many are told by then."""
    phase, step = 0, "opening"
    batch: list[ev.Event] = []
    for index, event in enumerate(events):
        falls = isinstance(event, ev.Downed) and step != _FALL
        if (falls or isinstance(event, ev.StepBegan)) and batch:
            yield phase, step, batch, index
            batch = []
        if isinstance(event, ev.StepBegan):
            phase, step = event
        else:
            step = _FALL if falls else step
            batch.append(event)
    yield phase, step, batch, len(events)
