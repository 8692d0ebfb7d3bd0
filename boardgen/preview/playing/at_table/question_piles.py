"""The question cards of a game under way. Each pile is shuffled once, and a card that was asked goes under it."""

from collections.abc import Mapping

from boardgen.model.effects import Ask
from boardgen.model.game import Game
from boardgen.model.handout import name_key
from boardgen.model.questions import Question
from boardgen.printing.classroom.printed_choices import shuffled
from boardgen.sheets.parts.placed_questions import ordered_questions

LastAsked = Mapping[int, int]
"""By a question's place in the shuffled order: how many had been asked when it last was."""


class QuestionPiles:
    def __init__(self, game: Game, seed: int) -> None:
        self._questions = shuffled(ordered_questions(game, seed), seed)

    def draw(self, ask: Ask, asked: LastAsked) -> tuple[Question, LastAsked]:
        """The card of the right topic that has waited longest. A game that only says `ask` has a blank one."""
        topic = name_key(ask.topic)
        pile = [at for at, each in enumerate(self._questions) if not topic or name_key(each.topic) == topic]
        if not pile:
            return Question(), asked
        top = min(pile, key=lambda at: asked.get(at, 0))
        return self._questions[top], {**asked, top: max(asked.values(), default=0) + 1}
