"""The keys of the first release, squashed. This list never changes.

A text without quotes may hold a word that has since become a key, as in `7: home: sweet home`. So a file that fails is
read once more with only these words for keys, and words without a colon are only ever taken for one of these.
"""

from boardgen.reading.spelling import squash

_WORDS = """
about ages answer ask at bets cards center centre chain collects color colors colour colours copies counters
crossings decks dice dicefrom draw enteron extends fee finish firstthrow font for format forone free fromstart
gain gainjoker goto icon ifalone inarow jokerpile jokers language layout length maybet maytakebets meet
missturns move moveagain mover name passing pawns pay picture players plural pot question questions rescue
rescued rescuer right rollagain rulings safe safestart sentby squares stake stalemate start stop story summary
swapwith takepot text theme they throw throws title titlefont total tracks trap turns whostarts win wrong
"""
_FIRST_KEYS = frozenset(_WORDS.split())


def is_first_key(word: str) -> bool:
    return squash(word) in _FIRST_KEYS
