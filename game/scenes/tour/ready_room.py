"""The aerodrome: where the front stands, the rival, the flight, and the sorties to choose from."""

from functools import partial

import pygame

from game import scenes
from game.campaign import titles
from game.campaign.records import Career
from game.drawing import icons, theme
from game.files.aces import aces
from game.report import words
from game.scenes.campaign import parts
from game.scenes.chrome import BarButton, stage, top_bar
from game.scenes.tour import front_map, pictures
from game.scenes.tour.open_tour import OpenTour, TourScene
from game.scenes.unsaved_work import ask_before_losing
from game.tour import aftermath, battle, flight, rivals, wording
from game.tour.history import history
from game.tour.lessons import syllabus
from game.tour.offers import STRANDED, SortieOffer, offers, success_points
from game.tour.patterns import LAST_DUEL
from game.tour.records import Rival
from game.tour.story import story
from game.ui.art import aircraft
from game.ui.art.rivals import face
from game.ui.kit.area import Area
from game.ui.kit.canvas import text_height
from game.ui.kit.widgets import Ui

_BRIEFING = theme.PROSE.sized(15)


def _numbers(offer: SortieOffer) -> tuple[int, int]:
    """Of our aircraft in the air, and of theirs."""
    nations = [entry.nation for entry in offer.scenario.entries if entry.id != STRANDED]
    return nations.count(nations[0]), len(nations) - nations.count(nations[0])


