"""Signs: what a square, a throw or a card does, spelled in symbols that a child who cannot read can learn."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import assert_never

from boardgen.drawing.plane import Box
from boardgen.drawing.scene import Group, Item, Shape
from boardgen.drawing.shapes import moved, rect
from boardgen.model.dice import Dice, Throw
from boardgen.model.effects import Amount, Ask, Draw, Effects, GoTo, Move, MoveAgain, Movement, SwapWith, Trap
from boardgen.model.track import Track
from boardgen.sheets.context import Context
from boardgen.sheets.parts.glyphs import Glyphs, SignGlyph, row
from boardgen.sheets.parts.labels import LONE, label, row_width
from boardgen.sheets.parts.looks import Look, leads_back, mirrored, square_look, track_color


class Speller:
    """Spells effects as words, each a few glyphs that stay together. Walks point along the heading `degrees`."""

    def __init__(self, ctx: Context, track: Track | None, origin: int | None = None, degrees: float = 0.0) -> None:
        self.ctx = ctx
        self.track = track or ctx.game.tracks[0]
        self.route = ctx.game.route(self.track)
        self.origin = origin
        self.degrees = degrees
        self.glyphs = Glyphs(ctx)

    def square(self, number: int) -> list[SignGlyph]:
        """All that a square does."""
        g, square = self.glyphs, self.track.square(number)
        words = ([g.stop()] if square.stop else []) + self.effects(square.effects)
        for sender, effects in square.sent_by.items():
            arrow = g.arrow(self.route.gap(sender, number) > 0)
            words += self._when(row([g.text(str(sender), scale=0.8), arrow]), effects)
        return words + (self._when(g.over(), square.passing) if square.passing else [])

    def beside_picture(self, number: int, look: Look) -> list[SignGlyph]:
        """The same, or nothing where the theme's picture for the square says it all."""
        words = self.square(number)
        repeats = look.stand_in and look.icon and look.kind in ("ask", "stop", "card") and len(self.ctx.game.decks) < 2
        return [] if repeats and row_width(words) < LONE else words

    def marks(self, number: int) -> list[SignGlyph]:
        """What the track's own rules say of a square: that it is safe, or that the dice change there."""
        words = [self.glyphs.shield()] if number in self.track.safe else []
        return words + ([self.dice(self.track.dice_from[number])] if number in self.track.dice_from else [])

    def effects(self, effects: Effects) -> list[SignGlyph]:
        return list(self._effects(effects))

    def _effects(self, effects: Effects) -> Iterator[SignGlyph]:
        g = self.glyphs
        if effects.pay:
            yield self.amount("−", effects.pay)
        if effects.gain:
            yield self.amount("+", effects.gain)
        if effects.take_pot:
            yield row([g.text("+"), g.picture(self.ctx.theme.icons["pot"])], 0.4)
        if effects.gain_joker:
            yield row([g.text(f"+{effects.gain_joker}"), g.card(g.palette.card, "J")], 0.6)
        if effects.miss_turns:
            yield self._times(g.hourglass, effects.miss_turns, 3)
        if effects.roll_again:
            yield row([g.again(), self._times(g.die, effects.roll_again, 1)], 0.6)
        if effects.if_alone:
            yield from self._when(g.alone(), effects.if_alone)
        if effects.may_bet or effects.may_take_bets:
            yield g.bet(lay=effects.may_bet is not None, take=effects.may_take_bets)
        if effects.movement:
            *words, last = self._movement(effects.movement)
            yield from words
            yield row([last, g.stop()]) if effects.chain_never else last

    def _movement(self, movement: Movement) -> list[SignGlyph]:
        g = self.glyphs
        forward = not leads_back(Effects(movement=movement), self.route, self.origin)
        match movement:
            case GoTo(target="start"):
                return [row([g.arrow(False), g.picture(self.ctx.theme.icons["start"])])]
            case GoTo(target=target):
                if target == "next" and self.origin is None:
                    return [row([g.arrow(), g.text("…")])]
                return [row([g.arrow(forward), g.text(str(self.track.destination(movement, self.origin or 0)))])]
            case Move(steps=steps):
                return [row([g.text(f"{steps:+}".replace("-", "−")), g.steps(forward, self.degrees)])]
            case MoveAgain(direction="onward"):
                return [g.text("×2")]
            case MoveAgain(direction="forward"):
                return [row([g.text("×2"), g.steps(True, self.degrees)])]
            case MoveAgain():
                return [row([g.arrow(False), g.die()])]
            case Trap():
                return self._trap(movement)
            case Ask(right=right, wrong=wrong):
                answers = [self._when(g.verdict(effects is right), effects) for effects in (right, wrong) if effects]
                return [word for words in answers for word in words] or [g.question()]
            case Draw(deck=deck):
                name = self.ctx.words.text(self.ctx.game.decks[deck].name)
                return [g.card(g.palette.card, name[:1].upper() if len(self.ctx.game.decks) > 1 else "!")]
            case SwapWith():
                return [row([g.swap(), g.crown()])]
        assert_never(movement)

    def _trap(self, trap: Trap) -> list[SignGlyph]:
        g = self.glyphs
        waiting = [self._times(g.hourglass, trap.turns, 3)] if trap.turns else []
        fee = [self.amount("−", trap.fee)] if trap.fee and trap.rescue else []
        return [row([g.lock(), *waiting]), *map(self.throw, trap.throws), *fee]

    def _when(self, condition: SignGlyph, effects: Effects) -> list[SignGlyph]:
        return [row([condition, *self._effects(effects)], 1.6)]

    def _times(self, glyph: Callable[[], SignGlyph], count: int, most: int) -> SignGlyph:
        """A symbol repeated, or with a count where that would be more than `most` of it."""
        return row([glyph()] * count if count <= most else [glyph(), self.glyphs.text(f"×{count}")], 0.5)

    def amount(self, prefix: str, amount: Amount) -> SignGlyph:
        counter = next(counter for counter in self.ctx.game.counters if counter.key == amount.counter)
        picture = self.glyphs.picture(counter.icon or self.ctx.theme.icons["counter"], counter.color)
        return row([self.glyphs.text(f"{prefix}{amount.count}"), picture], 0.3)

    def throw(self, throw: Throw) -> SignGlyph:
        g, count = self.glyphs, self.track.dice.count
        if throw.kind == "doubles":
            return row([g.die("?"), g.text("=", scale=0.8), g.die("?")], 0.5)
        if throw.kind == "total" and count > 1:
            return row([g.die("?"), g.die("?"), g.text(f"={throw.numbers[0]}")], 0.5)
        return row([*map(g.die, throw.numbers), *[g.die("?")] * (throw.kind == "any" and count > 1)], 0.8)

    def dice(self, dice: Dice) -> SignGlyph:
        return row([self.glyphs.text(f"{dice.count}×"), self.glyphs.die(max(dice.faces))], 0.6)


