"""Figures with their 95% intervals, and what they come to in plain words."""

from math import sqrt
from typing import NamedTuple

from game.lab.totals import DRAW, A, B, Totals

Z_95 = 1.96
EVEN = 0.5
NO_VERDICT = "No game was finished, so there is no verdict."
_SURE, _SLIGHT, _HEAVY = 2, 5, 25  # leads over an even score, in points out of 100
_LANDMARKS = (0, EVEN, 1)
_WHY_UNDECIDED = {
    "empty-sky": "nobody was left flying",
    "no-ammo": "nobody could fire any more",
    "broke-off": "one side could no longer fire",
    "turn-limit": "the fuel ran low",
}
_FINEST = 12  # decimal places; beyond them lie only the errors of arithmetic


def round_share(share: float, places: int) -> float:
    """With more places if it would otherwise seem to be none, half or all when it is not."""
    share = round(share, _FINEST)
    while (near := round(share * 10.0**places) / 10.0**places) in _LANDMARKS and near != share:
        places += 1
    return near


def percent(share: float) -> str:
    return f"{100 * round_share(share, 2):.{_FINEST - 2}f}".rstrip("0").rstrip(".") + "%"


class Estimate(NamedTuple):
    value: float
    low: float
    high: float

    @property
    def share_text(self) -> str:
        return f"{percent(self.value)} ({percent(self.low)} to {percent(self.high)})"

    @property
    def mean_text(self) -> str:
        return f"{self.value:.1f} ({self.low:.1f} to {self.high:.1f})"

    @property
    def gain_text(self) -> str:
        """A difference of two scores, in points out of 100."""
        return "{:+z.1f} ({:+z.1f} to {:+z.1f})".format(*(100 * each for each in self))


def proportion(count: int, of: int) -> Estimate:
    """Wilson's interval, which stays honest near 0% and 100%."""
    if not of:
        return Estimate(0.0, 0.0, 1.0)
    centre = (count + Z_95**2 / 2) / (of + Z_95**2)
    reach = Z_95 * sqrt(count * (of - count) / of + Z_95**2 / 4) / (of + Z_95**2)
    return Estimate(count / of, max(0.0, centre - reach), min(1.0, centre + reach))


def student(freedom: int) -> float:
    """Student's t at 95%, by Fisher's series."""
    return Z_95 + 2.372 / freedom + 2.823 / freedom**2 + 2.556 / freedom**3


def mean(totals: Totals, *measure: str) -> Estimate:
    """For each game."""
    games, total = totals.games, totals.sum_of(*measure)
    if not games:
        return Estimate(0.0, 0.0, 0.0)
    freedom = max(1, games - 1)
    variance = (totals.squares_of(*measure) - total**2 / games) / freedom
    reach = student(freedom) * sqrt(max(0.0, variance) / games)
    return Estimate(total / games, max(0.0, total / games - reach), total / games + reach)


def score(totals: Totals) -> Estimate:
    """A's share of the points, a win on points being a win and a draw half of one."""
    if not totals.games:
        return Estimate(EVEN, 0.0, 1.0)
    return _points(totals.judged(A), totals.judged(DRAW), totals.games)


def share_of_games(count: int, totals: Totals) -> Estimate:
    """With the score's kind of interval, so that the wins never show a lead that it doubts."""
    return _points(count, 0, totals.games) if totals.games else proportion(0, 0)


def _points(wins: int, draws: int, games: int) -> Estimate:
    """Agresti and Coull's interval imagines two wins and two losses, so luck proves little."""
    padded, padded_wins = games + Z_95**2, wins + Z_95**2 / 2
    centre = (padded_wins + draws / 2) / padded
    reach = Z_95 * sqrt(((padded_wins + draws / 4) / padded - centre**2) / padded)
    return Estimate((wins + draws / 2) / games, max(0.0, centre - reach), min(1.0, centre + reach))


def leader(share: Estimate) -> str:
    """A or B, or "" if the interval leaves it open."""
    return A if share.low > EVEN else B if share.high < EVEN else ""


def undecided(totals: Totals) -> str:
    """That most games were drawn even on points, and why; or "" if they were not."""
    draws = totals.judged(DRAW)
    if 2 * draws <= totals.games:
        return ""
    cause = next(iter(totals.causes("points", DRAW)), "")
    why = f", most often because {_WHY_UNDECIDED[cause]}" if cause in _WHY_UNDECIDED else ""
    return f"Most games were undecided: {draws} of {totals.games} were drawn{why}."


def verdict(totals: Totals, names: tuple[str, str]) -> str:
    if not totals.games:
        return NO_VERDICT
    drawn = undecided(totals)
    said, advice = _standing(score(totals), names)
    if drawn:
        return f"{drawn} {said} Shared draws say little about balance."
    return f"{said} {advice}".strip()


def _standing(share: Estimate, names: tuple[str, str]) -> tuple[str, str]:
    """Who is ahead, and what to make of it."""
    name = names[0]
    ahead = leader(share)
    if ahead == B:
        share, name = Estimate(1 - share.value, 1 - share.high, 1 - share.low), names[1]
    figure = f"{share.share_text} of the points"
    if not ahead:
        narrow = max(_lead(share.high), -_lead(share.low)) <= _SLIGHT
        advice = "They are as good as even." if narrow else "More games would narrow it."
        return f"It is too close to call: {name} takes {figure}.", advice
    lead = _lead(share.value)
    if lead < _SLIGHT:
        return f"{name} is slightly ahead, with {figure}.", ""
    if _lead(share.low) < _SURE:
        return f"{name} is ahead, with {figure}.", "More games would show by how much."
    return f"{name} is clearly ahead{', and by a long way' * (lead >= _HEAVY)}, with {figure}.", ""


def _lead(share: float) -> int:
    """As it is printed, so that the words agree with the figures beside them."""
    return round(100 * (round_share(share, 2) - EVEN))
