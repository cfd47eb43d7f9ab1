"""The workshop's right panel: what to test the design against, and how."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

from game.ai.pilots import LEVELS
from game.core.aircraft import AircraftType
from game.core.character import guns_of
from game.core.rules import Rules
from game.core.war.briefs import MISSIONS
from game.drawing import theme
from game.files.aircraft import told_apart
from game.files.limits import DEFAULT_LEVEL
from game.files.optional_rules import preset_of, presets
from game.files.rules import players_rules, with_switches
from game.files.stats import STATS
from game.lab.dials import DIALS
from game.lab.duel import Duel
from game.lab.history import last_run_of
from game.lab.matchup import DEFAULT_SEED, Matchup, why_unplayable
from game.lab.round_robin import RoundRobin
from game.lab.study import Study
from game.lab.sweeps import TUNABLE, Axis, Balance, Sweep, usual_axis
from game.lab.versions import Compare, Explain
from game.scenes.scene import Scene
from game.scenes.workshop.bench import Bench
from game.ui.kit.area import Area
from game.ui.kit.widgets import Ui

_STUDIES = {
    "duel": ("Duel", "Is it a fair fight?"),
    "sweep": ("Sweep", "How does the result change with one stat, or two?"),
    "balance": ("Balance", "What value of a stat makes the fight even?"),
    "explain": ("Explain", "What is each stat worth, of those in which the two differ?"),
    "compare": ("Compare", "Does it do better than another type, on the same seeds?"),
    "ladder": ("Round-robin", "Where does it rank among the classes and your own types?"),
}
_GAMES = (10, 20, 50, 100, 200, 500, 1000, 2000)
_SET_GAMES = {"sweep": 50, "ladder": 10}  # studies with no one question to settle; few, for speed
_AT_EVERY_LEVEL = ("duel", "balance", "explain")
_LARGEST_SIDE = 6
_ROW, _GAP = 28, 6
_Options = Sequence[tuple[object, str]]


@dataclass(slots=True)
class TrialPanel:
    """The playtest that the workshop is set up for, and the controls that set it."""

    bench: Bench
    opponent: str = ""  # blank for the type that the design is based on
    kind: str = "duel"
    stat: str = "strength"
    second_stat: str = ""
    games: int = 0  # 0 to play until the answer is clear
    size: int = 1
    ai: str = ""  # blank for every level
    clouds: bool = False
    mission: str = ""
    preset: str = ""
    seed: int = DEFAULT_SEED
    rival: str = ""  # the type that it is compared with
    _games_chosen: bool = False

    def resume(self) -> None:
        """Take up the rules and opponent that a saved design was last tried with."""
        if self.bench.filed and (run := last_run_of(self.bench.aircraft.id)):
            self.opponent = run.opponent.id
            usual = preset_of(players_rules()[0])
            self._set("preset", "" if (preset := preset_of(run.rules)) == usual else preset)

    def _opponent(self) -> str:
        catalogue = self.bench.catalogue
        wanted = (self.opponent, self.bench.design.based_on, *catalogue.classes)
        return next(key for key in wanted if key in catalogue.types)

    def _rival(self) -> str:
        """Until one is chosen, the design as it was last saved, or else what it is based on."""
        wanted = (
            self.rival,
            self.bench.design.id if self.bench.changed else "",
            self.bench.design.based_on,
            self._opponent(),
        )
        return next(key for key in wanted if key in self.bench.catalogue.types)

    def rules(self) -> Rules:
        return with_switches(players_rules()[0], {"preset": self.preset} if self.preset else {})

    def matchup(self) -> Matchup:
        return Matchup(
            self.bench.aircraft,
            self.bench.catalogue.types[self._opponent()],
            self.rules(),
            self.size,
            self.seed,
            self.ai or DEFAULT_LEVEL,
            self.ai or DEFAULT_LEVEL,
            self.clouds,
            "" if self.kind == "ladder" else self.mission,
        )

    def study(self) -> Study:
        """Raises ValueError, saying why, if it cannot be run."""
        matchup, catalogue = self.matchup(), self.bench.catalogue
        if why := why_unplayable(matchup):
            raise ValueError(why)
        if self.kind == "ladder":
            rivals = (key for key in catalogue.classes + catalogue.own if key != matchup.a.id)
            types = [matchup.a, *(catalogue.types[key] for key in rivals)]
            return RoundRobin(matchup, self.games, told_apart(types), featured=matchup.a.id)
        if self.kind == "balance":
            axis = usual_axis(self.stat, matchup.a, True, matchup.rules)
            return Balance(matchup, self.games or None, axis, not self.ai)
        if self.kind == "sweep":
            stats = dict.fromkeys(filter(None, (self.stat, self.second_stat)))
            axes = [usual_axis(stat, matchup.a, rules=matchup.rules) for stat in stats]
            return Sweep(matchup, self.games, axes if len(axes) == 1 else list(map(_coarse, axes)))
        if self.kind == "compare":
            rival = catalogue.types[self._rival()]
            return self.against(rival, "as saved" if rival.id == matchup.a.id else "")
        return (Explain if self.kind == "explain" else Duel)(
            matchup, self.games or None, not self.ai
        )

    def against(self, earlier: AircraftType, which: str) -> Study:
        """The design compared with another version. Raises ValueError, as `study` does."""
        matchup = self.matchup()
        earlier = replace(earlier, name=f"{earlier.name} ({which})") if which else earlier
        if why := why_unplayable(first := replace(matchup, a=earlier)):
            raise ValueError(f"{earlier.name} cannot fly that mission. {why}")
        return Compare(first, self.games or None, matchup.a)

    @property
    def height(self) -> float:
        return (len(self._rows()) + 1) * (_ROW + _GAP)

    def build(self, ui: Ui, scene: Scene, area: Area) -> None:
        with ui.scroll("trial", area, self.height) as page:
            for name, (label, options) in self._rows().items():
                row = page.take_top(_ROW, _GAP)
                ui.text(label, row.take_left(62), theme.LABEL, theme.SOFT)
                found = {"opponent": self._opponent(), "rival": self._rival()}
                value = found.get(name, getattr(self, name))
                tip = _STUDIES[self.kind][1] if name == "kind" else ""
                scene.select(
                    ui, f"trial:{name}", row, options, value, partial(self._set, name), tip=tip
                )
            row = page.take_top(_ROW)
            ui.text("Seed", row.take_left(62), theme.LABEL, theme.SOFT)
            tip = "The same seed gives the same games."
            ui.field("trial:seed", row, str(self.seed), self._type_seed, longest=9, tip=tip)

    def _rows(self) -> dict[str, tuple[str, _Options]]:
        stats = self._stats() if self.kind in ("sweep", "balance") else []
        duel, ladder = self.kind == "duel", self.kind == "ladder"
        games = [(n, f"{n:,}" if duel else f"{n:,} each") for n in _GAMES]
        usual_pilots = "Novice to ace" if self.kind in _AT_EVERY_LEVEL else "The usual: regular"
        rows: dict[str, tuple[str, _Options]] = {
            "kind": ("Study", [(key, name) for key, (name, _) in _STUDIES.items()]),
            "preset": (
                "Rules",
                [("", "Your usual rules"), *((k, k.capitalize()) for k in presets())],
            ),
            "rival": ("With", type_options(self.bench) if self.kind == "compare" else []),
            "opponent": ("Against", [] if ladder else type_options(self.bench)),
            "stat": ("Stat", stats),
            "second_stat": ("And", [("", "Nothing else"), *stats] if self.kind == "sweep" else []),
            "games": ("Games", games if self.kind in _SET_GAMES else [(0, "Until clear"), *games]),
            "size": ("Flight", [(n, f"{n} a side") for n in range(1, _LARGEST_SIDE + 1)]),
            "ai": ("Pilots", [("", usual_pilots), *((level, f"AI: {level}") for level in LEVELS)]),
            "clouds": ("Weather", [(False, "Clear skies"), (True, "Rolled")]),
            "mission": ("Mission", [("", "Dogfight"), *((k, m.name) for k, m in MISSIONS.items())]),
        }
        return {k: row for k, row in rows.items() if row[1] and not (ladder and k == "mission")}

    def _stats(self) -> list[tuple[str, str]]:
        """A gun is listed by itself if it is one of several, or is already chosen."""
        chosen = (self.stat, self.second_stat)
        guns = guns_of(self.bench.flown, self.bench.rules)
        stats = [(n, STATS[n].label) for n in TUNABLE if self.bench.counts(n) or n in chosen]
        for name, dial in DIALS.items():
            if 0 < dial.gun <= len(guns) > 1:
                stats.append((name, f"Damage of {guns[dial.gun - 1].name}"))
            elif (not dial.gun and self.bench.counts(name)) or name in chosen:
                stats.append((name, dial.stat.label))
        return stats

    def _set(self, name: str, value: object) -> None:
        if name == "games":
            self._games_chosen = bool(value)
        if name == "kind" and not self._games_chosen:
            self.games = _SET_GAMES.get(str(value), 0)
        setattr(self, name, value)
        self.bench.rules = self.rules()

    def _type_seed(self, text: str) -> None:
        self.seed = int("0" + "".join(filter(str.isdecimal, text)))


def type_options(bench: Bench, own: str = "{}", stock: str = "{}") -> list[tuple[str, str]]:
    """Every type, the player's first."""
    catalogue = bench.catalogue
    forms = dict.fromkeys(catalogue.own, own) | dict.fromkeys(catalogue.historical, stock)
    forms |= dict.fromkeys(catalogue.classes, stock)
    return [(key, form.format(catalogue.types[key].name)) for key, form in forms.items()]


def _coarse(axis: Axis) -> Axis:
    return axis._replace(values=axis.values[::2]) if len(axis.values) > 6 else axis
