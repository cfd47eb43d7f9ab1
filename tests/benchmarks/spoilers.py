"""Pilots who play the endings, or the ace's own mind, rather than the fight."""

from collections import Counter, defaultdict
from dataclasses import replace

import numpy as np

from game.ai.levels import STYLES
from game.ai.opponent_model import along
from game.ai.pilots import make_level
from game.ai.planner import Mind
from game.ai.position import Stance, seen_from
from game.ai.writing import write
from game.core.flown import flown
from game.core.hexes import axial
from game.core.points import on_points
from game.core.sheet import Box, Sheet
from game.match.autoplay import fly_out
from tests.benchmarks.duels import duel
from tests.benchmarks.opponents import Habit, Options, Replier, softly


class Runner:
    """Never fires, and ends each turn as far from its enemy and his fire as it can."""

    def choose(self, view, rng, aircraft):
        (who,) = aircraft
        enemy = view.enemies()[0]
        ours, theirs = Options(view, view.planes[who]), Options(view, enemy)
        q, r = np.subtract(axial(enemy.at), np.stack([ours.q[:, -1], ours.r[:, -1]], axis=1)).T
        worth = (abs(q) + abs(r) + abs(q + r)) / 8 - ours.cramped
        worth -= ours.danger(softly(-theirs.cramped, 1), theirs)
        (moves,) = rng.choices(ours.codes, softly(worth, 0.15))
        return {who: Sheet(tuple(map(Box, moves)))}


class Dodger:
    """Never fires, and dodges as the ace would with empty guns."""

    def choose(self, view, rng, aircraft):
        (who,) = aircraft
        unarmed = view.planes[who].copy()
        unarmed.ammo = 0
        seen = replace(view, planes={**view.planes, who: unarmed})
        return make_level("ace").choose(seen, rng, aircraft)


class HitAndRun:
    """Fights as the regular until it is ahead on points, and then runs, `spraying` if told to."""

    def __init__(self, spraying=False):
        self.spraying = spraying

    def choose(self, view, rng, aircraft):
        if on_points(view.imagined()).leader != view.side:
            return make_level("regular").choose(view, rng, aircraft)
        ((who, sheet),) = Dodger().choose(view, rng, aircraft).items()
        fire = "A" if self.spraying else ""
        return {who: Sheet(tuple(Box(box.move, fire) for box in sheet.boxes))}


class Answerer:
    """Works out the very odds from which a level draws its sheet, and gives the best reply."""

    def __init__(self, level="ace"):
        self.level = level

    def choose(self, view, rng, aircraft):
        (who,) = aircraft
        if view.planes[who].status != "flying" or view.enemies()[0].status != "flying":
            return make_level("ace").choose(view, rng, aircraft)
        copy = Mind(view, view.enemies(), STYLES[self.level])
        if not copy.rivalries:
            return make_level("ace").choose(view, rng, aircraft)
        copy.think()
        copy.expect_own_sheets()
        (rivalry,) = copy.rivalries
        flyer, outlook = rivalry.enemy, rivalry.enemy.blank_outlook()
        rivalry.weigh_for_him(outlook)
        reply = flyer.reply(outlook, 0.001)
        return {who: write(view, flyer, reply, flyer.draw(reply, rng), rng).sheet}


class Ambusher:
    """Keeps a habit until a regular would fire on it, and then answers one who believes in it."""

    def __init__(self):
        self.habit, self.answerer = Habit("R R R"), Answerer("regular")

    def choose(self, view, rng, aircraft):
        if all(plane.status == "flying" for plane in view.on_map()):
            believer = Mind(view, view.enemies(), STYLES["regular"])
            believer.think()
            believer.expect_own_sheets()
            for rivalry in believer.rivalries:
                bait = along(rivalry.enemy, "RRR")
                if rivalry.attack.chances_of_being_hit() @ bait > 0.2 or bait.sum() < 3:
                    return self.answerer.choose(view, rng, aircraft)
        return self.habit.choose(view, rng, aircraft)


class Fitted:
    """Learns which sheets a pilot flies from each position, and replies to those."""

    def __init__(self, pilot, games, seed, **options):
        self.seen = defaultdict(Counter)
        for game in range(games):
            match = duel(game, seed, **options)
            fly_out(match, lambda _: pilot)
            for past in match.history(match.final_state().planes["a0"].side):
                planes = past.start.on_map()
                for one, other in zip(planes, planes[::-1], strict=True):
                    moves = tuple(box.move for box in flown(past)[one.id].boxes)
                    for kind in self._kinds(one, other):
                        self.seen[kind][moves] += 1

    @staticmethod
    def _kinds(plane, enemy):
        """The position exactly, without the enemy's facing, and then only its height."""
        poses = (Stance(each.at, each.facing, each.band) for each in (plane, enemy))
        band, facing, his_band, place = seen_from(*poses)
        return (band, his_band, place, facing), (band, his_band, place), (band, his_band)

    def choose(self, view, rng, aircraft):
        (who,) = aircraft
        plane, enemy = view.planes[who], view.enemies()[0]
        ours, theirs = Options(view, plane), Options(view, enemy)
        guess = sum(
            np.array([self.seen[kind][moves] for moves in theirs.codes]) * weight
            for kind, weight in zip(self._kinds(enemy, plane), (1, 0.3, 0.002), strict=True)
        ) * (theirs.cramped < 20)
        if not guess.any():
            return Replier().choose(view, rng, aircraft)
        worth, fire = ours.reply(guess / guess.sum(), theirs, fear=0.5, thrift=0.4)
        (pick,) = rng.choices(range(len(worth)), softly(worth, 0.1))
        return {who: ours.sheet(pick, fire[pick])}
