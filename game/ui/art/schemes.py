"""Which airframe and paint an aircraft type gets."""

from functools import lru_cache

import pygame

from game.core.aircraft import GERMAN, AircraftType
from game.ui.art.airframes import AIRFRAMES
from game.ui.art.plan_view import Scheme

# Allied and German stand-ins, by the first word here that describes the type.
_STAND_INS = {
    "seaplane": ("short-184", "hansa-brandenburg-w29"),
    "bomber": ("handley-page-o400", "gotha-gv"),
    "two-seater-1918": ("bristol-f2b", "halberstadt-clii"),
    "two-seater": ("re8", "dfw-cv"),
    "triplane": ("sopwith-triplane", "fokker-dri"),
    "experimental": ("sopwith-snipe", "siemens-schuckert-div"),
    "1918": ("se5a", "fokker-dvii"),
    "1917": ("sopwith-camel", "albatros-dva"),
    "1916": ("nieuport-17", "albatros-dii"),
    "fast": ("spad-xiii", "fokker-dvii"),
    "slow": ("nieuport-11", "fokker-eiii"),
    "scout": ("sopwith-pup", "albatros-diii"),
}


def airframe_of(type: AircraftType, nation: str) -> str:
    for name in (type.look.get("airframe", ""), type.id):
        if name in AIRFRAMES:
            return name
    pace = "fast" if type.handling.fourth_phase else "slow" if type.handling.moves < 3 else ""
    description = f"{type.class_id} {type.kind} {pace} scout"
    allied, german = next(pair for word, pair in _STAND_INS.items() if word in description)
    return german if (type.nation or nation) == GERMAN else allied


def _paint(name: str | None) -> str | None:
    """A colour as SVG wants it, or None for anything that is not one."""
    if not name:
        return None
    if len(name) == 4 and name[0] == "#":
        name = "#" + "".join(digit * 2 for digit in name[1:])
    try:
        red, green, blue, _ = pygame.Color(name)
    except ValueError:
        return None
    return f"#{red:02x}{green:02x}{blue:02x}"


def scheme_of(type: AircraftType, nation: str, colour: str | None = None) -> Scheme:
    return _scheme(airframe_of(type, nation), nation, colour, tuple(type.look.items()))


@lru_cache(maxsize=256)
def _scheme(
    airframe: str, nation: str, colour: str | None, chosen: tuple[tuple[str, str], ...]
) -> Scheme:
    look = dict(chosen)
    livery = AIRFRAMES[airframe].livery
    if wings := _paint(look.get("wings")):
        livery = livery._replace(wings=wings, pattern="plain", patches=())
    # The pilot's colour is always on the wings, and elsewhere unless the designer painted there.
    own, fuselage = _paint(colour), _paint(look.get("fuselage"))
    livery = livery._replace(
        fuselage=fuselage or livery.fuselage,
        tail=_paint(look.get("tail")) or own or livery.tail,
        nose=_paint(look.get("nose")) or own or livery.nose,
    )
    return Scheme(airframe, nation, livery, own, look.get("picture", ""), None if fuselage else own)
