"""Imports point one way, and no Python knows a particular game."""

import ast
import re
from functools import cache
from pathlib import Path

PACKAGE = Path(__file__).parents[1] / "boardgen"
BASE = {"problems", "resources", "icons", "jobs", "job_loop"}
MAY_IMPORT = {
    "model": set(),
    "reading": {"model"},
    "engine": {"model"},
    "bots": {"model", "engine"},
    "analysis": {"model", "reading.complaints", "engine", "bots"},
    "tuning": {"model", "reading", "analysis"},
    "drawing": {"model", "reading"},
    "themes": {"model", "reading", "drawing"},
    "layout": {"model", "drawing.plane"},
    "wording": {"model", "reading", "engine.events"},
    "sheets": {"model", "reading", "layout", "drawing", "themes", "wording", "analysis.report"},
    "printing": {"model", "reading", "drawing", "sheets", "analysis.report"},
    "pipeline": {"model", "reading", "analysis", "tuning", "themes", "printing"},
    "_api": {"model", "analysis", "printing.options", "pipeline"},
    "preview": {"model", "reading", "analysis", "drawing", "themes", "printing", "pipeline"},
}


@cache
def trees():
    return [(path.relative_to(PACKAGE), ast.parse(path.read_text(encoding="utf-8"))) for path in PACKAGE.rglob("*.py")]


def test_imports_point_one_way():
    wrong = []
    for path, tree in trees():
        layer = path.parts[0].removesuffix(".py")
        if layer in ("cli", "__init__", "__main__"):
            continue
        allowed = tuple(f"boardgen.{name}." for name in {layer, *BASE, *(() if layer in BASE else MAY_IMPORT[layer])})
        for node in ast.walk(tree):
            if isinstance(node, ast.ImportFrom | ast.Import):
                prefix = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
                names = [f"{prefix}{alias.name}." for alias in node.names]
                wrong += [(str(path), n) for n in names if n.startswith("boardgen.") and not n.startswith(allowed)]
    assert wrong == []


def test_no_private_name_leaves_its_module():
    imports = [(path, node) for path, tree in trees() for node in ast.walk(tree) if isinstance(node, ast.ImportFrom)]
    assert [(path, each.name) for path, node in imports for each in node.names if re.match("_[^_]", each.name)] == []


def test_no_python_tests_for_a_shipped_game():
    """Messages may give a goose as an example, but no name or comparison may hold one."""
    for path, tree in trees():
        for node in ast.walk(tree):
            if isinstance(node, ast.Compare | ast.Name | ast.Attribute):
                assert not re.search("goose|ducat", ast.unparse(node), re.IGNORECASE), (path, node.lineno)
