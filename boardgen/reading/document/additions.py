"""Where a new entry goes, and how it is laid out."""

from dataclasses import dataclass

from boardgen.messages import msg
from boardgen.problems import Data, KeyPath
from boardgen.reading.document.notation import Notation
from boardgen.reading.document.slots import Slot, Step, form, kind_under, lowest
from boardgen.reading.document.splices import Splicer, dashed, in_lines, with_comment
from boardgen.reading.document.typed_text import Splice, Uneditable
from boardgen.reading.syntax.nodes import Items, Pairs, Scalar
from boardgen.reading.values.kinds import Either, Kind, ListOf, Prose
from boardgen.reading.values.record import Record
from boardgen.reading.values.user_keyed import UserKeyed

_LONG_TABLES = ("squares", "tracks")


@dataclass(frozen=True)
class Addition:
    """A value at the end of some steps, none of which the file has yet."""

    steps: KeyPath
    value: Data
    comment: str

    def to(self, parent: Slot, splicer: Splicer) -> list[Splice]:
        """The parent must have words of its own, and not be in a short form."""
        node, step = parent.node, self.steps[0]
        kind = parent.kind if parent.children else _holding(parent.declared, step)
        if isinstance(kind, ListOf) and step != len(parent.children):
            raise Uneditable(msg("The list `{key}` has no place `{place}`.", key=parent.step, place=step))
        if isinstance(node, Scalar) or (not parent.children and isinstance(node, Items) != isinstance(kind, ListOf)):
            return self._in_place_of(parent, kind, splicer)
        neighbour, after = _neighbour(parent, self.steps)
        if node.flow:
            words = self._words(kind, splicer.notation)
            if neighbour is None:
                return splicer.words_inside(node, words)
            return splicer.words_beside(neighbour, words, self.comment, after=after)
        if neighbour is None and isinstance(node, Pairs):
            neighbour = Slot(node.merges[-1].value, None, pair=node.merges[-1], holder=node)
        if neighbour is None:
            return self._in_place_of(parent, kind, splicer)
        return splicer.lines_beside(parent, neighbour, self.lines(kind, splicer.notation, neighbour), after=after)

    def _in_place_of(self, parent: Slot, kind: Kind | None, splicer: Splicer) -> list[Splice]:
        """For a value that has no entries: a blank, `none`, `true` or the like."""
        if isinstance(kind, Prose) and parent.data() and not parent.cleared:
            raise Uneditable(
                msg("This `{key}` names no language yet. Give it all of its languages at once.", key=parent.step)
            )
        if parent.key and not parent.in_brackets and _has_lines(kind):
            lines = self.lines(kind, splicer.notation)
            return splicer.lines_under(parent, dashed(lines) if isinstance(kind, ListOf) else lines)
        return splicer.new_value(parent, _nested(kind, self.steps, self.value))

    def _words(self, kind: Kind | None, notation: Notation) -> str:
        """The entry on one line, for a mapping or list of this kind."""
        step, inner_kind = self.steps[0], kind_under(kind, self.steps[0])
        inner = _nested(inner_kind, self.steps[1:], self.value)
        return (
            notation.inline(inner, inner_kind) if isinstance(kind, ListOf) else notation.entry(step, inner, inner_kind)
        )

    def lines(self, kind: Kind | None, notation: Notation, like: Slot | None = None) -> list[str]:
        """The entry's lines, without a dash. Its value has lines of its own if that of `like` does."""
        step, rest = self.steps[0], self.steps[1:]
        inner_kind = kind_under(kind, step)
        inner = _nested(inner_kind, rest, self.value)
        if rest and _has_lines(table := _holding(inner_kind, rest[0])):
            below = Addition(rest, self.value, self.comment).lines(table, notation)
            below = dashed(below) if isinstance(table, ListOf) else below
            return below if isinstance(kind, ListOf) else notation.under(step, below)
        if (
            like
            and like.declared is inner_kind
            and in_lines(like.node)
            and (below := notation.lines(inner, inner_kind))
        ):
            return with_comment(below if isinstance(kind, ListOf) else notation.under(step, below), self.comment)
        if not isinstance(kind, ListOf) and (below := notation.spread(inner, inner_kind)):
            return with_comment(notation.under(step, below), self.comment)
        return with_comment([self._words(kind, notation)], self.comment)


def _holding(kind: Kind | None, step: Step) -> Kind | None:
    """Of a key's two forms, the one that has this step."""
    if isinstance(kind, Either):
        return form(kind, Items if isinstance(step, int) else Pairs)
    return kind


def _nested(kind: Kind | None, steps: KeyPath, value: Data) -> Data:
    """The value for a key of this kind that holds `value` at these steps, and nothing else."""
    if not steps:
        return value
    kind = _holding(kind, steps[0])
    inner = _nested(kind_under(kind, steps[0]), steps[1:], value)
    if not isinstance(kind, ListOf):
        return {steps[0]: inner}
    if steps[0] != 0:
        raise Uneditable(msg("A list that is empty has no place `{place}`.", place=steps[0]))
    return [inner]


def _has_lines(kind: Kind | None) -> bool:
    """Whether a new mapping gets a line for each entry: a table such as `squares` does, and so does a track."""
    if isinstance(kind, Record) and kind.name == "track":
        return True
    return isinstance(kind, UserKeyed) or (isinstance(kind, ListOf) and isinstance(kind.item, Record))


def _neighbour(parent: Slot, steps: KeyPath) -> tuple[Slot | None, bool]:
    """The entry next to which a new one goes, and whether after it. Squares go in order, and settings before tables."""
    own = [child for child in parent.children if not (child.pair and child.pair.borrowed)]
    if (number := lowest(parent.names_of(steps[0]))) is not None:
        later = [child for child in own if (lowest(child.names) or 0) > number]
    elif steps[0] in _LONG_TABLES or steps[1:]:
        later = []
    else:
        later = [child for child in own if child.names.intersection(_LONG_TABLES)]
    earlier = [child for child in own if not later or child.start < later[0].start]
    return (earlier[-1], True) if earlier else (own[0], False) if own else (None, True)
