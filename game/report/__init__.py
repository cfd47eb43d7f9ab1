"""Battles put into words and JSON, for the screen, the terminal and bots."""
