"""The pieces of a game in words, from the same counts that are printed."""

from boardgen.model.dice import Dice, numbers_among
from boardgen.model.effects import Amount
from boardgen.model.game import Counter
from boardgen.model.throwers import Thrower
from boardgen.model.track import Track
from boardgen.sheets.context import Context
from boardgen.sheets.tokens.supplies import Heap, Supplies


def pawn_words(ctx: Context, stock: Supplies) -> str:
    tracks, seats = ctx.game.tracks, len(stock.seats)
    if all(track.pieces_each == 1 for track in tracks):
        return ctx.words.say(f"pieces.need.{'pawns' if len(tracks) == 1 else 'pawns_by_track'}", n=seats)
    if len(tracks) == 1:
        return ctx.words.say("pieces.need.pawns_each", n=tracks[0].pieces_each)
    return ctx.words.say("pieces.need.pawns", n=seats * sum(track.pieces_each for track in tracks))


def rival_words(ctx: Context) -> list[str]:
    return [ctx.words.say("pieces.need.rival", name=ctx.words.rival())] if ctx.game.rival else []


def thrower_words(ctx: Context, track: Track, thing: Thrower) -> str:
    say, dice = ctx.words.say, thing.dice
    if thing.kind == "cards":
        return say("pieces.need.drawn", n=len(thing.faces), piles=thing.count)
    if thing.kind == "pyramid" or thing.family == "sticks":
        return say(f"pieces.need.{'pyramids' if thing.kind == 'pyramid' else thing.kind}", n=thing.count)
    if thing.kind == "spinner" and (track.play_with or dice.words):
        return say("pieces.need.spinner_with_clip", spinners=say("pieces.need.spinners", n=thing.count))
    words = say("pieces.need.dice", n=dice.count)
    if dice.words:
        return say("pieces.need.pictured", dice=words)
    if dice.faces != Dice().faces:
        numbers = numbers_among(dice.faces)
        running = len(numbers) > 3 and numbers == tuple(range(numbers[0], numbers[-1] + 1))
        faces = f"{numbers[0]}–{numbers[-1]}" if running else "-".join(map(str, thing.faces))
        words = say("pieces.need.marked", dice=words, faces=faces)
    return words if thing.kind == "cube" else say("pieces.need.spinner_for_die", dice=words)


def flat_words(ctx: Context, stock: Supplies) -> list[str]:
    """Jokers, lap markers and counters."""
    found = [ctx.words.say("pieces.need.jokers", n=len(stock.jokers))] if stock.jokers else []
    if stock.lap_markers:
        found.append(ctx.words.say("pieces.need.lap_markers", n=stock.lap_markers.worth))
    return found + [_counter_words(ctx, counter, heap) for counter, heap in stock.counters]


def bet_words(ctx: Context, stock: Supplies) -> list[str]:
    return [ctx.words.say("pieces.need.bet_markers", n=stock.bet_markers)] if stock.bet_markers else []


def _counter_words(ctx: Context, counter: Counter, heap: Heap) -> str:
    amount = ctx.words.amount(Amount(heap.worth, counter.key))
    if heap.singles:
        return amount
    return ctx.words.say("pieces.need.in_values", amount=amount, values=list(heap.pieces))
