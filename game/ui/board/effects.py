"""Tracers, flak, bombs, fire and parachutes: each a picture of one moment of one event."""

from collections.abc import Iterator
from functools import cached_property, lru_cache
from math import pi, sin

import pygame
from pygame import Vector2

from game.core import events as ev
from game.core.hexes import ROW_HEIGHT
from game.drawing import icons, theme
from game.sheet.film import DamageTaken, Film
from game.sheet.film_cues import Cue, why_so_hard
from game.ui.art import props
from game.ui.board import marks
from game.ui.board.camera import Camera, heading_vector, world
from game.ui.board.figures import balloon_place, figure_radius, puff, rung_of
from game.ui.board.poses import Poses
from game.ui.kit import lettering, surfaces

_TRACER = "".join(
    icons.stroke("M0 -11V11", width, colour)
    for colour, width in (("#e0662c", 8), ("#ffd45e", 5), (theme.WHITE, 2.2))
)
_SPARK = icons.stroke("M0 -5V5", 3.6, "#ffe28a")
_SOUNDS = {"burst": "guns", "strafe": "guns", "collision": "crash", "blaze": "burn"} | {
    kind: kind for kind in ("dice", "flak", "dive", "spin")
}
_SPARKS_FLY = 0.35  # of the time for which a hit shows
_MOST_EXPLAINED = 3  # hits at once; with more, the log alone says why
_GOLDEN_ANGLE = 137.5  # scatters sparks evenly with no random numbers


def _streak(drawing: str, heading: int, radius: int) -> pygame.Surface:
    return surfaces.turned_icon(drawing, heading, rung_of(radius * 0.44))


