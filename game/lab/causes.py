"""What decided a match-up, the weightiest cause first, in sentences that its games bear out.

The rate at which a side wears the other down is a product: its chances of a shot, the hits that it
makes of them, the damage of a hit, and what the other can take. Each factor is compared between
the sides, and the log of the ratio is that cause's weight.
"""

from collections.abc import Iterator, Mapping
from math import log
from typing import NamedTuple

from game.lab.estimates import EVEN, RISK, mean, measure, percent, score, share
from game.lab.figures import cause_words
from game.lab.game_stats import (
    AIM,
    AMMUNITION,
    ARCS,
    BEHIND,
    BONUS,
    GUNS,
    HEIGHT,
    NUMBERS,
    SHOTS,
    STRENGTH,
    TURNING,
    WAYS_TO_A_SHOT,
)
from game.lab.matchup import Matchup
from game.lab.playtest_stats import SideStats
from game.lab.totals import DRAW, A, B, Key, Totals
from game.lab.verdicts import leader, undecided
from game.report.character import swing_words
from game.report.words import counted, listed, sentence

_LEAST_WEIGHT = log(1.08)
_LUCK = RISK / 5  # as about five causes are tested
_FEWEST_HITS = 20  # by each side, to compare what a hit does
_ACCIDENT_WEIGHT = 1.3  # of losing every game so, by what a factor of that weight does to a score
_FROM_GUNFIRE = ("burst", "fire", "engine", "home")
_QUARTERS = {"from ahead": (5, 0, 1), "from behind": BEHIND}
_NO_HIT = " In "  # begins a remark that two causes may share, and that is made once
_WAY_WORDS = {
    ARCS: ("The fields of fire favour", " where the other's guns would not bear"),
    HEIGHT: ("Height favours", " from above"),
    TURNING: ("The turning fight favours", " from behind"),
    SHOTS: ("Getting a shot favours", ""),
}


class Cause(NamedTuple):
    """One thing that tells in a side's favour."""

    name: str  # one of game_stats' causes, or how the other side's aircraft were lost
    favours: str  # A or B
    weight: float
    sentence: str


def causes_of(totals: Totals, sides: Mapping[str, SideStats]) -> list[Cause]:
    """The leading side's two weightiest, and then the other side's one."""
    ahead, behind = (A, B) if score(totals).value >= EVEN else (B, A)
    found: list[Cause] = []
    for own, other, most in ((ahead, behind, 2), (behind, ahead, 1)):
        if totals.sum_of("aircraft", A) and totals.sum_of("aircraft", B):
            every = _Comparison(totals, sides, own, other).causes()
            weighty = (each for each in every if each.weight >= _LEAST_WEIGHT)
            said = False
            for cause in sorted(weighty, key=lambda each: -each.weight)[:most]:
                first, again, _ = cause.sentence.partition(_NO_HIT)
                found.append(cause._replace(sentence=first) if said else cause)
                said |= bool(again)
    return found


