"""The thirty plan forms and their liveries.

Lengths run aft from the nose, at about 23 units a metre; the big types are drawn smaller than
that, so that their crews and guns still show.
"""

from dataclasses import dataclass
from typing import Literal, NamedTuple

Tip = Literal["square", "rake", "round", "horn", "flare", "taper"]
Tail = Literal["trapezoid", "oblong", "delta", "spade", "fan", "oval", "paddle", "box"]
Engine = Literal["rotary", "radiator", "spinner", "cowled", "pusher", "twin", "twin-pusher"]
Pattern = Literal["plain", "bands", "french", "lozenge", "hexagons", "streaked"]


class Wing(NamedTuple):
    reach: float  # half the span
    front: float
    chord: float
    tip: Tip
    notch: float = 0  # the cut-out over the cockpit
    sweep: float = 0


class Livery(NamedTuple):
    wings: str
    fuselage: str
    nose: str
    tail: str = ""  # blank to match the wings
    pattern: Pattern = "plain"
    patches: tuple[str, ...] = ()
    decking: str = ""  # varnished ply round the cockpit


@dataclass(frozen=True, slots=True)
class Airframe:
    wings: tuple[Wing, ...]  # from the top down
    length: float
    girth: float  # half the fuselage's width
    engine: Engine
    tail: Tail
    cockpit: float
    livery: Livery
    guns: int = 2
    gunners: tuple[float, ...] = ()
    features: str = ""  # words: see `has`

    def has(self, feature: str) -> bool:
        """One of: scalloped, french, late-cross, cross-field, wing-gun, window, open-centre,
        wing-radiator, exhausts, floats, shoulder-wing, big-spinner, two-bay."""
        return feature in self.features.split()

    @property
    def reach(self) -> float:
        return max(wing.reach for wing in self.wings)


_PC10, _PC12, _GREEN, _NIVO = "#6a6334", "#6b4c2d", "#475c3e", "#3f4e3f"
_LINEN, _SILVER, _METAL, _GREY = "#e2d2a2", "#c6c9c5", "#c9ccc8", "#8f948f"
_PLY, _DECK, _WHITE, _RED = "#dba650", "#b07a3a", "#ece6d6", "#bd3426"
_FIVE_COLOUR = ("#55683d", "#74502f", "#8a9558", "#33302a")
_LOZENGE = ("#4f6b58", "#a08a52", "#48567e", "#84628a", "#6f8452")
_NIGHT = ("#2f3a55", "#4c4466", "#34504f", "#5b5f7c", "#282c3a")
_NAVAL = ("#5f7896", "#7a6c8e", "#85786a")

