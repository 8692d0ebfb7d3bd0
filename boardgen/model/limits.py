"""The most that a game may ask for. A file may come from a stranger, so every size and count has a bound."""

FILE_BYTES = 1024 * 1024
"""A game file, also once its aliases are written out."""
FONT_BYTES = 200 * FILE_BYTES
NESTING = 20
EXTENDS = 20
FINDINGS = 100
"""Reading stops after this many errors."""

SQUARES = 1000
"""On all tracks and side paths together. Also the longest walk, and the highest face or joker."""
PLAYERS = 12
TRACKS = 12
PATHS = 12
"""On one track."""
PATH_SQUARES = 100
PIECES = 12
"""For each player."""
CORNERS = 6
RIVAL_SQUARES = 50
RING = 200
DICE = 6
FACES = 100
ENTRIES = 100
"""In one list or table of throws, dice, crossings, jokers, pawns, colours or rulings."""
SENDERS = 20
"""In one `sent_by`."""
TURNS = 100
"""Turns to miss or to wait, extra throws, throws in a row, laps, and jokers gained at once."""
COUNTER_KINDS = 12
COUNTERS = 1000
"""In one stock, payment or goal."""
SECONDS = 1000
"""That one thing takes at the table."""
DECKS = 12
CARDS = 200
"""In one deck, copies included."""
TEXT = 10_000
"""Characters in one text."""

QUESTIONS = 5000
CHOICES = 12
"""For one question."""
SPREADSHEET_BYTES = 10 * FILE_BYTES
"""A questions file, also once it is unpacked."""
COLUMNS = 100
