"""All that decides which sheets an aircraft may write. Those that share it share their tables."""

from typing import NamedTuple

from game.core.aircraft import Handling, Kind
from game.core.preview import budget
from game.core.sheet import PHASES
from game.core.state import Plane
from game.core.view import View


class Profile(NamedTuple):
    kind: Kind
    handling: Handling
    band: int
    required: int  # moves
    spare: int = 0
    phases: int = PHASES - 1
    skills: tuple[str, ...] = ()
    resting: bool = False  # from climbing
    after_fancy: bool = False
    after_climb: bool = False
    climb_advances: bool = False
    fancy_chance: float = 0.0  # 0 leaves out the fancy moves that need a roll
    fourth_chance: float = 1.0
    pull_out_chances: tuple[float, ...] = ()  # by try, if it is spinning
    passenger: bool = False
    quirky: bool = False
    may_land: bool = False


def chance_of(needs: int) -> float:
    """That a d6 shows at least `needs`."""
    return min(6, max(0, 7 - needs)) / 6


def phases_of(view: View, plane: Plane) -> int:
    spare = budget(view, plane.id).spare if view.rules.optional else plane.spare_moves
    return PHASES if plane.handling.fourth_phase or spare else PHASES - 1


def profile_of(
    view: View, plane: Plane, phases: int, gambles: bool = False, may_land: bool = False
) -> Profile:
    rules, handling = view.rules, plane.handling
    required, spare = handling.moves, plane.spare_moves
    if rules.optional:
        required, spare, *_ = budget(view, plane.id)
    return Profile(
        plane.type.kind,
        handling,
        plane.band,
        required,
        min(spare, PHASES),
        phases,
        plane.pilot.skills,
        bool(plane.climb_rest),
        plane.after_fancy,
        plane.after_climb and (bool(plane.passenger) or not handling.back_to_back_climbs),
        rules.house.climb_advances,
        chance_of(rules.flying.fancy_needs) if gambles else 0.0,
        chance_of(rules.flying.fourth_phase_needs) if rules.house.fourth_phase_roll else 1.0,
        pull_out_chances(view, plane, plane.spin_drops) if plane.status == "spinning" else (),
        bool(plane.passenger),
        plane.type.quirky,
        may_land,
    )


def pull_out_chances(view: View, plane: Plane, drops: int) -> tuple[float, ...]:
    """For each try still to come in a spin that has cost `drops` bands."""
    needs, bonus = view.rules.flying.pull_out_needs, plane.pilot.rank + plane.type.pull_out
    tries = range(drops, drops + PHASES)
    return tuple(chance_of(needs[min(nth, len(needs)) - 1] - bonus) for nth in tries)
