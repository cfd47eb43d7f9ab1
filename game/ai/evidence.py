"""Scoring every predictor on an enemy's past turns, to find how far each has earned trust.

It is all worked out from the view's history. The caches only save doing so again.
"""

from dataclasses import replace
from functools import lru_cache
from math import prod
from typing import NamedTuple

import numpy as np

from game.ai import habits
from game.ai.fitted import fitted
from game.ai.grid import Floats
from game.ai.habits import Echo, Liking, Past, Record
from game.ai.levels import Style
from game.ai.paths import Choice, chance, walk
from game.ai.profile import fresh
from game.ai.pursuit import pursuit_odds
from game.ai.situation import Situation, rivals
from game.ai.tables import heading_for
from game.ai.thoughts import thoughts_of
from game.core.sheet import WAIT

_SCORED = 10  # turns
_FADING = 0.85  # what a turn's evidence keeps of its weight with each later turn
# The odds of each habit before any evidence, against 1 for a thinking pilot.
_AN_ECHO, _A_LEANING, _A_DOSSIER = 0.02, 0.08, 0.6
_LAPSES = np.array([0.03, 0.3])  # how often a habit may be broken: each is scored
_WHIMS = 0.15  # the share of a thinking pilot's sheets that follow no reasoning of ours
_THOUGHTFUL = 3.0  # how much likelier than at random a sheet is, if no thoughts judge it


class Bets(NamedTuple):
    # The chance that each calls his next sheet: the echoes, the likings, and then pursuit.
    habits: list[float]
    temperaments: Floats  # the odds of each, if he has no habit


class _Scores(NamedTuple):
    """Logs of how much better than the usual run of pilots each predictor called one turn."""

    habits: Floats  # [predictor, lapses]
    temperaments: Floats


def predictors(record: Record, now: habits.Plight, style: Style) -> tuple[list[Echo], list[Liking]]:
    likings = habits.likings(record, now) if style.longest_cycle > 1 else []
    echoes = habits.echoes(record, style.longest_cycle)
    return [*echoes, habits.recalled(style.dossier)] if style.dossier else echoes, likings


@lru_cache(maxsize=32)
def _priors(style: Style) -> Floats:
    """In the order of `Bets.habits`, as a column."""
    echoes, likings = predictors((), habits.Plight("clear", False), style)
    known = [_A_DOSSIER] * bool(style.dossier)
    leanings = [_A_LEANING] * (len(likings) + bool(likings))
    return np.array([_AN_ECHO] * (len(echoes) - len(known)) + known + leanings)[:, None]


def bets(past: Past, who: str, style: Style) -> Bets:
    """By Bayes's rule. There are no bets on habits until he has been seen to fly, now or before."""
    turns = range(min(_SCORED, len(past.turns)))
    scored = {back: s for back in turns if (s := _scores(past.before(back), who, style))}
    odds, temperaments = _priors(style) * np.ones(len(_LAPSES)), np.ones(len(fitted().temperaments))
    if scored:
        weights = style.attention * _FADING ** np.array(list(scored))
        odds *= np.exp(np.einsum("t,tpl->pl", weights, [s.habits for s in scored.values()]))
        temperaments = np.exp(
            np.einsum("t,tk->k", weights, [s.temperaments for s in scored.values()])
        )
    elif not style.dossier:
        return Bets([], temperaments)
    odds /= odds.sum() + temperaments.mean()
    return Bets((odds * (1 - _LAPSES)).sum(axis=1).tolist(), temperaments)


@lru_cache(maxsize=512)
def _scores(past: Past, who: str, style: Style) -> _Scores | None:
    """For the last of these turns."""
    seen, before = habits.track_record(past, who)[0], past.before(1)
    # A sheet cut short by a spin says little.
    if seen is None or (seen.gambled and seen.moves[-1] == WAIT):
        return None
    start = past.turns[-1].start
    enemy, temperaments = start.planes[who], fitted().temperaments
    heading = heading_for(fresh(enemy, len(seen.moves))._replace(band=enemy.band), enemy.facing)
    plain, thoughts = walk(heading.tables, seen.moves), None
    if style.credulity:
        thoughts = thoughts_of(Situation(replace(start, history=tuple(before.turns)), style), enemy)
    if thoughts:
        path = walk(thoughts.motives.tables, seen.moves)
        served = (temperaments * thoughts.motives.of(path)).sum(axis=1) - thoughts.totals
        chances = np.exp(np.minimum(served, 0)) * (1 - _WHIMS) + _at_random(path) * _WHIMS
    else:
        path = plain
        chances = np.full(len(temperaments), min(1, _at_random(path) * _THOUGHTFUL))
    usual = float(chances.sum()) / len(chances)
    echoes, likings = predictors(habits.track_record(before, who), seen.plight, style)
    called = [echo.get(seen.moves, (0.0,))[0] if echo else usual for echo in echoes]
    called += [_liked(each, path) for each in likings]
    if likings:
        quarry = rivals(enemy, start.on_map())
        called.append(chance(pursuit_odds(heading, enemy, quarry[0]), plain) if quarry else usual)
    for_habits = np.array(called)[:, None] * ((1 - _LAPSES) / usual) + _LAPSES
    return _Scores(np.log(for_habits), np.log(chances / usual))


def _at_random(path: list[Choice]) -> float:
    return prod(1 / len(choice.codes) for choice in path)


def _liked(liking: Liking, path: list[Choice]) -> float:
    odds = 1.0
    for counts, at in zip(liking, path, strict=False):
        chosen = sum(times for code, times in counts.items() if code in at.codes)
        odds *= (counts[at.code] + habits.UNTRIED) / (chosen + habits.UNTRIED * len(at.codes))
    return odds
