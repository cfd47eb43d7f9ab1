"""Versions of A flown against B on the same seeds: a comparison, and what each stat is worth."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from game.core.aircraft import AircraftType
from game.lab import figures
from game.lab.dials import why_idle
from game.lab.differences import gain, stat_rows, stats_in_words, swaps
from game.lab.duel import Duel
from game.lab.estimates import NO_VERDICT, Estimate, score
from game.lab.matchup import Matchup, why_unplayable
from game.lab.report import Bar, Bars, Gains, Report, Table
from game.lab.runner import Lab
from game.lab.sweeps import is_read
from game.lab.totals import A, Totals
from game.report.words import listed

_ALIKE = "The two fly with the same stats under these rules, so they score alike."


def _play_listed(lab: Lab, matchups: Sequence[Matchup], games: int) -> list[Totals]:
    lab.listing = True  # each game is set beside the same game of the other version
    return lab.play(matchups, games)


def _on_a_duel(
    each: Sequence[tuple[Matchup, Totals]], lab: Lab, said: str, data: dict[str, Any]
) -> Report:
    """The report of A as it is, with every version's games."""
    matchup, totals = each[0]
    duel = Duel(matchup, totals.games).report([totals], lab)
    moves = sum(totals.moves for _, totals in each)
    data = {**duel.data, **data, "moves": moves, "verdict": f"{said} {duel.caveat}"}
    records = [figures.record(*both) for both in each]
    return replace(duel, verdict=said, records=records, played=each, data=data)


@dataclass(frozen=True, slots=True)
class Compare:
    matchup: Matchup
    games: int  # for each version
    other: AircraftType

    def __post_init__(self) -> None:
        if why := why_unplayable(self.matchups()[1]):
            raise ValueError(f"{self.other.name} cannot fly that mission. {why}")

    def matchups(self) -> list[Matchup]:
        first, other = self.matchup, self.other
        if other.name == first.a.name:
            other = replace(other, name=f"{other.name} (A2)")
        return [first, replace(first, a=other)]

    @property
    def planned(self) -> int:
        return 2 * self.games

    def run(self, lab: Lab) -> Report:
        return self.report(_play_listed(lab, self.matchups(), self.games), lab)

    def report(self, played: Sequence[Totals], lab: Lab) -> Report:
        matchups, rules = self.matchups(), self.matchup.rules
        each, names = list(zip(matchups, played, strict=True)), [m.names[0] for m in matchups]
        differing = swaps(self.matchup.a, self.other, rules)
        change = gain(*played) if differing else Estimate(0.0, 0.0, 0.0)
        said = self._verdict(change, names) if differing else _ALIKE
        said = said if all(totals.games for totals in played) else NO_VERDICT
        value, low, high = figures.rounded(change).values()
        data = {"difference": value, "difference_low": low, "difference_high": high}
        report = _on_a_duel(each, lab, said, {**data, "compared": figures.record(*each[1])})
        words = [stats_in_words(m.a, rules) for m in matchups]
        rows = [row for stat in differing for row in stat_rows(stat, *(w[stat] for w in words))]
        rows.append(("score", *(score(totals).share_text for totals in played)))
        bars = [Bar(name, score(totals), A) for name, totals in zip(names, played, strict=True)]
        return replace(
            report,
            title=f"{' and '.join(names)}, each v {self.matchup.names[1]}",
            tables=[Table("What differs", ("", *names), rows)],
            charts=[
                Bars(f"Score against {self.matchup.names[1]}", bars),
                Gains("The difference, in points out of 100", [(names[1], change)]),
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


@dataclass(frozen=True, slots=True)
class Explain:
    """Gives A each of B's differing stats in turn."""

    matchup: Matchup
    games: int  # for A as it is, and for each stat

    def _swapped(self) -> dict[str, Matchup]:
        """Without those that could change no game."""
        matchup, rules = self.matchup, self.matchup.rules
        every = {n: replace(matchup, a=a) for n, a in swaps(matchup.a, matchup.b, rules).items()}
        return {
            stat: each
            for stat, each in every.items()
            if is_read(stat, rules) and not (why_idle(stat, each.a, rules) or why_unplayable(each))
        }

    def matchups(self) -> list[Matchup]:
        return [self.matchup, *self._swapped().values()]

    @property
    def planned(self) -> int:
        return self.games * len(self.matchups())

    def run(self, lab: Lab) -> Report:
        return self.report(_play_listed(lab, self.matchups(), self.games), lab)

    def report(self, played: Sequence[Totals], lab: Lab) -> Report:
        matchup, stats = self.matchup, list(self._swapped())
        worth = {s: gain(t, played[0]) for s, t in zip(stats, played[1:], strict=True) if t.games}
        worth = dict(sorted(worth.items(), key=lambda each: -abs(each[1].value)))
        data = {
            "worth": {stat: figures.rounded(each)["value"] for stat, each in worth.items()},
            "worth_intervals": {stat: figures.rounded(each) for stat, each in worth.items()},
        }
        said = Duel(matchup, self.games).report(played[:1], lab).verdict
        said += f" {self._verdict(worth)}" * bool(played[0].games and (worth or not stats))
        report = _on_a_duel(list(zip(self.matchups(), played, strict=True)), lab, said, data)
        ours, theirs = (stats_in_words(each, matchup.rules) for each in (matchup.a, matchup.b))
        rows = [row for s in worth for row in stat_rows(s, ours[s], theirs[s], worth[s].gain_text)]
        title = f"What each stat is worth to {matchup.names[0]}, in points out of 100"
        table = Table("The stats that differ", ("stat", *matchup.names, "worth"), rows)
        swapped = ("", *stats)
        return replace(
            report,
            title=f"{report.title}, stat by stat",
            tables=[*([table] if worth else []), *report.tables],
            charts=[Gains(title, list(worth.items()))] if worth else report.charts,
            records=[{**row, "swapped": s} for row, s in zip(report.records, swapped, strict=True)],
            labels=["As it is", *(f"With their {stat.replace('_', ' ')}" for stat in stats)],
        )

    def _verdict(self, worth: dict[str, Estimate]) -> str:
        if not worth:
            return "They differ in no stat that these rules read."
        sure = {
            "gains": [(stat, each) for stat, each in worth.items() if each.low > 0],
            "loses": [(stat, each) for stat, each in worth.items() if each.high < 0],
        }
        parts = [
            f"{verb} most from “{stat.replace('_', ' ')}” ({100 * each.value:+.0f} points)"
            for verb, found in sure.items()
            for stat, each in found[:1]
        ]
        if not parts:
            return "No one stat is shown to matter in this many games."
        return f"{self.matchup.names[0]} {listed(parts)}."
