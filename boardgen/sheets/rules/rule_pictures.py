"""The small pictures of a rule sheet: squares, signs, dice faces and the tags on changed rules."""

from boardgen.drawing.characters import in_capitals
from boardgen.drawing.color import WHITE
from boardgen.drawing.plane import Box
from boardgen.drawing.scene import Group, Item, Shape
from boardgen.drawing.shapes import circle, fitting, polygon, polyline, rect
from boardgen.drawing.text.lettering import Style
from boardgen.model.dice import Faces, WordFace
from boardgen.model.track import Track
from boardgen.sheets.context import Context
from boardgen.sheets.parts.face_pictures import face_picture
from boardgen.sheets.parts.glyphs import placed
from boardgen.sheets.parts.labels import best_plate
from boardgen.sheets.parts.looks import square_look
from boardgen.sheets.parts.signs import Speller
from boardgen.sheets.parts.swatches import bare_tile, swatch
from boardgen.sheets.stock_icons import own_icon
from boardgen.wording.rulebook import Rule

_SIGN = Box(0, 0, 60, 5)
"""What a sign is drawn in, before it is set in a line."""


def rule_picture(ctx: Context, rule: Rule, box: Box) -> Item:
    theme, track = ctx.theme, rule.track
    if track and (
        faces := rule.faces or (rule.throw and tuple(f for f in rule.throw.numbers if isinstance(f, WordFace)))
    ):
        return _faces(ctx, track, faces, box)
    if track and rule.throw:
        return placed(Speller(ctx, track).throw(rule.throw), box)
    if rule.icon is None:
        assert track
        return tile(ctx, track, rule.squares[0], box)
    icon = (theme.icons.get(rule.icon) or own_icon(rule.icon)) if isinstance(rule.icon, str) else rule.icon
    if track is None:
        return ctx.icon(icon, box, recolor={theme.key_color: theme.palette.finish})
    fill = square_look(ctx, track, rule.squares[0]).fill
    disc = Shape(circle(box.centre, box.width / 2), fill, theme.palette.edge, theme.strokes.fine)
    return Group((disc, ctx.icon(icon, box.inset(box.width * 0.16))))


def _faces(ctx: Context, track: Track, faces: Faces, box: Box) -> Item:
    """One fills the box. Of more, up to four are shown, two by two."""
    if len(faces) == 1:
        return face_picture(ctx, track, faces[0], box)
    shown = faces[:4]
    share = 0.6 if len(shown) == 2 else 0.49
    corners = ((0, 0), (1, 1)) if len(shown) == 2 else ((0, 0), (1, 0), (0.5 * (len(shown) == 3), 1), (1, 1))
    width, height = share * box.width, share * box.height
    parts = (Box(box.x + x * (box.width - width), box.y + y * (box.height - height), width, height) for x, y in corners)
    return Group(tuple(face_picture(ctx, track, face, part) for face, part in zip(shown, parts, strict=False)))


def tile(ctx: Context, track: Track, number: int, box: Box) -> Item:
    """A square in miniature. One with neither a picture nor a sign shows its number, or that it has writing on it."""
    square, look = track.square(number), square_look(ctx, track, number)
    if look.icon or square.acts or not (track.numbers or square.text):
        return swatch(ctx, track, number, box)
    ground = bare_tile(ctx, box, look.fill)
    if square.text:
        return Group((ground, Group(_speech_bubble(ctx), fitting(Box(0, 0, 14, 14), box))))
    style = Style(size=box.height * 1.1, weight=800, color=look.text)
    return Group((ground, ctx.lettering.fit(str(number), box.inset(1), style).item))


def _speech_bubble(ctx: Context) -> tuple[Item, ...]:
    """With lines for words, on a square of 14."""
    palette, body, tail = ctx.theme.palette, rect(Box(2, 2.5, 10, 7), 2.2), polygon([(4.6, 9), (4, 11.8), (7.6, 9)])
    lines = polyline([(4.3, 5), (9.7, 5)]) + polyline([(4.3, 7.1), (8, 7.1)])
    return (
        *(Shape(part, stroke=palette.ink, width=0.8, role="mark") for part in (body, tail)),
        *(Shape(part, WHITE, edge=0) for part in (body, tail)),
        Shape(lines, stroke=palette.accent, width=0.7, role="mark"),
    )


def square_sign(ctx: Context, track_key: str, squares: tuple[int, ...]) -> tuple[Item, Box] | None:
    """The sign that the board gives these squares, unless their picture is that sign or it differs among them."""
    track = ctx.game.track(track_key)
    if not (look := square_look(ctx, track, squares[0])).icon:
        return None
    first, *others = map(track.square, squares)
    if any(
        (each.effects, each.passing, each.sent_by) != (first.effects, first.passing, first.sent_by) for each in others
    ):
        return None
    origin = squares[0] if len(squares) == 1 or ctx.game.route(track).is_ring else None
    if not (words := Speller(ctx, track, origin).beside_picture(squares[0], look)):
        return None
    plate = best_plate(words, _SIGN)
    box = plate.taken_in(_SIGN)
    return (plate.draw(ctx, _SIGN), box) if box.width < 8 * box.height else None


def tag(ctx: Context, word: str) -> tuple[Item, Box]:
    """A word on a small solid label."""
    style, word = Style(size=7.5, weight=800, color=WHITE), in_capitals(word, ctx.words.language)
    box = Box(0, 0, ctx.lettering.width(word, style) + 2.6, 3.8)
    baseline = box.centre[1] + ctx.lettering.cap_height(style) / 2
    plate = Shape(rect(box, 1.1), ctx.theme.palette.forward_arrow, role="mark")
    return Group((plate, ctx.lettering.line(word, 1.3, baseline, style)), label="mark"), box
