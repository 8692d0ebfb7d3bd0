"""What each square has to show, from the rules."""

from __future__ import annotations

from collections.abc import Iterator, Mapping

from boardgen.layout.placement import Jump, TrackLayout
from boardgen.model.board import Route
from boardgen.model.dice import Throw
from boardgen.model.effects import Effects, GoTo, Move
from boardgen.model.game import Game
from boardgen.model.track import Track
from boardgen.sheets.board.squares.square_faces import SquareContent
from boardgen.sheets.context import Context
from boardgen.sheets.parts.glyphs import Glyphs, row
from boardgen.sheets.parts.looks import square_look, text_on
from boardgen.sheets.parts.placed_questions import placed_questions
from boardgen.sheets.parts.signs import Speller, keeps_number

_ROOMY = 11.0
"""On smaller squares, in mm, a number in the corner would be too small to read."""


def openings(track: Track, route: Route) -> Iterator[tuple[Throw, Effects, int | None]]:
    """Each throw that has a rule of its own at the start, with the square that it leads to, if it names one."""
    for throw, effects in {**track.from_start, **track.first_throw}.items():
        match effects.movement:
            case GoTo() as jump:
                yield throw, effects, track.destination(jump, route.start)
            case Move(steps=steps) if 0 < steps < len(route.main_way):
                yield throw, effects, route.main_way[steps]
            case _:
                yield throw, effects, None


def bet_squares(game: Game, track: Track) -> tuple[int, ...]:
    """Where a bet can come to lie: nowhere, if nothing ever offers one."""
    return game.bet_squares(track) if any(effects.may_bet for effects in game.all_effects(track)) else ()


def contents(ctx: Context, track: Track, layout: TrackLayout, jumps: Mapping[int, Jump]) -> dict[int, SquareContent]:
    """`jumps` are those of this track that are drawn, by the square that they leave."""
    questions, bets, glyphs = placed_questions(ctx.game, ctx.seed), set(bet_squares(ctx.game, track)), Glyphs(ctx)
    route, arrows = layout.route, [jump for jump in jumps.values() if jump.style == "arrow"]
    rings = {jump.target: glyphs.way(route.gap(jump.origin, jump.target) > 0) for jump in arrows}
    reached = list(openings(track, route))
    climbers = sum(jump.style != "arrow" for jump in jumps.values())
    climbing = layout.form == "grid" and layout.square > _ROOMY and climbers >= max(4, len(route.numbered) / 16)
    found = {}
    for number, cell in layout.cells.items():
        square, look = track.square(number), square_look(ctx, track, number)
        speller = Speller(ctx, track, number)
        sign, icon, text, emblem = speller.beside_picture(number, look), look.icon, square.text, None
        if climbs := number in jumps and jumps[number].style != "arrow":
            icon = None
        if question := questions.get((track.key, number)):
            icon, text = question.picture and question.picture.uncut, question.question
        elif not (icon or text or square.acts) and cell.kind == "square":
            text = square.name
        throws = [speller.throw(throw) for throw, _, target in reached if target == number and target != route.start]
        if throws and not (icon or text or sign):
            emblem, throws = row(throws, 4), []
            look = look._replace(fill=(fill := square.color or ctx.theme.palette.ask), text=text_on(ctx, fill))
        if number == route.start:
            throws = [speller.entering(throw) for throw in track.enter_on]
        is_key = (crossing := route.crossing(number)) is not None and ctx.words.text(square.name) == crossing.key
        found[number] = SquareContent(
            number=number,
            size=layout.square,
            look=look,
            icon=icon,
            emblem=emblem,
            text=text,
            name=None if text is square.name or is_key else square.name,
            in_legend=square.acts,
            sign=[*throws, *sign, *speller.marks(number)],
            ring=rings.get(number),
            bet=number in bets,
            contrary=look.backward and number not in jumps,
            climbs=climbs,
            in_corner=climbing,
            asks=bool(question),
            numbered=bool(question) or keeps_number(ctx.game, track, number),  # the answer key goes by numbers
        )
    return found
