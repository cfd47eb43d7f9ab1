"""Drawing what stands on the ground and hangs in the sky: sites, wrecks, clouds and aircraft."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import chain
from math import log

import pygame
from pygame import Vector2

from game.core.aircraft import AircraftType
from game.core.events import Downed, Event, Moved
from game.core.hexes import ROW_HEIGHT
from game.core.state import Cloud, Plane, Site
from game.core.view import View
from game.drawing import icons, theme
from game.ui.art import aircraft, clouds, props, rivals
from game.ui.art.pilot_marks import pilot_mark
from game.ui.board import cloud_banks, marks
from game.ui.board.camera import Camera, heading_vector, world
from game.ui.board.poses import DrawnPose, Poses
from game.ui.board.stand_ins import STAND_INS
from game.ui.kit import surfaces

_LARGE_BANK = 12  # hex radii across; of a wider one only the part in view is painted
_RUNG = 1.18
_UNSEEN = 0.1  # the opacity of a puff that is not worth drawing
_SHADOW_STEP = 0.36  # hex radii for each band
_LEAST_FIGURE = 27  # design pixels
CHEVRONS = tuple(
    "".join(
        icons.stroke("".join(f"M-8 {9 - 7 * n}l8 -7l8 7" for n in range(band + 1)), width, ink)
        for width, ink in ((6.6, theme.CARD), (3.4, colour))
    )
    for band, colour in enumerate(theme.BAND_COLOURS)
)


def colour_of(seen: View, who: str) -> str:
    """A pilot's personal colour. Unless he has one of his own, it follows from his id."""
    if ace := rivals.ace_of(seen.planes[who].pilot):
        return ace.colour
    own = seen.planes[who].pilot.colour
    number = own - 1 if own else _number_in(who)
    german = seen.planes[who].nation == "german" and not seen.field.free_for_all
    return aircraft.seat_colour(number, german)


@lru_cache(maxsize=128)
def _number_in(who: str) -> int:
    digits = "".join(filter(str.isdecimal, who))[-4:]
    return int(digits) - 1 if digits else sum(map(ord, who))


def livery_of(seen: View, who: str) -> tuple[AircraftType, str, str]:
    """The type, nation and colour to draw an aircraft with. A rival ace has his own paint."""
    plane = seen.planes[who]
    if ace := rivals.ace_of(plane.pilot):
        return rivals.in_livery(ace, plane.type), plane.nation, rivals.trim(ace)
    return plane.type, plane.nation, colour_of(seen, who)


def _shadow_offset(seen: View, height: float) -> Vector2:
    return heading_vector(seen.field.sun * 60 + 180) * (0.06 + _SHADOW_STEP * (height + 1))


def _in_view(camera: Camera, at: Vector2, hexes: float = 3) -> bool:
    return camera.viewport.inflate(2 * (hexes * camera.radius,)).collidepoint(at)


def draw_ground(screen: pygame.Surface, camera: Camera, seen: View, poses: Poses) -> None:
    radius = camera.radius
    for index, site in enumerate(seen.sites):
        if _in_view(camera, at := camera.place(site.at)):
            marks.centred(
                screen, STAND_INS.picture(site.id, site_on_ground, radius, site, index), at
            )
    for plane in seen.planes.values():
        at = camera.place(plane.at)
        if plane.status == "down" and plane.id not in poses and _in_view(camera, at):
            marks.centred(screen, STAND_INS.picture("scorch", props.scorch, radius), at)
            look = plane.type, plane.nation, plane.facing * 60 + 20
            marks.centred(screen, STAND_INS.picture(("wreck", plane.id), _wreck, radius, *look), at)
    for man in seen.survivors:
        beside = camera.to_screen(world(man.at) + Vector2(0.45, 0.35))
        marks.centred(screen, props.stranded_pilot(man.side, radius), beside)


def _wreck(radius: int, kind: AircraftType, nation: str, heading: int) -> pygame.Surface:
    return aircraft.wreck(kind, nation, radius, heading)


def _shadow(radius: int, kind: AircraftType, nation: str, *angles: float) -> pygame.Surface:
    return aircraft.shadow(kind, nation, radius, *angles)


def _sprite(
    radius: int, kind: AircraftType, nation: str, colour: str, *angles: float
) -> pygame.Surface:
    return aircraft.sprite(kind, nation, colour, radius, *angles)


