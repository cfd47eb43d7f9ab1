"""Versions of A flown against B on the same seeds: a comparison, and what each stat is worth."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import zip_longest
from typing import Any

from game.core.aircraft import HANDLING_STATS, AircraftType
from game.core.character import character_of, fire_by_side, flies_fancy, guns_of
from game.core.optional.historical_types import flown_type
from game.core.rules import Rules
from game.files.stats import (
    ROLLED_STATS,
    STATS,
    flown_stats,
    is_read,
    stat_words,
    with_stats,
)
from game.lab import figures
from game.lab.dials import label_of, why_idle
from game.lab.duel import Duel
from game.lab.estimates import (
    RISK,
    Estimate,
    Measured,
    gain,
    play_until_clear,
    score,
    shows_a_lead,
    shows_no_lead,
)
from game.lab.matchup import Matchup, why_unplayable
from game.lab.report import Bar, Bars, Gains, Report, ReportTable
from game.lab.runner import Lab, Series
from game.lab.totals import A
from game.lab.verdicts import NO_VERDICT
from game.report.character import gun_words, swing_words
from game.report.words import listed

ROLLED_HANDLING = "rolled_handling"
_ALIKE = "The two fly with the same stats under these rules, so they score alike."
_MOST_GAMES = 400  # of each version


def stats_in_words(aircraft: AircraftType, rules: Rules) -> dict[str, str]:
    """All that it flies with under these rules."""
    aircraft = flown_type(aircraft, rules)
    character, faces = character_of(aircraft, rules), aircraft.rolled_handling
    idle = (*(f"{name}_dice" for name in ROLLED_STATS), *(HANDLING_STATS if faces else ()))
    words = {
        name: stat_words(aircraft, name)
        for name, stat in STATS.items()
        if stat.in_play and name not in idle
    }
    return {
        "guns": "; ".join(map(gun_words, guns_of(aircraft, rules))) or "none",
        "swings": swing_words(aircraft.swings),
        "barred": ", ".join(aircraft.barred) or "none",
        "fancy_moves": "yes" if flies_fancy(aircraft) else "no",
        "fancy_needs": f"{character['fancy_needs']}+",
        **words,
        ROLLED_HANDLING: "rolled" if faces else "fixed",
    }


def stat_rows(stat: str, *cells: str) -> list[tuple[str, ...]]:
    """A table's row for the stat, and one more for each further gun."""
    return list(zip_longest([label_of(stat)], *(cell.split("; ") for cell in cells), fillvalue=""))


def swaps(one: AircraftType, other: AircraftType, rules: Rules) -> dict[str, AircraftType]:
    """For each stat that they differ in as they fly, the one with the other's value."""
    one, other = flown_type(one, rules), flown_type(other, rules)
    ours, theirs = flown_stats(one, rules), flown_stats(other, rules)
    swapped, rolled = {}, one.rolled_handling or other.rolled_handling
    for name in ours:
        group = (name, f"{name}_dice") if name in ROLLED_STATS else (name,)
        idle = name in STATS and not STATS[name].in_play
        if idle or name.endswith("_dice") or (rolled and name in HANDLING_STATS):
            continue
        same = all(ours[key] == theirs[key] for key in group)
        if name == "guns":
            same = fire_by_side(one, rules) == fire_by_side(other, rules)
        if not same:
            swapped[name] = with_stats(one, {key: theirs[key] for key in group})
    if one.rolled_handling != other.rolled_handling:
        faces = other.rolled_handling
        swapped[ROLLED_HANDLING] = replace(one, handling=other.handling, rolled_handling=faces)
    return swapped


class _Versions:
    """A's duel with B, and other versions of A flown on the same seeds."""

    def __init__(self, duel: Duel, versions: Sequence[Matchup]) -> None:
        self.matchup, self.games, self._duel = duel.matchup, duel.games, duel
        self._versions = [Series(each) for each in versions]

    @property
    def planned(self) -> int:
        return self._duel.planned + (self.games or _MOST_GAMES) * len(self._versions)

    def run(self, lab: Lab) -> Report:
        lab.listing = True  # each game is set beside the same game of the other version
        main = self._duel.main
        if self.games:
            lab.extend([main, *self._versions], self.games)
        else:
            self._duel.play(lab)
            play_until_clear(lab, self._unclear, _MOST_GAMES)
        self._duel.check_with_other_pilots(lab)
        return self.report(lab)

    def _gain(self, version: Series) -> Measured:
        return gain(self._duel.main.totals, version.totals)

    def _unclear(self) -> list[Series]:
        gains = [(each, self._gain(each)) for each in self._versions]
        unclear = [
            version
            for version, found in gains
            if not (shows_a_lead(found, 0, len(gains)) or shows_no_lead(found, 0))
        ]
        return [self._duel.main, *unclear] if unclear else []

    def report(self, lab: Lab) -> Report:
        """That of A as it is, with every version's games."""
        report = self._duel.report(lab)
        each = [(series.matchup, series.totals) for series in (self._duel.main, *self._versions)]
        moves = report.data["moves"] + sum(totals.moves for _, totals in each[1:])
        records = [figures.record(*both) for both in each]
        return replace(report, records=records, played=each, data={**report.data, "moves": moves})


def _concluding(report: Report, said: str, data: dict[str, Any]) -> Report:
    data = {**report.data, **data, "verdict": f"{said} {report.caveat}"}
    return replace(report, verdict=said, data=data)


