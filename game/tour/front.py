"""The three sectors of the front: how sorties move them, and what each gives the flight."""

from game.tour.history import history
from game.tour.records import BILLETS, DEPOT, RIDGE, SECTORS, Job, Result, Tour

LOST, EVEN, HELD = range(3)


def standing_at(ground: int) -> int:
    decisive = history().front.decisive
    return HELD if ground >= decisive else LOST if ground <= -decisive else EVEN


def standing(tour: Tour, sector: int) -> int:
    return standing_at(tour.front[sector])


def repairs(tour: Tour) -> int:
    return history().repairs[standing(tour, DEPOT)]


def shellfire(tour: Tour) -> int:
    """The damage with which each enemy starts or, if below 0, each of ours."""
    return history().shellfire[standing(tour, RIDGE)]


def wound_sorties(tour: Tour) -> int:
    return history().wound_sorties[standing(tour, BILLETS)]


def stamina(tour: Tour) -> int:
    return history().stamina[standing(tour, BILLETS)]


def if_declined(job: Job) -> int:
    return -history().front.attack if job.attacked else 0


def if_flown(job: Job, success: bool) -> int:
    return job.risk if success else if_declined(job) or -history().front.defeat


def real_gain(tour: Tour, sector: int, gain: int) -> int:
    """A sector goes only so far either way."""
    now, most = tour.front[sector], history().front.most
    return max(-most, min(most, now + gain)) - now


def move(tour: Tour, result: Result) -> None:
    """By the sortie that was flown and by those that were not."""
    gains = {job.sector: if_declined(job) for job in result.task.declined}
    gains[result.task.sector] = if_flown(result.task.job, result.success)
    result.moved = [real_gain(tour, sector, gains.get(sector, 0)) for sector in SECTORS]
    for sector in SECTORS:
        tour.front[sector] += result.moved[sector]
