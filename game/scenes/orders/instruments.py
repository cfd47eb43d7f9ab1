"""A card over the map with the optional rules' gauges, and their extra orders."""

from collections.abc import Callable
from functools import partial

from game.core.hexes import HIGH, LOW
from game.core.optional import criticals, energy, gunnery, jams, reactions
from game.core.optional.energy import energy_of, speed_of
from game.core.optional.following import follow
from game.core.optional.reactions import EVADE, REACT, SNAP
from game.core.optional.spotting import is_unaware
from game.core.optional.tailing import tailing
from game.core.preview import budget
from game.core.sheet import GUN_SIDES, Box, Sheet
from game.core.state import Plane
from game.core.view import View
from game.scenes.orders import wording
from game.scenes.orders.draft import Draft
from game.ui.kit import icons, theme
from game.ui.kit.area import Area
from game.ui.kit.widgets import Look, Ui

Row = Callable[[Ui, Area], object]
GAUGE_HEIGHT = 22
_FOLDED = "instruments"
_WIDTH, _BUTTONS, _GAP, _LABEL = 272, 30, 4, 58


def build(ui: Ui, free: Area, draft: Draft, closed: set[str]) -> None:
    """Takes what it needs from the foot of `free`, which is nothing under the basic rules."""
    after = draft.plan().plane if draft.boxes else draft.plane
    rows = [(row, GAUGE_HEIGHT) for row in gauges(draft.seen, draft.plane, after)]
    rows += [(row, _BUTTONS) for row in _orders(draft)]
    if not rows:
        return
    free.take_bottom(8)
    if _FOLDED in closed:
        tab = free.take_bottom(_BUTTONS).take_right(130)
        ui.panel(tab)
        ui.button(_FOLDED, tab, "Instruments", partial(closed.discard, _FOLDED), icon=icons.UP)
        return
    card = free.take_bottom(sum(height + _GAP for _, height in rows) + 16 - _GAP).take_right(_WIDTH)
    ui.panel(card)
    tab = Area(card.right - 40, card.y - 20, 34, 20)
    ui.panel(tab, 4)
    ui.button(_FOLDED, tab, "", partial(closed.add, _FOLDED), "bare", icons.DOWN, "Fold this away")
    free.take_bottom(tab.h)
    inner = card.inset(10, 8)
    for row, height in rows:
        row(ui, inner.take_top(height, _GAP))


def gauges(seen: View, plane: Plane, after: Plane) -> list[Row]:
    """`after` is the aircraft as its orders would leave it."""
    rows: list[Row] = []
    if "energy" in seen.rules.optional:
        rows += [
            partial(_speed, seen, plane),
            partial(_energy, energy.numbers_of(seen.rules), plane, after),
        ]
    if "criticals" in seen.rules.optional:
        rows.append(partial(_resolve, criticals.numbers_of(seen.rules), plane))
    return rows


def _label(ui: Ui, row: Area, name: str, tip: str) -> None:
    cell = row.take_left(_LABEL)
    ui.tip(f"gauge:{name.lower()}", Area(cell.x, cell.y, cell.w + row.w, cell.h), tip)
    ui.text(name, cell, theme.LABEL, theme.SOFT)


def _speed(seen: View, plane: Plane, ui: Ui, row: Area) -> None:
    _label(
        ui, row, "Speed", "Write a wait to slow down. At one move, a climb or fancy move stalls."
    )
    moves = budget(seen, plane.id)
    least, most = moves.required - moves.may_skip, moves.required + moves.fourth_phase
    span = f"{least} to {most}" if most > least else str(most)
    ui.text(f"was {speed_of(plane)}; now {span} move{'s' * (most > 1)}", row, theme.STRONG)


def _energy(numbers: energy.EnergyNumbers, plane: Plane, after: Plane, ui: Ui, row: Area) -> None:
    tip = (
        f"A dive stores {numbers.dive}, a power-dive {numbers.power_dive}. "
        "Each buys a move or a climb. Red is past the dive limit."
    )
    _label(ui, row, "Energy", tip)
    now, later, limit = energy_of(plane), energy_of(after), plane.type.dive_limit
    ui.text(
        f"{now}" + f", then {later}" * (later != now),
        row.take_right(62, 6),
        theme.STRONG,
        align="right",
    )
    for index, cell in enumerate(row.centred(row.w, 14).columns(limit + 2, 2), 1):
        full, empty = (theme.FIRE, "#ecc9bd") if index > limit else (theme.BRASS, theme.SUNK)
        edge = theme.INK if now < index <= later else theme.RULE
        ui.card(cell, full if index <= now else empty, edge, radius=2)


