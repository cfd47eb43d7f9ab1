"""Generators of the shipped assets. Run one as `python -m tools.<name>`."""
