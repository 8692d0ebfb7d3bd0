"""Which squares have a question printed in them. The board, the answer key and the playing time all ask here."""

from boardgen.model.game import Game

TrackSquare = tuple[str, int]
"""A track's key and a square's number."""


def free_squares(game: Game) -> list[TrackSquare]:
    """The squares that can take a question: all that show and do nothing else, but for the start and the finish."""
    return [
        (track.key, number)
        for track in game.tracks
        for number in game.route(track).between
        if not ((square := track.square(number)).acts or square.text or square.name or square.icon)
        and not game.route(track).crossing(number)
    ]


def question_squares(game: Game) -> list[TrackSquare]:
    """Too few questions are spread evenly. With `ask`, all are on cards instead."""
    squares = [] if game.asks else free_squares(game)
    count = min(len(squares), len(game.questions))
    return [squares[(2 * number + 1) * len(squares) // (2 * count)] for number in range(count)]