def site_on_ground(radius: int, site: Site, index: int) -> pygame.Surface:
    if site.kind == "target":
        return props.target(index % 3, site.side, not site.points, radius)
    return props.winch(radius) if site.points else props.scorch(radius)


def draw_clouds(
    screen: pygame.Surface, camera: Camera, seen: View, lag: float, band: int | None
) -> None:
    """`lag` is how much of the last drift is still to be shown."""
    shift = heading_vector(seen.field.wind * 60) * -ROW_HEIGHT * lag * camera.radius
    near = camera.viewport.inflate(2 * (3 * camera.radius,))
    for cloud in sorted(seen.clouds, key=lambda cloud: max(cloud.bands, default=0)):
        if not (cloud.hexes and near.colliderect(bounds := _bounds(camera, cloud))):
            continue
        filled = band in (None, *cloud.bands)
        shadow = _shadow_offset(seen, min(cloud.bands, default=0)) if filled else None
        large = max(bounds.size) > _LARGE_BANK * camera.radius
        draw = cloud_banks.draw_large if large else _draw_small_cloud
        draw(screen, camera, cloud, seen.field.sun, shift, shadow)
        _mark_bands(screen, camera, seen, cloud, shift)


def _bounds(camera: Camera, cloud: Cloud) -> pygame.Rect:
    return cloud_banks.bank_of(cloud.hexes).bounds(camera)


def _draw_small_cloud(
    screen: pygame.Surface,
    camera: Camera,
    cloud: Cloud,
    sun: int,
    shift: Vector2,
    shadow: Vector2 | None,
) -> None:
    radius = STAND_INS.radius_for(cloud.hexes, camera.radius)
    stretch = camera.radius / radius
    anchor = camera.place(cloud.hexes[0]) + shift
    look = cloud.hexes, cloud.storm, sun, radius
    picture, corner = clouds.cloud_picture(*look)
    middle = anchor + (Vector2(picture.size) / 2 + corner) * stretch
    if stretch != 1:
        picture = STAND_INS.stretched(cloud.hexes, picture, stretch)
    elif shadow is not None:
        shade, shade_corner = clouds.cloud_shadow(*look)
        screen.blit(shade, anchor + shade_corner + shadow * radius)
    marks.centred(screen, picture, middle, 0.55 if shadow is None else 1)


def _mark_bands(
    screen: pygame.Surface, camera: Camera, seen: View, cloud: Cloud, shift: Vector2
) -> None:
    """On the hex nearest its middle that is in view and has no aircraft."""
    hexes = cloud_banks.bank_of(cloud.hexes).inside_out
    taken = {plane.at for plane in seen.on_map()}
    view = camera.viewport.inflate(-camera.radius, -camera.radius)
    inside = pygame.FRect(camera.to_world(view.topleft), Vector2(view.size) / camera.radius)
    shown = (at for at, place in hexes if inside.collidepoint(place))
    first = next(shown, hexes[0][0])
    best = next((at for at in chain([first], shown) if at not in taken), first)
    size = min(26 * camera.ui_scale, max(16 * camera.ui_scale, camera.radius * 0.62))
    at = camera.place(best) + shift
    for row, band in enumerate(sorted(cloud.bands, reverse=True)):
        down = (row - (len(cloud.bands) - 1) / 2) * size * 0.68
        marks.icon(screen, icons.band(band), at + Vector2(0, down), size)
    if cloud.storm:
        marks.icon(screen, icons.LIGHTNING, at + Vector2(size * 0.95, 0), size * 1.2)


def balloon_place(site: Site) -> Vector2:
    return world(site.at) + Vector2(0.1, -0.3)


def figure_radius(camera: Camera) -> float:
    """The hex radius for which aircraft are drawn: from far off, larger than life."""
    return max(camera.radius, min(2.5 * camera.radius, _LEAST_FIGURE * camera.ui_scale))


def draw_headings(screen: pygame.Surface, camera: Camera, poses: Poses) -> None:
    """Chevrons before each nose: one for low, two for medium and three for high."""
    radius = figure_radius(camera)
    size = rung_of(min(34 * camera.ui_scale, max(20 * camera.ui_scale, 0.7 * radius)))
    for pose in poses.values():
        if pose.alpha > 0.5 and pose.height > -0.5 and abs(pose.pitch) < 60:
            ahead = heading_vector(pose.heading) * (0.5 * radius * pose.size + 0.3 * size)
            band, heading = min(2, round(pose.height)), round(pose.heading / 15) % 24 * 15
            picture = surfaces.turned_icon(CHEVRONS[band], heading, size)
            marks.centred(screen, picture, camera.to_screen(pose.at) + ahead)


