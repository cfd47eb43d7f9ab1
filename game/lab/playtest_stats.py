"""What one side did over a playtest, added up by range, angle, gun, height and move."""

from collections import Counter
from dataclasses import dataclass, field

from game.core.aircraft import Swings
from game.core.character import fire_by_side, fired_together, guns_of
from game.core.hexes import BANDS
from game.core.optional.historical_types import flown_type
from game.lab.game_stats import BURST, DAMAGE, MOVE
from game.lab.matchup import Matchup
from game.lab.totals import A, B, Totals


@dataclass(slots=True)
class GunUse:
    """What a gun did over a playtest. Guns that share a side count there as one."""

    name: str
    sides: tuple[int, ...]
    bursts: int = 0
    hits: int = 0
    damage: int = 0


@dataclass(slots=True)
class SideStats:
    """One side's gunfire and moves over a playtest. Damage is what it did to enemy aircraft."""

    name: str
    fire: list[dict[int, tuple[int, ...]]] = field(default_factory=list)  # each type's, by side
    swings: set[Swings | None] = field(default_factory=set)  # its types'; None for no limit
    guns: list[GunUse] = field(default_factory=list)
    by_range: Counter[int] = field(default_factory=Counter)
    by_angle: list[int] = field(default_factory=lambda: [0] * 6)  # the enemy's side that it struck
    by_band: list[int] = field(default_factory=lambda: [0] * len(BANDS))  # moves that ended there
    moves: Counter[str] = field(default_factory=Counter)

    @property
    def damage(self) -> int:
        return sum(self.by_angle)

    @property
    def bursts(self) -> int:
        return sum(gun.bursts for gun in self.guns)

    @property
    def hits(self) -> int:
        return sum(gun.hits for gun in self.guns)


def side_stats(matchup: Matchup, totals: Totals, is_a: bool) -> SideStats:
    stats, whose = SideStats(matchup.names[not is_a]), A if is_a else B
    types, rules = matchup.types_of(is_a), matchup.rules
    guns: dict[tuple[object, object], GunUse] = {}
    for aircraft in types:
        armed: dict[int, GunUse] = {}
        flown = flown_type(aircraft, rules)
        stats.fire.append(fire_by_side(flown, rules))
        stats.swings.add(flown.swings)
        for gun in fired_together(guns_of(flown, rules)):
            use = GunUse(f"{aircraft.name}, {gun.name}" if len(types) > 1 else gun.name, gun.sides)
            stats.guns.append(use)
            armed |= dict.fromkeys(gun.sides, use)
        # A snap shot was lined up before its firer's last move, so may seem to leave a blind side.
        for side in range(6 if armed else 0):
            near = ((side + off) % 6 for off in (0, 1, -1, 2, -2, 3))
            guns[aircraft.id, side] = next(armed[each] for each in near if each in armed)
    for (topic, doer, *details), count in totals.details.items():
        if doer != whose:
            continue
        if topic == MOVE:
            stats.moves[str(details[0])] += count
            stats.by_band[int(details[1])] += count
        elif topic == BURST:
            guns[details[0], details[1]].bursts += count
            guns[details[0], details[1]].hits += count if details[2] else 0
        elif topic == DAMAGE:
            guns[details[0], details[1]].damage += count
            stats.by_range[int(details[2])] += count
            stats.by_angle[int(details[3])] += count
    return stats
