"""The rulebook in the game: its Markdown as blocks, the chapters down the side, and the page."""

import re
from functools import cache, lru_cache, partial
from typing import NamedTuple

import pygame
from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode
from pygame import Vector2

from game.core.hexes import MEDIUM, step
from game.core.moves import MOVES, destination
from game.drawing import icons, theme
from game.files.catalogue import stock_catalogue
from game.paths import DATA
from game.scenes.chrome import top_bar
from game.scenes.manager import App
from game.scenes.scene import Scene
from game.sheet.wording import move_name
from game.ui.art import aircraft
from game.ui.board import marks, poses
from game.ui.board.camera import world
from game.ui.board.poses import DrawnPose
from game.ui.kit import keys, lettering
from game.ui.kit.area import Area
from game.ui.kit.canvas import flow_height
from game.ui.kit.lettering import Run
from game.ui.kit.widgets import SCROLLBAR, Look, Ui

Runs = tuple[Run, ...]
_DIAGRAM = re.compile(r"<!-- diagram: (.+?) -->")
_PROSE = theme.PROSE.sized(17)
_INDENT = 26
_GAP = 10
_CAPTION = 40
SIZE = (118, 140)
_RADIUS = 23
_START = (4, 4)


class Heading(NamedTuple):
    text: str


class Paragraph(NamedTuple):
    runs: Runs
    bullet: str = ""
    depth: int = 0


class RulebookTable(NamedTuple):
    rows: tuple[tuple[Runs, ...], ...]  # the first is the head


class Diagram(NamedTuple):
    moves: tuple[str, ...]


Block = Heading | Paragraph | RulebookTable | Diagram


class RulebookChapter(NamedTuple):
    title: str
    blocks: tuple[Block, ...]


@cache
def chapters() -> tuple[RulebookChapter, ...]:
    parser, found = MarkdownIt().enable("table"), []
    for path in sorted((DATA / "rulebook").glob("*.md")):
        title, *nodes = SyntaxTreeNode(parser.parse(path.read_text("utf-8"))).children
        blocks = tuple(block for node in nodes for block in _blocks(node, 0))
        found.append(RulebookChapter(title.children[0].content, blocks))
    return tuple(found)


def _blocks(node: SyntaxTreeNode, depth: int) -> list[Block]:
    if node.type == "heading":
        return [Heading("".join(run.text for run in _runs(node, _PROSE)))]
    if node.type == "table":
        rows = [row for part in node.children for row in part.children]
        style = theme.BODY.sized(15)
        return [
            RulebookTable(tuple(tuple(_runs(cell, style) for cell in row.children) for row in rows))
        ]
    if node.type == "html_block":
        return [Diagram(tuple(moves.split())) for moves in _DIAGRAM.findall(node.content)]
    if node.type not in ("bullet_list", "ordered_list"):
        return [Paragraph(_runs(node, _PROSE), depth=depth)]
    blocks: list[Block] = []
    for item in node.children:
        first, *rest = (block for child in item.children for block in _blocks(child, depth + 1))
        bullet = f"{item.info}." if item.info else "•"
        blocks += [first._replace(bullet=bullet) if isinstance(first, Paragraph) else first, *rest]
    return blocks


def _runs(node: SyntaxTreeNode, style: theme.Style, colour: str = theme.INK) -> Runs:
    if node.type == "code_inline":
        return (Run(node.content, theme.CODE.sized(style.size), theme.BRASS_EDGE),)
    if node.type == "strong":
        style = style._replace(face="serif-bold" if style.face == "serif" else "bold")
        colour = theme.FIRE if node.children[-1].content.startswith("Ruling") else colour
    elif node.type == "em":
        style = style._replace(face="italic")
    if not node.children:
        return (Run(" " if node.type == "softbreak" else node.content, style, colour),)
    return tuple(run for child in node.children for run in _runs(child, style, colour))


