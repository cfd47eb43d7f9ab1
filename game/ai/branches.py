"""The boxes that may be written next, from the core's move table and its rules of legality."""

from collections.abc import Iterator
from typing import NamedTuple

from game.ai.profile import Profile, chance_of
from game.core.aircraft import AircraftType, Pilot
from game.core.hexes import LOW
from game.core.legality import climb_kind, why_illegal
from game.core.moves import ADVANCING_CLIMB, AHEAD, CLIMB, MOVES, OVER_CLIMB, Move
from game.core.sheet import PHASES, WAIT
from game.core.state import Plane

STAY = Move(WAIT, "wait", None)
_PULL_OUT = AHEAD._replace(enters=None)
_DROP = _PULL_OUT._replace(rise=-1)


class Condition(NamedTuple):
    """What the boxes so far leave possible, wherever the aircraft has got to."""

    band: int
    required: int = 0
    spare: int = 0
    climbs_made: int = 0
    after_fancy: bool = False
    after_climb: bool = False
    spinning: bool = False
    shaken: bool = False  # out of a spin: straight on, without fire
    finished: bool = False  # nothing but waits may follow


class Branch(NamedTuple):
    move: Move
    after: Condition
    chance: float = 1.0
    otherwise: "Branch | None" = None  # if the roll fails; None is a spin or a crash


def opening(profile: Profile) -> Condition:
    return Condition(
        profile.band,
        profile.required,
        profile.spare,
        after_fancy=profile.after_fancy,
        after_climb=profile.after_climb,
        spinning=bool(profile.pull_out_chances),
    )


def branches(profile: Profile, phase: int, now: Condition) -> Iterator[Branch]:
    last = phase == PHASES
    if last or now.required < PHASES - phase:
        yield Branch(STAY, now)
    if now.finished or not (now.required or now.spare or (last and profile.handling.fourth_phase)):
        return
    paid = now._replace(
        required=max(0, now.required - 1), spare=max(0, now.spare - (not now.required))
    )
    if now.spinning:
        chance = profile.pull_out_chances[profile.band - now.band]
        drop = Branch(_DROP, paid._replace(band=now.band - 1)) if now.band > LOW else None
        yield Branch(_PULL_OUT, paid._replace(spinning=False, shaken=True), chance, drop)
    elif now.shaken:
        yield Branch(AHEAD, paid)
    else:
        granted = profile.fourth_chance if last and not now.spare else 1.0
        for branch in _moves(profile, paid):
            if granted == 1:
                yield branch
            elif branch.chance == 1:
                yield branch._replace(chance=granted, otherwise=Branch(STAY, now))


def _moves(profile: Profile, now: Condition) -> Iterator[Branch]:
    plane = _stand_in(profile, now)
    for move in MOVES.values():
        if why_illegal(plane, move) or (move.rise < 0 and not _may_dive(profile, now, move)):
            continue
        if move is CLIMB:
            kind = climb_kind(plane)
            move = ADVANCING_CLIMB if profile.climb_advances else CLIMB
            if kind == "stall" or (profile.passenger and now.after_climb):
                continue
            if kind == "extra":
                # A sheet cannot branch on the roll, so nothing may depend on it.
                if not now.required:
                    last = now._replace(finished=True)
                    chance = chance_of(profile.handling.extra_climb)
                    yield Branch(move, _after(last, move), chance, Branch(AHEAD, last))
                continue
            if kind == "over-climb":
                move = move._replace(skill=OVER_CLIMB)
        chance = 1.0 if not move.skill or move.skill in profile.skills else profile.fancy_chance
        if chance and not (move.skill and profile.passenger):
            yield Branch(move, _after(now, move), chance)


def _may_dive(profile: Profile, now: Condition, move: Move) -> bool:
    if now.band == LOW:
        return profile.may_land and not move.power
    # A quirk may spoil the climb, and then the dive would end in the ground.
    return not (profile.quirky and now.band <= now.climbs_made)


def _after(now: Condition, move: Move) -> Condition:
    band, climbed = now.band + move.rise, move.rise > 0
    if band < LOW:
        return Condition(band, finished=True)
    return now._replace(
        band=band,
        climbs_made=now.climbs_made + climbed,
        after_fancy=bool(move.skill),
        after_climb=climbed,
    )


def _stand_in(profile: Profile, now: Condition) -> Plane:
    kind = AircraftType("", "", profile.kind, 0, 1, profile.handling)
    plane = Plane("", "", "", kind, profile.handling, Pilot(), (0, 0), 0, now.band, 1, 0, 0)
    plane.climbs_made, plane.climb_rest = now.climbs_made, int(profile.resting)
    plane.after_fancy, plane.after_climb = now.after_fancy, now.after_climb
    return plane
