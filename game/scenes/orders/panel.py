"""The order sheet: the pilot's card, his boxes, and the buttons that fill them."""

from collections.abc import Callable, Hashable
from copy import copy

from game.core.character import guns_of
from game.core.hexes import BANDS
from game.core.optional.hard_turns import is_flat_out
from game.core.preview import Leg
from game.core.sheet import PHASES
from game.drawing import icons, theme
from game.report import words
from game.sheet import form, wording
from game.sheet.chances import LEAST_DANGER, Chances
from game.sheet.draft import GUNS, Draft, fire_codes
from game.sheet.form import Button
from game.ui import fields_of_fire
from game.ui.art import aircraft
from game.ui.board.figures import colour_of
from game.ui.board.plan_marks import DANGER_MARKS
from game.ui.kit import lettering
from game.ui.kit.area import Area
from game.ui.kit.canvas import Align
from game.ui.kit.lettering import Run
from game.ui.kit.widgets import Look, Ui

HOW_TO_FLY = "how-to-fly"  # the line of advice on the type, which a lesson may withhold
_RECORD = 17  # the line under the name
_SMALLEST, _FULL = 470, 733  # heights between which the sheet stretches
_A_BOX, _CRAMPED = 36, 60
_FULL_GAUGE = 0.5
_MARK = 13  # the room in a move's corner for a warning, a sight or a die


