"""One aircraft's chances to hit or meet another, found once and then weighed in every round."""

from functools import lru_cache

import numpy as np

from game.ai import optional, position
from game.ai.arms import hits_on
from game.ai.flyer import Expectation, Flyer, Outlook
from game.ai.grid import CENTRE, SKY, Floats, Ints, shift, totals
from game.ai.levels import Style
from game.ai.profile import chance_of
from game.ai.stakes import Stakes, stakes_for
from game.core.guns import out_of_the_sun
from game.core.hexes import within
from game.core.optional import advantage, deflection, tailing, wingmen
from game.core.optional.cockpit import COCKPIT
from game.core.optional.registry import in_effect
from game.core.sheet import PHASES
from game.core.view import View

_COLLISION = 0.25  # more than the one in six that dice match, as a meeting is hard to foresee
_FRIENDLY_FIRE = 2.0
_BLIND_FIRE = 25.0  # a person is drawn to the very hexes that are worth firing at
_OWN_MIND = 0.5  # how far he may go anywhere
_CROWDING = 1.0
_TAKES_HIS_CHANCE = 0.6
_IN_FORMATION = 0.06


@lru_cache(maxsize=1024)
def _costs(stakes: Stakes, hits: tuple[float, ...], damage: int, dread: float) -> Floats:
    """Of each hit: its worth, how much it is feared, and what it adds to a power-dive's strain."""
    costs = []
    for hit in hits:
        loss = stakes.hit(hit)
        breaks = chance_of(damage) - chance_of(damage + round(hit))
        costs.append(
            (loss, loss * (dread if loss == stakes.kill else 1), breaks * (stakes.kill - loss))
        )
    return np.array(costs).reshape(-1, 3).T


class Contact:
    """Every burst of `firer` that crosses somewhere that `target` may then be."""

    def __init__(self, view: View, firer: Flyer, target: Flyer, dread: float) -> None:
        self.firer, self.target = firer, target
        ours, theirs = firer.plane, target.plane
        reach = firer.reach
        # With no optional rule and no sun behind it, the gun's own damage is all there is.
        plain = not (view.rules.optional or out_of_the_sun(ours, theirs, view.field.sun))
        damage = reach.damage[:, :, None] if plain else hits_on(view, ours, reach.aims, theirs)
        # In the cockpit sequence an enemy moves first, so he fires at where we were a phase ago.
        early = view.rules.sequence == COCKPIT and ours.side != view.side == theirs.side
        rays = reach.rays - SKY if early else reach.rays
        spots = target.reach.spots_at(rays, ours.at).ravel()
        able = firer.armed and optional.may_hit(ours, theirs)
        found = np.flatnonzero(spots >= 0) if able else np.zeros(0, dtype=np.intp)
        # A slot is one of his spots or, where the angle matters, a facing at one.
        angles, tables = damage.shape[2], target.tables
        self._slot_of, self._slots = tables.spot, tables.spots * angles
        self._slot, kind = spots[found].astype(np.intp), found // firer.tables.size
        if angles > 1:
            self._slot_of = tables.spot * angles + target.reach.heading.facing
            slots = self._slot[:, None] * angles + np.arange(angles)
            which, facing = np.bincount(self._slot_of, minlength=self._slots)[slots].nonzero()
            found, kind, self._slot = found[which], kind[which], slots[which, facing]
            sides = np.array([aim.side for aim in reach.aims])[kind % len(reach.aims)]
            direction = reach.heading.facing[found % firer.tables.size] + sides
            kind = kind * angles + (facing - direction) % angles
        self._burst = found % firer.firing.size
        self.stakes = stakes_for(firer.fighter, target.fighter)
        self._damage = damage.ravel()[kind]
        self._loss, self._fear, self._strain = _costs(
            self.stakes, tuple(damage.ravel().tolist()), theirs.damage, dread
        )[:, kind]
        self._dread = dread
        self._shared = target.reach.spots_at(reach.heading.cell, ours.at).astype(np.intp)

    def _by_burst(self, odds: Floats) -> Floats:
        firing = self.firer.firing
        return totals(self._burst, odds, firing.size).reshape(firing.shape)

    def _by_node(self, odds: Floats) -> Floats:
        return totals(self._slot, odds, self._slots)[self._slot_of]

    def _there(self, nodes: Ints | slice = slice(None)) -> Floats:
        """For each crossing, the odds that he is there, at one of these nodes."""
        return totals(self._slot_of[nodes], self.target.presence[nodes], self._slots)[self._slot]

    def prizes(self, weighed: bool = True) -> Floats:
        """What each burst is expected to cost the target, or else just its chance of hitting."""
        if not weighed:
            return self._by_burst(self._there())
        plunging = self._there(self.target.tables.plunges)
        return self._by_burst(self._there() * self._loss + plunging * self._strain)

    def damages(self) -> Floats:
        """The same in points of damage."""
        return self._by_burst(self._there() * self._damage)

    def dangers(self, weighed: bool = True) -> Floats:
        """The same for each of the target's nodes, from the fire that is expected."""
        odds = self.firer.firing.ravel()[self._burst]
        if not weighed:
            return self._by_node(odds)
        dangers, plunges = self._by_node(odds * self._fear), self.target.tables.plunges
        dangers[plunges] += self._by_node(odds * self._strain)[plunges] * self._dread
        return dangers

    def harm(self) -> Floats:
        """The same in points of damage."""
        return self._by_node(self.firer.firing.ravel()[self._burst] * self._damage)

    def exposure(self) -> Floats:
        """The worst that could be done to the target at each node, by one who knew his moves."""
        by_slot = np.zeros(self._slots)
        could = self.firer.reach.may_fire[self._burst % self.firer.tables.size]
        np.maximum.at(by_slot, self._slot, self._fear * could)
        return by_slot[self._slot_of]

    def meetings(self, unsure: float) -> Floats:
        """The chance at each of the firer's nodes that the target is there too."""
        odds = self.target.occupancy + self.target.tables.strays * unsure
        return np.append(odds, 0)[self._shared]


