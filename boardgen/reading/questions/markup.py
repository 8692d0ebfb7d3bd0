"""What is in a cell but is not its words: HTML, `\\n`, a list's numbers, and raised or lowered type."""

import html
import re
from collections.abc import Iterable, Sequence
from html.parser import HTMLParser

from boardgen.messages import msg
from boardgen.reading.complaints import shown
from boardgen.reading.files import clean
from boardgen.reading.questions.rows import Doubt, Row

_SCRIPTS = {
    "superscript": (
        dict(
            zip("0123456789+-−–=()abcdefghijklmnoprstuvwxyz", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁻⁼⁽⁾ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻ", strict=True)
        ),
        "^",
    ),
    "subscript": (
        dict(zip("0123456789+-−–=()aehijklmnoprstuvx", "₀₁₂₃₄₅₆₇₈₉₊₋₋₋₌₍₎ₐₑₕᵢⱼₖₗₘₙₒₚᵣₛₜᵤᵥₓ", strict=True)),
        "_",
    ),
}
_ORDINAL = re.compile(r"st|nd|rd|th|e|er|re|ère|ème|de|ste|[®™°ºª*]")
_BLOCKS = {"br", "div", "p", "li", "tr", "ul", "ol", "hr", "h1", "h2", "h3"}
_RARE = ("code", "pre", "s", "strike", "del", "small", "big", "mark", "center", "blockquote", "th", "thead", "tbody")
_TAGS = "|".join(
    [*_BLOCKS, "b", "i", "u", "em", "strong", "span", "font", "sub", "sup", "a", "img", "td", "table", *_RARE]
)
_TAG = re.compile(rf"</?(?:{_TAGS})(?:\s+[\w-]+=[^<>]{{0,500}})?\s*/?>", re.IGNORECASE)
_SURELY_HTML = re.compile(rf"[^\s>]</(?:{_TAGS})>|\S ?<br ?/?>\S|\S<br ?/?>|&(?:nbsp|amp|quot|#\d+|[a-z]uml);|<img ")
_ABOUT_HTML = re.compile(r"\b(?:html|css|xml|tags?|balises?|entity|markup)\b(?![^<]{0,500}>)")
_BREAK = re.compile(r"(?<=[^\s:\\]) ?(?:\\n)+(?=[^\s?.,])|(?<=\w\w:)(?:\\n)+(?=\S)|(?<=[^\s\\])(?:\\n)+ (?=\S)")
MARK = re.compile(r"(?:\(?(\d{1,4})[.)]|[•◦▪■●○·‣➢►✓☐\uf0a7\uf0b7]|[-*–](?!\s*\d)|o(?=\t))\s+(?=\S)")
"""A list's number or bullet."""


def from_runs(runs: Iterable[tuple[str, str | None]]) -> str:
    """Joins pieces of text, each of which may be "superscript" or "subscript": 2³, H₂O, or else 2^(1/2)."""
    joined: list[tuple[str, str | None]] = []
    for words, script in runs:
        if joined and joined[-1][1] == script and script in _SCRIPTS:
            words = joined.pop()[0] + words
        joined.append((words, script))
    return "".join(_in_script(words, script) for words, script in joined)


def _in_script(words: str, script: str | None) -> str:
    core = words.strip()
    if script not in _SCRIPTS or not core or (script == "superscript" and _ORDINAL.fullmatch(core)):
        return words
    letters, sign = _SCRIPTS[script]
    if all(letter in letters or letter == " " for letter in core):
        return words.replace(core, "".join(letters.get(letter, "") for letter in core))
    return words.replace(core, sign + (core if len(core) == 1 else f"({core})"))


class _HtmlText(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.runs: list[tuple[str, str | None]] = []
        self.script: str | None = None

    def handle_starttag(self, tag: str, attrs: object) -> None:
        self.script = {"sup": "superscript", "sub": "subscript"}.get(tag, self.script)
        self.runs.append(("\n" if tag in _BLOCKS else " " * (tag == "td"), None))

    def handle_endtag(self, tag: str) -> None:
        self.script = None if tag in ("sup", "sub") else self.script
        self.runs.append(("\n" * (tag in _BLOCKS), None))

    def handle_data(self, data: str) -> None:
        self.runs.append((data, self.script))


def from_html(cell: str) -> tuple[str, Doubt | None]:
    """The words, and a doubt if a picture or a sound is lost. A `<` that begins no known tag is kept."""
    media = re.search(r"""<img [^<>]{0,500}?src=["']?([^"'<>]+)|\[sound:([^][]{1,200})\]""", cell)
    parser = _HtmlText()
    guarded = re.sub("<", lambda at: "<" if _TAG.match(cell, at.start()) else html.escape("<"), cell)
    parser.feed(re.sub(r"\[sound:[^][]{1,200}\]", "", guarded))
    parser.close()
    lines = (" ".join(line.split()) for line in clean(from_runs(parser.runs)).split("\n"))
    advice = msg("To print a picture, give its file's name in a column headed `picture`.")
    return "\n".join(filter(None, lines)), media and (
        msg("{name} is not printed.", name=shown(media[1] or media[2])),
        advice,
    )


def holds_html(rows: Sequence[Row]) -> bool:
    """Whether the cells are written in HTML, and do not merely ask about it."""
    cells = [cell.casefold() for row in rows for cell in row.cells]
    is_subject = any(_ABOUT_HTML.search(cell) and " " in cell for cell in cells) or any(
        re.fullmatch(r"</?\w+>|&\w+;", cell) for cell in cells
    )
    return not is_subject and any(map(_SURELY_HTML.search, cells))


def without_html(rows: Sequence[Row]) -> bool:
    """Changes the rows, and tells whether there was any."""
    changed = False
    for row in rows:
        for column, cell in enumerate(row.cells):
            if re.search(r"[<&]|\[sound:", cell):
                row.cells[column], doubt = from_html(cell)
                row.doubts |= {column: doubt} if doubt else {}
                changed = changed or row.cells[column] != cell
    return changed


def with_line_breaks(rows: Sequence[Row]) -> bool:
    """Makes `\\n` a line break, but not in LaTeX, a path or a line of code. Tells whether there was any."""
    changed = False
    for row in rows:
        for column, cell in enumerate(row.cells):
            if "\\n" in cell and not re.search(r"""\\(?!n)|\\n(?:eq?|u|abla|ot|otin)\b|\(["']|\\n["']""", cell):
                row.cells[column] = _BREAK.sub("\n", cell)
                changed = changed or row.cells[column] != cell
    return changed


def counts_up(marks: Sequence[re.Match[str]]) -> bool:
    """Whether these are a list's marks, unlike those of `1. Mai` and `3. Oktober`. A list may start again."""
    numbers = [int(mark[1]) for mark in marks if mark[1]]
    steps = [after in (before + 1, 1) for before, after in zip([0, *numbers], numbers, strict=False)]
    return bool(marks) and set(numbers) != {1} and 4 * sum(steps) >= 3 * len(steps)


def without_numbering(rows: Sequence[Row], column: int) -> bool:
    """Takes a list's numbers or bullets off the cells of this column, if all have them. Tells whether it did."""
    marks = [(row, MARK.match(row.cell(column))) for row in rows if row.cell(column)]
    found = [(row, mark) for row, mark in marks if mark]
    if len(found) < max(2, len(marks)) or not counts_up([mark for _, mark in found]):
        return False
    for row, mark in found:
        row.cells[column] = row.cells[column][mark.end() :]
    return True
