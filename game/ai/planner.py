"""The one planner. Everyone nearby replies in turn to what is expected of the others."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random
from typing import NamedTuple

from game.ai.aces import style_of, tells
from game.ai.contact import Rivalry, form_up, give_way, mind_the_leader
from game.ai.drills import drill
from game.ai.flyer import Flyer, Outlook
from game.ai.levels import Style
from game.ai.reading import Reading, read
from game.ai.situation import Situation, rivals
from game.ai.thoughts import wandering
from game.ai.writing import Draft, with_reaction, write
from game.core.hexes import distance
from game.core.optional.wingmen import mate_of
from game.core.sheet import Sheet
from game.core.state import Plane
from game.core.view import View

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
        by_style: dict[Style, list[str]] = {}
        for who in aircraft:
            by_style.setdefault(style_of(view.planes[who], self.style), []).append(who)
        decided: dict[str, Decision] = {}
        for style, flown in by_style.items():
            # Those who think otherwise plan round the sheets that are already written.
            written = {who: each.draft.sheet.boxes for who, each in decided.items()}
            seen = replace(view, shown={**view.shown, **written}) if written else view
            decided |= decide(seen, rng, flown, style)
        return {
            who: decided[who].draft.sheet if who in decided else drill(view, view.planes[who])
            for who in aircraft
        }


def decide(view: View, rng: Random, aircraft: Sequence[str], style: Style) -> dict[str, Decision]:
    """A sheet for each of these aircraft that is in control and in the air."""
    ours = [view.planes[who] for who in sorted(aircraft) if view.planes[who].status == "flying"]
    if not ours:
        return {}
    mind = Mind(view, ours, style)
    mind.think()
    return {plane.id: mind.commit(mind.flyers[plane.id], rng) for plane in ours}


class Mind:
    """One seat's thinking about one turn."""

    def __init__(self, view: View, ours: list[Plane], style: Style) -> None:
        self.view, self.style = view, style
        self.situation = situation = Situation(view, style)
        self.unwritten = {plane.id for plane in ours}
        self.written: set[str] = set()
        cast = {plane.id: plane for plane in ours}
        for plane in ours:
            cast |= {other.id: other for other in rivals(plane, situation.everyone)}
            cast |= {other.id: other for other in _neighbours(plane, situation.everyone)}
        self.flyers = {who: situation.flyer(plane) for who, plane in cast.items()}
        self.rivalries = {
            who: [
                situation.rivalry(flyer, self.flyers[enemy.id])
                for enemy in rivals(flyer.plane, list(cast.values()))
            ]
            for who, flyer in self.flyers.items()
        }
        self.readings: dict[str, Reading] = {}
        self._outlooks: dict[str, list[Outlook]] = {who: [] for who in cast}

    def think(self) -> None:
        """Settle what to expect of everyone but those whose sheets are to be written."""
        style, flyers = self.style, self.flyers
        enemies = {who: f for who, f in flyers.items() if f.plane.side != self.view.side}
        self.readings = {who: read(self.situation, f) for who, f in enemies.items()}
        for who, reading in self.readings.items():
            enemies[who].assume(reading.expected)
        for who in self.unwritten:
            for rivalry in self.rivalries[who]:
                rivalry.habit = self.readings[rivalry.enemy.plane.id].habit
        friends = [who for who in flyers if who not in enemies]
        if style.settling:
            self._settle(friends)
        for who in friends:
            if who not in self.unwritten and not style.settling:
                flyer = flyers[who]
                flyer.expect(flyer.reply(self._outlook(flyer), style.doubt), 1, style.doubt)

    def _settle(self, friends: list[str]) -> None:
        """Each side replies in turn to the average of the other's replies so far.

        An enemy keeps to his habits as far as they are trusted, and for the rest does his worst.
        """
        doubt, readings = self.style.doubt, dict(self.readings)
        for done in range(self.style.settling):
            for who in friends:
                flyer = self.flyers[who]
                self._outlooks[who].append(outlook := self._outlook(flyer))
                flyer.expect(flyer.reply(outlook, doubt), 2 / (done + 2), doubt)
            for who, reading in readings.items():
                flyer = self.flyers[who]
                worst = flyer.following(flyer.reply(self._outlook(flyer), doubt), doubt)
                readings[who] = reading._replace(safe=reading.safe.towards(worst, 2 / (done + 4)))
                flyer.assume(readings[who].expected)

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
                contacts = (
                    self.situation.contact(flyer, friend),
                    self.situation.contact(friend, flyer),
                )
                give_way(
                    outlook, *contacts, other.id in self.written or other.id in self.view.shown
                )
                if other.id in self.view.people and other.id not in self.view.shown:
                    mind_the_leader(outlook, contacts[0], wandering(friend))
                if mate_of(self.view, flyer.plane) is other:
                    form_up(self.view, outlook, flyer, friend)
        if flyer.plane.pilot.ace:
            flyer.lean(tells(self.view, flyer.plane, flyer.tables))
        reply = flyer.reply(outlook, self.style.temperature, self.style.rut)
        draft = write(self.view, flyer, reply, flyer.draw(reply, rng))
        draft = with_reaction(self.view, flyer, draft, self.rivalries[who])
        if self.unwritten:
            flyer.settle(draft.path, draft.aims)
        self.written.add(who)
        return Decision(draft, flyer, self.rivalries[who])


def _neighbours(plane: Plane, planes: list[Plane]) -> list[Plane]:
    friends = (other for other in planes if other.side == plane.side and other is not plane)
    return [other for other in friends if distance(plane.at, other.at) <= _ELBOW_ROOM]
