"""Clouds: rolling them, their drift, and storms."""

from game.core.dice import Dice, pick
from game.core.events import CloudsDrifted
from game.core.hexes import HIGH, LOW, MEDIUM, Hex, line, step
from game.core.rules import FrontNumbers
from game.core.sheet import PHASES, WAIT
from game.core.state import Cloud, Field
from game.core.turn import Turn

_SKY = "weather"
_LAYERS = ((LOW,), (MEDIUM,), (HIGH,), (LOW, MEDIUM), (MEDIUM, HIGH), (LOW, MEDIUM, HIGH))
_TRIES_TO_PLACE = 20


def in_cloud(clouds: tuple[Cloud, ...], at: Hex, band: int) -> bool:
    return any(band in cloud.bands and at in cloud.hexes for cloud in clouds)


def in_storm(clouds: tuple[Cloud, ...], at: Hex, band: int) -> bool:
    return any(cloud.storm and band in cloud.bands and at in cloud.hexes for cloud in clouds)


def drift(turn: Turn) -> None:
    state = turn.state
    if state.clouds:
        state.clouds = tuple(_blown(cloud, state.field.wind, 1) for cloud in state.clouds)
        turn.emit(CloudsDrifted(state.clouds))


def _blown(cloud: Cloud, direction: int, hexes: int) -> Cloud:
    return cloud._replace(hexes=tuple(line(at, direction, hexes)[-1] for at in cloud.hexes))


def storms(turn: Turn) -> None:
    clouds = turn.state.clouds
    if not clouds:
        return
    for plane in turn.active:
        exposed = turn.phase < PHASES or turn.plans[plane.id][-1].move != WAIT
        if exposed and plane.status != "landed" and in_storm(clouds, plane.at, plane.band):
            turn.hurt(plane, "storm", turn.rules.flying.storm_damage)


def roll_clouds(
    dice: Dice, field: Field, numbers: FrontNumbers, keep_clear: frozenset[Hex]
) -> tuple[Cloud, ...]:
    """d6-1 clouds over the map, and as many again for each map's length upwind that will arrive."""
    count = dice.roll(_SKY, "clouds") - 1
    length = field.rows if field.wind % 3 == 0 else field.cols
    clouds: list[Cloud] = []
    taken = set(keep_clear)
    for upwind in range(0, field.turn_limit + length, length):
        for _ in range(count):
            for _ in range(_TRIES_TO_PLACE):
                cloud = _roll_cloud(dice, field, numbers)
                if upwind:
                    cloud = _blown(cloud, field.wind + 3, upwind)
                # Nobody starts inside a cloud, before or after turn 1's drift.
                if taken.isdisjoint(cloud.hexes + _blown(cloud, field.wind, 1).hexes):
                    taken.update(step(at, side) for at in cloud.hexes for side in range(6))
                    clouds.append(cloud)
                    break
    return tuple(clouds)


def _roll_cloud(dice: Dice, field: Field, numbers: FrontNumbers) -> Cloud:
    smallest, largest = numbers.cloud_sizes
    size = pick(dice, _SKY, "cloud_size", range(smallest, largest + 1))
    col, row = (dice.roll(_SKY, "cloud_place", span) - 1 for span in (field.cols, field.rows))
    hexes = [(col, row)]
    while len(hexes) < size:
        around = [step(at, side) for at in hexes for side in range(6)]
        hexes.append(pick(dice, _SKY, "cloud_shape", [at for at in around if at not in hexes]))
    storm = dice.roll(_SKY, "storm") >= numbers.storm_needs
    return Cloud(storm, pick(dice, _SKY, "cloud_bands", _LAYERS), tuple(hexes))
