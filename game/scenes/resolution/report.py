"""The combat report beside the map: the log so far, and how everyone stands."""

from collections.abc import Mapping, Sequence
from functools import partial

from game.core.sheet import PHASES, Sheet
from game.core.state import Plane
from game.core.view import View
from game.report import words
from game.report.log import LogLine
from game.scenes.battle.badges import badge as badge
from game.ui.art import aircraft
from game.ui.board.figures import colour_of
from game.ui.kit import icons, theme
from game.ui.kit.area import Area
from game.ui.kit.canvas import flow_height, text_height
from game.ui.kit.lettering import Run
from game.ui.kit.widgets import SCROLLBAR, Ui

_HEADING = 28
_INDENT, _DAMAGE = 28, 30


def _runs(seen: View, line: LogLine) -> list[Run]:
    name = seen.planes[line.who].name if line.who in seen.planes else ""
    if name and line.text.startswith(name):
        return [Run(name, theme.NAME.sized(16)), Run(line.text[len(name) :], theme.PROSE)]
    return [Run(line.text, theme.PROSE)]


def _phase_name(phase: int) -> str:
    return "Before the turn" if not phase else "Afterwards" if phase > PHASES else f"Phase {phase}"


class Log:
    """Lines are measured once, since the panel is built again for each step."""

    def __init__(self, seen: View, lines: Sequence[LogLine]) -> None:
        self.seen, self.lines = seen, lines
        self._width = 0.0
        self._heights: list[float] = []
        self._told = -1

    def _measure(self, line: LogLine) -> float:
        room = self._width - _DAMAGE * bool(line.damage)
        return (
            flow_height(_runs(self.seen, line), room)
            + text_height(line.detail, room, theme.LABEL)
            + 6
        )

    def build(self, ui: Ui, area: Area, told: int, fresh_from: int) -> None:
        if self._width != area.w - SCROLLBAR - _INDENT - 6:
            self._width, self._heights = area.w - SCROLLBAR - _INDENT - 6, []
        lines = [line for line in self.lines if line.event < told]
        self._heights += map(self._measure, lines[len(self._heights) :])
        total = sum(self._heights[: len(lines)]) + _HEADING * len({line.phase for line in lines})
        if told != self._told and "log" in ui.memory.scrolls:
            ui.memory.scrolls["log"].offset = total
        self._told, phase = told, -1
        with ui.scroll("log", area, total) as page:
            for line, height in zip(lines, self._heights, strict=False):
                if line.phase != phase:
                    phase = line.phase
                    ui.section(_phase_name(phase), page.take_top(_HEADING))
                row = page.take_top(height)
                if ui.visible(ui.px(row)):
                    self._line(ui, row, line, line.event >= fresh_from)

    def _line(self, ui: Ui, row: Area, line: LogLine, fresh: bool) -> None:
        if fresh and (line.damage or line.detail):
            ui.card(row, theme.SELECTED, theme.BRASS_EDGE)
        inner = Area(row.x + _INDENT, row.y + 3, self._width, row.h)
        if plane := self.seen.planes.get(line.who):
            ui.icon(badge(self.seen, plane), Area(row.x + 5, row.y + 6, 16, 16))
        if line.damage:
            figure = inner.take_right(_DAMAGE).take_top(row.h - 6)
            ui.text(f"−{line.damage}", figure, theme.CODE.sized(20), theme.FIRE, "right")
        inner.take_top(ui.flow(_runs(self.seen, line), inner))
        if line.detail:
            ui.paragraph(line.detail, inner, theme.LABEL, theme.SOFT)


def roster(
    ui: Ui, area: Area, seen: View, fresh: Mapping[str, int], sheets: Mapping[str, Sheet]
) -> None:
    """Takes what it needs, up to about half, from the foot of `area`."""
    planes = sorted(seen.planes.values(), key=lambda plane: not plane.on_map)
    most = area.h * 0.46
    step = next((h for h in (58, 46) if h * len(planes) <= most), 46 if sheets else 28)
    strip = area.take_bottom(min(most, step * len(planes)))
    ui.section("Aircraft", area.take_bottom(_HEADING), "strength left")
    with ui.scroll("roster", strip, step * len(planes)) as rows:
        for plane in planes:
            row = rows.take_top(step - 3, 3)
            if ui.visible(ui.px(row)):
                hurt, sheet = fresh.get(plane.id, 0), sheets.get(plane.id)
                key = plane.status, plane.fate, plane.band, plane.damage, plane.ammo, hurt, sheet
                build = partial(_roster_row, seen=seen, plane=plane, fresh=hurt, sheet=sheet)
                ui.part(f"roster:{plane.id}", key, row, build)


def _roster_row(
    ui: Ui, row: Area, seen: View, plane: Plane, fresh: int, sheet: Sheet | None
) -> None:
    ui.card(row, theme.CARD if plane.on_map else theme.SUNK)
    ui.tip(f"roster:{plane.id}", row, f"{plane.name}, {plane.type.name}: {plane.ammo} ammo left")
    inner = row.inset(7, 3)
    frame = inner.take_left(56 if row.h > 50 else 30, 7)
    colour = colour_of(seen, plane.id)
    ui.picture(aircraft.portrait(plane.type, plane.nation, ui.px(frame).size, colour), frame)
    status = inner.take_right(132, 6)
    if row.h > 30:
        written = "" if sheet is None else " · ".join(map(str, sheet.boxes)) or "blank"
        style, ink = (theme.STRONG, theme.FIRE) if written else (theme.LABEL, theme.SOFT)
        ui.text(
            written or plane.type.name, inner.take_bottom(inner.h * 0.45), style, ink, elide=True
        )
    ui.text(plane.name, inner, theme.NAME.sized(16), elide=True)
    if not plane.on_map:
        ui.text(words.fate_words(plane), status, theme.TAG, theme.SOFT, "right")
        return
    bar = status.take_bottom(status.h * 0.45) if row.h > 30 else None
    ui.icon(icons.band(plane.band), status.take_left(28, 4), 27)
    left = plane.strength_left
    ink = theme.FIRE if left * 3 <= plane.strength else theme.INK
    ui.text(f"{left}/{plane.strength}", status.take_right(38, 4), theme.STRONG, ink, "right")
    bar = bar or status
    ui.pips(bar.centred(bar.w, 11), left, plane.strength, min(fresh, plane.strength - left))
