"""One player's order sheet as a page, and his taps and keys on it."""

import re
from collections.abc import Sequence
from functools import cached_property, partial
from typing import NamedTuple

from game.ai.autopilot import course
from game.ai.odds import Forecast
from game.core.hexes import BANDS, Hex
from game.core.optional.reactions import REACT
from game.core.sheet import GUN_SIDES, WAIT, Sheet
from game.core.war.fly_on import why_stop
from game.drawing import icons, theme
from game.match.steps import Record
from game.report import words
from game.server.guards import Refusal
from game.server.page import Action, Offer, Page
from game.server.phone_ticket import PhoneTicket
from game.sheet import form, wording
from game.sheet.chances import LEAST_DANGER, Chances
from game.sheet.draft import fire_codes
from game.sheet.form import Button, ButtonRow
from game.sheet.notes import Note
from game.sheet.prompts import mission_note, next_step, own_share
from game.table.autopilot import HOW_IT_FLIES, doubts_about_leaving, why_not_to


class AllowedAids(NamedTuple):
    """The forecast once it is ready, and which of the aids that use it the table allows."""

    forecast: Forecast | None = None
    likely: bool = False
    of_hitting: bool = False
    of_being_hit: bool = False


class PhoneSheet(PhoneTicket):
    def begin(self) -> None:
        self._writing = self.table.writing_for(self.ticket)
        self.aids = AllowedAids()
        self._question: tuple[list[str], list[Offer]] | None = None  # doubts, and the answers
        self._moves: dict[object, list[list[Offer]]] = {}
        self._presses = 0
        self._key: object = None
        self._parts: dict[str, object] = {}
        self._sheet: dict[str, object] = {}

    def page(self, record: Record) -> Page:
        writing, aids = self._writing, self.aids
        writing.show_team(self.table.team_plans(self.ticket))
        if (key := (self._presses, writing.team_plans, id(aids.forecast), aids[1:])) != self._key:
            beside = [d for d in (*writing.shown, *writing.drafts) if d is not writing.draft]
            chart = self.map.of(writing.draft, beside, aids.forecast if aids.likely else None)
            danger = aids.of_being_hit and bool(self.seen.enemies())
            self._key, self._parts = key, {"map": chart, "notes": self._notes()}
            self._sheet = self._lines(Chances(aids.forecast, aids.of_hitting, danger))
        page = Page(self.id, "Write your orders", awaited=True, private=True)
        if self._question:
            page.id += "?"
            sheet: dict[str, object] = {"doubts": self._question[0], "foot": self._question[1]}
        else:
            page.verbs = {"type": self._type, "fly-to": self._fly_to}
            warned = writing.draft.warnings() + writing.dangers_to_friends()
            sheet = self._sheet | {
                "told": f"Careful. {warned[0]}" if warned else self.told or self._opening(),
                "careful": bool(warned),
                "wingmen": self.wingmen(record.view, writing.draft.who),
            }
        page.more = self._parts | {"sheet": sheet}
        return page

    def _opening(self) -> str:
        draft = self._writing.draft
        advice = next_step(self.seen, draft.plane)[1]
        if not advice and self.seen.turn == 1:  # later it would pass for advice on the position
            advice = wording.how_to_fly(draft.plane.type)
        return (
            "" if draft.boxes else advice or "Choose a move for each phase, and a shot if you like."
        )

    def _lines(self, chances: Chances) -> dict[str, object]:
        writing, draft = self._writing, self._writing.draft
        if (key := (draft.who, draft.boxes[: draft.cursor], chances.key)) not in self._moves:
            self._moves = {key: list(map(self._offers, form.move_buttons(draft, chances)))}
        begun = any(each.boxes for each in writing.drafts)
        return {
            "card": self._card(),
            "tabs": self._offers(self._tabs()),
            "boxes": [self._offers(self._box(chances, n)) for n in range(draft.rows)],
            "moves": self._moves[key],
            "shots": self._offers([form.fire_button(draft, chances, c) for c in fire_codes(draft)]),
            "extras": [[row.title, self._offers(row.buttons)] for row in self._extras()],
            "autopilot": [] if begun else self._autopilot,
            "far": HOW_IT_FLIES if not begun and self._has_far_to_go else "",
            "foot": self._foot(),
        }

    def _box(self, chances: Chances, index: int) -> Sequence[Button]:
        draft = self._writing.draft
        pair = form.box_pair(draft, chances, index)
        if index <= len(draft.boxes):
            return pair
        told = f"Phases are written in order, and phase {len(draft.boxes) + 1} is next."
        return [each._replace(action=None, told=told, name="", threat="") for each in pair]

    def _offers(self, row: Sequence[Button]) -> list[Offer]:
        return [_offer(b, b.action and partial(self._do, b.action, _after(b))) for b in row]

    def _do(self, action: Action, told: str = "") -> None:
        action()
        self._presses, self.told, self._question = self._presses + 1, told, None
        self.table.keep_unsealed(self._writing.sheets)

    def _type(self, text: str) -> None:
        if len(text) != 1 or not self._writing.draft.type(text.upper()):
            raise Refusal(422, "That key means nothing here. Type a sheet such as A/A L R.")
        self._do(_nothing)

    def _ask_first(self, id: str, doubts: list[str], no: str, yes: str, action: Action) -> None:
        if not doubts:
            action()
            return
        change = Offer("change", no, partial(self._do, _nothing))
        self._question = doubts, [change, Offer(id, yes, action)]

    def _seal(self) -> None:
        writing = self._writing
        self._do(writing.draft.end_typing)
        seal = partial(self.seal, writing.sheets)
        self._ask_first("seal", writing.seal_warnings(), "Change it", "Seal anyway", seal)

    @cached_property
    def _has_far_to_go(self) -> bool:
        seen = self.seen
        has_a_base = bool(seen.missions or seen.patrol_side)
        return has_a_base or not any(why_stop(seen, who) for who in self.ticket.aircraft)

    @cached_property
    def _autopilot(self) -> list[Offer]:
        """Only what can be flown now."""
        seen, aircraft, offered = self.seen, self.ticket.aircraft, []
        if not any(why_stop(seen, who) for who in aircraft):
            offered.append(Offer("fly-on", "Fly on", self._fly_on, told=HOW_IT_FLIES))
        if (seen.missions or seen.patrol_side) and not course(seen, aircraft).why_not:
            id, doubts = "return-to-base", doubts_about_leaving(seen, aircraft)
            ask = partial(self._ask_first, id, doubts, "Stay", "Go home", partial(self._fly, None))
            offered.append(Offer(id, "Return to base", ask, told=HOW_IT_FLIES))
        return offered

    def _fly_on(self) -> None:
        self.table.fly_on(self.ticket)
        self.sealed()

    def _fly_to(self, text: str) -> None:
        if not (found := re.fullmatch(r"(-?\d{1,4}),(-?\d{1,4})", text)):
            raise Refusal(422, "That is not a hex.")
        at = int(found[1]), int(found[2])
        if why := why_not_to(self.seen, self.ticket.aircraft, at):
            raise Refusal(422, why)
        self._fly(at)

    def _fly(self, to: Hex | None) -> None:
        self.table.fly_to(self.ticket, to)
        self.sealed()

    def _tabs(self) -> list[Button]:
        writing = self._writing
        return [
            Button(
                f"aircraft:{d.who}", d.plane.name, partial(writing.turn_to, n), d is writing.draft
            )
            for n, d in enumerate(writing.drafts)
            if len(writing.drafts) > 1
        ]

    def _extras(self) -> list[ButtonRow]:
        draft = self._writing.draft
        rows, sun = list(form.extra_orders(draft)), draft.sheet.tag("sun")
        if len(dazzled := draft.sun_targets()) > 1:
            picks = {p.id: partial(draft.write, draft.sheet.with_tag("sun", p.id)) for p in dazzled}
            buttons = [Button(f"sun:{p.id}", p.name, picks[p.id], p.id == sun) for p in dazzled]
            rows.append(ButtonRow("Sun", "", buttons))
        return rows

    def _foot(self) -> list[Offer]:
        writing = self._writing
        undo = Offer("undo", "Undo", None, told="There is nothing to undo.", icon=icons.UNDO)
        if writing.draft.can_undo:
            undo = Offer("undo", "Undo", partial(self._do, writing.draft.undo), icon=icons.UNDO)
        if (onward := writing.next_unwritten()) is not None:
            turn = partial(self._do, partial(writing.turn_to, onward))
            return [undo, Offer("next", "Next aircraft", turn)]
        return [undo, Offer("seal", "Seal orders", self._seal, icon=icons.SEAL)]

    def _card(self) -> dict[str, object]:
        draft = self._writing.draft
        band = draft.phase_and_band()[1]
        lines = [words.sentence(BANDS[band]), *(f"{f.name} {f.value}" for f in form.facts(draft))]
        lines.append(wording.swings_left(draft.plane_at_cursor()))
        name = draft.plane.name if len(self._writing.drafts) > 1 else ""
        return {"name": name, "facts": " · ".join(filter(None, lines))}

    def _notes(self) -> list[tuple[str, str]]:
        """Without the last turn's, which the page tells in full."""
        title, text = mission_note(self.seen)
        more = [Note("mission", title, own_share(self.seen, self._writing.draft.plane) + text)]
        return [(n.title, n.text) for n in self._writing.notes(more) if n.id != "summary"]


