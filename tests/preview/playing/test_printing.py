"""The print dialogue has what `build` has, and gives what `build` gives."""

import io
import json
import re
from dataclasses import dataclass
from zipfile import ZipFile

import pytest

import boardgen
from boardgen.cli.arguments import parser
from boardgen.preview.playing import print_controls
from boardgen.preview.serving.page_words import PAGE, own_words
from boardgen.printing.options import PrintOptions
from support.live_page import ask, request, serving
from support.reading import game

TEXT = "title: Tiny\nlength: 6\nplayers: 2-4\ntheme: school\nlayout: grid\n"
NEVER_ENDS = TEXT + "chain: never\ndice: [1]\nsquares:\n  3: {go_to: start}\n"
ELSEWHERE = {"command", "game", "output", "force"}
"""The browser chooses the folder, and `force` is the button for a game that is not playable."""


def controls(text=TEXT):
    return {each["name"]: each for each in print_controls.control_views(game(text))}


def test_every_option_of_build_has_a_control_with_words():
    words = own_words("en")
    assert set(controls()) == set(vars(parser().parse_args(["build"]))) - ELSEWHERE
    assert [name for name in controls() if f"print.option.{name}.label" not in words] == []


def test_a_new_option_appears_by_itself(monkeypatch):
    @dataclass(frozen=True, kw_only=True)
    class Later(PrintOptions):
        glitter: bool = False
        copies: int | None = None

    monkeypatch.setattr(print_controls, "PrintOptions", Later)
    assert [(name, each["kind"]) for name, each in controls().items()][-2:] == [
        ("glitter", "tick"),
        ("copies", "number"),
    ]


def test_options_for_questions_are_offered_only_where_there_are_some():
    asking = TEXT + "questions:\n  - {question: A, answer: B, level: 1}\n  - {question: C, answer: D, level: 2}\n"
    assert {name for name, each in controls().items() if each["hidden"]} == {"versions", "seed", "levels", "group_keys"}
    assert not any(each["hidden"] for each in controls(asking).values())


@pytest.mark.parametrize("language", ["de", "fr", "es", "it", "nl"])
def test_each_word_is_translated_with_the_same_gaps(language):
    def gaps(code):
        ours = {name: word for name, word in own_words(code).items() if re.match(r"(play|tune|print)\.", name)}
        return {name: set(re.findall(r"\{(\w+)\}", str(word))) for name, word in ours.items()}

    assert gaps(language) == gaps("en")


def test_each_word_that_a_script_names_is_there():
    scripts = "".join(path.read_text(encoding="utf-8") for path in (PAGE / "play").glob("*.js"))
    named = set(re.findall(r'"((?:play|tune|print)\.[\w.]+)"', scripts))
    assert len(named) > 50
    assert named - set(own_words("en")) == set()


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("printing")
    (folder / "tiny.yaml").write_text(TEXT)
    return folder


@pytest.fixture(scope="module")
def address(folder):
    with serving(folder / "tiny.yaml") as address:
        yield address


def test_the_files_are_those_of_build(address, folder):
    options = {"paper": "a5", "ink": "outline", "language": "de", "pupils": 7, "formats": ["pdf", "svg"]}
    boardgen.build(folder / "tiny.yaml", folder / "built", **options)
    built = {path.name: path.read_bytes() for path in (folder / "built").glob("[!.]*")}
    assert ask(address, "print_plan", text=TEXT, options=options)["groups"] == [[4, 1], [3, 1]]
    assert ask(address, "print_file", text=TEXT, options=options, document="class") == built["class.pdf"]
    packed = ZipFile(
        io.BytesIO(request(address, "POST", "page/print_file", json.dumps({"text": TEXT, "options": options})).data)
    )
    assert {name: packed.read(name) for name in packed.namelist()} == built


@pytest.mark.parametrize("options", [{"paper": "huge"}, {"pupils": 1}, {"formats": 3}, {"seed": "x"}, {"bleed": []}])
def test_options_that_cannot_work_are_refused_in_words(address, options):
    assert ask(address, "print_plan", text=TEXT, options=options)["refused"]


def test_a_game_that_is_not_playable_is_printed_only_on_purpose(address):
    assert ask(address, "print_plan", text=NEVER_ENDS)["errors"]
    assert ask(address, "print_file", text=NEVER_ENDS, document="kit")["failed"]
    assert ask(address, "print_file", text=NEVER_ENDS, document="kit", force=True).startswith(b"%PDF")
