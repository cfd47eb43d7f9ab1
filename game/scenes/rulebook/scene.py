"""The rulebook: chapters down the side, and the page."""

from functools import lru_cache, partial

import pygame

from game.scenes.chrome import top_bar
from game.scenes.manager import App
from game.scenes.orders.wording import move_name
from game.scenes.rulebook import diagrams
from game.scenes.rulebook.chapters import Block, Diagram, Heading, Paragraph, Table, chapters
from game.scenes.scene import Scene
from game.ui.kit import keys, lettering, theme
from game.ui.kit.area import Area
from game.ui.kit.canvas import flow_height
from game.ui.kit.widgets import SCROLLBAR, Look, Ui

_INDENT = 26
_GAP = 10
_CAPTION = 40


@lru_cache(maxsize=64)
def _column_widths(table: Table, width: float) -> list[float]:
    """Narrow columns get all that they want, and wide ones share what is left."""
    wanted = [
        max(sum(lettering.width(run.text, run.style) for run in cell) for cell in column) + 18
        for column in zip(*table.rows, strict=True)
    ]
    widths, left = [0.0] * len(wanted), width
    for done, index in enumerate(sorted(range(len(wanted)), key=wanted.__getitem__)):
        widths[index] = min(wanted[index], left / (len(wanted) - done))
        left -= widths[index]
    return [each + left / len(widths) for each in widths]


def _row_heights(table: Table, width: float) -> list[float]:
    widths = _column_widths(table, width)
    return [
        max(flow_height(cell, w - 14) for cell, w in zip(row, widths, strict=True)) + 10
        for row in table.rows
    ]


def _across(width: float) -> int:
    return int((width + 6) // (diagrams.SIZE[0] + 6))


@lru_cache(maxsize=512)
def _height(block: Block, width: float) -> float:
    if isinstance(block, Heading):
        return 42
    if isinstance(block, Paragraph):
        return flow_height(block.runs, width - _INDENT * block.depth)
    if isinstance(block, Table):
        return sum(_row_heights(block, width))
    return -(-len(block.moves) // _across(width)) * (diagrams.SIZE[1] + _CAPTION)


class RulebookScene(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.chapter = 0

    def turn_to(self, chapter: int) -> None:
        self.chapter = chapter % len(chapters())
        self.memory.scrolls.pop("page", None)
        self.app.sound.play("page")

    def build(self, ui: Ui) -> None:
        hint = "Arrows turn and scroll the pages"
        area = top_bar(ui, self, "Rulebook", hint, back="Close").inset(12)
        area = area.centred(min(area.w, 1120), area.h)
        contents = area.take_left(290, 12)
        ui.panel(contents)
        with ui.scroll("contents", contents.inset(10), 38 * len(chapters())) as rows:
            for index, chapter in enumerate(chapters()):
                row = rows.take_top(34, 4)
                look: Look = "chosen" if index == self.chapter else "bare"
                ui.plate(f"chapter:{index}", row, partial(self.turn_to, index), look)
                ui.text(chapter.title, row.inset(10, 0), theme.NAME.sized(16))
        ui.panel(area)
        inside, chapter = area.inset(26, 12), chapters()[self.chapter]
        width = inside.w - SCROLLBAR - 6
        heights = [_height(block, width) for block in chapter.blocks]
        with ui.scroll("page", inside, 60 + sum(heights) + _GAP * len(heights)) as page:
            page.w = width
            ui.text(chapter.title, page.take_top(54, 6), theme.TITLE)
            for block, height in zip(chapter.blocks, heights, strict=True):
                strip = page.take_top(height, _GAP)
                if ui.visible(ui.px(strip)):
                    _draw(ui, strip, block)

    def handle(self, event: pygame.Event) -> bool:
        if event.type != pygame.KEYDOWN or event.key not in keys.ARROWS:
            return False
        across, down = keys.ARROWS[event.key]
        self.memory.scrolls["page"].move(60 * down)
        if across:
            self.turn_to(self.chapter + across)
        return True


def _draw(ui: Ui, area: Area, block: Block) -> None:
    if isinstance(block, Heading):
        ui.text(block.text, area.take_bottom(30), theme.SUBHEADING.sized(22))
    elif isinstance(block, Paragraph):
        margin = area.take_left(_INDENT * block.depth).take_right(_INDENT).take_top(22)
        ui.text(block.bullet, margin, theme.NAME, theme.BRASS_EDGE)
        ui.flow(block.runs, area)
    elif isinstance(block, Table):
        _table(ui, area, block)
    else:
        _diagrams(ui, area, block)


def _table(ui: Ui, area: Area, table: Table) -> None:
    widths, heights = _column_widths(table, area.w), _row_heights(table, area.w)
    for number, (cells, height) in enumerate(zip(table.rows, heights, strict=True)):
        row = area.take_top(height)
        ui.fill(row, theme.SUNK if not number else theme.CARD if number % 2 else theme.PAPER)
        for cell, width in zip(cells, widths, strict=True):
            ui.flow(cell, row.take_left(width).inset(7, 5))


def _diagrams(ui: Ui, area: Area, diagram: Diagram) -> None:
    (w, h), across = diagrams.SIZE, _across(area.w)
    for index, code in enumerate(diagram.moves):
        row, column = divmod(index, across)
        cell = Area(area.x + column * (w + 6), area.y + row * (h + _CAPTION), w, h)
        ui.picture(diagrams.picture(code, ui.scale), cell)
        ui.card(cell, "", theme.RULE, radius=0)
        ui.text(code, Area(cell.x + 6, cell.y + 3, 50, 22), theme.CODE)
        ui.text(move_name(code), Area(cell.x, cell.bottom, w, 26), theme.WRITTEN, align="centre")
