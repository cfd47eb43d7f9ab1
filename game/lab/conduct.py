"""One side's doings over a playtest, added up by range, angle, gun, height and move."""

from collections import Counter
from dataclasses import dataclass, field

from game.core.character import guns_of
from game.core.hexes import BANDS
from game.core.optional.historical_types import flown_type
from game.lab.doings import BURST, DAMAGE, MOVE
from game.lab.matchup import Matchup
from game.lab.totals import A, B, Totals


@dataclass(slots=True)
class GunUse:
    name: str
    sides: tuple[int, ...]
    bursts: int = 0
    hits: int = 0
    damage: int = 0


@dataclass(slots=True)
class Conduct:
    """Damage is what its guns did to enemy aircraft."""

    name: str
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


def conduct_of(matchup: Matchup, totals: Totals, is_a: bool) -> Conduct:
    conduct, whose = Conduct(matchup.names[not is_a]), A if is_a else B
    types, rules = matchup.types_of(is_a), matchup.rules
    guns: dict[tuple[object, object], GunUse] = {}
    for aircraft in types:
        armed: dict[int, GunUse] = {}
        for gun in guns_of(flown_type(aircraft, rules), rules):
            use = GunUse(f"{aircraft.name}, " * (len(types) > 1) + gun.name, gun.sides)
            conduct.guns.append(use)
            armed |= dict.fromkeys(gun.sides, use)
        # A snap shot was lined up before its firer's last move, so may seem to leave a blind side.
        for side in range(6 if armed else 0):
            near = ((side + off) % 6 for off in (0, 1, -1, 2, -2, 3))
            guns[aircraft.id, side] = next(armed[each] for each in near if each in armed)
    for (topic, doer, *details), count in totals.doings.items():
        if doer != whose:
            continue
        if topic == MOVE:
            conduct.moves[str(details[0])] += count
            conduct.by_band[int(details[1])] += count
        elif topic == BURST:
            guns[details[0], details[1]].bursts += count
            guns[details[0], details[1]].hits += count * bool(details[2])
        elif topic == DAMAGE:
            guns[details[0], details[1]].damage += count
            conduct.by_range[int(details[2])] += count
            conduct.by_angle[int(details[3])] += count
    return conduct