class ReadyRoomScene(TourScene):
    """The aerodrome. It lies under the tour's other screens, and holds the file open."""

    def __init__(self, opened: OpenTour) -> None:
        super().__init__(opened)
        self._drawn_for: object = None
        self._offers: list[SortieOffer] = []
        self._skies: dict[tuple[str, tuple[int, int]], pygame.Surface] = {}

    def leave(self) -> None:
        self.opened.close()

    def back(self) -> None:
        ask_before_losing(self.app, [self.would_lose()], super().back)

    @property
    def offers(self) -> list[SortieOffer]:
        tour = self.tour
        now = len(tour.results), tour.mount, tour.wingman, tour.reporting, bool(tour.flying)
        if now != self._drawn_for:
            self._drawn_for, self._offers, self._skies = now, offers(tour), {}
        return self._offers

    def build(self, ui: Ui) -> None:
        tour = self.tour
        log = BarButton("log", "Log book", self._open_log, "Every sortie, with its replay")
        score = f"Score {pictures.points(tour.score)}"
        area = top_bar(ui, self, "Tour of duty", score, buttons=[log], back="Tours")
        area = stage(area, 1400, 830)
        roomy = area.h > 700
        self._chapter(ui, area.take_top(120 if roomy else 80, 8), roomy)
        self._flight(ui, area.take_left(290 if area.w > 1200 else 226, 8), roomy)
        if tour.reporting or tour.ending:
            ui.panel(area)
            label = "Read the report" if tour.reporting else "The log book"
            ui.primary("go", area.centred(260, 56), label, self.opened.carry_on)
            return
        front_map.build(ui, area.take_top(110 if roomy else 62, 8), tour)
        for offer, card in zip(self.offers, area.columns(len(self.offers), 8), strict=True):
            self._offer(ui, card, offer, roomy)

    def _open_log(self) -> None:
        self.app.push(scenes.LogBookScene(self.opened))

    def _chapter(self, ui: Ui, area: Area, roomy: bool) -> None:
        flown = len(self.tour.results)
        chapter, day = history().day(flown)
        inside = pictures.plaque(ui, area).inset(0, 4 if roomy else -3)
        self._calendar(ui, inside.take_bottom(22 if roomy else 12, 4), roomy)
        head = inside.take_left(400 if roomy else 290, 16)
        when = f"Chapter {chapter.number}  ·  {wording.day(chapter.dates[day])}"
        ui.text(when.upper(), head.take_top(head.h * 0.36), theme.CAPS, theme.BRASS)
        ui.text(chapter.title, head, theme.HERO.sized(38 if roomy else 27), theme.PAPER)
        if flown and self.tour.nemesis:
            self._rival(ui, inside, roomy)
            return
        told, style = chapter.side(self.tour.nation).story, theme.WRITTEN.sized(19 if roomy else 15)
        room = inside.centred(inside.w, text_height(told, inside.w, style))
        ui.paragraph(told, room, style, theme.FADED_PAPER)

    def _rival(self, ui: Ui, area: Area, roomy: bool) -> None:
        tour, ace = self.tour, aces()[self.tour.nemesis]
        rival, grudge = tour.rivals.get(ace.id, Rival()), rivals.grudge(tour)
        ui.icon(face(ace), area.take_left(area.h, 12))
        head, foot = area.rows(2)
        style = theme.HEADING if roomy else theme.SUBHEADING
        head.take_left(ui.text("YOUR RIVAL", head, theme.CAPS, theme.BRASS), 10)
        head.take_left(ui.text(ace.name, head, style, theme.PAPER), 12)
        pictures.lessons(ui, head, "his", rivals.lessons_of(tour, ace), ace.nation)
        told = f"He has {grudge.keepsake}."
        if rival.met:
            met = wording.times(rival.met)
            told += f" Met {met}. Times down: he {rival.downed}, you {rival.beat_you}."
        ui.text(told, foot, theme.WRITTEN.sized(19 if roomy else 15), theme.FADED_PAPER)
        ui.tip("nemesis", foot, f"He shot down {grudge.who}. {ace.way}")

    def _calendar(self, ui: Ui, row: Area, roomy: bool) -> None:
        """A block for each sortie from here to the Armistice."""
        results, number = self.tour.results, 0
        chapters = history().chapters
        for chapter, part in zip(chapters, row.columns(len(chapters), 14), strict=True):
            ui.tip(f"chapter:{chapter.number}", part, f"{chapter.title}, {chapter.year}")
            for cell in part.centred(part.w, 10 if roomy else 7).columns(len(chapter.dates), 3):
                fill = theme.BRASS_LIGHT if number == len(results) else theme.WOOD_EDGE
                if number < len(results):
                    fill = "#5fae72" if results[number].success else "#c8503f"
                ui.card(cell, fill, "", radius=3)
                number += 1

    def _flight(self, ui: Ui, panel: Area, roomy: bool) -> None:
        tour, leader = self.tour, self.tour.leader
        ui.panel(panel)
        inside = panel.inset(10, 6)
        note = ""
        if step := aftermath.next_lesson_at(tour, leader):
            wait = max(1, step.sorties - leader.missions)
            note = f"A lesson in {words.counted(wait, 'sortie')}"
            if leader.rp < step.rp:
                note = f"{note} or more" if wait > 1 else f"A lesson at reputation {step.rp}"
        ui.section("You", inside.take_top(22, 2), note)
        pictures.pilot(ui, inside.take_top(88 if roomy else 58, 2), leader)
        pictures.troubles(ui, inside.take_top(20, 2), tour, leader)
        self._badges(ui, inside.take_top(36 if roomy else 28, 2), leader)
        ui.section("Who flies with you", row := inside.take_top(24, 2))
        ui.tip("wingmen", row, "The fittest goes, unless you click the other or both are needed.")
        for mate in flight.mates(tour):
            self._mate(ui, inside.take_top(92 if roomy else 86, 5), mate)
        ui.section("Your scout", inside.take_top(24))
        mount, box = flight.mount(tour), inside.take_bottom(30, 2)
        if flight.machines_are_new(tour) and not tour.reporting:
            ui.dropdown("mount", box, mount.name, self._see_machines, tip="Until you take off")
        else:
            ui.text(mount.name, box, theme.NAME, align="centre", elide=True)
            figures = ". ".join(f"{a}: {b}" for a, b in wording.handling(tour, mount))
            ui.tip("mount", box, f"{figures}.")
        if inside.h > 40:
            ui.picture(aircraft.portrait(mount, tour.nation, ui.px(inside.inset(4)).size), inside)

    def _mate(self, ui: Ui, card: Area, mate: Career) -> None:
        tour, man = self.tour, self.tour.airman(mate)
        character, first = story().characters[man.character], mate is flight.mates_in_turn(tour)[0]
        pick = partial(self.opened.do, flight.choose_wingman, mate)
        troubles = " ".join(f"{a}. {b}" for a, b in wording.troubles(tour, mate))
        luck = "He will cheat death once, unless your rival shoots him down in a fight."
        tip = f"{character.joins} {troubles} {luck if man.lucky else ''}".strip()
        ui.plate(f"wingman:{mate.id}", card, pick, "chosen" if first else "plain", tip)
        inner = card.inset(6, 3)
        pictures.troubles(ui, inner.take_bottom(20), tour, mate)
        parts.portrait(ui, inner.take_left(inner.h - 2, 8), mate)
        name, who, held = inner.rows(3)
        if first:
            ui.icon(icons.TICK, held.take_right(16), 16, theme.GOOD)
        ui.text(mate.name, name, theme.NAME.sized(16), elide=True)
        ui.text(character.name, who, theme.WRITTEN.sized(14), theme.SOFT)
        pictures.lessons(ui, held, f"holds:{mate.id}", man.lessons, tour.nation)

    def _badges(self, ui: Ui, row: Area, leader: Career) -> None:
        """His lessons, and any bonuses from an earlier release's tour."""
        lessons, bonuses = self.tour.airman(leader).lessons, titles.distinctions(leader)
        if not (lessons or bonuses):
            ui.text("Everything still to learn", row, theme.WRITTEN.sized(14), theme.SOFT)
            return
        width = min(row.h + 2, row.w / (len(lessons) + len(bonuses)))
        pictures.lessons(ui, row.take_left(width * len(lessons)), "holds", lessons, leader.nation)
        for award, label in bonuses:
            cell = row.take_left(width)
            ui.icon(parts.badge(leader, award), cell, width - 3)
            ui.tip(f"bonus:{award}", cell, label)

    def _see_machines(self) -> None:
        self.app.push(scenes.ArrivalScene(self.opened))

    def _offer(self, ui: Ui, card: Area, offer: SortieOffer, roomy: bool) -> None:
        task, tour = offer.task, self.tour
        ui.panel(card)
        inside = card.inset(10, 8)
        self._take_off(ui, inside.take_bottom(48 if roomy else 34, 4), offer)
        self._stakes(ui, inside.take_bottom(50 if roomy else 38, 4), offer)
        self._enemy(ui, inside.take_bottom(72 if roomy else 60, 4), offer)
        style = theme.PROSE if roomy else _BRIEFING.sized(14)
        texts = [each.scenario.briefing for each in self.offers]
        told = inside.take_bottom(max(text_height(text, inside.w, style) for text in texts), 4)
        ui.paragraph(offer.scenario.briefing, told, style)
        ui.tip(f"goal:{task.risk}", told, task.goal)
        head = inside.take_bottom(34 if roomy else 26, 4)
        ui.text(task.title, head, theme.HEADING if roomy else theme.SUBHEADING)
        size = ui.px(inside).size
        if (task.kind, size) not in self._skies:
            seen = battle.match_for(tour, offer).view(tour.nation)
            self._skies[task.kind, size] = pictures.sky(seen, size)
        ui.picture(self._skies[task.kind, size], inside)
        ui.card(inside, "", theme.WOOD_EDGE, radius=0)
        label = Area(inside.x + 5, inside.y + 5, 128, 24)
        ui.card(label, theme.CARD, pictures.RISK_COLOURS[task.risk], radius=12)
        pictures.risk(ui, label.inset(7, 0).moved(1, 0), task.risk)
        label = Area(inside.right - 57, inside.y + 5, 52, 24)
        ui.card(label, theme.CARD, theme.WOOD_EDGE, radius=12)
        ui.text(" v ".join(map(str, _numbers(offer))), label, theme.STRONG, align="centre")

    def _enemy(self, ui: Ui, row: Area, offer: SortieOffer) -> None:
        theirs = [each for each in offer.scenario.entries if each.nation != self.tour.nation]
        names = [entry.type.name for entry in theirs]
        counts = {name: names.count(name) for name in names}
        told = ", ".join(f"{n} × {name}" if n > 1 else name for name, n in counts.items())
        ace = aces().get(offer.task.rival)
        ui.card(row, "#f6ddd0" if ace else theme.CARD, theme.FIRE if ace else theme.RULE)
        inner = row.inset(6, 3)
        if ace is None:
            ui.icon(icons.emblem(theirs[0].nation), inner.take_left(28, 6), 24)
            ui.text("The enemy", inner.take_top(inner.h * 0.36), theme.STRONG)
            ui.paragraph(told, inner, theme.LABEL, theme.SOFT, elide=True)
            return
        rival = self.tour.rivals.get(ace.id, Rival())
        known = ace.weakness if rivals.is_found_out(rival) else ace.way
        met = f" Met {words.counted(rival.met, 'time')}: he knows your habits." if rival.met else ""
        learnt = (syllabus().lessons[id] for id in rivals.lessons_of(self.tour, ace))
        tricks = " ".join(map(wording.lesson_told, learnt))
        if ace.id == self.tour.nemesis:
            tricks += " No luck saves a wingman whom he shoots down in the fight."
        ui.tip(f"rival:{offer.task.risk}", row, f"{told}. {known}{met} {tricks}".strip())
        if inner.w > 230:
            ui.icon(face(ace), inner.take_left(inner.h - 4, 8))
        head = inner.take_top(inner.h * 0.36)
        if (rival.met or ace.id == self.tour.nemesis) and head.w > 260:
            who = "your rival" if ace.id == self.tour.nemesis else "again"
            head.take_right(ui.text(who, head, theme.STRONG, theme.FIRE, "right"), 4)
        ui.text(ace.name, head, theme.NAME.sized(16), theme.FIRE, elide=True)
        ui.paragraph(known, inner, theme.WRITTEN.sized(14), elide=True)

    def _stakes(self, ui: Ui, area: Area, offer: SortieOffer) -> None:
        tour, job = self.tour, offer.task.job
        win, cost = area.rows(2)
        points = success_points(tour, job.risk)
        if job.kind == LAST_DUEL:
            ui.text(f"Win: {points} points, and {rivals.grudge(tour).keepsake}", win, theme.TAG)
            ui.text("There will be no other chance", cost, theme.STRONG, theme.FIRE)
            return
        ui.text(wording.if_flown(tour, job, points), win, theme.TAG)
        if told := wording.if_declined(tour, job):
            ui.text(told, cost, theme.STRONG, theme.FIRE, elide=True)
        else:
            ui.text("Costs nothing to turn down", cost, theme.LABEL, theme.SOFT)

    def _take_off(self, ui: Ui, button: Area, offer: SortieOffer) -> None:
        task, flying = offer.task, self.tour.flying
        id = f"fly:{task.risk}"
        if flying and (flying.sector == task.sector or len(self.offers) == 1):
            ui.primary(id, button, "Back to the fight", self.opened.carry_on, icons.PROPELLER)
            return
        fly = None if flying else partial(self._fly, offer)
        tip = "Another sortie is under way." if flying else task.goal
        ui.primary(id, button, "Take off", fly, icons.PROPELLER, tip)
        ui.default = f"fly:{flying.risk}" if flying else ""  # Enter must not choose a sortie

    def _fly(self, offer: SortieOffer) -> None:
        if self.opened.do(battle.accept, offer):
            self.opened.carry_on()
