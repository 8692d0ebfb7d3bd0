"""The progress bar: on a terminal it never stands still, and elsewhere it writes nothing."""

import io
import json
import sys
import threading

from boardgen import check
from boardgen.cli import main, terminal


class Screen(io.StringIO):
    def __init__(self, words):
        super().__init__()
        self.words, self.shown_thrice = words, threading.Event()

    def isatty(self):
        return True

    def write(self, text):
        written = super().write(text)
        if self.getvalue().count(self.words) >= 3:
            self.shown_thrice.set()
        return written


def test_the_bar_is_drawn_again_while_nothing_is_reported_and_is_wiped_at_the_end(monkeypatch):
    monkeypatch.setattr(sys, "stderr", screen := Screen("a long [2J step"))
    monkeypatch.setattr(terminal, "_MOMENT", 0.001)
    monkeypatch.setattr(terminal, "_TICK", 0.001)
    with terminal.progress_bar() as progress:
        progress("a long\x1b[2J step", 0.25)
        assert screen.shown_thrice.wait(60)
    *_, last_drawn, wiped, rest = screen.getvalue().split("\r")
    assert last_drawn.startswith(" 25%")
    assert (wiped.strip(), rest) == ("", "")


def test_a_pipe_gets_no_bar(monkeypatch, capsys):
    monkeypatch.setattr(terminal, "_MOMENT", 0)
    assert main(["play", "goose", "--seed", "1", "--json"]) == 0
    printed = capsys.readouterr()
    assert json.loads(printed.out)["winner"]
    assert printed.err == ""


def test_a_lesson_has_its_own_part_of_the_way(tmp_path):
    (tmp_path / "mine.yaml").write_text("length: 20\nplayers: 2")
    told = []
    check(tmp_path / "mine.yaml", minutes=1, progress=lambda task, done: told.append((task, done)))
    shares = [done for _, done in told]
    assert shares == sorted(shares)
    assert len({done for task, done in told if task.startswith("trying")}) > 1
