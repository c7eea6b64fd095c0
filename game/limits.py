"""Sizes past which input is refused, so that no file can hang the game or exhaust memory."""

SQUARES_A_SIDE = 2048
TILES = 64_000_000
PARTS = 1_000_000
"""Elements of XML, or tables and lists of JSON, in one file. Tiles do not count."""
TOML_LETTERS = 20_000_000
"""Room for the largest grid, spaced out and indented."""
UNITS = 2000
UNIT_SPAN = 32
FILE_BYTES = 200_000_000
PICTURE_PIXELS_A_SIDE = 16_384
NESTING = 64
DICE = 1000
ROUNDS = 100
"""After this many, a game between computer players is called a draw."""
RUNS = 1_000_000
"""Games in a simulation."""
