"""What a match-up's games come to in plain words, at one level of pilot or at several."""

from collections.abc import Mapping, Sequence
from itertools import combinations
from typing import NamedTuple

from game.lab.estimates import EVEN, MARGIN, RISK, Estimate, measure, percent, round_share, score
from game.lab.totals import DRAW, SCORE, A, B, Key, Totals
from game.report.words import listed

NO_VERDICT = "No game was finished, so there is no verdict."
LEVELS_FLOWN = ("novice", "regular", "ace")  # in order of skill
_FALSE_DISAGREEMENT = 0.015  # with estimates.FALSE_LEAD, this stays under RISK
_SURE, _SLIGHT, _HEAVY = 2, 5, 25  # leads over an even score, in points out of 100
_WHY_UNDECIDED = {
    "empty-sky": "nobody was left flying",
    "no-ammo": "nobody could fire any more",
    "broke-off": "one side could no longer fire",
    "turn-limit": "the fuel ran low",
}


class LabVerdict(NamedTuple):
    """What the lab concludes about a match-up."""

    headline: str  # a few words, for where there is room for one line
    text: str
    even: bool = True  # false if a side is called ahead, with any pilots
    other_levels: str = ""  # the part of the text that says what other pilots made of it


def leader(share: Estimate) -> str:
    """A or B, or "" if the interval leaves it open."""
    return A if share.low > EVEN else B if share.high < EVEN else ""


def undecided(totals: Totals) -> str:
    """That most games were drawn even on points, and why; or "" if they were not."""
    draws = totals.judged(DRAW)
    if 2 * draws <= totals.games:
        return ""
    cause = next(iter(totals.causes("points", DRAW)), "")
    why = f", most often because {_WHY_UNDECIDED[cause]}" if cause in _WHY_UNDECIDED else ""
    return f"Most games were undecided: {draws} of {totals.games} were drawn{why}."


def differ(one: Totals, other: Totals, keys: Sequence[Key], risk: float) -> bool:
    """Whether any of these shares is not the same in the two."""
    return any(measure(one, k).differs_from(measure(other, k), risk / len(keys)) for k in keys)


def disagreeing(levels: Mapping[str, Totals], keys: Sequence[Key]) -> set[str]:
    """The levels of pilot whose results are shown to differ from another level's."""
    pairs = list(combinations(levels, 2))
    return {
        level
        for one, other in pairs
        if differ(levels[one], levels[other], keys, _FALSE_DISAGREEMENT / len(pairs))
        for level in (one, other)
    }


def verdict(totals: Totals, names: tuple[str, str]) -> LabVerdict:
    """At one level of pilot."""
    if not totals.games:
        return LabVerdict("", NO_VERDICT)
    standing, advice = _standing(score(totals), names)
    if drawn := undecided(totals):
        text = f"{drawn} {standing.text} Shared draws say little about balance."
        return LabVerdict("Most games were undecided", text, standing.even)
    return standing._replace(text=f"{standing.text} {advice}".strip())


def verdict_by_level(
    levels: Mapping[str, Totals], main: str, names: tuple[str, str], noun: str = "aircraft"
) -> LabVerdict:
    """`levels` are in order of skill. The `main` one speaks for all, unless they disagree."""
    said, scores = verdict(levels[main], names), {k: score(each) for k, each in levels.items()}
    leaders = {level: leader(each) for level, each in scores.items()}
    of_b = leaders[main] == B
    shares = {k: percent(1 - each.value if of_b else each.value) for k, each in scores.items()}
    if not (apart := disagreeing(levels, [SCORE])):
        others = agreement(levels, main, [SCORE], shares)
        return said._replace(text=f"{said.text} {others}".strip(), other_levels=others)
    takes = f"takes {by_level(shares, ' of the points')}"
    if set(leaders.values()) in ({A}, {B}):
        headline = f"{names[of_b]} is ahead with any pilots"
        text = f"{headline}, by a margin that depends on them: it {takes}."
        return LabVerdict(headline, text, False, text)
    text, (least, *_, most) = f"It depends on the pilots: {names[of_b]} {takes}.", levels
    for whose, name in zip((A, B), names, strict=True):
        ahead = {level for level in levels if leaders[level] == whose}
        if ahead == {least} <= apart:
            text += f" {name} is a beginner's {noun}."
        elif most in ahead and least in apart - ahead:
            text += f" {name} only pays in good hands."
    return LabVerdict("It depends on the pilots", text, not any(leaders.values()), text)


def by_level(shares: Mapping[str, str], of_what: str = "") -> str:
    """Such as "68% of the points with novices, 30% with regulars and 47% with aces"."""
    parts = enumerate(shares.items())
    return listed([f"{share}{'' if n else of_what} with {level}s" for n, (level, share) in parts])


def agreement(
    levels: Mapping[str, Totals], main: str, keys: Sequence[Key], shares: Mapping[str, str]
) -> str:
    """What the other levels add, when none is shown to disagree. `shares` may be empty."""
    others = {k: f"{k}s ({shares[k]})" if shares else f"{k}s" for k in levels if k != main}
    if doubts := [k for k in others if differ(levels[k], levels[main], keys, RISK)]:
        leaders = {leader(score(levels[k])) for k in (main, *doubts)}
        pilots = listed([others[k] for k in doubts])
        if list(keys) == [SCORE] and leaders in ({A}, {B}):
            return f"It is ahead with {pilots} too, perhaps by another margin."
        return f"With {pilots} it may be otherwise, but the games do not prove it."
    return (
        f"The result is not clearly different with {' or '.join(others.values())}."
        if others
        else ""
    )


def _standing(share: Estimate, names: tuple[str, str]) -> tuple[LabVerdict, str]:
    """Who is ahead, and what to make of it."""
    name, ahead = names[0], leader(share)
    if ahead == B:
        share, name = Estimate(1 - share.value, 1 - share.high, 1 - share.low), names[1]
    figure, lead, advice = f"{share.share_text} of the points", _lead(share.value), ""
    if not ahead:
        widest = max(_lead(share.high), -_lead(share.low))
        advice = "More games would narrow it."
        if widest <= _SLIGHT:
            advice = "They are as good as even."
        elif widest <= 100 * MARGIN:
            advice = "Any lead is a small one."
        text = f"It is too close to call: {name} takes {figure}."
        return LabVerdict("Too close to call", text), advice
    how = "clearly ahead, and by a long way" if lead >= _HEAVY else "clearly ahead"
    if lead < _SLIGHT:
        how = "slightly ahead"
    elif _lead(share.low) < _SURE:
        how, advice = "ahead", "More games would show by how much."
    return LabVerdict(f"{name} is {how}", f"{name} is {how}, with {figure}.", False), advice


def _lead(share: float) -> int:
    """As it is printed, so that the words agree with the figures beside them."""
    return round(100 * (round_share(share, 2) - EVEN))
