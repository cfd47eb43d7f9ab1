"""One aircraft in the planner's mind: what it wants, its best reply, and what is expected of it."""

from functools import cached_property
from random import Random
from typing import NamedTuple

import numpy as np

from game.ai import ground, optional
from game.ai.arms import can_fire
from game.ai.goal import Goal
from game.ai.grid import Floats, Ints, totals
from game.ai.levels import Style
from game.ai.position import Design, punch
from game.ai.profile import fresh
from game.ai.reach import Reach
from game.ai.stakes import fighter
from game.ai.tree import ROOT
from game.core.optional.cockpit import COCKPIT
from game.core.sheet import PHASES
from game.core.view import View

HOLD_FIRE = -1
_BALLOON_POINT = 0.1
_JAM = 0.3  # what a long burst risks, in rounds
_NO_AMMO = 1000


class Outlook(NamedTuple):
    """What other aircraft add to each node and each burst."""

    nodes: Floats
    bursts: Floats  # [aim, node]


class Reply(NamedTuple):
    odds: list[Floats]  # for each phase, of each choice at each parent
    aim: Ints  # the best burst at each node
    gain: Floats  # what that burst is worth, less its price
    value: Floats  # of each node, with the best that can follow it


class Expectation(NamedTuple):
    """The odds of each of an aircraft's nodes, and of each of its bursts."""

    presence: Floats
    firing: Floats  # [aim, node]

    def towards(self, other: "Expectation", weight: float) -> "Expectation":
        return Expectation(
            self.presence + (other.presence - self.presence) * weight,
            self.firing + (other.firing - self.firing) * weight,
        )


class Flyer:
    def __init__(self, view: View, reach: Reach, goal: Goal, style: Style) -> None:
        self.reach, self.goal, self.plane = reach, goal, reach.plane
        self.tables = tables = reach.tables
        self.armed = can_fire(view, self.plane) and self.plane.ammo > goal.reserve
        # In the cockpit sequence it picks its burst after it has seen where everyone is.
        self._at_will = view.rules.sequence == COCKPIT
        self.price = 0.01  # of a round of ammunition
        self.surcharges = [0.0] * PHASES  # on each further burst in one turn
        hits = punch(reach.aims)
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
        self._every_node = np.arange(tables.size)
        # What is expected of it: the odds of each node, and of each burst.
        self.presence = np.zeros(tables.size)
        self.firing = np.zeros(self.balloon_bursts.shape)
        self.occupancy = np.zeros(tables.spots)

    @cached_property
    def design(self) -> Design:
        aims = self.reach.aims
        plain = tuple(aim for aim in aims if aim.ammo == aims[0].ammo)
        return Design(fresh(self.plane, len(self.tables.layers)), plain)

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
        values = np.zeros(reach.rays.shape[1:])
        for site in view.sites:
            if site.kind != "balloon" or not site.points:
                continue
            crossing = reach.crossing((site.at, site.band))
            if not crossing.any():
                continue
            if site in self.goal.balloons:
                damage = np.minimum(reach.damage, site.points + 1)
                values += (crossing * damage[:, :, None]).sum(axis=0) * _BALLOON_POINT
            elif site.side == self.plane.side:
                values -= crossing.any(axis=0)
            if not view.rules.house.fire_passes_through:
                reach.stop_bursts(crossing)
        return values

    def lean(self, more: list[Floats] | None) -> None:
        """Add to the worth of each choice in each phase."""
        if more and self._leanings:
            more = [a + b for a, b in zip(more, self._leanings, strict=True)]
        self._leanings = more or self._leanings

    def blank_outlook(self) -> Outlook:
        return Outlook(self.ground.copy(), self.balloon_bursts.copy())

    def reply(self, outlook: Outlook, temperature: float, habit: float = 0.0) -> Reply:
        """Work back from the last phase, giving better moves better odds."""
        tables = self.tables
        net = outlook.bursts - self._rounds * self.price
        aim = net.argmax(axis=0)
        best_burst = np.maximum(net, 0).sum(axis=0) if self._at_will else net[aim, self._every_node]
        gain = np.where(self.reach.may_fire & self.armed, best_burst, -1.0)
        value = outlook.nodes + np.maximum(gain, 0 if self.deeds is None else self.deeds)
        np.copyto(value, self.exits, where=self.stopped)
        odds = []
        for index, layer in reversed(list(enumerate(tables.layers))):
            if len(chancy := layer.chancy):
                failed = value[tables.otherwise[chancy]]
                value[chancy] = failed + tables.chance[chancy] * (value[chancy] - failed)
            choices = value[layer.children]
            if self._leanings:
                choices += self._leanings[index]
            if habit:
                choices += layer.straight * habit
            best = choices.max(axis=0)
            weights = np.exp(np.maximum((choices - best) / temperature, -50))
            odds.append(weights / weights.sum(axis=0))
            value[layer.parents] += best * self.going[layer.parents]
        return Reply(odds[::-1], aim, gain, value)

    def expect(self, reply: Reply, weight: float, doubt: float) -> None:
        """Move what is expected of it this far towards `reply`."""
        self.assume(self.expected.towards(self.following(reply, doubt), weight))

    @property
    def expected(self) -> Expectation:
        return Expectation(self.presence, self.firing)

    def assume(self, expected: Expectation) -> None:
        self.firing = expected.firing
        self._place(expected.presence)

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

    def following(self, reply: Reply, doubt: float) -> Expectation:
        """Where it would be and where it would fire, if it flew by this reply."""
        presence, firing = self.presence_by(reply.odds), np.zeros(self.firing.shape)
        if self._at_will:
            firing += presence * self.reach.may_fire
        elif self.armed:
            fired = presence * np.minimum(np.maximum(0.5 + reply.gain / (2 * doubt), 0), 1)
            fired *= min(1.0, self.plane.ammo / max(fired.sum(), 1e-9))
            firing[reply.aim, self._every_node] = fired
        return Expectation(presence, firing)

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
        self._place(presence)

    def _place(self, presence: Floats) -> None:
        self.presence = presence
        self.occupancy = totals(self.tables.spot, presence, self.tables.spots)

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
