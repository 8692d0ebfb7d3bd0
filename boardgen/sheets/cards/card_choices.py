"""Sets a question above its lettered choices."""

from collections.abc import Sequence

from boardgen.drawing.mirror import mirrored
from boardgen.drawing.plane import PT, Box
from boardgen.drawing.scene import Group, Item, Shape
from boardgen.drawing.shapes import circle
from boardgen.drawing.text.lettering import Fitted, Style, TextBlock
from boardgen.model.questions import LETTERS
from boardgen.sheets.cards.card_contents import CardFace
from boardgen.sheets.context import Context

_SIZES = (28, 24, 20, 17, 14, 12, 10.5, 9, 7.5, 6)
"""Of the question, in points."""
_LEADING = 1.15
# The rest is in ems of the choices' type.
_BADGE = 0.62
_INDENT = 1.65
_GUTTER = 1.1
_ROW_GAP = 0.36


def with_choices(ctx: Context, face: CardFace, box: Box, largest: float) -> Fitted | None:
    """As large as fits, or None if even small type does not."""
    for size in (each for each in _SIZES if each <= largest):
        bold = Style(size=size, weight=700, color=ctx.theme.palette.ink)
        plain = bold._replace(size=min(size, max(9, size * 0.92)), weight=400)
        em = plain.size * PT
        question = ctx.lettering.block(face.text, box.width, bold, "centre", _LEADING, face.where)
        above = question.height + 0.6 * em if face.text else 0
        if above + em > box.height:
            continue
        room = box.width - _INDENT * em
        blocks = [ctx.lettering.block(each, room, plain, "left", _LEADING, face.where) for each in face.choices]
        for columns in _column_counts(len(blocks)):
            rows = [blocks[first : first + columns] for first in range(0, len(blocks), columns)]
            height = above + sum(max(block.height for block in row) + _ROW_GAP * em for row in rows) - _ROW_GAP * em
            is_tidy = columns == 1 or sum(_widths(rows, em)) + (columns - 1) * _GUTTER * em <= box.width
            is_whole = size == _SIZES[-1] or not any(block.broken for block in (question, *blocks))
            if is_tidy and is_whole and height <= box.height:
                air = min((box.height - height) / (len(rows) + 2), 0.5 * em)
                top = box.y + (box.height - height - air * len(rows)) / 2
                below = box._replace(y=top + above + air)
                grid = _in_their_own_order(ctx, face, _grid(ctx, face.pile.color, rows, below, plain, air), box)
                return Fitted(Group((question.at(box.x, top), *grid)), plain.size, True, box)
    return None


def _in_their_own_order(ctx: Context, face: CardFace, grid: Sequence[Item], box: Box) -> Sequence[Item]:
    """Hebrew choices begin on the right even on an English card, and English ones on the left on an Arabic card."""
    words = " ".join((face.text, *face.choices))
    is_contrary = any(map(str.isalpha, words)) and ctx.lettering.reads_from_right(words) != ctx.lettering.from_right
    return mirrored(grid, box.centre[0]) if is_contrary else grid


def _column_counts(choices: int) -> Sequence[int]:
    """Those that leave no row half empty come first."""
    return {2: (2, 1), 3: (3, 1, 2), 4: (2, 1)}.get(choices, (3, 2, 1) if choices % 3 == 0 else (2, 3, 1))


def _widths(rows: list[list[TextBlock]], em: float) -> list[float]:
    return [_INDENT * em + max(row[at].width for row in rows if at < len(row)) for at in range(len(rows[0]))]


def _grid(ctx: Context, color: str, rows: list[list[TextBlock]], box: Box, style: Style, air: float) -> list[Item]:
    """Columns as wide as their choices, centred together at the top of the box."""
    em, columns = style.size * PT, len(rows[0])
    widths = _widths(rows, em)
    gutter = min((box.width - sum(widths)) / max(columns - 1, 1), max(_GUTTER * em, (box.width - sum(widths)) / 3))
    left = box.x + (box.width - sum(widths) - gutter * (columns - 1)) / 2
    small = style._replace(size=style.size * 0.8, weight=800)
    items: list[Item] = []
    y = box.y
    for row in rows:
        for at, block in enumerate(row):
            x, middle, letter = left + sum(widths[:at]) + at * gutter, y + block.line_height / 2, LETTERS[len(items)]
            baseline = middle + ctx.lettering.cap_height(small) / 2
            parts = (
                Shape(circle((x + _BADGE * em, middle), _BADGE * em), color, style.color, width=0.18),
                ctx.lettering.line(letter, x + _BADGE * em, baseline, small, "centre"),
                block.at(x + _INDENT * em, y),
            )
            items.append(Group(parts, label=f"choice:{letter}"))
        y += max(block.height for block in row) + _ROW_GAP * em + air
    return items
