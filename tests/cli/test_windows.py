"""What only goes wrong on Windows. `.ci/windows` runs these there."""

import subprocess
import sys

import pytest

from boardgen.cli import main
from boardgen.preview.writing import cannot_write, replace

on_windows = pytest.mark.skipif(sys.platform != "win32", reason="only Windows has this trouble")


@on_windows
@pytest.mark.parametrize("name", ["con.yaml", "NUL", "aux.game.yaml", "com1/mine.yaml", "what?.yaml"])
def test_a_name_that_windows_keeps_for_itself_is_refused(name, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    assert main(["new", name]) == 1
    assert "Windows" in capsys.readouterr().err
    assert list(tmp_path.iterdir()) == []


@on_windows
def test_a_folder_that_windows_keeps_for_itself_is_refused(tmp_path, capsys):
    (tmp_path / "mine.yaml").write_text("length: 9")
    assert main(["build", str(tmp_path / "mine.yaml"), "-o", str(tmp_path / "prn")]) == 1
    assert "Windows" in capsys.readouterr().err


@on_windows
def test_a_file_that_another_program_holds_is_named_as_such(tmp_path):
    (path := tmp_path / "mine.yaml").write_text("length: 9")
    with path.open(), pytest.raises(OSError) as failure:
        replace(path, b"length: 10", lambda: True)
    assert "another program" in str(cannot_write(path, failure.value))
    assert [each.read_text() for each in tmp_path.iterdir()] == ["length: 9"]


def test_piped_text_keeps_its_letters(tmp_path):
    (tmp_path / "mine.yaml").write_text("title: Żółw\nlength: 9\nplayers: 1", encoding="utf-8")
    done = subprocess.run([sys.executable, "-m", "boardgen", "check", tmp_path / "mine.yaml"], capture_output=True)
    assert "Żółw is playable" in done.stdout.decode()