def sign(ctx: Context, effects: Effects, track: Track | None, origin: int | None, box: Box) -> Item:
    """The sign for some effects, as large as fits in a box. `origin` is the square that has them, if there is one."""
    return label(ctx, Speller(ctx, track, origin).effects(effects), box)


def _crossed_tracks(ctx: Context, track: Track, number: int, box: Box) -> Iterator[Item]:
    """A bar in the colour of each track that meets here."""
    place = ctx.game.route(track).places[number].squares
    side = min(box.width, box.height)
    for index, key in enumerate(place):
        color = track_color(ctx, ctx.game.track(key))
        bar = Shape(rect(Box(-0.34, -0.09, 0.68, 0.18), 0.09), color, ctx.theme.palette.ink, 0.025)
        yield moved(bar, *box.centre, side, 180 * index / len(place))


def swatch(ctx: Context, track: Track, number: int, box: Box) -> Item:
    """A miniature of a square: its colour, and its picture or else its sign."""
    look, theme = square_look(ctx, track, number), ctx.theme
    side = min(box.width, box.height)
    radius = side / 2 if look.kind == "crossing" else side * theme.style.corner / 14
    tile: Item = Shape(rect(box, radius), look.fill, theme.palette.edge, theme.strokes.fine)
    if look.backward and not isinstance(track.square(number).effects.movement, GoTo):  # dashed, as on the board
        dashes = Shape(
            rect(box.inset(side * 0.04), radius),
            None,
            theme.palette.back_arrow,
            side * 0.04,
            (side * 0.08,) * 2,
            "butt",
            role="mark",
        )
        tile = Group((tile, dashes))
    inside = box.inset(side * (0.14 if look.icon and look.kind == "crossing" else 0.06))
    if look.icon:
        return Group((tile, ctx.icon(look.icon, inside, mirror=mirrored(look.icon, leftwards=look.backward))))
    if look.kind == "crossing":
        return Group((tile, *_crossed_tracks(ctx, track, number, box)))
    speller = Speller(ctx, track, number)
    return Group((tile, label(ctx, speller.square(number) + speller.marks(number), inside)))
