"""Every template that the package can show, and what each catalogue has of them.

`python tests/support/message_templates.py de` lists what German lacks, ready to be filled in, and what it should drop.
"""

import ast
import json
import re
import sys
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from string import Formatter

import boardgen
from boardgen.catalogues import catalogue_files, read_catalogue
from boardgen.messages import fixed
from boardgen.reading.keys.game_keys import GAME

PACKAGE = Path(boardgen.__file__).parent


@dataclass(frozen=True)
class Call:
    """One use of `msg` or `fixed`. `template` is None for a `msg` that does not write it out."""

    place: str
    template: str | None
    names: frozenset[str]
    is_in_f_string: bool


@cache
def calls() -> list[Call]:
    found = []
    for path in sorted(PACKAGE.rglob("*.py")):
        if not re.search(r"\b(msg|fixed)\(", source := path.read_text(encoding="utf-8")):
            continue
        nodes = [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call | ast.FormattedValue)]
        flattened = {node.value for node in nodes if isinstance(node, ast.FormattedValue)}
        for node in sorted(nodes, key=lambda node: (node.lineno, node.col_offset)):
            name = node.func.id if isinstance(node, ast.Call) and isinstance(node.func, ast.Name) else None
            if name in ("msg", "fixed"):
                words = node.args[0].value if isinstance(node.args[0], ast.Constant) else None
                template = words if name == "msg" else fixed(words or "").template
                place = f"{path.relative_to(PACKAGE).as_posix()}:{node.lineno}"
                found.append(Call(place, template, frozenset(each.arg for each in node.keywords), node in flattened))
    return found


def descriptions():
    """Of every key of a game. The schema reaches them all."""
    GAME.schema(definitions := {})
    for definition in definitions.values():
        for key in definition.get("anyOf", [definition])[0].get("properties", {}).values():
            yield fixed(key.get("description", ""))


@cache
def templates() -> dict[str, str]:
    """Each one that has words to translate, with the place of its first use."""
    found = {}
    for call in calls():
        found.setdefault(call.template or "", call.place)
    for message in descriptions():
        found.setdefault(message.template, "the table of keys")
    return {template: place for template, place in found.items() if has_words(template)}


def has_words(template):
    parts = Formatter().parse(template)
    return any(any(map(str.isalpha, words)) or "|" in (spec or "") for words, _, spec, _ in parts)


def fields(template):
    """The values that a template prints, each with its format, and the names of those that choose a form."""
    found = [(name.lower(), spec) for _, name, spec, _ in Formatter().parse(template) if name is not None]
    return {each for each in found if "|" not in each[1]}, {name for name, spec in found if "|" in spec}


def translations(language):
    return read_catalogue(catalogue_files()[language]).templates


def missing(language):
    return [template for template in templates() if not translations(language).get(template)]


def stale(language):
    return [template for template in translations(language) if template not in templates()]


if __name__ == "__main__":
    sys.stdout.reconfigure(encoding="utf-8")
    for code in sys.argv[1:] or catalogue_files():
        print(f"# {code}: {len(missing(code))} of {len(templates())} missing, {len(stale(code))} no longer used")
        for each in missing(code):
            print(f'  # {templates()[each]}\n  {json.dumps(each, ensure_ascii=False)}:\n    ""')
        for each in stale(code):
            print(f"# no longer used: {json.dumps(each, ensure_ascii=False)}")
