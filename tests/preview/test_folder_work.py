"""What the page does in the game's folder: the gallery, unsaved changes, uploads and lists."""

import io
import json

import pytest
from PIL import Image

import boardgen
from boardgen.preview.allowed_files import admitted_icon
from boardgen.preview.desk import Desk
from boardgen.preview.folder import uploads
from boardgen.preview.folder.between_runs import keep_choice, read_choices
from boardgen.preview.folder.game_list import own_games, shipped_view
from boardgen.preview.folder.picture_shelf import as_svg, shelf
from boardgen.preview.folder.question_tables import as_csv, table_view
from boardgen.preview.open_file import Document
from boardgen.preview.serving.page_actions import take_file
from boardgen.problems import GameError, UsageError
from boardgen.reading.complaints import Mistake
from boardgen.resources import shipped_games


@pytest.fixture
def start(tmp_path, monkeypatch):
    """Starts the page in an empty folder, as often as it is called."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("boardgen.preview.desk.Checker", object)  # nothing here is checked
    return lambda source=None: Desk(Document(source) if source else None)


def png(color):
    file = io.BytesIO()
    Image.new("RGB", (8, 8), color).save(file, "PNG")
    return file.getvalue()


def test_a_game_that_was_never_saved_is_there_after_a_restart(start, tmp_path):
    first = start("goose").first
    text = first.document.read().text.replace("The Game of the Goose", "Mia")
    assert first.keep(text, None)

    desk = start("goose")
    assert [(game.path.name, game.title, game.unsaved) for game in desk.made_earlier(desk.first)] == [
        ("my-goose.yaml", "Mia", True)
    ]
    assert desk.first.document.path.name == "my-goose-2.yaml"
    again = desk.session("my-goose.yaml")
    assert again.state(None, opening=True)["unsaved"] == {"text": text, "version": None}
    again.save(text, None)
    assert [path.name for path in tmp_path.iterdir()] == ["mia.yaml"]

    desk = start("goose")
    assert [(game.title, game.unsaved) for game in desk.made_earlier(desk.first)] == [("Mia", False)]
    desk = start("ludo")
    assert desk.made_earlier(desk.first) == []


def test_a_build_into_the_games_folder_and_unsaved_changes_leave_each_other_alone(start, tmp_path):
    (tmp_path / "a.yaml").write_text("length: 3\nplayers: 2\ntheme: school\n", encoding="utf-8")
    session = start("a.yaml").first
    assert session.keep("length: 4", None)
    boardgen.build(tmp_path / "a.yaml", tmp_path, ink="saver")
    assert session.state(None, opening=True)["unsaved"]["text"] == "length: 4"
    assert session.keep(None, None) and session.keep("length: 5", None)


def test_the_gallery_lists_games_and_no_other_files(start, tmp_path):
    files = {
        "a.yaml": "length: 9",
        "b.yml": "extends: goose\ntitle: [",
        "look.yaml": "extends: space",
        "ci.yml": "on: push",
        ".c.yaml": "length: 9",
    }
    for name, text in files.items():
        (tmp_path / name).write_text(text, encoding="utf-8")
    (tmp_path / "d.yaml").write_bytes(png("red"))
    assert sorted(game.path.name for game in own_games(tmp_path)) == ["a.yaml", "b.yml"]
    for name in (".c.yaml", "../a.yaml", "missing.yaml", "a.csv"):
        with pytest.raises(UsageError):
            start().session(name)
    shipped = shipped_view("de")
    assert sorted(game["name"] for game in shipped) == sorted(shipped_games())
    assert all(game["title"] and game["summary"] for game in shipped)
    assert "Gänsespiel" in shipped[0]["title"]


def test_a_game_from_the_gallery_is_named_by_its_own_title(start, tmp_path):
    for title in ("Mia's 6th: ../hooray!", "Mia's 6th: ../hooray!", "My Game"):
        start().begin("", "en").save(f'title: "{title}"\nlength: 9\n', None)
    assert {path.stem for path in tmp_path.iterdir()} == {"mias-6th-hooray", "mias-6th-hooray-2", "my-game"}


def test_a_new_game_is_in_the_pages_language(start):
    session = start().begin("", "fr")
    assert session.load(session.document.read().text).language == "fr"


def test_damaged_memory_is_as_good_as_none(start, tmp_path):
    (tmp_path / ".boardgen-page").mkdir()
    (tmp_path / "a.yaml").write_text("length: 9", encoding="utf-8")
    for name, text in {"choices.json": "[", "a.yaml.unsaved": json.dumps({"text": 5})}.items():
        (tmp_path / ".boardgen-page" / name).write_text(text, encoding="utf-8")
    assert start("a.yaml").first.state(None, opening=True)["unsaved"] is None
    assert keep_choice(tmp_path, "paper", "a3") and read_choices(tmp_path) == {"paper": "a3"}


@pytest.mark.parametrize(
    ("given", "name"),
    [
        ("../../Mia, 6.PNG", "Mia-6.png"),
        ("C:\\x\\Zoë.png", "Zoë.png"),
        (".png", "picture.png"),
        ("CON.png", "picture.png"),
        ("a\0#b.png", "a-b.png"),
    ],
)
def test_an_upload_lands_in_the_folder_under_a_plain_name(given, name, start, tmp_path):
    assert take_file(start(), "picture", given, png("red"), "en") == {"name": name}
    assert [path.name for path in tmp_path.iterdir()] == [name]


def test_an_upload_never_overwrites(start, tmp_path):
    desk = start()
    names = [take_file(desk, "picture", "a.png", png(color), "en")["name"] for color in ("red", "blue", "red")]
    assert names == ["a.png", "a-2.png", "a.png"]
    assert (tmp_path / "a.png").read_bytes() == png("red")


@pytest.mark.parametrize(
    ("kind", "name", "data", "told"),
    [
        ("picture", "a.png", b"no picture", "damaged"),
        ("font", "a.ttf", b"no font", "font"),
        ("picture", "a.yaml", b"length: 5", "kind of file"),
        ("game", "a.yaml", b"length: 5", "takes pictures"),
        ("list", "a.csv", b"a\n" * (5 * uploads.MB + 1), "over 10 MB"),
    ],
    ids=lambda value: str(value)[:12],
)
def test_an_unfit_upload_leaves_nothing(kind, name, data, told, start, tmp_path):
    with pytest.raises((UsageError, GameError), match=told):
        take_file(start(), kind, name, data, "en")
    assert list(tmp_path.iterdir()) == []


def test_there_is_an_end_to_uploads(start, monkeypatch):
    monkeypatch.setattr(uploads, "_MOST_FILES", 1)
    take_file(desk := start(), "picture", "a.png", png("red"), "en")
    with pytest.raises(UsageError, match="at most"):
        take_file(desk, "picture", "b.png", png("red"), "en")


def test_only_the_folders_pictures_are_shown_and_none_can_run(tmp_path):
    (folder := tmp_path / "games").mkdir()
    (tmp_path / "outside.png").write_bytes(png("red"))
    svg = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 50 50">'
    svg += '<script>alert(1)</script><circle cx="25" cy="25" r="20"/></svg>'
    (folder / "dog.svg").write_text(svg, encoding="utf-8")
    with pytest.raises(Mistake):
        admitted_icon(folder / "a.yaml", "../outside.png", ())
    shown = as_svg(admitted_icon(folder / "a.yaml", "dog.svg", ()), large=False)
    assert b"<path" in shown and b"alert" not in shown
    assert shelf(folder, "dog", "en")["files"] == ["dog.svg"]


@pytest.mark.parametrize(
    ("word", "language", "sign"),
    [("rocket", "en", "rocket"), ("Einhorn", "de", "🦄"), ("licor", "fr", "🦄"), ("unicron", "en", "🦄")],
)
def test_the_picker_finds_a_picture_in_the_pages_language(word, language, sign, tmp_path):
    assert sign in [name for name, _ in shelf(tmp_path, word, language)["icons"][:4]]


def test_a_list_is_shown_as_it_is_read():
    table = table_view("quiz.csv", b"Nr,Frage,B,A,Antwort\n1,Wer?,Du,Ich,A\n2,Wo?,Da,Hier,B\n", "en")
    assert table["roles"] == ["", "question", "choice", "choice", "answer"]
    assert [(row["cells"], row["read"]) for row in table["rows"][:2]] == [
        (["Nr", "Frage", "A", "B", "Antwort"], False),
        (["1", "Wer?", "Ich", "Du", "A"], True),
    ]


def test_a_list_is_read_with_the_columns_that_the_user_has_named(tmp_path):
    rows = [["Lima", "x", 'Peru, "really"?\nYes', "Quito", "Cusco"], ["Rome", "y", "Italy?", "Milan", "Turin"]]
    (tmp_path / "list.csv").write_bytes(as_csv(["answer", "", "question", "wrong", "wrong"], rows))
    first, _ = boardgen.load(tmp_path / "list.csv").questions
    assert (str(first.question), str(first.answer)) == ('Peru, "really"?\nYes', "Lima")
    assert sorted(map(str, first.choices)) == ["Cusco", "Lima", "Quito"]
    with pytest.raises(UsageError, match="which column"):
        as_csv(["answer"], [["Lima"]])