class _Comparison:
    """Finds what favours one side over the other."""

    def __init__(
        self, totals: Totals, sides: Mapping[str, SideStats], own: str, other: str
    ) -> None:
        self.totals, self.own, self.both = totals, own, (own, other)
        self.ours, self.theirs = sides[own], sides[other]
        self.numbers = log(totals.sum_of("aircraft", own) / totals.sum_of("aircraft", other))

    def _weight(self, topic: str) -> float:
        """One is added to each, so that nothing at all against a little is no landslide."""
        ours, theirs = (self.totals.sum_of(topic, whose) + 1 for whose in self.both)
        return log(ours / theirs)

    def _each_game(self, topic: str, *more: str) -> list[str]:
        games = self.totals.games
        return [f"{self.totals.sum_of(topic, whose, *more) / games:.1f}" for whose in self.both]

    def _shares(self, topic: str, *more: str) -> list[str]:
        return [percent(share(self.totals, topic, whose, *more).value) for whose in self.both]

    def _differ(self, ours: Key, theirs: Key) -> bool:
        return measure(self.totals, ours).differs_from(measure(self.totals, theirs), _LUCK)

    def causes(self) -> Iterator[Cause]:
        for name, weight, text in (
            *self._build(),
            *self._position(),
            *self._fire(),
            *self._mishaps(),
        ):
            yield Cause(name, self.own, weight, text)

    def _build(self) -> Iterator[tuple[str, float, str]]:
        totals, name = self.totals, self.ours.name
        counts = [totals.sum_of("aircraft", whose) for whose in self.both]
        ours, theirs = (f"{round(count / totals.games, 1):g}" for count in counts)
        yield NUMBERS, 2 * self.numbers, f"Numbers favour {name}: {ours} aircraft to {theirs}."
        ours, theirs = (
            f"{round(totals.sum_of('strength', whose) / count, 1):g}"
            for whose, count in zip(self.both, counts, strict=True)
        )
        text = f"Strength favours {name}: it takes {ours} damage to bring down, against {theirs}."
        yield STRENGTH, self._weight("strength") - self.numbers, text
        if min(self.ours.hits, self.theirs.hits) >= _FEWEST_HITS:
            punch = [self._plain_damage(w) / side.hits for w, side in self._sides()]
            if min(punch) > 0 and self.ours.fire != self.theirs.fire:
                text = "The guns favour {}: a hit does {:.1f} damage, against {:.1f}."
                yield GUNS, log(punch[0] / punch[1]), text.format(name, *punch)

    def _sides(self) -> Iterator[tuple[str, SideStats]]:
        return zip(self.both, (self.ours, self.theirs), strict=True)

    def _plain_damage(self, whose: str) -> int:
        """What its guns did, without what position added."""
        bonuses = sum(self.totals.details[BONUS, whose, way] for way in (TURNING, HEIGHT))
        return dict(self._sides())[whose].damage - bonuses

    def _position(self) -> Iterator[tuple[str, float, str]]:
        """All of the lead in chances goes to the way in which it gains the most of them."""
        totals, (own, other) = self.totals, self.both
        gained = {
            way: totals.sum_of("way", own, way) - totals.sum_of("way", other, way)
            for way in WAYS_TO_A_SHOT
        }
        fair = totals.sum_of("aircraft", own) / sum(totals.sum_of("aircraft", w) for w in self.both)
        proven = measure(totals, ("chances", own)).differs_from(fair, _LUCK)
        for way in WAYS_TO_A_SHOT:
            best = way == max(gained, key=gained.__getitem__)
            weight = self._weight("chances") - self.numbers if best and proven else 0.0
            if gained[way] > 0 and (weight > 0 or self._more_often(way)):
                yield way, weight + self._bonus_weight(way), self._position_sentence(way)

    def _more_often(self, way: str) -> bool:
        ours, theirs = (mean(self.totals, "way", whose, way) for whose in self.both)
        return ours.low > theirs.high

    def _bonus_weight(self, way: str) -> float:
        plain = [max(1, self._plain_damage(whose)) for whose in self.both]
        ours, theirs = (
            max(1, damage + self.totals.details[BONUS, whose, way]) / damage
            for whose, damage in zip(self.both, plain, strict=True)
        )
        return log(ours / theirs)

    def _position_sentence(self, way: str) -> str:
        (subject, how), name, foe = _WAY_WORDS[way], self.ours.name, self.theirs.name
        ours, theirs = self._each_game("way", way) if how else self._each_game("chances")
        text = f"{subject} {name}: it had a shot{how} {ours} times a game, against {theirs}."
        if way == TURNING:
            text += self._fewer_swings()
        if 4 * self.totals.sum_of("no hit", self.both[1]) >= self.totals.games:
            text += f"{_NO_HIT}{self._shares('no hit')[1]} of the games {foe} never landed a hit."
        return text

    def _fewer_swings(self) -> str:
        """The stat to look at, if the side that is out-turned has less of it."""
        if len(self.ours.swings) != 1 or len(self.theirs.swings) != 1:
            return ""
        (ours,), (theirs,) = self.ours.swings, self.theirs.swings
        if theirs is None or (ours is not None and ours.total <= theirs.total):
            return ""
        return f" {self.theirs.name} has fewer swings: {swing_words(theirs)}."

    def _fire(self) -> Iterator[tuple[str, float, str]]:
        """Hits for each chance. A pilot who is short of ammunition also lets chances go."""
        (own, other), name = self.both, self.ours.name
        weight, dry = self._weight("hits") - self._weight("chances"), self._shares("dry")
        drier = self._weight("dry") < self.numbers and self._differ(("dry", own), ("dry", other))
        proven = self._differ(("landed", own), ("chances", own))
        carries_less = self._weight("full_ammo") > self.numbers
        if drier + proven + carries_less >= 2:  # any one alone has other explanations
            text = f"{self.theirs.name} ran dry in {dry[1]} of its fights, against {dry[0]}"
            yield AMMUNITION, weight, f"Ammunition favours {name}: {text}."
        elif proven:
            ours, theirs = self._each_game("hits")
            text = f"{name} made more of its chances: {ours} hits a game, against {theirs}."
            yield AIM, weight, text

    def _mishaps(self) -> Iterator[tuple[str, float, str]]:
        totals, (own, other) = self.totals, self.both
        for cause in totals.causes("lost", other):
            if cause not in _FROM_GUNFIRE and self._differ(
                ("lost", own, cause), ("lost", other, cause)
            ):
                ours, theirs = (share(totals, "lost", whose, cause).value for whose in self.both)
                text = (
                    f"{self.theirs.name} is often lost without being shot down "
                    f"({cause_words(cause)}): in {percent(theirs)} of its fights, "
                    f"against {percent(ours)}."
                )
                yield cause, _ACCIDENT_WEIGHT * (theirs - ours), text


