"""Gives a part of a file words of its own, so that changing it changes nothing else.

Parts are shared by aliases (`*name`), by `<<`, and by keys that name several squares or throws. None of these splices
changes what the file means.
"""

import re
from collections.abc import Iterator

from boardgen.reading.document.slots import Names, Slot, lowest
from boardgen.reading.document.splices import Splicer, in_lines
from boardgen.reading.document.typed_text import Splice
from boardgen.reading.spelling import grouped, parts
from boardgen.reading.syntax.nodes import Items, Node, Pairs, extent_of
from boardgen.reading.syntax.source import Extent


def aliases(node: Node) -> Iterator[Node]:
    if extent_of(node).original:
        yield node
    elif isinstance(node, Items):
        for item in node.items:
            yield from aliases(item)
    elif isinstance(node, Pairs):
        for pair in [*node.pairs, *node.merges]:
            if not pair.borrowed:
                yield from (*aliases(pair.key), *aliases(pair.value))


def written_out(root: Slot, alias: Node, splicer: Splicer, anchor: str = "") -> list[Splice]:
    """Puts what an alias repeats in its place."""
    extent = extent_of(alias)
    same = (slot for slot in root.walk() if slot.node.extent == extent.original)
    slot = next(same, Slot(alias, None))
    words = splicer.notation.inline(slot.data(), slot.declared)
    return [Splice(extent.start, extent.end, f"&{anchor} {words}" if anchor else words)]


def anchor_moved(root: Slot, start: int, end: int, splicer: Splicer) -> list[Splice]:
    """If a node that overlaps this stretch is repeated elsewhere, its first repetition becomes the original."""
    repeats = sorted(aliases(root.node), key=lambda alias: extent_of(alias).start)
    for alias in repeats:
        extent = extent_of(alias)
        original = extent.original
        if original and original.start <= end and start < original.end and not start <= extent.start < end:
            others = [each for each in repeats if each is not alias and extent_of(each).original == original]
            if not any(extent_of(each).start < extent.start for each in others):
                return [_unanchored(original), *written_out(root, alias, splicer, original.anchor if others else "")]
            return written_out(root, alias, splicer)
    return []


def _unanchored(node: Extent) -> Splice:
    found = re.compile(rf" *&{re.escape(node.anchor)}(?= *(#.*)?\n)|&{re.escape(node.anchor)} *")
    anchor = found.search(node.source.text, max(node.start - 1, 0))
    assert anchor
    return Splice(*anchor.span())


def merge_written_out(root: Slot, parent: Slot, mapping: Pairs, splicer: Splicer) -> list[Splice]:
    """Puts the entries that `<<` brings in its place."""
    merge, *others = (Slot(pair.value, None, "<<", pair=pair, holder=mapping) for pair in mapping.merges)
    if moved := next(
        filter(None, (anchor_moved(root, each.start, each.end, splicer) for each in [merge, *others])), None
    ):
        return moved
    borrowed = [child for child in parent.children if child.holder is mapping and child.pair and child.pair.borrowed]
    entries = [
        splicer.notation.entry(child.step, child.data(), child.declared) for child in borrowed if not child.blank
    ]
    if not entries:
        return splicer.without(parent, merge)
    between = ", " if mapping.flow else "\n" + " " * len(splicer.source.before(merge.start))
    return [Splice(merge.start, merge.end, between.join(entries))]


def spelt(names: Names) -> str:
    """A key for these squares or throws."""
    numbers = [name for name in names if isinstance(name, int)]
    return ", ".join(map(str, grouped(numbers) or sorted(map(str, names))))


def key_without(parent: Slot, group: Slot, leaving: Names) -> str:
    """A group's key without some of its members. The rest stay as they were typed."""
    named = [(part, parent.names_of(part)) for part in parts(str(group.step))]
    return ", ".join(filter(None, (spelt(names - leaving) if names & leaving else part for part, names in named)))


def split_off(parent: Slot, group: Slot, leaving: Names, splicer: Splicer) -> list[Splice]:
    """Gives some members of a group an entry like it, right next to it."""
    keys = [key_without(parent, group, leaving), spelt(leaving)]
    if lowest(leaving) is not None and lowest(leaving) == lowest(group.names):
        keys.reverse()
    rest, (key,) = (splicer.new_key(group, each) for each in keys)
    source = splicer.source
    if group.in_brackets:
        return [*rest, *splicer.words_beside(group, key.words + source.text[key.end : group.end], "", after=True)]
    assert in_lines(parent.node)
    first, *below = (key.words + source.text[key.end : source.line_end(group.end)]).split("\n")
    margin = len(source.before(group.start))
    lines = [first, *(re.sub(f"^ {{0,{margin}}}", "", line) for line in below)]
    return [*rest, *splicer.lines_beside(parent, group, lines, after=True)]
