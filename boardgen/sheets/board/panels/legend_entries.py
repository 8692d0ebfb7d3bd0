"""What the legend says: one entry for each kind of square and mark, derived from the rules."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial

from boardgen.drawing.plane import Box
from boardgen.drawing.scene import Group, Item, Shape
from boardgen.drawing.shapes import rect
from boardgen.model.dice import Throw
from boardgen.model.effects import Effects, GoTo
from boardgen.model.track import Track
from boardgen.problems import Where
from boardgen.sheets.board.squares.square_contents import openings
from boardgen.sheets.context import Context
from boardgen.sheets.parts.glyphs import Glyphs, SignGlyph, placed
from boardgen.sheets.parts.looks import pastel, square_look, track_color
from boardgen.sheets.parts.signs import Speller, swatch
from boardgen.wording.phrases import capital


@dataclass(frozen=True)
class LegendEntry:
    picture: Callable[[Box], Item] | Track
    """A track is shown by one of its squares, whose shape is not known until the board is laid out."""
    name: str
    brief: str
    sign: Sequence[SignGlyph] = ()
    where: Where | None = None
    tint: str | None = None
    """With several tracks, the colour behind the entries of each."""


def entries(ctx: Context) -> list[LegendEntry]:
    """Track by track, and then the marks that mean the same on all."""
    found: list[LegendEntry] = []
    for track in ctx.game.tracks:
        own = [*_squares(ctx, track), *_marks(ctx, track)]
        if len(ctx.game.tracks) > 1:
            who = (
                ctx.words.say("board.legend.track_for", who=ctx.words.text(track.played_by)) if track.played_by else ""
            )
            heading = LegendEntry(track, ctx.words.track_name(track), who, where=track.lines.get("name"))
            own = [replace(entry, tint=pastel(track_color(ctx, track), 0.92)) for entry in (heading, *own)]
        found += own
    if any(track.safe for track in ctx.game.tracks):
        found.append(_explained(ctx, Glyphs(ctx).shield(), "safe"))
    return found


def _explained(ctx: Context, glyph: SignGlyph, key: str, **values: object) -> LegendEntry:
    name, brief = (ctx.words.say(f"board.legend.{key}{part}", **values) for part in ("", "_brief"))
    return LegendEntry(partial(_tile, ctx, glyph, ctx.theme.palette.plain), name, brief)


def _squares(ctx: Context, track: Track) -> Iterator[LegendEntry]:
    said = set()
    for group in ctx.words.groups(track):
        number = group.numbers[0]
        look = square_look(ctx, track, number)
        if group.square.acts and (gist := (group.name, group.brief, look.icon, look.fill)) not in said:
            said.add(gist)
            pictured = look.icon or look.kind == "crossing"
            origin = None if group.square.effects.movement == GoTo("next") else number
            sign = Speller(ctx, track, origin).beside_picture(number, look) if pictured and not group.jumps else ()
            where = group.square.name.where if group.square.name else None
            twofold = group.square.passing and (group.square.effects or group.square.stop)
            sign = sign[:-1] if twofold else sign  # the brief tells only of landing, and passing gets its own entry
            yield LegendEntry(partial(swatch, ctx, track, number), group.name, group.brief, sign, where)
            if twofold:
                speller, brief = Speller(ctx, track, number), ctx.words.brief(group.square.passing, track)
                name = ctx.words.say("board.legend.passing", name=group.name)
                yield LegendEntry(partial(_tile, ctx, speller.glyphs.over(), look.fill), name, brief, (), where)


def _marks(ctx: Context, track: Track) -> Iterator[LegendEntry]:
    route = ctx.game.route(track)
    speller, words = Speller(ctx, track, route.start), ctx.words
    if throws := list(openings(track, route)):
        lines = [_opening(ctx, track, *each) for each in throws]
        name = words.say("board.legend.first_throw" if track.first_throw else "board.legend.from_start")
        yield LegendEntry(
            partial(_tile, ctx, speller.throw(throws[0][0]), ctx.theme.palette.ask), name, "\n".join(lines)
        )
    if track.enter_on:
        yield _explained(ctx, speller.throw(track.enter_on[0]), "enter", throw=words.throws(track.enter_on, track))
    for number, dice in track.dice_from.items():
        yield _explained(ctx, speller.dice(dice), "dice", n=number, dice=words.dice(dice))
    for toll in dict.fromkeys(each.meet.get(track.key) for each in ctx.game.crossings if not each.safe):
        if toll:
            brief = words.brief(Effects(pay=toll.pay, miss_turns=toll.miss_turns, movement=toll.movement), track)
            tile = partial(_tile, ctx, speller.glyphs.meeting(), ctx.theme.palette.crossing)
            yield LegendEntry(tile, words.say("board.legend.toll"), brief)
    if track.bets:
        yield _explained(ctx, speller.glyphs.bet(lay=False, take=False), "bet")


def _opening(ctx: Context, track: Track, throw: Throw, effects: Effects, target: int | None) -> str:
    name = str(throw) if throw.kind in ("faces", "total") else capital(ctx.words.throws([throw], track))
    if target is not None and effects == Effects(movement=effects.movement):
        return f"{name} →\u00a0{target}"
    return f"{name} → {ctx.words.brief(effects, track, ctx.game.route(track).start)}"


def _tile(ctx: Context, glyph: SignGlyph, fill: str, box: Box) -> Item:
    theme = ctx.theme
    ground = Shape(rect(box, box.width * theme.style.corner / 14), fill, theme.palette.edge, theme.strokes.fine)
    return Group((ground, placed(glyph, box.inset(box.width * 0.08, box.height * 0.17))))


def more(ctx: Context) -> LegendEntry:
    """Stands for the entries that there is no room for."""
    return _explained(ctx, Glyphs(ctx).text("…"), "more")
