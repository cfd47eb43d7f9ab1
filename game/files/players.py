"""Who may fly an aircraft, in the words that files use."""

HUMAN = "human"
DEFAULT_LEVEL = "regular"
AI_LEVELS = ("random", "novice", DEFAULT_LEVEL, "ace")
