"""Reading an enemy: what to expect of him, once each predictor has its stake."""

from typing import NamedTuple

import numpy as np

from game.ai import evidence, habits
from game.ai.fitted import fitted
from game.ai.flyer import Expectation, Flyer, Reply
from game.ai.grid import Floats
from game.ai.habits import Echo, Liking
from game.ai.motives import PER_GUESS, PLAIN, TASTES
from game.ai.paths import along
from game.ai.pursuit import pursuit_odds
from game.ai.situation import Situation, rivals
from game.ai.tables import CODES
from game.ai.thoughts import safe_guess, thoughts_of
from game.ai.tree import NOWHERE
from game.core.sheet import Box

_NEGLIGIBLE = 0.02
_A_FAIR_SHOT = 0.12  # of a usual hit
_MOST_TEMPERAMENTS = 10

_Hunch = tuple[float, Expectation]  # with its stake


class Reading(NamedTuple):
    safe: Expectation  # if he cannot be read
    read: Expectation  # if he can
    trust: float = 0.0  # that he can
    habit: float = 0.0  # the part of that which rests on a habit

    @property
    def expected(self) -> Expectation:
        return self.safe.towards(self.read, self.trust) if self.trust else self.safe


def read(situation: Situation, him: Flyer) -> Reading:
    view, style, enemy = situation.view, situation.style, him.plane
    safe = safe_guess(situation, him)
    if enemy.status != "flying" or enemy.id in view.shown or not style.conviction:
        return Reading(safe, safe)
    bets = evidence.bets(situation.past, enemy.id, style)
    hunches: list[_Hunch] = []
    if sum(bets.habits) > _NEGLIGIBLE:
        record = habits.track_record(situation.past, enemy.id)
        echoes, likings = evidence.predictors(record, habits.plight_of(view, enemy), style)
        hunches += _by_echo(him, echoes, bets.habits)
        for bet, liking in zip(bets.habits[len(echoes) :], likings, strict=False):
            if bet > _NEGLIGIBLE:
                hunches.append((bet, _flying_by(him, _odds_of(him, liking), safe)))
        quarry = rivals(enemy, situation.everyone)
        if likings and quarry and bets.habits[-1] > _NEGLIGIBLE:
            odds = pursuit_odds(him.reach.heading, enemy, quarry[0])
            hunches.append((bets.habits[-1], _flying_by(him, odds, safe)))
    habit = sum(bet for bet, _ in hunches)
    if (stake := (1 - habit) * style.credulity) > _NEGLIGIBLE:
        hunches += _by_temperament(situation, him, bets.temperaments, stake)
    if not hunches:
        return Reading(safe, safe)
    trust, hunch = hunches[0]
    for bet, each in hunches[1:]:
        trust += bet
        hunch = hunch.towards(each, bet / trust)
    return Reading(safe, hunch, trust * style.conviction, habit * style.conviction)


def _by_echo(him: Flyer, echoes: list[Echo], bets: list[float]) -> list[_Hunch]:
    sheets: dict[tuple[Box, ...], float] = {}
    for echo, bet in zip(echoes, bets, strict=False):
        for odds, boxes in echo.values():
            if odds * bet > _NEGLIGIBLE / 4:
                sheets[boxes] = sheets.get(boxes, 0) + odds * bet
    stake = sum(sheets.values())
    return [(stake, along(him, {b: odds / stake for b, odds in sheets.items()}))] if stake else []


def _odds_of(him: Flyer, liking: Liking) -> list[Floats]:
    odds = []
    for layer, counts in zip(him.tables.layers, liking, strict=False):
        weights = np.array([counts[code] + habits.UNTRIED for code in CODES])[layer.codes]
        weights *= (him.going + 1e-6)[layer.children] * (layer.children != NOWHERE)
        odds.append(weights / weights.sum(axis=0))
    return odds


def _flying_by(him: Flyer, odds: list[Floats], safe: Expectation) -> Expectation:
    """From wherever they take him, he fires as a thinking pilot would."""
    presence = him.presence_by(odds)
    return Expectation(presence, safe.firing * (presence / np.maximum(safe.presence, 1e-300)))


def _by_temperament(situation: Situation, him: Flyer, odds: Floats, stake: float) -> list[_Hunch]:
    """What the likeliest temperaments would fly. Each takes any shot that he thinks fair."""
    thoughts = thoughts_of(situation, him.plane)
    if thoughts is None:
        return []
    likeliest = np.argsort(-odds, kind="stable")[:_MOST_TEMPERAMENTS]
    bets, chosen = odds[likeliest] / odds[likeliest].sum() * stake, fitted().temperaments[likeliest]
    choices = [each / each.sum(axis=0) for each in thoughts.motives.appeal(chosen)[0]]
    belief = np.maximum(chosen[:, PLAIN:-TASTES:PER_GUESS], 0.01)  # in each guess at our sheet
    shots = np.einsum("tg,gan->tan", belief / belief.sum(axis=1)[:, None], thoughts.shots)
    hunches = []
    for n in np.flatnonzero(bets > _NEGLIGIBLE):
        gain = shots[n].max(axis=0) - _A_FAIR_SHOT
        reply = Reply([each[..., n] for each in choices], shots[n].argmax(axis=0), gain, gain)
        hunches.append((float(bets[n]), him.following(reply, _A_FAIR_SHOT)))
    return hunches
