"""One aircraft in the planner's mind: what it wants, its best reply, and what is expected of it."""

from functools import cached_property
from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.ai import ground, optional, position
from game.ai.arms import can_fire, hits_on
from game.ai.goal import Goal
from game.ai.grid import Floats, totals
from game.ai.levels import PilotStyle
from game.ai.profile import fresh
from game.ai.reach import MappedTree
from game.ai.stakes import fighter
from game.ai.tree import ROOT
from game.core.optional.cockpit import COCKPIT
from game.core.optional.held_fire import HELD_FIRE
from game.core.sheet import PHASES
from game.core.view import View

HOLD_FIRE = -1
_BALLOON_POINT = 0.1
_JAM = 0.3  # what a long burst risks, in rounds
_NO_AMMO = 1000
_WORTH_A_TRY = 0.7  # of its price: the least that a burst must promise, ever to be fired
_NOTHING = 1e-4
_SURE_PREY = 0.2  # for each band


class Outlook(NamedTuple):
    """What other aircraft add to each node and each burst."""

    nodes: Floats
    bursts: Floats  # [aim, node]

    def towards(self, other: "Outlook", weight: float) -> "Outlook":
        return Outlook(
            self.nodes + (other.nodes - self.nodes) * weight,
            self.bursts + (other.bursts - self.bursts) * weight,
        )


class Reply(NamedTuple):
    odds: list[Floats]  # for each phase, of each choice at each parent
    fire: Floats  # [aim, node]: the odds of each burst, once it is at that node
    gain: Floats  # what the best burst at each node is worth, less its price


