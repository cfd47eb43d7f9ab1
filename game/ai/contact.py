"""One aircraft's chances to hit or meet another, found once and then weighed in every round."""

from functools import lru_cache

import numpy as np

from game.ai import optional
from game.ai.arms import hits_on
from game.ai.flyer import Flyer
from game.ai.grid import SKY, Floats, Ints, totals
from game.ai.pauses import give_way
from game.ai.profile import chance_of
from game.ai.stakes import Stakes, stakes_for
from game.core.optional.cockpit import COCKPIT
from game.core.view import View


@lru_cache(maxsize=1024)
def _costs(stakes: Stakes, hits: tuple[float, ...], damage: int, dread: float) -> Floats:
    """Of each hit: its worth, and the same in a power-dive, which it may make fatal."""
    costs = []
    for hit in hits:
        loss = stakes.hit(hit) if hit else 0.0
        breaks = chance_of(damage) - chance_of(damage + round(hit))
        kill = stakes.kill * dread
        loss = kill if loss == stakes.kill else loss
        costs.append((loss, loss + breaks * (kill - loss)))
    return np.array(costs).T


class Contact:
    """Every burst of `firer` that crosses somewhere that `target` may then be."""

    def __init__(self, view: View, firer: Flyer, target: Flyer, dread: float = 1.0) -> None:
        """`dread` is how much more a hit counts if it is the end of the target."""
        give_way()
        self.firer, self.target = firer, target
        ours, theirs, reach, tables = firer.plane, target.plane, firer.reach, target.tables
        self._hits = hits = hits_on(view, ours, reach.aims, theirs)
        self.heaviest = float(hits.max())
        # In the cockpit sequence an enemy moves first, so he fires at where we were a phase ago.
        early = view.rules.sequence == COCKPIT and ours.side != view.side == theirs.side
        rays = reach.rays - SKY if early else reach.rays
        spots = target.reach.spots_at(rays, ours.at).ravel()
        able = firer.armed and optional.may_hit(ours, theirs)
        found = np.flatnonzero(spots >= 0) if able else np.zeros(0, dtype=np.intp)
        # A slot is a way to be at one of his spots: by facing, if the angle matters, and by
        # whether he is in a power-dive, which a hit may make fatal.
        angles, ways = hits.shape[-1], target.reach.heading.facing % hits.shape[-1]
        ways[tables.plunges] += angles
        self._slot_of = tables.spot * (2 * angles) + ways
        self._slots = tables.spots * 2 * angles
        taken = np.bincount(self._slot_of, minlength=self._slots).reshape(-1, 2 * angles) > 0
        which, way = taken[spots[found]].nonzero()
        self._slot = spots[found].astype(np.intp)[which] * (2 * angles) + way
        kind, node = np.divmod(found, firer.tables.size)
        aim = kind % len(reach.aims)
        self._burst = (aim * firer.tables.size + node)[which]
        kind = kind[which]
        if angles > 1:
            direction = reach.heading.facing[node] + np.array([a.side for a in reach.aims])[aim]
            kind = kind * angles + (way - direction[which]) % angles
        self.stakes = stakes_for(firer.fighter, target.fighter)
        self._kind: Ints = kind
        costs = _costs(self.stakes, tuple(hits.ravel().tolist()), theirs.damage, dread)
        self._worth = costs[way // angles, kind] - firer.price_of_a_hit
        self._shared = target.reach.spots_at(reach.heading.cell, ours.at).astype(np.intp)

    def _by_burst(self, amounts: Floats | float) -> Floats:
        """Each crossing's amount, by the odds that he is there, added up for each burst."""
        there = totals(self._slot_of, self.target.presence, self._slots).take(self._slot)
        firing = self.firer.firing
        return totals(self._burst, there * amounts, firing.size).reshape(firing.shape)

    def _by_node(self, amounts: Floats | float) -> Floats:
        """The same by the odds that the burst is fired, for each of the target's nodes."""
        fired = self.firer.firing.take(self._burst) * amounts
        by_node: Floats = totals(self._slot, fired, self._slots).take(self._slot_of)
        return by_node

    def prizes(self) -> Floats:
        """What each burst is expected to gain, as [aim, node]."""
        return self._by_burst(self._worth)

    def hit_chances(self) -> Floats:
        return self._by_burst(1.0)

    def damages(self) -> Floats:
        return self._by_burst(self._hits.take(self._kind))

    def dangers(self) -> Floats:
        """What each of the target's nodes is expected to cost him."""
        return self._by_node(self._worth)

    def chances_of_being_hit(self) -> Floats:
        return self._by_node(1.0)

    def exposure(self) -> Floats:
        """The worst that could be done to the target at each node, by one who knew his moves."""
        by_slot = np.zeros(self._slots)
        could = self.firer.reach.may_fire[self._burst % self.firer.tables.size]
        np.maximum.at(by_slot, self._slot, self._worth * could)
        by_node: Floats = by_slot[self._slot_of]
        return by_node

    def meetings(self) -> Floats:
        """The chance at each of the firer's nodes that the target is there too."""
        tables = self.target.tables
        return totals(tables.spot, self.target.presence, tables.spots + 1).take(self._shared)
