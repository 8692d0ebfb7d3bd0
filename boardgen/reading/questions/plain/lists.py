"""Questions as one types them in a document: numbered or bulleted, with lettered choices and a line for the answer.

Moodle's Aiken format is one such list, and so is a Quizlet export whose terms run over several lines.
"""

import re
from dataclasses import dataclass, field

from boardgen.messages import msg
from boardgen.model.questions import LETTERS
from boardgen.problems import Where
from boardgen.reading.complaints import Complaints, shown
from boardgen.reading.questions.headings import ANSWER, QUESTION, heading
from boardgen.reading.questions.markup import MARK, counts_up
from boardgen.reading.questions.plain import delimited
from boardgen.reading.questions.rows import RowTable, bounded, listed_row

_CHOICE = re.compile(r"(\*?)\(?([A-La-l])[.)]\s+(\S.*)")
_LABEL = re.compile(r"([^\W\d][^:\t]{0,25}?) ?\d{0,4} ?:\s*(\S.*)")
_TICK = re.compile(r"\s(?:\*|✓|✔|\(correct\))$")
_Line = tuple[int, str]


@dataclass
class _Item:
    line: int
    question: list[str]
    mark: re.Match[str] | None
    choices: list[str] = field(default_factory=list)
    answer: str = ""


def read_list(lines: list[str], file: str, complaints: Complaints, separators: str) -> RowTable | None:
    """None if this is no such list."""
    filled = [(number, line.strip()) for number, line in enumerate(lines, 1) if line.strip()]
    if filled and (label := _LABEL.fullmatch(filled[0][1])) and heading(label[1]) == ANSWER:
        return None
    filled, key = _without_key(filled)
    items = _items(filled)
    marks = [item.mark for item in items if item.mark]
    is_numbered = 2 * len(marks) >= len(items) and len(marks) > 1 and counts_up(marks)
    worked = [item for item in items if len(item.choices) > 1 or item.answer]
    is_quiz = bool(worked) and (len(worked) > 1 or bool(worked[0].answer) or worked[0].question[-1].endswith("?"))
    if not (is_quiz and (is_numbered or 2 * len(worked) >= len(items))):
        bare = [line[mark.end() :] for _, line in filled if (mark := MARK.match(line))]
        if not is_numbered or (not key and delimited.has_columns(bare, separators)):
            return None
    items = _joined(items, is_numbered, file, complaints)
    for item in items:
        item.answer = item.answer or (key.pop(item.mark[1], (0, ""))[1] if item.mark else "")
    for number, words in key.values():
        message = msg("The answer {answer} belongs to no question.", answer=shown(words))
        complaints.warn("ignored", Where(file, number), message, msg("Give it its question's number."))
    rows = bounded(listed_row(item.line, "\n".join(item.question), item.answer, item.choices) for item in items)
    if any(line.startswith("ANSWER:") for _, line in filled):
        return RowTable(rows, [msg("Moodle's Aiken format")], is_listed=True)
    return RowTable(rows, [msg("a list"), *[msg("without its numbers or bullets")] * is_numbered], is_listed=True)


def _without_key(lines: list[_Line]) -> tuple[list[_Line], dict[str, _Line]]:
    """Takes off a last part that is headed `Answers`, and gives those by number."""
    start = len(lines)
    while start and (mark := MARK.match(lines[start - 1][1])) and mark[1]:
        start -= 1
    if not 1 < start < len(lines) or heading(lines[start - 1][1]) != ANSWER:
        return lines, {}
    found = [(number, line, MARK.match(line)) for number, line in lines[start:]]
    return lines[: start - 1], {mark[1]: (number, line[mark.end() :]) for number, line, mark in found if mark}


def _items(lines: list[_Line]) -> list[_Item]:
    """An item for each line that is neither a choice nor an answer."""
    items: list[_Item] = []
    was_labelled = False
    for at, (number, line) in enumerate(lines):
        last = items[-1] if items else None
        choice, label = _CHOICE.fullmatch(line), _LABEL.fullmatch(line)
        following = _CHOICE.fullmatch(lines[at + 1][1]) if at + 1 < len(lines) else None
        is_next = last and choice and LETTERS.index(choice[2].upper()) == len(last.choices)
        if last and choice and is_next and (last.choices or (following and following[2] in "Bb")):
            words, _, after_tab = choice[3].partition("\t")
            if choice[1] or _TICK.search(words):
                last.answer = f"{last.answer} {choice[2].upper()}".strip()
            last.choices.append(_TICK.sub("", words).strip())
            last.answer = after_tab.strip() or last.answer
        elif (
            last and label and not last.answer and (heading(label[1]) == ANSWER or (was_labelled and label[1] in "AR"))
        ):
            last.answer = label[2]
        else:
            mark = MARK.match(line)
            was_labelled = bool(label and (heading(label[1]) == QUESTION or label[1] in "FPDV"))
            words = label[2] if label and was_labelled else line[mark.end() if mark else 0 :]
            items.append(_Item(number, [" ".join(words.split())], mark))
    return items


def _joined(items: list[_Item], is_numbered: bool, file: str, complaints: Complaints) -> list[_Item]:
    """Joins the lines of one question. A line that stands apart from all questions is a title."""
    found: list[_Item] = []
    for at, item in enumerate(items):
        last = found[-1] if found else None
        follows = last is not None and item.line == last.line + len(last.question) and not (last.choices or last.answer)
        asks = item.choices or item.answer or item.question[0].endswith("?")
        if last and follows and not item.mark and (last.mark or item.choices) and not last.question[-1].endswith("?"):
            last.question += item.question
            last.choices, last.answer = item.choices, item.answer
        elif item.mark or asks or (at and not is_numbered):
            found.append(item)
        elif not heading(item.question[0]):
            message = msg(
                "Line {line}, {question}, is taken for a title and not for a question.",
                line=item.line,
                question=shown(item.question[0]),
            )
            complaints.warn(
                "ignored", Where(file, item.line), message, msg("If it is a question, write it like the others.")
            )
    return found
