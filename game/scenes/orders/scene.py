"""One writer's turn at the sheet."""

from functools import partial

import pygame
from pygame import Vector2

from game import scenes
from game.core.hexes import distance
from game.core.preview import what_if
from game.drawing import icons, theme
from game.match.seats import Writer
from game.scenes.battle.map_scene import MapScene
from game.scenes.battle.navigator import Navigator
from game.scenes.battle.session import Session
from game.scenes.chrome import BarButton, top_bar
from game.scenes.dialogs import Answer, Message
from game.scenes.orders import banners, instruments, plotting_map, tools
from game.scenes.orders.aids import Aids
from game.scenes.orders.banners import notes, team_notes
from game.scenes.orders.panel import SheetPanel
from game.scenes.orders.wingmen import WingmenCard
from game.sheet import form
from game.sheet.chances import Chances
from game.sheet.draft import Draft
from game.sheet.prompts import own_share
from game.ui.board import plan_marks
from game.ui.board.camera import heading_vector, world
from game.ui.board.objectives import Objectives
from game.ui.board.trails import Trails
from game.ui.kit import keys
from game.ui.kit.area import Area
from game.ui.kit.widgets import Ui

_CLOSE = 3  # hexes, within which his marks and the plan's lie on each other
_THREATENING = 7  # hexes


