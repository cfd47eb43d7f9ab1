"""Hexes, directions, bands and sides in a battle file, and the scenery made of them."""

from game.core.aircraft import ALLIED, GERMAN, NATIONS
from game.core.hexes import BANDS, FACINGS, LOW, MEDIUM, Hex
from game.core.state import Cloud, Site
from game.files import limits
from game.files.stats import SIDE_SYNONYMS
from game.files.values import Value
from game.files.words import fold

Size = tuple[int, int]
ROLLED = ("rolled", "roll", "random")
_COMPASS = ("north", "northeast", "southeast", "south", "southwest", "northwest")
_DIRECTION_SYNONYMS = dict(zip(_COMPASS, FACINGS, strict=True))
_BAND_SYNONYMS = dict(zip(("red", "green", "blue"), BANDS, strict=True))
_FARTHEST = 9_999


def read_direction(value: Value) -> int | None:
    name = value.or_absent().choice(FACINGS, None, _DIRECTION_SYNONYMS)
    return None if name is None else FACINGS.index(name)


def read_band(value: Value) -> int:
    return BANDS.index(value.choice(BANDS, BANDS[MEDIUM], _BAND_SYNONYMS))


def read_side(value: Value) -> str:
    return value.choice(NATIONS, "", SIDE_SYNONYMS)


def read_pair(value: Value, keys: tuple[str, str], low: int, high: int) -> tuple[int, int] | None:
    """Two numbers, in brackets or by name."""
    if value.shape == "map":
        parts = list(value.record(keys, required=keys, synonyms={"columns": keys[0]}).values())
    else:
        parts = value.items(limits.VALUES, lone=True)
        if len(parts) != len(keys):
            if value.node:
                value.complain(f"{value.name} must be two numbers, [{', '.join(keys)}]")
            return None
        for part, key in zip(parts, keys, strict=True):
            part.name = f"{key} in {value.name}"
    first, second = (part.whole(low, high, None) for part in parts)
    return None if first is None or second is None else (first, second)


def read_hex(value: Value, size: Size | None = None) -> Hex | None:
    """With a size, it must lie on the map."""
    at = read_pair(value, ("col", "row"), -_FARTHEST, _FARTHEST)
    if at and size and not (0 <= at[0] < size[0] and 0 <= at[1] < size[1]):
        last = [size[0] - 1, size[1] - 1]
        value.complain(f"the hex {list(at)} is off the map, which runs from [0, 0] to {last}")
        return None
    return at


def read_clouds(value: Value) -> tuple[Cloud, ...] | None:
    """None if they are to be rolled."""
    if fold(value.raw) in ROLLED:
        return None
    if fold(value.raw) in ("none", "clear"):
        return ()
    clouds = tuple(map(_read_cloud, value.items(limits.CLOUDS, "a cloud")))
    if sum(len(cloud.hexes) for cloud in clouds) > limits.CLOUD_HEXES:
        value.complain(f"too many hexes of cloud: the limit is {limits.CLOUD_HEXES:,}")
    return clouds


def _read_cloud(value: Value) -> Cloud:
    found = value.record(("kind", "bands", "hexes"), ["hexes"], {"band": "bands"})
    storm = found["kind"].choice(("normal", "storm"), "normal") == "storm"
    bands = {read_band(each) for each in found["bands"].items(limits.CLOUDS, "band", lone=True)}
    if found["bands"].shape == "list" and not bands:
        found["bands"].complain("bands is empty: name some, or leave it out for all three")
    hexes = (read_hex(each) for each in found["hexes"].items(limits.CLOUD_HEXES, "a cloud's hex"))
    once_each = tuple(dict.fromkeys(filter(None, hexes)))
    return Cloud(storm, tuple(sorted(bands or range(len(BANDS)))), once_each)


def read_trenches(value: Value, size: Size) -> tuple[int, int] | None:
    columns = read_pair(value.or_absent(), (ALLIED, GERMAN), 0, size[0] - 1)
    if columns and columns[0] >= columns[1]:
        value.complain("the Allied trench must lie west of the German one")
    return columns


def side_at(at: Hex, size: Size) -> str:
    return ALLIED if at[0] < size[0] / 2 else GERMAN


def read_sites(value: Value, balloons: bool, size: Size, points: int) -> list[Site]:
    """Ground targets or balloons. Each belongs to the side in whose half it stands, unless told."""
    sites: list[Site] = []
    keys = ("at", "side", "points", "band") if balloons else ("at", "side", "points")
    for each in value.items(limits.SITES, "a balloon" if balloons else "a target"):
        found = each.record(keys, required=["at"])
        at, side = read_hex(found["at"], size), read_side(found["side"])
        band = read_band(found["band"]) if balloons else LOW
        left = found["points"].whole(1, 99, points)
        if balloons and band == LOW:
            found["band"].complain("a balloon is tethered at medium or high")
        if at is None:
            continue
        if any(site.at == at for site in sites):
            found["at"].complain(f"there is already {each.name} at {list(at)}")
        side = side or side_at(at, size)
        site = Site("", "balloon" if balloons else "target", side, at, band, left)
        number = 1 + sum(other.side == side for other in sites)
        sites.append(site._replace(id=f"{side}-{site.kind}-{number}"))
    return sites
