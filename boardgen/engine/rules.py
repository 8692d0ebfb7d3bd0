"""A game made ready to play, and its opening position."""

from collections.abc import Sequence

from boardgen.engine.actions import Action, Answer, DrawCard, Options
from boardgen.engine.course import Course
from boardgen.engine.state import Pawn, Player, State, Turn
from boardgen.model.effects import Amount, Ask, Draw
from boardgen.model.game import Game, Laps

RIGHT_ANSWERS = 0.75
"""The share of questions that players are taken to get right."""


class Rules:
    def __init__(self, game: Game, right_answers: float | None = None) -> None:
        self.game = game
        self.right_answers = RIGHT_ANSWERS if right_answers is None else right_answers
        self.courses = [Course(game, track, self.draws) for track in game.tracks]
        self.counter = {counter.key: position for position, counter in enumerate(game.counters)}
        self.goal = (self.counter[game.win.counter], game.win.count) if isinstance(game.win, Amount) else None
        """Where counters win: which counter, and how many."""
        self.counts_laps = isinstance(game.win, Laps)
        self._answers = _by_weight({Answer(True): self.right_answers, Answer(False): 1 - self.right_answers})
        self._cards = {
            key: _by_weight({DrawCard(number): card.copies for number, card in enumerate(deck.cards)})
            for key, deck in game.decks.items()
        }

    @property
    def has_choices(self) -> bool:
        return bool(self.game.joker_pile) or any(track.jokers or track.bets for track in self.game.tracks)

    def count_throws(self) -> int:
        """How many kinds of throw there are from all the squares together."""
        return sum(len(rolls.actions) for course in self.courses for rolls in course.rolls.values())

    def deal(self, players: int) -> tuple[int, ...]:
        """Each seat's track, dealt out in turn."""
        return tuple(seat % len(self.courses) for seat in range(players))

    def start(self, seats: Sequence[int]) -> State:
        """The opening position, given each seat's track."""
        return self.position([self.newcomer(track) for track in seats])

    def newcomer(self, track: int) -> Player:
        """A player of this track, as the game begins."""
        rules, purse = self.game.tracks[track], tuple(counter.start for counter in self.game.counters)
        return Player(track, (Pawn(rules.start),), first_throw=bool(rules.first_throw), purse=purse, hand=rules.jokers)

    def position(self, players: Sequence[Player]) -> State:
        """These players at a fresh table, with the first about to take a turn."""
        pot = (0,) * len(self.counter) if self.game.pot else ()
        return State(tuple(players), 0, self.new_turn(players[0]), pot, self.game.joker_pile)

    def new_turn(self, player: Player) -> Turn:
        return Turn(self.courses[player.track].first_phase(player.miss, player.hand, player.pawns))

    def draws(self, chance: Ask | Draw) -> Options:
        """The answers or cards that can come."""
        return self._answers if isinstance(chance, Ask) else self._cards[chance.deck]


def _by_weight(weights: dict[Action, float]) -> Options:
    possible, total = {action: weight for action, weight in weights.items() if weight > 0}, sum(weights.values())
    return Options(tuple(possible), tuple(weight / total for weight in possible.values()))