def draw_aloft(
    screen: pygame.Surface, camera: Camera, seen: View, poses: Poses, clock: float
) -> None:
    """Balloons and aircraft over their shadows, the lowest first."""
    for site in seen.sites:
        if site.kind == "balloon" and site.points and _in_view(camera, camera.place(site.at)):
            picture = props.balloon(site.side, seen.field.wind * 60 + 180, camera.radius)
            marks.centred(screen, picture, camera.to_screen(balloon_place(site)))
    showing = [
        (pose, seen.planes[who])
        for who, pose in sorted(poses.items(), key=lambda item: item[1].height)
        if who in seen.planes and _in_view(camera, camera.to_screen(pose.at), 5)
    ]
    for pose, plane in showing:
        size = round(camera.radius * pose.size * (0.9 - 0.05 * pose.height))
        look = plane.type, plane.nation, *_angles(pose, coarser=3)
        shade = STAND_INS.picture(("shadow", plane.id), _shadow, size, *look)
        under = camera.to_screen(pose.at + _shadow_offset(seen, pose.height))
        marks.centred(screen, shade, under, pose.alpha)
    for pose, plane in showing:
        _smoke(screen, camera, plane, pose, clock)
        size = round(figure_radius(camera) * pose.size * (0.95 + 0.1 * pose.height))
        livery = livery_of(seen, plane.id)
        picture = STAND_INS.picture(("sprite", plane.id), _sprite, size, *livery, *_angles(pose))
        marks.centred(screen, picture, camera.to_screen(pose.at), pose.alpha)


def _angles(pose: DrawnPose, coarser: int = 1) -> tuple[float, float, float]:
    """In steps too small to see, so that a picture often serves for more than one frame."""
    turn, tilt = 4 * coarser, 12 * coarser
    heading = turn * round(pose.heading / turn)
    return heading, tilt * round(pose.bank / tilt), tilt * round(pose.pitch / tilt)


def _smoke(
    screen: pygame.Surface, camera: Camera, plane: Plane, pose: DrawnPose, clock: float
) -> None:
    hurt = min(1, plane.damage / plane.strength)
    if hurt < 0.25 or plane.status == "landed":
        return
    puffs, kind = round(3 + 6 * hurt), "black-smoke" if hurt >= 0.6 else "smoke"
    centre, astern = camera.to_screen(pose.at), heading_vector(pose.heading + 180) * camera.radius
    for index in range(puffs):
        age = (index / puffs + clock * 0.9) % 1
        at = centre + astern * (0.3 + age * (0.9 + 1.4 * hurt))
        puff(screen, kind, at, camera.radius * (0.3 + 0.65 * age), index, (1 - age) * pose.alpha)


def prepare(seen: View, events: Iterable[Event], radius: int) -> None:
    """Draw now the pictures that a turn will need, so that it does not stutter later."""
    for event in events:
        if isinstance(event, Downed) and (plane := seen.planes.get(event.who)):
            aircraft.wreck(plane.type, plane.nation, radius, 0)
            props.scorch(radius)
        elif isinstance(event, Moved) and event.move in ("I", "BR") and event.who in seen.planes:
            plane = seen.planes[event.who]
            aircraft.sprite(*livery_of(seen, plane.id), radius, 0, 180)


def puff(
    screen: pygame.Surface, kind: str, at: Vector2, diameter: float, variant: int, alpha: float
) -> None:
    if alpha > _UNSEEN:
        marks.centred(screen, _puff_picture(kind, _rung(int(diameter)), variant % 3), at, alpha)


def rung_of(size: float) -> int:
    """Sizes go up a ladder, so that a few pictures serve at every zoom."""
    return _rung(int(size))


@lru_cache(maxsize=512)
def _rung(size: int) -> int:
    return round(_RUNG ** round(log(max(6, size), _RUNG)))


@lru_cache(maxsize=128)
def _puff_picture(kind: str, diameter: int, variant: int) -> pygame.Surface:
    return props.puff(kind, diameter, variant)


def badge(seen: View, plane: Plane) -> str:
    if seen.field.free_for_all:
        return pilot_mark(colour_of(seen, plane.id), theme.INK)
    return icons.emblem(plane.nation)