class Effects:
    """The tracer, smoke and numbers of one moment of a turn."""

    def __init__(
        self,
        screen: pygame.Surface,
        camera: Camera,
        film: Film,
        time: float,
        poses: Poses,
        calm: bool,
    ) -> None:
        self.screen, self.camera, self.poses = screen, camera, poses
        self.film, self.time, self.seen = film, time, film.leg_at(time).after
        self.calm = calm  # reduced motion: nothing flashes

    def place(self, who: str) -> Vector2 | None:
        if who in self.poses:
            return self.poses[who].at
        if who in self.seen.planes:
            return world(self.seen.planes[who].at)
        return next((world(site.at) for site in self.seen.sites if site.id == who), None)

    def draw(self) -> None:
        for cue in self.film.cues_at(self.time):
            if (at := self.place(cue.who)) is not None:
                self._draw(cue, at, cue.share(self.time), cue.aftermath(self.time))

    def _draw(self, cue: Cue, at: Vector2, share: float, aftermath: float) -> None:
        match event := cue.event:
            case ev.Fired():
                hexes = len(event.path) + 0.5 * event.blocked
                line = heading_vector(event.direction * 60) * hexes * ROW_HEIGHT
                target = self.place(event.struck[-1]) if event.struck else None
                self._burst(at, line if target is None else target - at, share)
            case ev.Strafed():
                self._burst(at, heading_vector(self.seen.planes[cue.who].facing * 60) * 1.5, share)
                self._scatter("dust", at, 7, 1.0, share)
            case ev.BombDropped():
                self._bomb(world(event.at), share, aftermath)
            case ev.FlakFired():
                near = event.band == self.seen.planes[cue.who].band
                self._scatter("flak", at + Vector2(0.7, -0.5) * (not near), 4, 0.9, share)
            case ev.Hurt() | ev.SiteHit() if share < _SPARKS_FLY:
                self._strike(at, event, share / _SPARKS_FLY)
            case ev.Collided():
                self._blast(at, share)
            case ev.SiteDestroyed():
                self._burn(event.site, at, share)
            case ev.Downed():
                self._fall(at, share, aftermath)
            case ev.FateDecided():
                self._parachute(world(self.seen.planes[cue.who].at), share)

    @cached_property
    def captions(self) -> list[tuple[pygame.Surface, pygame.Rect, float]]:
        """Each hit's damage and what it was made of, with where it goes and how strongly."""
        hits, camera, found = self.film.hits_at(self.time), self.camera, []
        for who, hit in hits.items():
            if (at := self.place(who)) is not None:
                share, picture = hit.cues[0].share(self.time), caption(hit, len(hits), camera)
                beside = figure_radius(camera) * 0.85 + picture.width / 2
                gap = beside if len(hits) <= _MOST_EXPLAINED else 0.3 * camera.radius
                rise = 0 if self.calm else 14 * camera.ui_scale * min(1, share * 4)
                spot = camera.to_screen(at) + Vector2(self._clear_side(who, hit) * gap, -rise)
                rect = picture.get_rect(center=spot).clamp(camera.viewport)
                found.append((picture, rect, min(1, (1 - share) * 6)))
        return found

    def _clear_side(self, who: str, hit: DamageTaken) -> int:
        """Away from the firer as he was when it landed, so that it does not change sides."""
        planes, event = self.film.scene_at(hit.time).seen.planes, hit.cues[0].event
        by = event.by if isinstance(event, ev.Hurt) else ""
        return -1 if by in planes and planes[by].at > planes[who].at else 1

    def dice(self) -> list[tuple[ev.Rolled, Vector2, int]]:
        """Each aircraft's latest die, its place, and its face while it tumbles, or 0."""
        latest = {}
        for cue in self.film.cues_at(self.time):
            if isinstance(cue.event, ev.Rolled) and (at := self.place(cue.who)) is not None:
                turns = 0 if self.calm else int((self.time - cue.start) * 17)
                face = turns * 5 % 6 + 1 if self.time < cue.lands else 0
                latest[cue.who, cue.event.purpose] = cue.event, at, face
        return list(latest.values())

    def draw_captions(self) -> None:
        for picture, rect, alpha in self.captions:
            marks.centred(self.screen, picture, Vector2(rect.center), alpha)

    def _puff(self, kind: str, at: Vector2, size: float, variant: int, alpha: float) -> None:
        puff(
            self.screen, kind, self.camera.to_screen(at), size * self.camera.radius, variant, alpha
        )

    def _burst(self, at: Vector2, line: Vector2, share: float) -> None:
        length, heading = line.length(), Vector2(0, -1).angle_to(line)
        along, radius = heading_vector(heading), self.camera.radius
        muzzle, run = at + along * 0.55, max(0.3, length - 0.7)
        tracer = _streak(_TRACER, round(heading / 6) % 60 * 6, radius)
        corner, step = self.camera.to_screen(muzzle) - Vector2(tracer.size) / 2, along * radius
        aside = step.rotate(90) * 0.06
        flown = [
            (n / 2.4 + share * (2 if self.calm else 6)) % run for n in range(round(run * 2.4) + 1)
        ]
        spots = [
            corner + step * gone + aside * (-1) ** n
            for n, gone in enumerate(flown)
            if gone < share * 2 * run
        ]
        self.screen.fblits([(tracer, spot) for spot in spots])
        flicker = 1 if self.calm else 0.7 + 0.3 * sin(share * 50)
        self._puff("flash", muzzle, 0.7 * flicker, 0, 1)

    def _strike(self, at: Vector2, event: ev.Hurt | ev.SiteHit, age: float) -> None:
        if isinstance(event, ev.Hurt) and event.cause == "storm":
            bolt = self.camera.to_screen(at + Vector2(0.25, -0.6))
            marks.icon(self.screen, icons.LIGHTNING, bolt, 1.5 * self.camera.radius)
        if not event.by:
            return
        self._puff("flash", at, 0.9 if self.calm else 0.75 + 0.25 * sin(age * 50), 1, 1 - age**3)
        crowded = len(self.captions) > _MOST_EXPLAINED
        for index in range(4 if crowded else 4 + 2 * min(6, event.amount)):
            out, flown = heading_vector(index * _GOLDEN_ANGLE), (age * 2 + index * 0.37) % 1
            spark = _streak(_SPARK, round(index * _GOLDEN_ANGLE), self.camera.radius)
            marks.centred(
                self.screen, spark, self.camera.to_screen(at + out * (0.25 + 0.8 * flown))
            )

    def _scatter(self, kind: str, at: Vector2, count: int, spread: float, share: float) -> None:
        for index in range(count):
            age = (share - 0.4 * index / count) / 0.6
            if 0 < age < 1:
                out = heading_vector(index * _GOLDEN_ANGLE) * spread * (0.3 + 0.7 * index / count)
                self._puff(kind, at + out, 0.45 + 0.7 * age**0.5, index, 1 - age**2)

    def _blast(self, at: Vector2, age: float) -> None:
        if not 0 < age < 1:
            return
        for index in range(7):
            out = heading_vector(index * _GOLDEN_ANGLE) * (0.15 + 0.6 * age) * (index > 0)
            self._puff("black-smoke", at + out * 1.3, 0.7 + age, index, sin(pi * age))
        for index in range(6):
            out = heading_vector(index * _GOLDEN_ANGLE + 40) * 0.5 * age**0.5
            self._puff("flame", at + out, 0.6 + 0.7 * age, index, 1 - age * 1.5)
        if not self.calm:
            self._puff("flash", at, 2.4, 0, 1 - age * 4)

    def _bomb(self, at: Vector2, share: float, aftermath: float) -> None:
        if aftermath < 0:
            spot = self.camera.to_screen(at + Vector2(0, 0.3 + share))
            marks.icon(self.screen, icons.BOMB, spot, self.camera.radius * (0.8 - share))
        self._blast(at + Vector2(0, 0.5), aftermath)

    def _burn(self, name: str, at: Vector2, age: float) -> None:
        site = next(site for site in self.seen.sites if site.id == name)
        if site.kind == "balloon" and age > 0:
            heading = self.seen.field.wind * 60 + 180
            shrunk = round(self.camera.radius * (1 - 0.5 * round(age, 1)))
            spot = self.camera.to_screen(balloon_place(site))
            marks.centred(self.screen, props.balloon(site.side, heading, shrunk), spot, 1 - age)
            self._scatter("flame", at, 9, 0.8, age)
        self._blast(at, age)

    def _fall(self, at: Vector2, share: float, aftermath: float) -> None:
        if aftermath < 0:
            self._puff("flame", at, 0.7, round(share * 20) * (not self.calm), 0.9)
        self._blast(at, aftermath)

    def _parachute(self, at: Vector2, share: float) -> None:
        drift = heading_vector(self.seen.field.wind * 60) * (0.5 + share)
        canopy = props.parachute(round(self.camera.radius * (1.1 - 0.3 * round(share, 1))))
        alpha = min(1, share * 5, (1 - share) * 8)
        marks.centred(self.screen, canopy, self.camera.to_screen(at + drift), alpha)


