"""Many AI battles over all types, missions and rules: python tests/benchmarks/soak.py [BATTLES]

Each must end, hold the invariants in every turn, and come to the same state when its orders are
played again. There are 200 random set-ups, each flown with 50 seeds, as building an AI's tables
for a new set-up costs far more than a battle. In each, one battle is flown by novices and one by
regulars, and the rest at the random level. The aircraft start crowded together with four turns of
fuel; one battle in 25 has twelve.
"""

import sys
from collections import Counter
from dataclasses import replace
from multiprocessing import get_context
from pathlib import Path
from random import Random

sys.path.insert(0, str(Path(__file__).resolve().parents[2]))
SEEDS_A_SET_UP = 50
LEVELS = {1: "novice", 2: "regular"}


def fly(seed):
    from game.ai.pilots import make_level
    from game.match.match import Match
    from game.match.seats import Seat
    from tests.support.chaos import check_turn, random_scenario, random_switches

    set_up, number = divmod(seed, SEEDS_A_SET_UP)
    rng, seat = Random(set_up), Seat(ai=LEVELS.get(number, "random"))
    scenario = random_scenario(rng, random_switches(rng, optional=set_up % 2))
    scenario = replace(scenario, turn_limit=4 if number % 25 else 12)
    if scenario.patrol:
        scenario = replace(scenario, patrol=scenario.patrol._replace(deck=(number % 11, 0)))
    seats = {entry.id: seat for entry in scenario.entries}
    match, again = (Match.begin(scenario, seats, seed) for _ in range(2))
    match.newcomers = again.newcomers = seat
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
        for ending, length in pool.imap_unordered(fly, range(battles), SEEDS_A_SET_UP):
            endings[ending] += 1
            turns += length
            if endings.total() % 500 == 0:
                print(endings.total(), file=sys.stderr, flush=True)
    print(f"{battles} battles of {turns} turns in all ended, held and replayed: {dict(endings)}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
