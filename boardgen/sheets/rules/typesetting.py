"""How each kind of section and rule is set in type, at 10 pt."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial

from boardgen.drawing.color import BLACK, WHITE, mix, readable_on
from boardgen.drawing.plane import PT, Box
from boardgen.drawing.scene import Group, Item, Shape
from boardgen.drawing.shapes import circle, polyline, rect
from boardgen.drawing.text.lettering import Phrase, Style, TextBlock
from boardgen.problems import Where
from boardgen.sheets.context import Context
from boardgen.sheets.parts.looks import track_color
from boardgen.sheets.rules import rule_pictures
from boardgen.sheets.rules.flow import Slab
from boardgen.sheets.rules.showcase import Showcase
from boardgen.sheets.stock_icons import own_icon
from boardgen.sheets.type_sizes import is_large_print, smallest_type
from boardgen.wording.rulebook import Chapter, Part, Rule, Rulebook

_LEADING = 1.24
_SMALL = 8.6
"""Small print, which is 7 pt at the least zoom."""
_PICTURE = 12.5
_SECTION_GAP = 4.0
_MOST_LINES = 14
"""A longer paragraph may be split between columns."""
_TALLEST_PANEL = 90.0
_TALLEST_SIGN = 1.9
"""In ems."""

Painter = Callable[[float, float], Sequence[Item]]


def _nothing(x: float, y: float) -> Sequence[Item]:
    return ()


class Setter:
    def __init__(self, ctx: Context, showcase: Showcase) -> None:
        self.showcase = showcase
        self.ctx, self.lettering, self.palette = ctx, ctx.lettering, ctx.theme.palette
        self.body = Style(size=10, weight=450, color=self.palette.ink)
        self.bold = self.body._replace(weight=800)
        self.aside = self.body._replace(italic=True, color=self.palette.soft_ink)
        self.title = Style("title", 15, ctx.theme.fonts.title_weight, color=self.palette.accent)
        self.file = Where(ctx.game.file)
        self._sign = cache(partial(rule_pictures.square_sign, ctx))
        """Each rule is set several times, in search of the best columns."""

    def aim(self, book: Rulebook, width: float) -> list[Slab]:
        """A tinted box with the aim and the summary, under the story."""
        game, theme = self.ctx.game, self.ctx.theme
        slabs: list[Slab] = []
        if is_large_print(self.ctx):  # the banner has no room for its badges
            facts = " · ".join(text.replace(" ", "\xa0") for _, text in book.badges)
            slabs += self._paragraph(self.lettering.block(facts, width, self.bold, "centre", where=self.file), 0, 0)
        if book.story:
            where = game.story.where if game.story else None
            slabs += self._paragraph(
                self.lettering.block(book.story, width - 8, self.aside, "centre", _LEADING, where), 4, 1.5 * len(slabs)
            )
        heading = self.lettering.block(self.ctx.words.say("leaflet.aim.heading"), width / 3, self.title, leading=1.1)
        indent = 15 + heading.width + 4
        room, where = width - indent - 3, game.summary.where if game.summary else self.file
        goal = self.lettering.block(book.aim, room, self.bold._replace(size=11.5), leading=1.2, where=self.file)
        summary = self.lettering.block(book.summary, room, self.body._replace(size=9.5), leading=1.2, where=where)
        below = len(summary.lines) > 3
        if below and is_large_print(self.ctx):
            summary = self.lettering.block(book.summary, width, self.body, leading=1.2, where=where)
        filled = goal.height + (0 if below else summary.height)
        height = max(9, heading.height, filled) + 3.4

        def draw(x: float, y: float) -> list[Item]:
            top = y + (height - filled) / 2
            return [
                self._tinted(Box(x, y, width, height)),
                self.ctx.icon(
                    theme.icons.get("finish") or own_icon("trophy"),
                    Box(x + 2.6, y + height / 2 - 5, 10, 10),
                ),
                heading.at(x + 15, y + (height - heading.height) / 2),
                goal.at(x + indent, top),
                *([] if below else [summary.at(x + indent, top + goal.height)]),
            ]

        slabs.append(Slab(height, draw, 2.2))
        return [*slabs, *(self._paragraph(summary, indent if summary.room < width else 0, 2) if below else ())]

    def _tinted(self, box: Box) -> Item:
        edge = mix(self.palette.tint, self.palette.edge, 0.3)
        return Shape(rect(box, self.ctx.theme.style.corner), self.palette.tint, edge, 0.25)

    def part_heading(self, part: Part, width: float) -> Slab:
        """A bar in the track's colour."""
        color = mix(track_color(self.ctx, part.track), WHITE, 0.55) if part.track else self.palette.tint
        style = self.title._replace(size=18, color=self.palette.ink)
        words = [Phrase(part.heading), Phrase(f"\u2002 {part.detail}".rstrip(), self.bold._replace(size=11))]

        def draw(x: float, y: float) -> list[Item]:
            bar = Box(x, y, width, 10)
            return [
                Shape(rect(bar, self.ctx.theme.style.corner), color, edge=0.35),
                self.lettering.fit(words, bar.inset(4, 0.5), style, align="left", where=self.file).item,
            ]

        return Slab(10, draw, 1.5 * _SECTION_GAP, "heading")

    def section(self, section: Chapter, part: Part, width: float) -> list[Slab]:
        after_a_track = len(self.ctx.game.tracks) > 1  # whose part the end of the game must not seem to belong to
        boxed = section.style == "panel" and (section.key != "win" or after_a_track)
        if boxed and (panel := self._panel(section, part, width)).height <= _TALLEST_PANEL:
            return [panel]
        return [*self.opening(section, part, width), *self.rules(section, part, width)]

    def opening(self, section: Chapter, part: Part, width: float, ruled: bool = True) -> list[Slab]:
        """The heading, with a dotted line to the end of its column, and the words that open the section."""
        color = self._accent(part)
        style = self.title._replace(color=color, size=13 if section.style == "notes" else 15)

        def draw(x: float, y: float) -> list[Item]:
            fitted = self.lettering.fit(section.heading, Box(x, y - 0.6, width, 7), style, align="left", leading=1.1)
            start = fitted.box.right + 2.5
            if not ruled or start > x + width - 5:
                return [fitted.item]
            line = polyline([(start, y + 3.7), (x + width - 0.3, y + 3.7)])
            dots = Shape(line, stroke=mix(color, WHITE, 0.45), width=0.55, dash=(0.01, 1.5), role="mark")
            return [fitted.item, dots]

        slabs = [Slab(6 * self.lettering.air(section.heading), draw, _SECTION_GAP, "heading")]
        if section.intro:
            intro = self.lettering.block(section.intro, width, self.aside._replace(size=_SMALL), leading=_LEADING)
            slabs += [slab._replace(role="heading") for slab in self._paragraph(intro, 0, 0.3)]
        return slabs

    def rules(self, section: Chapter, part: Part, width: float, even: bool = False) -> list[Slab]:
        """With `even`, a column may as well begin with any of the rules."""
        if section.style == "list":
            return self.showcase.slabs(width)
        slabs: list[Slab] = []
        numbered = sum(not rule.remark for rule in section.rules) > 1
        for number, rule in enumerate(section.rules, 1):
            if section.style == "steps" and numbered and not rule.remark:
                block = self._block(self._spans(rule), width - 6.4, rule)
                first, *rest = self._paragraph(block, 6.4, 1.1, self._number(number, part))
            elif section.style == "notes":
                block = self._block(
                    [Phrase(self.ctx.words.phrases.unbroken(rule.text))],
                    width - 3.4,
                    rule,
                    self.body._replace(size=_SMALL),
                )
                first, *rest = self._paragraph(block, 3.4, 0.8, self._bullet(part, block))
            elif rule.squares or rule.throw or rule.faces or rule.icon:
                first, *rest = self._entry(rule, part, width, signed=section.key == "squares")
            else:
                first, *rest = self._paragraph(self._block(self._spans(rule), width, rule), 0, 1.5)
            if rule.remark and slabs:
                slabs[-1] = slabs[-1]._replace(role="heading")  # so that no column begins with the remark
            slabs += [first._replace(role="opening") if even else first, *rest]
        return slabs

    def _accent(self, part: Part) -> str:
        return mix(track_color(self.ctx, part.track), BLACK, 0.25) if part.track else self.palette.accent

    def _block(self, spans: Sequence[Phrase], width: float, rule: Rule, style: Style | None = None) -> TextBlock:
        return self.lettering.block(spans, width, style or self.body, leading=_LEADING, where=rule.where or self.file)

    def _spans(self, rule: Rule, labelled: bool = True) -> list[Phrase]:
        spaced = self.ctx.words.phrases.spaced
        spans = [*self._mark(rule), Phrase(spaced(rule.label), self.bold)] if labelled else []
        spans += [Phrase(spaced(rule.story), self.aside)]
        pieces = re.split(f"({'|'.join(map(re.escape, rule.stress))})", rule.text) if rule.stress else [rule.text]
        unbroken = self.ctx.words.phrases.unbroken
        spans += [Phrase(unbroken(piece), self.bold if at % 2 else None) for at, piece in enumerate(pieces)]
        if rule.before:
            spans.append(
                Phrase(
                    "\n" + self.ctx.words.say("rules.changes.before", rule=rule.before),
                    self.aside._replace(size=_SMALL),
                )
            )
        return [span for span in spans if span.text or span.item]

    def _mark(self, rule: Rule) -> list[Phrase]:
        if rule.mark is None:
            return []
        item, box = rule_pictures.tag(self.ctx, self.ctx.words.say(f"rules.changes.{rule.mark}"))
        return [Phrase(item=item, box=box, ems=1.05), Phrase(" ")]

    def _paragraph(self, block: TextBlock, indent: float, gap: float, beside: Painter = _nothing) -> Iterator[Slab]:
        def slab(lines: TextBlock, beside: Painter, gap: float) -> Slab:
            return Slab(lines.height, lambda x, y: [*beside(x, y), lines.at(x + indent, y)], gap)

        step = _MOST_LINES if len(block.lines) <= _MOST_LINES else 4
        for at in range(0, max(1, len(block.lines)), step):
            yield slab(block._replace(lines=block.lines[at : at + step]), _nothing if at else beside, 0 if at else gap)

    def _number(self, number: int, part: Part) -> Painter:
        color = self._accent(part)
        solid = self.ctx.ink == "color"
        style = self.bold._replace(size=_SMALL, color=readable_on(color, self.palette.ink, WHITE) if solid else color)

        def draw(x: float, y: float) -> list[Item]:
            baseline = y + 2.2 + self.lettering.cap_height(style) / 2
            disc = Shape(circle((x + 2.3, y + 2.2), 2.15), color if solid else WHITE, color, 0.25)
            return [disc, self.lettering.line(str(number), x + 2.3, baseline, style, "centre")]

        return draw

    def _bullet(self, part: Part, block: TextBlock) -> Painter:
        return lambda x, y: [Shape(circle((x + 1, y + block.line_height / 2), 0.65), self._accent(part), role="mark")]

    def _entry(self, rule: Rule, part: Part, width: float, signed: bool) -> list[Slab]:
        """A picture, and beside it a name with the squares' numbers and their sign, then the rule."""
        indent = _PICTURE + 2.8
        text = self._block(self._spans(rule, labelled=not rule.label), width - indent, rule)
        sign = self._sign(rule.track.key, rule.squares) if signed and rule.track else None
        spans = [
            Phrase(rule.label),
            Phrase(f"\u00a0 {rule.detail}", self.bold._replace(size=9.5, color=self._accent(part))),
        ]
        spans = spans if rule.detail else spans[:1]
        ems = 1.2
        if sign and is_large_print(self.ctx):  # as high as its digits need, if a line can take that
            ems = max(ems, self.ctx.smallest_type / smallest_type(sign[:1]) * sign[1].height / (10.5 * PT) + 0.01)
            sign = sign if ems <= _TALLEST_SIGN else None
        spans += [Phrase("\u00a0 "), Phrase(item=sign[0], box=sign[1], ems=ems)] if sign else []
        name = self._block([*self._mark(rule), *spans], width - indent, rule, self.bold._replace(size=10.5))
        name = name._replace(leading=ems + 0.1) if sign and ems > _LEADING else name
        name = name if rule.label else name._replace(lines=())
        if len(name.lines) > _MOST_LINES // 2:
            return [*self._paragraph(name, indent, 2), *self._paragraph(text, indent, 0)]
        first, *rest = self._paragraph(text, indent, 0)
        above = name.height + (0.3 if sign else 0)
        side = _PICTURE if rule.label or not rule.throw else 7.0
        height = max(side + 0.4, above + first.height)

        def draw(x: float, y: float) -> list[Item]:
            top = y + (height - above - first.height) / 2
            picture = rule_pictures.rule_picture(self.ctx, rule, Box(x, y + 0.4, _PICTURE, side))
            return [
                Group((picture,), label="pictured", upright=True),
                name.at(x + indent, top),
                *first.draw(x, top + above),
            ]

        return [Slab(height, draw, 2.4), *rest]

    def _panel(self, section: Chapter, part: Part, width: float) -> Slab:
        """A tinted box, for what must not be missed."""
        pad = 3.0
        indent = pad + 0.5
        inner = width - indent - pad
        slabs = [*self.opening(section, part, inner, ruled=False), *self.rules(section, part, inner)]
        filled = sum(slab.height + 0.6 for slab in slabs) - 1
        height = filled + 2 * pad - 1

        def draw(x: float, y: float) -> list[Item]:
            items = [self._tinted(Box(x, y, width, height))]
            y += (height - filled) / 2 - 0.2
            for slab in slabs:
                items += slab.draw(x + indent, y)
                y += slab.height + 0.6
            return items

        return Slab(height, draw, _SECTION_GAP, "opening")
