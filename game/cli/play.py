"""`play [FILE]`: the only command that opens a window."""

from argparse import ArgumentParser, Namespace
from pathlib import Path


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", type=Path, nargs="?")


def run(arguments: Namespace) -> int:
    from game.scenes.app import run_game

    return run_game(arguments.file)
