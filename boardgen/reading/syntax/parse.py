"""Reads a user's YAML into a tree that knows where each of its parts stands."""

from typing import NamedTuple

from boardgen.reading.complaints import Complaints
from boardgen.reading.syntax.nodes import Node, Stuck, build_tree
from boardgen.reading.syntax.source import SourceText
from boardgen.reading.syntax.tidy import IsKey, tidy


class Parsed(NamedTuple):
    root: Node | None
    whole: bool
    """False if lines had to be left out."""
    source: SourceText


def parse(text: str, file: str, is_key: IsKey, complaints: Complaints) -> Parsed:
    source = SourceText(text.split("\n"), tidy(text, is_key), set())
    try:
        return Parsed(build_tree(source, file), True, source)
    except Stuck as stuck:
        from boardgen.reading.syntax.repair import repaired

        return Parsed(*repaired(source, stuck, file, is_key, complaints))
