"""Step 3 of a phase: bursts, and the sun."""

from game.core.events import Bonuses, Fired
from game.core.hexes import Hex, step
from game.core.hooks import Burst
from game.core.sheet import GUN_SIDES, SCOUT_GUN_SIDES
from game.core.state import Plane
from game.core.turn import Turn
from game.core.weather import in_cloud


def gun_sides(plane: Plane) -> tuple[int, ...]:
    return SCOUT_GUN_SIDES if plane.type.kind == "scout" else (0, 1, 2, 3, 4, 5)


def out_of_the_sun(plane: Plane, enemy: Plane, sun: int) -> bool:
    return (
        enemy.on_map
        and enemy.side != plane.side
        and plane.band > enemy.band
        and plane.at == step(enemy.at, sun)
    )


def name_sun_target(turn: Turn, plane: Plane, written: str) -> None:
    planes = turn.state.planes
    any_case = (other for other in planes.values() if other.id.casefold() == written.casefold())
    enemy = planes.get(written) or min(any_case, key=lambda other: other.id, default=None)
    if enemy is None or enemy.side == plane.side:
        turn.refuse(plane, "sheet", f"sun={written}", "there is no such enemy")
    elif out_of_the_sun(plane, enemy, turn.state.field.sun):
        turn.out_of_sun[plane.id] = enemy.id
    else:
        reason = "it is not above that enemy and next to it on the sun's side"
        turn.refuse(plane, "sheet", f"sun={written}", reason)


def fire_everyone(turn: Turn) -> None:
    for who, order in turn.fire_orders.items():
        plane = turn.state.planes[who]
        if plane.status == "flying":
            _obey(turn, plane, order)
    for rule in turn.hooks.after_fire:
        rule.after_fire(turn)
    turn.fire_orders = {}


def _obey(turn: Turn, plane: Plane, order: str) -> None:
    if in_cloud(turn.state.clouds, plane.at, plane.band):
        turn.refuse(plane, "fire", order, "nobody fires from inside cloud")
        return
    for rule in turn.hooks.fire_instead:
        if rule.fire_instead(turn, plane, order):
            return
    if order not in GUN_SIDES:
        turn.refuse(plane, "fire", order, "that is not a fire order")
        return
    burst = plain_burst(turn, plane, GUN_SIDES[order])
    if reason := why_not_fire(turn, plane, burst):
        turn.refuse(plane, "fire", order, reason)
    else:
        shoot(turn, plane, burst)


def plain_burst(turn: Turn, plane: Plane, side: int) -> Burst:
    return Burst(side, plane.band, turn.rules.flying.burst_ammo, turn.rules.flying.burst_damage)


def why_not_fire(turn: Turn, plane: Plane, burst: Burst) -> str:
    if burst.side not in gun_sides(plane):
        return "a scout fires only ahead, left or right"
    if plane.ammo < burst.ammo:
        return "it has too little ammunition" if plane.ammo else "it has no ammunition left"
    for rule in turn.hooks.forbid_fire:
        if reason := rule.forbid_fire(turn, plane, burst):
            return reason
    return ""


def shoot(turn: Turn, firer: Plane, burst: Burst) -> None:
    firer.ammo -= burst.ammo
    direction = (firer.facing + burst.side) % 6
    level = [plane for plane in turn.active if plane.band == burst.band and plane is not firer]
    clouds = turn.state.clouds
    path: list[Hex] = []
    struck: dict[str, int] = {}  # the range, by aircraft or balloon
    at, blocked = firer.at, False
    for hexes in range(1, len(burst.damage) + 1):
        at = step(at, direction)
        if clouds and in_cloud(clouds, at, burst.band):
            blocked = True
            break
        path.append(at)
        for plane in level:
            if plane.at == at:
                struck[plane.id] = hexes
        for rule in turn.hooks.strike:
            if thing := rule.strike(turn, firer, at, burst.band):
                struck[thing] = hexes
        if struck and not turn.rules.house.fire_passes_through:
            break
    turn.emit(
        Fired(firer.id, direction, burst.band, tuple(path), tuple(struck), blocked, burst.ammo)
    )
    for thing, hexes in struck.items():
        amount = burst.damage[hexes - 1]
        if thing in turn.state.planes:
            hit(turn, firer, turn.state.planes[thing], amount, hexes)
        else:
            for rule in turn.hooks.struck:
                rule.struck(turn, firer, thing, amount + firer.pilot.marksman)


def hit(turn: Turn, firer: Plane, target: Plane, amount: int, hexes: int) -> None:
    bonuses: Bonuses = (("marksman", firer.pilot.marksman),) if firer.pilot.marksman else ()
    if turn.out_of_sun.get(firer.id) == target.id:
        bonuses += (("out of the sun", turn.rules.flying.sun_bonus),)
    for rule in turn.hooks.hit_bonuses:
        bonuses += rule.hit_bonuses(turn, firer, target, _total(amount, bonuses))
    amount = _total(amount, bonuses)
    turn.hurt(target, "burst", amount, firer.id, hexes, bonuses)
    for rule in turn.hooks.hit:
        rule.hit(turn, firer, target, amount)


def _total(amount: int, bonuses: Bonuses) -> int:
    return max(0, amount + sum(change for _, change in bonuses))
