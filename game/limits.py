"""Sizes past which input is refused, so that no file can hang the game or exhaust memory."""

SQUARES_A_SIDE = 2048
TILES = 64_000_000
PARTS = 1_000_000
"""Elements of XML, or tables and lists of JSON, in one file. Tiles do not count."""
TOML_LETTERS = 20_000_000
"""Room for the largest grid, spaced out and indented."""
UNITS = 2000
LIGHTS = 2000
UNIT_SPAN = 32
FILE_BYTES = 200_000_000
PICTURE_PIXELS_A_SIDE = 16_384
NESTING = 64
DICE = 1000
ROUNDS = 100
"""After this many, a game between computer players is called a draw."""
RUNS = 1_000_000
"""Games in a simulation."""
BATTLES = 100
MEMBERS = 40
IMPROVEMENTS = 40
"""These three are in one campaign."""
BONUSES = 6
"""In one of its battles."""
DEFINITIONS = 5000
"""Abilities and traits in one file, or triggers in one scenario."""
STEPS = 500
"""That one ability puts one target through, with repeats and the abilities that it uses."""
TARGETS = 100
"""Also the most uses, and attacks in one step."""
AMOUNT = 99_999
RANGE = 5280
AREA = 300
"""In feet, as is RANGE."""
AREA_SQUARES = 64
"""From the origin to the edge of any area but a line."""
LAID = 10_000
"""Squares of terrain that one step lays."""
TRIGGER_DEPTH = 8
TRIGGERS = 1000
"""That other triggers may set off, after one order."""
PASTED_LETTERS = 5_000_000
"""Of stat blocks in one text: room for UNITS creatures."""