def in_words(sheet: Sheet) -> str:
    boxes = [
        f"{phase}. {wording.move_name(box.move)}" + (f", {_shot(box.fire)}" if box.fire else "")
        for phase, box in enumerate(sheet.boxes, 1)
    ]
    reaction = f"Reaction: {sheet.tag(REACT)}" if sheet.tag(REACT) else ""
    return " · ".join(filter(None, (*(boxes or ["Straight ahead, holding fire"]), reaction)))


def _shot(code: str) -> str:
    name = wording.fire_name(code).lower()
    return f"fire {name}" if code[0] in GUN_SIDES else name


def _offer(button: Button, action: Action | None) -> Offer:
    kind, _, code = button.id.partition(":")
    label, icon = button.label, button.icon
    odds = button.verdict if button.hit else ""
    figure = f"{'!' if button.warning else ''} {button.roll}".strip() if kind == "move" else odds
    figure = figure or (button.verdict if kind == "move" else "")
    if kind == "box":
        label, figure = "Wait" if label == WAIT else label, str(int(code) + 1)
        icon = icons.WARNING if button.warning else icon
    elif kind == "aim":
        label, icon, figure = f"{label}: {odds.lower()}" if odds else label, "", ""
    looks = {
        "blank": button.blank,
        "fire": kind == "fire" or (kind == "aim" and not button.blank),
        "grave": button.warning and kind in ("box", "move"),
        "dropped": button.warning and kind == "aim",
        "promising": button.promising,
    }
    return Offer(
        button.id,
        label,
        action,
        button.on,
        _in_full(button),
        icon=icon,
        ink=theme.FIRE if looks["fire"] or looks["grave"] else theme.INK,
        look=" ".join(word for word, applies in looks.items() if applies),
        word=button.word if kind == "move" and button.word != label else "",
        figure=figure,
        danger=round(button.danger, 2) if kind == "move" and button.danger >= LEAST_DANGER else 0,
    )


def _in_full(button: Button) -> str:
    """Without how to type it, which a phone cannot."""
    told = f"{button.told.partition(' Type ')[0]} {button.threat}".strip()
    return f"{button.name}. {told}".strip() if button.name else told


def _after(button: Button) -> str:
    """What is said once it is pressed."""
    kind, _, code = button.id.partition(":")
    if kind in ("box", "aim"):
        return f"Phase {int(code) + 1}: choose its {'move or shot' if kind == 'box' else 'shot'}."
    rubbed_out = kind == "fire" and button.on and not button.suggested
    return "The shot is rubbed out." if rubbed_out else _in_full(button)


def _nothing() -> None:
    """Changing one's mind alters no box."""
