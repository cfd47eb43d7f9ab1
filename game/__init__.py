"""Sopwith II: a WW1 dogfighting game of secret orders."""
