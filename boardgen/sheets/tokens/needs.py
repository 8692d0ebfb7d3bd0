"""The pieces of a game in words, from the same counts that are printed."""

from boardgen.model.dice import Dice, cube_faces, is_pyramid, numbers_among
from boardgen.model.effects import Amount
from boardgen.model.game import Counter
from boardgen.sheets.context import Context
from boardgen.sheets.tokens.supplies import Heap, Supplies


def pawn_words(ctx: Context, stock: Supplies) -> str:
    tracks, seats = ctx.game.tracks, len(stock.seats)
    if all(track.pieces_each == 1 for track in tracks):
        return ctx.words.say(f"pieces.need.{'pawns' if len(tracks) == 1 else 'pawns_by_track'}", n=seats)
    if len(tracks) == 1:
        return ctx.words.say("pieces.need.pawns_each", n=tracks[0].pieces_each)
    return ctx.words.say("pieces.need.pawns", n=seats * sum(track.pieces_each for track in tracks))


def dice_words(ctx: Context, dice: Dice) -> str:
    if is_pyramid(dice):
        return ctx.words.say("pieces.need.pyramids", n=dice.count)
    words = ctx.words.say("pieces.need.dice", n=dice.count)
    if dice.faces != Dice().faces:
        running = len(dice.faces) > 3 and dice.faces == tuple(
            range(min(numbers := numbers_among(dice.faces)), max(numbers) + 1)
        )
        faces = f"{dice.faces[0]}–{dice.faces[-1]}" if running else "-".join(map(str, cube_faces(dice) or dice.faces))
        words = ctx.words.say("pieces.need.marked", dice=words, faces=faces)
    return words if cube_faces(dice) else ctx.words.say("pieces.need.spinner_for_die", dice=words)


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
