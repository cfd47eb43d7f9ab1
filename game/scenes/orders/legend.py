"""One line that says what the marks of the heat map, or of an enemy's reach, mean."""

from game.ui.board import heat_map
from game.ui.kit import icons, lettering, theme
from game.ui.kit.area import Area
from game.ui.kit.widgets import Ui

HEIGHT = 28
_SWATCH, _GAP = 20, 10


def likely(ui: Ui, strip: Area, phase: int, band: int) -> None:
    keys = (
        (heat_map.level(2), "likely at your height"),
        (heat_map.other_height(3), "another"),
        (heat_map.fire(3), "his fire"),
    )
    tip = "The stronger the mark, the likelier. It is judged from what everyone can see."
    _line(ui, strip, f"Enemy in phase {phase}:", band, keys, tip)


def reach(ui: Ui, strip: Area, name: str, phase: int, band: int) -> None:
    keys = (
        (heat_map.level(2), "your height"),
        (heat_map.level(0), "another"),
        (icons.CLOSE, "his fire"),
    )
    title = f"{lettering.elided(name, theme.STRONG, 60)}'s reach, phase {phase}:"
    _line(ui, strip, title, band, keys, "Everywhere that he could be and fire, however unlikely.")


def _line(
    ui: Ui, strip: Area, title: str, band: int, keys: tuple[tuple[str, str], ...], tip: str
) -> None:
    widths = [_SWATCH + 3 + lettering.width(text, theme.LABEL) for _, text in keys]
    lead = lettering.width(title, theme.STRONG)
    card = strip.take_right(min(strip.w, lead + sum(widths) + _GAP * len(keys) + 44))
    ui.panel(card)
    ui.tip("legend", card, tip)
    row = card.inset(9, 0)
    row.take_left(ui.text(title, row, theme.STRONG), _GAP)
    for index, (drawing, text) in enumerate(keys):
        ui.icon(drawing, row.take_left(_SWATCH, 3), _SWATCH, theme.FIRE)
        row.take_left(ui.text(text, row, theme.LABEL), _GAP if index else 4)
        if not index:
            ui.icon(icons.band(band), row.take_left(21, _GAP), 21)
