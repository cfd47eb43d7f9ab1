"""The public board between writers: last turn's trails, who has sealed, and who is next."""

from functools import partial

import pygame

from game import scenes
from game.drawing import icons, theme
from game.files.settings import TELEVISION
from game.match.seats import Seat, Writer
from game.match.steps import Ticket
from game.report import words
from game.scenes.battle.map_scene import MapScene
from game.scenes.battle.session import Session
from game.scenes.chrome import BarButton, top_bar
from game.scenes.dialogs import Answer, Message
from game.scenes.orders import banners
from game.scenes.table.paper import PaperScene, print_sheets, to_write_by, written_on_paper
from game.sheet.notes import Note, last_turn
from game.table.roll_call import PlayerStatus, all_statuses, roll_call
from game.ui.board import figures
from game.ui.board.trails import Trails
from game.ui.kit.area import Area
from game.ui.kit.controls import Action
from game.ui.kit.widgets import Look, Ui

_ROW = 52
_NOTHING_TO_WRITE = {
    "waiting": "Someone else must decide before you write.",
    "sealed": "Your sheet is sealed.",
    "out": "You are out of this battle.",
}
_LEAD = theme.WRITTEN.sized(20)


class TableScene(MapScene):
    """The public board, drawn from what every side knows, or the one side that all are on."""

    subtitle = "Writing on phones"
    writer: Writer | None = None  # who is next at the laptop

    def __init__(self, session: Session) -> None:
        super().__init__(session, type(self).subtitle)
        turns = session.host.seen_by(session.table.audience).turns
        self.last_turn, self._summary = Trails(self.seen, turns, ()), last_turn(turns, ())
        phones = self.app.phones if session.uses_phones else None
        self._codes = scenes.Codes(self, phones) if phones else None
        self._on_paper: list[Ticket] = []
        self._closed: set[str] = set()
        self._noticed = self._news()

    def build(self, ui: Ui) -> None:
        session = self.session
        again = partial(session.watch_last_turn, session.table.audience)
        last = BarButton("again", "Last turn", again, "Watch it again, with its log")
        title = f"Turn {self.seen.turn} of {self.seen.field.turn_limit}"
        watchable = self.seen.turn > 1 and not session.table.all_hidden()
        tip, on = "Large, to be read across a room", self.app.settings.text_size >= TELEVISION
        large = BarButton("television", "TV", self._toggle_television, tip, on)
        area = top_bar(
            ui, self, title, self.subtitle, self.note, [last, large] if watchable else [large]
        )
        inside, foot = self.panel_and_foot(ui, area)
        places, self._on_paper = roll_call(session.table, self.seen), written_on_paper(session)
        self.build_call(ui, inside, foot, places)
        self._ways_to_write(ui, inside, places)
        self._roll(ui, inside, places)
        if self._codes and self._codes.showing:
            self.board.lay_out(ui, area)
            self._codes.build(ui, area)
            return
        first, free = not self._framed, self.lay_out_map(ui, area)
        unseen = "Nothing is shown here until every side has seen the enemy."
        told = [Note("hidden", "No enemy in sight", unseen)] if session.table.all_hidden() else []
        if session.uses_phones and (briefing := session.table.briefing):
            told.append(Note("briefing", "Briefing", briefing))
        told += self._summary if watchable else []
        self.board.keep_below(ui, banners.stack(ui, free, told, self._closed))
        if first:
            self.first_look()  # again, now that it is known what the notes cover

    def build_call(self, ui: Ui, inside: Area, foot: Area, places: list[PlayerStatus]) -> None:
        """Who is waited for."""
        writing = list(dict.fromkeys(p.seat.player for p in places if p.standing == "writing"))
        writing += [each.seat.player for each in self.session.table.rescuers]
        ui.text("Waiting for", inside.take_top(28), _LEAD, theme.SOFT, "centre")
        names = words.listed(writing) if len(writing) < 4 else f"{len(writing)} players"
        names = names or "the sheets"
        ui.text(names, inside.take_top(48, 6), theme.TITLE, align="centre", elide=True)
        text = "The turn plays here once all have sealed."
        ui.text(text, foot, theme.PROSE, theme.SOFT, "centre")

    def _ways_to_write(self, ui: Ui, inside: Area, places: list[PlayerStatus]) -> None:
        session, settings = self.session, self.app.settings
        if not session.for_friends:
            return
        phones, paper = inside.take_bottom(36, 6).columns(2, 6)
        if self._codes:
            look: Look = "dark" if self._codes.showing else "plain"
            ui.button("phones", phones, "Phones and codes", self._codes.toggle, look)
        else:

            def use() -> None:
                scenes.use_phones(session)

            tip = "Each player scans a code, and writes on his own phone."
            ui.button("use-phones", phones, "Use phones", use, tip=tip)
        tip = "Everyone writes at once round this board, and one person types them in."
        look = "dark" if session.on_paper else "plain"
        ui.button("paper", paper, "Use paper", self._toggle_paper, look, tip=tip)
        if session.on_paper:
            cell = inside.take_bottom(36, 6)
            ui.button("print", cell, "Print order sheets", partial(print_sheets, session))
        elif len({place.side for place in places}) < len(places):
            note = "Team-mates see each other's plans"
            cell, on = inside.take_bottom(44, 4), settings.plan_together
            ui.toggle("together", cell, "Sides plan together", on, self._plan_together, note)

    def _toggle_paper(self) -> None:
        self.session.on_paper = not self.session.on_paper

    def _toggle_television(self) -> None:
        settings = self.app.settings
        settings.text_size = 1.0 if settings.text_size >= TELEVISION else TELEVISION
        self.app.store_settings()
        self._framed = False
        self.app.refresh()

    def _plan_together(self, on: bool) -> None:
        self.app.settings.plan_together = on
        self.app.store_settings()

    def _roll(self, ui: Ui, area: Area, places: list[PlayerStatus]) -> None:
        ui.section("The table", area.take_top(26, 2))
        with ui.scroll("roll", area, _ROW * len(places)) as rows:
            for index, place in enumerate(places):
                self._place(ui, rows.take_top(_ROW - 4, 4), index, place)

    def _place(self, ui: Ui, row: Area, index: int, place: PlayerStatus) -> None:
        is_next = bool(place.due and place.due.writer == self.writer and not self._on_paper)
        ui.card(row, theme.SELECTED if is_next else theme.CARD)
        inner = row.inset(8, 3)
        ui.icon(icons.emblem(place.nation), inner.take_left(24, 8), 24)
        if place.standing == "unseen":
            cell = inner.take_right(88, 6).centred(88, 30)
            call = partial(self._pass_to, place.seat, partial(self._take_up_unseen, index))
            ui.button(f"write-here:{index}", cell, "Write here", call)
        elif place.standing == "out" and (spare := self.session.spare_aircraft(place.side)):
            tip = f"Fly {spare.pilot.name or spare.id} in the computer's place."
            take = partial(self._take_over, spare.id, place)
            ui.button(
                f"take-over:{index}",
                inner.take_right(88, 6).centred(88, 30),
                "Take over",
                take,
                tip=tip,
            )
        elif ticket := place.reopens or (None if is_next else place.due):
            label = "Reopen" if place.reopens else "Write here"
            id = f"{label.lower().replace(' ', '-')}:{index}"
            cell = inner.take_right(88, 6).centred(88, 30)
            take_up = partial(self._take_up, ticket)
            ui.button(id, cell, label, partial(self._pass_to, ticket.seat, take_up))
        state, ink = self._state_of(place, is_next)
        under = "" if place.pilots == [place.seat.player] else words.listed(place.pilots)
        if place.due and place.due in self._on_paper and len(place.due.aircraft) == 1:
            under = to_write_by(self.seen, self.seen.planes[place.due.aircraft[0]])
        name = inner.take_top(22 if under else inner.h)
        name.take_right(ui.text(state, name, theme.STRONG, ink, "right"), 8)
        ui.text(place.seat.player, name, theme.NAME, elide=True)
        if under:
            ui.text(under, inner, theme.LABEL, theme.SOFT, elide=True)

    def _state_of(self, place: PlayerStatus, is_next: bool) -> tuple[str, str]:
        if is_next:
            return "Next", theme.BRASS_EDGE
        if self._on_phone(place):
            if self._codes and self._codes.in_touch(place.seat.player):
                return "On the phone", theme.BRASS_EDGE
            return "Phone is away", theme.FIRE
        if place.standing == "unseen":
            return "", theme.SOFT
        if place.due in self._on_paper:
            return "On paper", theme.BRASS_EDGE
        if place.standing == "sealed":
            return "Sealed", theme.GOOD
        return "Out" if place.standing == "out" else "To write", theme.SOFT

    def _on_phone(self, place: PlayerStatus) -> bool:
        table = self.session.table
        if place.standing == "unseen":
            return table.has_phone(place.seat.player)
        return bool(place.due and table.on_phone(place.due))

    def _take_over(self, who: str, place: PlayerStatus) -> None:
        self.session.reseat(who, place.seat)
        self.session.put_down()

    def _pass_to(self, seat: Seat, then: Action) -> None:
        text = "Everyone else, please look away while orders are written."
        answers = Answer("Not now"), Answer("I have it", then)
        self.app.push(Message(self.app, f"Pass the laptop to {seat.player}", text, answers))

    def _take_up_unseen(self, index: int) -> None:
        """Only now that he has the laptop is he told how he stands."""
        place = all_statuses(self.session.table)[index]
        if ticket := place.reopens or place.due:
            return self._take_up(ticket)
        answers = [Answer("OK")]
        if place.standing == "out" and (spare := self.session.spare_aircraft(place.side)):
            label = f"Take over {spare.pilot.name or spare.id}"
            answers.insert(0, Answer(label, partial(self._take_over, spare.id, place)))
        text = _NOTHING_TO_WRITE[place.standing]
        return self.app.push(Message(self.app, "Nothing to write", text, answers))

    def _take_up(self, ticket: Ticket) -> None:
        """A phone may have changed things while the laptop was being passed."""
        session = self.session
        if ticket in session.host.withdrawable():
            session.table.reopen(ticket)
        due = (each for each in session.host.tickets() if each[:3] == ticket[:3])
        if still := next(due, None):
            session.write(still.writer)

    def _news(self) -> object:
        session = self.session
        return (
            session.table.changes,
            session.host.withdrawable(),
            self._codes and self._codes.news(),
        )

    def update(self, seconds: float) -> bool:
        session, moving = self.session, super().update(seconds)
        if not session.uses_phones and self.writer:
            return moving
        # Someone's phone may be waiting to be shown a computer pilot's sheet.
        session.table.take_in_thoughts()
        if (news := self._news()) == self._noticed:
            return moving
        self._noticed, ticket = news, session.next_at_laptop()
        humans_due = any(each.seat.human for each in session.host.tickets())
        if not humans_due or (ticket.writer if ticket else None) != self.writer:
            session.advance()
        self.refresh()
        return True

    def paint(self, screen: pygame.Surface) -> None:
        if self._codes and self._codes.showing:
            return
        camera = self.board.camera
        with self.board.painting(screen, self.seen, self.poses):
            self.last_turn.draw(screen, camera)
            figures.draw_aloft(screen, camera, self.seen, self.poses, 0)
            self.board.draw_tags(screen, self.seen, self.poses, panels=self.covered())


