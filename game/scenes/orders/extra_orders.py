"""The orders that optional rules add to a sheet, as rows of buttons for any screen to show."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from game.core.hexes import HIGH, LOW
from game.core.optional import gunnery, jams, reactions
from game.core.optional.following import follow
from game.core.optional.reactions import EVADE, REACT, SNAP
from game.core.optional.spotting import is_unaware
from game.core.optional.tailing import tailing
from game.core.sheet import GUN_SIDES, Box, Sheet
from game.scenes.orders import wording
from game.scenes.orders.draft import Draft
from game.ui.kit.controls import Action


class Choice(NamedTuple):
    id: str
    label: str
    action: Action | None
    on: bool
    tip: str


class Choices(NamedTuple):
    title: str
    tip: str
    choices: list[Choice]


def extra_orders(draft: Draft) -> Iterator[Choices]:
    plane, rules = draft.plane, draft.seen.rules.optional
    if "gunnery" in rules:
        tip = "Choose a fire order first, then change it here."
        yield Choices("Burst", tip, list(_bursts(draft)))
    if "reactions" in rules and not is_unaware(plane):
        tip = "A standing order, used once in the turn if you win an opposed roll."
        yield Choices("React", tip, list(_reactions(draft)))
    if tailing(plane) in draft.seen.shown:
        tip = "Fill in the sheet to fly his own path, firing whenever he is in your sights."
        yield Choices("", "", [Choice("follow", "Follow him", partial(_follow, draft), False, tip)])


def _bursts(draft: Draft) -> Iterator[Choice]:
    order, leg = draft.boxes[draft.aim].fire if draft.aim >= 0 else "", draft.leg(draft.aim)
    long = gunnery.LONG * (gunnery.LONG in order)
    height = order[1:].replace(gunnery.LONG, "")
    band = leg.band if leg else draft.plane.band
    numbers = jams.numbers_of(draft.seen.rules)
    price = f"{numbers.long_ammo} ammo for {numbers.long_damage} more damage."
    risk = f" The guns jam {wording.failing(numbers.no_jam_needs)}." * (numbers.no_jam_needs > 1)
    for sign, label, possible, tip in (
        (gunnery.LONG, "Long", True, f"{price}{risk} Type +"),
        (gunnery.UP, "Up", band < HIGH, "Along the band above, as one hex longer. Type ^"),
        (gunnery.DOWN, "Down", band > LOW, "Along the band below, as one hex longer. Type v"),
    ):
        on = sign in order[1:]
        suffix = sign * (not on) + height if sign == gunnery.LONG else long + sign * (not on)
        usable = order[:1] in GUN_SIDES and (possible or on)
        change = partial(draft.write, draft.with_fire(order[0] + suffix)) if usable else None
        yield Choice(f"burst:{label.lower()}", label, change, on, tip)


def _reactions(draft: Draft) -> Iterator[Choice]:
    evade = reactions.numbers_of(draft.seen.rules).evade
    cost = draft.seen.rules.flying.burst_ammo
    snap = f"Fire back, or at an enemy who crosses your guns: {cost} ammo, half damage."
    for order, label, tip in (
        ("", "None", "No reaction."),
        (SNAP, "Snap", snap),
        (EVADE, "Evade", f"One burst fired at you does {evade} less."),
    ):
        pick = partial(draft.write, draft.sheet.with_tag(REACT, order))
        yield Choice(f"{REACT}:{order}", label, pick, draft.sheet.tag(REACT) == order, tip)


def _follow(draft: Draft) -> None:
    seen, quarry = draft.seen, draft.seen.planes[tailing(draft.plane)]
    own = [Box(leg.move) for leg in draft.plan(Sheet()).legs]
    boxes = follow(seen.rules, draft.plane, own, quarry, seen.shown[quarry.id])
    draft.write_all(draft.sheet._replace(boxes=tuple(boxes)))
