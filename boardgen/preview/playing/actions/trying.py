"""The page's questions while a game is tried out. The games stay here, so that no answer reaches a browser early."""

import secrets
from dataclasses import dataclass, field
from typing import Any
from weakref import WeakKeyDictionary

from boardgen.analysis.seatings import one_seating
from boardgen.messages import msg
from boardgen.model.game import Game
from boardgen.preview.asked import Asked, Json
from boardgen.preview.playing.at_table.moment import Contestant
from boardgen.preview.playing.at_table.screen_board import ScreenBoard
from boardgen.preview.playing.at_table.sitting import Sitting
from boardgen.preview.playing.at_table.table_views import box_view, looks_of, moment_view, seats_view
from boardgen.preview.session import Session
from boardgen.problems import UsageError

_MOST_SITTINGS = 8
_LONGEST_NAME = 40


@dataclass
class _Playroom:
    sittings: dict[str, Sitting] = field(default_factory=dict)
    """The one that was played last comes last."""
    board: ScreenBoard | None = None
    drawn_from: object = None


_rooms = WeakKeyDictionary[Session, _Playroom]()


def open_box(session: Session, asked: Asked) -> Json:
    game = session.load(asked.text)
    with session.drawing:
        return box_view(_board(session, game, asked, afresh=True))


def start(session: Session, asked: Asked) -> Json:
    game = session.load(asked.text)
    with session.drawing:
        board, seed = _board(session, game, asked), asked.get("seed", int, secrets.randbits(32))
        contestants = _contestants(board, asked.get("seats", list))
        sitting, key = Sitting(board, contestants, seed, asked.get("own_dice", bool, False)), secrets.token_hex(8)
        sittings = _rooms[session].sittings
        sittings[key] = sitting
        for oldest in list(sittings)[:-_MOST_SITTINGS]:
            del sittings[oldest]
        return {"sitting": key, "seats": seats_view(sitting), "moment": moment_view(sitting)}


def resume(session: Session, asked: Asked) -> Json:
    """For a page that was loaded again."""
    with session.drawing:
        if (sitting := _sitting(session, asked)) is None:
            return {"gone": True}
        return {"box": box_view(sitting.board), "seats": seats_view(sitting), "moment": moment_view(sitting)}


def move(session: Session, asked: Asked) -> Json:
    """A click that was meant for another moment, such as the second of a double click, does nothing."""
    picks = asked.get("picks", list, [])
    if not all(type(each) is int for each in picks):
        raise UsageError(msg("That is not one of the page's choices."))
    with session.drawing:
        if (sitting := _sitting(session, asked)) is None:
            return {"gone": True}
        if asked.get("number", int) != sitting.moment.number:
            return moment_view(sitting)
        if asked.get("undo", bool, False):
            sitting.undo()
            return moment_view(sitting)
        return moment_view(sitting, sitting.advance(picks))


def _board(session: Session, game: Game, asked: Asked, afresh: bool = False) -> ScreenBoard:
    room, language = _rooms.setdefault(session, _Playroom()), asked.get("language", str, "") or game.language
    if afresh or room.board is None or room.drawn_from != (game, language):
        room.board, room.drawn_from = ScreenBoard(game, language), (game, language)
    return room.board


def _sitting(session: Session, asked: Asked) -> Sitting | None:
    sittings, key = _rooms.setdefault(session, _Playroom()).sittings, asked.get("sitting", str)
    if key in sittings:
        sittings[key] = sittings.pop(key)
    return sittings.get(key)


def _contestants(board: ScreenBoard, seats: list[Any]) -> list[Contestant]:
    game, found = board.ctx.game, []
    one_seating(game, len(seats), None)
    shared = game.tracks[0].shared
    for number, seat in enumerate(seats):
        given: dict[str, Any] = seat if isinstance(seat, dict) else {"track": None}
        track = given.get("track", 0)
        look = shared.seat_corners(len(seats))[number] if shared else given.get("look", number)
        is_track = type(track) is int and 0 <= track < len(game.tracks)
        if not (is_track and type(look) is int and look in looks_of(board.ctx, game.tracks[track])):
            raise UsageError(msg("That is not one of the page's choices."))
        name = " ".join(str(given.get("name") or "").split())[:_LONGEST_NAME]
        found.append(Contestant(track, look, name, bool(given.get("computer"))))
    return found
