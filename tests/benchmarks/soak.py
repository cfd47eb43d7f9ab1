"""Many AI battles over all types, missions and rules: python tests/benchmarks/soak.py [BATTLES]

Each must end, hold the invariants in every turn, and come to the same state when its orders are
played again. One seat in ten is a novice and one in twenty a regular; the rest fly at random, for
speed and for variety.
"""

import sys
from collections import Counter
from dataclasses import replace
from multiprocessing import get_context
from pathlib import Path
from random import Random

sys.path.insert(0, str(Path(__file__).resolve().parents[2]))
LEVELS = ["random"] * 17 + ["novice"] * 2 + ["regular"]


def fly(seed):
    from game.ai.pilots import make_level
    from game.match.match import Match
    from game.match.seats import Seat
    from tests.support.chaos import check_turn, random_scenario, random_switches

    rng = Random(seed)
    scenario = random_scenario(rng, random_switches(rng, optional=seed % 2))
    scenario = replace(scenario, turn_limit=rng.choice([6, 6, 12, 30]))
    seats = {entry.id: Seat(ai=rng.choice(LEVELS)) for entry in scenario.entries}
    match, again = (Match.begin(scenario, seats, seed) for _ in range(2))
    match.newcomers = again.newcomers = Seat(ai=rng.choice(LEVELS))
    try:
        while not match.over:
            assert match.turn <= match.view(None).field.turn_limit
            while writers := match.writers():
                orders = match.ask(writers[0], make_level(writers[0].seat.ai))
                match.seal(writers[0], orders)
                again.seal(writers[0], orders)
            match.play_turn()
            again.play_turn()
            check_turn(match.turns[-1].state, match.turns[-1].events, match._state)
            match.move_on()
            again.move_on()
        assert again == match
    except Exception as error:
        error.add_note(f"in the battle of seed {seed}")
        raise
    return match.final_state().outcome.ended_by, len(match.turns)


def main(battles=10_000):
    endings, turns = Counter(), 0
    with get_context("spawn").Pool() as pool:
        for ending, length in pool.imap_unordered(fly, range(battles), 20):
            endings[ending] += 1
            turns += length
    print(f"{battles} battles of {turns} turns in all ended, held and replayed: {dict(endings)}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
