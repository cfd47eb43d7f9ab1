"""Readying one aircraft: its rolled stats, its pilot's bonuses and its bombs."""

from game.core.hexes import Hex
from game.core.optional.historical_types import flown_type
from game.core.scenario import Entry
from game.core.state import Plane
from game.core.turn import Turn


def roll_out(turn: Turn, entry: Entry, side: str, at: Hex, facing: int) -> Plane:
    kind, pilot = flown_type(entry.type, turn.rules), entry.pilot

    def rolled(purpose: str, dice: int) -> int:
        return sum(turn.roll(entry.id, purpose) for _ in range(dice))

    full_ammo = kind.ammo + rolled("ammo", kind.ammo_dice) + pilot.extra_ammo
    ammo = full_ammo if entry.ammo is None else entry.ammo
    strength = entry.strength or (
        kind.strength + rolled("strength", kind.strength_dice) + pilot.extra_strength
    )
    handling = kind.handling
    if kind.rolled_handling:
        handling = kind.rolled_handling[turn.roll(entry.id, "handling") - 1]
    bomb_ammo = turn.rules.missions.bomb_ammo
    bombs = min(entry.bombs, ammo // bomb_ammo)
    return Plane(
        id=entry.id,
        side=side,
        nation=entry.nation,
        type=kind,
        handling=handling,
        pilot=pilot,
        at=at,
        facing=facing,
        band=entry.band,
        # A low strength roll must not start an aircraft already shot down.
        strength=max(strength, entry.damage + 1),
        ammo=ammo - bombs * bomb_ammo,
        full_ammo=max(full_ammo, ammo),
        damage=entry.damage,
        bombs=bombs,
        marks=entry.marks,
    )
