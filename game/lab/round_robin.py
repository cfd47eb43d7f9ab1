"""Every type against every other: a matrix of scores, and a rating for each."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import combinations
from math import log, log10, sqrt

from game.core.aircraft import AircraftType
from game.files.stats import fighting_stats
from game.lab import figures
from game.lab.estimates import EVEN, NO_VERDICT, Z_95, Estimate, score
from game.lab.matchup import Matchup
from game.lab.ratings import POINTS_FOR_TENFOLD_ODDS
from game.lab.report import HeatMap, Report, Table, heat_table
from game.lab.runner import Lab
from game.lab.totals import Totals

AVERAGE_RATING = 1500
_FITTING_ROUNDS = 300
_Pair = tuple[int, int]


@dataclass(frozen=True, slots=True)
class RoundRobin:
    conditions: Matchup  # its own A and B are ignored
    games: int  # for each pairing
    types: Sequence[AircraftType]
    featured: str = ""  # the id of a type whose place the verdict should give

    def _groups(self) -> list[list[AircraftType]]:
        """Types that play alike share their games."""
        groups: dict[object, list[AircraftType]] = {}
        for each in self.types:
            groups.setdefault(fighting_stats(each, self.conditions.rules), []).append(each)
        return list(groups.values())

    def matchups(self) -> list[Matchup]:
        pairs = combinations((group[0] for group in self._groups()), 2)
        # A seed each, or every pairing would share the same few starts.
        return [
            replace(self.conditions, a=a, b=b, seed=self.conditions.seed + n)
            for n, (a, b) in enumerate(pairs)
        ]

    @property
    def planned(self) -> int:
        return self.games * len(self.matchups())

    def run(self, lab: Lab) -> Report:
        return self.report(lab.play(self.matchups(), self.games), lab)

    def report(self, played: Sequence[Totals], lab: Lab) -> Report:
        groups, each = self._groups(), list(zip(self.matchups(), played, strict=True))
        results = dict(zip(combinations(range(len(groups)), 2), played, strict=True))
        ratings = _fit(len(groups), results)
        order = sorted(range(len(groups)), key=lambda group: -ratings[group].value)
        ranked = [(aircraft, group) for group in order for aircraft in groups[group]]
        shares = [[_share(results, one, other) for other in order] for one in order]
        names = [f"{rank}. {groups[group][0].name}" for rank, group in enumerate(order, 1)]
        ranks = [str(rank) for rank in range(1, len(order) + 1)]
        chart = HeatMap("Score of each row against each column", ranks, names, shares)
        rows = [
            (order.index(group) + 1, aircraft.name, _rating_text(ratings[group]))
            for aircraft, group in ranked
        ]
        said = _verdict([(groups[group][0].name, ratings[group]) for group in order])
        for aircraft, group in ranked:
            if aircraft.id == self.featured:
                place = f"number {order.index(group) + 1} of {len(order)}"
                said = f"{aircraft.name} is {place}, rated {_rating_text(ratings[group])}. {said}"
        if played and not any(totals.games for totals in played):
            said = NO_VERDICT
        caveat = figures.caveat(self.conditions, lab)
        records = [figures.record(*both) for both in each]
        data = {
            "ratings": {aircraft.id: round(ratings[group].value) for aircraft, group in ranked},
            "matrix": {a.id: {b.id: _share(results, i, j) for b, j in ranked} for a, i in ranked},
            "pairings": records,
            "verdict": f"{said} {caveat}",
        }
        return Report(
            title=f"Round-robin of {len(self.types)} types",
            conditions=figures.conditions(self.conditions, sum(t.games for t in played)),
            verdict=said,
            caveat=caveat,
            tables=[Table("Ratings", ("rank", "type", "rating"), rows), heat_table(chart)],
            charts=[chart],
            records=records,
            played=each,
            data={**figures.summary(self.conditions, played, lab), **data},
        )


def _rating_text(rating: Estimate) -> str:
    return f"{rating.value:.0f} ({rating.low:.0f} to {rating.high:.0f})"


def _share(results: Mapping[_Pair, Totals], one: int, other: int) -> float | None:
    if one == other:
        return EVEN
    totals = results[min(one, other), max(one, other)]
    share = score(totals).value
    return round(share if one < other else 1 - share, 4) if totals.games else None


def _verdict(ranked: Sequence[tuple[str, Estimate]]) -> str:
    if len(ranked) == 1:
        return "These types all have the same stats, so they are even."
    (first, top), (second, next_best) = ranked[:2]
    if round(top.low) <= round(next_best.high):  # as they are printed
        return f"First place is too close to call between {first} and {second}."
    return f"{first} is the strongest, and {ranked[-1][0]} has the lowest rating."


def _fit(count: int, results: Mapping[_Pair, Totals]) -> list[Estimate]:
    """Bradley and Terry's model, on the scale of chess ratings.

    Each pairing is given one more, drawn, game, which keeps an unbeaten type's rating finite.
    """
    points = [0.0] * count
    met: list[dict[int, int]] = [{} for _ in range(count)]
    for (one, other), totals in results.items():
        won = score(totals).value * totals.games
        points[one] += won + EVEN
        points[other] += totals.games - won + EVEN
        met[one][other] = met[other][one] = totals.games + 1
    powers = [1.0] * count
    for _ in range(_FITTING_ROUNDS if results else 0):
        for one in range(count):
            expected = sum(n / (powers[one] + powers[other]) for other, n in met[one].items())
            powers[one] = points[one] / expected
    middle = sum(map(log10, powers)) / count
    ratings = []
    for power, games in zip(powers, met, strict=True):
        certainty = sum(n * power * powers[o] / (power + powers[o]) ** 2 for o, n in games.items())
        reach = Z_95 * POINTS_FOR_TENFOLD_ODDS / log(10) / sqrt(certainty) if games else 0.0
        rating = AVERAGE_RATING + POINTS_FOR_TENFOLD_ODDS * (log10(power) - middle)
        ratings.append(Estimate(rating, rating - reach, rating + reach))
    return ratings
