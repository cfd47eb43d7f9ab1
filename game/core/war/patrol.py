"""The solo patrol and its deck of threats."""

from dataclasses import replace

from game.core.aircraft import opponent
from game.core.dice import Dice, pick, shuffled
from game.core.events import Arrived, CardTurned
from game.core.hexes import HIGH, LOW, Hex, angle_between, bearing, distance, step, within
from game.core.hooks import Extension
from game.core.roll_out import roll_out
from game.core.rules import PatrolNumbers
from game.core.scenario import Entry
from game.core.state import Patrol, Plane, State, Verdict
from game.core.turn import Turn

PATROL = "patrol"
FALSE_ALARM = 0
_TRIES_TO_PLACE = 100


def make_deck(dice: Dice, flight_size: int, numbers: PatrolNumbers) -> tuple[int, ...]:
    count = flight_size * numbers.cards_per_aircraft
    alarms = [FALSE_ALARM] * count
    live = shuffled(dice, PATROL, "deck", range(1, len(numbers.encounters) + 1))[:count]
    mixed = shuffled(dice, PATROL, "deck", live + alarms)
    kept = mixed[len(mixed) // numbers.discard_one_in :]
    return tuple(shuffled(dice, PATROL, "deck", kept + alarms))


def judge(state: State, side: str) -> Verdict:
    flight = state.flight(side)
    lost = sum(plane.status == "down" for plane in flight)
    downed = sum(plane.status == "down" for plane in state.planes.values()) - lost
    survived = any(plane.fate != "killed" for plane in flight)
    why = f"The flight downed {downed} and lost {lost}" + ("." if survived else "; none came back.")
    return Verdict(side, PATROL, survived and downed > lost, why)


class ThreatDeck(Extension):
    def take_off(self, turn: Turn) -> None:
        state = turn.state
        assert state.patrol
        deck = state.patrol.deck or make_deck(turn.dice, len(turn.active), turn.rules.patrol)
        state.patrol = state.patrol._replace(deck=deck)
        # The last card must leave time for its fight.
        state.field = replace(state.field, turn_limit=state.field.turn_limit + len(deck))

    def open_turn(self, turn: Turn) -> None:
        patrol = turn.state.patrol
        assert patrol
        flight = [plane for plane in turn.active if plane.side == patrol.side]
        if not (patrol.deck and flight):
            return
        card, deck = patrol.deck[0], patrol.deck[1:]
        turn.state.patrol = patrol._replace(deck=deck)
        kinds = turn.rules.patrol.encounters[card - 1] if card != FALSE_ALARM else ()
        turn.emit(CardTurned(kinds, len(deck)))
        if kinds:
            _meet(turn, patrol, kinds, flight)


def _meet(turn: Turn, patrol: Patrol, kinds: tuple[str, ...], flight: list[Plane]) -> None:
    state = turn.state
    leader = max(flight, key=lambda plane: plane.pilot.rank)
    first = _sighted_at(turn, leader)
    nearest = min(flight, key=lambda plane: distance(plane.at, first))
    # The fraction settles a tie between two facings for the clockwise one.
    wanted = bearing(first, nearest.at) + 30 * _clock(turn, "heading") + 0.01
    stays_on = [side for side in range(6) if state.field.holds(step(first, side))] or [0]
    facing = min(stays_on, key=lambda side: angle_between(side * 60, wanted))
    band = min(HIGH, max(LOW, leader.band + (turn.roll(PATROL, "height") - 1) // 2 - 1))
    nation = opponent(patrol.side)
    for kind in kinds:
        taken = {plane.at for plane in state.on_map()}
        free = (h for h in within(first, 3) if h not in taken and state.field.holds(h))
        at = next((h for h in free if state.field.holds(step(h, facing))), first)
        who = next(f"e{n}" for n in range(1, len(state.planes) + 2) if f"e{n}" not in state.planes)
        types = [each for each in patrol.enemy_types if each.kind == kind] or patrol.enemy_types
        entry = Entry(who, nation, pick(turn.dice, who, "type", types), band=band)
        entry = replace(entry, pilot=replace(entry.pilot, name=f"{kind.capitalize()} {who[1:]}"))
        plane = state.planes[who] = roll_out(turn, entry, nation, at, facing)
        turn.active.append(plane)
        turn.emit(Arrived(who, plane.copy()))
        for rule in turn.hooks.joined:
            rule.joined(turn, plane)


def _clock(turn: Turn, purpose: str) -> int:
    total = turn.roll(PATROL, purpose) + turn.roll(PATROL, purpose)
    return turn.rules.patrol.clock_by_total[total] % 12


def _sighted_at(turn: Turn, leader: Plane) -> Hex:
    numbers, at = turn.rules.patrol, leader.at
    # Bounded, because on a tiny map no bearing has room.
    for _ in range(_TRIES_TO_PLACE):
        hour = _clock(turn, "bearing")
        hexes = sum(turn.roll(PATROL, "distance") for _ in range(numbers.distance_dice))
        zigzag = (leader.facing + (hour + 1) // 2, leader.facing + hour // 2)
        at = leader.at
        for index in range(hexes):
            onward = step(at, zigzag[index % 2])
            if not turn.state.field.holds(onward):
                break
            at = onward
        if distance(leader.at, at) >= numbers.nearest:
            break
    return at
