"""How big a file may be. Each is far above real use, and is refused at once."""

FILE_BYTES = 1_000_000
NESTING = 20
ALIASES = 1_000
VALUES = 200_000  # with every alias written out
AIRCRAFT = 64
MAP_SIDE = 120
TURNS = 1_000
CLOUDS = 500
CLOUD_HEXES = 20_000  # in all
SITES = 100
NAME_LENGTH = 200
PROSE_LENGTH = 4_000
