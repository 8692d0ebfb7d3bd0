"""Signs: what a square, a throw or a card does, spelled in symbols that a child who cannot read can learn."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from typing import TYPE_CHECKING, assert_never

from boardgen.drawing.scene import Box, Group, Item, Shape
from boardgen.drawing.shapes import moved, rect
from boardgen.frozen import frozen
from boardgen.game.dice import Dice, Throw
from boardgen.game.effects import Amount, Ask, Draw, Effects, GoTo, Move, MoveAgain, Movement, SwapWith, Trap
from boardgen.game.model import Track
from boardgen.sheets.glyphs import HEIGHT, Glyph, Glyphs, row
from boardgen.sheets.looks import Look, leads_back, mirrored, square_look, track_color

if TYPE_CHECKING:
    from boardgen.sheets.context import Context

_SPACE = 3.0
_LONE = 11
"""No single glyph is wider than this."""
_PADDING = (3.0, 1.6)
_LEADING = HEIGHT + 1.5
PLATE_HEIGHT = HEIGHT + 2 * _PADDING[1]
"""Of a plate with one row, in the units of glyphs."""


class Speller:
    """Spells effects as words, each a few glyphs that stay together. Walks point along the heading `degrees`."""

    def __init__(self, ctx: Context, track: Track | None, origin: int | None = None, degrees: float = 0.0) -> None:
        self.ctx = ctx
        self.track = track or ctx.game.tracks[0]
        self.origin = origin
        self.degrees = degrees
        self.glyphs = Glyphs(ctx)

    def square(self, number: int) -> list[Glyph]:
        """All that a square does."""
        g, square = self.glyphs, self.track.square(number)
        words = ([g.stop()] if square.stop else []) + self.effects(square.effects)
        for sender, effects in square.sent_by.items():
            words += self._when(row([g.text(str(sender), scale=0.8), g.arrow(sender < number)]), effects)
        return words + (self._when(g.over(), square.passing) if square.passing else [])

    def beside_picture(self, number: int, look: Look) -> list[Glyph]:
        """The same, or nothing where the theme's picture for the square says it all."""
        words = self.square(number)
        repeats = look.stand_in and look.icon and look.kind in ("ask", "stop", "card") and len(self.ctx.game.decks) < 2
        return [] if repeats and _row_width(words) < _LONE else words

    def marks(self, number: int) -> list[Glyph]:
        """What the track's own rules say of a square: that it is safe, or that the dice change there."""
        words = [self.glyphs.shield()] if number in self.track.safe else []
        return words + ([self.dice(self.track.dice_from[number])] if number in self.track.dice_from else [])

    def effects(self, effects: Effects) -> list[Glyph]:
        return list(self._effects(effects))

    def _effects(self, effects: Effects) -> Iterator[Glyph]:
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

    def _movement(self, movement: Movement) -> list[Glyph]:
        g = self.glyphs
        forward = not leads_back(Effects(movement=movement), self.track, self.origin)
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

    def _trap(self, trap: Trap) -> list[Glyph]:
        g = self.glyphs
        waiting = [self._times(g.hourglass, trap.turns, 3)] if trap.turns else []
        fee = [self.amount("−", trap.fee)] if trap.fee and trap.rescue else []
        return [row([g.lock(), *waiting]), *map(self.throw, trap.throws), *fee]

    def _when(self, condition: Glyph, effects: Effects) -> list[Glyph]:
        return [row([condition, *self._effects(effects)], 1.6)]

    def _times(self, glyph: Callable[[], Glyph], count: int, most: int) -> Glyph:
        """A symbol repeated, or with a count where that would be more than `most` of it."""
        return row([glyph()] * count if count <= most else [glyph(), self.glyphs.text(f"×{count}")], 0.5)

    def amount(self, prefix: str, amount: Amount) -> Glyph:
        counter = next(counter for counter in self.ctx.game.counters if counter.key == amount.counter)
        picture = self.glyphs.picture(counter.icon or self.ctx.theme.icons["counter"], counter.color)
        return row([self.glyphs.text(f"{prefix}{amount.count}"), picture], 0.3)

    def throw(self, throw: Throw) -> Glyph:
        g, count = self.glyphs, self.track.dice.count
        if throw.kind == "doubles":
            return row([g.die("?"), g.text("=", scale=0.8), g.die("?")], 0.5)
        if throw.kind == "total" and count > 1:
            return row([g.die("?"), g.die("?"), g.text(f"={throw.numbers[0]}")], 0.5)
        return row([*map(g.die, throw.numbers), *[g.die("?")] * (throw.kind == "any" and count > 1)], 0.8)

    def dice(self, dice: Dice) -> Glyph:
        return row([self.glyphs.text(f"{dice.count}×"), self.glyphs.die(max(dice.faces))], 0.6)


@frozen
class Plate:
    """Words in rows, ready to be put on a label. Sizes are in the units of glyphs."""

    rows: tuple[Glyph, ...]

    @property
    def width(self) -> float:
        return max(
            max(line.width for line in self.rows) + 2 * _PADDING[0] * (self.rows[0].width > _LONE), PLATE_HEIGHT + 1
        )

    @property
    def height(self) -> float:
        return PLATE_HEIGHT + _LEADING * (len(self.rows) - 1)

    def scale_in(self, box: Box) -> float:
        return min(box.width / self.width, box.height / self.height)

    def draw(self, ctx: Context, box: Box, *, edge: str | None = None, fill: str | None = None) -> Group:
        """As large as fits in the middle of a box, on a light label with a line of the colour `edge` round it."""
        palette = ctx.theme.palette
        outline = rect(Box(-self.width / 2, -self.height / 2, self.width, self.height), 4.5)
        items: list[Item] = [
            Shape(outline, fill=fill or palette.panel, stroke=edge or palette.edge, width=1.3 if edge else 0.7)
        ]
        top = -_LEADING * (len(self.rows) - 1) / 2
        items += [moved(line.items, -line.width / 2, top + i * _LEADING) for i, line in enumerate(self.rows)]
        return Group((moved(items, *box.centre, self.scale_in(box)),), label="sign")


def plates(words: Sequence[Glyph]) -> list[Plate]:
    """The ways of setting words, from all in one row to each in its own."""
    found: dict[int, Plate] = {}
    runs = {_row_width(words[i:j]) for i in range(len(words)) for j in range(i + 1, len(words) + 1)}
    for limit in sorted(runs, reverse=True):
        lines: list[list[Glyph]] = []
        for word in words:
            if not lines or _row_width([*lines[-1], word]) > limit:
                lines.append([])
            lines[-1].append(word)
        found[len(lines)] = Plate(tuple(row(line, _SPACE) for line in lines))
    return list(found.values())


def _row_width(words: Sequence[Glyph]) -> float:
    return sum(word.width for word in words) + _SPACE * (len(words) - 1)


def label(ctx: Context, words: Sequence[Glyph], box: Box, fill: str | None = None) -> Item:
    """Words on a plate, as large as fits in a box."""
    if not words:
        return Group(())
    return max(plates(words), key=lambda plate: plate.scale_in(box)).draw(ctx, box, fill=fill)


def sign(ctx: Context, effects: Effects, track: Track | None, origin: int | None, box: Box) -> Item:
    """The sign for some effects, as large as fits in a box. `origin` is the square that has them, if there is one."""
    return label(ctx, Speller(ctx, track, origin).effects(effects), box)


def _crossed_tracks(ctx: Context, track: Track, number: int, box: Box) -> Iterator[Item]:
    """A bar in the colour of each track that meets here."""
    place = next(place for each in ctx.game.crossings for place in each.places if place.get(track.key) == number)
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
