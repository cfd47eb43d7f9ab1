"""Flying a battle with no window and no humans."""

from collections.abc import Callable

from game.match.match import Match
from game.match.seats import Chooser


def fly_out(match: Match, chooser_for: Callable[[str], Chooser]) -> None:
    """Play to the end. `chooser_for` turns a seat's `ai` into whoever chooses its orders."""
    while not match.over:
        if not match.between_turns:
            while writers := match.writers():
                for writer in writers:
                    match.seal(writer, match.ask(writer, chooser_for(writer.seat.ai)))
            match.play_turn()
        if match.scenario.missions:
            settle_rescue(match)
        match.move_on()


def settle_rescue(match: Match) -> None:
    """A computer leader decides afresh each turn whether to stay for a stranded comrade."""
    from game.ai.rescue import wants_rescue  # late, as it brings in numpy

    match.try_rescue = None
    if side := match.rescue_question():
        match.try_rescue = wants_rescue(match.view(side))
