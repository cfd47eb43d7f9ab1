"""A pilot's portrait and his decorations, as SVG in a square 32 units wide around the origin."""

from functools import lru_cache
from random import Random

from game.campaign.records import Career
from game.core.aircraft import ALLIED

_INK, _GOLD, _DARK_GOLD = "#2a1d12", "#e2b54c", "#85601a"
_SKINS = ("#f0c9a4", "#e9b991", "#f3d3b5", "#dca67c", "#c68d62", "#96633f")
_HAIRS = ("#3a2616", "#5d3a1c", "#a8642a", "#c79c52", "#241c18", "#7a5230")
_LEATHERS = ("#6b4426", "#55361f", "#83572e", "#3f2f25")
_SCARVES = ("#f6f0de", "#f6f0de", "#b23a2c", "#3c66a4", "#d9ab3c", "#3f7d55")
_EYES = ("#3d6a96", "#4a2e18", "#4d7048", "#66727c")
_MOUSTACHES = (
    "",
    "",
    "M0 2.3Q1.8 1.6 3.1 3.3Q1.4 3.6 0 3Z",
    "M0 2.2Q1.6 1.5 2.9 2.6Q4 3 4.5 1.5Q4.8 4 2.6 3.8Q1 3.7 0 3Z",
    "M0 2.5L2.6 2.9L2.7 3.3L0 3Z",
    "M0 2Q2.6 1.6 3.5 4.6Q1.6 4 0 3.6Z",
)
_MOUTHS = ("M-1.8 4.4Q0 5.6 1.8 4.4", "M-1.6 4.8Q.4 5.2 1.9 4.2", "M-1.5 4.8Q0 5 1.5 4.8")


def _shape(path: str, fill: str, edge: str = _INK, width: float = 0.3) -> str:
    style = f'stroke="{edge}" stroke-width="{width}" stroke-linejoin="round" stroke-linecap="round"'
    return f'<path d="{path}" fill="{fill}" {style}/>'


def _line(path: str, colour: str = _INK, width: float = 0.35) -> str:
    return _shape(path, "none", colour, width)


def _oval(x: float, y: float, rx: float, ry: float, fill: str, edge: str = "none") -> str:
    place = f'cx="{x}" cy="{y}" rx="{rx}" ry="{ry}"'
    return f'<ellipse {place} fill="{fill}" stroke="{edge}" stroke-width=".4"/>'


def _both(half: str) -> str:
    return f'{half}<g transform="scale(-1 1)">{half}</g>'


def portrait(career: Career) -> str:
    medal = bool(career.held("medal"))
    return _portrait(career.face, career.nation, career.rank, medal, career.alive)


@lru_cache(maxsize=512)
def _portrait(face: int, nation: str, rank: int, medal: bool, alive: bool) -> str:
    rng = Random(face)
    sky = ("#b9cfd6" if nation == ALLIED else "#d5c7a2") if alive else "#a9a59b"
    coat = "#6d6238" if nation == ALLIED else "#5c655f"
    scarf, hair = rng.choice(_SCARVES), rng.choice(_HAIRS)
    parts = [
        _shape("M-16 -16H16V16H-16Z", sky, "none"),
        _shape("M-16 5Q-13 0 -9 3Q-4 -2 2 2Q8 -3 12 2Q15 0 16 2V16H-16Z", "#f3eee0", "none"),
        _shape("M-14.5 16Q-14 9.6 -5 8H5Q14 9.6 14.5 16Z", coat),
        _both(_shape("M4.6 5.6Q9.4 6.4 8.6 10.4L3 15.8L1 11Z", "#d9c398")),
        _shape("M-4.6 6Q0 8 4.6 6L4.4 9.6Q0 12.2 -4.4 9.6Z", scarf),
        _shape("M-.6 10.6L2.4 10.2L3.2 15.8H-1.4Z", scarf),
        *(_both(_oval(9.6 + 1.25 * pip, 11.4 + pip, 0.62, 0.62, _GOLD)) for pip in range(rank)),
        _head(rng, hair),
        _headgear(rng, hair, coat, nation),
    ]
    if medal:
        parts.append(f'<g transform="translate(-7 13.2) scale(.17)">{medal_of(nation)}</g>')
    if not alive:
        parts.append('<path d="M-16 -16H16V16H-16Z" fill="#6f6a60" opacity=".4"/>')
        parts.append(_shape("M7 -16H11.5L16 -11.5V-7Z", "#17130f", "none"))
    return "".join(parts) + _line("M-15.7 -15.7H15.7V15.7H-15.7Z", _DARK_GOLD, 0.6)


