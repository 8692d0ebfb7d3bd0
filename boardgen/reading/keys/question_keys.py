"""The keys for questions."""

from boardgen.model import limits
from boardgen.model.questions import Question
from boardgen.problems import Where
from boardgen.reading.keys.effect_keys import ANY_TEXT
from boardgen.reading.questions.from_rows import read_questions
from boardgen.reading.syntax.nodes import Items
from boardgen.reading.values.assets import ICON, Asset
from boardgen.reading.values.kinds import Either, ListOf, Prose, Reading
from boardgen.reading.values.known_keys import Key
from boardgen.reading.values.record import Record


def _questions_file(typed: str, reading: Reading, where: Where) -> tuple[Question, ...]:
    return read_questions(typed, reading)


_AS_TYPED = Prose(clearable=False)
_QUESTION = Record(
    "question",
    "in a question",
    [
        Key("question", _AS_TYPED, "The question.", required=True, hints=("q", "text")),
        Key("answer", _AS_TYPED, "Its answer, for the key.", hints=("a", "solution")),
        Key("picture", ICON, "An icon or picture to go with it.", hints=("icon", "image")),
    ],
    lambda made, **values: Question(**values, where=made.where),
    "{question: 7 × 8, answer: 56}",
    short=lambda node, key: {"question": node},
    short_schema=ANY_TEXT,
)

QUESTION_KEYS = [
    Key(
        "questions",
        Either(Asset(_questions_file, "questions.csv"), Items, ListOf(_QUESTION, limits.QUESTIONS)),
        "A spreadsheet (xlsx, CSV or TSV), or `{question, answer}` entries.",
    ),
]