class Rivalry:
    """What one enemy means to one aircraft."""

    def __init__(
        self, view: View, attack: Contact, defence: Contact, style: Style, in_sight: int
    ) -> None:
        """`in_sight` is how many of our moves he will be shown before he writes his own."""
        self.attack, self.defence = attack, defence
        self.flyer, self.enemy = flyer, enemy = attack.firer, attack.target
        goal = flyer.goal
        self.appetite = goal.aggression * goal.priorities.get(enemy.plane.id, 1.0)
        caution = style.caution if flyer.plane.side == view.side else style.respect
        # A draw wins nothing, so it takes more chances as the fuel runs down.
        late = min(1.0, view.turn / view.field.turn_limit)
        self.caution = caution * goal.caution * (1 - style.impatience * late)
        at_stake = style.dread * goal.caution * max(1.0, defence.stakes.kill)
        self.collision = _COLLISION * at_stake * view.rules.house.collisions
        self._style = style
        self._shown = len(view.shown.get(enemy.plane.id, ()))
        self.habit = 0.0  # how far his habits are trusted, and so need no hedging against
        self._exposed = None
        if in_sight and style.foresight:
            self._exposed = (
                defence.exposure() * (flyer.tables.phase <= in_sight) * _TAKES_HIS_CHANCE
            )
        if style.foresight or style.rounds:
            self._threats = position.both_ways(flyer.design, enemy.design, _sky(view))
        self.keen = style.foresight * flyer.armed * self.appetite * attack.stakes.per_point
        self.wary = style.foresight * enemy.armed * self.caution * defence.stakes.per_point
        self._glimpses = (np.arange(max(1, style.glimpses)) + 0.5) / max(1, style.glimpses)
        self._glimpsed: tuple[Floats, tuple[Floats, Floats]] | None = None

    def weigh(self, outlook: Outlook, share: float) -> None:
        """`share` is how much of the next turn this enemy is likely to fill."""
        nodes, bursts = outlook
        if self.flyer.armed:
            faith = self._style.trust + (1 - self._style.trust) * self.habit
            guesses = (max(0, phase - 1 - self._shown) for phase in range(PHASES + 1))
            keenness = np.array([self.appetite * faith**n for n in guesses])
            bursts += self.attack.prizes() * keenness[self.flyer.tables.phase]
        if self.enemy.armed:
            nodes -= self.defence.dangers() * self.caution
        if self._exposed is not None:
            nodes -= self._exposed * self.caution
        # A collision is too grave to stake on one guess, so any hex that he can reach counts.
        nodes -= self.attack.meetings(0 if self._shown else 1 - self.habit) * self.collision
        if share and self._style.foresight:
            dealt, taken = self.next_turn()
            nodes[self.flyer.tables.last] += dealt * (self.keen * share) - taken * (
                self.wary * share
            )

    def next_turn(self) -> tuple[Floats, Floats]:
        """The damage to deal and to take from each of our ends, against his likely ones."""
        ends = self.enemy.presence[self.enemy.tables.last]
        if self._glimpsed is None or self._glimpsed[0] is not self.enemy.presence:
            odds = ends.cumsum()
            likely = odds.searchsorted(self._glimpses * odds[-1])
            place, share = self._places(slice(None), likely), odds[-1] / len(likely)
            dealt, taken = self._threats.take(place, axis=0).sum(axis=0).T * share
            self._glimpsed = self.enemy.presence, (dealt, taken)
        return self._glimpsed[1]

    def prospects(self, our_ends: Ints | slice, their_ends: Ints) -> Floats:
        """What next turn promises, as [their end, our end], counting ends within the last phase."""
        both = self._threats.take(self._places(our_ends, their_ends), axis=0)
        return (both[..., 0] * self.keen - both[..., 1] * self.wary).astype(np.float64)

    def _places(self, our_ends: Ints | slice, their_ends: Ints) -> Ints:
        ours, theirs = self.flyer.reach.heading, self.enemy.reach.heading
        our_hex = ours.end_hex[ours.tables.last][our_ends]
        their_hex = theirs.end_hex[theirs.tables.last][their_ends]
        their_hex += shift(self.flyer.plane.at, self.enemy.plane.at) + CENTRE
        place: Ints = position.PLACE_BY_KEY.take(their_hex[:, None] - our_hex)
        place += (theirs.attitude[their_ends] * position.PLACES)[:, None]
        place += ours.attitude[our_ends] * (position.PLACES * position.ATTITUDES)
        return place


