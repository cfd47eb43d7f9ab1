"""The forecast, applied to a sheet: what to expect of each burst, and the danger of each move."""

from __future__ import annotations

from math import prod
from typing import TYPE_CHECKING, NamedTuple

from game.core import events as ev
from game.core import guns
from game.core.bursts import Shot
from game.core.collisions import collision_chance
from game.core.extensions import hooks_for
from game.core.preview import KindDice, Leg, burst_damage, imagined_with
from game.core.sheet import WAIT, Sheet
from game.core.turn import Turn
from game.core.weather import in_cloud
from game.report.words import estimated_percent
from game.sheet.draft import Draft
from game.sheet.wording import is_deadly, is_grave

if TYPE_CHECKING:
    from game.ai.odds import Forecast

# A shot's word, by the least damage to expect of it, misses counted.
_VERDICTS = (("Good", 1.2), ("Fair", 0.5), ("Poor", 0.1), ("Unlikely", 0))
_PROMISING = 0.5  # damage, from which a burst, or the move before it, stands out
_NEAR_THE_BEST = 0.7
_MAY_FINISH_HIM, _MAY_FINISH_ME = 0.25, 0.08  # chances of a kill
_RISKY = 0.15  # the chance of being hit
LEAST_DANGER = 0.04  # that is worth showing
_LEAST_COLLISION = 0.02


class HitChance(NamedTuple):
    """What to expect of one burst, with any reason why."""

    chance: float
    remark: str = ""
    damage: float = 0  # on average, counting misses
    kill: float = 0  # the chance that it brings him down

    @property
    def verdict(self) -> str:
        """In a word."""
        if self.kill >= _MAY_FINISH_HIM:
            return "May kill"
        return next(word for word, least in _VERDICTS if self.damage >= least)

    @property
    def promising(self) -> bool:
        return self.damage >= _PROMISING or self.kill >= _MAY_FINISH_HIM

    def only_if(self, chance: float) -> HitChance:
        return HitChance(
            self.chance * chance, self.remark, self.damage * chance, self.kill * chance
        )


class Danger(NamedTuple):
    """What to fear where a move leaves an aircraft."""

    chance: float = 0  # of being hit, or of colliding with an enemy
    hit: float = 0  # what a hit would do, on average
    collision: float = 0
    fatal: float = 0  # the chance that one hit, or the collision, is the end

    @property
    def verdict(self) -> str:
        """In a word; blank if there is little to fear."""
        return (
            "Deadly" if self.fatal >= _MAY_FINISH_ME else "Risky" if self.chance >= _RISKY else ""
        )


