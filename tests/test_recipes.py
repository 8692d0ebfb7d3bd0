"""The recipes and the tutorial, taken from their pages and run."""

import json
import re
import shlex
from dataclasses import replace
from pathlib import Path

import pypdfium2
import pytest

import boardgen
from boardgen.cli import main
from boardgen.pipeline.examine import for_printing
from boardgen.pipeline.produce import checked_kit
from boardgen.printing.kit import PrintOptions, kit_pdf, make_kit
from support.pages import pdf_texts

DOCS = Path(__file__).parent.parent / "docs"
RECIPES = dict(
    re.findall(r"^## ([^\n]+)\n.*?```yaml\n(.*?)```", (DOCS / "recipes.md").read_text(encoding="utf-8"), re.S | re.M)
)

# For two players: the throws, and how things stand after them.
PLAYS = {
    "A shorter goose for small children": [
        # 5, 10; then 14, 18, 22; then 27, 32 and past the end. The other pays on the bridge.
        ("5 6 4 1 5", {"positions": [36, 13], "winner": 1, "tokens": [5, 4]}),
        # 6, 12, 17, 22, 28, 31; then 34, since there is no well.
        ("6 1 5 1 5 1 6 1 3 3 3", {"positions": [34, 7], "held": [False, False]}),
    ],
    "No going back to the start": [("4+5 1+2 2+3", {"positions": [58, 3]})],
    "Swap on meeting": [("1+2 3+4 1+3", {"positions": [7, 3]})],
    "A 6 on either die to enter": [
        ("3+3 1+6 4+5", {"positions": [0, 7]}),
        ("3+6 5+5 1+1", {"positions": [28, 0]}),
    ],
    "A 6 throws again, but three in a row go back to the start": [
        ("6 6 1 2", {"positions": [13, 2]}),
        ("6 6 6 2", {"positions": [0, 2]}),
    ],
    "Fees go into a pot that the winner takes": [
        # The first pays on the bridge and at the inn; the second goes to 53 and then 63.
        ("3+3 4+5 3+4 4+6", {"positions": [19, 63], "winner": 2, "tokens": [3, 7]}),
    ],
    "Only one die from square 60": [("4+5 1+2 3+4 1+3 3", {"positions": [63, 7], "winner": 1})],
    "A square where everyone must stop": [
        ("3+6 1+2 6+6", {"positions": [33, 3]}),
        ("3+6 1+2 6+6 1+3 1+1", {"positions": [35, 7]}),
    ],
    "Swap places with the leader": [
        ("4+5 5+6", {"positions": [11, 53]}),
        ("1+2 5+6", {"positions": [3, 11]}),
    ],
    "A deck of chance cards": [
        ("4+4 card1 4+4 card4", {"positions": [11, 4]}),
        ("4+4 card2 4+4 card3 1+1", {"positions": [8, 10], "tokens": [5, 7]}),
    ],
    "Three laps": [
        # A lap is 7, 13, 19, 1. The other creeps: 2, 3, 4 and on to 7, 8, 9, 10, 12, 13, 15, 16, 17.
        ("6 1 6 1 6 1 2 1 6 1 6 1 6 2 2", {"positions": [1, 12], "winner": None}),
        ("6 1 6 1 6 1 2 1 6 1 6 1 6 2 2 1 6 2 6 1 6 1 2", {"positions": [1, 17], "winner": 1}),
    ],
    "Ludo on the continental board": [
        # A second piece cannot come out while the first stands on square 1, so that one moves.
        ("6 6 2", {"positions": [[0, 0, 0, 9], [0, 0, 0, 0]]}),
        # The other's square 1 is 20 squares on.
        ("6 1 6 1 5 1 5 1 5 1 5 1 4", {"positions": [[0, 0, 0, 26], [0, 0, 0, 0]]}),
    ],
    "Ludo for six": [("6 1 6 1" + " 5 1" * 8, {"positions": [[0, 42], [0, 10]]})],
    "Ludo with safe starting squares": [
        # The other comes in on the square that the first counts as 27, and the first later joins a piece there.
        ("6 5 1 5 1 5 1 5 1 5 6 6 from0 1 from1 1", {"positions": [[0, 0, 0, 27], [0, 0, 1, 2]]}),
    ],
    "Three tries for the first 6": [("1 2 6 3 1 2 3 4", {"positions": [[0, 0, 0, 8], [0, 0, 0, 0]]})],
    "A quick Ludo with two pieces": [("6 6 from0 3", {"positions": [[1, 4], [0, 0]]})],
}
# What each rule sheet must say.
TOLD = dict(
    zip(
        PLAYS,
        [
            "reach square 36",
            r"58.{0,40} ordinary",
            r"CHANGED.{0,90}threw from",
            "6 on",
            "throw again",
            "takes the pot",
            "60.{0,30}one die",
            "Gate.{0,120}stop",
            "Swap places",
            "Chance",
            "3 laps",
            "last 4 squares",
            "5 players",
            "[Ss]afe",
            "3 tries|three tries|up to 3",
            "2 pawns",
        ],
        strict=True,
    )
)