class Flyer:
    def __init__(self, view: View, reach: MappedTree, goal: Goal, style: PilotStyle) -> None:
        self.reach, self.goal, self.plane = reach, goal, reach.plane
        self.tables = tables = reach.tables
        self.armed = can_fire(view, self.plane) and self.plane.ammo > goal.reserve
        # In the cockpit sequence it picks its burst after it has seen where everyone is.
        self._at_will = view.rules.sequence == COCKPIT
        self.holds_fire = HELD_FIRE in view.rules.optional
        self.surcharges = [0.0] * PHASES  # on each further burst in one turn
        self.sky = position.sky_of(view)
        self._view = view
        hits = position.punch(reach.aims)
        self.fighter = fighter(view, self.plane, hits and hits + self.plane.pilot.marksman)
        self.stopped = reach.gone.copy()
        self.stopped[:ROOT] = True
        self.going: Floats = np.where(self.stopped, 0.0, 1.0)
        self.exits = ground.exit_values(view, reach, goal, style)
        self.ground = -ground.hazards(view, reach)
        self.ground[tables.last] += ground.end_values(view, reach, goal, style)
        self._leanings = optional.leanings(view, reach)
        self.deeds = self._deeds()
        self.balloon_bursts = self._balloon_bursts(view)
        rounds = np.array([[float(aim.ammo)] for aim in reach.aims])
        self._rounds = (
            rounds + (rounds > rounds.min()) * _JAM + (rounds > self.plane.ammo) * _NO_AMMO
        )
        self._able = reach.may_fire & self.armed
        self.set_price(0.01)
        # What is expected of it: the odds of each node, and of each burst.
        self.presence = np.zeros(tables.size)
        self.firing = np.zeros(self.balloon_bursts.shape)

    def set_price(self, price: float) -> None:
        """Of a round. With held fire it is paid only for a hit."""
        self.price_of_a_hit = price * self.holds_fire
        self.price_of_a_miss = price - self.price_of_a_hit
        self._cost = self._rounds * self.price_of_a_miss + self._rounds // _NO_AMMO
        self._least = self._cost * _WORTH_A_TRY + _NOTHING

    @cached_property
    def design(self) -> position.TurnStart:
        aims, view, plane = self.reach.aims, self._view, self.plane
        plain = tuple(aim for aim in aims if aim.ammo == aims[0].ammo)
        hits = hits_on(view, plane, plain, plane, sun=False)
        profile = fresh(plane, len(self.tables.layers))
        return position.TurnStart(profile, plain, hits.shape, hits.tobytes())

    def _deeds(self) -> Floats | None:
        if not (deed := self.goal.deed):
            return None
        reach = self.reach
        there = reach.firing_from((at, band) for at in deed.hexes for band in deed.bands)
        there &= reach.may_fire & np.isin(reach.heading.facing, deed.facings)
        return np.where(there, deed.value, 0.0)

    def _balloon_bursts(self, view: View) -> Floats:
        """Balloons stop bursts, and are worth hitting only for those sent after them."""
        reach = self.reach
        values = np.zeros(reach.rays.shape[2:])
        for site in view.sites:
            if site.kind != "balloon" or not site.points:
                continue
            crossing = reach.crossing((site.at, site.band))
            if not crossing.any():
                continue
            if site in self.goal.balloons:
                damage = np.minimum(reach.damage, site.points + 1)
                values += (crossing * damage[:, :, None]).sum(axis=(0, 1)) * _BALLOON_POINT
            elif site.side == self.plane.side:
                values -= crossing.any(axis=(0, 1))
            if not view.rules.house.fire_passes_through:
                reach.stop_bursts(crossing)
        return values

    def lean(self, more: list[Floats] | None) -> None:
        """Add to the worth of each choice in each phase."""
        if more and self._leanings:
            more = [a + b for a, b in zip(more, self._leanings, strict=True)]
        self._leanings = more or self._leanings

    def seek_band(self, band: int, trust: float) -> None:
        """That of an enemy whom it has read, and so need not be wary of meeting."""
        last = self.tables.last
        self.ground[last] -= np.abs(self.tables.band[last] - band) * (trust * trust * _SURE_PREY)

    def blank_outlook(self) -> Outlook:
        return Outlook(self.ground.copy(), self.balloon_bursts.copy())

    def reply(self, outlook: Outlook, temperature: float, habit: float = 0.0) -> Reply:
        """Work back from the last phase, giving better moves and bursts better odds."""
        tables = self.tables
        fire, gain = self._fire(outlook.bursts, temperature)
        value = outlook.nodes + np.maximum(gain, 0 if self.deeds is None else self.deeds)
        np.copyto(value, self.exits, where=self.stopped)
        value /= temperature
        odds = []
        for index, layer in reversed(list(enumerate(tables.layers))):
            if len(chancy := layer.chancy):
                failed = value[tables.otherwise[chancy]]
                value[chancy] = failed + tables.chance[chancy] * (value[chancy] - failed)
            choices = value.take(layer.children)
            if self._leanings:
                choices += self._leanings[index] / temperature
            if habit:
                choices += layer.straight * (habit / temperature)
            best = choices.max(axis=0)
            choices -= best
            weights = np.exp(np.maximum(choices, -50, out=choices), out=choices)
            total = weights.sum(axis=0)
            weights /= total
            odds.append(weights)
            if index:
                value[layer.parents] += (best + np.log(total)) * self.going[layer.parents]
        return Reply(odds[::-1], fire, gain)

    def _fire(self, prizes: Floats, temperature: float) -> tuple[Floats, Floats]:
        tried = (prizes > self._least) & self._able
        net = np.where(tried, prizes - self._cost, -1.0)
        if self._at_will:
            return np.broadcast_to(self._able * 1.0, net.shape), np.maximum(net, 0).sum(axis=0)
        gain = net.max(axis=0)
        best = np.maximum(gain, 0)
        weights = np.exp(np.maximum((net - best) / temperature, -50)) * tried
        holding = _NOTHING if self.holds_fire else np.exp(np.maximum(-best / temperature, -50))
        weights /= weights.sum(axis=0) + holding
        return weights, gain

    def expect(self, reply: Reply, habitual: Floats | None = None, trust: float = 0.0) -> None:
        """Expect it to fly by this reply or, with the chance `trust`, to the `habitual` nodes."""
        self.presence = self.presence_by(reply.odds)
        if habitual is not None:
            self.presence += (habitual - self.presence) * trust
        self.firing = reply.fire * self.presence
        if self.plane.ammo < len(self.tables.layers) and not (self.holds_fire or self._at_will):
            self.firing *= min(1.0, self.plane.ammo / max(self.firing.sum(), 1e-9))

    def ends(self) -> NDArray[np.float32]:
        """The odds of each of its ends."""
        tables = self.tables
        odds = totals(tables.end_pose, self.presence[tables.last], len(tables.pose_node))
        return (odds * (odds > 1e-7)).astype(np.float32)

    def presence_by(self, choices: list[Floats]) -> Floats:
        """The odds of each node, from those of each choice."""
        tables = self.tables
        presence = np.zeros(tables.size)
        presence[ROOT] = 1
        for layer, odds in zip(tables.layers, choices, strict=True):
            flow = (odds * presence[layer.parents]).ravel()
            reached = totals(layer.children.ravel(), flow, tables.size)
            if len(chancy := layer.chancy):
                failed = reached[chancy] * (1 - tables.chance[chancy])
                reached[chancy] -= failed
                reached += totals(tables.otherwise[chancy], failed, tables.size)
            presence[layer.nodes] = reached[layer.nodes] * self.going[layer.nodes]
        return presence

    def settle(self, path: list[int], aims: list[int]) -> None:
        """Its sheet is written: this is where it will be, and where it will fire."""
        presence = np.zeros(self.tables.size)
        presence[path] = 1
        for failed in self.tables.otherwise[path]:
            presence[failed] = failed > ROOT
        self.firing = np.zeros(self.firing.shape)
        for node, aim in zip(path, aims, strict=True):
            if aim != HOLD_FIRE:
                self.firing[aim, node] = 1
        self.presence = presence

    def draw(self, reply: Reply, rng: Random) -> list[int]:
        """One path through the tree, by the reply's odds."""
        path, node = [], ROOT
        for layer, odds in zip(self.tables.layers, reply.odds, strict=True):
            column = node - layer.parents.start
            children = layer.children[:, column].tolist()
            node = rng.choices(children, odds[:, column].tolist())[0]
            path.append(node)
            if self.stopped[node]:
                break
        return path