class SheetPanel:
    def __init__(
        self,
        ui: Ui,
        draft: Draft,
        area: Area,
        gives_a_shot: Callable[[Leg], bool],
        player: str,
        chances: Chances | None = None,
        to_spare: float = 0,
    ) -> None:
        """It leaves `to_spare` at the foot of `area`, unless that would cramp it."""
        self.chances = chances or Chances()
        self.ui, self.draft, self.area, self.gives_a_shot = ui, draft, area, gives_a_shot
        self._record = ([player] if player not in ("", draft.plane.name) else []) + wording.record(
            draft.plane.pilot
        )
        extra = area.h - _RECORD - _SMALLEST
        sparing = extra - to_spare + _A_BOX * (PHASES - draft.rows)
        extra = min(extra, sparing) if sparing >= _CRAMPED else extra
        self._room = min(1, max(0, extra / (_FULL - _SMALLEST)))

    def size(self, tight: float, roomy: float) -> int:
        return round(tight + (roomy - tight) * self._room)

    def build(self, hot: str, aid: Hashable = None) -> Area:
        """`hot` is the control or map target pointed at. Returns the room beside the name.

        What is left of `area` afterwards is spare. `aid` must change when `gives_a_shot` does.
        """
        draft = self.draft
        key = draft, draft.sheet, draft.cursor, draft.aim, draft.typing, aid, self.chances.key

        def sheet(ui: Ui, area: Area) -> tuple[Area, Area]:
            panel = copy(self)
            panel.ui, panel.area = ui, area
            return panel._sheet(), area

        beside_name, rest = self.ui.part("sheet", (key, self._room), self.area, sheet)
        self.area.take_top(rest.y - self.area.y)
        self.ui.flow(self._explanation(hot), self.area.take_top(min(rest.h, 42)), elide=True)
        return beside_name.inset(0)

    def _sheet(self) -> Area:
        area = self.area
        beside_name = self._heading(area.take_top(self.size(28, 37) + _RECORD, self.size(2, 6)))
        self._card(area.take_top(self.size(66, 116), self.size(4, 10)))
        for index in range(self.draft.rows):
            self._box(area.take_top(self.size(27, 41), self.size(3, 5)), index)
        title = f"Phase {self.draft.cursor + 1} move" if self.draft.options() else "Moves"
        swings = wording.swings_left(self.draft.plane_at_cursor()) if self.draft.options() else ""
        if self.draft.options() and is_flat_out(self.draft.plane.hard_turns, self.draft.cursor + 1):
            swings = "flat out: straight, and no shot"
        heading = area.take_top(self.size(20, 32))
        if self.draft.options() and not swings:
            _key_to_marks(self.ui, heading, *self.chances.key)
        self.ui.section(title, heading, swings)
        for row in form.move_buttons(self.draft, self.chances):
            strip = area.take_top(self.size(38, 60), self.size(3, 5))
            widths = [_width_of(button) for button in row]
            spare = (strip.w - 3 * (len(row) - 1) - sum(widths)) / len(row)
            for button, width in zip(row, widths, strict=True):
                self._move_button(strip.take_left(width + spare, 3), button)
        if GUNS in self.draft.withheld:
            area.take_top(self.size(3, 10))
            return beside_name
        aim = self.draft.aim
        title = f"Phase {aim + 1} fire" if aim >= 0 else "Fire"
        note = wording.burst_cost(self.draft.seen.rules) if aim >= 0 else "choose a move first"
        if self.draft.has_own_guns and not (aim >= 0 and self.chances.key[0]):
            note = "damage by range" if aim >= 0 else f"damage by range  ·  {note}"
        note = note if fire_codes(self.draft) else ""
        self.ui.section(title, area.take_top(self.size(20, 32)), note)
        self._fire_buttons(area.take_top(self.size(32, 46), self.size(3, 10)))
        return beside_name

    def _heading(self, area: Area) -> Area:
        ui, record = self.ui, "  ·  ".join(self._record)
        plane, frame = self.draft.plane, area.take_left(self.size(40, 56), 8)
        colour, room = colour_of(self.draft.seen, plane.id), ui.px(frame).size
        ui.picture(aircraft.portrait(plane.type, plane.nation, room, colour), frame)
        line = area.take_bottom(_RECORD)
        ui.tip("pilot", line, record)
        ui.text(record, line, theme.BODY.sized(self.size(14, 15)), theme.SOFT, elide=True)
        beside = area.take_right(104, 6).take_top(28)
        style = theme.HEADING.sized(self.size(20, 26))
        ui.text(self.draft.plane.name, area.take_top(self.size(28, 32)), style, elide=True)
        return beside

    def _card(self, area: Area) -> None:
        ui, draft, plane = self.ui, self.draft, self.draft.plane
        ui.card(area)
        inner = area.inset(self.size(4, 6))
        frame = inner.take_left(self.size(56, 96), 10)
        guns, advice = guns_of(plane.type, draft.seen.rules), wording.how_to_fly(plane.type)
        ui.tip("stat:Fires", frame, f"{fields_of_fire.in_words(guns)} {advice}".strip())
        fields_of_fire.draw(ui, frame, guns)
        inner.take_right(4)
        roomy = inner.h >= 76
        name, *rows = inner.rows(4 if roomy else 3)
        ui.icon(icons.band(plane.band), name.take_right(28, 5), 28)
        height = words.sentence(BANDS[plane.band])
        name.take_right(ui.text(height, name, theme.LABEL, theme.SOFT, "right"), 6)
        title = (
            plane.type.name if roomy else words.counted(plane.climb_allowance, "climb") + " in hand"
        )
        ui.text(title, name, theme.NAME if roomy else theme.TAG, elide=True)
        for row, fact in zip(rows, form.facts(draft), strict=False):
            ui.tip(f"stat:{fact.name}", row, fact.tip)
            ui.text(fact.name, row.take_left(54), theme.LABEL, theme.SOFT)
            width = ui.text(fact.value + fact.unit, row, theme.STRONG, align="right")
            row.take_right(max(40, width), 4)
            if fact.whole:
                rounds = fact.name == "Ammo"
                bar = row.centred(row.w, 16 if rounds else 13)
                ui.pips(bar, fact.left, fact.whole, fact.pending, rounds=rounds)

    def _box(self, row: Area, index: int) -> None:
        ui, draft = self.ui, self.draft
        move, fire = form.box_pair(draft, self.chances, index)
        number = row.take_left(28, 8)
        ui.icon(icons.circle(15, theme.BRASS if move.on else theme.INK), number, min(26, row.h))
        ui.text(str(index + 1), number, theme.CODE, theme.INK if move.on else theme.CARD, "centre")
        if GUNS not in draft.withheld:
            self._fire_box(row.take_right(row.w * 0.41, 5), index, fire)
        ui.plate(move.id, row, move.action, _look(move), f"{move.told} {move.threat}".strip())
        inner = row.inset(8, 0)
        if move.verdict:
            _figure(ui, inner, DANGER_MARKS[move.verdict], move.verdict, theme.FIRE)
        if move.warning:
            ui.icon(icons.WARNING, inner.take_right(18, 2), 18, theme.FIRE)
        if move.roll:
            _figure(ui, inner, icons.die(5), move.roll, theme.SOFT)
        if move.blank:
            ink = theme.BRASS_EDGE if move.on else theme.DISABLED
            ui.text(move.name, inner, theme.WRITTEN, ink, "centre")
            return
        ui.icon(move.icon, inner.take_left(24, 5), min(26, row.h - 4))
        code = f"{draft.typing}_" if index == draft.aim and draft.typing else move.label
        inner.take_left(ui.text(code, inner, theme.CODE, elide=True), 7)
        smallest = theme.WRITTEN.sized(theme.SMALLEST_TEXT)
        fitting = (n for n in (move.name, move.word) if lettering.width(n, smallest) <= inner.w)
        ui.text(next(fitting, ""), inner, theme.WRITTEN)

    def _fire_box(self, cell: Area, index: int, fire: Button) -> None:
        ui, name = self.ui, fire.label
        ui.plate(fire.id, cell, fire.action, _look(fire), fire.told)
        if fire.blank:
            ui.text(name, cell, theme.WRITTEN, theme.SOFT, "centre")
            return
        icon, ink = (icons.WARNING, theme.DISABLED) if fire.warning else (fire.icon, theme.FIRE)
        inner = cell.inset(3, 0)
        if fire.hit:
            inner.take_right(4)
            inner.take_right(_verdict(ui, inner, fire, "right"), 2)
            if lettering.width(name, theme.STRONG) + 25 > inner.w:
                name = self.draft.boxes[index].fire
        ui.icon_and_text(icon, name, inner, 18, theme.CODE.sized(16), ink)

    def _move_button(self, cell: Area, move: Button) -> None:
        ui, code = self.ui, move.id.removeprefix("move:")
        tip = f"{move.name}: {wording.move_effect(code)} Type {code}"
        ink = ui.plate(move.id, cell, move.action, tip=tip if move.action else _in_full(move))
        inner = cell.inset(2, self.size(1, 4))
        ui.text(move.word, inner.take_bottom(16).moved(0, -1), theme.LABEL, ink, "centre")
        corner = Area(cell.right - _MARK - 2, cell.y + 2, _MARK, _MARK)
        by_reach = move.action and not (move.warning or self.chances.key[0])
        if move.warning:
            ui.icon(icons.WARNING, corner, _MARK, theme.FIRE)
        elif move.verdict == "Deadly":
            ui.icon(DANGER_MARKS[move.verdict], corner, _MARK, theme.FIRE)
        elif move.promising or (by_reach and self.gives_a_shot(self.draft.options()[code])):
            ui.icon(icons.SIGHT, corner, _MARK, theme.GOOD)
        elif move.roll:
            ui.icon(icons.die(5), corner, _MARK - 1)
        size, label = self.size(19, 24), "" if move.label == move.word else move.label
        head = inner.centred(size + lettering.width(label, theme.STRONG), inner.h)
        head = head.moved(-min(_MARK / 2, head.x - inner.x) * (inner.h < 30), 0)
        head.take_top(self.size(0, 6))
        ui.icon(move.icon, head.take_left(size), size, ink)
        ui.text(label, head, theme.STRONG, ink)
        _danger_gauge(ui, cell, move.danger)

    def _fire_buttons(self, row: Area) -> None:
        if not (codes := fire_codes(self.draft)):
            self.ui.text("This aircraft is unarmed.", row, theme.WRITTEN, theme.SOFT, "centre")
            return
        buttons = [form.fire_button(self.draft, self.chances, code) for code in codes]
        widths = [max(30, lettering.width(each.label, theme.TAG)) for each in buttons]
        spare = (row.w - 2 * (len(codes) - 1) - sum(widths)) / len(codes)
        for code, fire, width in zip(codes, buttons, widths, strict=True):
            self._fire_button(row.take_left(width + spare, 2), code, fire, roomy=spare >= 26)

    def _fire_button(self, cell: Area, code: str, fire: Button, roomy: bool) -> None:
        ui, damage = self.ui, fire.damage
        gun = wording.gun_line(self.draft.seen, self.draft.who, code)
        tip = f"{fire.name}. {gun}Type /{code} after the move"
        ink = ui.plate(fire.id, cell, fire.action, _look(fire), tip)
        red = theme.FIRE if fire.action else ink
        if fire.hit or damage or not roomy:
            foot = cell.take_bottom(cell.h * 0.45).moved(0, -1)
            cell = cell.moved(0, 1)
            if fire.hit:
                _verdict(ui, foot, fire, "centre")
            elif damage:
                if lettering.width(damage, theme.LABEL) > foot.w - 2:
                    damage = f"{damage.split('-')[0]}…{damage.split('-')[-1]}"
                ui.text(damage, foot, theme.LABEL, ink, "centre", elide=True)
            else:
                ui.icon(fire.icon, foot, foot.h, red)
        style = theme.CODE.sized(16) if roomy else theme.TAG
        if roomy:
            cell = cell.centred(min(cell.w - 2, 23 + lettering.width(fire.label, style)), cell.h)
            ui.icon(fire.icon, cell.take_left(20, 2), min(20, cell.h), red)
        ui.text(fire.label, cell, style, ink, "centre")

    def _explanation(self, hot: str) -> list[Run]:
        draft, (kind, _, code) = self.draft, hot.partition(":")
        strong, plain = theme.STRONG.sized(self.size(14, 15)), theme.BODY.sized(self.size(14, 15))
        if (kind == "move" and code in draft.options()) or (kind == "fire" and draft.aim >= 0):
            make = form.move_button if kind == "move" else form.fire_button
            button = make(draft, self.chances, code)
            risky = button.warning or button.roll or not button.action
            told = Run(button.told, plain, theme.FIRE) if risky else Run(button.told, plain)
            threat = [Run(f"{button.threat} ", strong, theme.FIRE)] if button.threat else []
            return [Run(f"{button.name}. ", strong), *threat, told]
        if warned := draft.warnings():
            return [Run("Careful. ", strong, theme.FIRE), Run(warned[0], plain, theme.FIRE)]
        if any("landing" in leg.hazards for leg in draft.plan().legs):
            return [
                Run("You land beside him, and the rest of the turn is lost.", plain, theme.GOOD)
            ]
        advice = "" if HOW_TO_FLY in draft.withheld else wording.how_to_fly(draft.plane.type)
        if advice and not draft.boxes:
            return [Run(advice, theme.WRITTEN.sized(plain.size))]
        if draft.aim >= 0 and draft.is_suggested(draft.aim):
            text = "A miss is free, so that move came with a shot. Another fire button changes it."
            return [Run(text, plain, theme.SOFT)]
        if any(not b.fire and form.free_shots(draft, n) for n, b in enumerate(draft.boxes)):
            return [Run("A miss is free: give every move a shot, as in A/A.", plain, theme.SOFT)]
        if draft.options() and GUNS in draft.withheld:
            return [Run("Click a move here or on the map, or type its code.", plain, theme.SOFT)]
        if draft.options():
            return [Run("Click a move here or on the map, or type it: A/A L R", plain, theme.SOFT)]
        if not fire_codes(draft) or all(box.fire for box in draft.boxes):
            return [Run("Seal the sheet when you are ready.", plain, theme.SOFT)]
        return [Run("Add a shot to any box, or seal the sheet.", plain, theme.SOFT)]


