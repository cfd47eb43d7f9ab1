"""What anyone can see of another aircraft: the one pointed at, or else the nearest enemy."""

from game.core.character import guns_of, sides_of
from game.core.hexes import distance
from game.core.sheet import SCOUT_GUN_SIDES
from game.core.state import Plane
from game.core.view import View
from game.report import words
from game.scenes.orders import wording
from game.ui import fields_of_fire
from game.ui.kit import icons, theme
from game.ui.kit.area import Area
from game.ui.kit.canvas import text_height
from game.ui.kit.widgets import Ui

HEIGHT = 70
_NOTE = theme.WRITTEN.sized(14)


def height(plane: Plane, width: float) -> float:
    """With its line on how it is flown."""
    return HEIGHT + text_height(wording.how_to_fly(plane.type), width - 16, _NOTE)


def build(ui: Ui, area: Area, seen: View, plane: Plane, own: Plane) -> None:
    ui.card(area)
    inner = area.inset(8, 5)
    guns, advice = guns_of(plane.type, seen.rules), wording.how_to_fly(plane.type)
    ui.tip("other-aircraft", area, f"{fields_of_fire.in_words(guns)} {advice}".strip())
    below = inner.take_bottom(area.h - HEIGHT)
    if below.h >= _NOTE.line_height:
        ui.paragraph(advice, below, _NOTE, theme.SOFT, elide=True)
    fields_of_fire.draw(ui, inner.take_left(60, 6), guns)
    name, condition, powers = inner.rows(3)
    ui.icon(icons.band(plane.band), name.take_right(27, 6), 27)
    away = f"range {distance(own.at, plane.at)}"
    name.take_right(ui.text(away, name, theme.LABEL, theme.SOFT, "right"), 6)
    ui.text(f"{plane.name}, {plane.type.name}", name, theme.NAME.sized(15), elide=True)
    left = f"{plane.strength_left} strength and {plane.ammo} ammo left"
    ui.text(left, condition, theme.TAG, elide=True)
    moves = f"{plane.handling.moves}{'+1' * plane.handling.fourth_phase} moves"
    sides = sides_of(plane.type)
    fires = "fires all round" if len(sides) == 6 else f"fires {words.counted(len(sides), 'way')}"
    fires = "fires forward" if set(sides) == set(SCOUT_GUN_SIDES) else fires if sides else "unarmed"
    told = f"{moves}, {words.counted(plane.climb_allowance, 'climb')}, {fires}"
    ui.text(told, powers, theme.LABEL, theme.SOFT, elide=True)
