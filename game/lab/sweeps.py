"""Varying A's stats: a sweep over one or two of them, and the search for an even fight."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import product
from math import prod
from typing import NamedTuple

from game.core.aircraft import AircraftType
from game.core.optional.historical_types import flown_type
from game.core.optional.registry import SEQUENCES
from game.core.rules import Rules
from game.core.sheet import PHASES
from game.files.rules import default_rules
from game.files.stats import (
    OPTIONAL_STATS,
    ROLLED_STATS,
    STATS,
    StatValue,
    is_read,
    parse_stat,
    stat_of,
)
from game.files.words import as_whole, one_of, quoted
from game.lab import figures
from game.lab.dials import (
    VARIABLE,
    called,
    dial_named,
    hardest_hit,
    reading,
    stat_set_by,
    turned,
    why_idle,
)
from game.lab.duel import USUAL_GAMES, Duel
from game.lab.estimates import EVEN, score
from game.lab.matchup import Matchup
from game.lab.report import Cell, Chart, Curve, Report, ReportTable, ResultGrid, heat_table
from game.lab.runner import Lab, Series
from game.lab.totals import DRAW, A, B, Totals
from game.lab.verdicts import NO_VERDICT, leader, undecided

MOST_POINTS = 1_000
TUNABLE = tuple(name for name, stat in STATS.items() if stat.in_play)
_NEARBY = 4
_LEAST_SEARCHED = 32


_ALL_UNDECIDED = "Most games were undecided at every value tried, so they say little about balance."


def setting_of(matchup: Matchup, stat: str) -> str:
    return reading(stat, matchup.a, matchup.rules)


def _decisive(totals: Totals) -> bool:
    """Draws score a half each, so a run of them only looks even."""
    return bool(totals.games) and not undecided(totals)


class Axis(NamedTuple):
    """A stat to vary, and the values to try."""

    stat: str
    values: tuple[StatValue, ...]


def parse_axis(
    text: str, aircraft: AircraftType, wide: bool = False, rules: Rules | None = None
) -> Axis:
    """STAT, STAT=8..14, STAT=8..14:2 or STAT=8,10,14. Raises ValueError."""
    name, _, span = text.partition("=")
    stat = dial_named(name)
    if not VARIABLE[stat].in_play:
        raise ValueError(f"{stat} has no effect on a battle")
    if not span.strip():
        return usual_axis(stat, aircraft, wide, rules)
    if ".." not in span or VARIABLE[stat].form != "whole":
        return Axis(
            stat, tuple(dict.fromkeys(parse_stat(stat, each, VARIABLE) for each in span.split(",")))
        )
    ends, _, step_text = span.partition(":")
    low, high = sorted(int(parse_stat(stat, end, VARIABLE)) for end in ends.split("..", 1))
    step = as_whole(step_text or "1")
    if step is None or step < 1:
        raise ValueError(f"the step must be a whole number of 1 or more, not {quoted(step_text)}")
    return Axis(stat, tuple(range(low, high + 1, step)))


def usual_axis(
    name: str, aircraft: AircraftType, wide: bool = False, rules: Rules | None = None
) -> Axis:
    """Values in order of worth: for ammo and strength those nearby, or `wide` all likely ones."""
    stat, rules = VARIABLE[name], rules or default_rules()
    aircraft = flown_type(aircraft, rules)
    if stat.form != "whole":
        return Axis(name, stat.choices or (False, True))
    if name == "extra_climb":
        return Axis(name, (0, *range(stat.high, 0, -1)))
    if name == "fancy_needs":
        return Axis(name, tuple(range(stat.high, 0, -1)))
    low, high = stat.low, PHASES if stat_set_by(name) == "swings" else stat.high
    if stat_set_by(name) == "guns":
        _check_is_used(name, aircraft, rules)
        now = hardest_hit(name, aircraft, rules)
        low, high = 1 if wide else max(1, now - _NEARBY), min(high, now + _NEARBY * (1 + wide))
    if name in ROLLED_STATS:
        now = int(stat_of(aircraft, name))
        low = 1 if wide else max(low, now - _NEARBY)
        high = min(high, max(_LEAST_SEARCHED, 2 * now) if wide else now + _NEARBY)
    return Axis(name, tuple(range(low, high + 1)))


def _check_is_used(stat: str, aircraft: AircraftType, rules: Rules) -> None:
    if why := why_idle(stat, aircraft, rules):
        raise ValueError(f"{aircraft.name} never reads {stat}: {why}")


def _check_axis(axis: Axis, matchup: Matchup, others: Sequence[Axis] = ()) -> None:
    """The other axis may be what gives the type a use for this one."""
    check_is_read(axis.stat, matchup.rules)
    rules, arming = matchup.rules, [each for each in others if each.stat in ("kind", "fancy_moves")]
    settings = [{each.stat: value} for each in arming for value in each.values] or [{}]
    versions = [turned(matchup.a, setting, rules) for setting in settings]
    _check_is_used(axis.stat, min(versions, key=lambda a: why_idle(axis.stat, a, rules)), rules)


def check_is_read(stat: str, rules: Rules) -> None:
    """Raises ValueError, naming the rules that would read the stat, if these never do."""
    if not is_read(stat, rules):
        readers = OPTIONAL_STATS[stat]
        names = one_of([f"sequence={name}" if name in SEQUENCES else name for name in readers])
        raise ValueError(f"these rules never read {stat}: it counts only with the rule {names}")


class Sweep:
    """Flies A against B at every value of one stat, or at every pair of values of two."""

    def __init__(self, matchup: Matchup, games: int | None, axes: Sequence[Axis]) -> None:
        """`games` are for each point. Raises ValueError."""
        self.matchup, self.games, self.axes = matchup, games or USUAL_GAMES, axes
        self.finalists: Sequence[int] = ()  # the points among which the most even is, if not all
        if not 1 <= len({axis.stat for axis in self.axes}) == len(self.axes) <= 2:
            raise ValueError("a sweep takes one stat, or two different ones")
        if prod(len(axis.values) for axis in self.axes) > MOST_POINTS:
            raise ValueError(f"a sweep may have at most {MOST_POINTS:,} points")
        for axis in self.axes:
            _check_axis(axis, self.matchup, self.axes)
        self.series = [Series(each) for each in self.matchups()]

    @property
    def planned(self) -> int:
        return self.games * len(self._points())

    def _points(self) -> list[dict[str, StatValue]]:
        stats = [axis.stat for axis in self.axes]
        every = product(*(axis.values for axis in self.axes))
        return [dict(zip(stats, values, strict=True)) for values in every]

    def _called(self, axis: Axis) -> str:
        return called(axis.stat, flown_type(self.matchup.a, self.matchup.rules), self.matchup.rules)

    def _setting(self, varied: Matchup, joint: str) -> str:
        return joint.join(f"{self._called(x)} {setting_of(varied, x.stat)}" for x in self.axes)

    def matchups(self) -> list[Matchup]:
        return [
            replace(self.matchup, a=turned(self.matchup.a, p, self.matchup.rules))
            for p in self._points()
        ]

    def run(self, lab: Lab) -> Report:
        lab.extend(self.series, self.games)
        return self.report(lab)

    def report(self, lab: Lab) -> Report:
        matchup, stats = self.matchup, [axis.stat for axis in self.axes]
        each = [(series.matchup, series.totals) for series in self.series]
        played = [totals for _, totals in each]
        records = [
            figures.record(m, t, **p) for (m, t), p in zip(each, self._points(), strict=True)
        ]
        rows: list[tuple[Cell, ...]] = [
            (
                *(setting_of(varied, stat) for stat in stats),
                *(totals.judged(result) for result in (A, B, DRAW)),
                score(totals).share_text,
                "#" * round(20 * score(totals).value),
            )
            for varied, totals in each
            if totals.games
        ]
        named = map(self._called, self.axes)
        table = ReportTable(
            "Each value tried", (*named, "wins", "losses", "draws", "score", ""), rows
        )
        chart, said, caveat = self._chart(each), self._verdict(each), figures.caveat(matchup, lab)
        data: dict[str, object] = {"stats": stats, "points": records, "verdict": f"{said} {caveat}"}
        data["even"] = {leader(score(t)) for t in played if t.games} not in ({A}, {B})
        return Report(
            title=f"{' v '.join(matchup.names)}, by {' and '.join(map(self._called, self.axes))}",
            conditions=figures.conditions(matchup, sum(totals.games for totals in played)),
            verdict=said,
            caveat=caveat,
            tables=[heat_table(chart) if isinstance(chart, ResultGrid) else table],
            charts=[chart],
            records=records,
            played=each,
            labels=[self._setting(varied, ", ") for varied, _ in each],
            data={**figures.summary(matchup, played, lab), **data},
            most_even=self._most_even(played),
        )

    def _most_even(self, played: Sequence[Totals]) -> int | None:
        gaps = {n: abs(score(t).value - EVEN) for n, t in enumerate(played) if _decisive(t)}
        places = [each for each in self.finalists if each in gaps] or list(gaps)
        return min(places, key=gaps.__getitem__, default=None)

    def _chart(self, each: Sequence[tuple[Matchup, Totals]]) -> Chart:
        title, down, across = f"Score of {self.matchup.names[0]}", self.axes[0], self.axes[-1]
        if len(self.axes) == 1:
            points = [(setting_of(m, down.stat), score(t)) for m, t in each if t.games]
            return Curve(title, self._called(down), points)
        width = len(across.values)
        rows = [each[start : start + width] for start in range(0, len(each), width)]
        return ResultGrid(
            title,
            [setting_of(varied, across.stat) for varied, _ in rows[0]],
            [setting_of(row[0][0], down.stat) for row in rows],
            [[score(totals).value if totals.games else None for _, totals in row] for row in rows],
            self._called(across),
            self._called(down),
        )

    def _verdict(self, each: Sequence[tuple[Matchup, Totals]]) -> str:
        tried = [(varied, score(totals)) for varied, totals in each if _decisive(totals)]
        if (place := self._most_even([totals for _, totals in each])) is None:
            drawn = any(totals.games for _, totals in each)
            return _ALL_UNDECIDED if drawn else NO_VERDICT
        best, share = each[place][0], score(each[place][1])
        setting = self._setting(best, " and ")
        nearest = f"{setting}, where {self.matchup.names[0]} takes {share.share_text} of the points"
        leaders = {leader(each) for _, each in tried}
        if leaders in ({A}, {B}):
            name = self.matchup.names[leaders == {B}]
            return f"{name} is ahead at every value tried. The nearest to even is {nearest}."
        if leader(share):
            return f"No value tried is quite even. The nearest is {nearest}."
        close = [setting_of(m, self.axes[0].stat) for m, s in tried if not leader(s) and m != best]
        also = (
            f" Of the others tried, it might also be {one_of(close)}."
            if close and len(self.axes) == 1
            else ""
        )
        return f"The most even is {nearest}: too close to call.{also}"


class Balance:
    """Halves the range of a stat until it finds where the lead changes hands."""

    def __init__(
        self, matchup: Matchup, games: int | None, axis: Axis, every_level: bool = False
    ) -> None:
        """With `every_level`, other pilots fly the value that is found. Raises ValueError."""
        _check_axis(axis, matchup)
        self.matchup, self.games, self.axis, self._every_level = matchup, games, axis, every_level
        self._tried: dict[int, Duel] = {}  # by place on the axis
        self._between: tuple[int, ...] = ()  # the two places between which the lead changes hands

    @property
    def planned(self) -> int:
        count, duel = len(self.axis.values), self._duel(0)
        tries = min(count, 2 + max(0, count - 2).bit_length())
        return (duel.planned - duel.checking_games) * tries + duel.checking_games

    def run(self, lab: Lab) -> Report:
        low, high = 0, len(self.axis.values) - 1
        ahead_at_low = self._ahead(low, lab)
        if self._ahead(high, lab) != ahead_at_low:
            while high - low > 1 and not lab.stopped:
                middle = (low + high) // 2
                same = self._ahead(middle, lab) == ahead_at_low
                low, high = (middle, high) if same else (low, middle)
            # A value far from these may come nearer to even, but by luck.
            self._between = (low, high) if high - low == 1 else ()
        best = self.report(lab).most_even
        if best is None or not self._every_level:
            return self.report(lab)
        duel = self._tried[place := sorted(self._tried)[best]]
        duel.check_with_other_pilots(lab)
        self._between = (place,)
        report, said = self.report(lab), duel.verdict(lab)
        caveat = (checked := duel.report(lab)).caveat
        text = f"{report.verdict} {said.other_levels}".strip()
        data = {**report.data, "verdict": f"{text} {caveat}", "even": said.even}
        data["balance"] = {**data["balance"], "even": said.even}
        data["levels"] = checked.data.get("levels", {})
        return replace(report, verdict=text, caveat=caveat, data=data, headline=said.headline)

    def _duel(self, place: int) -> Duel:
        matchup, setting = self.matchup, {self.axis.stat: self.axis.values[place]}
        varied = replace(matchup, a=turned(matchup.a, setting, matchup.rules))
        return Duel(varied, self.games, self._every_level)

    def _ahead(self, place: int, lab: Lab) -> bool:
        if place not in self._tried:
            self._tried = self._tried | {place: self._duel(place)}  # another thread may be reading
            self._tried[place].play(lab)
        return score(self._tried[place].main.totals).value > EVEN

    def report(self, lab: Lab) -> Report:
        tried = dict(sorted(self._tried.items())) or {0: self._duel(0)}
        values = tuple(self.axis.values[place] for place in tried)
        sweep = Sweep(self.matchup, self.games, [Axis(self.axis.stat, values)])
        sweep.series = [duel.main for duel in tried.values()]
        sweep.finalists = [n for n, place in enumerate(tried) if place in self._between]
        report, best, even = sweep.report(lab), None, False
        if report.most_even is not None:
            best = values[report.most_even]
            even = not leader(score(report.played[report.most_even][1]))
        found = {"stat": self.axis.stat, "value": best, "even": even}
        return replace(report, data={**report.data, "balance": found, "even": even or best is None})
