"""Draws whatever a game is thrown with, and says so where that is not what the file asked for."""

from boardgen.drawing.shapes import moved
from boardgen.messages import joined, msg
from boardgen.model.throwers import Thrower, thrower
from boardgen.model.track import Track
from boardgen.problems import Finding, Where
from boardgen.sheets.context import Context
from boardgen.sheets.tokens.packing import Cutout
from boardgen.sheets.tokens.piece_words import thrower_words
from boardgen.sheets.tokens.supplies import Supplies
from boardgen.sheets.tokens.throwing.dice_nets import cube_blocks, cube_sample
from boardgen.sheets.tokens.throwing.draw_piles import card_samples
from boardgen.sheets.tokens.throwing.pyramids import pyramid_blocks, pyramid_glyph
from boardgen.sheets.tokens.throwing.spinners import spinner_blocks, spinner_sample
from boardgen.sheets.tokens.throwing.sticks import stick_blocks, stick_samples

_MOST_SHOWN = 4


def thrower_blocks(ctx: Context, stock: Supplies) -> list[Cutout]:
    """All but cards, which are a grid."""
    blocks = []
    for kind, (track, thing) in enumerate(stock.throwers):
        heading = thrower_words(ctx, track, thing)
        if thing.kind == "cube":
            blocks += cube_blocks(ctx, track, thing, kind, heading)
        elif thing.kind == "pyramid":
            blocks += pyramid_blocks(ctx, thing.count, heading)
        elif thing.kind == "spinner":
            blocks += spinner_blocks(ctx, track, thing, ctx.words.say("pieces.need.spinners", n=thing.count))
        elif thing.family == "sticks":
            blocks += stick_blocks(ctx, track, thing, heading)
        if track.play_with not in (None, thing.family):
            ctx.warn(_other_thing(ctx, track, thing))
    return blocks


def thrower_samples(ctx: Context, track: Track, thing: Thrower, kind: int) -> list[Cutout]:
    """For the rule sheet. `kind` is its place among the game's."""
    copies = range(min(thing.count, _MOST_SHOWN))
    if thing.kind == "cube":
        return [cube_sample(ctx, track, thing, kind, copy) for copy in copies]
    if thing.kind == "pyramid":
        glyphs = (pyramid_glyph(ctx, 1 - copy % 2) for copy in copies)
        return [Cutout(glyph.width, glyph.width, moved(glyph.items, 0, 6)) for glyph in glyphs]
    if thing.kind == "spinner":
        return [spinner_sample(ctx, track, thing)]
    return card_samples(ctx, track, thing) if thing.kind == "cards" else stick_samples(ctx, track, thing)


def _other_thing(ctx: Context, track: Track, thing: Thrower) -> Finding:
    asked = msg("No six-sided die") if track.play_with == "dice" else msg("No set of throwing sticks")
    able = [f"`{each}`" for each in ("spinner", "cards", "dice", "sticks") if thrower(thing.dice, each).family == each]
    faces = msg("six faces") if track.play_with == "dice" else msg("four or six faces, or `dice: 4d[0, 1]`")
    return Finding(
        code="other-dice",
        severity="warning",
        message=msg(
            "{asked} can have the odds of these {count} faces, so the kit has a spinner instead.",
            asked=asked,
            count=len(thing.dice.faces),
        ),
        suggestion=msg("Set `play_with` to {things}, or use {faces}.", things=joined(msg(" or "), able), faces=faces),
        where=track.lines.get("play_with") or Where(ctx.game.file),
    )
