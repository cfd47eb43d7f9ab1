"""A played turn for a page: its film, the pictures that it moves, and its report."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from game.core import events as ev
from game.core.tally import tally
from game.core.turn import AFTER_PHASES
from game.core.view import PastTurn, View
from game.match.steps import Record
from game.report import highlights, words
from game.report.course import chapter
from game.report.log import narrate
from game.server.scenery_marks import SceneryMarks, Studio
from game.sheet.film import Film
from game.sheet.film_json import as_json

_CLOSING = ev.StepBegan(AFTER_PHASES, "closing")  # from here, survivors are only being sent off


class ReportLine(NamedTuple):
    """A line of the report, which may be shown once the film has told more than `event` events."""

    event: int
    phase: int
    text: str
    detail: str
    look: str


def told(seen: View, events: Sequence[ev.Event], own: Sequence[str]) -> list[ReportLine]:
    """All but the routine, with the reader's own pilots marked as his."""
    lines = narrate(_marked(seen, own), events)
    grave = highlights.highlights(lines, events)
    return [
        ReportLine(line.event, line.phase, line.text, line.detail, "grave" if line in grave else "")
        for line in lines
        if not highlights.is_routine(line, events)
    ]


def _marked(seen: View, own: Sequence[str]) -> View:
    planes = {who: plane.copy() for who, plane in seen.planes.items()}
    for plane in (planes[who] for who in own if who in planes):
        name = f"{plane.name} ({'you' if len(own) == 1 else 'yours'})"
        plane.pilot = replace(plane.pilot, name=name)
    return replace(seen, planes=planes)


def summary(turn: PastTurn, own: Sequence[str]) -> str:
    """What the turn meant for the reader, and then every loss and objective."""
    start, events = turn
    end = chapter(start, events).end
    figures, said = tally(events, end), []
    for plane in (end.planes[who] for who in own if who in end.planes):
        did, you = figures[plane.id], "You" if len(own) == 1 else plane.name
        if did.lost_to:
            by = words.listed([end.planes[who].name for who in did.downed_by if who in end.planes])
            by = by or ("an unseen enemy" if did.downed_by else "")
            how = words.loss_words(did.lost_to, by)
            said.append(f"{you} went down: {how[0].lower()}{how[1:]}.")
        elif did.damage_taken:
            said.append(f"{you} took {did.damage_taken} damage ({plane.strength_left} left).")
        if did.damage_dealt:
            said.append(f"{you} did {did.damage_dealt} damage.")
        elif did.bursts and not did.bursts_hit:
            said.append(f"{you} missed.")
    for line in narrate(_marked(start, own), events):
        event = events[line.event]
        others_loss = isinstance(event, ev.Downed) and event.who not in own
        his_deed = isinstance(event, ev.SiteHit | ev.BombDropped | ev.Strafed) and line.who in own
        onlooking = not own and isinstance(event, ev.Hurt | ev.SiteHit)
        gone = isinstance(event, ev.Left) and _CLOSING not in events[: line.event]
        if (
            others_loss
            or gone
            or his_deed
            or onlooking
            or isinstance(event, ev.SiteDestroyed | ev.BattleEnded)
        ):
            said.append(line.text)
    quiet = "Others were hit." if any(isinstance(e, ev.Hurt) for e in events) else "Nobody was hit."
    return " ".join(dict.fromkeys(said)) or quiet


def of_turn(
    record: Record, index: int, own: Sequence[str], studio: Studio, players: Mapping[str, str]
) -> dict[str, object]:
    before, events = turn = record.turns[index]
    film = Film(before, events)
    first = SceneryMarks(before, studio, players, record.turns[:index])
    last = SceneryMarks(film.after, studio, players, record.turns[: index + 1])
    opening = [line._replace(event=-1) for line in told(before, record.openings[index], own)]
    return {
        "number": index + 1,
        "film": as_json(film),
        "land": [first.land, last.land],
        "clouds": first.clouds,
        "cast": {who: last.actor(plane, own) for who, plane in film.after.planes.items()},
        "lines": opening + told(before, events, own),
        "summary": summary(turn, own),
    }
