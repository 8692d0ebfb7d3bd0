"""The keys for questions. Their readers are imported only for a game that has any."""

from contextlib import suppress
from dataclasses import replace
from typing import Any

from boardgen.messages import msg
from boardgen.model import limits
from boardgen.model.questions import Question
from boardgen.problems import Where
from boardgen.reading.complaints import Complaints, Mistake, shown
from boardgen.reading.files import read_text
from boardgen.reading.keys.effect_keys import ANY_TEXT
from boardgen.reading.keys.made_keys import made_questions
from boardgen.reading.keys.picture_keys import ANY_PICTURE
from boardgen.reading.questions import answers
from boardgen.reading.spelling import squash
from boardgen.reading.syntax.nodes import Items, Node, Pairs, Scalar
from boardgen.reading.syntax.pairs import bare, key_text
from boardgen.reading.syntax.parse import parse
from boardgen.reading.values.assets import Asset
from boardgen.reading.values.entries import Entry, Section
from boardgen.reading.values.kinds import Definitions, Either, ListOf, Prose, Reading, Schema, flag
from boardgen.reading.values.known_keys import Key
from boardgen.reading.values.record import Record, is_key
from boardgen.reading.values.scope import Scope


def _beside(reading: Reading, key: str) -> Node | None:
    """Another top-level value of the same file, which may come later in it."""
    text = read_text(reading.file.path, reading.overrides)
    root = parse(text, reading.file.name, reading.is_key or is_key, Complaints(most=None)).root
    pairs = root.pairs if isinstance(root, Pairs) else []
    return next((pair.value for pair in pairs if squash(key_text(pair.key)) == key), None)


def _questions_file(typed: str, reading: Reading, where: Where) -> tuple[Question, ...]:
    from boardgen.reading.questions.from_file import read_questions
    from boardgen.reading.questions.plain.code_pages import encoding_name

    def encoding() -> str | None:
        with suppress(Mistake):  # which the key itself reports
            return encoding_name(bare(node)) if isinstance(node := _beside(reading, "encoding"), Scalar) else None
        return None

    return read_questions(typed, reading, encoding)


def _encoding(typed: str, reading: Reading, where: Where) -> str:
    from boardgen.reading.questions.plain.code_pages import encoding_name

    named = _beside(reading, "questions")
    if isinstance(named, Pairs):
        named = next((pair.value for pair in named.pairs if squash(key_text(pair.key)) == "words"), None)
    if not isinstance(named, Scalar):
        message = msg("`encoding` changes nothing, since this file names no questions file.")
        reading.complaints.warn(
            "ignored", where, message, msg("Put it in the same file as `questions: my-questions.csv`.")
        )
    return encoding_name(typed)


def _finish_question(scope: Scope, entry: Entry, question: Question) -> Question | None:
    if question.question is None and question.picture is None:
        misspelt = any(finding.code == "unknown-key" for finding in scope.complaints.findings)
        if misspelt or any(entry.value.broken(key) or entry.value.entry(key) for key in ("question", "picture")):
            return None
        raise Mistake(
            msg("`question` is missing here."), msg('Add it, like this: `question: "Some words"`, or give a `picture`.')
        )
    if len(question.choices) == 1:
        raise Mistake(
            msg("This question has only one choice."), msg("List them all: `choices: [Whale, Trout, Otter]`.")
        )
    return replace(question, choices=answers.without_labels(question.choices))


def _finish_questions(scope: Scope, questions: list[Question]) -> tuple[Question, ...]:
    way = answers.way_of(questions)
    found = tuple(answers.resolved(each, "text" if way == "number from 0" else way) for each in questions)
    for each in found:
        if each.choices and each.answer and not each.right:
            message = msg("The answer {answer} is none of the choices.", answer=shown(str(each.answer)))
            advice = msg("Give the right choice's text, its letter, or its number from 1.")
            scope.complaints.error("bad-value", each.answer.where, message, advice)
    return found


_AS_TYPED = Prose(clearable=False)
_QUESTION = Record(
    "question",
    msg("in a question"),
    [
        Key("question", _AS_TYPED, "The question. It may be left out if there is a picture.", hints=("q", "text")),
        Key("answer", _AS_TYPED, "Its answer, or the right choice's text, letter or number.", hints=("a", "solution")),
        Key("picture", ANY_PICTURE, "An icon or picture to go with it.", hints=("icon", "image")),
        Key(
            "choices",
            ListOf(_AS_TYPED, limits.CHOICES, answers.split_choices),
            "The answers to choose from.",
            hints=("options", "answers"),
        ),
        Key("topic", _AS_TYPED, "What it is about.", hints=("category", "subject")),
        Key("level", _AS_TYPED, "How hard it is.", hints=("difficulty",)),
    ],
    lambda made, **values: Question(**values, where=made.where),
    "{question: 7 × 8, answer: 56}",
    short=lambda node, key: {"question": node},
    short_schema=ANY_TEXT,
    finish=_finish_question,
)
_LIST = ListOf(_QUESTION, limits.QUESTIONS, finish=_finish_questions)
_MADE = made_questions(Either(Asset(_questions_file, "words.txt"), Items, _LIST))


class _FileOrOrder(Asset):
    """A file's name, or keys that say what questions to make."""

    def read(self, node: Node, key: str, reading: Reading) -> Any:
        return _MADE.read(node, key, reading) if isinstance(node, Pairs) else super().read(node, key, reading)

    def build(self, entry: Entry, scope: Scope) -> Any:
        return _MADE.build(entry, scope) if isinstance(entry.value, Section) else entry.value

    def schema(self, definitions: Definitions) -> Schema:
        return {"anyOf": [super().schema(definitions), _MADE.schema(definitions)]}


QUESTION_KEYS = [
    Key(
        "questions",
        Either(_FileOrOrder(_questions_file, "questions.csv"), Items, _LIST),
        "A spreadsheet, a Word document or a text file, `{question, answer}` entries, or `{sums: times}`.",
    ),
    Key("maths", flag(), "Set fractions, powers and roots as a textbook does.", aliases=("math",), hints=("latex",)),
    Key(
        "encoding",
        Asset(_encoding, "windows-1250", lambda: ["windows-1252", "windows-1250", "mac-roman"]),
        "The encoding of the questions file, where it is not Unicode.",
        hints=("charset",),
    ),
]
