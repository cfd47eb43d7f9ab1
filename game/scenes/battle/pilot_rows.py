"""The debrief's table of pilots: each one's figures, and how he fared."""

from game.core.optional.held_fire import HELD_FIRE
from game.core.state import Plane
from game.core.tally import Figures
from game.core.view import View
from game.drawing import theme
from game.ui.art import aircraft
from game.ui.art.pilot_marks import pilot_mark
from game.ui.board.figures import badge, colour_of, livery_of
from game.ui.kit.area import Area
from game.ui.kit.widgets import Ui

_COLUMNS = (
    ("Hits", "Bursts that hit an enemy. Where a miss costs ammunition, of those fired"),
    ("Dealt", "Damage done to enemy aircraft"),
    ("Taken", "Damage taken"),
    ("Kills", "Enemy aircraft shot down"),
)


def heading(ui: Ui, head: Area) -> None:
    for (name, tip), cell in zip(_COLUMNS, head.take_right(196, 8).columns(4), strict=True):
        ui.text(name, cell, theme.TAG, theme.SOFT, "centre")
        ui.tip(f"column:{name}", cell, tip)
    ui.section("Pilots", head)


def row(
    ui: Ui, area: Area, seen: View, plane: Plane, did: Figures, player: str, story: str
) -> None:
    inner = area.inset(0, 4)
    kills = sum(seen.planes[victim].side != plane.side for victim in did.victims)
    held = HELD_FIRE in seen.rules.optional  # only a burst that would hit is fired
    hits = did.bursts_hit if held else f"{did.bursts_hit}/{did.bursts}"
    values = hits, did.damage_dealt, did.damage_taken, kills
    cells = inner.take_right(196, 4).take_top(36).columns(4)
    for value, cell in zip(values, cells, strict=True):
        ui.text(str(value), cell, theme.CODE, align="centre")
    mark = pilot_mark(colour_of(seen, plane.id), theme.INK)
    ui.icon(mark, inner.take_left(16).moved(3, 0), 16)
    frame = inner.take_left(54, 4)
    kind, nation, paint = livery_of(seen, plane.id)
    size = ui.px(frame.inset(2)).size
    ui.picture(aircraft.portrait(kind, nation, size, paint), frame)
    under = Area(inner.x, inner.bottom - 20, inner.w + 192, 20)
    name = inner.take_top(34)
    ui.icon(badge(seen, plane), name.take_left(16, 6))
    name.take_left(ui.text(plane.name, name, theme.NAME, elide=True), 8)
    if name.w > 60:
        told = ", ".join(each for each in (player, plane.type.name) if each not in ("", plane.name))
        ui.text(told, name.moved(0, 1), theme.LABEL, theme.SOFT, elide=True)
    ink = theme.FIRE if plane.fate in ("killed", "prisoner") else theme.SOFT
    ui.text(story, under, theme.LABEL, ink, elide=True)
