"""The README and the pages under docs/: their examples work and their links lead somewhere."""

import json
import re
import shlex
from pathlib import Path

import openpyxl
import pytest
import yaml
from PIL import Image

import boardgen
from boardgen.cli.arguments import parser
from boardgen.resources import TEMPLATES, shipped_games

ROOT = Path(__file__).parent.parent
PAGES = {
    path.relative_to(ROOT).as_posix(): path.read_text(encoding="utf-8")
    for path in [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
}
RUN_ELSEWHERE = ("docs/format.md", "docs/recipes.md", "docs/tutorial.md")


def blocks(kind, but=()):
    return [
        pytest.param(block, id=f"{page}-{number}")
        for page, text in PAGES.items()
        for number, block in enumerate(re.findall(rf"^```{kind}\n(.*?)^```", text, re.S | re.M), 1)
        if page not in but and not block.startswith("# seaside.yaml")  # a theme, which the themes' tests read
    ]


def anchors(text):
    return {re.sub(r"[^\w -]", "", title).lower().replace(" ", "-") for title in re.findall(r"^#+ (.*)", text, re.M)}


def provide(path):
    """A stand-in for a file of the reader's own."""
    path.parent.mkdir(exist_ok=True)
    if path.suffix == ".xlsx":
        workbook = openpyxl.Workbook()
        workbook.active.append(["What is the capital of Peru?", "Lima"])
        workbook.save(path)
    elif path.suffix == ".jpg":
        Image.new("RGB", (8, 8)).save(path)
    else:
        path.touch()


@pytest.mark.parametrize("example", blocks("yaml", but=RUN_ELSEWHERE))
def test_a_game_file_loads(example, tmp_path):
    for name in re.findall(r"\S+\.(?:xlsx|jpg|ttf|otf)", example):
        provide(tmp_path / name)
    whole = re.search(r"^(extends|length):", example, re.M)
    (tmp_path / "mine.yaml").write_text(example if whole else f"extends: goose\n{example}", encoding="utf-8")
    assert boardgen.load(tmp_path / "mine.yaml").warnings == ()


def test_every_command_line_parses():
    text = "\n".join(PAGES.values())
    fenced = "".join(re.findall(r"^```.*?^```", text, re.S | re.M))
    lines = re.findall(r"^boardgen (.*)", fenced, re.M) + re.findall(r"`boardgen (\w+ \w[^`]*)`", text)
    assert len(lines) > 20
    for line in lines:
        game = getattr(parser().read(shlex.split(line)), "game", "GAME")
        assert game in ("GAME", None) or game.endswith((".yaml", ".txt")) or game in shipped_games(), line


def test_commands_can_be_pasted_into_zsh_cmd_and_powershell():
    text = "\n".join(PAGES.values())
    fenced = [line for block in blocks("sh") for line in block.values[0].splitlines()]
    inline = re.findall(r"`((?:boardgen|uvx?|pipx?|py|python3? -m|pytest|\.venv\S+) [^`]*)`", text)
    assert fenced and inline
    for line in fenced + inline:
        assert not re.search(r"[#'*?$;&|<>(){}\[\]]|activate", re.sub(r'"[^"$]*"', "", line)), line
        assert not re.search(r"(install|--from|uvx|pipx run)( -\S+| 3\.\d+)* \"?boardgen", line), line


def test_the_buttons_that_it_names_are_on_the_page():
    def labels(words):
        return {label for each in words.values() for label in labels(each)} if isinstance(words, dict) else {words}

    files = (TEMPLATES / "preview").glob("**/words/en.yaml")
    known = set().union(*(labels(yaml.safe_load(file.read_text(encoding="utf-8"))) for file in files))
    text = "".join(PAGES[page] for page in ("README.md", "docs/tutorial.md", "docs/preview.md", "docs/tuning.md"))
    named = {label for path in re.findall(r"\*\*(.+?)\*\*", text) for label in path.split(" › ")}
    elsewhere = {"Open in Terminal", "Services", "New Terminal at Folder", "The Game of the Goose"}
    assert named - known == elsewhere


@pytest.mark.parametrize("example", blocks("python"))
def test_a_python_example_runs(example, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    exec(example, {})
    assert capsys.readouterr().out


@pytest.mark.parametrize("example", blocks("json"))
def test_a_json_example_reads(example):
    assert json.loads(example)


def test_links_lead_somewhere():
    broken = []
    for page, text in PAGES.items():
        for link in re.findall(r"\]\((?!https:)([^)]+)\)", text):
            name, _, anchor = link.partition("#")
            target = (ROOT / page).parent / name if name else ROOT / page
            if not target.exists() or (anchor and anchor not in anchors(target.read_text(encoding="utf-8"))):
                broken.append((page, link))
    assert broken == []


def test_the_readme_lists_every_page():
    assert {*re.findall(r"\((docs/\w+\.md)", PAGES["README.md"]), "README.md"} == set(PAGES)
