"""`reactions`: a standing order to snap off a shot, or to evade one."""

from typing import NamedTuple

from game.core import guns
from game.core.bursts import Shot
from game.core.events import Bonuses, Remark
from game.core.hooks import Extension
from game.core.optional.spotting import is_unaware
from game.core.optional.terms import TurnMemo, opposed_roll
from game.core.rules import Rules
from game.core.sheet import BLANK_SHEET, WAIT
from game.core.state import Plane
from game.core.turn import Turn

REACT, SNAP, EVADE = "react", "snap", "evade"
_STANDING_ORDER = TurnMemo[str](REACT)
_EVADED = TurnMemo[Shot](EVADE)


class ReactionsNumbers(NamedTuple):
    evade: int


def numbers_of(rules: Rules) -> ReactionsNumbers:
    return ReactionsNumbers(**rules.tuning["reactions"])


class Reactions(Extension):
    order = 70
    tags = (REACT,)

    def sealed(self, turn: Turn) -> None:
        for plane in turn.active:
            order = turn.sheets.get(plane.id, BLANK_SHEET).tag(REACT)
            if order.lower() in (SNAP, EVADE):
                _STANDING_ORDER.set(turn, plane, order.lower())
            elif order:
                turn.refuse(plane, "sheet", f"{REACT}={order}", "a reaction is snap or evade")

    def aimed(self, turn: Turn) -> None:
        written = [shot for shot in turn.shots if not shot.burst.snap]
        for plane in turn.active:
            order = _STANDING_ORDER.of(turn, plane)
            if order and plane.status == "flying" and not is_unaware(plane):
                enemies = (shot for shot in written if shot.firer.side != plane.side)
                incoming = [shot for shot in enemies if plane.id in shot.struck]
                if order == SNAP:
                    _snap(turn, plane, written, {shot.firer.id for shot in incoming})
                elif incoming:
                    _evade(turn, plane, min(incoming, key=lambda shot: shot.struck[plane.id]))

    def hit_bonuses(self, turn: Turn, shot: Shot, target: Plane, amount: int) -> Bonuses:
        if _EVADED.of(turn, target) is not shot:
            return ()
        return (("evaded", -min(amount, numbers_of(turn.rules).evade)),)


def _reacts_first(turn: Turn, plane: Plane, enemy: Plane) -> bool:
    _STANDING_ORDER.set(turn, plane, None)
    rivals = [(plane, plane.pilot.crew), (enemy, enemy.pilot.crew)]
    won = opposed_roll(turn, "reaction", rivals) is plane
    if not won:
        turn.emit(Remark(plane.id, "{who} reacts too late to {other}.", enemy.id))
    return won


def _evade(turn: Turn, plane: Plane, shot: Shot) -> None:
    if _reacts_first(turn, plane, shot.firer):
        _EVADED.set(turn, plane, shot)
        turn.emit(Remark(plane.id, "{who} jinks away from {other}'s burst.", shot.firer.id))


def _snap(turn: Turn, plane: Plane, written: list[Shot], attackers: set[str]) -> None:
    covered = {shot.burst.side for shot in written if shot.firer is plane}
    chances = []
    for side in guns.gun_sides(plane):
        burst = guns.plain_burst(turn, plane, side)._replace(snap=True)
        if guns.why_not_fire(turn, plane, burst):
            continue
        shot = guns.aim(turn, plane, burst)
        struck = [turn.state.planes[who] for who in shot.struck if who in turn.state.planes]
        if any(other.side == plane.side for other in struck):
            continue
        for enemy in struck:
            moved = turn.plans[enemy.id][turn.phase - 1].move != WAIT
            if enemy.id in attackers or (moved and side not in covered):
                chances.append((shot, enemy))
    if chances:
        shot, enemy = min(chances, key=lambda chance: chance[0].struck[chance[1].id])
        if _reacts_first(turn, plane, enemy):
            turn.emit(Remark(plane.id, "{who} snaps off a shot at {other}.", enemy.id))
            guns.shoot(turn, shot)