def _resolve(numbers: criticals.CriticalsNumbers, plane: Plane, ui: Ui, row: Area) -> None:
    tip = f"Each hit costs its damage plus {numbers.hit_resolve}. At 0 he heads for home."
    _label(ui, row, "Resolve", tip)
    ui.text(
        f"{criticals.resolve_of(plane)} left", row.take_right(62, 6), theme.STRONG, align="right"
    )
    ui.bar(
        row.centred(row.w, 10), criticals.resolve_of(plane) / max(1, numbers.resolve), theme.FIRE
    )


def _orders(draft: Draft) -> list[Row]:
    plane, rules = draft.plane, draft.seen.rules.optional
    rows: list[Row] = []
    if "gunnery" in rules:
        rows.append(partial(_gunnery, draft))
    if "reactions" in rules and not is_unaware(plane):
        rows.append(partial(_reaction, draft))
    if tailing(plane) in draft.seen.shown:
        rows.append(partial(_follow, draft))
    return rows


def _gunnery(draft: Draft, ui: Ui, row: Area) -> None:
    _label(ui, row, "Burst", "Choose a fire order first, then change it here.")
    order, leg = draft.boxes[draft.aim].fire if draft.aim >= 0 else "", draft.leg(draft.aim)
    long = gunnery.LONG * (gunnery.LONG in order)
    height = order[1:].replace(gunnery.LONG, "")
    band = leg.band if leg else draft.plane.band
    numbers = jams.numbers_of(draft.seen.rules)
    price = f"{numbers.long_ammo} ammo for {numbers.long_damage} more damage."
    risk = f" The guns jam {wording.failing(numbers.no_jam_needs)}." * (numbers.no_jam_needs > 1)
    choices = (
        (gunnery.LONG, "Long", True, f"{price}{risk} Type +"),
        (gunnery.UP, "Up", band < HIGH, "Along the band above, as one hex longer. Type ^"),
        (gunnery.DOWN, "Down", band > LOW, "Along the band below, as one hex longer. Type v"),
    )
    for (sign, label, possible, tip), cell in zip(choices, row.columns(3, 3), strict=True):
        on = sign in order[1:]
        suffix = sign * (not on) + height if sign == gunnery.LONG else long + sign * (not on)
        usable = order[:1] in GUN_SIDES and (possible or on)
        change = partial(draft.write, draft.with_fire(order[0] + suffix)) if usable else None
        look: Look = "dark" if on else "plain"
        ui.button(f"burst:{label.lower()}", cell, label, change, look, tip=tip)


def _reaction(draft: Draft, ui: Ui, row: Area) -> None:
    _label(ui, row, "React", "A standing order, used once in the turn if you win an opposed roll.")
    evade = reactions.numbers_of(draft.seen.rules).evade
    cost = draft.seen.rules.flying.burst_ammo
    tips = (
        "No reaction.",
        f"Fire back, or at an enemy who crosses your guns: {cost} ammo, half damage.",
        f"One burst fired at you does {evade} less.",
    )

    def pick(order: str) -> None:
        draft.write(draft.sheet.with_tag(REACT, order))

    choices = (("", "None"), (SNAP, "Snap"), (EVADE, "Evade"))
    ui.segments(REACT, row, choices, draft.sheet.tag(REACT), pick, tips)


def _follow(draft: Draft, ui: Ui, row: Area) -> None:
    seen, quarry = draft.seen, draft.seen.planes[tailing(draft.plane)]

    def fill_in() -> None:
        own = [Box(leg.move) for leg in draft.plan(Sheet()).legs]
        boxes = follow(seen.rules, draft.plane, own, quarry, seen.shown[quarry.id])
        draft.write_all(draft.sheet._replace(boxes=tuple(boxes)))

    tip = "Fill in the sheet to fly his own path, firing whenever he is in your sights."
    ui.button("follow", row, "Follow him", fill_in, icon=icons.SIGHT, tip=tip)
