"""One aircraft's chances to hit or meet another, found once and then weighed in every round."""

import numpy as np

from game.ai import optional, threat, worth
from game.ai.flyer import Flyer, Outlook
from game.ai.grid import CENTRE, SKY, Floats, Ints, shift, totals
from game.ai.levels import Style
from game.core.guns import out_of_the_sun
from game.core.hexes import within
from game.core.optional.advantage import ADVANTAGE
from game.core.optional.cockpit import COCKPIT
from game.core.optional.registry import in_effect
from game.core.optional.tailing import TAILING
from game.core.sheet import PHASES
from game.core.view import View

_COLLISION = 1 / 6
_STRAIN_AFTER_A_HIT = 2.5
_FRIENDLY_FIRE = 2.0
_CROWDING = 1.0
_TAKES_HIS_CHANCE = 0.6
_IN_FORMATION = 0.06


class Contact:
    """Every burst of `firer` that crosses somewhere that `target` may then be."""

    def __init__(self, view: View, firer: Flyer, target: Flyer, dread: float) -> None:
        self.firer, self.target = firer, target
        ours, theirs = firer.plane, target.plane
        reach = firer.reach
        glare = view.rules.flying.sun_bonus * out_of_the_sun(ours, theirs, view.field.sun)
        damage = reach.damage + glare  # [range, aim]
        # In the cockpit sequence an enemy moves first, so he fires at where we were a phase ago.
        early = view.rules.sequence == COCKPIT and ours.side != view.side == theirs.side
        rays = reach.rays - SKY if early else reach.rays
        spots = target.reach.spots_at(rays, ours.at).ravel()
        able = firer.armed and optional.may_hit(ours, theirs)
        found = np.flatnonzero(spots >= 0) if able else np.zeros(0, dtype=np.intp)
        self._spot = spots[found].astype(np.intp)
        self._burst = found % firer.firing.size
        lethal = damage >= theirs.strength_left
        losses = np.where(lethal, 1.0, damage * worth.per_point(theirs))
        kind = found // firer.tables.size
        self._loss = losses.ravel()[kind]
        self._fear = np.where(lethal, dread, losses).ravel()[kind]
        self._shared = target.reach.spots_at(reach.heading.cell, ours.at).astype(np.intp)

    def prizes(self, weighed: bool = True) -> Floats:
        """What each burst is expected to cost the target, or else just its chance of hitting."""
        firing, odds = self.firer.firing, self.target.occupancy[self._spot]
        prizes = totals(self._burst, odds * self._loss if weighed else odds, firing.size)
        return prizes.reshape(firing.shape)

    def dangers(self, weighed: bool = True) -> Floats:
        """The same for each of the target's nodes, from the fire that is expected."""
        tables, odds = self.target.tables, self.firer.firing.ravel()[self._burst]
        by_spot = totals(self._spot, odds * self._fear if weighed else odds, tables.spots)
        dangers = by_spot[tables.spot]
        dangers[tables.plunges] *= _STRAIN_AFTER_A_HIT
        return dangers

    def exposure(self) -> Floats:
        """The worst that could be done to the target at each node, by one who knew his moves."""
        by_spot = np.zeros(self.target.tables.spots)
        could = self.firer.reach.may_fire[self._burst % self.firer.tables.size]
        np.maximum.at(by_spot, self._spot, self._fear * could)
        return by_spot[self.target.tables.spot]

    def meetings(self, unsure: bool) -> Floats:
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
        caution *= worth.sobriety(flyer.plane, enemy.plane)
        # A draw wins nothing, so it takes more chances as the fuel runs down.
        late = min(1.0, view.turn / view.field.turn_limit)
        self.caution = caution * goal.caution * (1 - style.impatience * late)
        self.collision = _COLLISION * style.dread * goal.caution * view.rules.house.collisions
        self._style = style
        # A collision is too grave to stake on one guess, so any hex that he can reach counts.
        self._unsure = enemy.plane.id not in view.shown
        unknown = np.maximum(flyer.tables.phase - 1 - len(view.shown.get(enemy.plane.id, ())), 0)
        self._keenness = (self.appetite * style.trust ** np.arange(PHASES))[unknown]
        self._exposed = None
        if in_sight and style.foresight:
            self._exposed = (
                defence.exposure() * (flyer.tables.phase <= in_sight) * _TAKES_HIS_CHANCE
            )
        if style.foresight:
            self._threats = threat.both_ways(_build(flyer), _build(enemy), _sky(view))
        self._glimpses = (np.arange(style.glimpses) + 0.5) / max(1, style.glimpses)

    def weigh(self, outlook: Outlook, share: float) -> None:
        """`share` is how much of the next turn this enemy is likely to fill."""
        nodes, bursts = outlook
        if self.flyer.armed:
            bursts += self.attack.prizes() * self._keenness
        if self.enemy.armed:
            nodes -= self.defence.dangers() * self.caution
        if self._exposed is not None:
            nodes -= self._exposed * self.caution
        nodes -= self.attack.meetings(self._unsure) * self.collision
        if share and self._style.foresight:
            odds = self.enemy.presence[self.enemy.tables.last].cumsum()
            if odds[-1] > 0:
                likely = odds.searchsorted(self._glimpses * odds[-1])
                prospects = self.prospects(slice(None), likely).sum(axis=0)
                nodes[self.flyer.tables.last] += prospects * (share * odds[-1] / len(likely))

    def prospects(self, our_ends: Ints | slice, their_ends: Ints) -> Floats:
        """What next turn promises, as [their end, our end], counting ends within the last phase."""
        ours, theirs = self.flyer.reach.heading, self.enemy.reach.heading
        plane, enemy = self.flyer.plane, self.enemy.plane
        our_hex = ours.end_hex[ours.tables.last][our_ends]
        their_hex = theirs.end_hex[theirs.tables.last][their_ends] + shift(plane.at, enemy.at)
        place = threat.PLACE_BY_KEY[(their_hex + CENTRE)[:, None] - our_hex]
        place += (theirs.attitude[their_ends] * threat.PLACES)[:, None]
        place += ours.attitude[our_ends] * (threat.PLACES * threat.ATTITUDES)
        dealt, taken = self._threats
        keen = self._style.foresight * self.flyer.armed * self.appetite * worth.per_point(enemy)
        wary = self._style.foresight * self.enemy.armed * self.caution * worth.per_point(plane)
        prospects: Floats = dealt[place] * keen - taken[place] * wary
        return prospects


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


def form_up(view: View, outlook: Outlook, flyer: Flyer, mate: Flyer) -> None:
    """Wingmen cover each other only while they are level and close."""
    end = mate.tables.last.start + int(mate.presence[mate.tables.last].argmax())
    at, band = (int(mate.reach.col[end]), int(mate.reach.row[end])), int(mate.tables.band[end])
    close = within(at, view.rules.tuning["wingmen"]["reach"])
    outlook.nodes[:] += flyer.reach.ending_in((each, band) for each in close) * (
        (flyer.tables.phase == len(flyer.tables.layers)) * _IN_FORMATION
    )


def _build(flyer: Flyer) -> threat.Build:
    plane, aims = flyer.plane, flyer.reach.aims
    plain = tuple(aim for aim in aims if aim.ammo == aims[0].ammo)
    return threat.Build(plane.type.kind, plane.handling.moves, plane.handling.fourth_phase, plain)


def _sky(view: View) -> threat.Sky:
    rules = view.rules
    active = in_effect(rules.optional, rules.sequence)
    reaches = (
        rules.tuning[rule]["reach"] if rule in active else 0 for rule in (TAILING, ADVANTAGE)
    )
    return threat.Sky(view.field.sun, rules.flying.sun_bonus, *reaches)