def words_of(pdf):
    with pypdfium2.PdfDocument(pdf) as document:
        return " ".join(" ".join(page.get_textpage().get_text_range() for page in document).split())


def written(name, folder):
    path = folder / "mine.yaml"
    path.write_text(RECIPES[name], encoding="utf-8")
    return path


def test_every_recipe_is_played():
    assert list(RECIPES) == list(PLAYS)


@pytest.mark.parametrize(("name", "rolls", "expected"), [(name, *play) for name in PLAYS for play in PLAYS[name]])
def test_a_recipe_plays_as_it_says(name, rolls, expected, tmp_path, capsys):
    assert main(["play", str(written(name, tmp_path)), "--players", "2", "--rolls", rolls, "--json"]) == 0
    output = capsys.readouterr()
    result = json.loads(output.out)
    result["tokens"] = [counters.get("token") for counters in result["counters"]]
    assert {key: result[key] for key in expected} == expected
    assert output.err == ""


@pytest.mark.parametrize("name", PLAYS)
def test_a_recipe_is_playable_and_builds_without_a_warning(name, tmp_path):
    """For the fewest players, since the games of a large table take seconds."""
    recipe = boardgen.load(written(name, tmp_path))
    recipe = replace(recipe, max_players=recipe.min_players) if recipe.tracks[0].pieces_each > 1 else recipe
    kit, report = checked_kit(
        recipe, PrintOptions(paper="a3" if "six" in name else "a4"), False, for_printing, make_kit
    )
    assert (*report.findings, *kit.warnings) == ()
    assert re.search(TOLD[name], " ".join(" ".join(pdf_texts(kit_pdf(kit, "rules"))).split()))
    assert ("cards" in kit.documents) == ("cards" in name)


def test_the_tutorial_runs(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    page = (DOCS / "tutorial.md").read_text(encoding="utf-8")
    blocks = {kind: re.findall(rf"```{kind}\n(.*?)```", page, re.S) for kind in ("sh", "yaml", "text")}
    preview, *others = map(shlex.split, re.findall(r"^boardgen (.*)", "".join(blocks["sh"]), re.M))
    whole, slip = blocks["yaml"]
    file = Path("grandmas-birthday.yaml")
    assert preview == ["preview"]

    file.write_text(re.sub(r"  19: .*\n", slip, whole), encoding="utf-8")
    assert main(["check", str(file)]) == 1
    assert blocks["text"][0].strip() in capsys.readouterr().out

    file.write_text(whole, encoding="utf-8")
    assert [main(command) for command in others] == [0] * len(others)
    output = capsys.readouterr()
    assert "warning" not in output.out + output.err
    kit = words_of(re.search(r"`(output/\S+)`", page)[1])
    assert "Sing a song!" in kit
    assert "Cake" in kit
