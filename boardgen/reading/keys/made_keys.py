"""The keys under `questions` that order sums, clocks and pictured words."""

import re
from typing import Any

from boardgen.messages import msg
from boardgen.model import limits
from boardgen.model.questions import Question
from boardgen.reading import spelling
from boardgen.reading.complaints import Mistake, did_you_mean, shown
from boardgen.reading.keys.wording_keys import SHIPPED_LANGUAGE
from boardgen.reading.values.entries import Entry
from boardgen.reading.values.kinds import Kind, ListOf, Value, choice, flag, number
from boardgen.reading.values.known_keys import Key
from boardgen.reading.values.record import Record, as_dict
from boardgen.reading.values.scope import Scope

_SUMS = {
    "plus": "+ add adding addition",
    "minus": "- − subtract subtracting subtraction takeaway",
    "times": "× x * multiply multiplying multiplication tables timestables",
    "divide": "÷ / : dividing division dividedby",
    "fractions": "fraction",
    "mixed": "mix all",
}
_CLOCKS = {
    "hours": "hour oclock o'clock wholehours fullhours",
    "halves": "half halfhours halfpast 30minutes",
    "quarters": "quarter quarterhours 15minutes",
    "five minutes": "fives 5minutes",
    "minutes": "minute any",
}
_LARGEST = 100_000
_RANGE_SHAPE = {"type": ["string", "integer"]}


def _one_of(words: dict[str, str]) -> Value:
    """A word, or one of its other names."""

    def parse(text: str, key: str) -> str:
        typed = re.sub(r"(?<=\w)[ _-]+", "", text.casefold())
        for word, others in words.items():
            if typed in (word.replace(" ", ""), *others.split()):
                return word
        raise Mistake(msg("`{key}` cannot be {text}.", key=key, text=shown(text)), did_you_mean(text, words))

    return Value(parse, {"type": "string", "examples": list(words)}, next(iter(words)))


def _span(text: str, key: str, least: int, most: int) -> range:
    if not (found := re.fullmatch(r"(\d{1,9})(?: ?(?:[-–]|to|\.\.) ?(\d{1,9}))?", text.strip().casefold())):
        advice = msg("Write a range of whole numbers, such as `{key}: {least}-10`.", key=key, least=max(least, 1))
        raise Mistake(msg("`{key}` cannot be {text}.", key=key, text=shown(text)), advice)
    low, high = sorted((int(found[1]), int(found[2] or found[1])))
    if low < least or high > most:
        raise Mistake(
            msg("`{key}` cannot be {text}.", key=key, text=shown(text)),
            msg("Use numbers from {least} to {most:,}.", least=least, most=most),
        )
    return range(low, high + 1)


def _numbers(text: str, key: str) -> range:
    span = _span(text, key, 0, _LARGEST)
    if len(span) == 1:
        advice = msg(
            "Write `{key}: 1-{number}`, or `up_to: {number}` to keep the results within that too.",
            key=key,
            number=span[0],
        )
        raise Mistake(msg("`{key}` needs a range, not just one number.", key=key), advice)
    return span


def _some(least: int, most: int) -> ListOf:
    span = Value(lambda text, key: _span(text, key, least, most), _RANGE_SHAPE, "2-10")
    return ListOf(span, most, spelling.parts, lambda scope, spans: sorted({each for one in spans for each in one}))


def _finish(scope: Scope, entry: Entry, order: dict[str, Any]) -> tuple[Question, ...] | None:
    from boardgen.reading.questions.made.orders import questions_ordered

    return questions_ordered(scope, entry, order)


def made_questions(word_list: Kind) -> Record:
    """`word_list` reads a file or a list of questions."""
    keys = [
        Key("sums", ListOf(_one_of(_SUMS), 10, spelling.parts), "The kinds of sum.", hints=("operation", "operations")),
        Key(
            "up_to",
            number(1, _LARGEST),
            "No number in a sum, or in its answer, is greater.",
            hints=("max", "most"),
        ),
        Key("numbers", Value(_numbers, _RANGE_SHAPE, "10-99"), "The numbers to work with.", hints=("range",)),
        Key("tables", _some(1, 100), "The times tables, for `times` and `divide`.", hints=("table",)),
        Key("denominators", _some(2, 100), "For `fractions`."),
        Key("missing", flag(), "Ask for a missing number: 7 × ? = 56.", hints=("missing_numbers", "gaps")),
        Key("negative", flag(), "Let `minus` go below zero.", hints=("negatives",)),
        Key("remainders", flag(), "Let `divide` leave a remainder.", hints=("remainder",)),
        Key("clock", _one_of(_CLOCKS), "Clocks to read.", hints=("clocks", "time")),
        Key("count", number(1, limits.QUESTIONS), "How many sums and clocks. Default: 30.", hints=("how_many",)),
        Key("seed", number(0, 999_999), "Another number gives other sums and clocks."),
        Key("words", word_list, "A file or a list of words, which get their pictures.", hints=("pictures", "file")),
        Key("show", choice("both", "picture"), "With `picture`, the word is the answer. Default: both."),
        Key("language", SHIPPED_LANGUAGE, "The language of the words, if boardgen cannot tell."),
    ]
    example = "{sums: times, tables: 2-10}"
    return Record("made_questions", msg("under `questions`"), keys, as_dict, example, finish=_finish)
