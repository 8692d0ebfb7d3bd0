"""Turns the spans of a text into measured words, each shaped in its own direction."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from boardgen.drawing.characters import clusters
from boardgen.drawing.plane import Box
from boardgen.drawing.scene import Item
from boardgen.drawing.shapes import bounds
from boardgen.drawing.text import breaks
from boardgen.drawing.text.lines import SLACK, Fragment, Style, Word, width_of
from boardgen.drawing.text.scripts import JOINING, has_backward_letters, script_of
from boardgen.drawing.text.type_case import Shaped, TypeCase
from boardgen.problems import Where

_OBJECT = "\ufffc"
"""Stands for a picture or a formula while the directions are worked out."""
_LONGEST_KEPT_SUM = 20
"""In characters. A sum that ran over two lines of right-to-left text would be hard to put together again."""


class Phrase(NamedTuple):
    """Part of a text: words in a style of their own, or an `item` set in the line, `ems` high.

    `box` is the part of the item that counts; without it, all that the item paints.
    """

    text: str = ""
    style: Style | None = None
    item: Item | None = None
    box: Box | None = None
    ems: float = 1.15
    where: Where | None = None


@dataclass(slots=True)
class _Token:
    """A line's end, a space, or what stands between two places where a line may break."""

    text: str
    span: Phrase
    ready: Shaped | None = None
    """A formula or a picture."""
    holds: bool = False
    """Whether it belongs to what comes just before it, as a comma does after a bold name."""
    levels: Sequence[int] = ()
    """Of each character, where any of them runs from right to left."""
    from_right: bool = False
    before: str = ""
    after: str = ""


class WordSetter:
    def __init__(self, case: TypeCase, maths: bool, from_right: bool) -> None:
        self._case, self._from_right = case, from_right
        self._maths = None
        if maths:
            from boardgen.drawing.text.maths.compositor import Compositor

            self._maths = Compositor(case)
        self.missing: dict[str, Where | None] = {}

    def words(self, spans: Sequence[Phrase], style: Style, where: Where | None, report: bool = True) -> list[Word]:
        tokens = [token for span in spans for token in self._tokens(span, span.style or style, span.where or where)]
        if any(has_backward_letters(span.text) for span in spans):
            for _, paragraph in groupby(tokens, lambda token: token.text == "\n"):
                _direct(list(paragraph), self._from_right)
        words: list[Word] = []
        space: Fragment | None = None
        new_line = False
        for token in tokens:
            own, level = token.span.style or style, token.levels[-1] if token.levels else 0
            if token.text == "\n":
                words.append(Word((), 0, new_line=True))
                space, new_line = None, True
                continue
            if token.text[0] == " ":
                last_piece = words[-1].pieces[-1] if words and words[-1].pieces else None
                space, new_line = self._case.space(own, level, last_piece), False
                continue
            pieces, missing = self._shaped(token, own)
            for cluster in missing if report else ():
                self.missing[cluster] = self.missing.get(cluster) or token.span.where or where
            hyphen = self._case.pieces("-", own, level)[0][0] if token.text[-1] == breaks.SOFT_HYPHEN else None
            before = words[-1].pieces[-1].text if words and words[-1].pieces else ""
            if new_line or (token.holds and words and space is None and not breaks.parts(before, token.text)):
                last = words.pop()
                pieces, space, new_line = last.pieces + pieces, last.space, last.new_line
            words.append(Word(pieces, width_of(pieces), space, hyphen, new_line, token.from_right))
            space, new_line = None, False
        return words

    def _tokens(self, span: Phrase, style: Style, where: Where | None) -> Iterator[_Token]:
        if span.item:
            picture = self._case.picture(span.item, span.box or bounds(span.item), span.ems, style)
            yield _Token(_OBJECT, span, ((picture,), []), holds=True)
            return
        holds = True
        for each in self._maths.tokens(span.text, style, where) if self._maths else breaks.tokens(span.text):
            yield _Token(each, span, None, holds) if isinstance(each, str) else _Token(_OBJECT, span, each, True)
            holds = not isinstance(each, str)  # the full stop after a formula belongs to it

    def _shaped(self, token: _Token, style: Style) -> Shaped:
        text = token.text.rstrip(breaks.SOFT_HYPHEN + "\u200b")
        if not token.levels:
            return token.ready or self._case.pieces(text, style)
        if token.ready:
            return tuple(piece._replace(level=token.levels[0]) for piece in token.ready[0]), token.ready[1]
        pieces: tuple[Fragment, ...] = ()
        missing: list[str] = []
        start = 0
        for level, alike in groupby(token.levels[: len(text)]):
            end = start + len(list(alike))
            before, after = "" if start else token.before, "" if text[end:] else token.after
            some, lacking = self._case.pieces(text[start:end], style, level, before, after)
            pieces, missing, start = pieces + some, missing + lacking, end
        return pieces, missing

    def broken(self, word: Word, width: float) -> Iterator[Word]:
        """A word in parts that each fit a line."""
        if word.width <= width + SLACK:
            yield word
            return
        from boardgen.drawing.text.hyphens import in_parts

        singles = [
            single
            for piece in word.pieces
            for part in ([""] if piece.picture else clusters(piece.text))
            for single in (self._case.pieces(part, piece.style, piece.level)[0] if part else (piece,))
        ]
        hyphen = self._case.pieces("-", singles[0].style, singles[0].level)[0][0]
        yield from in_parts(word, singles, self._joined, hyphen, width, self._case.language)

    def _joined(self, singles: Sequence[Fragment], before: str, after: str) -> tuple[Fragment, ...]:
        pieces: list[Fragment] = []
        for (style, level, is_picture), alike in groupby(
            singles, lambda each: (each.style, each.level, bool(each.picture))
        ):
            if is_picture:
                pieces += alike
            else:
                text = "".join(single.text for single in alike)
                pieces += self._case.pieces(text, style, level, *_joining(before, text, after))[0]
        return tuple(pieces)


def _joining(before: str, text: str, after: str) -> tuple[str, str]:
    """As much of what touches a text as decides the forms of its first and last letters."""
    joins = bool(text) and any(script_of(each) in JOINING for each in (text[0], *text[-2:]))
    return (before[-3:], after[:3]) if joins else ("", "")


def _direct(tokens: Sequence[_Token], page: bool) -> None:
    """Gives the tokens of a paragraph their levels, and keeps each short sum on one line."""
    from boardgen.drawing.text import direction

    parts = ["".join(token.text for token in alike) for _, alike in groupby(tokens, lambda token: id(token.span))]
    text = "".join(parts)
    if text[0] == "\n":
        return
    levels, from_right = direction.levels(parts, page)
    kept = {
        at for start, end in direction.sums(text) if end - start <= _LONGEST_KEPT_SUM for at in range(start + 1, end)
    }
    start = 0
    for token in tokens:
        end = start + len(token.text)
        token.levels, token.from_right = levels[start:end], from_right
        before, after = text[max(0, start - 3) : start], text[end : end + 3]
        token.before, token.after = _joining(before.rpartition(" ")[2], token.text, after.partition(" ")[0])
        if start in kept:
            token.text, token.holds = token.text.replace(" ", "\u00a0"), True
        start = end
