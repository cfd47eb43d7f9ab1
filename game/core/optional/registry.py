"""The optional rules and sequences that can be chosen, with a line on what each adds."""

from typing import NamedTuple


class Option(NamedTuple):
    title: str
    adds: str


WRITTEN = "written"
OPTIONAL_RULES = {
    "spotting": Option(
        "Spotting", "The enemy is hidden, and you cannot fight, until you spot him."
    ),
    "advantage": Option("Advantage", "With an enemy before your nose, you see his first move."),
    "tailing": Option("Tailing", "Win his tail to see all his moves, and shoot as he breaks."),
    "reactions": Option("Reactions", "A standing order each turn: snap off a shot, or evade one."),
    "wingmen": Option("Wingmen", "A pair that keeps together shares skills and covers itself."),
    "energy": Option("Energy", "A throttle, and dives that store speed for moves and climbs."),
    "criticals": Option(
        "Criticals", "Hits can wreck engines, start fires and break a man's nerve."
    ),
    "gunnery": Option("Gunnery", "Long bursts, jams, long shots, and firing up or down a band."),
}
SEQUENCES = {
    WRITTEN: Option("Written", "Everyone writes at once, in secret."),
    "initiative": Option("Initiative", "Roll, then plot in the open one at a time, lowest first."),
    "opposed": Option("Opposed", "Win the roll, with command points, to make him plot first."),
    "cockpit": Option("Cockpit", "No sheet: take turns with stick and rudder, one move ahead."),
}
_REPLACED = {"cockpit": ("tailing", "reactions")}  # by rules of the sequence's own


def in_effect(optional: tuple[str, ...], sequence: str) -> tuple[str, ...]:
    return tuple(name for name in optional if name not in _REPLACED.get(sequence, ()))
