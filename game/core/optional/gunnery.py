"""`gunnery`: long bursts, firing up and down, the blind spot and the long shot."""

from game.core.events import Bonuses
from game.core.hexes import HIGH, LOW
from game.core.hooks import Burst, Extension, Shot
from game.core.optional.jams import jam
from game.core.state import Plane
from game.core.turn import Turn

LONG, UP, DOWN = "+", "^", "V"
_ASTERN = 3
_LONG_BURST = "long burst"


class Gunnery(Extension):
    fire_suffixes = (LONG, UP, DOWN, LONG + UP, LONG + DOWN)

    def shape_burst(self, turn: Turn, plane: Plane, burst: Burst, suffix: str) -> Burst:
        numbers = turn.rules.tuning["gunnery"]
        rise = (UP in suffix) - (DOWN in suffix)
        damage = (*burst.damage, 0)[abs(rise) :]
        ammo, bonuses = burst.ammo, burst.bonuses
        if LONG in suffix:
            ammo = numbers["long_ammo"]
            bonuses += ((_LONG_BURST, numbers["long_damage"]),)
        if burst.side == _ASTERN and not rise:
            damage = tuple(max(0, each - numbers["blind_spot"]) for each in damage)
        return burst._replace(band=burst.band + rise, ammo=ammo, damage=damage, bonuses=bonuses)

    def forbid_fire(self, turn: Turn, plane: Plane, burst: Burst) -> str:
        if not LOW <= burst.band <= HIGH:
            return f"there is no band {'below' if burst.band < LOW else 'above'} it"
        if burst.side == _ASTERN and burst.band < plane.band:
            return "its own tail is in the way, below and astern"
        return ""

    def hit_bonuses(self, turn: Turn, shot: Shot, target: Plane, amount: int) -> Bonuses:
        needs = turn.rules.tuning["gunnery"]["long_shot_needs"]
        lucky = not amount and turn.test(shot.firer.id, "long_shot", needs)
        return (("long shot", 1),) if lucky else ()

    def after_fire(self, turn: Turn) -> None:
        needs = turn.rules.tuning["gunnery"]["no_jam_needs"]
        for shot in turn.shots:
            long = _LONG_BURST in dict(shot.burst.bonuses)
            if long and not turn.test(shot.firer.id, "jam", needs):
                jam(turn, shot.firer)