@lru_cache(maxsize=64)
def _column_widths(table: RulebookTable, width: float) -> list[float]:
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


def _row_heights(table: RulebookTable, width: float) -> list[float]:
    widths = _column_widths(table, width)
    return [
        max(flow_height(cell, w - 14) for cell, w in zip(row, widths, strict=True)) + 10
        for row in table.rows
    ]


def _across(width: float) -> int:
    return int((width + 6) // (SIZE[0] + 6))


@lru_cache(maxsize=512)
def _height(block: Block, width: float) -> float:
    if isinstance(block, Heading):
        return 42
    if isinstance(block, Paragraph):
        return flow_height(block.runs, width - _INDENT * block.depth)
    if isinstance(block, RulebookTable):
        return sum(_row_heights(block, width))
    return -(-len(block.moves) // _across(width)) * (SIZE[1] + _CAPTION)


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
    elif isinstance(block, RulebookTable):
        _table(ui, area, block)
    else:
        _diagrams(ui, area, block)


def _table(ui: Ui, area: Area, table: RulebookTable) -> None:
    widths, heights = _column_widths(table, area.w), _row_heights(table, area.w)
    for number, (cells, height) in enumerate(zip(table.rows, heights, strict=True)):
        row = area.take_top(height)
        ui.fill(row, theme.SUNK if not number else theme.CARD if number % 2 else theme.PAPER)
        for cell, width in zip(cells, widths, strict=True):
            ui.flow(cell, row.take_left(width).inset(7, 5))


def _diagrams(ui: Ui, area: Area, diagram: Diagram) -> None:
    (w, h), across = SIZE, _across(area.w)
    for index, code in enumerate(diagram.moves):
        row, column = divmod(index, across)
        cell = Area(area.x + column * (w + 6), area.y + row * (h + _CAPTION), w, h)
        ui.picture(picture(code, ui.scale), cell)
        ui.card(cell, "", theme.RULE, radius=0)
        ui.text(code, Area(cell.x + 6, cell.y + 3, 50, 22), theme.CODE)
        ui.text(move_name(code), Area(cell.x, cell.bottom, w, 26), theme.WRITTEN, align="centre")


@lru_cache(maxsize=40)
def picture(code: str, scale: float) -> pygame.Surface:
    move, radius = MOVES[code], round(_RADIUS * scale)
    surface = pygame.Surface(Vector2(SIZE) * scale).convert()
    surface.fill(theme.CARD)
    origin = Vector2(surface.width / 2, surface.height - radius * 1.15)

    def place(point: Vector2) -> Vector2:
        return origin + (point - world(_START)) * radius

    at, facing = destination(_START, 0, move)
    end = step(at, facing) if move.power else at
    for each in {_START, end, *(step(_START, side) for side in (-1, 0, 1))}:
        fill = theme.SELECTED if each == end else "#dfe3c0"
        marks.tint(surface, place(world(each)), radius, fill, theme.RULE)
    start, stop = DrawnPose(world(_START), 0, MEDIUM), DrawnPose(world(at), facing * 60, MEDIUM)
    path = [place(poses.curve(start, stop, n / 10)) for n in range(11)] + [place(world(end))]
    marks.stroke(surface, path, theme.BRASS_EDGE, 3 * scale)
    kind = stock_catalogue().types["sopwith-camel"]
    marks.centred(surface, aircraft.ghost(kind, "allied", radius, 0), origin)
    marks.centred(surface, aircraft.sprite(kind, "allied", None, radius, facing * 60), path[-1])
    if move.rise:
        for across, band in ((-42, MEDIUM), (42, MEDIUM + move.rise)):
            spot = origin + Vector2(across, 14) * scale
            marks.icon(surface, icons.band(band), spot, 24 * scale)
            label = "from" if across < 0 else "to"
            marks.label(
                surface,
                label,
                spot - Vector2(0, 17 * scale),
                theme.LABEL.sized(14 * scale),
                theme.SOFT,
            )
    return surface
