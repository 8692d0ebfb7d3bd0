"""Questions, and how they are put."""

from dataclasses import dataclass, field
from string import ascii_uppercase

from boardgen.model.text import Icon, Text
from boardgen.problems import Where

LETTERS = ascii_uppercase
"""Of the choices, in order."""


@dataclass(frozen=True, kw_only=True)
class Question:
    """One question, for a square or a card."""

    question: Text | None = None
    """None if the picture alone is the question."""
    answer: Text | None = None
    """With choices, the text of those that are right."""
    picture: Icon | None = None
    choices: tuple[Text, ...] = ()
    right: tuple[int, ...] = ()
    """The places of the right choices, from 0."""
    topic: Text | None = None
    level: Text | None = None
    where: Where | None = field(default=None, compare=False)
    read_as: str = field(default="", compare=False)
    """How its file was understood, if it comes from a questions file: "text split at commas"."""
    needs_maths: bool = False
    """Whether boardgen made it up, with fractions that must be stacked."""


@dataclass(frozen=True, kw_only=True)
class Quiz:
    """The top-level keys that say how questions are read and printed. Nothing here changes play."""

    encoding: str | None = None
    maths: bool | None = None

    def sets_formulas(self, questions: tuple[Question, ...]) -> bool:
        return any(each.needs_maths for each in questions) if self.maths is None else self.maths
