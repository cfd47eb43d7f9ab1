"""Battles for the host's tests."""

from dataclasses import replace

from game import Host, Match, Seat, Watch, Write, load_battle, make_pilot
from game.files.rules import with_switches
from game.paths import DATA

SEQUENCES = ("written", "initiative", "opposed", "cockpit")
DUEL = load_battle(DATA / "school" / "2-firing.yaml").scenario


def begin(scenario=DUEL, seed=1, **switches):
    scenario = replace(scenario, rules=with_switches(scenario.rules, switches))
    return Match.begin(scenario, {entry.id: Seat(entry.id) for entry in scenario.entries}, seed)


def hosted(**switches):
    match = begin(**switches)
    return Host(match), match


def take(host, step):
    """Do what a step asks, at random."""
    if isinstance(step, Write):
        host.submit(step.ticket, host.question(step.ticket, make_pilot("random"))())
    elif isinstance(step, Watch):
        host.watched(step.turn)
    else:
        host.answer_rescue(step.side, True)


def finish_turn(host):
    while not isinstance(step := host.due(), Watch):
        host.submit(step.ticket, {})
    return step
