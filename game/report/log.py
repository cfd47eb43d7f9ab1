"""The combat report: events in plain English, with the reason for each hit, miss and die."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from game.core import events as ev
from game.core import playback
from game.core.character import gun_on
from game.core.ending import ENDINGS
from game.core.hexes import BANDS, HIGH, step
from game.core.moves import MOVES
from game.core.state import Plane
from game.core.view import View
from game.report import points, words
from game.report.misses import why_missed


class LogLine(NamedTuple):
    """One event of a turn, in words."""

    phase: int  # 0 before the phases, 5 after them
    event: int  # the index of the event that it tells of
    who: str  # an aircraft, or blank
    text: str
    detail: str = ""
    damage: int = 0

    def __str__(self) -> str:
        return f"{self.text} {self.detail}".strip()


_FLOWN = {
    "A": "flies ahead",
    "L": "turns left",
    "R": "turns right",
    "SL": "slips left",
    "SR": "slips right",
    "C": "climbs to {band}",
    "D": "dives to {band}",
    "DL": "dives left to {band}",
    "DR": "dives right to {band}",
    "D*": "power-dives to {band}",
    "DL*": "power-dives left to {band}",
    "DR*": "power-dives right to {band}",
    "I": "flies an Immelmann",
    "STL": "slip-turns to the left",
    "STR": "slip-turns to the right",
    "BR": "flies a barrel roll",
    ev.PLUNGE: "plunges on for one more hex",
    ev.SINK: "sinks to {band}, with a dead engine",
}
_FATES = {
    "killed": "is killed",
    "stranded": "is behind enemy lines, hoping for rescue",
    "prisoner": "is taken prisoner",
    "rescued": "is safely home: a rescue",
}
_QUIET = {  # what a die that nothing followed from means
    "collision": "has a near miss",
    "cable": "slips between the cables",
    "quirk": "finds the aircraft behaving itself",
    "critical": "hits nothing vital",
    "jam": "keeps his guns running",
    "blow_out": "fails to blow out the fire",
    "torch": "fails to set the balloon alight",
    "prisoner": "gets back across the lines",
    "handling": "tries out the new machine",
    "extra_phase": "gains no extra phase",
}
_OPPOSED = ("opposed", "tailing", "reaction")
_HURT_BY = {"spin": "from the spin", "storm": "from the storm", "flak": "from flak"}


def narrate(view: View, events: Sequence[ev.Event]) -> list[LogLine]:
    """`view` is the battle just before these events; it is left unchanged."""
    narrator = _Narrator(replace(view, planes={k: p.copy() for k, p in view.planes.items()}))
    for index, event in enumerate(events):
        narrator.tell(index, event)
    narrator.flush_rolls()
    return narrator.lines


class _Narrator:
    def __init__(self, seen: View) -> None:
        self.seen = seen
        self.lines: list[LogLine] = []
        self.phase = self.index = 0
        self.rolls: dict[str, list[ev.Rolled]] = {}  # waiting for the line that they explain
        self.contest: list[ev.Rolled] = []  # opposed rolls, waiting likewise
        self.refusals: dict[str, str] = {}
        self.gun = ""  # the name of the one that last fired, if its type names its guns

    def tell(self, index: int, event: ev.Event) -> None:
        if isinstance(event, ev.StepBegan):
            self.flush_rolls()
            self.phase = event.phase
        self.index = index
        if isinstance(event, ev.Rolled) and event.purpose in _OPPOSED:
            self.contest.append(event)
        elif isinstance(event, ev.Rolled):
            self.rolls.setdefault(event.who, []).append(event)
        self._flying(event)
        self._fighting(event)
        self._below(event)
        playback.apply(self.seen, event)

    def name(self, who: str) -> str:
        if who in self.seen.planes:
            return self.seen.planes[who].name
        site = next((site for site in self.seen.sites if site.id == who), None)
        return f"the {words.SIDE_NAMES[site.side]} {site.kind}" if site else who

    def say(self, who: str, deed: str, detail: str = "", damage: int = 0) -> None:
        self.add(who, f"{self.name(who)} {deed}.", detail, damage)

    def add(self, who: str, text: str, detail: str = "", damage: int = 0) -> None:
        reasons = [self.refusals.pop(who, ""), self._take_rolls(who), detail]
        who = who if who in self.seen.planes else ""
        self.lines.append(
            LogLine(self.phase, self.index, who, text, " ".join(filter(None, reasons)), damage)
        )

    def _take_rolls(self, who: str) -> str:
        told: list[str] = []
        purpose = ""
        for roll in self.rolls.pop(who, []):
            if roll.foregone:
                continue
            if roll.purpose == purpose and not roll.target:
                told[-1] = f"{told[-1][:-1]} and {roll.die}."
            else:
                told.append(f"{words.roll_name(roll)}: {words.roll_result(roll)}.")
            purpose = roll.purpose
        return " ".join(told)

    def _take_contest(self) -> str:
        throws: list[dict[str, str]] = []
        for roll in self.contest:
            if not throws or roll.who in throws[-1]:
                throws.append({})
            throws[-1][roll.who] = f"{self.name(roll.who)} {words.roll_result(roll)}"
        self.contest = []
        return " Again: ".join(", ".join(throw.values()) + "." for throw in throws)

    def flush_rolls(self) -> None:
        """Give a line to each die that nothing followed from."""
        if self.contest:
            self.say(
                self.contest[0].who, "loses the roll to an unseen aircraft", self._take_contest()
            )
        for who, rolls in list(self.rolls.items()):
            if all(roll.foregone and roll.purpose != "extra_phase" for roll in rolls):
                del self.rolls[who]
            elif who in self.seen.planes:
                gained = rolls[-1].purpose == "extra_phase" and rolls[-1].passed
                self.say(
                    who, "may move once more" if gained else _QUIET.get(rolls[-1].purpose, "rolls")
                )
            else:
                self.add(who, "The dice are thrown.")

    def _flying(self, event: ev.Event) -> None:
        match event:
            case ev.Refused(part="move"):
                self.refusals[event.who] = f"{event.order} is illegal: {event.reason}."
            case ev.Refused(part="fire"):
                self.say(event.who, "holds fire", words.sentence(event.reason) + ".")
            case ev.Refused():
                self.say(event.who, f'wrote "{event.order}"', words.sentence(event.reason) + ".")
            case ev.Moved():
                self._moved(event, self.seen.planes[event.who])
            case ev.Waited():
                self.say(event.who, "waits")
            case ev.Spun():
                self._spun(event, self.seen.planes[event.who])
            case ev.PulledOut():
                self.say(event.who, "pulls out of the spin")
            case ev.Collided():
                dice = " ".join(f"{self.name(w)}: {self._take_rolls(w)}" for w in event.planes)
                names = words.listed([self.name(who) for who in event.planes])
                detail = dice.replace(": Collision:", "") + " Matching dice collide."
                self.add(event.planes[0], f"{names} collide.", detail)
            case ev.Left(status="home"):
                self.say(event.who, "flies home")
            case ev.Left() if self.seen.planes[event.who].status == "landed":
                self.say(event.who, "is still on the ground at the end")
            case ev.Left() if self.seen.field.holds(self.seen.planes[event.who].at):
                off = "is not over his own lines at the end, and so is driven off"
                dogfight = not (self.seen.missions or self.seen.patrol_side)
                self.say(event.who, "is still up at the end" if dogfight else off)
            case ev.Left():
                self.say(event.who, "flies off the map, and out of the battle")
            case ev.Remark():
                self._remark(event)
            case ev.BattleEnded():
                outcome = event.outcome
                judged = words.reason(outcome) if outcome.verdicts else ""
                sums = points.working(self.seen, outcome.points) if outcome.points else ""
                why = " ".join(filter(None, (judged, ENDINGS[outcome.ended_by], sums)))
                self.add("", f"{words.headline(self.seen, outcome)}.", why)

    def _remark(self, event: ev.Remark) -> None:
        # In one pass, since a pilot's name may itself hold "{other}".
        names = {"{who}": self.name(event.who), "{other}": self.name(event.other)}
        text = re.sub("{who}|{other}", lambda found: names[found[0]], event.text)
        theirs = self._take_rolls(event.other)
        dice = [
            self._take_contest(),
            (f"{self.name(event.other)}'s die. {theirs}" if theirs else ""),
        ]
        self.add(event.who, text, " ".join(filter(None, dice)))

    def _moved(self, event: ev.Moved, plane: Plane) -> None:
        deed = _FLOWN[event.move].format(band=BANDS[event.band])
        if plane.status == "landed":
            deed = "swings round on the ground"
        elif event.move in MOVES and MOVES[event.move].rise and event.band == plane.band:
            deed = "climbs away" if MOVES[event.move].rise > 0 else "dives from low"
        self.say(event.who, deed)

    def _spun(self, event: ev.Spun, plane: Plane) -> None:
        drop = f", dropping to {BANDS[event.band]}" if event.band < plane.band else ""
        if event.cause == "stall":
            self.say(
                event.who,
                f"stalls and spins{drop}",
                ("It could climb no further." if plane.band == HIGH else ""),
            )
        elif event.cause == "thrown off":
            self.say(event.who, f"loses control and spins{drop}")
        elif event.cause:
            attempt = words.SKILL_NAMES.get(event.cause, "move")
            self.say(event.who, f"botches the {attempt} and spins{drop}")
        else:
            self.say(event.who, f"is still spinning{drop}")

    def _gun_of(self, burst: ev.Fired) -> str:
        firer = self.seen.planes[burst.who]
        gun = gun_on(firer.type, (burst.direction - firer.facing) % 6, self.seen.rules)
        # A tailing shot is fired from where he was, and so perhaps not through this side.
        straight = burst.path[:1] == (step(firer.at, burst.direction),)
        return gun.name if gun and firer.type.guns and straight else ""

    def _fighting(self, event: ev.Event) -> None:
        if isinstance(event, ev.Fired):
            self.gun = self._gun_of(event)
        match event:
            case ev.Fired(struck=()):
                firer = self.seen.planes[event.who]
                way = words.GUN_SIDES[(event.direction - firer.facing) % 6]
                self.say(event.who, f"fires {way} and misses", why_missed(self.seen, firer, event))
            case ev.Hurt():
                self._hurt(event, self.seen.planes[event.who])
            case ev.Downed():
                self.say(event.who, words.LOSSES.get(event.cause, "goes down"), self._credit(event))
            case ev.FateDecided():
                escape = "parachutes to safety" if event.parachute else "survives the crash"
                hopeless = event.fate == "killed" and event.who not in self.rolls
                detail = "Without a parachute there was no chance." if hopeless else ""
                if event.fate == "safe" and event.who not in self.rolls:
                    escape = "gets back too"
                self.say(event.who, _FATES.get(event.fate, escape), detail)

    def _credit(self, event: ev.Downed) -> str:
        planes = self.seen.planes
        friends = [w for w in event.credited if planes[w].side == planes[event.who].side]
        if enemies := [self.name(who) for who in event.credited if who not in friends]:
            return f"The kill goes to {words.listed(enemies)}."
        names = words.listed([self.name(who) for who in friends])
        return f"It was his own side's fire, from {names}, and is no kill." if names else ""

    def _hurt(self, event: ev.Hurt, target: Plane) -> None:
        left = max(0, target.strength_left - event.amount)
        state = f"{target.name} has {left} strength left."
        if not event.by:
            source = _HURT_BY.get(event.cause, f"from the {event.cause.replace('_', ' ')}")
            self.say(event.who, f"takes {event.amount} damage {source}", state, event.amount)
            return
        base = event.amount - sum(change for _, change in event.bonuses)
        sums = "".join(f", {change:+} {why}" for why, change in event.bonuses).replace(" -", " −")
        friend = "his comrade " if self.seen.planes[event.by].side == target.side else ""
        at_range = f"{self.gun} at range" if self.gun else "Range"
        detail = f"{at_range} {event.range} does {base}{sums}. {state}"
        self.say(event.by, f"hits {friend}{target.name} for {event.amount}", detail, event.amount)

    def _below(self, event: ev.Event) -> None:
        match event:
            case ev.Strafed():
                self.say(event.who, "strafes the trench")
            case ev.BombDropped(site=""):
                self.say(event.who, "drops a bomb on open ground")
            case ev.SiteHit():
                site = next(site for site in self.seen.sites if site.id == event.site)
                verb = "bombs" if site.kind == "target" else "hits"
                left = f"It has {words.counted(max(0, site.points - event.amount), 'point')} left."
                deed = f"{verb} {self.name(site.id)} for {event.amount}"
                self.say(event.by, deed, left, event.amount)
            case ev.SiteDestroyed():
                for who in event.by:
                    self.say(who, f"destroys {self.name(event.site)}")
            case ev.FlakFired() if event.band != self.seen.planes[event.who].band:
                self.say(event.who, "is missed by flak", f"It bursts at {BANDS[event.band]}.")
            case ev.Landed():
                self.say(event.who, "lands beside the downed pilot")
            case ev.Boarded():
                self.say(event.who, f"takes {self.name(event.passenger)} aboard")
            case ev.TookOff():
                self.say(event.who, "takes off into the wind")
            case ev.CardTurned():
                left = f"{words.counted(event.left, 'card')} to go."
                self.add("", f"The card: {encounter_words(event.kinds)}.", left)
            case ev.Arrived():
                plane = event.plane
                heading = f"at {BANDS[plane.band]}, heading {words.DIRECTIONS[plane.facing]}"
                self.add("patrol", f"Sighted: {plane.type.name} {heading}.")


def encounter_words(kinds: tuple[str, ...]) -> str:
    groups = [words.counted(kinds.count(kind), kind) for kind in dict.fromkeys(kinds)]
    return words.listed(groups) or "a false alarm"
