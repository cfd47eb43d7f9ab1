"""Seeded battles under every sequence and preset, each boiled down to a digest of its events.

After a change that is meant to alter play: python -m tests.support.playthroughs
"""

import json
from dataclasses import replace
from hashlib import blake2b
from itertools import product
from pathlib import Path
from random import Random

from game.core.calls import FIRE, REPLY, SHEET
from game.core.dice import TableDice
from game.core.ending import conclude, why_over
from game.core.optional.sequences import play_sheets, standing
from game.core.resolve import open_turn
from game.core.setup import take_off
from game.core.sheet import Box, parse_sheet
from game.core.state import Plane
from tests.support.chaos import random_scenario, random_sheet

RECORD = Path(__file__).parents[1] / "fixtures" / "playthroughs.json"
SEQUENCES = ("written", "initiative", "opposed", "cockpit")
RULES = {
    "club": {"preset": "club"},
    "aces": {"preset": "aces"},
    "everything": {"preset": "everything"},
    "in-sight": {"preset": "everything", "spotting": False},
    "house": dict.fromkeys(
        ("climb_advances", "fire_while_waiting", "fire_passes_through", "fourth_phase_roll"), True
    ),
}
KINDS = ("dogfight", "free-for-all", "mission", "patrol")
NAMES = [" ".join(each) for each in product(SEQUENCES, RULES, KINDS)]
_BATTLES_EACH = 3
_TURNS = 5


def digest(name):
    sequence, rules, kind = name.split()
    told = []
    for number in range(_BATTLES_EACH):
        rng = Random(f"{name} {number}")
        scenario = random_scenario(rng, RULES[rules] | {"sequence": sequence}, (kind,))
        scenario = replace(scenario, entries=tuple(_huddled(scenario.entries, rng)))
        told += map(_plain, _events(scenario, rng, from_a_file=number == 0))
    return blake2b(repr(told).encode(), digest_size=6).hexdigest()


def _huddled(entries, rng):
    """Mostly at one height and on one heading, so that there are hits, tails and pairs."""
    first = entries[0]
    for entry in entries:
        at = first.at[0] + rng.randint(-1, 1), first.at[1] + rng.randint(-2, 2)
        yield replace(entry, at=at, facing=first.facing, band=1) if rng.random() < 0.8 else entry


def _events(scenario, rng, from_a_file):
    seed = rng.randrange(10**6)
    state, events = take_off(scenario, TableDice(seed, 0))
    for number in range(1, _TURNS + 1):
        state, opening = open_turn(state, TableDice(seed, number))
        if from_a_file:
            orders = {who: _sheet(rng, state) for who in sorted(state.planes)}
            state, played = play_sheets(state, orders, TableDice(seed, number))
        else:
            state, played = _answer_every_call(state, rng, seed)
        events += opening + played
        if why_over(state):
            break
    return events + conclude(state, why_over(state) or "agreed", TableDice(seed, "end"))[1]


def _answer_every_call(state, rng, seed):
    sealed, answers, asked = {}, {}, []
    while (now := standing(state, sealed, answers, TableDice(seed, state.turn))).calls:
        call = now.calls[0]
        asked.append((call.task, call.side, call.aircraft, call.choices, sorted(call.sees.items())))
        for who in call.aircraft:
            if call.task == SHEET:
                sealed[who] = _sheet(rng, state)
            else:
                answers.setdefault(who, []).append(_answer(rng, state, call, who))
    if state.rules.sequence == "cockpit":
        return now.state, asked + now.events
    after, events = play_sheets(state, sealed, TableDice(seed, state.turn))
    return after, asked + now.events + events


def _sheet(rng, state):
    sheet = random_sheet(rng, sorted(state.planes))
    if rng.random() < 0.4:
        return sheet
    boxes = (rng.choice("AAALR") + rng.choice(("/A", "/A", "/L", "/R", "/A+")) for _ in range(3))
    return sheet._replace(boxes=parse_sheet(" ".join(boxes)).boxes)


def _answer(rng, state, call, who):
    sheet = _sheet(rng, state)
    if call.task in (FIRE, REPLY) and call.aims[who]:
        order = rng.choice(sorted(aim.order for aim in call.aims[who]))
        return sheet._replace(boxes=(Box(fire=order),))
    return sheet


def _plain(value):
    if isinstance(value, Plane):
        return value.id, value.type.id, value.at, value.facing, value.band, value.strength
    if isinstance(value, tuple):
        return type(value).__name__, *map(_plain, value)
    return value


if __name__ == "__main__":
    RECORD.write_text(json.dumps({name: digest(name) for name in NAMES}, indent=0) + "\n")
