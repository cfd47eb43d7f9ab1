"""Odds for a player's planning: where each enemy is likely to be, and to fire.

They come from the view alone: what anyone at the table can see, and the enemy's past turns.
"""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from math import prod
from typing import NamedTuple

import numpy as np

from game.ai.flyer import Expectation, Flyer
from game.ai.grid import CENTRE, SHEET, SKY, WIDTH, Floats, Keys
from game.ai.levels import STYLES
from game.ai.reach import Place
from game.ai.reading import read
from game.ai.situation import Situation
from game.ai.thoughts import wandering
from game.core.hexes import Hex, axial, from_axial
from game.core.sheet import PHASES
from game.core.view import View

# It bets on its reading in full, since it has no sheet of its own to keep safe.
_FORECASTER = replace(STYLES["ace"], credulity=1.0)
# The share of an enemy's sheets, habits apart, that nothing foretells.
_SURPRISES = {"random": 0.7, "novice": 0.05, "regular": 0.25, "ace": 0.4}
_CAUGHT = {"ace": 0.45}  # he sees a promising burst coming, so it hits less often than it should
_A_PERSON = 0.3
_TOO_SMALL = 0.002

Chances = list[dict[Place, float]]  # for each phase, from the first


class Odds(NamedTuple):
    """For one enemy."""

    presence: Chances  # that he is at a place when the guns speak
    fire: Chances  # that a burst of his crosses it
    caught: float = 1.0  # scales the chance of a burst that is aimed at him


class Forecast(NamedTuple):
    enemies: dict[str, Odds]

    def hit_chance(self, phase: int, path: Iterable[Hex], band: int) -> float:
        """That a burst along these hexes meets an enemy."""
        places = [(at, band) for at in path]
        return _any_of(
            sum(odds.presence[phase - 1].get(place, 0) for place in places) * odds.caught
            for odds in self.enemies.values()
        )

    def danger(self, phase: int, at: Hex, band: int) -> float:
        """That an aircraft at this place is hit."""
        return _any_of(odds.fire[phase - 1].get((at, band), 0) for odds in self.enemies.values())

    def meeting(self, phase: int, at: Hex, band: int) -> float:
        """That an enemy is at this place."""
        enemies = self.enemies.values()
        return _any_of(odds.presence[phase - 1].get((at, band), 0) for odds in enemies)


def _any_of(chances: Iterable[float]) -> float:
    return 1 - prod([1 - min(1, chance) for chance in chances if chance])


def forecast(view: View, levels: Mapping[str, str] | None = None) -> Forecast:
    """`levels` names the computer's level for each enemy that it flies, as the hangar shows it.

    It takes some milliseconds for each enemy, and longer the first time that a type is met.
    """
    found: dict[str, Odds] = {}
    if enemies := view.enemies():
        situation = Situation(view, _FORECASTER)
        for enemy in enemies:
            him = situation.flyer(enemy)
            if enemy.status == "landed":
                found[enemy.id] = Odds([{(enemy.at, enemy.band): 1.0}] * PHASES, [{}] * PHASES)
                continue
            reading = read(situation, him)
            level = (levels or {}).get(enemy.id, "")
            unknown = (1 - reading.habit) * (enemy.id not in view.shown)
            share = _SURPRISES.get(level, _A_PERSON) * unknown
            odds = _odds(him, reading.expected.towards(wandering(him), share))
            found[enemy.id] = odds._replace(caught=1 - (1 - _CAUGHT.get(level, 1)) * unknown)
    return Forecast(found)


def _odds(him: Flyer, expected: Expectation) -> Odds:
    heading, rays, last = him.reach.heading, him.reach.rays, him.tables.last
    presence = _by_place(him, heading.cell, expected.presence)
    if len(him.tables.layers) < PHASES:  # he sits out the fourth phase where the third left him
        presence[-1] = _by_place(him, heading.end_cell[last], expected.presence[last])[-2]
    return Odds(presence, _by_place(him, rays, np.broadcast_to(expected.firing, rays.shape)))


def _by_place(him: Flyer, cells: Keys, odds: Floats) -> Chances:
    sums = np.bincount(cells.ravel(), odds.ravel())
    q, r = axial(him.plane.at)
    chances: Chances = [{} for _ in range(PHASES)]
    for cell in (SKY + np.flatnonzero(sums[SKY:] > _TOO_SMALL)).tolist():
        phase, within = divmod(cell, SKY)
        band, key = divmod(within, SHEET)
        across, down = (
            a - b for a, b in zip(divmod(key, WIDTH), divmod(CENTRE, WIDTH), strict=True)
        )
        chances[phase - 1][from_axial(q + across, r + down), band] = float(sums[cell])
    return chances
