import errno
import json
import os
import signal
from pathlib import Path

import pytest

from boardgen.printing.folder import RECORD, renamed_files, write_file, write_files
from boardgen.problems import GameError

FIRST = {"board.pdf": b"board 1", "rules.pdf": b"rules 1", "cards.pdf": b"cards 1"}
SECOND = {"board.pdf": b"board 2", "rules.pdf": b"rules 2", "kit.pdf": b"kit 2"}


def contents(folder):
    return {path.name: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


def shown(folder):
    return {name: data for name, data in contents(folder).items() if name != RECORD}


@pytest.fixture
def folder(tmp_path):
    write_files(tmp_path / "für Oma" / "out", FIRST.items())
    return tmp_path / "für Oma" / "out"


def fail_on_call(monkeypatch, owner, name, number, fail):
    real, calls = getattr(owner, name), iter(range(1, 999))

    def failing(path, *arguments, **options):
        if next(calls) == number:
            fail(path)
        return real(path, *arguments, **options)

    monkeypatch.setattr(owner, name, failing)


def raising(number):
    def fail(path):
        raise OSError(number, "refused", str(path))

    return fail


def test_our_stale_files_go_and_no_others(folder):
    mine = {"answers.pdf": b"my own", "notes.txt": b"notes"}
    for name, data in mine.items():
        (folder / name).write_bytes(data)
    assert write_files(folder, SECOND.items()) == [folder / name for name in SECOND]
    assert shown(folder) == SECOND | mine


def test_a_stale_file_that_the_user_has_changed_stays(folder):
    (folder / "cards.pdf").write_bytes(b"with my notes")
    write_files(folder, SECOND.items())
    assert shown(folder) == SECOND | {"cards.pdf": b"with my notes"}


@pytest.mark.parametrize("record", [b"", b"[1]", b"\xff", b'{"cards.pdf": 3}'])
def test_a_damaged_record_removes_nothing(folder, record):
    (folder / RECORD).write_bytes(record)
    write_files(folder, SECOND.items())
    kept = {"board.old.pdf": b"board 1", "rules.old.pdf": b"rules 1", "cards.pdf": b"cards 1"}
    assert shown(folder) == SECOND | kept


def test_a_record_reaches_no_other_folder(folder):
    (folder.parent / "cards.pdf").write_bytes(FIRST["cards.pdf"])
    digest = json.loads((folder / RECORD).read_bytes())["cards.pdf"]
    (folder / RECORD).write_text(json.dumps({"../cards.pdf": digest}), encoding="utf-8")
    write_files(folder, SECOND.items())
    assert (folder.parent / "cards.pdf").exists()


@pytest.mark.parametrize("move", range(1, 9))
def test_whichever_move_fails_the_folder_is_as_before(folder, monkeypatch, move):
    before = contents(folder)
    fail_on_call(monkeypatch, Path, "replace", move, raising(errno.EACCES))
    with pytest.raises(GameError, match=r"rules\.pdf.*close it" if move == 2 else "cannot be replaced|read-only"):
        write_files(folder, SECOND.items())
    assert contents(folder) == before


def test_a_full_disk(folder, monkeypatch):
    def fill(path):
        path.write_text("half", encoding="utf-8")
        raise OSError(errno.ENOSPC, "No space left on device")

    before = contents(folder)
    fail_on_call(monkeypatch, Path, "write_bytes", 2, fill)
    with pytest.raises(GameError, match="disk is full"):
        write_files(folder, SECOND.items())
    assert contents(folder) == before


@pytest.mark.parametrize("number", [errno.EACCES, errno.EROFS])
def test_a_read_only_folder(folder, monkeypatch, number):
    before = contents(folder)
    fail_on_call(monkeypatch, Path, "mkdir", 2, raising(number))
    with pytest.raises(GameError, match="read-only"):
        write_files(folder, SECOND.items())
    assert contents(folder) == before


def interrupted():
    yield "board.pdf", b"board 2"
    raise KeyboardInterrupt


def test_ctrl_c_while_drawing_changes_nothing_and_leaves_no_new_folder(folder):
    before = contents(folder)
    for target in (folder, folder / "new" / "deeper"):
        with pytest.raises(KeyboardInterrupt):
            write_files(target, interrupted())
    assert contents(folder) == before


def test_ctrl_c_waits_until_all_files_are_in_place(folder, monkeypatch):
    usual = signal.signal(signal.SIGINT, signal.default_int_handler)
    fail_on_call(monkeypatch, Path, "replace", 3, lambda _: signal.raise_signal(signal.SIGINT))
    try:
        with pytest.raises(KeyboardInterrupt):
            write_files(folder, SECOND.items())
    finally:
        signal.signal(signal.SIGINT, usual)
    assert shown(folder) == SECOND


def test_a_single_file_leaves_the_last_builds_files_and_record_alone(folder):
    before = contents(folder)
    write_file(folder / "odds.pdf", b"odds", "--report")
    assert contents(folder) == before | {"odds.pdf": b"odds"}
    with pytest.raises(GameError, match="--report"):
        write_file(folder / "odds.pdf", b"other", "--report", keep=[folder / "odds.pdf"])


def test_what_is_in_the_way_is_named_and_left(folder):
    (folder / "kit.pdf").mkdir()
    before = contents(folder)
    with pytest.raises(GameError, match=r"folder called kit\.pdf"):
        write_files(folder, SECOND.items())
    with pytest.raises(GameError, match="file is in the way"):
        write_files(folder / "board.pdf", SECOND.items())
    with pytest.raises(GameError, match="which the game uses"):
        write_files(folder, FIRST.items(), keep=[folder / "rules.pdf"])
    assert contents(folder) == before


def test_a_file_of_the_users_with_one_of_our_names_is_renamed(folder):
    mine = {"kit.pdf": b"my own", "kit.old.pdf": b"also mine", "rules.pdf": b"with my notes"}
    for name, data in mine.items():
        (folder / name).write_bytes(data)
    write_files(folder, SECOND.items())
    kept = {"kit.old-2.pdf": b"my own", "kit.old.pdf": b"also mine", "rules.old.pdf": b"with my notes"}
    assert shown(folder) == SECOND | kept
    assert [Path(each.where.file).name for each in renamed_files(folder)] == ["rules.pdf", "kit.pdf"]
    write_files(folder, FIRST.items())
    assert (shown(folder), list(renamed_files(folder))) == (FIRST | kept, [])


def test_a_renamed_file_gets_its_name_back_if_the_build_fails(folder, monkeypatch):
    (folder / "board.pdf").write_bytes(b"my own")
    before = contents(folder)
    fail_on_call(monkeypatch, Path, "replace", 6, raising(errno.EACCES))
    with pytest.raises(GameError):
        write_files(folder, SECOND.items())
    assert contents(folder) == before


def test_what_a_killed_build_left_goes_but_a_running_one_is_spared(folder):
    killed, running = folder / f"{RECORD}-{'a' * 12}", folder / f"{RECORD}-{'b' * 12}"
    for stage in (killed, running):
        stage.mkdir()
        (stage / "board.pdf").write_bytes(b"half")
    os.utime(killed, (10**9, 10**9))
    write_files(folder, SECOND.items())
    assert (killed.exists(), running.exists()) == (False, True)
