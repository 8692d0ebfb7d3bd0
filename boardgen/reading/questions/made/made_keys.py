"""The keys under `questions` that order sums, clocks and pictured words."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import fields, replace
from random import Random
from typing import Any

from boardgen.messages import listed, msg
from boardgen.model import limits
from boardgen.model.questions import Question
from boardgen.reading import spelling
from boardgen.reading.complaints import Mistake, did_you_mean, shown
from boardgen.reading.keys.wording_keys import SHIPPED_LANGUAGE
from boardgen.reading.questions.made.clock_times import STEPS, clock_questions
from boardgen.reading.questions.made.dealing import dealt, in_turn
from boardgen.reading.questions.made.sums import LARGEST, OPERATIONS, SumOrder
from boardgen.reading.questions.made.word_pictures import with_pictures
from boardgen.reading.values.entries import Entry, Section
from boardgen.reading.values.kinds import Kind, ListOf, Value, choice, flag, number
from boardgen.reading.values.known_keys import Key
from boardgen.reading.values.record import Record
from boardgen.reading.values.scope import Scope

_USUAL_COUNT = 30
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
_SERVES = {
    "numbers": OPERATIONS,
    "up_to": OPERATIONS,
    "tables": ("times", "divide"),
    "denominators": ("fractions",),
    "missing": (*OPERATIONS, "fractions"),
    "negative": ("minus",),
    "remainders": ("divide",),
    "count": (*OPERATIONS, "fractions", "clock"),
    "seed": (*OPERATIONS, "fractions", "clock"),
    "show": ("words",),
    "language": ("words",),
}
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
    span = _span(text, key, 0, LARGEST)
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
    section: Section = entry.value
    if any(section.broken(key) for key in section.entries) or scope.complaints.errors:
        return None
    sums = order.get("sums") or (["times"] if "tables" in order else [])
    kinds = [each for word in sums for each in (OPERATIONS if word == "mixed" else (word,))]
    kinds = [*dict.fromkeys(kinds), *(key for key in ("clock", "words") if key in order)]
    if not kinds:
        advice = msg("Add `sums: plus`, `clock: quarters` or `words: my-words.txt`.")
        raise Mistake(msg("`questions` does not say what kind of questions to make."), advice)
    for key, given in section.given():
        if key in _SERVES and not set(_SERVES[key]) & set(kinds) and not scope.inherited(given):
            advice = msg("It is for {names}.", names=listed(f"`{kind}`" for kind in _SERVES[key]))
            scope.complaints.warn(
                "ignored", given.where, msg("`{key}` changes none of these questions.", key=key), advice
            )
    questions = _made([kind for kind in kinds if kind != "words"], order, entry)
    if words := section.entry("words"):
        alone = order.get("show") == "picture"
        questions += with_pictures(order.get("words", ()), order.get("language"), alone, words.where, scope.complaints)
    if len(questions) > limits.QUESTIONS:
        raise Mistake(msg("These are over {most:,} questions.", most=limits.QUESTIONS), msg("Make `count` smaller."))
    return tuple(questions)


def _made(kinds: Sequence[str], order: dict[str, Any], entry: Entry) -> list[Question]:
    random = Random(order.get("seed", 0))
    sums = SumOrder(**{each.name: order[each.name] for each in fields(SumOrder) if order.get(each.name)})
    where = replace(entry.where, span=None)

    def pile(kind: str) -> Iterator[Question]:
        return (
            clock_questions(order["clock"], random, where) if kind == "clock" else sums.questions(kind, random, where)
        )

    for kind in kinds:
        if next(pile(kind), None) is None:
            raise Mistake(
                msg("No `{kind}` sum can be made from these numbers.", kind=kind),
                msg("Raise `up_to`, or allow other numbers."),
            )
    return dealt(in_turn(map(pile, kinds)), order.get("count", _USUAL_COUNT), random)


def made_questions(word_list: Kind) -> Record:
    """`word_list` reads a file or a list of questions."""
    keys = [
        Key("sums", ListOf(_one_of(_SUMS), 10, spelling.parts), "The kinds of sum.", hints=("operation", "operations")),
        Key("up_to", number(1, LARGEST), "No number in a sum, or in its answer, is greater.", hints=("max", "most")),
        Key("numbers", Value(_numbers, _RANGE_SHAPE, "10-99"), "The numbers to work with.", hints=("range",)),
        Key("tables", _some(1, 100), "The times tables, for `times` and `divide`.", hints=("table",)),
        Key("denominators", _some(2, 100), "For `fractions`."),
        Key("missing", flag(), "Ask for a missing number: 7 × ? = 56.", hints=("missing_numbers", "gaps")),
        Key("negative", flag(), "Let `minus` go below zero.", hints=("negatives",)),
        Key("remainders", flag(), "Let `divide` leave a remainder.", hints=("remainder",)),
        Key("clock", _one_of({step: _CLOCKS[step] for step in STEPS}), "Clocks to read.", hints=("clocks", "time")),
        Key("count", number(1, limits.QUESTIONS), "How many sums and clocks. Default: 30.", hints=("how_many",)),
        Key("seed", number(0, 999_999), "Another number gives other sums and clocks."),
        Key("words", word_list, "A file or a list of words, which get their pictures.", hints=("pictures", "file")),
        Key("show", choice("both", "picture"), "With `picture`, the word is the answer. Default: both."),
        Key("language", SHIPPED_LANGUAGE, "The language of the words, if boardgen cannot tell."),
    ]
    example = "{sums: times, tables: 2-10}"
    return Record(
        "made_questions", msg("under `questions`"), keys, lambda made, **order: order, example, finish=_finish
    )
