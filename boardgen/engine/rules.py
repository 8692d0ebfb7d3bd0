"""A game made ready to play, and its opening position."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import compress
from typing import NamedTuple

from boardgen.engine.actions import Action, Answer, DrawCard, Options
from boardgen.engine.course import Course
from boardgen.engine.journey import Choice, Decision
from boardgen.engine.state import Pawn, Player, State, Turn
from boardgen.model.dice import Dice
from boardgen.model.effects import Amount, Ask
from boardgen.model.game import Game, Laps

RIGHT_ANSWERS = 0.75
"""The share of questions that players are taken to get right."""


class DrawPile(NamedTuple):
    cards: tuple[Action, ...]
    copies: tuple[int, ...]

    def options(self, left: tuple[int, ...]) -> Options:
        return _by_weight(self.cards, left)


class Rules:
    def __init__(self, game: Game, right_answers: float | None = None) -> None:
        self.game = game
        self.right_answers = RIGHT_ANSWERS if right_answers is None else right_answers
        self.courses = [Course(game, track, self.draws) for track in game.tracks]
        self.counter = {counter.key: position for position, counter in enumerate(game.counters)}
        self.goal = (self.counter[game.win.counter], game.win.count) if isinstance(game.win, Amount) else None
        """Where counters win: which counter, and how many."""
        self.badges = [self.counter[badge.key] for badge in game.badges]
        self.plays_on = game.together or game.finish_round
        """Whether the game goes on when a player is home."""
        self.counts_laps = isinstance(game.win, Laps)
        self.joker_values = tuple(sorted({*game.joker_pile, *(each for t in game.tracks for each in t.jokers)}))
        self._answers = _by_weight((Answer(True), Answer(False)), (self.right_answers, 1 - self.right_answers))
        self._cards = {
            key: _by_weight(map(DrawCard, range(len(deck.cards))), [card.copies for card in deck.cards])
            for key, deck in game.decks.items()
        }
        self.piles: dict[str | int, DrawPile] = {
            key: DrawPile(self._cards[key].actions, tuple(card.copies for card in deck.cards))
            for key, deck in game.decks.items()
            if deck.reshuffle == "when_empty"
        }
        """Those that are drawn through: by a deck's key, or by number if the cards stand for dice."""
        numbers: dict[Dice, int] = {}
        for course in self.courses if game.reshuffle == "when_empty" else ():
            for square, rolls in course.rolls.items() if course.track.play_with == "cards" else ():
                dice = course.track.dice_at(square)
                course.piles[square] = pile = numbers.setdefault(dice, len(numbers) + 1)
                if pile not in self.piles:
                    copies = tuple(dice.faces.count(each[0]) for each in course.throws(square))
                    self.piles[pile] = DrawPile(rolls.actions, copies)

    def __reduce__(self) -> tuple[type["Rules"], tuple[Game, float]]:
        return Rules, (self.game, self.right_answers)

    @cached_property
    def has_choices(self) -> bool:
        return any(map(self.has_choices_on, range(len(self.courses))))

    def has_choices_on(self, number: int) -> bool:
        track, route = self.courses[number].track, self.courses[number].route
        if track.jokers or track.bets or track.pieces_each > 1:
            return True
        if any(effects.optional or effects.gain_joker for effects in self.game.all_effects(track)):
            return True
        return any(len(route.ways(path.fork, begins)) > 1 for path in track.paths for begins in (True, False))

    @cached_property
    def counters_that_matter(self) -> frozenset[int]:
        """Those that can change the course of a game: by winning it, or by paying for an offer or a bet."""
        game = self.game
        amounts = [effects.pay for effects in game.all_effects() if effects.optional]
        amounts += [track.bets.stake for track in game.tracks if track.bets]
        counted = (self.counter[each.counter] for each in (*amounts, game.win) if isinstance(each, Amount))
        return frozenset((*counted, *self.badges))

    def count_throws(self) -> int:
        """How many kinds of throw there are from all the squares together."""
        return sum(len(rolls.actions) for course in self.courses for rolls in course.rolls.values())

    def deal(self, players: int) -> tuple[int, ...]:
        """Each seat's track, dealt out in turn."""
        return tuple(seat % len(self.courses) for seat in range(players))

    def start(self, seats: Sequence[int]) -> State:
        """The opening position, given each seat's track."""
        shared = self.game.tracks[0].shared
        corners = shared.seat_corners(len(seats)) if shared else [0] * len(seats)
        ahead = [self.game.squares_ahead(seat + 1, len(seats)) for seat in range(len(seats))]
        return self.position(list(map(self.newcomer, seats, corners, ahead)))

    def newcomer(self, track: int, corner: int = 0, ahead: int = 0) -> Player:
        """A player of this track, as the game begins."""
        rules, purse = self.game.tracks[track], tuple(counter.start for counter in self.game.counters)
        pawns = (Pawn(rules.start),) * (rules.pieces_each - 1) + (Pawn(rules.start + ahead),)
        return Player(track, pawns, 0, bool(rules.first_throw), purse, rules.jokers, corner)

    def position(self, players: Sequence[Player]) -> State:
        """These players at a fresh table, with the first about to take a turn."""
        pot = (0,) * len(self.counter) if self.game.pot else ()
        undrawn = tuple(pile.copies for pile in self.piles.values())
        return State(tuple(players), 0, self.new_turn(players[0]), pot, self.game.joker_pile, undrawn=undrawn)

    def new_turn(self, player: Player) -> Turn:
        course = self.courses[player.track]
        return Turn(course.first_phase(player.miss, player.hand, player.pawns), tries=course.tries(player.pawns))

    def draws(self, decision: Decision) -> Options:
        """The answers or cards that can come, or what can be chosen."""
        if isinstance(decision, Choice):
            return Options(decision.actions)
        return self._answers if isinstance(decision, Ask) else self._cards[decision.deck]


def _by_weight(actions: Iterable[Action], weights: Sequence[float]) -> Options:
    total = sum(weights)
    return Options(tuple(compress(actions, weights)), tuple([weight / total for weight in weights if weight]))
