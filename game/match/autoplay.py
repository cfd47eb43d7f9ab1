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
        match.move_on()
