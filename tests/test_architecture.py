"""Imports point one way, names and folders stay clear, and no Python knows a particular game."""

import ast
import re
from collections import Counter, defaultdict
from functools import cache
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

import pytest

from boardgen.cli.arguments import parser

PACKAGE = Path(__file__).parents[1] / "boardgen"
MOST_MODULES = 14
MOST_ENGINE_LINES = 2000
BASE = {"problems", "messages", "catalogues", "resources", "file_names", "icons", "jobs", "job_loop"}
EXAMPLES = {"engine.events", "survey.examples"}
MAY_IMPORT = {
    "model": set(),
    "reading": {"model"},
    "engine": {"model"},
    "survey": {"model", "engine"},
    "bots": {"model", "engine", "survey"},
    "analysis": {"model", "reading.complaints", "reading.syntax.trusted", "engine", "survey", "bots"},
    "tuning": {"model", "reading", "analysis"},
    "drawing": {"model", "reading"},
    "themes": {"model", "reading", "drawing"},
    "layout": {"model", "drawing.plane", "drawing.svg.svg_lines"},
    "wording": {"model", "reading", "engine.events", "survey.happenings", "survey.examples"},
    "sheets": {"model", "reading", "layout", "drawing", "themes", "wording", "analysis.report", *EXAMPLES},
    "printing": {"model", "reading", "drawing", "sheets", "analysis.report"},
    "pipeline": {"model", "reading", "analysis", "tuning", "themes", "printing"},
    "_api": {"model", "analysis", "printing.options", "pipeline"},
    "preview": {"model", "reading", "engine", "bots", "analysis", "tuning", "wording", "pipeline"}
    | {"layout", "drawing", "themes", "sheets", "printing"},
}


@cache
def trees():
    return [(path.relative_to(PACKAGE), ast.parse(path.read_text(encoding="utf-8"))) for path in PACKAGE.rglob("*.py")]


@cache
def nodes_of(tree):
    return list(ast.walk(tree))


def modules():
    return [path for path, _ in trees() if path.stem != "__init__"]


def module_name(path):
    return ".".join(("boardgen", *path.with_suffix("").parts)).removesuffix(".__init__")


def imported(tree):
    """The full names of all that a module takes from the package, wherever it does so."""
    for node in nodes_of(tree):
        if isinstance(node, ast.ImportFrom | ast.Import):
            assert not getattr(node, "level", 0), "imports give the full name"
            prefix = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
            yield from (name for alias in node.names if (name := prefix + alias.name).startswith("boardgen."))


def test_imports_point_one_way():
    wrong = []
    for path, tree in trees():
        layer = path.parts[0].removesuffix(".py")
        if layer in ("cli", "__init__", "__main__"):
            continue
        allowed = tuple(f"boardgen.{name}." for name in {layer, *BASE, *(() if layer in BASE else MAY_IMPORT[layer])})
        wrong += [(str(path), name) for name in imported(tree) if not f"{name}.".startswith(allowed)]
    assert wrong == []


def test_no_private_name_leaves_its_module():
    imports = [(path, node) for path, tree in trees() for node in nodes_of(tree) if isinstance(node, ast.ImportFrom)]
    assert [(path, each.name) for path, node in imports for each in node.names if re.match("_[^_]", each.name)] == []


def test_no_python_tests_for_a_shipped_game():
    """Messages may give a goose as an example, but no name or comparison may hold one."""
    for path, tree in trees():
        mentions_one = re.search("goose|ducat", (PACKAGE / path).read_text(encoding="utf-8"), re.IGNORECASE)
        for node in nodes_of(tree) if mentions_one else ():
            if isinstance(node, ast.Compare | ast.Name | ast.Attribute):
                assert not re.search("goose|ducat", ast.unparse(node), re.IGNORECASE), (path, node.lineno)


def repeated(places):
    """Of pairs of a name and where it is, the names that are in several places."""
    found = defaultdict(list)
    for name, path in places:
        found[name].append(path.as_posix())
    return {name: sorted(paths) for name, paths in found.items() if len(paths) > 1}


def test_no_modules_import_each_other_in_a_circle():
    """Imports inside functions and those only for types count too."""
    named = {module_name(path): tree for path, tree in trees()}

    def home(name):
        return name if name in named else name.rpartition(".")[0]

    graph = {module: {home(name) for name in imported(tree)} - {module} for module, tree in named.items()}
    try:
        TopologicalSorter(graph).prepare()
    except CycleError as error:
        pytest.fail(" is imported by ".join(error.args[1]))


def test_no_two_classes_share_a_name():
    nodes = [(node, path) for path, tree in trees() for node in nodes_of(tree)]
    assert repeated((node.name, path) for node, path in nodes if isinstance(node, ast.ClassDef)) == {}


def test_no_two_modules_share_a_name():
    """A command's module bears the command's name, whatever else does."""
    commands = {Path("cli", f"{name}.py") for name in parser().commands}
    assert repeated((path.stem, path) for path in modules() if path not in commands) == {}


def test_no_folder_is_a_heap():
    """Each command needs a module in `cli`, so these do not count."""
    commands = {Path("cli", f"{name}.py") for name in parser().commands}
    sizes = Counter(path.parent.as_posix() for path in modules() if path not in commands)
    assert {folder: size for folder, size in sizes.items() if size > MOST_MODULES} == {}


def test_the_engine_can_be_read_in_one_sitting():
    files = (PACKAGE / "engine").rglob("*.py")
    assert 0 < sum(len(path.read_text(encoding="utf-8").splitlines()) for path in files) < MOST_ENGINE_LINES
