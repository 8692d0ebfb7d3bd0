"""Checks the people in `pawns` against the number of players."""

from boardgen.messages import listed, msg
from boardgen.model import limits
from boardgen.model.game import Game
from boardgen.reading.complaints import Complaints, shown


def tell_seatless(game: Game, complaints: Complaints) -> None:
    """Warns of people who get no pawn, since the game has fewer players."""
    for pawns in dict.fromkeys(track.pawns for track in game.tracks):
        left_out = [pawn for pawn in pawns[game.max_players :] if pawn.name]
        if left_out:
            names = listed((shown(str(pawn.name)) for pawn in left_out), "and")
            message = msg(
                "No pawn is printed for {names}, since the game is for {most} at most.",
                names=names,
                most=game.max_players,
            )
            advice = msg("Write {line}.", line=f"`players: {game.min_players}-{len(pawns)}`")
            if len(pawns) > limits.PLAYERS:
                advice = msg(
                    "A game can have up to {most} players. Let some of them share a pawn.", most=limits.PLAYERS
                )
            complaints.warn("ignored", left_out[0].where, message, advice)
