"""Small battles for tests.

battle = Battle(plane("a", at=(4, 8)), plane("g", at=(4, 4), facing="S"))
battle.play(a="A/A BR", rolls={"a": {"fancy": [4]}})
assert battle["g"].damage == 3
"""

from dataclasses import replace

from game.core import events as ev
from game.core.aircraft import Pilot
from game.core.dice import TableDice
from game.core.ending import conclude, why_over
from game.core.hexes import BANDS, FACINGS
from game.core.resolve import open_turn, resolve
from game.core.scenario import Entry, Scenario
from game.core.setup import take_off
from game.core.sheet import parse_sheet
from game.core.state import Cloud, Mission, Site
from game.core.view import view
from game.files.catalogue import stock_catalogue
from game.files.rules import default_rules, with_switches

_PILOT_FIELDS = set(Pilot.__dataclass_fields__)


def plane(who, kind="scout-1917", at=(4, 8), facing="N", band="medium", stats=None, **more):
    """Ids that start with g are German. `more` takes the fields of both Entry and Pilot."""
    pilot = Pilot(**{key: more.pop(key) for key in _PILOT_FIELDS & set(more)})
    return Entry(
        who,
        more.pop("nation", "german" if who.startswith("g") else "allied"),
        replace(stock_catalogue().types[kind], **(stats or {})),
        pilot,
        at=at,
        facing=None if facing is None else FACINGS.index(facing),
        band=BANDS.index(band),
        **more,
    )


def cloud(*hexes, storm=False, bands=BANDS):
    return Cloud(storm, tuple(map(BANDS.index, bands)), hexes)


def balloon(at, band="medium", side="german", points=10):
    return Site(f"balloon-{at[0]}-{at[1]}", "balloon", side, at, BANDS.index(band), points)


def target(at, side="german", points=10):
    return Site(f"target-{at[0]}-{at[1]}", "target", side, at, 0, points)


def scenario(*entries, rules=None, wind="N", sun="N", allied=None, german=None, **more):
    """`rules` are switches. `allied` and `german` are missions: an id, or (id, number)."""
    missions = {
        side: Mission(mission) if isinstance(mission, str) else Mission(*mission)
        for side, mission in (("allied", allied), ("german", german))
        if mission
    }
    return Scenario(
        entries,
        with_switches(default_rules(), rules or {}),
        wind=None if wind is None else FACINGS.index(wind),
        sun=None if sun is None else FACINGS.index(sun),
        missions=missions,
        **more,
    )


class Battle:
    """Takes the arguments of `scenario`, and stands at the writing of turn 1."""

    def __init__(self, *entries, seed=1, rolls=None, **more):
        self.seed = seed
        self.state, self.events = take_off(scenario(*entries, **more), TableDice(seed, 0, rolls))
        self._opened = False
        self.open(rolls)

    def __getitem__(self, who):
        return self.state.planes[who]

    def open(self, rolls=None):
        """Start the next turn, which `play` otherwise does."""
        if not self._opened:
            dice = TableDice(self.seed, self.state.turn + 1, rolls)
            self.state, events = open_turn(self.state, dice)
            self.events = self.events + events
            self._opened = True
        return self

    def play(self, rolls=None, **sheets):
        """Play one turn. Afterwards `events` holds what its sheets led to."""
        self.open(rolls)
        orders = {who: parse_sheet(text) for who, text in sheets.items()}
        dice = TableDice(self.seed, self.state.turn, rolls)
        self.state, self.events = resolve(self.state, orders, dice)
        self._opened = False
        return self

    def end(self, rolls=None):
        ended_by = why_over(self.state) or "agreed"
        self.state, self.events = conclude(self.state, ended_by, TableDice(self.seed, "end", rolls))
        return self.state.outcome

    def view(self, side="allied"):
        return view(self.state, side)

    def pose(self, who):
        return self[who].at, FACINGS[self[who].facing], BANDS[self[who].band]

    def all(self, kind, who=None):
        return [e for e in self.events if type(e) is kind and who in (None, getattr(e, "who", 0))]

    def flown(self, who):
        """The codes of the moves made, with - for a wait."""
        steps = (e for e in self.events if type(e) in (ev.Moved, ev.Waited) and e.who == who)
        return " ".join(getattr(event, "move", "-") for event in steps)

    def rolled(self, purpose, who=None):
        return [roll for roll in self.all(ev.Rolled, who) if roll.purpose == purpose]

    def hits(self, who):
        return [hurt.amount for hurt in self.all(ev.Hurt, who) if hurt.cause == "burst"]
