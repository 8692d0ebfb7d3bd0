"""The stages from files to a kit, and the three ways into them."""

import inspect
import subprocess
import sys
from dataclasses import fields

import pytest

import boardgen
from boardgen.cli.arguments import parser
from boardgen.jobs import Workers
from boardgen.pipeline.examine import for_printing
from boardgen.pipeline.produce import checked_kit
from boardgen.pipeline.read import read_game
from boardgen.printing.options import PrintOptions

MANY_MIXES = "{players: 2-4, length: 8, jokers: [1], tracks: {a: {}, b: {length: 9}}}"


def test_python_and_the_command_line_offer_every_print_option_with_the_same_default():
    in_python = {name: each.default for name, each in inspect.signature(boardgen.build).parameters.items()}
    typed = vars(parser().read(["build", "goose"]))
    options = {each.name for each in fields(PrintOptions) if each.init}
    assert in_python.keys() == typed.keys() - {"command"} == options | {"game", "output", "force"}
    assert PrintOptions.among(in_python) == PrintOptions.among(typed) == PrintOptions()


def test_unsaved_text_stands_in_for_any_of_a_games_files(tmp_path):
    mine, base = tmp_path / "mine.yaml", tmp_path / "base.yaml"
    mine.write_text("extends: ./base.yaml\n", encoding="utf-8")
    base.write_text("length: 10\n", encoding="utf-8")
    assert read_game(mine).tracks[0].length == 10
    assert read_game(mine, unsaved={base: "length: 12\n"}).tracks[0].length == 12


def test_a_game_that_cannot_be_won_is_never_drawn_but_by_force(tmp_path):
    path = tmp_path / "odd.yaml"
    game = read_game(path, unsaved={path: "length: 11\nplayers: 2\ndice: [2, 2]\nfinish: exact\n"})
    drawn = []
    with pytest.raises(boardgen.GameError):
        checked_kit(game, PrintOptions(), False, for_printing, lambda game, *_: drawn.append(game))
    assert drawn == []
    _, report = checked_kit(game, PrintOptions(), True, for_printing, lambda game, *_: drawn.append(game))
    assert drawn == [game] and not report.playable


def test_a_stage_does_not_import_the_later_ones():
    script = """
import sys, boardgen
game = boardgen.load("goose-junior")
assert "boardgen.analysis" not in sys.modules
boardgen.check(game, players=2)
assert "boardgen.printing" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", script], check=True)


def test_a_kit_is_the_same_whether_its_games_are_played_here_or_in_another_process(tmp_path, monkeypatch):
    path = tmp_path / "two.yaml"
    path.write_text(MANY_MIXES, encoding="utf-8")
    submit, jobs = Workers.submit, []
    monkeypatch.setattr(Workers, "submit", lambda *arguments: jobs.append(job := submit(*arguments)) or job)
    kits = []
    for processors in (1, 2):
        monkeypatch.setattr("boardgen.analysis.workers.processors", lambda count=processors: count)
        boardgen.build(path, output=tmp_path / str(processors))
        kits.append((tmp_path / str(processors) / "kit.pdf").read_bytes())
        assert bool(jobs and jobs[-1].result()) == (processors == 2)
    assert kits[0] == kits[1]


def test_a_fault_in_the_rules_is_told_before_one_that_drawing_ahead_finds(tmp_path, monkeypatch):
    monkeypatch.setattr("boardgen.analysis.workers.processors", lambda: 2)
    path = tmp_path / "two.yaml"
    path.write_text(MANY_MIXES.replace("{length: 9}", "{length: 9, dice: [20, 30], finish: exact}"), encoding="utf-8")
    with pytest.raises(boardgen.GameError) as refusal:
        boardgen.build(path, output=tmp_path, versions=2)
    assert "unwinnable" in {finding.code for finding in refusal.value.findings}
    with pytest.raises(boardgen.UsageError, match="none to shuffle"):
        boardgen.build(path, output=tmp_path, versions=2, force=True)
