"""Who may fly an aircraft, in the words that files use."""

from game.files.words import fold

HUMAN = "human"
DEFAULT_LEVEL = "regular"
AI_LEVELS = ("random", "novice", DEFAULT_LEVEL, "ace")


def player_named(name: str) -> str:
    """A level or "human" in any letter case is that, and anything else is a person."""
    return fold(name) if fold(name) in (HUMAN, *AI_LEVELS) else name
