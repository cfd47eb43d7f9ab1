"""Flat-topped hexes addressed (col, row), with odd columns half a hex further south."""

from math import atan2, degrees, dist, sqrt

Hex = tuple[int, int]

FACINGS = ("N", "NE", "SE", "S", "SW", "NW")
BANDS = ("low", "medium", "high")
LOW, MEDIUM, HIGH = range(3)

_OFFSETS = (
    ((0, -1), (1, -1), (1, 0), (0, 1), (-1, 0), (-1, -1)),
    ((0, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0)),
)
ROW_HEIGHT = sqrt(3)


def step(at: Hex, direction: int) -> Hex:
    col, row = at
    across, down = _OFFSETS[col & 1][direction % 6]
    return col + across, row + down


def line(start: Hex, direction: int, length: int) -> list[Hex]:
    """The hexes in one direction, starting next to `start`."""
    hexes = []
    for _ in range(length):
        start = step(start, direction)
        hexes.append(start)
    return hexes


def axial(at: Hex) -> Hex:
    """Coordinates in which a step is the same sum from every hex."""
    return at[0], at[1] - (at[0] >> 1)


def from_axial(q: int, r: int) -> Hex:
    return q, r + (q >> 1)


def distance(a: Hex, b: Hex) -> int:
    q = b[0] - a[0]
    r = b[1] - (b[0] >> 1) - a[1] + (a[0] >> 1)
    return (abs(q) + abs(r) + abs(q + r)) // 2


def direction_to(a: Hex, b: Hex) -> int | None:
    """The direction of the line of hexes from `a` on which `b` lies, if there is one."""
    q = b[0] - a[0]
    r = b[1] - (b[0] >> 1) - a[1] + (a[0] >> 1)
    if q == 0:
        return None if r == 0 else 0 if r < 0 else 3
    if r == 0:
        return 2 if q > 0 else 5
    return None if q + r else 1 if q > 0 else 4


def within(at: Hex, radius: int) -> list[Hex]:
    """Every hex at most `radius` away, nearest first."""
    span = range(-radius, radius + 1)
    square = ((at[0] + across, at[1] + down) for across in span for down in span)
    return sorted((h for h in square if distance(at, h) <= radius), key=lambda h: distance(at, h))


def between(a: Hex, b: Hex) -> list[Hex]:
    """The hexes that the straight line from `a` to `b` touches, with both ends."""
    (x0, y0), (x1, y1), steps = centre(a), centre(b), distance(a, b)
    hexes = [a]
    for n in range(1, steps + 1):
        point = x0 + (x1 - x0) * n / steps, y0 + (y1 - y0) * n / steps
        around = (step(hexes[-1], side) for side in range(6))
        gaps = {at: round(dist(centre(at), point), 6) for at in around}
        hexes += [at for at, gap in gaps.items() if gap == min(gaps.values())]
    return hexes


def centre(at: Hex) -> tuple[float, float]:
    """Position on the plane, in hex radii, with y growing southward."""
    return 1.5 * at[0], ROW_HEIGHT * (at[1] + 0.5 * (at[0] & 1))


def bearing(origin: Hex, to: Hex) -> float:
    """Degrees clockwise from north."""
    (x0, y0), (x1, y1) = centre(origin), centre(to)
    return degrees(atan2(x1 - x0, y0 - y1)) % 360


def angle_between(a: float, b: float) -> float:
    """The smaller angle between two bearings, rounded so that hex lines compare exactly."""
    return round(abs((a - b + 180) % 360 - 180), 6)
