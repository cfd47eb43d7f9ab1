"""Why a match-up went as it did: its damage, heights and moves, as charts, tables and data."""

from collections.abc import Sequence
from typing import Any

from game.core.hexes import BANDS
from game.core.moves import MOVES, Move
from game.lab.causes import causes_of, story
from game.lab.estimates import percent
from game.lab.figures import RESULT_KEYS
from game.lab.matchup import Matchup
from game.lab.playtest_stats import SideStats, side_stats
from game.lab.report import Cell, Chart, ReportTable, Rose, Roses, Split, Why, split_table
from game.lab.totals import A, B, Totals
from game.report.words import GUN_SIDES


def why_of(matchup: Matchup, totals: Totals) -> Why | None:
    """From A's point of view. None until a game is finished, and for a free-for-all."""
    if matchup.free_for_all or not (games := totals.games):
        return None
    a, b = side_stats(matchup, totals, True), side_stats(matchup, totals, False)
    ranges, ways = range(1, max([1, *a.by_range, *b.by_range]) + 1), ("dealt", "taken")
    by_range = [(f"range {n}", a.by_range[n] / games, b.by_range[n] / games) for n in ranges]
    angles = [[each / games for each in firer.by_angle] for firer in (a, b)]
    roses = Roses(
        "Damage a game, by the side that was hit",
        [Rose(f"Taken by {b.name}", angles[0], A), Rose(f"Taken by {a.name}", angles[1], B)],
    )
    by_angle = Split(roses.title, ways, list(zip(GUN_SIDES, *angles, strict=True)))
    splits = [
        Split(f"Damage a game, by range, for {a.name}", ways, by_range),
        _shares("Moves made at each height", matchup, *(_heights(each) for each in (a, b))),
        _shares("Moves used", matchup, *(_kinds_of_move(each) for each in (a, b))),
    ]
    causes = causes_of(totals, {A: a, B: b})
    guns, said = _guns(matchup, a, b, games), story(matchup, totals, {A: a, B: b}, causes)
    shown = (totals.examples.get((each.name, each.favours)) for each in causes[:1])
    example = next((-best[1] for best in shown if best), None)
    data = {
        "sentences": said,
        "causes": [{"cause": each.name, "favours": each.favours} for each in causes],
        "game": None if example is None else example + 1,
        "dealt": _damage(a, ranges, games),
        "taken": _damage(b, ranges, games),
        "heights": {A: _parts(_heights(a)), B: _parts(_heights(b))},
        "moves": {
            A: _parts(dict(sorted(a.moves.items()))),
            B: _parts(dict(sorted(b.moves.items()))),
        },
        "endings": {key: totals.causes("result", each) for each, key in RESULT_KEYS.items()},
    }
    tables = [split_table(by_angle), split_table(splits[0]), guns, *map(split_table, splits[1:])]
    drawn: list[Chart | ReportTable] = [roses, splits[0], guns, *splits[1:]]
    return Why(said, drawn, [table for table in tables if table.rows], data, example)


def _heights(side: SideStats) -> dict[str, int]:
    return dict(reversed(list(zip(BANDS, side.by_band, strict=True))))


def _kind_of(move: Move) -> str:
    if move.skill:
        return "fancy move"
    if move.rise:
        return "climb" if move.rise > 0 else "power-dive" if move.power else "dive"
    return "slip" if move.enters and not move.swing else move.name


def _kinds_of_move(side: SideStats) -> dict[str, int]:
    kinds = dict.fromkeys(map(_kind_of, MOVES.values()), 0)
    for code, move in MOVES.items():
        kinds[_kind_of(move)] += side.moves[code]
    return kinds


def _parts(counts: dict[str, int]) -> dict[str, float]:
    total = max(1, sum(counts.values()))
    return {name: round(count / total, 4) for name, count in counts.items()}


def _shares(title: str, matchup: Matchup, a: dict[str, int], b: dict[str, int]) -> Split:
    of_a, of_b = _parts(a), _parts(b)
    rows = [(name, of_a[name], of_b[name]) for name in a if a[name] or b[name]]
    return Split(title, matchup.names, rows, shares=True)


def _guns(matchup: Matchup, a: SideStats, b: SideStats, games: int) -> ReportTable:
    rows: list[tuple[Cell, ...]] = [
        (
            f"{side.name}: {gun.name}",
            "all round" if len(gun.sides) == 6 else ", ".join(GUN_SIDES[n] for n in gun.sides),
            f"{gun.bursts / games:.1f}",
            percent(gun.hits / gun.bursts) if gun.bursts else "-",
            f"{gun.damage / games:.1f}",
        )
        for side in (a, b)
        for gun in side.guns
    ]
    headings = ["gun", "fires", "bursts", "hit", "damage"]
    if not matchup.can_miss:
        headings.remove("hit")
        rows = [(*row[:3], *row[4:]) for row in rows]
    return ReportTable("Each gun, in an average game", headings, rows)


def _damage(firer: SideStats, ranges: Sequence[int], games: int) -> dict[str, Any]:
    def each_game(count: int) -> float:
        return round(count / games, 4)

    return {
        "by_range": {str(hexes): each_game(firer.by_range[hexes]) for hexes in ranges},
        "by_angle": dict(zip(GUN_SIDES, map(each_game, firer.by_angle), strict=True)),
        "by_gun": [
            {
                "name": gun.name,
                "sides": [side + 1 for side in gun.sides],
                **{key: each_game(getattr(gun, key)) for key in ("bursts", "hits", "damage")},
            }
            for gun in firer.guns
        ],
    }
