"""The plain playtest: A against B."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from game.core.war.missions import MISSIONS
from game.lab import figures
from game.lab.estimates import mean, proportion, score, share_of_games, verdict
from game.lab.figures import MEASURES, RESULT_KEYS, accuracy, cause_words, rounded
from game.lab.matchup import Matchup
from game.lab.report import Bar, Bars, Cell, Report, Table
from game.lab.runner import Lab
from game.lab.totals import DRAW, A, B, Totals
from game.lab.why import why_of


@dataclass(frozen=True, slots=True)
class Duel:
    matchup: Matchup
    games: int

    @property
    def planned(self) -> int:
        return self.games

    def run(self, lab: Lab) -> Report:
        return self.report(lab.play([self.matchup], self.games), lab)

    def report(self, played: Sequence[Totals], lab: Lab) -> Report:
        matchup, (totals,) = self.matchup, played
        record, said = figures.record(matchup, totals), _verdict(matchup, totals)
        caveat = figures.caveat(matchup, lab)
        data = {**record, **figures.summary(matchup, played, lab), **_details(totals)}
        if why := why_of(matchup, totals):
            data["why"] = why.data
        charts = (_results_chart(matchup, totals), _losses_chart(matchup, totals))
        return Report(
            title=matchup.title,
            conditions=figures.conditions(matchup, totals.games),
            verdict=said,
            caveat=caveat,
            tables=(results_table(matchup, totals), _comparison(matchup, totals)),
            charts=[chart for chart in charts if chart.bars],
            records=[record],
            played=[(matchup, totals)],
            data={**data, "verdict": f"{said} {caveat}"},
            why=why,
        )


def _verdict(matchup: Matchup, totals: Totals) -> str:
    if not (matchup.mission and totals.games):
        return verdict(totals, matchup.names)
    mission, rate = MISSIONS[matchup.mission].name.lower(), figures.mission_success(totals)
    return f"{matchup.names[0]} succeeds in {rate.share_text} of its {mission} missions."


def _endings(matchup: Matchup, totals: Totals) -> list[tuple[str, str, dict[str, int]]]:
    """Each kind of result: its name, whose it is, and its games by their cause."""
    found = []
    for whose, name in zip((A, B), matchup.names, strict=True):
        loser = "loser: " * (not matchup.on_missions)
        outright = {loser + cause_words(c): n for c, n in totals.causes("result", whose).items()}
        found.append((f"{name} wins", whose, outright))
        if not matchup.on_missions:
            found.append((f"{name} wins on points", whose, _judged(totals, whose)))
    return [*found, ("Draws", DRAW, _judged(totals, DRAW))]


def _judged(totals: Totals, whose: str) -> dict[str, int]:
    return {cause_words(cause): count for cause, count in totals.causes("points", whose).items()}


def results_table(matchup: Matchup, totals: Totals) -> Table:
    rows: list[tuple[Cell, ...]] = []
    for name, _, causes in _endings(matchup, totals):
        lines = {name: sum(causes.values())} | {f"  {cause}": n for cause, n in causes.items()}
        rows += [(k, n, share_of_games(n, totals).share_text) for k, n in lines.items()]
    return Table("Results", ("result", "games", "share"), rows)


def _comparison(matchup: Matchup, totals: Totals) -> Table:
    sides = (A,) if matchup.unopposed else (A, B)
    rows: list[tuple[Cell, ...]] = [
        (label, *(mean(totals, measure, whose).mean_text for whose in sides))
        for measure, label in MEASURES.items()
    ]
    rows.append(("Bursts that hit", *(accuracy(totals, whose).share_text for whose in sides)))
    rows.append(("Turns", *(mean(totals, "turns").mean_text for _ in sides)))
    losses = [totals.causes("lost", whose) for whose in sides]
    flown = [_flown(matchup, totals, whose) for whose in sides]
    for cause in dict.fromkeys(cause for lost in losses for cause in lost):
        shares = (
            proportion(lost.get(cause, 0), of).share_text
            for lost, of in zip(losses, flown, strict=True)
        )
        rows.append((f"Lost: {cause_words(cause)}", *shares))
    return Table("In an average game", ("", *matchup.names[: len(sides)]), rows)


def _flown(matchup: Matchup, totals: Totals, whose: str) -> int:
    return totals.sum_of("aircraft", whose) if matchup.scenario else totals.games * matchup.size


def _results_chart(matchup: Matchup, totals: Totals) -> Bars:
    bars = [
        Bar(name, share_of_games(sum(causes.values()), totals), whose)
        for name, whose, causes in _endings(matchup, totals)
    ]
    return Bars("Share of the games", bars)


def _losses_chart(matchup: Matchup, totals: Totals) -> Bars:
    bars = [
        Bar(
            f"{name}: {cause_words(cause)}",
            proportion(count, _flown(matchup, totals, whose)),
            whose,
        )
        for whose, name in zip((A, B), matchup.names, strict=True)
        for cause, count in totals.causes("lost", whose).items()
    ]
    return Bars("Aircraft lost, by cause", bars)


def _details(totals: Totals) -> dict[str, Any]:
    intervals = {key: share_of_games(totals.ended(r), totals) for r, key in RESULT_KEYS.items()}
    intervals |= {"score_a": score(totals), "turns": mean(totals, "turns")}
    for whose in (A, B):
        intervals |= {f"{measure}_{whose}": mean(totals, measure, whose) for measure in MEASURES}
        intervals[f"accuracy_{whose}"] = accuracy(totals, whose)
    return {
        "intervals": {key: rounded(each) for key, each in intervals.items()},
        "causes": {key: totals.causes("result", result) for result, key in RESULT_KEYS.items()},
        "losses": {whose: totals.causes("lost", whose) for whose in (A, B)},
    }
