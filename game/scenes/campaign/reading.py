"""Lines read out one at a time. The dice tumble for show: their results are already saved."""

from collections.abc import Callable

from game.campaign import titles
from game.campaign.records import Career, Die, Line
from game.scenes.campaign import parts
from game.ui.kit import icons, theme
from game.ui.kit.area import Area
from game.ui.kit.controls import Scroll
from game.ui.kit.widgets import Ui

_PAUSE, _TUMBLE = 0.45, 1.0  # seconds before a plain line, and before one with a die
_FACES_A_SECOND = 14
_FANFARES = ("medal", "letter", "rank")


def _height(line: Line) -> int:
    return 104 if line.award else 62 if line.dice else 46


class Reading:
    def __init__(self, play: Callable[[str], object]) -> None:
        self._play = play
        self.show([], 0)

    def show(self, lines: list[Line], already_read: int) -> None:
        self.lines, self._read, self._follow = lines, already_read, True
        self._start_line()

    def _start_line(self) -> None:
        self._waited = 0.0
        if self.busy and self.unread[0].dice:
            self._play("dice")

    @property
    def unread(self) -> list[Line]:
        return self.lines[self._read :]

    @property
    def busy(self) -> bool:
        return bool(self.unread)

    def finish(self) -> None:
        self._read, self._follow = len(self.lines), True

    def update(self, seconds: float) -> bool:
        if not self.busy:
            return False
        self._waited += seconds
        line = self.unread[0]
        if self._waited >= (_TUMBLE if line.dice else _PAUSE):
            self._play("victory" if line.award in _FANFARES else "seal")
            self._read, self._follow = self._read + 1, True
            self._start_line()
        return True

    def build(self, ui: Ui, area: Area, career: Career) -> None:
        tumbling = self.unread[0].dice if self.busy else []
        height = sum(_height(line) + 4 for line in self.lines[: self._read]) + 104 * len(tumbling)
        if self._follow:
            ui.memory.scrolls["reading"], self._follow = Scroll(height), False
        with ui.scroll("reading", area, height) as page:
            for line in self.lines[: self._read]:
                _line(ui, page.take_top(_height(line), 4), line, career)
            for thrown in tumbling:
                self._tumble(ui, page.take_top(100), thrown.sides)

    def _tumble(self, ui: Ui, row: Area, sides: int) -> None:
        tick, left = int(self._waited * _FACES_A_SECOND), 1 - self._waited / _TUMBLE
        face = (tick * tick + 3 * tick + 1) // 2 % sides + 1
        row.x += row.w * 0.6 * left**2
        place = row.take_left(104).moved(0, -10 * left * (tick % 3 - 1))
        if sides == 6:
            ui.icon(icons.placed(icons.die(face), angle=tick % 6 * 30, scale=0.75), place, 96)
        else:
            parts.die(ui, place.centred(76, 76), Die(sides, face))


def _line(ui: Ui, row: Area, line: Line, career: Career) -> None:
    ui.card(row, *((theme.SELECTED, theme.BRASS_EDGE, 2) if line.award else ()))
    inner = row.inset(14, 12 if line.award else 7)
    for thrown in line.dice:
        parts.die(ui, inner.take_left(inner.h, 14), thrown)
    if line.rp:
        ink = theme.GOOD if line.rp > 0 else theme.SOFT if line.award else theme.FIRE
        points = "RP to 0" if line.award == "rank" else f"{titles.signed(line.rp)} RP"
        ui.text(points, inner.take_right(72, 8), theme.SUBHEADING, ink, "right")
    if not line.award:
        ui.text(line.text, inner, theme.PROSE.sized(18), elide=True)
        return
    ui.icon(parts.badge(career, line.award), inner.take_right(80, 8), 80)
    title, _, effect = line.text.partition(": ")
    words = inner.centred(inner.w, 62 if effect else 36)
    ui.text(title, words.take_top(36), theme.HEADING)
    ui.text(effect[:1].upper() + effect[1:], words, theme.WRITTEN, theme.SOFT)
