"""Questions, and how they are put."""

from dataclasses import dataclass, field

from boardgen.model.text import Icon, Text
from boardgen.problems import Where


@dataclass(frozen=True, kw_only=True)
class Question:
    question: Text
    answer: Text | None = None
    picture: Icon | None = None
    where: Where | None = field(default=None, compare=False)


@dataclass(frozen=True, kw_only=True)
class Quiz:
    """The top-level keys that say how questions are read and printed. Nothing here changes play."""
