"""How two types differ, and how much better one scores than the other on the same seeds."""

from collections import Counter
from dataclasses import replace
from itertools import zip_longest
from math import sqrt

from game.core.aircraft import HANDLING_STATS, AircraftType
from game.core.character import character_of, flies_fancy, guns_of
from game.core.optional.historical_types import flown_type
from game.core.rules import Rules
from game.files.stats import ROLLED_STATS, STATS, flown_stats, stat_text, with_stats
from game.lab.estimates import EVEN, Estimate, student
from game.lab.totals import A, B, Game, Totals
from game.report.character import gun_words, swing_words

ROLLED_HANDLING = "rolled_handling"


def stats_in_words(aircraft: AircraftType, rules: Rules) -> dict[str, str]:
    """All that it flies with under these rules."""
    aircraft = flown_type(aircraft, rules)
    character, faces = character_of(aircraft, rules), aircraft.rolled_handling
    idle = (*(f"{name}_dice" for name in ROLLED_STATS), *(HANDLING_STATS if faces else ()))
    words = {n: stat_text(aircraft, n) for n, s in STATS.items() if s.in_play and n not in idle}
    return {
        "guns": "; ".join(map(gun_words, guns_of(aircraft, rules))) or "none",
        "swings": swing_words(aircraft.swings),
        "barred": ", ".join(aircraft.barred) or "none",
        "fancy_moves": str(flies_fancy(aircraft)).lower(),
        "fancy_needs": str(character["fancy_needs"]),
        **words,
        ROLLED_HANDLING: "rolled" if faces else "fixed",
    }


def stat_rows(stat: str, *cells: str) -> list[tuple[str, ...]]:
    """A table's row for the stat, and one more for each further gun."""
    return list(zip_longest([stat], *(cell.split("; ") for cell in cells), fillvalue=""))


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
        if not (_fire(one, rules) == _fire(other, rules) if name == "guns" else same):
            swapped[name] = with_stats(one, {key: theirs[key] for key in group})
    if one.rolled_handling != other.rolled_handling:
        faces = other.rolled_handling
        swapped[ROLLED_HANDLING] = replace(one, handling=other.handling, rolled_handling=faces)
    return swapped


def _fire(aircraft: AircraftType, rules: Rules) -> dict[int, tuple[int, ...]]:
    return {side: gun.damage for gun in guns_of(aircraft, rules) for side in gun.sides}


def gain(before: Totals, after: Totals) -> Estimate:
    """The later score less the earlier, over the listed games that both have played.

    The two games of a pair share a start, so pairs are the samples. Half a game each way is
    imagined, as Agresti and Min do, so that a few games that happen to agree prove little.
    """
    sums: dict[int, float] = {}
    sizes = Counter[int]()
    for number in sorted(before.listed.keys() & after.listed.keys()):
        change = _points(after.listed[number]) - _points(before.listed[number])
        sums[number // 2] = sums.get(number // 2, 0) + change
        sizes[number // 2] += 1
    pairs, games = len(sums), sizes.total()
    mean = sum(sums.values()) / max(1, games)
    if pairs < 2:
        return Estimate(mean, -1.0, 1.0)
    scatter = 1 + sum((total - mean * sizes[pair]) ** 2 for pair, total in sums.items())
    reach = student(pairs - 1) * sqrt(scatter * pairs / (pairs - 1)) / games
    return Estimate(mean, max(-1.0, mean - reach), min(1.0, mean + reach))


def _points(game: Game) -> float:
    return {A: 1.0, B: 0.0}.get(game.on_points or game.result, EVEN)