def story(
    matchup: Matchup, totals: Totals, sides: Mapping[str, SideStats], causes: list[Cause]
) -> list[str]:
    """The causes, then where the damage was done, and how the games ended."""
    a, b = sides[A], sides[B]
    told = [each.sentence for each in causes]
    if not causes or leader(score(totals)) not in ("", causes[0].favours):
        told.insert(0, _exchange(a, b, totals.games))
    dry = [share(totals, "dry", whose).value for whose in (A, B)]
    if min(dry) >= EVEN and AMMUNITION not in (each.name for each in causes):
        shares = f"{a.name} ran dry in {percent(dry[0])} of its fights, and {b.name} in "
        both = f"Both are short of ammunition: {shares}{percent(dry[1])}."
        told.insert(0 if undecided(totals) or not causes else len(told), both)
    where, ending = _where(a, b), _endings(matchup, totals)
    return list(
        filter(None, [ending, *told, where] if matchup.on_missions else [*told, where, ending])
    )


def _exchange(a: SideStats, b: SideStats, games: int) -> str:
    if not (a.damage or b.damage):
        return "Neither side did the other any damage with its guns."
    did = [
        f"{side.name} dealt {side.damage / games:.1f} damage a game"
        if side.bursts
        else f"{side.name} never fired"
        for side in (a, b)
    ]
    return f"No one cause stands out: {did[0]}, and {did[1]}."


def _where(a: SideStats, b: SideStats) -> str:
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
        if not (blind and armed) or armed == set(_QUARTERS["from ahead"]):
            unanswered = ""  # for a type that is blind just behind, it would be said twice
        parts.append(f"of what {'it' if parts else a.name} took, {_quarter(b)}{unanswered}")
    return sentence(f"{'; '.join(parts)}.") if parts else ""


def _quarter(firer: SideStats) -> str:
    amounts = {name: sum(firer.by_angle[n] for n in sides) for name, sides in _QUARTERS.items()}
    name = max(amounts, key=amounts.__getitem__)
    return f"{percent(amounts[name] / firer.damage)} was {name}"


def _endings(matchup: Matchup, totals: Totals) -> str:
    names, endings = dict(zip((A, B), matchup.names, strict=True)), {}
    for whose, other in ((A, B), (B, A)):
        for cause, count in totals.causes("result", whose).items():
            loser = "" if matchup.on_missions else f"{names[other]}: "
            endings[f"a win for {names[whose]} ({loser}{cause_words(cause)})"] = count
        endings[f"a win on points for {names[whose]}"] = totals.on_points(whose)
    for cause, count in totals.causes("points", DRAW).items():
        endings[f"a draw ({cause_words(cause)})"] = count
    ending = max(endings, key=endings.__getitem__)
    often = f"{endings[ending]} of {counted(totals.games, 'game')}"
    return f"The commonest ending, in {often}, was {ending}."
