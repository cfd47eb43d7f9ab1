"""What two enemies mean to each other in one turn. What one gains, the other loses."""

import numpy as np
from numpy.typing import NDArray

from game.ai import position
from game.ai.contact import Contact
from game.ai.flyer import Flyer, Outlook
from game.ai.grid import CENTRE, shift
from game.ai.levels import PilotStyle
from game.ai.pauses import give_way
from game.core.view import View

_COLLISION = 2 / 6  # that two dice match, counted twice as he may not try to avoid it
_TAKES_HIS_CHANCE = 0.6
_CORNERED = 1.0  # how much more damage an aircraft takes with the edge leaving it no room at all


class Rivalry:
    """Everything is priced as `flyer`, who is on the planning side, sees it."""

    def __init__(
        self, view: View, flyer: Flyer, enemy: Flyer, style: PilotStyle, share: float, in_sight: int
    ) -> None:
        """`share` is how much of the next turn this enemy is likely to fill.

        `in_sight` is how many of our moves he will be shown before he writes his own.
        """
        self.flyer, self.enemy, goal = flyer, enemy, flyer.goal
        self.attack = Contact(view, flyer, enemy)
        self.defence = Contact(view, enemy, flyer, style.dread)
        self.appetite = goal.aggression * goal.priorities.get(enemy.plane.id, 1.0)
        # A draw wins nothing, so it takes more chances as the fuel runs down.
        late = min(1.0, view.turn / view.field.turn_limit)
        self.caution = style.caution * goal.caution * (1 - style.impatience * late)
        at_stake = style.dread * goal.caution * max(1.0, self.defence.stakes.kill)
        self._collision = _COLLISION * at_stake * view.rules.house.collisions
        self.certain = np.zeros(flyer.tables.size)  # what our nodes cost, whatever is expected
        if in_sight and style.foresight:
            seen = flyer.tables.phase <= in_sight
            self.certain += self.defence.exposure() * seen * (_TAKES_HIS_CHANCE * self.caution)
        self._later = None
        if foresight := style.foresight * share * (view.turn < view.field.turn_limit):
            keen = flyer.armed * self.appetite * self.attack.stakes.per_point
            wary = enemy.armed * self.caution * self.defence.stakes.per_point
            dealt, taken = self.next_turn()
            self._later = dealt * _exposed(enemy, keen * foresight)
            self._later -= taken * _exposed(flyer, wary * foresight)[:, None]

    def next_turn(self) -> tuple[NDArray[np.float32], NDArray[np.float32]]:
        """The damage to deal and to take in later turns, as [our end, his end]."""
        give_way()
        flyer, enemy = self.flyer, self.enemy
        ours, theirs = flyer.reach.heading, enemy.reach.heading
        their_hex = theirs.last_hex + (shift(flyer.plane.at, enemy.plane.at) + CENTRE)
        place = position.PLACE_BY_KEY.take(their_hex - ours.last_hex[:, None])
        place += theirs.attitude * position.PLACES
        place += (ours.attitude * (position.PLACES * position.ATTITUDES))[:, None]
        dealt, taken = position.both_ways(flyer.design, enemy.design, flyer.sky)
        return dealt.take(place), taken.take(place)

    def weigh(self, outlook: Outlook) -> None:
        """Add what is expected of him to our outlook."""
        nodes, bursts = outlook
        if self.flyer.armed:
            bursts += self.attack.prizes() * self.appetite
        if self.enemy.armed:
            nodes -= self.defence.dangers() * self.caution
        nodes -= self.attack.meetings() * self._collision + self.certain
        if self._later is not None:
            tables = self.flyer.tables
            nodes[tables.last] += (self._later @ self.enemy.ends()).take(tables.end_pose)

    def weigh_for_him(self, outlook: Outlook) -> None:
        """Add what is expected of us to his."""
        nodes, bursts = outlook
        if self.enemy.armed:
            bursts += self.defence.prizes() * self.caution
        if self.flyer.armed:
            nodes -= self.attack.dangers() * self.appetite
        nodes -= self.defence.meetings() * self._collision
        if self._later is not None:
            tables = self.enemy.tables
            nodes[tables.last] -= (self.flyer.ends() @ self._later).take(tables.end_pose)


def _exposed(flyer: Flyer, weight: float) -> NDArray[np.float32]:
    """For each of its ends. The edge takes away moves, and so makes the rest easier to guess."""
    reach = flyer.reach
    room = reach.space.freedom[reach.pose[flyer.tables.pose_node]]
    return np.asarray(weight * (1 + _CORNERED * (1 - room)), dtype=np.float32)
