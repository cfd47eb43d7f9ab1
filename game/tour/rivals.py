"""The enemy's aces in a tour: the rival, who else comes up, and what a meeting leaves behind."""

from random import Random

from game.campaign.records import COMPUTER, Career
from game.core.aircraft import AircraftType
from game.core.dice import derive_seed
from game.files.aces import Ace, aces
from game.match.match import Match
from game.tour.history import Chapter, history
from game.tour.lessons import syllabus
from game.tour.records import LEADER, Rival, Tour
from game.tour.story import Grudge, story

_RETURNS = {  # how the rival comes back from each fate that would end another ace
    "killed": "is given up for dead, but a week later he is flying again",
    "prisoner": "is taken prisoner, but breaks out the same night",
}
_MEETINGS_TO_LEARN = 2  # before the squadron has found his weakness out
_GREAT_ACES = 3  # at the top of the ladder, who are nobody's rival


def enemy_aces(nation: str) -> list[Ace]:
    """In the order of the ladder."""
    return [ace for ace in aces().values() if ace.nation != nation]


def pick_nemesis(tour: Tour) -> str:
    """By chance; or in a tour that has already met some, the oldest enemy still at large."""

    def claim(ace: Ace) -> tuple[bool, int]:
        rival = tour.rivals.get(ace.id, Rival())
        return not rival.gone, rival.met

    young = enemy_aces(tour.nation)[:-_GREAT_ACES]
    Random(derive_seed(tour.war.seed, "nemesis")).shuffle(young)
    return max((*young, *enemy_aces(tour.nation)[-_GREAT_ACES:]), key=claim).id


def grudge(tour: Tour, you: str = "you", your: str = "your") -> Grudge:
    drawn = Random(derive_seed(tour.war.seed, "grudge")).choice(story().grudges)
    return Grudge(*(text.format(you=you, your=your) for text in drawn))


def first_blood(tour: Tour) -> str:
    return story().first_blood.format(rival=aces()[tour.nemesis].name, **grudge(tour)._asdict())


def lessons_of(tour: Tour, ace: Ace) -> list[str]:
    """All of one way. The rival learns one with each new chapter, and other aces more slowly."""
    rng = Random(derive_seed(tour.war.seed, "his way", ace.id))
    way = rng.choice(list(syllabus().ways))
    ids = [each.id for each in syllabus().lessons.values() if each.way == way]
    passed = history().day(len(tour.results))[0].number - 1
    learnt = passed if ace.id == tour.nemesis else history().ace_lessons[passed]
    return rng.sample(ids, len(ids))[:learnt]


def quarry(tour: Tour) -> Career:
    """The wingman whom the rival finds alone if he is left to hunt: the oldest friend."""
    return min(tour.war.serving(COMPUTER, tour.nation), key=lambda career: career.id)


def next_up(tour: Tour, chapter: Chapter, to_settle: bool) -> str:
    """An ace not yet met; or first, with a score `to_settle`, one who got away. "" if none."""
    offered = {
        job.rival: number
        for number, result in enumerate(tour.results, 1)
        for job in (result.task.job, *result.task.declined)
    }
    at_large = [
        ace.id
        for ace in enemy_aces(tour.nation)
        if ace.year <= chapter.year
        and ace.id != tour.nemesis
        and not tour.rivals.get(ace.id, Rival()).gone
    ]
    return min(
        at_large, key=lambda id: ((id in tour.rivals) != to_settle, offered.get(id, 0)), default=""
    )


def mount_of(ace: Ace, chapter: Chapter) -> AircraftType:
    """His own type while it is in service."""
    scouts = chapter.flown(ace.nation, "scout")
    return next((each for each in scouts if each.id == ace.type), scouts[0])


def is_found_out(rival: Rival) -> bool:
    return rival.met >= _MEETINGS_TO_LEARN or bool(rival.downed)


def remember(tour: Tour, match: Match, last: bool) -> tuple[bool, str]:
    """Of a finished battle with an ace in it: whether he went down, and the news of him.

    The rival lives through every sortie but the `last`.
    """
    from game.ai.aces import habits_shown  # late, as it brings in numpy

    planes = match.final_state().planes
    plane = next(each for each in planes.values() if each.pilot.ace)
    rival, down = tour.rivals.setdefault(plane.pilot.ace, Rival()), plane.status == "down"
    rival.met += 1
    rival.downed += down
    rival.beat_you += planes[LEADER].status == "down"
    rival.knows = habits_shown(match.history(plane.side), LEADER) or rival.knows
    lost = plane.fate in _RETURNS
    rival.gone = lost and (last or plane.pilot.ace != tour.nemesis)
    if rival.gone:
        fate = "is dead. The flight drops a wreath over his aerodrome"
        return down, f"{plane.name} {fate if plane.fate == 'killed' else 'is our prisoner'}."
    how = "walked away from the wreck" if down else "got away"
    if last:
        return down, f"{plane.name} {how if down else 'flew home'}, and will see the peace."
    how = _RETURNS.get(plane.fate, how)
    return down, f"{plane.name} {how}. He has seen how you fly, and he will be back."
