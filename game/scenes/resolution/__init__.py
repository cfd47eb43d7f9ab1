"""Watching a turn play out."""
