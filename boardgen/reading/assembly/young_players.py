"""Checks the keys for the youngest players against the rest: words, piles, winning together and head starts."""

from collections.abc import Iterator

from boardgen.messages import msg
from boardgen.model.effects import Amount
from boardgen.model.game import Game
from boardgen.model.track import Track
from boardgen.reading.assembly.clashes import Clash, Idle


def clashes_for_the_young(game: Game, track: Track) -> Iterator[Clash]:
    all_dice = (track.dice, *track.dice_from.values())
    if game.rival and not game.together:
        yield Clash(
            ("rival", "win"), msg("A `rival` is for a game that all win together."), msg("Add `win: together`.")
        )
    if game.together and game.finish_round:
        message = msg("`finish_round` cannot work with `win: together`, where everybody plays until they are home.")
        yield Clash(("finish_round", "win"), message, msg("Write `finish_round: false`."))
    if game.together and track.ring:
        yield Clash(
            ("finish", "win"),
            msg("`win: together` needs a finish, and a ring has none."),
            msg("Write `finish: reach`."),
        )
    if game.finish_round and (isinstance(game.win, Amount) or game.badges):
        message = msg("`finish_round` cannot work where counters win, since they win at once.")
        yield Clash(("finish_round", "win"), message, msg("Write `finish_round: false`."))
    if track.words and (track.jokers or any(each.gain_joker for each in game.all_effects(track))):
        message = msg("A joker adds to a number, so it cannot work with faces that are colours or pictures.")
        yield Clash(("jokers", "joker_pile", "dice"), message, msg("Remove the jokers, or use numbers on the dice."))
    if game.reshuffle == "when_empty" and track.play_with == "cards" and any(dice.count > 1 for dice in all_dice):
        message = msg("Cards that are drawn through stand for one die, and this game has several.")
        yield Clash(
            ("reshuffle", "dice"), message, msg("List the cards as the faces of one die: `dice: {{2: 1, 3: 2, 4: 3}}`.")
        )
    if track.start + (ahead := max(game.head_start.values(), default=0)) >= track.length - len(track.home) + bool(
        track.home
    ):
        message = msg("A head start of {ahead} squares would begin at the finish or beyond it.", ahead=ahead)
        yield Clash(("head_start", "length"), message, msg("Make the head start smaller."))


def idle_for_the_young(game: Game) -> Iterator[Idle]:
    if game.reshuffle == "when_empty" and not game.decks and all(each.play_with != "cards" for each in game.tracks):
        yield "reshuffle", msg("no cards are drawn"), msg("Add `play_with: cards`, or a deck.")
    if late := [seat for seat in game.head_start if isinstance(seat, int) and seat > game.max_players]:
        yield (
            "head_start",
            msg("there is no seat {seat}", seat=late[0]),
            msg("Name seats up to {most}.", most=game.max_players),
        )
