"""The screen that the whole table may look at, and what is done from it."""
