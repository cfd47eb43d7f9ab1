"""Every run of the workshop, with the stats that it was made with.

Each has a file of its own, which is never rewritten: so two windows cannot undo each other's, and
a damaged one costs no other.
"""

import os
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from pathlib import Path

from pydantic import AwareDatetime

from game.core.aircraft import AircraftType
from game.core.rules import Rules
from game.files.design import Design
from game.files.problems import BadFile, Problem
from game.files.stored import adapter_for, read_record, write_stored
from game.lab.estimates import Estimate, score
from game.lab.matchup import Matchup
from game.lab.report import Report, ReportTable
from game.match.storage import newest_first
from game.paths import user_home

KIND = "playtest run"
VERSION = 1
_LATEST_FEW = 20


@dataclass(frozen=True, slots=True)
class PlaytestRun:
    """A finished playtest as it is stored: its findings, and the stats that it was made with."""

    when: AwareDatetime
    title: str
    conditions: str
    verdict: str
    reasons: tuple[str, ...]
    tables: tuple[ReportTable, ...]
    score: Estimate | None  # of a run that flew the aircraft as it stood against one opponent
    aircraft: AircraftType
    opponent: AircraftType
    rules: Rules
    design: Design | None = None  # None for a scenario

    @classmethod
    def of(cls, report: Report, matchup: Matchup, design: Design | None = None) -> "PlaytestRun":
        """`matchup` is the trial as it was set, before the study varied anything."""
        as_it_stood = (t for m, t in report.played if m == matchup and t.games)
        return cls(
            datetime.now(UTC),
            report.title,
            f"{report.conditions}. {report.caveat}",
            report.verdict,
            tuple(report.why.sentences if report.why else ()),
            tuple(report.tables),
            next(map(score, as_it_stood), None),
            matchup.a,
            matchup.b,
            matchup.rules,
            design and replace(design, path=None, filed_text=""),
        )


def history_folder() -> Path:
    return user_home() / "history"


def keep(run: PlaytestRun) -> Path:
    """Raises OSError."""
    path = history_folder() / f"{run.when:%Y-%m-%d-%H%M%S}-{os.urandom(4).hex()}.json"
    write_stored(path, KIND, VERSION, adapter_for(PlaytestRun).dump_python(run, mode="json"))
    return path


def read_run(path: Path) -> PlaytestRun:
    """Raises BadFile."""
    run = read_record(path, KIND, VERSION, PlaytestRun)
    if any(len(row) != len(t.headings) for t in run.tables for row in t.rows):
        raise BadFile.at(path, 1, f"this {KIND} is damaged: its records do not hang together")
    return run


def last_run_of(type_id: str) -> PlaytestRun | None:
    """Only the latest few are looked through, as someone is waiting for a screen."""
    for path in newest_first(history_folder())[:_LATEST_FEW]:
        with suppress(BadFile):  # the history names it
            if (run := read_run(path)).design and run.aircraft.id == type_id:
                return run
    return None


def read_history() -> tuple[list[PlaytestRun], list[Problem]]:
    """The newest first, and what is wrong with any files that are left out."""
    runs, problems = [], list[Problem]()
    for path in newest_first(history_folder()):
        try:
            runs.append(read_run(path))
        except BadFile as bad:
            problems += bad.problems
    return sorted(runs, key=lambda run: run.when, reverse=True), problems
