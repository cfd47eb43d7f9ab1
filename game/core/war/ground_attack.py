"""Strafing trenches and dropping bombs."""

from game.core.aircraft import opponent
from game.core.events import BombDropped, Strafed
from game.core.guns import why_silent
from game.core.hexes import LOW, Hex
from game.core.hooks import Extension
from game.core.sheet import BOMB, STRAFE
from game.core.state import Field, Plane
from game.core.turn import Turn
from game.core.war import front, progress
from game.core.weather import in_cloud


def why_not_strafe(field: Field, side: str, at: Hex, facing: int, band: int) -> str:
    if field.free_for_all or at[0] != front.trench_col(field, opponent(side)):
        return "it is not over the enemy's trench"
    if band != LOW:
        return "it must be low to strafe"
    # Trenches run down a column, so only north and south lie along one.
    return "it is not flying along the trench" if facing % 3 else ""


class GroundAttack(Extension):
    def fire_instead(self, turn: Turn, plane: Plane, order: str) -> bool:
        if order == STRAFE:
            _strafe(turn, plane)
        elif order == BOMB:
            _bomb(turn, plane)
        return order in (STRAFE, BOMB)


def _strafe(turn: Turn, plane: Plane) -> None:
    cost = turn.rules.missions.strafe_ammo
    reason = why_not_strafe(turn.state.field, plane.side, plane.at, plane.facing, plane.band)
    reason = why_silent(turn, plane) or reason
    if reason or plane.ammo < cost:
        turn.refuse(plane, "fire", STRAFE, reason or "there is no ammunition left")
        return
    plane.ammo -= cost
    turn.emit(Strafed(plane.id, plane.at, cost))
    progress.strafe(plane, plane.at)


def _bomb(turn: Turn, plane: Plane) -> None:
    if not plane.bombs or in_cloud(turn.state.clouds, plane.at, plane.band):
        reason = "nobody bombs from inside cloud" if plane.bombs else "it carries no bombs"
        turn.refuse(plane, "fire", BOMB, reason)
        return
    plane.bombs -= 1
    target = front.standing_site(turn.state, "target", plane.at)
    turn.emit(BombDropped(plane.id, plane.at, target.id if target else ""))
    if target is None:
        return
    front.damage_site(turn, target, plane.id, turn.roll(plane.id, "bomb"))
    progress.hit_target(plane, target.id)
