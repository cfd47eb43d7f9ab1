"""How a battle came out for those at the table."""

from typing import Literal, NamedTuple

from game.core.state import Outcome

Mood = Literal["victory", "points", "defeat", "draw"]


class Result(NamedTuple):
    mood: Mood
    title: str


def result_for(outcome: Outcome, side: str | None) -> Result:
    """With no `side`, the players are on several or on none, and any win is cheered."""
    victors, missions = outcome.victors, len(outcome.verdicts)
    won = side in victors if side else len(victors) == 1
    if won:
        return (
            Result("points", "A win on points")
            if outcome.on_points
            else Result("victory", "Victory")
        )
    if not (victors or missions):
        return Result("draw", "A draw")
    if side is None and missions > 1:
        return Result("draw", "Honours even")
    return Result("defeat", "Defeat on points" if outcome.on_points else "Defeat")
