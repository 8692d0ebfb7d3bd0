import codecs
import errno
import os
from pathlib import Path

import pytest

import boardgen
from boardgen.preview.open_file import Changed, Document
from boardgen.problems import GameError
from boardgen.resources import shipped_games

TEXT = "# Für Oma\nlength: 30  # kurz\n"


@pytest.fixture
def file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    path = tmp_path / "mine.yaml"
    path.write_bytes(TEXT.encode())
    return path


def add_a_line(document, line="title: Gänse\n"):
    saved = document.read()
    return document.save(saved.text + line, saved.version)


@pytest.mark.parametrize("ends", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    ("mark", "encoding"),
    [
        (b"", "utf-8"),
        (codecs.BOM_UTF8, "utf-8"),
        (codecs.BOM_UTF16_LE, "utf-16-le"),
        (codecs.BOM_UTF16_BE, "utf-16-be"),
        (b"", "utf-16-be"),
        (b"", "cp1252"),
    ],
)
def test_saving_keeps_comments_encoding_and_line_ends(file, mark, encoding, ends):
    file.write_bytes(mark + TEXT.replace("\n", ends).encode(encoding))
    document = Document("mine.yaml")
    assert document.read().text == TEXT
    assert add_a_line(document) == document.read().version
    assert file.read_bytes() == mark + (TEXT + "title: Gänse\n").replace("\n", ends).encode(encoding)
    assert list(file.parent.iterdir()) == [file]


def test_a_character_that_the_old_encoding_lacks_is_not_lost(file):
    file.write_bytes(TEXT.encode("cp1252"))
    add_a_line(Document("mine.yaml"), "title: 🎂\n")
    assert file.read_bytes() == (TEXT + "title: 🎂\n").encode()


def test_a_change_from_outside_is_never_overwritten(file):
    document = Document("mine.yaml")
    version = document.read().version
    file.write_bytes(b"length: 31\n")
    for claimed in (version, None):
        with pytest.raises(Changed):
            document.save("length: 32\n", claimed)
    assert file.read_bytes() == b"length: 31\n"


def test_nor_is_one_that_comes_while_saving(file, monkeypatch):
    monkeypatch.setattr(os, "fsync", lambda handle: file.write_bytes(b"length: 31\n"))
    with pytest.raises(Changed):
        add_a_line(Document("mine.yaml"))
    assert file.read_bytes() == b"length: 31\n"
    assert list(file.parent.iterdir()) == [file]


def test_a_full_disk_leaves_the_file_whole(file, monkeypatch):
    def full(handle):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(GameError, match="No space left"):
        add_a_line(Document("mine.yaml"))
    assert file.read_bytes() == TEXT.encode()
    assert list(file.parent.iterdir()) == [file]


def test_a_file_that_has_gone_is_written_again(file):
    document = Document("mine.yaml")
    version = document.read().version
    file.unlink()
    assert document.read().version is None
    document.save(TEXT, version)
    assert file.read_bytes() == TEXT.encode()


@pytest.mark.skipif(os.name != "posix", reason="needs links and permission bits")
def test_a_link_and_its_permissions_stay(file):
    file.chmod(0o640)
    Path("link.yaml").symlink_to(file)
    add_a_line(Document("link.yaml"))
    assert Path("link.yaml").is_symlink()
    assert "Gänse" in file.read_text(encoding="utf-8")
    assert file.stat().st_mode & 0o777 == 0o640


@pytest.mark.parametrize("source", ["goose", str(shipped_games()["goose"])])
def test_a_shipped_game_is_saved_as_a_new_variant(file, source):
    original = shipped_games()["goose"].read_bytes()
    document = Document(source)
    assert list(file.parent.iterdir()) == [file]
    Path("my-goose.yaml").write_bytes(b"precious")
    add_a_line(document, "  58: plain\n")
    add_a_line(document, "  42: plain\n")
    squares = boardgen.load("my-goose-2.yaml").tracks[0].squares
    assert (58 in squares, 42 in squares, 19 in squares) == (False, False, True)
    assert Path("my-goose.yaml").read_bytes() == b"precious"
    assert shipped_games()["goose"].read_bytes() == original


def test_what_is_no_game_file_is_not_opened(file):
    file.write_bytes(b"%PDF-1.4")
    with pytest.raises(GameError, match="a PDF"):
        Document("mine.yaml")
    with pytest.raises(GameError, match="Did you mean `goose`"):
        Document("gosse")
