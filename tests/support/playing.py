"""Games from a few lines of YAML, played with given throws."""

from dataclasses import dataclass
from pathlib import Path
from textwrap import dedent

from boardgen.bots.autoplay import play
from boardgen.bots.script import read_script
from boardgen.engine.match import Match
from boardgen.engine.rules import Rules
from boardgen.engine.state import Pawn
from boardgen.reading.load import load


def game(text):
    path = Path("test-game.yaml")
    return load(path, overrides={path: dedent(text)})


@dataclass
class Seen:
    """A position, with seats counted from 1 as players do."""

    match: Match
    events: tuple

    def __post_init__(self):
        seats, ending = self.match.seats, self.match.ending
        self.squares = [piece.square for seat in seats for piece in seat.pieces]
        self.held = [bool(piece.held) for seat in seats for piece in seat.pieces]
        self.miss = [seat.miss for seat in seats]
        self.money = [seat.purse[0] if seat.purse else None for seat in seats]
        self.hands = [list(seat.hand) for seat in seats]
        self.bets = {seats[seat].course.squares[place]: seat + 1 for place, seat in self.match.bets.items()}
        self.next = self.match.mover.number + 1
        self.ending = ending and ending.kind
        self.winner = ending.winners[0] + 1 if ending and ending.winners else None


def played(source, rolls, players=2, seats=None, at=None, money=None, hands=None, bets=None, **state):
    """Plays `rolls`, from the opening or from pawns placed `at` these squares. `bets` has each square's owner."""
    rules = Rules(game(source) if isinstance(source, str) else source)
    keys = [track.key for track in rules.game.tracks]
    tracks = [keys.index(key) for key in seats.split()] if seats else rules.deal(len(at) if at else players)
    everyone = list(rules.start(tracks).players)
    pawns = at and [tuple(map(Pawn, sorted(each) if isinstance(each, list) else [each])) for each in at]
    for field, values in (("pawns", pawns), ("purse", money and [(n,) for n in money]), ("hand", hands)):
        for seat, value in enumerate(values or ()):
            everyone[seat] = everyone[seat]._replace(**{field: value})
    laid = tuple((rules.courses[tracks[seat - 1]].places[square], seat - 1) for square, seat in (bets or {}).items())
    result = play(rules, rules.position(everyone)._replace(bets=laid, **state), read_script(rolls, rules.game))
    assert not result.unused, "the game ended before the last throw"
    return Seen(Match(rules, result.state), result.events)
