"""Many AI battles over all types, missions and rules: python tests/benchmarks/soak.py [BATTLES]

Each must end, hold the invariants in every turn, come to the same state when its orders are played
again, and open from a save unchanged. Building an AI's tables for a new set-up costs more than a
battle, so each random set-up is flown with several seeds, which share out the four levels. The
aircraft start crowded together, with twelve turns of fuel, and a patrol has two cards.
"""

import sys
from collections import Counter
from dataclasses import replace
from multiprocessing import get_context
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

sys.path.insert(0, str(Path(__file__).resolve().parents[2]))
LEVELS = ("random",) * 25 + ("novice",) * 15 + ("regular",) * 9 + ("ace",)
SEEDS_A_SET_UP = len(LEVELS)


def fly(seed):
    from game.ai.pilots import make_level
    from game.match.match import Match
    from game.match.seats import Seat
    from game.match.storage import load_match, save_match
    from tests.support.chaos import check_turn, random_scenario, random_switches, with_random_design

    set_up, number = divmod(seed, SEEDS_A_SET_UP)
    rng, seat = Random(set_up), Seat(ai=LEVELS[number])
    scenario = random_scenario(rng, random_switches(rng, optional=set_up % 2))
    entries = (with_random_design(each, rng) for each in scenario.entries)
    scenario = replace(scenario, entries=tuple(entries), turn_limit=12)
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
        with TemporaryDirectory() as folder:
            save_match(match, path := Path(folder) / "battle.json")
            assert load_match(path) == match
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
