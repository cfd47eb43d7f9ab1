"""`tailing`: getting on an enemy's tail, and staying there."""

from typing import NamedTuple

from game.core import guns, spins
from game.core.bursts import Shot
from game.core.events import Hurt, Moved, Remark
from game.core.hexes import angle_between, bearing, between, distance
from game.core.hooks import Extension
from game.core.optional.following import follow
from game.core.optional.spotting import is_unaware
from game.core.optional.terms import (
    TurnMemo,
    agility,
    in_nose_arc,
    in_tail_arc,
    named,
    opposed_roll,
)
from game.core.rules import Rules
from game.core.sheet import BLANK_SHEET
from game.core.state import Plane
from game.core.turn import Turn
from game.core.weather import in_cloud

TAILING, BROKE_OFF = "tailing", "broke_off"  # each holds the quarry's id
FOLLOW = "follow"
_HALF_A_SIDE = 30  # degrees
_WATCHING = TurnMemo[bool]("watching")  # the quarry has not yet left his nose arc in this turn
_IN_SIGHTS = TurnMemo[Shot]("in sights")


class TailingNumbers(NamedTuple):
    reach: int
    edge: int
    stay_needs: int


def numbers_of(rules: Rules) -> TailingNumbers:
    return TailingNumbers(**rules.tuning[TAILING])


def tailing(plane: Plane) -> str:
    """The id of the aircraft whose tail it is on, or ""."""
    return named(plane, TAILING)


def broke_off_from(plane: Plane) -> str:
    """The id of the aircraft whose tail it has just lost, and which it cannot hit, or ""."""
    return named(plane, BROKE_OFF)


class Tailing(Extension):
    order = 60
    tags = (FOLLOW,)

    def sealed(self, turn: Turn) -> None:
        following = {}
        for plane in turn.active:
            quarry = _quarry(turn, plane)
            if quarry:
                _note_sights(turn, plane, quarry)
            if not turn.sheets.get(plane.id, BLANK_SHEET).tag(FOLLOW):
                continue
            if quarry:
                following[plane.id] = quarry
            else:
                turn.refuse(plane, "sheet", FOLLOW, "it is on nobody's tail")
        # Along a chain of followers, the one in front is settled first.
        while ready := [who for who, quarry in following.items() if quarry.id not in following]:
            for who in ready:
                plane, quarry, plans = turn.state.planes[who], following.pop(who), turn.plans
                plans[who] = follow(turn.rules, plane, plans[who], quarry, plans[quarry.id])

    def after_moves(self, turn: Turn) -> None:
        planes = turn.state.planes
        fancy = {event.who for event in turn.this_step(Moved) if planes[event.who].after_fancy}
        needs = numbers_of(turn.rules).stay_needs
        for plane in turn.active:
            quarry = tailing(plane)
            if quarry not in fancy or plane.status != "flying" or plane.id in turn.doomed:
                continue
            if turn.test(plane.id, "stay_on", needs, plane.pilot.crew):
                turn.emit(Remark(plane.id, "{who} stays with {other}'s fancy flying.", quarry))
            else:
                turn.mark(plane, TAILING, "")
                turn.emit(Remark(plane.id, "{other} throws {who} off his tail.", quarry))
                spins.enter(turn, plane, "thrown off")

    def aimed(self, turn: Turn) -> None:
        for plane in turn.active:
            quarry = _quarry(turn, plane)
            if quarry is None or not _WATCHING.of(turn, plane):
                continue
            if in_nose_arc(plane, quarry.at):
                _note_sights(turn, plane, quarry)
                continue
            _WATCHING.set(turn, plane, False)
            if shot := _IN_SIGHTS.of(turn, plane):
                _parting_shot(turn, shot, quarry)

    def spares(self, turn: Turn, firer: Plane, target: Plane) -> bool:
        return broke_off_from(firer) == target.id

    def close_turn(self, turn: Turn) -> None:
        for plane in turn.active:
            held = tailing(plane)
            turn.mark(plane, BROKE_OFF, "")
            ahead = [enemy for enemy in turn.active if _behind(turn, plane, enemy)]
            if ahead:
                nearest = min(ahead, key=lambda e: (e.id != held, distance(plane.at, e.at)))
                _roll_for_tail(turn, plane, nearest, nearest.id == held)
            elif held:
                turn.mark(plane, TAILING, "")
                if turn.state.planes[held].on_map:
                    turn.emit(Remark(plane.id, "{who} is no longer on {other}'s tail.", held))


