"""Reading and writing the game's files."""
