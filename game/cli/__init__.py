"""The command line. Each command is a module with `add_arguments` and `run`, imported when used."""

import argparse
import errno
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from game.cli.terminal import BAD_INPUT, INTERRUPTED, PROGRAM, BadArgument, warn
from game.files.problems import BadFile
from game.files.words import quoted, suggestion

COMMANDS = {
    "play": "open a scenario, a saved battle or a replay",
    "serve": "run a battle or a campaign for players in their browsers, with no window",
    "umpire": "play the turns written in a battle file, and report what happened",
    "aircraft": "list the aircraft types, or print one's stats",
    "check": "validate any of the game's files",
    "playtest": "have the AI fly two aircraft types against each other",
    "campaign": "print a campaign's roster, or have the AI fly more of it",
    "tour": "print a tour of duty's log book, or have the AI fly more of it",
}

# Windows calls writing to a closed pipe an invalid argument.
_CLOSED_PIPE = (errno.EPIPE, errno.EINVAL) if os.name == "nt" else (errno.EPIPE,)


def main(argv: Sequence[str] | None = None) -> int:
    # The computer's sums are small, so numpy's own threads would only spin, and hold up frames.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        status = _run(list(sys.argv[1:] if argv is None else argv))
        print(end="", flush=True)
    except BadFile as bad:
        for problem in bad.problems:
            warn(str(problem))
        return BAD_INPUT
    except BadArgument as bad:
        warn(f"{PROGRAM}: {bad}")
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    except OSError as error:
        _discard_output()
        if error.errno in _CLOSED_PIPE and not error.filename:
            return 0  # the reader, such as `head`, has all that it wants
        warn(f"{error.filename or PROGRAM}: {error.strerror or error}")
        return BAD_INPUT
    return status


def _run(words: list[str]) -> int:
    name, *rest = words or ["play"]
    try:
        if name not in COMMANDS:
            if name.startswith("-"):
                _overview().parse_args(words)
            raise BadArgument(f"unknown command {quoted(name)}{suggestion(name, COMMANDS)}")
        command = import_module(f"game.cli.{name}")
        parser = argparse.ArgumentParser(f"{PROGRAM} {name}", description=COMMANDS[name])
        command.add_arguments(parser)
        arguments = parser.parse_intermixed_args(rest)
    except SystemExit as stop:
        return int(stop.code or 0)
    status: int = command.run(arguments)
    return status


def _overview() -> argparse.ArgumentParser:
    from importlib.metadata import PackageNotFoundError, version

    parser = argparse.ArgumentParser(PROGRAM, description="With no command, the game opens.")
    try:
        release = version("sopwith-ii")
    except PackageNotFoundError:
        release = "(not installed)"
    parser.add_argument("--version", action="version", version=f"Sopwith II {release}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    for name, summary in COMMANDS.items():
        commands.add_parser(name, help=summary)
    return parser


def _discard_output() -> None:
    """Or else Python would try again to write it on the way out, and complain."""
    if sys.__stdout__ is not None and sys.stdout == sys.__stdout__:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.__stdout__.fileno())
