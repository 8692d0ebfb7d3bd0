"""A questions file in place of a game."""

from contextlib import closing

import pytest

import boardgen
from boardgen.cli import main
from boardgen.model.question_places import answers_place, free_squares
from boardgen.preview.desk import Desk
from boardgen.preview.open_file import Document
from boardgen.printing.options import PrintOptions
from boardgen.reading.questions import from_file


def listed(folder, lines, name="my-words.txt"):
    (folder / name).write_text("\n".join(lines) + "\n", encoding="utf-8")
    return folder / name


@pytest.mark.parametrize(("count", "squares"), [(1, 20), (7, 21), (19, 38), (20, 20), (33, 33), (64, 64)])
def test_short_items_fill_the_squares_equally_often(tmp_path, count, squares):
    game = boardgen.load(listed(tmp_path, [f"word{n}x" for n in range(count)]))
    assert (game.asks, len(game.questions), len(free_squares(game))) == (False, count, squares)
    assert (str(game.title), game.name, game.warnings, answers_place(game)) == ("My Words", "my-words", (), "none")


@pytest.mark.parametrize(
    "lines",
    [
        [f"word{n}x" for n in range(65)],
        ["Which river flows through Vienna, Budapest and Belgrade?", "Where is Lima?"],
        ["Which is a fish?", "a) Whale", "*b) Trout"],
    ],
)
def test_other_lists_go_on_cards(tmp_path, lines):
    report = boardgen.check(path := listed(tmp_path, lines), players=2)
    assert boardgen.load(path).asks and report.playable and not report.findings


@pytest.mark.parametrize(
    ("lines", "pictures"),
    [(["Hund", "Katze", "Milch"], 3), (["Hund - dog", "Katze - cat"], 0), (["if", "cat", "so"], 0)],
)
def test_a_list_of_things_gets_their_pictures(tmp_path, lines, pictures):
    assert sum(bool(each.picture) for each in boardgen.load(listed(tmp_path, lines)).questions) == pictures


def test_topics_get_squares_of_their_own(tmp_path):
    rows = [
        f"{'A long question, ' * 3}{n}?;yes;{topic}" for n, topic in enumerate(["Art: old", "No", "art: OLD", "No"])
    ]
    game = boardgen.load(listed(tmp_path, ["question;answer;topic", *rows], "quiz.csv"))
    assert {str(each.effects.movement.topic) for each in game.tracks[0].squares.values() if not each.icon} == {
        "Art: old",
        "No",
    }


@pytest.mark.parametrize("text", ["length: 9", "{length: 9}", "  Length: 9\n  title: Go", "# mine\nlength:\n  9"])
def test_a_game_in_a_text_file_is_still_a_game(tmp_path, text):
    game = boardgen.load(listed(tmp_path, [text]))
    assert (game.tracks[0].length, game.questions) == (9, ())


@pytest.mark.parametrize("text", ["lenght: 9", "title: Go\nlength 9\nsqares:\n  3: {move: 1}", ""])
def test_a_game_with_mistakes_is_not_taken_for_a_list(tmp_path, text):
    with pytest.raises(boardgen.GameError):
        boardgen.load(listed(tmp_path, [text]))


def test_words_that_are_keys_do_not_make_a_list_a_game(tmp_path):
    lines = ["length: die Länge", "width: die Breite", "height: die Höhe", "weight: das Gewicht"]
    assert len(boardgen.load(listed(tmp_path, lines)).questions) == 4


def test_a_mistake_is_told_at_its_line_of_the_list(tmp_path):
    path = listed(tmp_path, ["question,answer", "One?,1", ",2"], "quiz.csv")
    (error,) = boardgen.check(path).findings
    assert (error.where.file, error.where.line) == (str(path), 3)


def test_new_writes_the_same_game_and_extends_takes_the_list(tmp_path, capsys):
    path = listed(tmp_path, ["cat", "dog"], "pets #1.txt")
    assert main(["new", str(tmp_path / "games" / "mine.yaml"), "--from", str(path)]) == 0
    assert boardgen.load(tmp_path / "games" / "mine.yaml").tracks == boardgen.load(path).tracks
    variant = boardgen.load(listed(tmp_path, [f'extends: "{path.name}"', "players: 3"], "variant.yaml"))
    assert (variant.max_players, len(variant.questions), variant.sources[1]) == (3, 2, path)


def test_a_list_is_read_once_and_its_doubts_are_told_once(tmp_path, monkeypatch):
    path = listed(tmp_path, ["question,answer", "Who?,Me", "Why?,"], "odd.csv")
    readings, read_rows = [], from_file.read_rows
    monkeypatch.setattr(from_file, "read_rows", lambda *given: readings.append(given) or read_rows(*given))
    game = boardgen.load(path)
    assert (len(readings), len(game.questions), game.sources) == (1, 2, (path,))
    assert [(each.where.file, each.where.line) for each in game.warnings] == [(str(path), 3)]


def test_the_preview_saves_a_game_beside_the_list(tmp_path):
    path = listed(tmp_path, ["cat", "dog"], "pets.txt")
    document = Document(str(path))
    text = document.read().text
    with closing(Desk(document)) as desk:
        assert desk.first.draw(text, PrintOptions(), "board", hurry=True)["findings"] == []
    document.save(text, None)
    assert path.read_text() == "cat\ndog\n" and len(boardgen.load(tmp_path / "my-pets.yaml").questions) == 2


def test_a_speaking_game_has_no_key(tmp_path, capsys):
    path = listed(tmp_path, ["question,answer", "Your best day,", "A film you love,"], "talk.csv")
    assert main(["build", str(path), "--pupils", "4", "-o", str(out := tmp_path / "out")]) == 0
    printed = "".join(capsys.readouterr()).replace(str(tmp_path), "")
    assert "speaking game" in printed and "answer" not in printed and not (out / "answers.pdf").exists()
