"""Replays, proved verdicts and exact odds stay as they are in results.json.

Nothing there rests on a computer player or on a sample: each replay names every throw and choice. To add a game, add an
entry with its `text`, `players` and `rolls`. `pytest tests/reference --accept` takes today's results as right.
"""

import json
from dataclasses import replace
from pathlib import Path

import pytest

import boardgen
from boardgen.analysis.checker import quick_check
from boardgen.resources import shipped_games
from support.results import differences, replay

FILE = Path(__file__).with_name("results.json")
ODDS = ("players", "seats", "wins", "draw", "unfinished", "mean_turns", "median_turns", "turns_90", "mean_throws")


def references():
    return json.loads(FILE.read_text(encoding="utf-8"))


def results(source, reference):
    played = replay(source, reference["players"], reference["rolls"])
    is_slow = reference.get("games") and source in shipped_games()  # and a build gives the same verdicts
    report = (
        quick_check(replace(boardgen.load(source), max_players=2))
        if is_slow
        else boardgen.check(source, players=2, games=reference.get("games"))
    )
    report = json.loads(json.dumps(report.to_json()))
    return {
        "end": {key: value for key, value in played["end"].items() if key != "rolls"},
        "told": played["told"],
        "verdicts": {name_of(each): each["holds"] for each in report["verdicts"] if each["proved"]},
        "odds": {
            name_of(each): {key: each[key] for key in ODDS} for each in report["odds"] if is_pinned(each, reference)
        },
    }


def name_of(result):
    return " ".join([result.get("claim", "odds"), *(result["seats"] or [])])


def is_pinned(odds, reference):
    """A game with choices gives its number of `games`, since its odds rest on how the computer plays."""
    return odds["method"] == "exact" and "games" not in reference


def accept(name, found):
    """One line to each part of a game's entry, so that a change is easy to review."""
    games = references()
    games[name] |= found
    entries = []
    for game, parts in games.items():
        lines = ",\n".join(f'  "{key}": {json.dumps(value, ensure_ascii=False)}' for key, value in parts.items())
        entries.append(f' "{game}": {{\n{lines}\n }}')
    FILE.write_text("{\n" + ",\n".join(entries) + "\n}\n", encoding="utf-8", newline="\n")


@pytest.mark.parametrize("name", references())
def test_results_are_as_recorded(name, tmp_path, pytestconfig):
    reference, source = references()[name], name
    if "text" in reference:
        source = str(tmp_path / "game.yaml")
        Path(source).write_text(reference["text"], encoding="utf-8")
    found = results(source, reference)
    if pytestconfig.getoption("accept"):
        accept(name, found)
    elif changes := list(differences({key: reference[key] for key in found}, found)):
        pytest.fail("\n".join([*changes, "If this is meant: pytest tests/reference --accept"]), pytrace=False)
