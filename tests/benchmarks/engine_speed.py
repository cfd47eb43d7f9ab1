"""The engine with `random` pilots against Catanatron's random play, on one core in one run.

python -m pip install catanatron==3.2.1
python -m tests.benchmarks.engine_speed
"""

import random
import time
from importlib.util import find_spec

from game.core.events import PLUNGE, Moved
from game.files.catalogue import stock_catalogue
from game.files.rules import default_rules
from game.lab.matchup import Games, Matchup

ROUNDS, SECONDS_A_ROUND = 5, 2.0


def sopwith_games():
    scout = stock_catalogue().types["scout-1917"]
    games = Games(Matchup(scout, scout, default_rules(), ai_a="random", ai_b="random"))

    def count(match):
        return sum(type(event) is Moved and event.move != PLUNGE for event in match.all_events())

    return games.play, count


def catan_games():
    from catanatron import Color, Game, RandomPlayer

    def play(number):
        random.seed(number)
        game = Game([RandomPlayer(colour) for colour in Color])
        game.play()
        return game

    return play, lambda game: len(game.state.actions)


def rate(play, count):
    """Moves for each second of CPU spent setting games up and playing them."""
    moves = seconds = number = 0
    while seconds < SECONDS_A_ROUND:
        started = time.process_time()
        game = play(number)
        seconds += time.process_time() - started
        moves += count(game)
        number += 1
    return moves / seconds


def main():
    engines = [sopwith_games(), *([catan_games()] if find_spec("catanatron") else [])]
    # Turn and turn about, so that a busy spell on the machine slows both.
    rounds = [[rate(*engine) for engine in engines] for _ in range(ROUNDS)]
    ours, *theirs = (sorted(rates)[ROUNDS // 2] for rates in zip(*rounds, strict=True))
    print(f"Sopwith II: {ours:,.0f} aircraft moves a second")
    if theirs:
        print(f"Catanatron: {theirs[0]:,.0f} actions a second; ratio {ours / theirs[0]:.2f}")
    else:
        print("To compare, first run: python -m pip install catanatron==3.2.1")


if __name__ == "__main__":
    main()
