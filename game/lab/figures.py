"""What every study says of its games: their conditions, and each match-up's figures."""

from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from game.core.war.briefs import MISSIONS
from game.files.optional_rules import preset_of
from game.files.rules import default_rules
from game.lab.estimates import Estimate, mean, round_share, score, share
from game.lab.matchup import Matchup
from game.lab.runner import Lab
from game.lab.totals import DRAW, A, B, Totals
from game.report.words import counted, listed

MEASURES = {
    "damage_dealt": "Damage dealt",
    "damage_taken": "Damage taken",
    "ammo_left": "Ammunition left",
}
RESULT_KEYS = {A: "wins_a", B: "wins_b", DRAW: "draws"}
_CAUSES = {
    "burst": "shot down",
    "ground": "flew into the ground",
    "spun-in": "spun in",
    "spin": "broke up in a spin",
    "strain": "broke up in a dive",
    "wings": "folded its wings",
    "overspeed": "broke up from speed",
    "fire": "burnt",
    "engine": "came down with a dead engine",
    "flak": "hit by flak",
    "storm": "broke up in a storm",
    "collision": "collided",
    "cable": "hit a balloon cable",
    "driven-off": "driven off the map",
    "home": "ran for home",
    "empty-sky": "nobody left flying",
    "no-ammo": "out of ammunition",
    "broke-off": "one side broke off",
    "mission": "only its mission succeeded",
    "both-failed": "both missions failed",
    "both-succeeded": "both missions succeeded",
}


def cause_words(cause: str) -> str:
    return _CAUSES.get(cause, cause.replace("-", " "))


def changed_rules(matchup: Matchup) -> list[str]:
    rules, usual = matchup.rules, default_rules()
    house = asdict(usual.house)
    changed = [f"{k}={str(on).lower()}" for k, on in asdict(rules.house).items() if on != house[k]]
    if rules.optional and (preset := preset_of(rules)):
        return [*changed, f"preset={preset}"]
    changed += [f"sequence={rules.sequence}"] if rules.sequence != usual.sequence else []
    return [*changed, *rules.optional]


def _rules_in_words(matchup: Matchup) -> list[str]:
    """A preset goes by its name on the screens; anything else as `--rule` takes it."""
    named = (each.partition("preset=") for each in changed_rules(matchup))
    return [f"{preset.capitalize()} rules" if preset else rule for rule, _, preset in named]


def conditions(matchup: Matchup, games: int) -> str:
    if matchup.scenario:
        setting = [counted(games, "game"), "the scenario as written", *_rules_in_words(matchup)]
        return ", ".join([*setting, f"seed {matchup.seed}"])
    parts = [counted(games, "game"), f"{matchup.size} a side"]
    if matchup.mission:
        against = "unopposed" if matchup.unopposed else "against air supremacy"
        parts.append(f"{MISSIONS[matchup.mission].name.lower()} {against}")
    parts += ["rolled weather" if matchup.clouds else "clear skies", *_rules_in_words(matchup)]
    return ", ".join([*parts, f"seed {matchup.seed}"])


def caveat(matchup: Matchup, lab: Lab, other_levels: Sequence[str] = ()) -> str:
    flyers = " against ".join(dict.fromkeys((matchup.ai_a, matchup.ai_b)))
    flyers += f", checked with {listed([*other_levels])}" if other_levels else ""
    cause = f", as {lab.trouble}" if lab.trouble else ""
    early = f"Stopped early{cause}: these are the games finished so far. " if lab.stopped else ""
    return (
        f"{early}This rests on AI play ({flyers}); people may fly them differently. "
        "Ranges are 95% intervals, a win on points counts as a win, and a draw as half of one."
    )


def record(matchup: Matchup, totals: Totals, **settings: object) -> dict[str, Any]:
    """One match-up as a flat row."""
    row = {"a": matchup.a.id, "b": matchup.b.id, "name_a": matchup.a.name, "name_b": matchup.b.name}
    if matchup.scenario:
        row |= dict(zip(("name_a", "name_b"), matchup.names, strict=True))
    figures: dict[str, Any] = {**row, **settings, **_counts(matchup, totals)}
    figures |= zip(
        ("score_a", "score_a_low", "score_a_high"), rounded(score(totals)).values(), strict=True
    )
    figures["turns"] = round(mean(totals, "turns").value, 4)
    for whose in (A, B):
        figures |= {f"{m}_{whose}": round(mean(totals, m, whose).value, 4) for m in MEASURES}
        figures[f"accuracy_{whose}"] = round(share(totals, "hits", whose).value, 4)
    return figures


def summary(matchup: Matchup, played: Sequence[Totals], lab: Lab) -> dict[str, Any]:
    """The keys that every study's JSON has."""
    return {
        **_counts(matchup, sum((Totals(each.counts) for each in played), Totals())),
        "seconds": round(lab.seconds, 6),
        "stopped_early": lab.stopped,
        "seed": matchup.seed,
        "size": matchup.size,
        "ai_a": matchup.ai_a,
        "ai_b": matchup.ai_b,
        "clouds": matchup.clouds,
        "rules": changed_rules(matchup),
        **({"mission": matchup.mission, "unopposed": matchup.unopposed} if matchup.mission else {}),
        **({"scenario": matchup.scenario.name} if matchup.scenario else {}),
    }


def rounded(estimate: Estimate) -> dict[str, float]:
    return {key: round_share(each, 4) for key, each in estimate._asdict().items()}


def _counts(matchup: Matchup, totals: Totals) -> dict[str, int]:
    counts = {"games": totals.games, **{key: totals.ended(r) for r, key in RESULT_KEYS.items()}}
    counts |= {f"on_points_{whose}": totals.on_points(whose) for whose in (A, B)}
    if matchup.on_missions:
        counts["mission_successes"] = totals.sum_of("mission_successes")
    return {**counts, "moves": totals.moves}