def caption(hit: DamageTaken, at_once: int, camera: Camera) -> pygame.Surface:
    if at_once > _MOST_EXPLAINED:
        return _caption(hit.amount, "", 0.72 * camera.ui_scale)
    why = why_so_hard(hit.cues[0].event) if len(hit.cues) == 1 else f"{len(hit.cues)} hits"
    return _caption(hit.amount, why, camera.ui_scale)


@lru_cache(maxsize=48)
def _caption(amount: int, why: str, scale: float) -> pygame.Surface:
    def lettered(text: str, size: float, ink: str) -> pygame.Surface:
        style = theme.STRONG.sized(size * scale)
        picture = lettering.haloed(text, style, ink, theme.CARD, max(2, round(size * scale / 12)))
        return picture.subsurface(picture.get_bounding_rect())

    lines = [lettered(f"−{amount}", 38, theme.FIRE)]
    lines += [lettered(part, 16, theme.INK) for part in why.split(", ") if part]
    size = max(line.width for line in lines), sum(line.height + 1 for line in lines)
    picture, top = pygame.Surface(size, pygame.SRCALPHA), 0
    for line in lines:
        picture.blit(line, line.get_rect(midtop=(size[0] // 2, top)))
        top += line.height + 1
    return picture


def sounds_of(cue: Cue) -> Iterator[tuple[float, str]]:
    """Each with the time at which it starts."""
    match cue.event:
        case ev.Hurt(cause="storm"):
            yield cue.start, "thunder"
        case ev.Hurt(cause="burst") | ev.SiteHit():
            yield cue.start, "hit"
        case ev.Downed():
            yield from ((cue.start, "dive"), (cue.lands, "crash"))
        case ev.BombDropped():
            yield cue.lands, "bomb"
        case _ if cue.kind in _SOUNDS:
            yield cue.start, _SOUNDS[cue.kind]
