"""What a writer is told and shown under the optional rules: banners, and others' moves."""

from collections.abc import Mapping, Sequence

from game.core import events as ev
from game.core.optional.advantage import advantages
from game.core.optional.initiative import INITIATIVE, initiative_of
from game.core.optional.opposed import OPPOSED
from game.core.optional.sights import sights
from game.core.optional.spotting import UNAWARE
from game.core.optional.tailing import broke_off_from, tailing
from game.core.sheet import WAIT, Sheet
from game.core.state import Plane
from game.core.view import View
from game.report import words
from game.report.conditions import conditions
from game.report.log import narrate
from game.scenes.banner import Banner
from game.scenes.orders.draft import Draft
from game.ui.kit import icons


def shown_drafts(seen: View, team_plans: Mapping[str, Sheet] | None = None) -> list[Draft]:
    """The moves that the writer is shown, ready to be drawn as ghosts."""
    sheets = {who: Sheet(boxes) for who, boxes in seen.shown.items()} | dict(team_plans or {})
    drafts = [Draft(seen, who) for who in sheets]
    for draft in drafts:
        draft.sheet = sheets[draft.who]
    return drafts


def banners(seen: View, plane: Plane) -> list[Banner]:
    if not seen.call:
        return []
    return [
        *_order_of_plotting(seen, plane),
        *_watching(seen, plane),
        *_watched(seen, plane),
        *troubles(seen, plane),
    ]


def troubles(seen: View, plane: Plane) -> list[Banner]:
    found = []
    for word, meaning in conditions(plane, seen.rules):
        unseen = word == UNAWARE and not seen.enemies()
        title = "No enemy in sight" if unseen else words.sentence(word)
        found.append(Banner(word.replace(" ", "-"), title, meaning, icons.WARNING * (not unseen)))
    return found


def contest(seen: View, plane: Plane, opening: Sequence[ev.Event]) -> list[Banner]:
    """The opposed roll that has made this aircraft plot now."""
    rolls = [n for n, e in enumerate(opening) if isinstance(e, ev.Rolled) and e.purpose == OPPOSED]
    if not rolls:
        return []
    lines = [line for line in narrate(seen, opening) if line.event > rolls[-1]]
    remarks = [event for line in lines if isinstance(event := opening[line.event], ev.Remark)]
    if not any(plane.id in (remark.who, remark.other) for remark in remarks):
        return []
    roll, *forcing = lines
    text = " ".join((roll.detail, *(line.text for line in forcing[-1:])))
    return [Banner("contest", roll.text.removesuffix("."), text, icons.die(5))]


def _order_of_plotting(seen: View, plane: Plane) -> list[Banner]:
    if seen.rules.sequence not in (INITIATIVE, OPPOSED):
        return []
    later = [other for other in seen.enemies() if other.id not in seen.shown]
    text = "The ghosts are the moves already plotted; an enemy's are violet. " * bool(seen.shown)
    if later:
        names = words.listed([other.name for other in later])
        text += f"{names} will see your moves, but not your fire."
    die = initiative_of(plane)
    title = f"Initiative {die}" if die else "Plotting in the open"
    return [Banner("sequence", title, text, icons.die(die) if die else "")] if text else []


def _watching(seen: View, plane: Plane) -> list[Banner]:
    def told(who: str) -> str:
        codes = " ".join(box.move for box in seen.shown[who]).rstrip(f" {WAIT}")
        return f"{seen.planes[who].name} will fly {codes}."

    found = []
    if (quarry := tailing(plane)) in seen.shown:
        found.append(Banner("tail", "On his tail", told(quarry), icons.SIGHT))
    for other in seen.enemies():
        if other.id in seen.shown and broke_off_from(other) == plane.id:
            found.append(Banner(f"shaken-off:{other.id}", "He has broken off", told(other.id)))
    over = [who for holder, who in advantages(seen.imagined()) if holder == plane.id]
    if over := [who for who in over if len(seen.shown.get(who, ())) in (1, 2, 3)]:
        text = "You see the first move. " + " ".join(map(told, over))
        found.append(Banner("advantage", "You have the advantage", text, icons.SIGHT))
    return found


def _watched(seen: View, plane: Plane) -> list[Banner]:
    found = []
    for who, watched in sights(seen.imagined()).items():
        name = seen.planes[who].name
        if plane.id not in watched:
            continue
        if broke_off_from(plane) == who:
            title, text = "Breaking off", f"{name} will see your moves, and you cannot hit him."
        elif tailing(seen.planes[who]) == plane.id:
            title = f"{name} is on your tail"
            text = "He will see all your moves. A fancy move may throw him off."
        elif seen.rules.sequence in (INITIATIVE, OPPOSED):
            continue  # he will see all the moves in any case
        else:
            title, text = f"{name} has the advantage", "He will see your first move."
        found.append(Banner(f"watched:{who}", title, text, icons.WARNING))
    return found
