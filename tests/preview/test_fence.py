import os

import pytest

from boardgen.preview.allowed_files import admit
from boardgen.preview.open_file import Document
from boardgen.problems import GameError


@pytest.fixture
def game(tmp_path):
    folder = tmp_path / "game"
    for name in ("../diary.yaml", "../diary.csv", "../diary.png", "diary.txt", ".private/diary.yaml", "art/dog.png"):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text("whisper: 1\n", encoding="utf-8")
    (folder / "mine.yaml").write_text("length: 9\n", encoding="utf-8")
    return folder / "mine.yaml"


def refusal(game, line, trusted=()):
    with pytest.raises(GameError) as caught:
        admit(game, f"length: 9\n{line}\n", trusted)
    assert caught.value.findings[0].where.line == 2
    assert "whisper" not in str(caught.value)
    return str(caught.value)


@pytest.mark.parametrize(
    "line",
    [
        "extends: ../diary.yaml",
        "extends: ../diary",
        "Extends: ..\\DIARY.yaml",
        "extends: art/../../diary.yaml",
        "extends: {outside}/diary.yaml",
        "extends: .private/diary.yaml",
        "extends: diary",
        "questions: ../diary.csv",
        "questions: diary.txt",
        "questions: [{{question: A, picture: ../diary.png}}]",
        "theme: ../diary.yaml",
        "font: ../diary.png",
        "pawns: [goose, ../diary.png]",
        "squares: {{3: {{icon: ../diary.png}}}}",
    ],
)
def test_typed_text_reads_only_the_games_own_files(game, line):
    assert "This page only reads" in refusal(game, line.format(outside=game.parents[1].as_posix()))


def test_a_refusal_does_not_tell_what_is_there(game):
    there, missing = refusal(game, "centre: ../diary.png"), refusal(game, "centre: ../diarx.png")
    assert there == missing.replace("diarx", "diary")


def test_the_saved_text_cannot_come_back_in_as_a_theme(game):
    assert "this file itself" in refusal(game, "theme: mine.yaml")


@pytest.mark.skipif(os.name != "posix", reason="needs links")
def test_a_link_does_not_lead_out(game):
    (game.parent / "out").symlink_to(game.parents[1])
    assert "This page only reads" in refusal(game, "extends: out/diary.yaml")


def test_shipped_things_and_files_in_the_folder_are_welcome(game):
    text = "extends: goose\ntheme: space\ncentre: art\\Dog.png\npawns: art/cat.png\n"
    assert {path.name.lower() for path in admit(game, text, ())} == {"dog.png", "cat.png"}


def test_only_another_editor_can_add_a_file_from_elsewhere(game):
    document, line = Document(str(game)), "centre: ../diary.png"
    document.save(f"length: 9\n{line}\n", document.read().version)
    document.read()
    refusal(game, line, document.trusted)
    game.write_text(f"lenght: 10\n{line}\n", encoding="utf-8")
    document.read()
    assert admit(game, line, document.trusted) == {(game.parents[1] / "diary.png").resolve()}
