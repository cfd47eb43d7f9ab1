"""The workshop's left panel: every stat, the looks, and the file that they make."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.core.aircraft import HANDLING_STATS, Swings
from game.core.character import PRINTED_SWINGS, fancy_needs, flies_fancy
from game.core.moves import MOVES
from game.core.sheet import PHASES
from game.drawing import icons, theme
from game.files.catalogue import pictures_in_folder, players_folder
from game.files.character import BARRABLE
from game.files.looks import COLOURS, PAINTED_PARTS, read_colour
from game.files.stats import OPTIONAL_STATS, ROLLED_STATS, STATS, parse_stat, stat_of, stat_words
from game.files.values import lone_value
from game.report.words import sentence
from game.scenes.scene import Scene
from game.scenes.workshop.bench import Bench
from game.scenes.workshop.gun_editor import GunEditor
from game.scenes.workshop.rows import CONTROL_WIDTH, Row, heading, marked, stepper_row, toggle_row
from game.ui.kit.area import Area
from game.ui.kit.canvas import text_height
from game.ui.kit.widgets import SCROLLBAR, Ui

_TABS = (
    ("stats", "Stats"),
    ("guns", "Guns"),
    ("turning", "Turns"),
    ("looks", "Looks"),
    ("about", "About"),
    ("file", "File"),
)
_ROLLED = "rolled_handling"
_ROW, _GAP = 28, 4
_TIPS = {
    "kind": "Sets its missions, and its guns and fancy moves until you choose those.",
    "ammo": "Bursts that it can fire.",
    "ammo_dice": "Dice added to its ammunition at take-off.",
    "strength": "The damage that brings it down.",
    "strength_dice": "Dice added to its strength at take-off.",
    _ROLLED: "Its moves and climbs are rolled at take-off, as an experimental scout's are.",
    "moves": "How many of phases 1 to 3 it moves in.",
    "fourth_phase": "It may also move in phase 4.",
    "climbs": "Bands that it can climb in a turn with no roll.",
    "climb_every": "At 2, a turn with a climb is followed by one without.",
    "extra_climb": "The d6 needed for one climb more than its allowance.",
    "back_to_back_climbs": "If not, a climb may not be followed by a climb or a fancy move.",
    "pull_out": "Added to each roll to pull out of a spin.",
    "quirky": "Each turn, on a low die, one of its moves becomes Ahead without fire.",
    "agility": "A is best. For initiative, tailing and the cockpit sequence.",
    "acceleration": "For the energy rule: how fast its moves a turn may change.",
    "dive_limit": "For the energy rule: the energy that it can hold safely.",
    "fragile": "For the energy rule: its wings fold more easily.",
    "late": "In a campaign, only those who roll for a late type may fly it.",
}
_SWING_TIP = "The most turns, turning dives and slip-turns in one game turn."


class Editor:
    """The tabs on which a design is edited. It shows only the stats that a battle could read."""

    def __init__(self, scene: Scene, bench: Bench) -> None:
        self._scene, self._bench = scene, bench
        self._tab = _TABS[0][0]
        self.guns = GunEditor(bench, scene.app.notify)
        self._refusal = ("", "")  # a text field, and what is wrong with what is typed in it

    @property
    def on_guns(self) -> bool:
        return self._tab == "guns"

    def build(self, ui: Ui, area: Area) -> None:
        ui.segments("tab", area.take_top(30, 10), _TABS, self._tab, self._turn_to)
        field, cause = self._refusal
        if cause and ui.memory.editing and ui.memory.editing.id != field:
            self._refusal = ("", "")
        elif cause:
            ui.paragraph(cause, area.take_bottom(40, 4), theme.LABEL, theme.FIRE, elide=True)
        if self._tab == "file":
            self._file(ui, area)
            return
        pages: dict[str, Callable[[], list[Row]]] = {
            "stats": self._stats,
            "guns": self.guns.rows,
            "turning": partial(_turning_rows, self._bench),
            "looks": self._looks,
            "about": self._about,
        }
        rows = pages[self._tab]()
        with ui.scroll(f"page:{self._tab}", area, len(rows) * (_ROW + _GAP)) as page:
            for row in rows:
                row(ui, page.take_top(_ROW, _GAP))

    def _turn_to(self, tab: str) -> None:
        self._tab, self._refusal = tab, ("", "")

    def _stats(self) -> list[Row]:
        rolled = self._bench.flown.rolled_handling
        handling = [name for name in STATS if name in HANDLING_STATS and not rolled]
        sections = {
            "Fighting": ("kind", "strength", "ammo", "strength_dice", "ammo_dice"),
            "Flying": (*handling, "pull_out", "quirky", _ROLLED),
            "For these optional rules": tuple(OPTIONAL_STATS),
        }
        rows: list[Row] = []
        for title, names in sections.items():
            if shown := list(filter(self._bench.counts, names)):
                rows.append(partial(heading, title))
                rows += [self._rolled if n == _ROLLED else partial(self._stat, n) for n in shown]
        return rows

    def _about(self) -> list[Row]:
        return [partial(self._stat, name) for name, stat in STATS.items() if not stat.in_play]

    def _stat(self, name: str, ui: Ui, row: Area) -> None:
        bench, stat, id, tip = self._bench, STATS[name], f"stat:{name}", _TIPS.get(name, "")
        value, change = stat_of(bench.flown, name), partial(bench.set_stat, name)
        if (base := bench.flown_base) and stat_of(base, name) != value:
            ui.card(row.inset(-2, -1), theme.SELECTED, theme.BRASS)
            if stat.form == "flag":
                was = "has this" if stat_of(base, name) else "lacks this"
            else:
                was = f"has {stat_words(base, name)}"
            tip = f"{tip} The {base.name} {was}.".strip()
        if stat.form == "flag":
            ui.toggle(id, row, stat.label, bool(value), change, tip=tip)
            return
        cell = row.take_right(row.w - 56 if stat.form == "text" else CONTROL_WIDTH, 4)
        ui.text(stat.label, row.inset(4, 0), theme.CONTROL)
        ui.tip(f"{id}:label", row, tip)
        if stat.choices:
            options = [(each, each[0].upper() + each[1:]) for each in stat.choices]
            self._scene.select(ui, id, cell, options, str(value), change)
        elif stat.in_play:
            allowed = range(stat.low, stat.high + 1)
            # Dice have a row of their own.
            label = "" if name in ROLLED_STATS else stat_words(bench.flown, name)
            ui.stepper(id, cell, int(value), allowed, change, label)
        else:
            typed = partial(self._type_stat, id, name)
            ui.field(id, cell, str(value or ""), typed, longest=80 if stat.form == "text" else 6)

    def _type_stat(self, id: str, name: str, text: str) -> None:
        self._refusal = (id, "")
        try:
            self._bench.set_stat(
                name, parse_stat(name, text or ("0" if STATS[name].form != "text" else ""))
            )
        except ValueError as error:
            self._refusal = (id, str(error))

    def _rolled(self, ui: Ui, row: Area) -> None:
        bench = self._bench

        def change(rolled: bool) -> None:
            bench.edit(bench.design.with_rolled_handling(rolled, bench.catalogue, bench.rules))

        rolled = bool(bench.flown.rolled_handling)
        ui.toggle(f"stat:{_ROLLED}", row, "Rolled handling", rolled, change, tip=_TIPS[_ROLLED])

    def _looks(self) -> list[Row]:
        catalogue = self._bench.catalogue
        airframes = [(key, catalogue.types[key].name) for key in catalogue.historical]
        pictures = {*pictures_in_folder(), self._bench.aircraft.look.get("picture", "")} - {""}
        files = [(path, Path(path).name) for path in sorted(pictures)]
        tip = f"Your own drawing, nose up, in place of the airframe. Put it in {players_folder()}."
        rows: list[Row] = [
            partial(self._look, "airframe", [("", "To suit its class"), *airframes], ""),
            partial(self._look, "picture", [("", "None"), *files], tip),
            partial(heading, "Paint"),
        ]
        for part in PAINTED_PARTS:
            rows += [partial(self._paint, part), partial(self._swatches, part)]
        return rows

    def _look(self, key: str, options: list[tuple[str, str]], tip: str, ui: Ui, row: Area) -> None:
        ui.text(key.capitalize(), row.take_left(84).inset(4, 0), theme.CONTROL)
        chosen, change = self._bench.aircraft.look.get(key, ""), partial(self._bench.set_look, key)
        self._scene.select(ui, f"look:{key}", row, options, chosen, change, tip=tip)

    def _paint(self, part: str, ui: Ui, row: Area) -> None:
        id, colour = f"look:{part}", self._bench.aircraft.look.get(part, "")
        clear = partial(self._bench.set_look, part, "") if colour else None
        ui.button(
            f"{id}:clear", row.take_right(_ROW, 4), "", clear, icon=icons.UNDO, tip="Factory paint"
        )
        tip = "A colour's name, or a code like #b3261e"
        ui.field(
            id, row.take_right(92), colour, partial(self._type_colour, id, part), longest=8, tip=tip
        )
        ui.text(part.capitalize(), row.inset(4, 0), theme.CONTROL)

    def _type_colour(self, id: str, part: str, text: str) -> None:
        colour = read_colour(lone_value(part, text))
        if colour or not text:
            self._refusal = id, ""
            self._bench.set_look(part, colour)
        else:
            self._refusal = id, f"“{text}” is not a colour. Type a name, or a code like #b3261e."

    def _swatches(self, part: str, ui: Ui, row: Area) -> None:
        cells = row.take_top(_ROW - 4).inset(4, 0).columns(len(COLOURS), 2)
        for (name, colour), cell in zip(COLOURS.items(), cells, strict=True):
            id, paint = f"look:{part}:{name}", partial(self._bench.set_look, part, colour)
            ui.control(id, cell, paint, name.capitalize(), tab_stop=False)
            lit = colour == self._bench.aircraft.look.get(part) or ui.memory.hover == id
            ui.card(
                cell.inset(-1 if lit else 0), colour, theme.INK if lit else theme.SOFT, 1 + lit, 3
            )

    def _file(self, ui: Ui, area: Area) -> None:
        bench, width = self._bench, area.w - SCROLLBAR - 24
        text = bench.design.text(bench.catalogue).rstrip().replace("\n  ", "\n\u00a0\u00a0\u00a0")
        where = f"Kept in {players_folder()}. Edit it there, and it changes here at once."
        height, below = text_height(text, width) + 20, text_height(where, width, theme.LABEL)
        with ui.scroll("page:file", area, height + 10 + below) as page:
            sheet = page.take_top(height, 10)
            ui.card(sheet, theme.HOVER)
            ui.paragraph(text, sheet.inset(12, 10), elide=True)
            ui.paragraph(where, page, theme.LABEL, theme.SOFT, elide=True)


def _turning_rows(bench: Bench) -> list[Row]:
    return [
        partial(heading, "Swings"),
        *(marked(bench.differs("swings"), row) for row in _swings_rows(bench)),
        partial(heading, "Fancy moves"),
        *_fancy_rows(bench),
        partial(heading, "It can fly"),
        *(_move_row(bench, code) for code in BARRABLE),
    ]


def _swings_rows(bench: Bench) -> list[Row]:
    now, change = bench.flown.swings or PRINTED_SWINGS, partial(bench.set_stat, "swings")
    apart = now != Swings.either_way(now.total)

    def count(id: str, label: str, most: int, swings: Callable[[int], Swings]) -> Row:
        allowed, shown = range(1, max(PHASES, most) + 1), ("any" if most >= PHASES else "")
        return stepper_row(id, label, most, allowed, lambda n: change(swings(n)), shown, _SWING_TIP)

    def split(on: bool) -> None:
        most = max(now.left, now.right)
        change(Swings.each_way(most, most) if on else Swings.either_way(most))

    tip = "For a type that turns better one way than the other."
    toggle = toggle_row("stat:swings:apart", "Count each way by itself", apart, split, tip)
    if not apart:
        return [toggle, count("stat:swings", "Swings a turn", now.total, Swings.either_way)]
    return [
        toggle,
        count("stat:swings:left", "To the left", now.left, lambda n: Swings.each_way(n, now.right)),
        count("stat:swings:right", "To the right", now.right, partial(Swings.each_way, now.left)),
    ]


def _fancy_rows(bench: Bench) -> list[Row]:
    flies, needs = flies_fancy(bench.flown), fancy_needs(bench.flown, bench.rules)
    tip = "Immelmanns, slip-turns, barrel rolls and over-climbs."
    change = partial(bench.set_stat, "fancy_moves")
    toggle = toggle_row("stat:fancy_moves", "Flies fancy moves", flies, change, tip)
    tip = "The d6 that a pilot without the skill needs for one."
    change = partial(bench.set_stat, "fancy_needs")
    roll = stepper_row(
        "stat:fancy_needs", "Unskilled, needs", needs, range(1, 7), change, f"{needs}+", tip
    )
    rows = [marked(bench.differs("fancy_moves"), toggle)]
    return [*rows, marked(bench.differs("fancy_needs"), roll)] if flies else rows


def _move_row(bench: Bench, code: str) -> Row:
    barred, base, move = bench.flown.barred, bench.flown_base, MOVES[code]
    possible = flies_fancy(bench.flown) or not move.skill

    def change(_: bool) -> None:
        bench.set_stat(
            "barred", tuple(each for each in BARRABLE if (each in barred) != (each == code))
        )

    label, tip = f"{sentence(move.name)} ({code})", "" if possible else "It flies no fancy moves."
    flies = possible and code not in barred
    row = toggle_row(f"stat:barred:{code}", label, flies, change if possible else None, tip)
    return marked(bool(base and (code in base.barred) != (code in barred)), row)
