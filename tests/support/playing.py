"""Games from a few lines of YAML, played with given throws."""

from dataclasses import dataclass
from pathlib import Path
from textwrap import dedent

from boardgen.bots.autoplay import play
from boardgen.engine.match import Match
from boardgen.engine.rules import Rules
from boardgen.engine.script import read_script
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
        pieces, ending = self.match.players, self.match.ending
        self.squares = [piece.square for piece in pieces]
        self.held = [bool(piece.held) for piece in pieces]
        self.miss = [piece.miss for piece in pieces]
        self.money = [piece.purse[0] if piece.purse else None for piece in pieces]
        self.hands = [list(piece.hand) for piece in pieces]
        self.bets = {square: seat + 1 for (_, square), seat in self.match.bets.items()}
        self.next = self.match.mover.seat + 1
        self.ending = ending and ending.kind
        self.winner = ending.seat + 1 if ending and ending.seat is not None else None


def played(source, rolls, players=2, seats=None, at=None, money=None, hands=None, **state):
    """Plays `rolls`, from the opening or from pieces placed `at` these squares."""
    rules = Rules(game(source) if isinstance(source, str) else source)
    keys = [track.key for track in rules.game.tracks]
    tracks = [keys.index(key) for key in seats.split()] if seats else rules.deal(len(at) if at else players)
    opening = rules.start(tracks)
    pieces = list(opening.pieces)
    for field, values in (("square", at), ("purse", money and [(n,) for n in money]), ("hand", hands)):
        for seat, value in enumerate(values or ()):
            pieces[seat] = pieces[seat]._replace(**{field: value})
    result = play(rules, opening._replace(pieces=tuple(pieces), **state), read_script(rolls))
    assert not result.unused, "the game ended before the last throw"
    return Seen(Match(rules, result.state), result.events)
