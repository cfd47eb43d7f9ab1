"""The enemy's aces in a tour: who comes up next, and what a meeting leaves behind."""

from random import Random

from game.core.aircraft import AircraftType
from game.files.aces import Ace, aces
from game.match.match import Match
from game.tour.history import Chapter
from game.tour.records import LEADER, Rival, Tour

_MEETINGS_TO_LEARN = 2  # before the squadron has found his weakness out


def enemy_aces(nation: str) -> list[Ace]:
    """In the order of the ladder."""
    return [ace for ace in aces().values() if ace.nation != nation]


def at_large(tour: Tour, chapter: Chapter, rng: Random) -> list[Ace]:
    """The next to appear: new men and those with a score to settle, turn and turn about."""
    flying = [ace for ace in enemy_aces(tour.nation) if ace.year <= chapter.year]
    new = [ace for ace in flying if ace.id not in tour.rivals]
    new.sort(key=lambda ace: mount_of(ace, chapter).id != ace.type)
    back = [ace for ace in flying if ace.id in tour.rivals and not tour.rivals[ace.id].gone]
    rng.shuffle(back)
    met = [result.task.rival for result in tour.results if result.task.rival]
    just_made_an_enemy = bool(met) and met.count(met[-1]) == 1 and not tour.results[-1].task.rival
    first = back[:1] + new[:1] if just_made_an_enemy else new[:1] + back[:1]
    return first + new[1:] + back[1:]


def mount_of(ace: Ace, chapter: Chapter) -> AircraftType:
    """His own type while it is in service."""
    scouts = chapter.flown(ace.nation, "scout")
    return next((each for each in scouts if each.id == ace.type), scouts[0])


def is_found_out(rival: Rival) -> bool:
    return rival.met >= _MEETINGS_TO_LEARN or bool(rival.downed)


def remember(tour: Tour, match: Match) -> tuple[bool, str]:
    """Of a finished battle with a rival in it: whether he went down, and the news of him."""
    from game.ai.aces import habits_shown  # late, as it brings in numpy

    plane = next(each for each in match.final_state().planes.values() if each.pilot.ace)
    rival, down = tour.rivals.setdefault(plane.pilot.ace, Rival()), plane.status == "down"
    rival.met += 1
    rival.downed += down
    rival.gone = plane.fate in ("killed", "prisoner")
    rival.knows = habits_shown(match.history(plane.side), LEADER) or rival.knows
    if rival.gone:
        fate = "is dead. The flight drops a wreath over his aerodrome"
        return down, f"{plane.name} {fate if plane.fate == 'killed' else 'is our prisoner'}."
    how = "walked away from the wreck" if down else "got away"
    return down, f"{plane.name} {how}. He will be back, and he has seen how you fly."
