"""Finds the right one among a question's choices, from its text, its letter or its number."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Literal

from boardgen.model.questions import LETTERS, Question
from boardgen.model.text import Text

Way = Literal["text", "letter", "number", "number from 0"]
Places = tuple[int, ...]
_LABELLED = re.compile(r"\(?([A-La-l]|\d\d?)[.):]\s+(\S.*)", re.DOTALL)


def split_choices(cell: str) -> list[str]:
    """The choices in one cell: `7 | 9 | 12`, `["7", "9"]`, or one on each line."""
    if cell.startswith("[") and cell.endswith("]"):
        quoted = re.findall(r'"([^"]*)"|\'([^\']*)\'', cell)
        return [double or single for double, single in quoted] or split_choices(cell.strip("[]"))
    separator = next((each for each in ("\n", "|", ";", ", ", " / ") if each in cell), ",")
    return [part.strip() for part in cell.split(separator) if part.strip()]


def without_labels(choices: Sequence[Text]) -> tuple[Text, ...]:
    """`A) Whale` and `B) Trout` lose their letters, since the card gives them its own."""
    found = [[_LABELLED.fullmatch(words) for _, words in choice.versions] for choice in choices]
    if not all(each and each[1].upper() == letter for row, letter in zip(found, LETTERS, strict=False) for each in row):
        return tuple(choices)
    return tuple(
        replace(choice, versions=tuple((code, _LABELLED.sub(r"\2", words)) for code, words in choice.versions))
        for choice in choices
    )


def _by_text(answer: str, choices: Sequence[str]) -> Places:
    forms: tuple[Callable[[str], str], ...] = (str, lambda text: " ".join(text.casefold().split()).rstrip("."))
    for form in forms:
        with suppress(ValueError):
            return ([form(choice) for choice in choices].index(form(answer)),)
    return ()


def _by_label(answer: str, choices: Sequence[str], labels: Sequence[str]) -> Places:
    from boardgen.reading.questions.headings import heading  # its tables are of no use to a game without choices

    named = heading(answer)  # `Option B`
    parts = [named.label] if named and named.label else re.split(r"[\s,;&+/|]+", answer.strip(" .,;"))
    offered = {label: place for place, label in enumerate(labels[: len(choices)]) if choices[place]}
    wanted = [part.strip("().").upper().removesuffix(".0") for part in parts]
    return tuple(sorted({offered[each] for each in wanted})) if all(each in offered for each in wanted) else ()


def places(answer: str, choices: Sequence[str], way: Way) -> Places:
    """The choices that this answer names, if it is read in this way. An empty choice keeps its letter."""
    if way == "letter":
        return _by_label(answer, choices, LETTERS)
    if way != "text":
        return _by_label(answer, choices, [str(n + (way == "number")) for n in range(len(choices))])
    if found := _by_text(answer, choices):
        return found
    if labelled := _LABELLED.fullmatch(answer):
        return _by_text(labelled[2], choices)
    several = [_by_text(part, choices) for part in split_choices(answer)[: len(choices) + 1]]
    return tuple(sorted({each[0] for each in several})) if all(several) else ()


def _places(question: Question, way: Way) -> Places:
    for language, answer in question.answer.versions if question.answer else ():
        if found := places(answer, [choice.in_language(language) for choice in question.choices], way):
            return found
    return ()


def way_of(questions: Sequence[Question]) -> Way:
    """The text comes first, unless letters or numbers explain more of the answers."""
    asked = [each for each in questions if each.choices and each.answer]
    ways: tuple[Way, ...] = ("text", "letter", "number", "number from 0")
    fitting = {way: sum(bool(_places(each, way)) for each in asked) for way in ways}
    if fitting["number from 0"] < len(asked):
        del fitting["number from 0"]
    return max(fitting, key=lambda way: fitting[way])


def other_reading(questions: Sequence[Question], way: Way) -> tuple[Question, Way] | None:
    """A question with another right choice, if all the answers could as well be letters or numbers."""
    asked = [each for each in questions if each.choices and each.answer]
    others: tuple[Way, ...] = ("letter", "number")
    for other in others:
        if all(_places(each, other) for each in asked):
            return next(((each, other) for each in asked if _places(each, other) != _places(each, way)), None)
    return None


def resolved(question: Question, way: Way) -> Question:
    """With `right` filled in, if the answer names a choice, and without the choices that are empty."""
    ways: tuple[Way, ...] = (way, "text", "letter", "number")
    found = next(filter(None, (_places(question, each) for each in ways)), ())
    kept = [place for place, choice in enumerate(question.choices) if str(choice)]
    right = tuple(kept.index(place) for place in found if place in kept)
    choices = tuple(question.choices[place] for place in kept)
    if not right or question.answer is None:
        return replace(question, choices=choices)
    codes = dict.fromkeys(code for place in right for code, _ in choices[place].versions)
    versions = {code: "; ".join(choices[place].in_language(code) for place in right) for code in codes}
    return replace(question, choices=choices, right=right, answer=Text(tuple(versions.items()), question.answer.where))
