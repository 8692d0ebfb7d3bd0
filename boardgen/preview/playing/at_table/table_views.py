"""What the page is told about the table: before a game, at its start, and after each click."""

from collections.abc import Sequence

from boardgen.engine.events import Jumped, Walked
from boardgen.engine.match import Match
from boardgen.model.game import Laps
from boardgen.model.track import Track
from boardgen.preview.playing.at_table.screen_board import ScreenBoard
from boardgen.preview.playing.at_table.screen_pieces import (
    counter_picture,
    icon_picture,
    pawn_picture,
    rival_picture,
    seal_picture,
)
from boardgen.preview.playing.at_table.sitting import Sitting
from boardgen.preview.views import Json
from boardgen.sheets.context import Context
from boardgen.sheets.parts.people import owner
from boardgen.sheets.seating import pawn_look
from boardgen.wording.phrases import capital, languages_with


def looks_of(ctx: Context, track: Track) -> range:
    """The pawns that a track has. On a board with corners, each corner has its own."""
    return range(track.shared.corners if track.shared else ctx.game.max_players)


def box_view(board: ScreenBoard) -> Json:
    """All that is in the box: the board, and the pieces to choose from."""
    ctx, game, words = board.ctx, board.ctx.game, board.ctx.words
    counts, shared = range(game.min_players, game.max_players + 1), game.tracks[0].shared
    return {
        "title": words.text(game.title),
        "language": words.language,
        "languages": languages_with(game.wording),
        "board": board.view(),
        "fewest": game.min_players,
        "most": game.max_players,
        "corners": shared and {count: shared.seat_corners(count) for count in counts},
        "tracks": [_track_view(ctx, track) for track in game.tracks],
        "counters": [
            {"name": words.counter(each.key), "picture": counter_picture(ctx, each), "badge": bool(each.topic)}
            for each in game.counters
        ],
        "joker": icon_picture(ctx, ctx.theme.icons["joker"]),
        "pot": game.pot and icon_picture(ctx, ctx.theme.icons["pot"]),
        "rival": game.rival and {"name": capital(words.rival()), "picture": rival_picture(ctx)},
        "laps": game.win.count if isinstance(game.win, Laps) else None,
        "asks": game.asks or any(each.answer for each in board.questions.values()),
    }


def _track_view(ctx: Context, track: Track) -> Json:
    pawns = [
        {
            "picture": pawn_picture(ctx, track, look),
            "seal": track.bets and seal_picture(ctx, owner(ctx, track, look, ctx.game.max_players)),
            "color": owner(ctx, track, look, ctx.game.max_players).color,
            "name": ctx.words.text(pawn_look(ctx.game, track, look).name),
        }
        for look in looks_of(ctx, track)
    ]
    return {"name": capital(ctx.words.text(track.played_by_one)) or ctx.words.track_name(track), "pawns": pawns}


def seats_view(sitting: Sitting) -> list[Json]:
    """What stays the same throughout a game."""
    narrator, players = sitting.moment.narrator, sitting.moment.state.players
    return [
        {
            "name": capital(narrator.player(seat)),
            "track": each.track,
            "look": each.look,
            "computer": each.computer,
            "spots": sitting.board.spots(narrator.tracks[seat], players[seat].corner),
        }
        for seat, each in enumerate(sitting.contestants)
    ]


def moment_view(sitting: Sitting, beats: Sequence[Json] = ()) -> Json:
    """The `beats` that lead here, how things then stand, and what is asked next."""
    moment = sitting.moment
    match = Match(sitting.rules, moment.state)
    for step in moment.shown:
        if isinstance(step, Walked | Jumped):
            match.shift(match.piece, step.square)
    seats = [
        {
            "pawns": [{"square": piece.square, "held": bool(piece.held)} for piece in seat.pieces],
            "purse": seat.purse,
            "jokers": seat.hand,
            "miss": seat.miss,
            "home": sum(map(seat.course.is_home, seat.pieces)),
            "laps": max(0, min(seat.course.route.laps_done(each.square, each.wraps) for each in seat.pieces)),
            "bets": [seat.course.squares[place] for place, bettor in match.bets.items() if bettor == seat.number],
            "right": moment.right[seat.number],
            "turns": moment.posed.turn
            if moment.posed and moment.posed.seat == seat.number
            else moment.turns[seat.number],
        }
        for seat in match.seats
    ]
    return {
        "number": moment.number,
        "beats": beats,
        "seats": seats,
        "pot": match.pot,
        "rival": match.rival,
        "ending": match.ending and {"kind": match.ending.kind, "winners": match.ending.winners},
        "verdict": moment.verdict,
        "prompt": sitting.prompt.view(),
        "can_undo": sitting.can_undo,
    }
