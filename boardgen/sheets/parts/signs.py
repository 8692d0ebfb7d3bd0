"""Signs: what a square, a throw or a card does, spelled in symbols that a child who cannot read can learn."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import assert_never

from boardgen.drawing.plane import Box
from boardgen.drawing.scene import Item
from boardgen.model.dice import Dice, Face, Throw, ToColor, ToSquare, numbers_among
from boardgen.model.effects import Amount, Ask, Draw, Effects, GoTo, Move, MoveAgain, Movement, SwapWith, Trap
from boardgen.model.game import Game
from boardgen.model.throwers import thrower
from boardgen.model.track import Track
from boardgen.sheets.context import Context
from boardgen.sheets.parts.color_symbols import color_chip, symbol_name
from boardgen.sheets.parts.face_pictures import face_picture, rival_icon
from boardgen.sheets.parts.glyphs import Glyphs, SignGlyph, beginning, printed_box, row
from boardgen.sheets.parts.labels import LONE, label
from boardgen.sheets.parts.looks import Look, leads_back, square_look
from boardgen.sheets.parts.seat_marks import tower
from boardgen.sheets.stock_icons import emoji
from boardgen.sheets.topic_looks import asked_topic


class Speller:
    """Spells effects as words, each a few glyphs that stay together. A rule is spelled alike wherever it stands."""

    def __init__(self, ctx: Context, track: Track | None, origin: int | None = None) -> None:
        self.ctx = ctx
        self.track = track or ctx.game.tracks[0]
        self.route = ctx.game.route(self.track)
        self.origin = origin
        self.glyphs = Glyphs(ctx)

    def square(self, number: int) -> list[SignGlyph]:
        """All that a square does."""
        return self.landing(number) + self._otherwise(number)

    def landing(self, number: int, look: Look | None = None) -> list[SignGlyph]:
        """What it does to a piece that lands there, less a word that only repeats the picture in `look`."""
        g, square = self.glyphs, self.track.square(number)
        words = ([g.themed("stop")] if square.stop else []) + self.effects(square.effects)
        if not (look and look.icon and look.stand_in and look.kind in ("ask", "stop", "card")):
            return words
        movement = square.effects.movement
        pictured = self._movement(movement)[0] if isinstance(movement, Draw | Ask) else g.themed(look.kind)
        return [word for word in words if word != pictured or word.width > LONE]

    def _otherwise(self, number: int) -> list[SignGlyph]:
        square = self.track.square(number)
        words = [self.sent(sender, effects) for sender, effects in square.sent_by.items()]
        return words + ([self.passing(square.passing)] if square.passing else [])

    def sent(self, sender: int, effects: Effects) -> SignGlyph:
        return self._when(self.glyphs.coming_from(self.place(sender)), effects or None)

    def place(self, number: int) -> SignGlyph:
        """A square by its number. On a board without numbers: by its picture, or as the end of its arrow."""
        g, look = self.glyphs, square_look(self.ctx, self.track, number)
        if keeps_number(self.ctx.game, self.track, number):
            return g.square(number)
        if look.kind == "start":
            return g.themed("start")
        if look.icon and (look.kind == "finish" or not look.stand_in):
            return g.picture(look.icon, name=f"place:{look.icon.name}")
        return g.arrow_end()

    def color(self, color: str) -> SignGlyph:
        return self.glyphs.drawn(
            f"color:{symbol_name(self.ctx.game, color)}", color_chip(self.ctx, color, printed_box())
        )

    def face(self, face: Face) -> SignGlyph:
        """A number is a die. A word is its picture, or else the name of its square."""
        if isinstance(face, int):
            return self.glyphs.die(face)
        match self.track.words.get(face):
            case ToColor(color=color, times=times):
                return self._times(self.color(color), times, 3)._replace(parts=())
            case ToSquare(squares=(first, *_)) if not self.track.square(first).icon:
                return self.glyphs.die(self.ctx.words.text(self.track.square(first).name))
        return self.glyphs.drawn(f"face:{face.key}", face_picture(self.ctx, self.track, face, printed_box()))

    def rival_moves(self, steps: int) -> SignGlyph:
        """The rival, and an arrow or a U-turn for each step. Their colour says whether that is good for the players."""
        g = self.glyphs
        arrows = self._times(g.arrow(steps > 0, color=g.way(steps < 0)), abs(steps), 3)
        return row([g.picture(rival_icon(self.ctx), name="rival"), arrows], 0.6)

    def head_start(self, players: Sequence[int | str]) -> SignGlyph:
        """The start's picture, with a baby for the youngest and a pawn for seats, which have their numbers."""
        g, seats = self.glyphs, [str(who) for who in players if isinstance(who, int)]
        youngest = [g.picture(emoji("👶"), name="youngest")] * ("youngest" in players)
        return row([g.themed("start"), *youngest, *([g.alone(), g.text(",".join(seats))] if seats else [])], 1.2)

    def passing(self, effects: Effects) -> SignGlyph:
        return self._when(self.glyphs.over(), effects)

    def beside_picture(self, number: int, look: Look) -> list[SignGlyph]:
        """All that a square does, and that the theme's picture for it does not say."""
        return self.landing(number, look) + self._otherwise(number)

    def marks(self, number: int) -> list[SignGlyph]:
        """What the track's own rules say of a square: a fork, safety, protection, a head start, or other dice."""
        words = [*map(self.glyphs.fork, dict.fromkeys(path.take for path in self.track.paths if path.fork == number))]
        words += [self.glyphs.shield()] if self._is_marked_safe(number) else []
        words += [tower(self.ctx)] if number in self.track.protected else []
        words += [self.head_start(players)] if (players := head_starts(self.ctx.game, self.track).get(number)) else []
        return words + ([self.dice(self.track.dice_from[number])] if number in self.track.dice_from else [])

    def _is_marked_safe(self, number: int) -> bool:
        """Where other squares have a shield, a safe start that is a square like them would look unsafe without one."""
        track = self.track
        is_safe_start = number == track.start != 0 and track.safe_start and track.meet != "share"
        return number in track.safe or (is_safe_start and bool(track.safe))

    def effects(self, effects: Effects) -> list[SignGlyph]:
        words = list(self._effects(effects))
        return self.offered(words) if effects.optional else words

    def offered(self, words: Sequence[SignGlyph]) -> list[SignGlyph]:
        """The sign of an offer goes with its first word, so that no shortening can part them."""
        return [row([self.glyphs.offer(), *words[:1]], 0.8), *words[1:]]

    def _effects(self, effects: Effects) -> Iterator[SignGlyph]:
        g = self.glyphs
        if effects.pay:
            yield self.amount("−", effects.pay)
        if effects.gain:
            yield self.amount("+", effects.gain)
        if effects.take_pot:
            yield row([g.text("+"), g.themed("pot")], 0.4)
        if effects.gain_joker:
            yield self._times(g.themed("joker"), effects.gain_joker, 2)
        moves_first = isinstance(effects.movement, GoTo | Move | MoveAgain | SwapWith)
        if not moves_first:  # after a trap or a question, they would read as a part of it
            yield from self.turns(effects)
        if effects.rival_moves:
            yield self.rival_moves(effects.rival_moves)
        if effects.if_alone:
            yield self._when(g.alone(), effects.if_alone)
        if effects.may_bet or effects.may_take_bets:
            yield g.bet(lay=effects.may_bet is not None, take=effects.may_take_bets)
        if effects.movement:
            *words, last = self._movement(effects.movement)
            yield from words
            yield row([last, g.no_effect()]) if effects.chain_never else last
        if moves_first:
            yield from self.turns(effects)

    def turns(self, effects: Effects) -> list[SignGlyph]:
        """Missed turns and extra throws. A jump that ends a player's race leaves neither."""
        g, track, jump, origin = self.glyphs, self.track, effects.movement, self.origin
        target = track.destination(jump, origin) if isinstance(jump, GoTo) and origin is not None else None
        if target is not None and target == self.route.finish and track.pieces_each == 1 and not self.ctx.game.together:
            return []
        words = [self._times(g.hourglass(), effects.miss_turns, 3)] if effects.miss_turns else []
        if effects.roll_again:
            words.append(self._times(g.extra_throw(thrower(track.dice, track.play_with).kind), effects.roll_again, 3))
        return words

    def _movement(self, movement: Movement) -> list[SignGlyph]:
        g = self.glyphs
        forward = not leads_back(Effects(movement=movement), self.route, self.origin)
        match movement:
            case GoTo(target="start"):
                return [row([g.arrow(False), g.themed("start")])]
            case GoTo(target=target):
                if target == "next" and self.origin is None:
                    return [row([g.arrow(), g.more()])]
                return [row([g.arrow(forward), self.place(self.track.destination(movement, self.origin or 0))])]
            case Move(steps=steps):
                return [row([g.text(f"{steps:+}".replace("-", "−")), g.steps(forward)], 0.6)]
            case MoveAgain(direction="backward"):
                return [row([g.arrow(False), g.steps(False)])]
            case MoveAgain(direction=direction):
                others = (each.movement for each in self.ctx.game.all_effects(self.track))
                must_differ = direction == "forward" and MoveAgain("onward") in others
                return [row([g.steps(), g.text("+"), *[g.arrow()] * must_differ, g.steps()], 0.2)]
            case Trap():
                return self._trap(movement)
            case Ask(right=right, wrong=wrong):
                answers = [(g.verdict(True), right), (g.verdict(False), wrong)]
                topic = asked_topic(self.ctx.game, movement)
                pile = g.picture(topic.icon, name="topic") if topic else g.themed("ask")
                return [pile, *(row([mark, *self.effects(then)]) for mark, then in answers if then)]
            case Draw(deck=deck):
                return [self.deck(deck)]
            case SwapWith():
                return [row([g.themed("swap"), g.crown()])]
        assert_never(movement)

    def deck(self, key: str) -> SignGlyph:
        """Its picture. Decks that have the same one are told apart by how their names begin."""
        game, g = self.ctx.game, self.glyphs
        icon = game.decks[key].icon
        picture = g.picture(icon or self.ctx.theme.icons["card"], name="card")
        names = {each: self.ctx.words.text(deck.name).title() for each, deck in game.decks.items() if deck.icon == icon}
        name = names.pop(key)
        if not names:
            return picture
        return row([picture, g.text(beginning(name, list(names.values())))], 0.4)

    def _trap(self, trap: Trap) -> list[SignGlyph]:
        """A lock, and beside it each thing that opens it.

        A fee is easily read as due on arrival, so it is left to the legend unless the track's traps differ in it.
        """
        g, others = self.glyphs, (each.movement for each in self.ctx.game.all_effects(self.track))
        differs = any(isinstance(other, Trap) and other.rescue and other.fee != trap.fee for other in others)
        fee = [self.amount("−", trap.fee)] if trap.fee and differs else []
        ways = [row([g.key(), *[g.themed("swap")] * (trap.rescued == "swaps"), *fee])] if trap.rescue else []
        ways += [self._times(g.hourglass(), trap.turns, 3)] if trap.turns else []
        ways += map(self.throw, trap.throws)
        return [row([g.lock(), *ways[:1]]), *ways[1:]]

    def _when(self, condition: SignGlyph, effects: Effects | None) -> SignGlyph:
        then = self.effects(effects) if effects else [self.glyphs.no_effect()]
        return row([condition, *then], 1.2)._replace(apart=True)

    def _times(self, glyph: SignGlyph, count: int, most: int) -> SignGlyph:
        """A symbol repeated, or after a count where that would be more than `most` of it."""
        return row([glyph] * count if count <= most else [self.glyphs.text(str(count)), glyph], 0.5)

    def amount(self, prefix: str, amount: Amount) -> SignGlyph:
        counter = next(counter for counter in self.ctx.game.counters if counter.key == amount.counter)
        picture = self.glyphs.picture(counter.icon or self.ctx.theme.icons["counter"], counter.color, "counter")
        return row([self.glyphs.text(prefix if counter.topic else f"{prefix}{amount.count}"), picture], 0.3)

    def throw(self, throw: Throw) -> SignGlyph:
        g, count = self.glyphs, self.track.dice.count
        if throw.kind == "doubles":
            return row([g.any_die(), g.text("="), g.any_die()], 0.4)
        if throw.kind == "total" and count > 1:
            return row([g.any_die(), g.any_die(), g.text(f"={throw.numbers[0]}")], 0.4)
        return row([*map(self.face, throw.numbers), *[g.any_die()] * (throw.kind == "any" and count > 1)], 0.8)

    def entering(self, throw: Throw) -> SignGlyph:
        """A throw that lets a piece leave the start."""
        return row([self.throw(throw), self.glyphs.arrow()])

    def dice(self, dice: Dice) -> SignGlyph:
        """A cup, and the dice that go in it, each with its highest face up."""
        face = max(numbers_among(dice.faces), default=None)
        return row([self.glyphs.cup(), self._times(self.face(dice.faces[0] if face is None else face), dice.count, 2)])


def keeps_number(game: Game, track: Track, number: int) -> bool:
    """Even without `numbers`, a square has one if a rule leads there and neither a picture nor an arrow can show it."""
    if track.numbers:
        return True
    square = track.square(number)
    if square.icon or number in (track.start, track.length):
        return False
    arrows = [each.effects for each in track.squares.values()]
    return any(
        effects.movement == GoTo(number) and not any(effects is drawn for drawn in arrows)
        for effects in game.all_effects(track)
    )


def head_starts(game: Game, track: Track) -> dict[int, list[int | str]]:
    """By square: the seats that begin there, and "youngest"."""
    way, found = game.route(track).main_way, dict[int, list[int | str]]()
    for who, ahead in game.head_start.items():
        if ahead and (who == "youngest" or who <= game.max_players):
            found.setdefault(way[min(ahead, len(way) - 1)], []).append(who)
    return found


def sign(ctx: Context, effects: Effects, track: Track | None, origin: int | None, box: Box) -> Item:
    """The sign for some effects, as large as fits in a box. `origin` is the square that has them, if there is one."""
    return label(ctx, Speller(ctx, track, origin).effects(effects), box)
