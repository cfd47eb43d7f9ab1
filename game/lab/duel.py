"""The plain playtest: A against B, or a scenario, at one level of pilot or at several."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from game.core.war.briefs import MISSIONS
from game.lab import figures
from game.lab.estimates import (
    EVEN,
    STEP,
    mean,
    measure,
    percent,
    play_until_clear,
    score,
    share,
    shows_a_lead,
    shows_no_lead,
)
from game.lab.figures import MEASURES, RESULT_KEYS, cause_words, rounded
from game.lab.matchup import Matchup
from game.lab.report import Bar, Bars, Cell, Report, ReportTable
from game.lab.runner import Lab, Series
from game.lab.totals import DRAW, SCORE, A, B, Key, Totals
from game.lab.verdicts import (
    LEVELS_FLOWN,
    LabVerdict,
    agreement,
    by_level,
    differ,
    disagreeing,
    leader,
    verdict_by_level,
)
from game.lab.why import why_of

USUAL_GAMES = 200  # where a figure is wanted, and there is no question to settle
_MOST_GAMES = 600
# For each level: the games that look for a disagreement, and the most that follow one up.
_CHECKING_GAMES = {"novice": (60, 200), "regular": (40, 200), "ace": (24, 104)}
_WORTH_FOLLOWING_UP = 0.15  # the chance of so large a difference by luck
_SUCCESSES = ("mission_successes",)


class Duel:
    """A playtest of two sides against each other.

    Is it fair? Plays `games`, or until that is clear; `every_level` adds other pilots.
    """

    def __init__(
        self, matchup: Matchup, games: int | None = None, every_level: bool = False
    ) -> None:
        self.matchup = matchup
        self.games = games or (USUAL_GAMES if matchup.mission else None)
        self.main = Series(matchup)
        self.levels = {matchup.ai_a: self.main}
        if every_level:
            others = {k: Series(replace(matchup, ai_a=k, ai_b=k)) for k in LEVELS_FLOWN}
            self.levels = others | self.levels
        self._finished = False

    @property
    def planned(self) -> int:
        return (self.games or _MOST_GAMES) + self.checking_games

    @property
    def checking_games(self) -> int:
        """The most that the other levels will play."""
        return sum(_CHECKING_GAMES[level][1] for level in self._others())

    def _others(self) -> dict[str, Series]:
        return {level: each for level, each in self.levels.items() if each is not self.main}

    def _shares(self) -> tuple[Sequence[Key], float]:
        """What the verdict is about, and the share that would be fair."""
        return [_SUCCESSES if self.matchup.mission else SCORE], EVEN

    def run(self, lab: Lab) -> Report:
        self.play(lab)
        self.check_with_other_pilots(lab)
        return self.report(lab)

    def play(self, lab: Lab) -> None:
        """At the level asked for."""
        if self.games:
            lab.extend([self.main], self.games)
        else:
            play_until_clear(lab, lambda: [] if self.is_clear() else [self.main], _MOST_GAMES)

    def is_clear(self) -> bool:
        keys, fair = self._shares()
        found = [measure(self.main.totals, key) for key in keys]
        if any(shows_a_lead(each, fair, len(keys)) for each in found):
            return True
        return all(shows_no_lead(each, fair) for each in found)

    def check_with_other_pilots(self, lab: Lab) -> None:
        """A few games at each other level, and more while they hint at another result."""
        keys, main = self._shares()[0], self.main
        for level, other in self._others().items():
            first, most = _CHECKING_GAMES[level]
            for games in range(first, most + 1, STEP):
                lab.extend([other], games)
                hint = differ(other.totals, main.totals, keys, _WORTH_FOLLOWING_UP)
                if lab.stopped or not hint or level in disagreeing(self._flown(), keys):
                    break
                if not self.games and main.totals.games < USUAL_GAMES:
                    lab.extend([main], main.totals.games + STEP)  # the doubt may be on this side
        self._finished = True

    def _flown(self) -> dict[str, Totals]:
        levels = self.levels.items()
        return {k: each.totals for k, each in levels if each.totals.games or each is self.main}

    def verdict(self, lab: Lab) -> LabVerdict:
        totals, matchup = self.main.totals, self.matchup
        if not (self._finished or lab.stopped or matchup.mission):  # an early lead means little
            so_far = f"So far {matchup.names[0]} takes {score(totals).share_text} of the points."
            return LabVerdict("", so_far)
        levels, noun = self._flown(), "side" if matchup.scenario else "aircraft"
        said = verdict_by_level(levels, matchup.ai_a, matchup.names, noun)
        if not (matchup.mission and totals.games):
            return said
        rates = {level: percent(share(each, *_SUCCESSES).value) for level, each in levels.items()}
        mission = MISSIONS[matchup.mission].name.lower()
        text = f"succeeds in {share(totals, *_SUCCESSES).share_text} of its {mission} missions."
        others = agreement(levels, matchup.ai_a, [_SUCCESSES], rates)
        if disagreeing(levels, [_SUCCESSES]):
            others = f"It depends on the pilots: {by_level(rates)}."
        return LabVerdict("", f"{matchup.names[0]} {text} {others}".strip(), said.even)

    def report(self, lab: Lab) -> Report:
        matchup, totals = self.matchup, self.main.totals
        record, frame = figures.record(matchup, totals), self._frame(lab)
        data = {**record, **frame.data, **_details(totals)}
        if why := why_of(matchup, totals):
            data["why"] = why.data
        tables = [results_table(matchup, totals), _comparison(matchup, totals)]
        charts = [_results_chart(matchup, totals), _losses_chart(matchup, totals)]
        if len(levels := self._flown()) > 1:
            title = f"Score of {matchup.names[0]}, by pilots"
            rows = [(f"{k}s", each.games, score(each).share_text) for k, each in levels.items()]
            tables.append(ReportTable(title, ("pilots", "games", "score"), rows))
            bars = [Bar(f"{k}s, {t.games} games", score(t), A) for k, t in levels.items()]
            charts.insert(0, Bars(title, bars))
            data["levels"] = {
                level: {**figures.record(matchup, each), "even": not leader(score(each))}
                for level, each in levels.items()
            }
        charts = [chart for chart in charts if chart.bars]
        return replace(frame, tables=tables, charts=charts, records=[record], data=data, why=why)

    def _frame(self, lab: Lab) -> Report:
        """The verdict and its conditions, with the level asked for first among those played."""
        matchup, totals, said = self.matchup, self.main.totals, self.verdict(lab)
        others = {level: each for level, each in self._others().items() if each.totals.games}
        caveat = figures.caveat(matchup, lab, list(others))
        data = {**figures.summary(matchup, [totals], lab), "even": said.even}
        data["moves"] += sum(each.totals.moves for each in others.values())
        return Report(
            title=matchup.title,
            conditions=figures.conditions(matchup, totals.games),
            verdict=said.text,
            caveat=caveat,
            tables=(),
            charts=(),
            records=(),
            played=[(matchup, totals), *((each.matchup, each.totals) for each in others.values())],
            labels=[f"Flown by {level}s" for level in (matchup.ai_a, *others)],
            data={**data, "verdict": f"{said.text} {caveat}"},
            headline=said.headline,
        )


def _endings(matchup: Matchup) -> list[tuple[str, str, Key, Key]]:
    """Each kind of result: its name, whose it is, its tally, and the topic of its causes."""
    found: list[tuple[str, str, Key, Key]] = []
    for whose, name in zip((A, B), matchup.names, strict=True):
        found.append((f"{name} wins", whose, ("ended", whose), ("result", whose)))
        if not matchup.on_missions:
            found.append((f"{name} wins on points", whose, ("drawn", whose), ("points", whose)))
    return [*found, ("Draws", DRAW, ("drawn", DRAW), ("points", DRAW))]


def results_table(matchup: Matchup, totals: Totals) -> ReportTable:
    rows: list[tuple[Cell, ...]] = []
    for name, _, key, topic in _endings(matchup):
        loser = "loser: " if topic[0] == "result" and not matchup.on_missions else ""
        causes = {f"  {loser}{cause_words(c)}": (*topic, c) for c in totals.causes(*topic)}
        lines = {name: key} | causes
        rows += [
            (line, totals.counts[k], share(totals, *k).share_text) for line, k in lines.items()
        ]
    return ReportTable("Results", ("result", "games", "share"), rows)


def _comparison(matchup: Matchup, totals: Totals) -> ReportTable:
    sides = (A,) if matchup.unopposed else (A, B)
    rows: list[tuple[Cell, ...]] = [
        (label, *(mean(totals, topic, whose).mean_text for whose in sides))
        for topic, label in MEASURES.items()
    ]
    if matchup.can_miss:
        rows.append(("Bursts that hit", *(share(totals, "hits", w).share_text for w in sides)))
    rows.append(("Ran dry", *(share(totals, "dry", whose).share_text for whose in sides)))
    rows.append(("Turns", *(mean(totals, "turns").mean_text for _ in sides)))
    for cause in dict.fromkeys(cause for whose in sides for cause in totals.causes("lost", whose)):
        shares = (share(totals, "lost", whose, cause).share_text for whose in sides)
        rows.append((f"Lost: {cause_words(cause)}", *shares))
    return ReportTable("In an average game", ("", *matchup.names[: len(sides)]), rows)


def _results_chart(matchup: Matchup, totals: Totals) -> Bars:
    bars = [Bar(name, share(totals, *key), whose) for name, whose, key, _ in _endings(matchup)]
    return Bars("Share of the games", bars)


def _losses_chart(matchup: Matchup, totals: Totals) -> Bars:
    bars = [
        Bar(f"{name}: {cause_words(cause)}", share(totals, "lost", whose, cause), whose)
        for whose, name in zip((A, B), matchup.names, strict=True)
        for cause in totals.causes("lost", whose)
    ]
    return Bars("Aircraft lost, by cause", bars)


def _details(totals: Totals) -> dict[str, Any]:
    intervals = {key: share(totals, "ended", result) for result, key in RESULT_KEYS.items()}
    intervals |= {"score_a": score(totals), "turns": mean(totals, "turns")}
    for whose in (A, B):
        intervals |= {f"{topic}_{whose}": mean(totals, topic, whose) for topic in MEASURES}
        intervals[f"accuracy_{whose}"] = share(totals, "hits", whose)
    return {
        "intervals": {key: rounded(each) for key, each in intervals.items()},
        "causes": {key: totals.causes("result", result) for result, key in RESULT_KEYS.items()},
        "losses": {whose: totals.causes("lost", whose) for whose in (A, B)},
    }
