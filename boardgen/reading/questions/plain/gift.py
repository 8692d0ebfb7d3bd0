"""Moodle's GIFT format: `::Title:: Question {=right ~wrong}`, with an empty line between questions."""

import re
from collections.abc import Iterator

from boardgen.messages import msg
from boardgen.model import limits
from boardgen.model.questions import LETTERS
from boardgen.problems import Where
from boardgen.reading.complaints import Complaints, Mistake, shown
from boardgen.reading.questions.markup import from_html
from boardgen.reading.questions.rows import Row, RowTable, bounded, listed_row

_SPECIAL = "~=#{}:\\"
_HIDDEN = "\x01\x02\x03\x04\x05\x06\x07"
"""Stand in for the escaped special signs. Clean text never has them."""
_ANSWERS = re.compile(r"\{\s*(?:[=~#]|(?:T|F|TRUE|FALSE)\s*[#}])|\S[^=\s] ?\{[^{}=~]{1,200}~")
_IN_CELL = re.compile(r"\}[^\n{]{0,200}(?:\t\S|[,;][^\s\d]|[?.][,;]\S)|\}[,;]\S")
_FORMAT = re.compile(r"\s*\[(?:html|moodle|plain|markdown)\]")


def is_gift(lines: list[str], file: str) -> bool:
    blocks = [text for _, text in _blocks(lines[:2000]) if not text.startswith("$CATEGORY")]
    marked = sum(
        bool(text.startswith("::") or (_ANSWERS.search(text) and not _IN_CELL.search(text))) for text in blocks
    )
    crowded = any(text.count("\n") > 1 and "{" not in "".join(text.split("\n")[:-1]) + text[:2] for text in blocks[:1])
    return file.casefold().endswith(".gift") or (2 * marked >= len(blocks) > 0 and (len(blocks) > 1 or not crowded))


def _blocks(lines: list[str]) -> Iterator[tuple[int, str]]:
    block: list[str] = []
    start = 0
    for number, line in enumerate([*map(str.strip, lines), ""], 1):
        if block and (not line or line.startswith("::") or block[0].startswith("$CATEGORY")):
            yield start, "\n".join(block)
            block = []
        if line and not line.startswith("//"):
            start = start if block else number
            block.append(re.sub(r"\\([~=#{}:\\])", lambda found: _HIDDEN[_SPECIAL.index(found[1])], line))


def read_gift(lines: list[str], file: str, complaints: Complaints) -> RowTable:
    def rows() -> Iterator[Row]:
        topic = ""
        for line, block in _blocks(lines):
            if block.startswith("$CATEGORY"):
                topic = _words(block.partition(":")[2].rpartition("/")[2])
                continue
            with complaints.at(Where(file, line)):
                if "{" in block:
                    yield from _questions(line, block, topic)
                else:
                    message = msg("{text} has no answers in braces, and is not printed.", text=shown(_words(block)))
                    complaints.warn(
                        "ignored", Where(file, line), message, msg("If it is a question, end it with `{{}}`.")
                    )

    return RowTable(bounded(rows()), [msg("Moodle's GIFT format")], is_listed=True)


def _words(text: str) -> str:
    text = _FORMAT.sub("", " ".join(text.split())).replace("\\n", "\n")
    return from_html(text.translate(str.maketrans(_HIDDEN, _SPECIAL)))[0]


def _questions(line: int, block: str, topic: str) -> Iterator[Row]:
    if len(block) > 5 * limits.TEXT:
        raise Mistake(msg("This question is too long."), msg("Put an empty line between questions."), "bad-file")
    title, text = block[2:].split("::", 1) if block.startswith("::") and "::" in block[2:] else ("", block)
    before, _, rest = text.partition("{")
    inside, closed, after = rest.partition("}")
    if not closed or "{" in rest:
        message = (
            msg("This question has more than one `{{`.")
            if closed
            else msg("This question opens a `{{` and does not close it.")
        )
        advice = msg("Put an empty line between questions, and none inside one. In a text, write a brace as `\\{{`.")
        raise Mistake(message, advice, "bad-file")
    question = _words(f"{before}_____{after}" if _words(after) else before) or _words(title)
    inside = inside.partition("####")[0].strip()
    if truth := re.fullmatch(r"(T|F)(?:RUE|ALSE)?\s*", inside.partition("#")[0], re.IGNORECASE):
        rows = [listed_row(line, question, "AB"[truth[1] in "Ff"], ("True", "False"), topic)]
    elif inside.startswith("#"):
        number = next((words for _, words in _options(inside[1:])), "")
        rows = [
            listed_row(
                line, question, re.sub(r":0*\.?0*$", "", number).replace(":", " ± ").replace("..", " – "), (), topic
            )
        ]
    else:
        rows = _with_options(line, question, inside, topic)
    for row in rows:
        row.doubts |= {0: doubt} if (doubt := from_html(text.translate(str.maketrans(_HIDDEN, _SPECIAL)))[1]) else {}
        yield row


def _options(inside: str) -> list[tuple[bool, str]]:
    """Each answer without its feedback, and whether it is right. Part marks count only if none has full marks."""
    found = []
    for sign, words in re.findall(r"([=~]|^)([^=~]+)", inside):
        weight = re.match(r"\s*%(-?\d{1,3}(?:\.\d{1,9})?)%", words)
        marks = float(weight[1]) if weight else 0 if sign == "~" else 100
        found.append((marks, _words(words[weight.end() if weight else 0 :].partition("#")[0])))
    has_full = any(marks >= 100 for marks, _ in found)
    return [(marks >= 100 if has_full else marks > 0, words) for marks, words in found if words]


def _with_options(line: int, question: str, inside: str, topic: str) -> list[Row]:
    options = _options(inside)
    if "~" in inside:
        right = ", ".join(letter for letter, (is_right, _) in zip(LETTERS, options, strict=False) if is_right)
        return [listed_row(line, question, right, (words for _, words in options), topic)]
    if len(options) > 1 and all("->" in words for _, words in options):  # pairs to match: a question for each
        pairs = (words.split("->", 1) for _, words in options)
        return [listed_row(line, f"{question}\n{a.strip()}", b.strip(), (), topic) for a, b in pairs if a.strip()]
    return [listed_row(line, question, " / ".join(words for is_right, words in options if is_right), (), topic)]