def _head(rng: Random, hair: str) -> str:
    skin, jaw, chin = rng.choice(_SKINS), rng.choice((2.6, 3.8, 5)), rng.choice((7.4, 8, 8.5))
    brow, nose = rng.choice((-3.6, -3.2, -2.8)), rng.choice((0.8, 1.1, 1.4))
    eye = _oval(2.5, -1.4, 1.15, 0.72, "#fbf7ec") + _oval(2.45, -1.4, 0.62, 0.66, rng.choice(_EYES))
    eye += _oval(2.45, -1.4, 0.28, 0.28, _INK) + _line("M1.3 -1.6Q2.5 -2.5 3.7 -1.5")
    outline = f"M-5.8 -4Q-5.8 -10 0 -10Q5.8 -10 5.8 -4Q6.2 4 {jaw} {chin - 1.6}Q0 {chin + 1} "
    return "".join(
        (
            _both(_oval(6, -0.4, 1, 1.7, skin, _INK)),
            _shape(f"{outline}{-jaw} {chin - 1.6}Q-6.2 4 -5.8 -4Z", skin),
            _both('<ellipse cx="3.6" cy="1.6" rx="1.5" ry="1" fill="#d4604a" opacity=".2"/>'),
            _both(eye + _line(f"M1.2 {brow}Q2.6 -3.8 4 -2.9", hair, 0.6)),
            _line(f"M.4 -1.2L{nose} 1.4Q0 2.2 -.9 1.6", "#8a5535"),
            _line(rng.choice(_MOUTHS), "#8c3d2e", 0.45),
            _both(_shape(rng.choice(_MOUSTACHES) or "M0 0", hair, "none")),
        )
    )


def _headgear(rng: Random, hair: str, coat: str, nation: str) -> str:
    style, leather = rng.randrange(5), rng.choice(_LEATHERS)
    if style == 0:
        parted = "M-6 -1.6Q-8 -11 -1 -11.6Q8 -12 6 -1.6L5 -5.6Q1 -6 -2.6 -8Q-4.6 -6.6 -5 -5Z"
        return _shape(parted, hair)
    if style == 1:
        band, badge = ("#54492a", _GOLD) if nation == ALLIED else ("#a3342a", "#f2ecdc")
        return (
            _both(_shape("M5 -6H6.2L6 -1.8L5.2 -2.6Z", hair, "none"))
            + _shape("M-6 -7.6L-8.6 -10.6Q0 -15.4 8.6 -10.6L6 -7.6Z", coat)
            + _shape("M-6.1 -8.4Q0 -9.8 6.1 -8.4V-6H-6.1Z", band)
            + _shape("M-6.3 -6.2Q0 -7.4 6.3 -6.2Q0 -2.8 -6.3 -6.2Z", "#2c231b")
            + _oval(0, -9.2, 1, 1.1, badge, _INK)
        )
    cap = "M-7 3Q-9 -12.4 0 -12.4Q9 -12.4 7 3L5.6 6L5 -3.6Q4 -5.4 0 -5.2Q-4 -5.4 -5 -3.6L-5.6 6Z"
    lens = _oval(3, -7.8, 2.8, 2.2, "#c9a24a", _INK) + _oval(3, -7.8, 2, 1.5, "#9cc3cf", _INK)
    return (
        _shape(cap, leather)
        + _line("M0 -12.2V-9", "#2e1e10")
        + _line("M-7 -6.6Q0 -9 7 -6.6", "#2c231b", 1.3)
        + _both(lens + _line("M2 -8L3.2 -8.7", "#ffffff") + _oval(6.4, -0.4, 1, 1.6, leather, _INK))
    )


def medal_of(nation: str) -> str:
    """The DFC on its striped ribbon, or the Blue Max."""
    if nation == ALLIED:
        ribbon = _shape("M-6 -15H6V-4H-6Z", "#f6f0de", _INK, 0.6)
        ribbon += _line("M-5 -11L-2 -14M-5 -6L3 -14M-1 -5L5 -11M4 -5L5 -6", "#5a3a8c", 1.8)
        arm = _shape("M-1.5 0L-3.2 -7L0 -10L3.2 -7L1.5 0Z", "#d8dade", "#55585e", 0.7)
    else:
        ribbon = _shape("M-8 -15H-3L0 -9L3 -15H8L2 -4H-2Z", "#1c1a18", "#e8e4d8", 0.8)
        arm = _shape("M0 0L-4.6 -10L0 -7.4L4.6 -10Z", "#2a5cb8", _GOLD, 0.9)
    cross = "".join(f'<g transform="rotate({turn * 90})">{arm}</g>' for turn in range(4))
    boss = _oval(0, 0, 2.2, 2.2, _GOLD, _DARK_GOLD)
    return f'{ribbon}<g transform="translate(0 5)">{cross}{boss}</g>'


LETTER = (
    _shape("M-14 -9H14V10H-14Z", "#fffaf0", _DARK_GOLD, 1)
    + _line("M-14 -9L0 3L14 -9", _DARK_GOLD, 1)
    + _oval(0, 3, 4, 4, "#a82f22", "#6e1a12")
)


def wings(rank: int) -> str:
    """With a star for each rank above the first."""
    wing = _shape("M2 -1Q8 -5 15.5 -3Q13 1 10 1Q9 3.6 6 3.4Q4 5.4 2 4Z", _GOLD, _DARK_GOLD, 0.8)
    star = _shape("M0 -3.4L1 -1L3.4 -1L1.5 .7L2.1 3L0 1.7L-2.1 3L-1.5 .7L-3.4 -1L-1 -1Z", _GOLD)
    stars = (
        f'<g transform="translate({(n - (rank - 1) / 2) * 8} -9)">{star}</g>' for n in range(rank)
    )
    badge = _both(wing) + _oval(0, 1.4, 3.4, 3.4, "#a82f22", _DARK_GOLD)
    return f'<g transform="translate(0 3)">{badge}{"".join(stars)}</g>'
