"""The map, and everything that is drawn on it. World coordinates are in hex radii."""
