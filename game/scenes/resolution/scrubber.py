"""Where a moment of the turn lies along the scrubber, which must not tell what is to come."""

from bisect import bisect_right

from game.core.sheet import PHASES
from game.ui.board.timeline import Timeline


class Scale:
    """Every phase is equally wide: half for moving, and half for whatever follows from it."""

    def __init__(self, timeline: Timeline) -> None:
        beats = timeline.beats
        may_fly_four = any(plane.handling.fourth_phase for plane in beats[0].before.on_map())
        self.phases = PHASES - 1 + (may_fly_four or any(beat.phase == PHASES for beat in beats))
        self._times = [0.0]
        for phase in range(1, self.phases + 1):
            end = timeline.phase_start(phase + 1) if phase < self.phases else timeline.length
            moves = (beat.end for beat in beats if beat.phase == phase and beat.step == "move")
            self._times += [next(moves, end), end]

    def share_at(self, time: float) -> float:
        """From 0 to 1."""
        times = self._times
        if time >= times[-1]:
            return 1
        slot = bisect_right(times, time) - 1
        return (slot + (time - times[slot]) / (times[slot + 1] - times[slot])) / (len(times) - 1)

    def time_at(self, share: float) -> float:
        times, slots = self._times, len(self._times) - 1
        slot = min(slots - 1, int(share * slots))
        within = share * slots - slot
        return times[slot] * (1 - within) + times[slot + 1] * within
