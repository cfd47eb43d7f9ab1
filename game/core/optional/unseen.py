"""A turn's events as one side may see them, when `spotting` hides aircraft."""

from collections.abc import Sequence
from dataclasses import replace

from game.core import events as ev
from game.core import playback
from game.core.optional.spotting import hidden_from
from game.core.state import State
from game.core.view import View, view

_CHANGE_WHO_SEES = (ev.Marked, ev.Downed, ev.Left)


def unveiled(state: State, side: str | None) -> View:
    """A view with every aircraft in it. Every other rule keeps its secrets."""
    others = tuple(name for name in state.rules.optional if name != "spotting")
    return view(replace(state, rules=replace(state.rules, optional=others)), side)


def as_seen(before: State, events: Sequence[ev.Event], side: str | None) -> list[ev.Event]:
    """`Sighted` events bring in the aircraft that `view(before, side)` leaves out."""
    hidden = hidden_from(before.planes, side)
    if not hidden:
        return list(events)
    everything = unveiled(before, side)
    told: list[ev.Event] = []
    for event in events:
        if isinstance(event, ev.BattleEnded):
            told += [ev.Sighted(who, everything.planes[who].copy()) for who in sorted(hidden)]
        told += without(hidden, [event])
        playback.apply(everything, event)
        if hidden and isinstance(event, _CHANGE_WHO_SEES):
            still = hidden & hidden_from(everything.planes, side)
            told += [ev.Sighted(w, everything.planes[w].copy()) for w in sorted(hidden - still)]
            hidden = still
    return told


def without(hidden: set[str], events: Sequence[ev.Event]) -> list[ev.Event]:
    """Leave out whatever hidden aircraft did, and their names from what befell the others."""
    told: list[ev.Event] = []
    for event in events:
        if isinstance(event, ev.Hurt) and event.by in hidden:
            event = ev.Hurt(event.who, event.cause, event.amount)
        elif isinstance(event, ev.Downed):
            event = event._replace(credited=tuple(w for w in event.credited if w not in hidden))
        elif isinstance(event, ev.Fired):
            event = event._replace(struck=tuple(w for w in event.struck if w not in hidden))
        elif isinstance(event, ev.Remark) and event.other in hidden:
            event = ev.Remark(event.who, event.text.replace("{other}", "an unseen aircraft"))
        if hidden.isdisjoint(_named_in(event)):
            told.append(event)
    return told


def _named_in(event: ev.Event) -> tuple[str, ...]:
    match event:
        case ev.Collided():
            return event.planes
        case ev.SiteHit():
            return (event.by,)
        case ev.SiteDestroyed():
            return event.by
    return (getattr(event, "who", ""),)
