"""Line-ups that are one click away, made from the one in the hangar."""

from dataclasses import replace

from game.core.aircraft import NATIONS
from game.files.players import HUMAN
from game.match.line_up import MOST_AIRCRAFT, Berth, LineUp


def _rivals(line_up: LineUp) -> tuple[Berth, Berth]:
    """The first human and the first of the other side, or stand-ins for them."""
    berths = line_up.berths + LineUp().berths
    player = next(berth for berth in berths if berth.player == HUMAN)
    return player, next(berth for berth in berths if berth.nation != player.nation)


def duel(line_up: LineUp) -> LineUp:
    """One against the computer. The hangar's own line-up is left as it is."""
    player, enemy = _rivals(line_up)
    level = "novice" if enemy.player == HUMAN else enemy.player
    berths = [replace(player, key=1, flown_by=0), replace(enemy, key=2, player=level, flown_by=0)]
    return replace(line_up, berths=berths, mode="dogfight")


def _players(berths: list[Berth]) -> int:
    return sum(berth.player == HUMAN and not berth.flown_by for berth in berths)


def seat_friends(line_up: LineUp) -> None:
    """Seats two players, on opposite sides if it can, unless two are flying already."""
    if _players(line_up.flying()) > 1:
        return
    if line_up.mode == "patrol":
        line_up.mode = "dogfight"
    for nation in NATIONS:
        if not line_up.side(nation) and len(line_up.berths) < MOST_AIRCRAFT:
            line_up.add(nation)
    while _players(line_up.berths) < 2:
        free = (berth for berth in line_up.berths if not _players([berth]))
        seat = min(free, key=lambda berth: _players(line_up.side(berth.nation)))
        seat.player, seat.flown_by = HUMAN, 0