class OrdersScene(MapScene):
    shared = False

    def __init__(self, session: Session, writer: Writer) -> None:
        table = session.table
        self.writer, self.ticket = writer, table.ticket_for(writer)
        self.writing = writing = table.writing_for(self.ticket)
        super().__init__(session, seen=(seen := writing.seen))
        writing.show_team(table.team_plans(self.ticket))
        self.last_turn = Trails(seen, writing.record.turns, writer.aircraft)
        self.drafts, self._kept = writing.drafts, writing.sheets
        for draft in self.drafts:
            draft.withheld = session.withheld()
        self.objectives = [Objectives(seen, d.plane, session.waypoints()) for d in self.drafts]
        levels = table.enemy_levels(seen)
        self.aids = Aids(self.seen, levels)
        self.aids.likely, watched = session.overlays.get((writer.seat, writer.side), (True, ""))
        self.aids.watched = watched if watched in levels else ""
        self._obey_settings()
        self.wingmen = WingmenCard(session, self.ticket, seen)
        self.targets: list[plan_marks.Target] = []
        self._targets_for: object = None
        self.pointed_at = ""  # a target or an aircraft on the map
        self._closed_banners: set[str] = set()
        self.no_flying_on = session.table.autopilot.why_not(writer)
        self.navigator = Navigator(session, self.ticket, seen, self.fit)
        self._awaiting_hint = False
        self._notes: dict[object, tuple[str, str]] = {}
        self._last_steps: list[Vector2] = []

    @property
    def index(self) -> int:
        return self.writing.index

    @property
    def shown(self) -> list[Draft]:
        return self.writing.shown

    @property
    def draft(self) -> Draft:
        return self.aids.pencilled.get(self.aids.pencilling) or self.drafts[self.index]

    @property
    def hot(self) -> str:
        return self.memory.hot or self.pointed_at

    @property
    def shows_heat(self) -> bool:
        aids = self.aids
        return self.offers_heat and aids.likely and not (aids.watched or aids.pencilling)

    @property
    def at_close_quarters(self) -> bool:
        enemy = self.draft.nearest_enemy()
        return enemy is not None and distance(enemy.at, self.draft.plane.at) <= _CLOSE

    @property
    def offers_heat(self) -> bool:
        wanted = self.session.offers_aids and self.app.settings.show_likely
        return wanted and bool(self.seen.enemies())

    @property
    def chances(self) -> Chances:
        settings = self.app.settings
        forecast = None if self.aids.pencilling else self.aids.forecaster.forecast
        danger = settings.show_danger and bool(self.seen.enemies())
        return Chances(forecast, settings.show_hit_chance, danger)

    def _obey_settings(self) -> None:
        settings = self.app.settings
        if not settings.show_reach:
            self.aids.watched = ""
        wanted = settings.show_likely or settings.show_hit_chance or settings.show_danger
        if wanted and self.session.offers_aids:
            self.aids.forecaster.start()

    @property
    def note(self) -> tuple[str, str]:
        if (key := (self.index, self.session.aim)) not in self._notes:
            title, text = super().note
            self._notes[key] = title, own_share(self.seen, self.drafts[self.index].plane) + text
        return self._notes[key]

    def build(self, ui: Ui) -> None:
        self._remember_overlay()
        area = ui.part("top", self.note, ui.window, self._top_bar).inset(0)
        inside, foot = self.panel_and_foot(ui, area)
        shot = partial(self.aids.gives_a_shot, self.draft.plane)
        player = self.session.host.seat_of(self.draft.who).player
        for_card = instruments.CARD_HEIGHT if self.seen.enemies() else 0
        sheet = SheetPanel(ui, self.draft, inside, shot, player, self.chances, for_card)
        self._switcher(ui, sheet.build(self.hot, (self.aids.watched, self.aids.pencilling)))
        spare = sheet.area
        self._foot(ui, foot)
        self._aim_the_targets()
        first, free = not self._framed, self.lay_out_map(ui, area)
        self.wingmen.build(ui, self.drafts[self.index].who)
        tools.build(self, ui, free, spare)
        instruments.build(ui, free, self.draft, self._closed_banners)
        self._other_aircraft(ui, spare, free)
        told = [*self.navigator.banners(), *team_notes(self), *notes(self)]
        self.board.keep_below(ui, banners.stack(ui, free, told, self._closed_banners))
        if first:
            self.first_look()  # again, now that it is known what the notes cover

    def _top_bar(self, ui: Ui, _: Area) -> Area:
        again = partial(self.session.watch_last_turn, self.writer.side)
        last = BarButton("last-turn", "Last turn", again, "Watch it again, with its log")
        title = f"Turn {self.seen.turn} of {self.seen.field.turn_limit}"
        buttons = [last] if self.writing.record.turns else []
        return top_bar(ui, self, title, "Write your orders", self.note, buttons)

    def _aim_the_targets(self) -> None:
        draft = self.draft
        key = draft, draft.sheet, draft.cursor, draft.aim, self.chances.key
        if key != self._targets_for:
            self._targets_for, self.targets = key, plan_marks.targets(draft, self.chances)

    def _other_aircraft(self, ui: Ui, spare: Area, free: Area) -> None:
        """Under the sheet if there is room; else over the map, in a lesson or when pointed at."""
        kind, _, who = self.pointed_at.partition(":")
        pointed = self.seen.planes[who] if kind == "aircraft" and who != self.draft.who else None
        shown = pointed or self.seen.planes.get(self.aids.watched) or self.draft.nearest_enemy()
        if shown and spare.h >= instruments.CARD_HEIGHT:
            card = spare.take_bottom(min(spare.h, instruments.card_height(shown, spare.w)))
        elif shown and not self.session.offers_aids:  # in the place of their buttons
            card = free.moved(0, tools.HEIGHT).take_bottom(instruments.CARD_HEIGHT).take_right(350)
            ui.panel(card)
        elif shown and pointed:
            card = free.inset(0, 8).take_bottom(instruments.card_height(shown, 350)).take_right(350)
        else:
            return
        instruments.aircraft_card(ui, card, self.seen, shown, self.draft.plane)

    def _switcher(self, ui: Ui, area: Area) -> None:
        count = len(self.drafts)
        if self.aids.pencilling:
            ui.text("IN PENCIL", area, theme.CAPS, theme.FIRE, "right")
        elif count > 1:
            for id, icon, cell, way in (
                ("previous", icons.LEFT, area.take_left(28), -1),
                ("next", icons.RIGHT, area.take_right(28), 1),
            ):
                turn = partial(self.turn_to, (self.index + way) % count)
                ui.button(id, cell, "", turn, icon=icon, tip=f"Your {id} aircraft")
            ui.text(f"{self.index + 1}/{count}", area, theme.TAG, align="centre")
        else:
            ui.icon(icons.emblem(self.draft.plane.nation), area.take_right(28))

    def _foot(self, ui: Ui, foot: Area) -> None:
        undo = self.draft.undo if self.draft.can_undo else None
        ui.button("undo", foot.take_left(92, 10), "Undo", undo, icon=icons.UNDO, tip="Backspace")
        if self.aids.pencilling:
            ui.primary("seal", foot, "Try it", self.try_out, icons.PLAY)
        elif not self.draft.boxes and (hint := self.aids.hints.get(self.draft.who)) and hint.done():
            ui.primary("seal", foot, "Use the hint", partial(self.aids.use_hint, self.draft))
        elif (onward := self.writing.next_unwritten()) is not None:
            ui.primary("seal", foot, "Next aircraft", partial(self.turn_to, onward), icons.RIGHT)
        else:
            ui.primary("seal", foot, "Seal orders", self.seal, icons.SEAL)

    def phase_and_band(self) -> tuple[int, int]:
        """The phase being written, and the writer's height in it."""
        draft = self.drafts[self.index]
        kind, _, code = self.hot.partition(":")
        leg = draft.options().get(code) if kind == "move" and draft is self.draft else None
        if not leg and kind in ("fire", "aim"):
            leg = draft.leg(int(code) if kind == "aim" else draft.aim)
        return (leg.phase, leg.band) if leg else draft.phase_and_band()

    def turn_to(self, index: int) -> None:
        self.pencil("", index)

    def pencil(self, who: str, index: int | None = None) -> None:
        """Turn to an enemy's imagined sheet, or with no `who` to one of the writer's own."""
        self.draft.end_typing()
        self.writing.turn_to(self.index if index is None else index)
        self.aids.pencil(who)
        if not self.board.camera.shows(self._ahead()):
            self.fit()

    def seal(self) -> None:
        self.draft.end_typing()
        self._keep_the_sheets()
        if not (lines := self.writing.seal_warnings(bool(self.session.loaded_dice()))):
            return self._hand_in()
        warned = (n for n, draft in enumerate(self.drafts) if draft.warnings())
        back = partial(self.turn_to, next(warned, self.index))
        answers = Answer("Seal anyway", self._hand_in), Answer("Change it", back)
        return self.app.push(Message(self.app, "Do you mean this?", "\n".join(lines), answers))

    def _hand_in(self) -> None:
        self.app.sound.play("seal")
        self.session.seal(self.ticket, self.writing.sheets)

    def fly_on(self) -> None:
        self.session.table.fly_on(self.ticket)
        self.session.advance()

    def try_out(self) -> None:
        self.draft.end_typing()
        drafts = (*self.shown, *self.drafts, *self.aids.pencilled.values())
        sheets = {draft.who: draft.sheet for draft in drafts}
        seen = self.session.host.write(self.ticket).view
        seen.planes = {who: p for who, p in seen.planes.items() if who in sheets or not p.on_map}
        events = what_if(self.seen, sheets)
        self.app.push(scenes.ResolutionScene(self.session, seen, events, "What if, with kind dice"))

    def back(self) -> None:
        if self.navigator.picking:
            self.navigator.cancel()
        elif self.aids.pencilling:
            self.pencil("")
        else:
            super().back()

    def first_look(self) -> None:
        self.fit()
        self.board.cut(drift=bool(self.seen.clouds) and len(self.session.table.players) == 1)

    def _remember_overlay(self) -> None:
        mine = self.writer.seat, self.writer.side
        self.session.overlays[mine] = self.aids.likely, self.aids.watched

    def leave(self) -> None:
        self.aids.forecaster.cancel()
        self._keep_the_sheets()

    def _keep_the_sheets(self) -> None:
        sheets = self.writing.sheets
        if sheets != self._kept and self.session.host.is_due(self.ticket):
            self._kept = sheets
            self.session.table.keep_unsealed(sheets)

    def enter(self) -> None:
        self._obey_settings()
        if self._framed and not self.board.camera.shows(self._ahead()):
            self.fit()

    def _ahead(self) -> list[Vector2]:
        plane = self.draft.plane
        return [world(plane.at), world(plane.at) + heading_vector(plane.facing * 60) * 4]

    def action(self) -> list[Vector2]:
        me = self.draft.plane
        near = [world(p.at) for p in self.seen.on_map() if distance(p.at, me.at) <= tools.NEAR]
        return near + self._ahead() + list(map(world, self.session.landmarks()))

    def fit(self) -> None:
        """A small window shows less of a crowd, but still the enemies who are a threat."""
        camera, me = self.board.camera, self.draft.plane
        enemies = sorted(((distance(e.at, me.at), e.at) for e in self.seen.enemies()), reverse=True)
        keep = [world(at) for hexes, at in enemies if hexes <= _THREATENING] + self._ahead()
        camera.taken = False
        camera.frame(self.action(), 2.5, 30, keep, close_up=self.at_close_quarters)

    def update(self, seconds: float) -> bool:
        self._keep_the_sheets()
        awaiting = not all(hint.done() for hint in self.aids.hints.values())
        if self.aids.forecaster.update(seconds) or (self._awaiting_hint and not awaiting):
            self.refresh()
        self._awaiting_hint = awaiting
        table = self.session.table
        if self.session.uses_phones and self.writing.show_team(table.team_plans(self.ticket)):
            self.refresh()
        self._keep_targets_in_view()
        return super().update(seconds)

    @property
    def waiting(self) -> bool:
        return self._awaiting_hint or self.aids.forecaster.busy

    def _keep_targets_in_view(self) -> None:
        steps = [world(target.hex) for target in self.targets if target.id.startswith("move")]
        if steps != self._last_steps and not self.board.camera.taken:
            self.board.camera.reveal(steps, self.covered())
        self._last_steps = steps

    def handle(self, event: pygame.Event) -> bool:
        if event.type == pygame.KEYDOWN and self._key(event):
            return True
        changed = super().handle(event)
        if event.type == pygame.MOUSEMOTION and not any(event.buttons):
            before, self.pointed_at = self.pointed_at, plotting_map.under_pointer(self)
            return changed or before != self.pointed_at or self.navigator.picking
        return changed

    def _key(self, event: pygame.Event) -> bool:
        character = keys.character(event)
        if event.key == pygame.K_BACKSPACE or (keys.with_control(event) and character == "Z"):
            self.draft.undo()
        elif character and not keys.with_control(event):
            self.memory.focus = self.memory.hover = self.pointed_at = ""
            if not self.draft.type(character):
                self.app.sound.play("refuse")
        else:
            return False
        return True

    def click(self, button: int) -> bool:
        if self.navigator.click(button):
            return True
        kind, _, code = plotting_map.under_pointer(self).partition(":")
        who = code if kind == "aircraft" else ""
        self.pointed_at = ""
        if button == pygame.BUTTON_RIGHT:
            self.draft.undo()
        elif kind in ("move", "fire"):
            self.app.sound.play("click")
            if kind == "move":
                form.press_move(self.draft, self.chances, code)
            else:
                self.draft.write_fire(code)
        elif who in self.writer.aircraft:
            self.turn_to(self.writer.aircraft.index(who))
        elif who and self.aids.pencilling:
            self.pencil(who)
        elif (
            who and self.seen.planes[who].side != self.writer.side and self.app.settings.show_reach
        ):
            self.aids.watch(who)
        return True

    def paint(self, screen: pygame.Surface) -> None:
        plotting_map.paint(self, screen)
        self.navigator.paint(screen)