class HandOverScene(TableScene):
    subtitle = "Hand-over"

    def __init__(self, session: Session, writer: Writer) -> None:
        super().__init__(session)
        self.writer = self._called = writer
        self.player = writer.seat.player

    def build_call(self, ui: Ui, inside: Area, foot: Area, places: list[PlayerStatus]) -> None:
        if self._on_paper:
            ui.text("Pencils out", inside.take_top(28), _LEAD, theme.SOFT, "centre")
            ui.text("Everyone writes", inside.take_top(48, 6), theme.TITLE, align="centre")
            ui.primary("type-in", foot, "Type them in", self._type_in)
        else:
            self._pass_the_laptop(ui, inside, foot, places)

    def _type_in(self) -> None:
        self.app.push(PaperScene(self.session))

    def _pass_the_laptop(
        self, ui: Ui, inside: Area, foot: Area, places: list[PlayerStatus]
    ) -> None:
        together = self.app.settings.plan_together
        called = [
            place
            for place in places
            if place.side == self._called.side
            and (place.seat == self._called.seat or (together and self._may_join_him(place)))
        ]
        players = [place.seat.player for place in called]
        ui.text("Pass the laptop to", inside.take_top(28), _LEAD, theme.SOFT, "centre")
        ui.text(words.listed(players), inside.take_top(48), theme.TITLE, align="centre", elide=True)
        if (pilots := [pilot for place in called for pilot in place.pilots]) != players:
            flies = f"who {'fly' if players[1:] else 'flies'} {words.listed(pilots)}"
            ui.text(flies, inside.take_top(24), _LEAD.sized(17), theme.SOFT, "centre", elide=True)
        inside.take_top(6)
        advice = "Everyone else then looks away."
        ui.text(advice, inside.take_bottom(22, 6), theme.PROSE, theme.SOFT, "centre")
        ui.primary("ready", foot, "I have it", self._ready)

    def _may_join_him(self, place: PlayerStatus) -> bool:
        return place.standing in ("writing", "unseen") and not self._on_phone(place)

    def _ready(self) -> None:
        if any(ticket.writer == self._called for ticket in self.session.host.tickets()):
            self.session.write(self._called)