class Chances(NamedTuple):
    """The forecast as it bears on one sheet's moves and shots.

    With no forecast, or an aid switched off, it has nothing to say.
    """

    forecast: Forecast | None = None
    of_hitting: bool = True
    of_being_hit: bool = True

    @property
    def key(self) -> tuple[bool, bool]:
        """What it can tell now."""
        ready = self.forecast is not None
        return ready and self.of_hitting, ready and self.of_being_hit

    def danger(self, draft: Draft, leg: Leg) -> Danger:
        if self.forecast is None or not self.of_being_hit or is_grave(leg) or leg.illegal:
            return Danger()
        meeting = self.forecast.meeting(leg.phase, leg.at, leg.band)
        collision = meeting * collision_chance(draft.seen.rules)
        shot, damage, kill = self.forecast.blow_taken(
            draft.who, leg.phase, leg.at, leg.facing, leg.band
        )
        if not shot or in_cloud(draft.seen.clouds, leg.at, leg.band):
            return Danger(collision, 0, collision, collision)
        either, fatal = (1 - (1 - chance) * (1 - collision) for chance in (shot, kill))
        return Danger(either, damage / shot, collision, fatal)

    def deadly_phase(self, draft: Draft, sheet: Sheet) -> int | None:
        """The first in which this sheet's move would be marked so."""
        for leg in draft.plan(sheet).legs:
            if self.danger(draft, leg).verdict == "Deadly":
                return leg.phase
        return None

    def shot(self, draft: Draft, index: int, sheet: Sheet | None = None) -> HitChance | None:
        """Of the burst in a box, counting the rolls that must be passed before it is fired."""
        leg = draft.leg(index, sheet)
        if not (self.key[0] and leg and isinstance(burst := leg.attack, ev.Fired)):
            return None
        flown = prod(each.chance for each in draft.plan(sheet).legs[: index + 1])
        order = (sheet or draft.sheet).boxes[index].fire
        shot = self._along(draft, order, leg.phase, burst.band, burst)
        if burst.blocked and not shot.remark:
            shot = shot._replace(remark="Cloud stops it short.")
        rolls = " That counts the roll to get there." if flown < 1 else ""
        return shot.only_if(flown)._replace(remark=(shot.remark + rolls).strip())

    def damage_by_range(self, draft: Draft, sheet: Sheet, leg: Leg) -> dict[int, int]:
        """What a written burst would most likely do, at each range where an enemy may be."""
        if not (self.forecast and self.of_hitting and isinstance(burst := leg.attack, ev.Fired)):
            return {}
        order = sheet.boxes[leg.phase - 1].fire
        line = burst.direction, burst.path, burst.band
        return self.forecast.damage_by_range(draft.who, order, leg.phase, *line)

    def promising_moves(self, draft: Draft) -> set[str]:
        """Those at the cursor after which some burst would be promising, and near the best."""
        if not self.key[0] or draft.plane.status != "flying":
            return set()
        state = imagined_with(draft.seen, (draft.who,))
        turn, plane = Turn(state, KindDice(), hooks_for(state)), state.planes[draft.who]
        before = draft.plan().legs[: draft.cursor]
        plane.ammo -= sum(
            leg.attack.ammo_spent for leg in before if isinstance(leg.attack, ev.Fired | ev.Strafed)
        )
        best: dict[str, float] = {}
        flown = prod(leg.chance for leg in before)
        for code, leg in draft.options().items():
            if leg.illegal or leg.move == WAIT or is_deadly(leg):
                continue
            plane.at, plane.facing, plane.band, turn.phase = leg.at, leg.facing, leg.band, leg.phase
            for side in guns.gun_sides(plane):
                burst = guns.plain_burst(turn, plane, side)
                if not guns.why_not_fire(turn, plane, burst):
                    aimed = guns.aim(turn, plane, burst)
                    shot = self._along(draft, str(side + 1), leg.phase, leg.band, aimed)
                    if (shot := shot.only_if(flown * leg.chance)).promising:
                        best[code] = max(best.get(code, 0), shot.damage)
        least = _NEAR_THE_BEST * max(best.values(), default=0)
        return {code for code, damage in best.items() if damage >= least}

    def _along(
        self, draft: Draft, order: str, phase: int, band: int, burst: ev.Fired | Shot
    ) -> HitChance:
        assert self.forecast is not None
        seen, path = draft.seen, burst.path
        balloons = [site for site in seen.sites if site.id in burst.struck]
        if any(site.side != draft.plane.side for site in balloons):
            through = seen.rules.house.fire_passes_through
            screened = 0 if through else self.forecast.hit_chance(phase, path[:-1], band)
            damage = burst_damage(seen, draft.who, order)[len(path) - 1]
            return HitChance(1, "The balloon cannot dodge.", damage).only_if(1 - screened)
        chance, *harm = self.forecast.blow_given(
            draft.who, order, phase, burst.direction, path, band
        )
        return HitChance(chance, "Your own balloon is in the way." if balloons else "", *harm)


def danger_words(danger: Danger) -> str:
    if not danger.chance:
        return ""
    how = "be hit or collide" if danger.collision >= _LEAST_COLLISION else "be hit"
    harm = f", for about {round(danger.hit)}" if danger.hit >= 1 and how == "be hit" else ""
    lead = f"{danger.verdict}: " if danger.verdict else ""
    return f"{lead}{estimated_percent(danger.chance)} to {how} there{harm}."


def shot_words(shot: HitChance | None) -> str:
    if shot is None:
        return ""
    harm = f", for about {round(shot.damage / shot.chance)}" if shot.damage else ""
    return f"{shot.verdict}: {estimated_percent(shot.chance)} to hit{harm}. {shot.remark}".strip()