def give_way(outlook: Outlook, ours: Contact, theirs: Contact, sure: bool) -> None:
    """Keep out of a friend's hexes and line of fire, and keep him out of ours."""
    nodes, bursts = outlook
    flyer, friend = ours.firer, ours.target
    bursts -= ours.prizes(weighed=False) * _FRIENDLY_FIRE
    nodes -= theirs.dangers(weighed=False) * (_FRIENDLY_FIRE if sure else 0.5)
    tables = friend.tables
    plunging = totals(
        tables.end_spot[tables.plunges], friend.presence[tables.plunges], tables.spots + 1
    )
    there = np.append(friend.occupancy, 0) + plunging
    heading = flyer.reach.heading
    for cells in (heading.cell, heading.end_cell):
        nodes -= there[friend.reach.spots_at(cells, flyer.plane.at)] * _CROWDING / 2


def mind_the_leader(outlook: Outlook, ours: Contact, anywhere: Expectation) -> None:
    """Hold fire where a friend whom a person flies might be."""
    friend, expected = ours.target, ours.target.expected
    friend.assume(expected.towards(anywhere, _OWN_MIND))
    outlook.bursts[:] -= ours.prizes(weighed=False) * _BLIND_FIRE
    friend.assume(expected)


def form_up(view: View, outlook: Outlook, flyer: Flyer, mate: Flyer) -> None:
    """Wingmen cover each other only while they are level and close."""
    end = mate.tables.last.start + int(mate.presence[mate.tables.last].argmax())
    at, band = (int(mate.reach.col[end]), int(mate.reach.row[end])), int(mate.tables.band[end])
    close = within(at, wingmen.numbers_of(view.rules).reach)
    outlook.nodes[:] += flyer.reach.ending_in((each, band) for each in close) * (
        (flyer.tables.phase == len(flyer.tables.layers)) * _IN_FORMATION
    )


def _sky(view: View) -> position.Sky:
    rules = view.rules
    active = in_effect(rules.optional, rules.sequence)
    return position.Sky(
        view.field.sun,
        rules.flying.sun_bonus,
        tailing.numbers_of(rules).reach if tailing.TAILING in active else 0,
        advantage.numbers_of(rules).reach if advantage.ADVANTAGE in active else 0,
        deflection.changes_by_angle(rules),
    )
