"""Putting itself in an enemy's place: what he may expect of us, and what each node offers him."""

from threading import Lock
from typing import NamedTuple

import numpy as np
from cachetools import LRUCache, cached

from game.ai import ground
from game.ai.contact import Rivalry
from game.ai.fitted import fitted
from game.ai.flyer import Expectation, Flyer
from game.ai.grid import Floats
from game.ai.habits import track_record
from game.ai.motives import PER_GUESS, Motives
from game.ai.paths import along
from game.ai.situation import Situation, rivals
from game.core.moves import AHEAD
from game.core.sheet import PHASES, Box
from game.core.state import Plane

_STRAIGHT_ON = (Box(AHEAD.code),) * (PHASES - 1)
_GROUND_SCALE, _WORST_GROUND = 20.0, -10.0
_REPLIES = 2  # of ours, that he may see coming


def safe_guess(situation: Situation, him: Flyer) -> Expectation:
    """What to expect of one who cannot be read: his reply to any sheet that we might write.

    Like all here, it takes him to be thinking of his nearest enemy, and changes what is expected.
    """
    style, nearest = situation.style, rivals(him.plane, situation.everyone)
    if not (nearest and style.rounds):
        return him.following(him.reply(him.blank_outlook(), style.doubt, style.habit), style.doubt)
    foe = situation.flyer(nearest[0])
    safe = _answer(situation, him, foe, wandering(foe), style.habit)
    for weight in style.rounds[1:]:
        ours = _answer(situation, foe, him, safe)
        safe = safe.towards(_answer(situation, him, foe, ours), weight)
    # He may have guessed better than that, so to cross any line of fire of his is a risk.
    at_will = safe.presence * him.reach.may_fire * (style.wariness * him.armed)
    return safe._replace(firing=np.maximum(safe.firing, at_will))


def _answer(
    situation: Situation, flyer: Flyer, other: Flyer, guess: Expectation, habit: float = 0.0
) -> Expectation:
    other.assume(guess)
    outlook, doubt = flyer.blank_outlook(), situation.style.doubt
    situation.rivalry(flyer, other).weigh(outlook, 1.0)
    return flyer.following(flyer.reply(outlook, doubt, habit), doubt)


def wandering(flyer: Flyer) -> Expectation:
    return _firing_at_will(flyer, flyer.tables.wandering * flyer.going)


def _firing_at_will(flyer: Flyer, presence: Floats) -> Expectation:
    """One who is as likely to fire through any side as to hold his fire."""
    aims = len(flyer.firing)
    fired = presence * flyer.reach.may_fire * (flyer.armed / (aims + 1))
    return Expectation(presence, np.repeat(fired[None], aims, axis=0))


class Thoughts(NamedTuple):
    motives: Motives
    shots: Floats  # [guess, aim, node]: what he would make of each burst, in usual hits
    totals: Floats  # by temperament: the log of the appeal of all his sheets


class _Question:
    """All that the thoughts depend on, so that those had in play serve to score the turn later."""

    def __init__(self, situation: Situation, enemy: Plane) -> None:
        view = situation.view
        self._hash = hash((enemy.id, situation.past))
        self._facts = (
            (enemy.id, situation.past, situation.style, view.side, view.turn, view.field),
            (view.rules, [plane.copy() for plane in view.planes.values()], dict(view.shown)),
            (view.clouds, view.sites, view.missions, view.survivors, view.dry_turns),
        )

    def __hash__(self) -> int:
        return self._hash

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Question) and self._facts == other._facts


@cached(LRUCache(16), key=_Question, lock=Lock())
def thoughts_of(situation: Situation, enemy: Plane) -> Thoughts | None:
    """None if there is nobody near enough for him to think about."""
    if not (nearest := rivals(enemy, situation.everyone)):
        return None
    him, foe = situation.flyer(enemy), situation.flyer(nearest[0])
    rivalry = situation.rivalry(him, foe)
    pursuit = ground.moves_from(him.reach, slice(None), foe.plane.at, 0)
    at_the_end = him.tables.phase == len(him.tables.layers)
    served: list[Floats] = [
        np.maximum(him.ground * _GROUND_SCALE, _WORST_GROUND),
        pursuit[0] - pursuit,
    ]
    served += [served[1] * at_the_end, (him.tables.band - enemy.band) * at_the_end]
    shots = []
    for guess in _guesses(situation, him, foe):
        foe.assume(guess)
        shots.append(rivalry.attack.damages() * (him.reach.may_fire / max(him.fighter.punch, 1)))
        served.extend(_served(rivalry, shots[-1]))
    motives = Motives(him.tables, np.array(served, dtype=np.float64).T, him.going)
    return Thoughts(motives, np.array(shots), np.log(motives.appeal(fitted().temperaments)[1]))


def _guesses(situation: Situation, him: Flyer, foe: Flyer) -> list[Expectation]:
    """That we fly straight, or anywhere; that we reply to him; or that we repeat ourselves."""
    guesses = [_firing_at_will(foe, along(foe, {_STRAIGHT_ON: 1.0}).presence), wandering(foe)]
    for _ in range(_REPLIES):
        guesses.append(_answer(situation, foe, him, _answer(situation, him, foe, guesses[-1])))
    last = next(filter(None, track_record(situation.past, foe.plane.id)), None)
    return [*guesses, along(foe, {last.boxes if last else _STRAIGHT_ON: 1.0})]


def _served(rivalry: Rivalry, shots: Floats) -> Floats:
    """As [motive, node], in usual hits."""
    him, foe = rivalry.flyer, rivalry.enemy
    served = np.zeros((PER_GUESS, him.tables.size))
    served[0] = shots.max(axis=0, initial=0)
    served[1] = -rivalry.defence.harm() / max(foe.fighter.punch, 1)
    dealt, taken = rivalry.next_turn()
    served[2, him.tables.last] = dealt * (him.armed / max(him.fighter.punch, 1))
    served[3, him.tables.last] = taken * (-foe.armed / max(foe.fighter.punch, 1))
    return served
