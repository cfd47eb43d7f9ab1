"""Why a match-up went as it did, in plain sentences that its figures bear out."""

from game.lab.conduct import Conduct
from game.lab.estimates import percent
from game.lab.figures import cause_words
from game.lab.matchup import Matchup
from game.lab.totals import DRAW, A, B, Totals
from game.report.words import counted, listed, sentence

_ABOUT_EQUAL = 1.1  # as a ratio
_NOTABLE = 0.25  # of a side's losses
_QUARTERS = {"from ahead": (5, 0, 1), "from behind": (2, 3, 4)}


def reasons(matchup: Matchup, totals: Totals, a: Conduct, b: Conduct) -> list[str]:
    found = (_exchange(a, b, totals.games), _where(a, b), _endings(matchup, totals))
    return list(filter(None, found))


def _exchange(a: Conduct, b: Conduct, games: int) -> str:
    more, less = (a, b) if a.damage >= b.damage else (b, a)
    if not more.damage:
        return "Neither side did the other any damage with its guns."
    most, least = f"{more.damage / games:.1f}", f"{less.damage / games:.1f}"
    if more.damage < _ABOUT_EQUAL * less.damage:
        dealt = f"{more.name} dealt {most} damage a game, and {less.name} {least}"
        return f"The gunfire was about level: {dealt}."
    lead = f"{more.name} out-shot {less.name}, by {most} damage a game to {least}"
    if not less.damage:
        return f"{lead}: {less.name} never {'did any' if less.bursts else 'fired'}."
    # Damage is bursts, times the share that hit, times the damage of a hit.
    factors = (
        (
            "it fired more",
            "{:.1f} bursts a game to {:.1f}",
            [c.bursts / games for c in (more, less)],
        ),
        ("more of its bursts hit", "{:.0%} to {:.0%}", [c.hits / c.bursts for c in (more, less)]),
        (
            "it hit harder",
            "{:.1f} damage a hit to {:.1f}",
            [c.damage / c.hits for c in (more, less)],
        ),
    )
    cause, form, figures = max(factors, key=lambda factor: factor[2][0] / factor[2][1])
    return f"{lead}, chiefly because {cause} ({form.format(*figures)})."


def _where(a: Conduct, b: Conduct) -> str:
    parts = []
    if a.damage:
        hexes, most = max(sorted(a.by_range.items()), key=lambda each: each[1])
        ways = [_quarter(a), f"{percent(most / a.damage)} at range {hexes}"]
        if len(a.guns) > 1:
            gun = max(a.guns, key=lambda each: each.damage)
            ways.append(f"{percent(gun.damage / a.damage)} with “{gun.name}”")
        parts.append(f"of the damage that {a.name} dealt, {listed(ways)}")
    if b.damage:
        armed = {side for gun in a.guns for side in gun.sides}
        blind = sum(each for side, each in enumerate(b.by_angle) if side not in armed)
        unanswered = f", and {percent(blind / b.damage)} on sides where it has no gun"
        taker = "it" if parts else a.name
        parts.append(f"of what {taker} took, {_quarter(b)}{unanswered * bool(blind and armed)}")
    return sentence(f"{'; '.join(parts)}.") if parts else ""


def _quarter(firer: Conduct) -> str:
    amounts = {name: sum(firer.by_angle[n] for n in sides) for name, sides in _QUARTERS.items()}
    name = max(amounts, key=amounts.__getitem__)
    return f"{percent(amounts[name] / firer.damage)} was {name}"


def _endings(matchup: Matchup, totals: Totals) -> str:
    names, endings = dict(zip((A, B), matchup.names, strict=True)), {}
    for whose, other in ((A, B), (B, A)):
        for cause, count in totals.causes("result", whose).items():
            loser = f"{names[other]}: " * (not matchup.on_missions)
            endings[f"a win for {names[whose]} ({loser}{cause_words(cause)})"] = count
        endings[f"a win on points for {names[whose]}"] = totals.on_points(whose)
    for cause, count in totals.causes("points", DRAW).items():
        endings[f"a draw ({cause_words(cause)})"] = count
    ending = max(endings, key=endings.__getitem__)
    often = f"{endings[ending]} of {counted(totals.games, 'game')}"
    said = f"The commonest ending, in {often}, was {ending}"
    lost = totals.causes("lost", A)
    cause = next((each for each in lost if each != "burst"), "")
    if cause and lost[cause] >= _NOTABLE * sum(lost.values()):
        share = percent(lost[cause] / sum(lost.values()))
        said += f"; “{cause_words(cause)}” accounts for {share} of the losses of {names[A]}"
    return f"{said}."
