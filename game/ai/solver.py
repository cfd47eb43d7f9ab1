"""Solving a turn as a game: each side replies in turn, more sharply each round, to the average of
all that it has faced. With enough rounds, no reply does much better against the mix that results.
"""

from collections.abc import Mapping, Sequence
from math import sqrt
from typing import NamedTuple

from game.ai.flyer import Flyer, Outlook
from game.ai.grid import Floats
from game.ai.levels import PilotStyle
from game.ai.pauses import give_way
from game.ai.rivalry import Rivalry
from game.core.hexes import distance

_FEWEST_ROUNDS = 3
_FIRST_GUESS = 0.05  # the temperature of what it expects of its own side, before any thought
_STEADYING, _OPTIMISM = 0.25, 0.5
_ON_HIS_TAIL = 3  # hexes
_USUAL_HIT = 0.35  # in aircraft
_ROUNDS_FOR = 2  # rivalries to each sheet. With more there are fewer rounds, to keep in time


class Reading(NamedTuple):
    """What an enemy's past turns foretell."""

    presence: Floats | None = None  # the odds of each of his nodes, if he keeps to his habits
    trust: float = 0.0  # that he will


class Conclusion(NamedTuple):
    """What an aircraft made of one round."""

    outlook: Outlook
    temperature: float


class _Learner:
    """One aircraft's running view of the turn, in which later rounds count for more."""

    def __init__(self, flyer: Flyer, heat: float) -> None:
        self.flyer, self._heat = flyer, heat
        self._mean: Outlook | None = None
        self._latest: Outlook | None = None
        self._rounds, self._surprise = 0, 0.0

    def conclude(self, outlook: Outlook) -> Conclusion:
        self._rounds = weight = self._rounds + 1
        total, mean = weight * (weight + 1) / 2, self._mean or outlook
        if self._latest:
            self._surprise += weight * weight * self._change(self._latest, outlook)
        self._latest, self._mean = outlook, mean.towards(outlook, weight / total)
        # Counting the latest for more, and cooling slowly while the outlook still swings about,
        # keep the two sides from chasing each other round in circles.
        temperature = (self._heat * weight + _STEADYING * sqrt(self._surprise)) / total
        latest = (1 + _OPTIMISM) * weight / (total + _OPTIMISM * weight)
        return Conclusion(mean.towards(outlook, latest), temperature)

    def _change(self, before: Outlook, now: Outlook) -> float:
        """The squared change in what its present plans are worth, less what all of them share."""
        flyer, nodes, bursts = self.flyer, now.nodes - before.nodes, now.bursts - before.bursts
        nodes -= (nodes * flyer.presence).sum() / len(flyer.tables.layers)
        return float((flyer.presence * nodes**2).sum() + (flyer.firing * bursts**2).sum())


def solve(
    ours: Sequence[Flyer],
    theirs: Sequence[Flyer],
    rivalries: Sequence[Rivalry],
    readings: Mapping[str, Reading],
    style: PilotStyle,
    sheets: int = 1,
) -> dict[str, list[Conclusion]]:
    """Each of our aircraft's conclusions, round by round. It leaves what to expect of the rest.

    An enemy keeps to his habits as far as `readings` trusts them, and otherwise does his worst.
    """
    wanted = max(style.rounds, style.second_thoughts if any(map(_is_deadly, rivalries)) else 0)
    fewer = max(_FEWEST_ROUNDS, wanted * _ROUNDS_FOR * sheets // max(1, len(rivalries)))
    rounds = min(wanted, fewer) if rivalries else 1
    heat = style.heat * max(map(_scale, rivalries), default=0)
    for flyer in ours:
        flyer.expect(flyer.reply(flyer.blank_outlook(), _FIRST_GUESS, style.habit))
    learners = [_Learner(flyer, heat) for flyer in (*theirs, *ours)]
    conclusions: dict[str, list[Conclusion]] = {flyer.plane.id: [] for flyer in ours}
    for left in reversed(range(rounds)):
        for learner in learners:
            give_way()
            flyer = learner.flyer
            who, outlook = flyer.plane.id, flyer.blank_outlook()
            for rivalry in rivalries:
                give_way()
                if rivalry.flyer is flyer:
                    rivalry.weigh(outlook)
                elif rivalry.enemy is flyer and style.respect:
                    rivalry.weigh_for_him(outlook)
            outlook, temperature = learner.conclude(outlook)
            if who in conclusions:
                conclusions[who].append(Conclusion(outlook, max(temperature, style.temperature)))
                if left or len(ours) > 1:
                    flyer.expect(flyer.reply(*conclusions[who][-1]))
            else:
                reply = flyer.reply(outlook, max(temperature, style.doubt), style.habit)
                flyer.expect(reply, *readings.get(who, Reading()))
    return conclusions


def weights_of(conclusions: Sequence[Conclusion]) -> list[int]:
    """The odds of acting on each. It is their mix that is hard to exploit, not the last alone."""
    return [(done + 1) ** 2 for done in range(len(conclusions))]


def _is_deadly(rivalry: Rivalry) -> bool:
    """Whether one hit can be more than half of an aircraft, or one is on the other's tail."""
    one, other = rivalry.flyer.plane, rivalry.enemy.plane
    if one.facing == other.facing and distance(one.at, other.at) <= _ON_HIS_TAIL:
        return True
    return any(2 * c.heaviest > c.target.plane.strength for c in (rivalry.attack, rivalry.defence))


def _scale(rivalry: Rivalry) -> float:
    """How much is at stake, against a usual duel."""
    hits = (c.stakes.per_point * c.firer.fighter.punch for c in (rivalry.attack, rivalry.defence))
    return min(1.5, max(0.4, max(hits) / _USUAL_HIT))
