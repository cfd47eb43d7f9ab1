"""What anyone can see of another aircraft: the one pointed at, or else the nearest enemy."""

from game.core.hexes import distance
from game.core.state import Plane
from game.core.view import View
from game.report import words
from game.ui.art import aircraft
from game.ui.board.figures import colour_of
from game.ui.kit import icons, theme
from game.ui.kit.area import Area
from game.ui.kit.widgets import Ui

HEIGHT = 70


def build(ui: Ui, area: Area, seen: View, plane: Plane, own: Plane) -> None:
    ui.card(area)
    inner = area.inset(8, 5)
    frame = inner.take_left(58, 8)
    colour = colour_of(seen, plane.id)
    ui.picture(aircraft.portrait(plane.type, plane.nation, ui.px(frame).size, colour), frame)
    name, condition, powers = inner.rows(3)
    ui.icon(icons.band(plane.band), name.take_right(27, 6), 27)
    away = f"range {distance(own.at, plane.at)}"
    name.take_right(ui.text(away, name, theme.LABEL, theme.SOFT, "right"), 6)
    ui.text(f"{plane.name}, {plane.type.name}", name, theme.NAME.sized(15), elide=True)
    left = f"{plane.strength_left} strength and {plane.ammo} ammo left"
    ui.text(left, condition, theme.TAG, elide=True)
    moves = f"{plane.handling.moves}{'+1' * plane.handling.fourth_phase} moves"
    guns = "fires forward" if plane.type.kind == "scout" else "fires all round"
    told = f"{moves}, {words.counted(plane.climb_allowance, 'climb')}, {guns}"
    ui.text(told, powers, theme.LABEL, theme.SOFT, elide=True)
