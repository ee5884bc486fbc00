"""Bounds on input, far above real use, so that a slip is refused at once."""

FILE_BYTES = 2_000_000
SESSION_BYTES = 200_000_000
NESTING = 32
LIST = 2000
"""Items in any one list or table of a file."""
NAME = 60
NOTE = 2000
RATING = 99
TALLY = 99_999
CASH = 999_999_999_999
DICE = 200
FIGHTERS = 48
TURNS = 1000
HEXES = 500
"""How far from the origin a position may lie, and how wide an arena may be."""
ENTRIES = 32
"""In a tournament."""