def _quarry(turn: Turn, plane: Plane) -> Plane | None:
    quarry = turn.state.planes.get(tailing(plane))
    return quarry if quarry and quarry.on_map else None


def _note_sights(turn: Turn, plane: Plane, quarry: Plane) -> None:
    """Keep the snap shot that he would have, should the quarry now slip out of his nose arc."""
    _WATCHING.set(turn, plane, True)
    _IN_SIGHTS.set(turn, plane, _snap_shot(turn, plane, quarry))


def _snap_shot(turn: Turn, plane: Plane, quarry: Plane) -> Shot | None:
    """It needs no line of hexes, but is stopped by whatever would stop any other burst."""
    hexes, towards = distance(plane.at, quarry.at), bearing(plane.at, quarry.at)
    if plane.band != quarry.band or not hexes:
        return None
    touched = between(plane.at, quarry.at)
    if any(in_cloud(turn.state.clouds, at, plane.band) for at in touched):
        return None
    along = [next(at for at in touched if distance(plane.at, at) == n) for n in range(1, hexes + 1)]
    for way in range(6):
        side = (way - plane.facing) % 6
        if angle_between(way * 60, towards) > _HALF_A_SIDE or side not in guns.gun_sides(plane):
            continue
        burst = guns.plain_burst(turn, plane, side)._replace(snap=True)
        if hexes <= len(burst.damage) and quarry.id in guns.aim(turn, plane, burst, along).struck:
            return Shot(plane, burst, way, (quarry.at,), {quarry.id: hexes}, False)
    return None


def _parting_shot(turn: Turn, shot: Shot, quarry: Plane) -> None:
    plane = shot.firer
    if plane.status == "flying" and not guns.why_not_fire(turn, plane, shot.burst):
        turn.emit(Remark(plane.id, "{who} takes a snap shot as {other} breaks away.", quarry.id))
        guns.shoot(turn, shot)


def _behind(turn: Turn, plane: Plane, enemy: Plane) -> bool:
    return (
        enemy.side != plane.side
        and plane.status == enemy.status == "flying"
        and plane.band == enemy.band
        and not is_unaware(plane)
        and distance(plane.at, enemy.at) <= numbers_of(turn.rules).reach
        and in_tail_arc(enemy, plane.at)
        and in_nose_arc(plane, enemy.at)
    )


def _roll_for_tail(turn: Turn, plane: Plane, quarry: Plane, was_on: bool) -> None:
    rivals = [(plane, _edge(turn, plane, quarry)), (quarry, _edge(turn, quarry, plane))]
    won = opposed_roll(turn, TAILING, rivals) is plane
    turn.mark(plane, TAILING, quarry.id if won else "")
    if won:
        news = "{who} stays on {other}'s tail." if was_on else "{who} gets on {other}'s tail."
    elif was_on:
        turn.mark(plane, BROKE_OFF, quarry.id)
        news = "{who} loses {other}'s tail, and must break off."
    else:
        news = "{who} fails to get on {other}'s tail."
    turn.emit(Remark(plane.id, news, quarry.id))


def _edge(turn: Turn, plane: Plane, other: Plane) -> int:
    """His modifier, with its reasons told in the log."""

    def pace(each: Plane) -> int:
        return turn.budgets[each.id].required + turn.budgets[each.id].fourth_phase

    hit = any(e.by == plane.id and e.who == other.id and e.amount for e in turn.so_far(Hurt))
    edges = {
        "more moves": pace(plane) > pace(other),
        "better agility": agility(plane) > agility(other),
        "a hit this turn": hit,
    }
    each = numbers_of(turn.rules).edge
    if held := [f"{each:+} for {name}" for name in edges if edges[name]]:
        turn.emit(Remark(plane.id, f"{{who}} has {', '.join(held)}."))
    return len(held) * each
