"""The one planner. Everyone nearby replies in turn to what is expected of the others."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from game.ai import worth
from game.ai.contact import Contact, Rivalry, form_up, give_way
from game.ai.drills import drill
from game.ai.flyer import Flyer, Outlook
from game.ai.goals import goal_for
from game.ai.grid import HORIZON
from game.ai.levels import Style
from game.ai.optional import phases_in_sight
from game.ai.profile import budget_of, phases_of, profile_of
from game.ai.reach import Reach
from game.ai.writing import Draft, with_reaction, write
from game.core.hexes import distance
from game.core.optional.sights import sights
from game.core.optional.wingmen import MATE
from game.core.sheet import Sheet
from game.core.state import Plane
from game.core.view import View

_MOST_RIVALS = 3
_SHARES = (1.0, 0.5, 0.0)  # of next turn, for the nearest enemies in order
_ELBOW_ROOM = 10


class Decision(NamedTuple):
    draft: Draft
    flyer: Flyer
    rivalries: list[Rivalry]


class Planner:
    def __init__(self, style: Style) -> None:
        self.style = style

    def choose(self, view: View, rng: Random, aircraft: Sequence[str]) -> dict[str, Sheet]:
        decided = decide(view, rng, aircraft, self.style)
        return {
            who: decided[who].draft.sheet if who in decided else drill(view, view.planes[who])
            for who in aircraft
        }


def decide(view: View, rng: Random, aircraft: Sequence[str], style: Style) -> dict[str, Decision]:
    """A sheet for each of these aircraft that is in control and in the air."""
    ours = [view.planes[who] for who in sorted(aircraft) if view.planes[who].status == "flying"]
    if not ours:
        return {}
    mind = _Mind(view, ours, style)
    mind.think()
    return {plane.id: mind.commit(mind.flyers[plane.id], rng) for plane in ours}


class _Mind:
    def __init__(self, view: View, ours: list[Plane], style: Style) -> None:
        self.view, self.style = view, style
        self.unwritten = {plane.id for plane in ours}
        self.written: set[str] = set()
        everyone = sorted(view.on_map(), key=lambda plane: plane.id)
        cast = {plane.id: plane for plane in ours}
        for plane in ours:
            cast |= {other.id: other for other in _rivals(plane, everyone)}
            cast |= {other.id: other for other in _neighbours(plane, everyone)}
        self._budgets = {who: budget_of(view, plane) for who, plane in cast.items()}
        phases = max(phases_of(plane, self._budgets[who]) for who, plane in cast.items())
        self._sights = sights(view.imagined()) if view.rules.optional else {}
        self.flyers = {who: self._flyer(plane, phases) for who, plane in cast.items()}
        self._contacts: dict[tuple[str, str], Contact] = {}
        self._outlooks: dict[str, list[Outlook]] = {who: [] for who in cast}
        self.rivalries: dict[str, list[Rivalry]] = {}
        for who, flyer in self.flyers.items():
            enemies = [self.flyers[other.id] for other in _rivals(flyer.plane, list(cast.values()))]
            self.rivalries[who] = [self._rivalry(flyer, enemy) for enemy in enemies]
            if enemies:
                flyer.price = worth.burst_price(view, flyer.plane, enemies[0].plane, style)

    def _flyer(self, plane: Plane, phases: int) -> Flyer:
        goal = goal_for(self.view, plane)
        gambles = plane.id in self.view.shown or (
            plane.id in self.unwritten and worth.worth_a_gamble(self.view, plane, self.style)
        )
        profile = profile_of(
            self.view, plane, self._budgets[plane.id], phases, gambles, goal.landing is not None
        )
        return Flyer(self.view, Reach(self.view, plane, profile), goal, self.style)

    def _rivalry(self, flyer: Flyer, enemy: Flyer) -> Rivalry:
        in_sight = phases_in_sight(self.view, self._sights, flyer.plane, enemy.plane)
        contacts = self._contact(flyer, enemy), self._contact(enemy, flyer)
        return Rivalry(self.view, *contacts, self.style, in_sight)

    def _contact(self, firer: Flyer, target: Flyer) -> Contact:
        key = firer.plane.id, target.plane.id
        if key not in self._contacts:
            self._contacts[key] = Contact(self.view, firer, target, self.style.dread)
        return self._contacts[key]

    def think(self) -> None:
        style = self.style
        if len(self.flyers) == 1:
            return
        for flyer in self.flyers.values():
            flyer.expect(
                flyer.reply(flyer.blank_outlook(), style.doubt, style.habit), 1, style.doubt
            )
        others = [flyer for who, flyer in self.flyers.items() if who not in self.unwritten]
        ours = [flyer for who, flyer in self.flyers.items() if who in self.unwritten]
        for done, weight in enumerate(style.rounds, 1):
            thinking = others if done == len(style.rounds) else (*ours, *others)
            outlooks = [self._outlook(flyer) for flyer in thinking]
            for flyer, outlook in zip(thinking, outlooks, strict=True):
                self._outlooks[flyer.plane.id].append(outlook)
                flyer.expect(flyer.reply(outlook, style.doubt), weight, style.doubt)

    def _outlook(self, flyer: Flyer) -> Outlook:
        outlook = flyer.blank_outlook()
        for rivalry, share in zip(self.rivalries[flyer.plane.id], _SHARES, strict=False):
            rivalry.weigh(outlook, share)
        return outlook

    def commit(self, flyer: Flyer, rng: Random) -> Decision:
        """Write one sheet, around those that friends have already written."""
        who = flyer.plane.id
        outlook = rng.choice([*self._outlooks[who], self._outlook(flyer)][-self.style.minds :])
        self.unwritten.remove(who)
        for other in _neighbours(flyer.plane, [each.plane for each in self.flyers.values()]):
            if other.id not in self.unwritten:
                friend = self.flyers[other.id]
                contacts = self._contact(flyer, friend), self._contact(friend, flyer)
                give_way(
                    outlook, *contacts, other.id in self.written or other.id in self.view.shown
                )
                if flyer.plane.marks.get(MATE) == other.id:
                    form_up(self.view, outlook, flyer, friend)
        reply = flyer.reply(outlook, self.style.temperature, self.style.rut)
        draft = write(self.view, flyer, reply, flyer.draw(reply, rng))
        draft = with_reaction(self.view, flyer, draft, self.rivalries[who])
        if self.unwritten:
            flyer.settle(draft.path, draft.aims)
        self.written.add(who)
        return Decision(draft, flyer, self.rivalries[who])


def _rivals(plane: Plane, planes: list[Plane]) -> list[Plane]:
    enemies = [(distance(plane.at, p.at), p.id, p) for p in planes if p.side != plane.side]
    return [enemy for hexes, _, enemy in sorted(enemies)[:_MOST_RIVALS] if hexes <= HORIZON]


def _neighbours(plane: Plane, planes: list[Plane]) -> list[Plane]:
    friends = (other for other in planes if other.side == plane.side and other is not plane)
    return [other for other in friends if distance(plane.at, other.at) <= _ELBOW_ROOM]
