"""Helps to read what YAML has made of loosely typed keys and values."""

from dataclasses import replace

from boardgen.reading.syntax.nodes import Items, Node, Pair, Pairs, Scalar
from boardgen.reading.syntax.quotes import uncurled
from boardgen.reading.syntax.source import Extent


def bare(node: Scalar) -> str:
    """A value that is no prose, without stray spaces or curly quotes."""
    return (uncurled(node.text) or node.text).strip()


def key_text(node: Node) -> str:
    if isinstance(node, Scalar):
        return bare(node)
    if isinstance(node, Items) and all(isinstance(item, Scalar) for item in node.items):
        return ", ".join(map(key_text, node.items))
    return node.typed or "?"


def pairs_of(node: Node) -> list[Pair] | None:
    """A mapping's pairs, also where each has been given a dash as if they were a list."""
    if isinstance(node, Pairs):
        return node.pairs
    if isinstance(node, Items) and all(isinstance(item, Pairs) for item in node.items):
        return [pair for item in node.items if isinstance(item, Pairs) for pair in item.pairs]
    return None


def joined(pair: Pair, words: Pair) -> Pair:
    """In `{text: Stop, wait}`, YAML takes `wait` for a key."""
    assert isinstance(pair.value, Scalar)
    comment = words.key.comment if isinstance(words.key, Scalar) else ""
    text = f"{pair.value.text}{words.loose}"
    return replace(pair, value=replace(pair.value, text=text, comment=comment, extent=reaching(pair.value, words.key)))


def reaching(first: Node, last: Node) -> Extent | None:
    """From the beginning of one node to the end of another."""
    return first.extent and last.extent and first.extent._replace(end=last.extent.end)


def unquoted(node: Node) -> bool:
    return isinstance(node, Scalar) and not node.quoted and not node.empty
