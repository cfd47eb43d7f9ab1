"""What floats over the map while orders are written: notes at its top, and tools at its foot."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from game import scenes
from game.core.sheet import Sheet
from game.drawing import icons, theme
from game.match.steps import Ticket
from game.report import words
from game.scenes.battle.session import Session
from game.sheet.draft import Draft
from game.sheet.notes import Note
from game.ui.kit import lettering
from game.ui.kit.area import Area
from game.ui.kit.canvas import flow_height
from game.ui.kit.controls import Action
from game.ui.kit.lettering import Run
from game.ui.kit.widgets import Ui

_WIDEST = 640
_MOST_BUTTONS = 2


class Tool(NamedTuple):
    label: str
    action: Action | None
    tip: str
    on: bool = False


def _width(tool: Tool) -> float:
    return lettering.width(tool.label, theme.CONTROL) + 22


def toolbar_width(tools: list[Tool]) -> float:
    return sum(_width(tool) + 6 for tool in tools) + 8


def toolbar(ui: Ui, strip: Area, tools: list[Tool]) -> None:
    if not tools:
        return
    bar = strip.take_right(toolbar_width(tools), 8)
    ui.panel(bar)
    buttons(ui, bar.inset(7), tools)


def buttons(ui: Ui, row: Area, tools: list[Tool]) -> None:
    """They share out whatever room the row has to spare."""
    extra = (row.w + 6 - sum(_width(tool) + 6 for tool in tools)) / len(tools)
    for tool in tools:
        id, cell = tool.label.lower().replace(" ", "-"), row.take_left(_width(tool) + extra, 6)
        ui.button(id, cell, tool.label, tool.action, "dark" if tool.on else "plain", tip=tool.tip)


def stack(ui: Ui, area: Area, banners: list[Note], closed: set[str]) -> float:
    """As many as fit in the top half. One that the player has closed stays closed.

    Returns how far down they reach.
    """
    column = area.inset(0).take_left(min(area.w, _WIDEST))
    column.h *= 0.55
    for banner in banners:
        key = f"{banner.id}:{banner.title}"
        if not banner.title or key in closed:
            continue
        runs = [Run(f"{banner.title}. ", theme.NAME.sized(16)), Run(banner.text, theme.BODY)]
        widths = [lettering.width(label, theme.CONTROL) + 22 for label, _ in banner.buttons]
        beside = 50 + (36 if banner.icon else 0) + sum(widths) + 6 * len(widths)
        text_height = flow_height(runs, column.w - beside)
        if text_height + 20 > column.h:
            continue
        card = column.take_top(max(46, text_height + 20), 8)
        ui.panel(card)
        inner = card.inset(10, 0)
        close = inner.take_right(26, 4).centred(26, 26)
        hide = banner.on_close or partial(closed.add, key)
        ui.button(f"{banner.id}:close", close, "", hide, "bare", icons.CLOSE, "Hide this")
        for index, ((label, action), width) in enumerate(zip(banner.buttons, widths, strict=True)):
            cell = inner.take_right(width, 6).centred(width, 30)
            ui.button(f"{banner.id}:{index}", cell, label, action)
        if banner.icon:
            ui.icon(banner.icon, inner.take_left(28, 8), 28)
        ui.flow(runs, inner.centred(inner.w, text_height))
    return column.y


def notes(scene: scenes.OrdersScene) -> Iterator[Note]:
    draft, session = scene.drafts[scene.index], scene.session
    if advice := session.advice(draft.write_all):
        yield advice
    if scene.aids.pencilling:
        text = f"Write what you think {scene.draft.plane.name} will do, then try it."
        stop = partial(scene.pencil, "")
        yield Note("pencil", "What if", text, buttons=(("My sheet", stop),), on_close=stop)
        return
    yield from _from_aids(scene, draft)
    if scene.seen.turn > 1 and session.table.all_hidden():
        text = "The table is shown no turn until every side has seen the enemy."
        watch = partial(session.watch_last_turn, scene.writer.side)
        yield Note(
            "private",
            f"Turn {scene.seen.turn - 1} was flown unseen",
            text,
            buttons=(("Watch my turn", watch),),
        )
    yield from (n for n in scene.writing.notes() if n.id.partition(":")[0] not in draft.withheld)


def _from_aids(scene: scenes.OrdersScene, draft: Draft) -> Iterator[Note]:
    aids = scene.aids
    if (hint := aids.hints.get(draft.who)) and hint.done():
        sheet, reason = hint.result()
        if phase := scene.chances.deadly_phase(draft, sheet):
            reason += f" It is a gamble: phase {phase} could be the end of you."
        use = (("Use it", partial(aids.use_hint, draft)),)
        yield Note("hint", f"Hint: {Sheet(sheet.boxes)}", reason, buttons=use)


def team_notes(scene: scenes.OrdersScene) -> Iterator[Note]:
    """For sides that plan together."""
    writing, session = scene.writing, scene.session
    if dangers := writing.dangers_to_friends():
        yield Note("friend", "Mind your own side", " ".join(dangers), icons.WARNING)
    me, seats = writing.ticket.seat, map(session.host.seat_of, writing.team_plans)
    if mates := list(dict.fromkeys(seat.player for seat in seats if seat != me)):
        buttons = tuple(
            (f"Back to {ticket.seat.player[:12]}", partial(_hand_back, session, ticket))
            for ticket in session.host.withdrawable()
            if ticket.side == writing.ticket.side
            and ticket.seat.player in mates
            and not session.table.on_phone(ticket)
        )
        text = f"The pale ghosts are what {words.listed(mates)} will fly."
        yield Note("team", f"{me.player}'s sheet", text, buttons=buttons[-_MOST_BUTTONS:])


def _hand_back(session: Session, ticket: Ticket) -> None:
    if ticket in session.host.withdrawable():  # a phone may just have been shown it
        session.table.at_laptop = None
        session.table.reopen(ticket)
        session.holder = ticket.seat
        session.advance()