class Compare(_Versions):
    """Does another version do better against B than A does?"""

    def __init__(self, matchup: Matchup, games: int | None, other: AircraftType) -> None:
        """`games` are for each version. Raises ValueError."""
        if other.name == matchup.a.name:
            other = replace(other, name=f"{other.name} (A2)")
        if why := why_unplayable(second := replace(matchup, a=other)):
            raise ValueError(f"{other.name} cannot fly that mission. {why}")
        super().__init__(Duel(matchup, games), [second])

    def report(self, lab: Lab) -> Report:
        report, rules = super().report(lab), self.matchup.rules
        matchups, played = zip(*report.played, strict=True)
        names = [each.names[0] for each in matchups]
        differing = swaps(matchups[0].a, matchups[1].a, rules)
        change, said = Estimate(0.0, 0.0, 0.0), _ALIKE
        if differing:
            change = self._gain(self._versions[0]).interval(least=-1)
            said = self._verdict(change, names)
        value, low, high = figures.rounded(change).values()
        data = {"difference": value, "difference_low": low, "difference_high": high}
        said = said if all(totals.games for totals in played) else NO_VERDICT
        words = [stats_in_words(m.a, rules) for m in matchups]
        rows = [row for stat in differing for row in stat_rows(stat, *(w[stat] for w in words))]
        rows.append(("Score", *(score(totals).share_text for totals in played)))
        bars = [Bar(name, score(totals), A) for name, totals in zip(names, played, strict=True)]
        proven = [] if change.low <= 0 <= change.high else names
        return replace(
            _concluding(report, said, {**data, "compared": report.records[1]}),
            title=f"{' and '.join(names)}, each v {self.matchup.names[1]}",
            tables=[ReportTable("What differs", ("", *names), rows)],
            charts=[
                Bars(f"Score against {self.matchup.names[1]}", bars),
                Gains("The difference, in points out of 100", [(names[1], change)], proven),
            ],
            why=None,
            labels=names,
        )

    def _verdict(self, change: Estimate, names: Sequence[str]) -> str:
        figure = f"{change.gain_text} points out of 100, on the same seeds"
        if change.low <= 0 <= change.high:
            return f"It is too close to call: {names[1]} differs by {figure}."
        way = "better" if change.value > 0 else "worse"
        return f"{names[1]} does {way} than {names[0]}: {figure}."


class Explain(_Versions):
    """What is each stat worth? Gives A each of B's differing stats in turn."""

    def __init__(self, matchup: Matchup, games: int | None, every_level: bool = False) -> None:
        """`games` are for A as it is, and for each stat that could change a game."""
        rules = matchup.rules
        every = {n: replace(matchup, a=a) for n, a in swaps(matchup.a, matchup.b, rules).items()}
        self._stats = [
            stat
            for stat, each in every.items()
            if is_read(stat, rules) and not (why_idle(stat, each.a, rules) or why_unplayable(each))
        ]
        super().__init__(Duel(matchup, games, every_level), [every[stat] for stat in self._stats])

    def report(self, lab: Lab) -> Report:
        report, matchup, stats = super().report(lab), self.matchup, self._stats
        own, *swapped = (totals for _, totals in report.played)
        found = {s: gain(t, own) for s, t in zip(stats, swapped, strict=True) if t.games}
        found = dict(sorted(found.items(), key=lambda each: -abs(each[1].value)))
        worth = {stat: each.interval(least=-1) for stat, each in found.items()}
        # The risk is shared among the stats, or one of many would often stand out by luck.
        proven = [stat for stat, each in found.items() if each.differs_from(0, RISK / len(stats))]
        data = {
            "worth": {stat: figures.rounded(each)["value"] for stat, each in worth.items()},
            "worth_intervals": {stat: figures.rounded(each) for stat, each in worth.items()},
            "significant": proven,
        }
        said = report.verdict
        if own.games and (worth or not stats):
            said += f" {self._verdict(worth, proven)}"
        ours, theirs = (stats_in_words(each, matchup.rules) for each in (matchup.a, matchup.b))
        rows = [
            row
            for s, each in worth.items()
            for row in stat_rows(
                s, ours[s], theirs[s], each.gain_text, "yes" if s in proven else ""
            )
        ]
        title = f"What each stat is worth to {matchup.names[0]}, in points out of 100"
        table = ReportTable(
            "The stats that differ", ("stat", *matchup.names, "worth", "proven"), rows
        )
        chart = Gains(title, [(label_of(s), w) for s, w in worth.items()], [*map(label_of, proven)])
        records = zip(report.records, ("", *stats), strict=True)
        return replace(
            _concluding(report, said, data),
            title=f"{report.title}, stat by stat",
            tables=[*([table] if worth else []), *report.tables],
            charts=[chart] if worth else report.charts,
            records=[{**row, "swapped": stat} for row, stat in records],
            labels=["As it is", *(f"With their “{label_of(stat)}”" for stat in stats)],
        )

    def _verdict(self, worth: dict[str, Estimate], proven: Sequence[str]) -> str:
        if not worth:
            return "They differ in no stat that these rules read."
        named = {"gains": list[str](), "loses": list[str]()}
        for stat in proven:
            points = 100 * worth[stat].value
            words = f"“{label_of(stat)}” ({points:+.0f} points)"
            named["gains" if points > 0 else "loses"].append(words)
        parts = [f"{verb} by {listed(stats)}" for verb, stats in named.items() if stats]
        if not parts:
            return "No one stat is shown to matter in this many games."
        return f"{self.matchup.names[0]} {', and '.join(parts)}."