def _look(button: Button) -> Look:
    return "chosen" if button.on else "plain"


def _in_full(button: Button) -> str:
    return f"{button.name}. {button.told}"


def _figure(ui: Ui, row: Area, icon: str, text: str, ink: str) -> None:
    """Takes its room from the right of `row`."""
    row.take_right(ui.text(text, row, theme.STRONG, ink, "right"), 2)
    ui.icon(icon, row.take_right(13, 5), 13, ink)


def _width_of(move: Button) -> float:
    head = 19 + lettering.width(move.label, theme.STRONG) * (move.label != move.word) + _MARK
    return max(head, lettering.width(move.word, theme.LABEL)) + 4


def _verdict(ui: Ui, area: Area, fire: Button, align: Align) -> float:
    good = fire.hit is not None and fire.hit.promising
    style, ink = (theme.STRONG, theme.GOOD) if good else (theme.LABEL, theme.SOFT)
    return ui.text(fire.verdict, area, style, ink, align)


def _danger_gauge(ui: Ui, button: Area, danger: float | None) -> None:
    """A bar that grows along the button's foot."""
    if danger and danger >= LEAST_DANGER:
        edge = button.inset(3, 1).take_bottom(3)
        length = max(4, round(edge.w * min(1, danger / _FULL_GAUGE)))
        ui.card(edge.take_left(length), theme.FIRE, "", radius=1.5)


def _key_to_marks(ui: Ui, row: Area, of_hitting: bool, of_being_hit: bool) -> None:
    """What the marks on the move buttons mean. Takes its room from the right of `row`."""
    if of_being_hit:
        row.take_right(ui.text("danger", row, theme.LABEL, theme.SOFT, "right"), 4)
        ui.card(row.take_right(14, 10).centred(14, 3), theme.FIRE, "", radius=1.5)
    if of_hitting:
        row.take_right(ui.text("good shot", row, theme.LABEL, theme.SOFT, "right"), 3)
        ui.icon(icons.SIGHT, row.take_right(14, 8), 14, theme.GOOD)
