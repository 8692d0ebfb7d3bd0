"""The board without the rest of the kit, which takes about as long again to draw."""

from typing import cast

from boardgen.drawing.scene import Ink
from boardgen.game.facts import Facts
from boardgen.game.model import Game
from boardgen.printing.kit import Kit, Options, _board, _finished
from boardgen.printing.review import check_pictures, reviewed
from boardgen.sheets.context import make_context


def board_alone(game: Game, facts: Facts, options: Options) -> Kit:
    """As `make_kit`, with the one document `board`."""
    check_pictures(game)
    ctx = make_context(game, facts, paper=options.size, ink=cast(Ink, options.ink))
    pages, square_mm = _board(ctx, options)
    return Kit(
        game=game,
        options=options,
        language=ctx.words.language,
        warnings=reviewed(ctx, pages),
        documents=_finished(ctx, options, {"board": pages}),
        titles={"board": f"{ctx.words.text(game.title)} – {ctx.words.say('print.board')}"},
        square_mm=square_mm,
    )