# fmt: off
AIRFRAMES: dict[str, Airframe] = {
    "airco-dh2": Airframe(
        (Wing(101, 42, 33, "round"), Wing(101, 46, 33, "round")),
        172, 10, "pusher", "oblong", 25, Livery(_LINEN, _GREY, _GREY), 1, (), "two-bay"),
    "nieuport-11": Airframe(
        (Wing(88, 21, 28, "rake", 7, 0.07), Wing(85, 44, 16, "rake", 0, 0.07)),
        128, 11, "rotary", "trapezoid", 58, Livery("#e6d49a", "#e0cc90", _METAL), 0, (),
        "french wing-gun"),
    "nieuport-17": Airframe(
        (Wing(96, 19, 29, "rake", 8, 0.1), Wing(90, 44, 17, "rake", 0, 0.1)),
        132, 12, "rotary", "trapezoid", 60, Livery(_SILVER, "#b9bdba", _METAL), 1, (),
        "french window"),
    "sopwith-pup": Airframe(
        (Wing(95, 18, 36, "taper", 8), Wing(95, 29, 36, "taper")),
        134, 10.5, "rotary", "paddle", 60, Livery("#7b7040", "#7b7040", _METAL, _LINEN,
        decking=_DECK), 1, (), "window"),
    "spad-vii": Airframe(
        (Wing(92, 29, 33, "square", 7), Wing(89, 35, 30, "square")),
        140, 11.5, "cowled", "fan", 72, Livery("#dcc88c", "#d6bf80", "#c2ac6e"), 1, (),
        "french scalloped exhausts two-bay"),
    "sopwith-camel": Airframe(
        (Wing(100, 19, 34, "rake", 10), Wing(99, 33, 33, "rake")),
        131, 11.5, "rotary", "trapezoid", 59, Livery(_PC10, "#6f6838", _METAL, decking=_DECK),
        2, (), "window"),
    "sopwith-triplane": Airframe(
        (Wing(95, 14, 23, "taper", 5), Wing(95, 34, 23, "taper", 14), Wing(95, 54, 23, "taper")),
        136, 10.5, "rotary", "paddle", 68, Livery(_PC12, _PC12, "#2c2b29", decking=_DECK), 1),
    "se5a": Airframe(
        (Wing(94, 34, 35, "square", 7), Wing(94, 46, 35, "square")),
        148, 10, "radiator", "oblong", 86, Livery(_GREEN, "#4b6142", "#59664f"), 1, (),
        "wing-gun exhausts"),
    "spad-xiii": Airframe(
        (Wing(95, 30, 33, "square", 7), Wing(93, 36, 31, "square")),
        144, 12, "cowled", "fan", 74, Livery("#c4ad72", "#8b8a55", _RED, "", "french",
        _FIVE_COLOUR), 2, (), "french scalloped exhausts two-bay"),
    "sopwith-dolphin": Airframe(
        (Wing(116, 43, 32, "round"), Wing(116, 33, 32, "round")),
        154, 11.5, "radiator", "trapezoid", 60, Livery("#5f6238", "#5f6238", _GREY), 2, (),
        "open-centre exhausts two-bay"),
    "sopwith-snipe": Airframe(
        (Wing(108, 21, 35, "horn", 13), Wing(104, 31, 35, "round")),
        136, 14, "rotary", "oblong", 60, Livery("#5b5530", "#635c34", _GREY, decking=_GREY),
        2, (), "window two-bay"),
    "re8": Airframe(
        (Wing(135, 33, 35, "rake", 9), Wing(102, 49, 34, "rake")),
        177, 10.5, "radiator", "oblong", 75, Livery("#7d6f42", "#7a6a40", _GREY, _LINEN), 1,
        (99,)),
    "airco-dh4": Airframe(
        (Wing(134, 38, 34, "rake", 6), Wing(134, 46, 34, "rake")),
        191, 10.5, "radiator", "trapezoid", 76, Livery("#75683a", "#a8a89a", _GREY,
        decking="#a8a89a"), 1, (118,), "exhausts two-bay"),
    "bristol-f2b": Airframe(
        (Wing(125, 33, 35, "rake", 10), Wing(125, 44, 35, "rake")),
        166, 11.5, "cowled", "oval", 74, Livery("#67502f", "#6c5533", _GREY), 0, (95,),
        "exhausts two-bay"),
    "handley-page-o400": Airframe(
        (Wing(200, 56, 42, "horn"), Wing(142, 62, 42, "square")),
        240, 11, "twin", "box", 34, Livery(_NIVO, "#485846", "#485846"), 0, (12, 128),
        "two-bay"),
    "short-184": Airframe(
        (Wing(168, 44, 32, "square", 6), Wing(150, 52, 30, "square")),
        210, 10, "radiator", "fan", 86, Livery(_LINEN, "#d8c896", _GREY), 0, (114,),
        "floats two-bay"),
    "fokker-eiii": Airframe(
        (Wing(114, 23, 42, "rake"),),
        164, 11, "rotary", "paddle", 50, Livery("#d9cba0", "#cdbd8e", _METAL), 1, (),
        "shoulder-wing cross-field"),
    "albatros-dii": Airframe(
        (Wing(100, 35, 37, "square", 10), Wing(94, 41, 37, "square")),
        168, 11.5, "spinner", "spade", 80, Livery("#6f8250", "#c48a40", _GREY, "", "bands",
        ("#7b4a30",)), 2, (), "scalloped wing-radiator cross-field"),
    "albatros-diii": Airframe(
        (Wing(105, 34, 34, "flare", 9), Wing(101, 51, 25, "rake")),
        166, 11.5, "spinner", "spade", 80, Livery("#8d9c68", _PLY, "#aeb2ac", "", "bands",
        ("#7b4a30", "#46603f")), 2, (), "scalloped wing-radiator"),
    "albatros-dva": Airframe(
        (Wing(106, 34, 34, "flare", 9), Wing(101, 53, 24, "round")),
        166, 12.5, "spinner", "spade", 81, Livery("#76628c", "#e3b45e", "#aeb2ac", "#e2be3a",
        "bands", ("#4e6a4c",)), 2, (), "scalloped wing-radiator"),
    "pfalz-diiia": Airframe(
        (Wing(110, 31, 37, "taper", 8), Wing(91, 49, 28, "round")),
        160, 11, "spinner", "oval", 78, Livery("#bfc4c6", "#c9cdce", "#9fa5a8"), 2, (),
        "wing-radiator"),
    "fokker-dri": Airframe(
        (Wing(87, 15, 24, "horn", 6), Wing(75, 35, 23, "round", 17), Wing(67, 55, 23, "round")),
        135, 12, "rotary", "delta", 62, Livery("#c23526", "#b93022", _WHITE), 2, (),
        "scalloped cross-field"),
    "fokker-dvii": Airframe(
        (Wing(103, 32, 37, "horn", 8), Wing(82, 50, 28, "square")),
        160, 11, "radiator", "delta", 82, Livery("#6d7260", "#5d6a40", _RED, _WHITE, "lozenge",
        _LOZENGE), 2, (), "scalloped late-cross"),
    "fokker-dviii": Airframe(
        (Wing(98, 20, 37, "round", 10),),
        136, 11.5, "rotary", "delta", 62, Livery("#77804c", "#6a6580", "#3d4630", "#e2be3a",
        "streaked", ("#3f4a2a", "#4f5a34")), 2, (), "late-cross"),
    "siemens-schuckert-div": Airframe(
        (Wing(98, 25, 24, "horn", 6), Wing(96, 39, 24, "horn")),
        128, 15, "rotary", "oval", 62, Livery("#6d7260", "#8a5a30", _METAL, _WHITE, "lozenge",
        _LOZENGE), 2, (), "big-spinner late-cross"),
    "dfw-cv": Airframe(
        (Wing(137, 35, 36, "taper", 9), Wing(131, 41, 36, "round")),
        166, 11.5, "spinner", "spade", 77, Livery("#a9b8a4", "#9fae9e", _GREY, "", "bands",
        ("#667f58", "#86709a")), 1, (98,), "scalloped two-bay wing-radiator"),
    "rumpler-civ": Airframe(
        (Wing(131, 34, 35, "rake", 9, 0.08), Wing(124, 47, 30, "round", 0, 0.08)),
        176, 11, "spinner", "delta", 78, Livery("#a9c0c8", "#b8c8c8", _GREY), 1, (101,),
        "two-bay"),
    "halberstadt-clii": Airframe(
        (Wing(119, 32, 35, "horn", 11, 0.05), Wing(115, 49, 29, "rake")),
        162, 11.5, "spinner", "oval", 76, Livery("#6d7260", "#7c7a58", "#8a8f70", "", "lozenge",
        _LOZENGE), 1, (93,), "late-cross wing-radiator"),
    "gotha-gv": Airframe(
        (Wing(182, 44, 36, "horn", 0, 0.07), Wing(168, 50, 36, "rake", 0, 0.07)),
        192, 10.5, "twin-pusher", "trapezoid", 33, Livery("#3c4460", "#46506a", "#46506a", "",
        "hexagons", _NIGHT), 0, (11, 106), "two-bay late-cross"),
    "hansa-brandenburg-w29": Airframe(
        (Wing(140, 44, 47, "horn"),),
        190, 10.5, "radiator", "oval", 76, Livery("#6f7890", "#8e9aa3", _GREY, "", "hexagons",
        _NAVAL), 2, (101,), "floats shoulder-wing late-cross"),
}
# fmt: on
