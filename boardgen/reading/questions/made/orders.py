"""Makes the questions that the keys under `questions` order."""

from collections.abc import Iterator, Sequence
from dataclasses import fields, replace
from random import Random
from typing import Any

from boardgen.messages import listed, msg
from boardgen.model import limits
from boardgen.model.questions import Question
from boardgen.reading.complaints import Mistake
from boardgen.reading.questions.made.clock_times import clock_questions
from boardgen.reading.questions.made.dealing import dealt, in_turn
from boardgen.reading.questions.made.sums import OPERATIONS, SumOrder
from boardgen.reading.questions.made.word_pictures import with_pictures
from boardgen.reading.values.entries import Entry, Section
from boardgen.reading.values.scope import Scope

_USUAL_COUNT = 30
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


def questions_ordered(scope: Scope, entry: Entry, order: dict[str, Any]) -> tuple[Question, ...] | None:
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
