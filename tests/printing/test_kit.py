import io
import re
import subprocess
import sys
from functools import cache
from itertools import cycle
from os import environ
from xml.etree.ElementTree import fromstring

import pypdfium2
import pytest
from PIL import Image

from boardgen.drawing.png import render
from boardgen.model.facts import Facts
from boardgen.printing.kit import PrintOptions, kit_pdf, make_kit, page_svgs, write_kit
from boardgen.problems import GameError
from boardgen.reading.load import load
from boardgen.resources import shipped_games
from support.pages import difference, inked, mean_darkness, near, pdf_texts, run_tool

QUIZ = """\
length: 12
theme: school
squares: {3: {ask: true}}
questions: [{question: Who says moo, answer: Buttercup}, {question: Who says baa, answer: Shaun}]
"""
DARKEST = {"saver": 0.15, "outline": 0.12}


@cache
def shipped(name, **options):
    return make_kit(load(name), Facts(), PrintOptions(**options))


@pytest.fixture
def build(tmp_path):
    def build(text, **options):
        (tmp_path / "mine.yaml").write_text(text, encoding="utf-8")
        return make_kit(load(tmp_path / "mine.yaml"), Facts(), PrintOptions(**{"paper": "a4", **options}))

    return build


PRINTS = [
    *zip(shipped_games(), cycle(["outline", "saver"]), cycle(["a4", "letter", "a4"]), strict=False),
    ("goose", "color", "legal"),
]


@pytest.mark.parametrize(("name", "ink", "paper"), PRINTS)
def test_shipped_games_keep_margins_and_ink_limits(name, ink, paper):
    kit = shipped(name, ink=ink, paper=paper)
    assert kit.warnings == ()
    pdf = kit_pdf(kit)
    for index, (page, text) in enumerate(zip(kit.documents["kit"], pdf_texts(pdf), strict=True)):
        assert sorted((page.width, page.height)) == list(kit.options.size)
        image = render(pdf, index, dpi=25.4 * 4)
        left, top, right, bottom = inked(image)
        assert min(left, top, page.width - right, page.height - bottom) >= 6
        assert 0.005 < mean_darkness(image) < DARKEST.get(ink, 1)
        assert kit.game.title.in_language("en") in text
        if ink == "outline":
            red, green, blue = (band.tobytes() for band in image.split())
            assert red == green == blue


@pytest.mark.parametrize(("name", "ink", "paper"), PRINTS[::-4])
def test_shipped_games_pass_qpdf_and_look_alike_in_two_renderers(tmp_path, name, ink, paper):
    paths = write_kit(shipped(name, ink=ink, paper=paper), tmp_path)
    assert {"board.pdf", "rules.pdf", "tokens.pdf", "kit.pdf"} <= {path.name for path in paths}
    for path in paths:
        run_tool("qpdf", "--check", path)
    run_tool("pdftoppm", "-l", 2, "-r", 60, tmp_path / "kit.pdf", tmp_path / "page")
    pdf = (tmp_path / "kit.pdf").read_bytes()
    for index, path in enumerate(sorted(tmp_path.glob("page*"))):
        with Image.open(path) as image:
            assert difference(image, render(pdf, index, dpi=60)) < 0.07
    assert all(" yes yes yes " in line for line in run_tool("pdffonts", tmp_path / "kit.pdf").decode().splitlines()[2:])


def test_another_process_writes_the_same_bytes(tmp_path):
    script = (
        "import sys; from boardgen.reading.load import load; from boardgen.printing.kit import *;"
        "from boardgen.model.facts import Facts;"
        "sys.stdout.buffer.write(kit_pdf(make_kit(load('goose'), Facts(), PrintOptions(ink='color', paper='legal'))))"
    )
    settings = environ | {"PYTHONHASHSEED": "7", "LC_ALL": "tr_TR", "TZ": "Asia/Tokyo", "SOURCE_DATE_EPOCH": "9"}
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, check=True, env=settings, cwd=tmp_path)
    assert done.stdout == kit_pdf(shipped("goose", ink="color", paper="legal"))


def test_the_boards_squares_can_be_found_in_its_svg():
    [page] = page_svgs(shipped("goose", ink="color", paper="legal"), "board")
    labels = {element.get("data-label") for element in fromstring(page).iter()}
    assert {f"square::{number}" for number in range(1, 64)} <= labels


def test_formats_and_a_second_build_with_fewer_files(build, tmp_path):
    kit = build(QUIZ, sheets=2, formats="pdf,svg")
    names = {path.name for path in write_kit(kit, tmp_path / "out")}
    assert names >= {"board-1.svg", "board-2.svg", "rules.svg", "cards.pdf", "answers.pdf", "answers.svg", "kit.pdf"}
    assert len(pdf_texts(kit_pdf(kit, "board"))) == 2
    assert "Who says moo" in " ".join(pdf_texts(kit_pdf(kit)))
    assert "Buttercup" in pdf_texts(kit_pdf(kit, "answers"))[0] and "Buttercup" not in " ".join(pdf_texts(kit_pdf(kit)))

    write_kit(build("length: 10\ntheme: school", formats="png", paper="a5"), tmp_path / "out")
    assert {path.name.partition("-")[0].removesuffix(".png") for path in (tmp_path / "out").glob("[!.]*")} == {
        "board",
        "rules",
        "tokens",
    }
    assert sorted(Image.open(io.BytesIO((tmp_path / "out" / "board.png").read_bytes())).size) == [1748, 2480]


def test_a_two_sided_kit_has_nothing_behind_boards_and_cut_outs(build):
    kit = build(QUIZ, sheets=2, backs=True)
    pages = kit.documents["kit"]
    for page in (*kit.documents["board"], *kit.documents["tokens"]):
        assert pages.index(page) % 2 == 0 and pages[pages.index(page) + 1].items == ()
    assert pages.index(kit.documents["cards"][0]) % 2 == 0
    assert b"/DuplexFlipLongEdge" in kit_pdf(kit, "cards") and b"/Simplex" in kit_pdf(kit, "board")


def test_bleed_runs_past_the_trim_box_and_crop_marks_point_at_it(build):
    pdf = kit_pdf(build("length: 10\ntheme: space", bleed=True, paper="300x400mm"), "board")
    with pypdfium2.PdfDocument(pdf) as document:
        trim, bleed = (
            [side * 25.4 / 72 for side in box] for box in (document[0].get_trimbox(), document[0].get_bleedbox())
        )
    assert sorted((trim[2] - trim[0], trim[3] - trim[1])) == pytest.approx([300, 400], abs=0.01)
    assert trim[0] - bleed[0] == pytest.approx(3, abs=0.01)
    image, edge = render(pdf, dpi=25.4 * 2), round(2 * trim[0])
    assert near(image.getpixel((edge - 5, 200)), image.getpixel((edge + 3, 200)))
    assert mean_darkness(image.crop((edge - 5, 199, edge, 200))) > 0.5
    assert inked(image.crop((0, 0, 100, edge - 7)), 2)[::2] == pytest.approx((trim[0], trim[0]), abs=1)


def test_the_boards_of_a_class_set_have_their_ground_in_the_bleed_too(build):
    kit = build("length: 10\ntheme: space", bleed=True, pupils=2)
    boards = render(kit_pdf(kit, "board"), dpi=25.4), render(kit_pdf(kit, "class"), 1, dpi=25.4)
    assert all(mean_darkness(image.crop((13, 90, 15, 110))) > 0.5 for image in boards)


def test_a_long_track_says_how_many_sheets_it_needs(build):
    text = "theme: school\nlayout: grid\nlength: 400\n"
    [warning] = (finding for finding in build(text).warnings if finding.code == "small-squares")
    assert warning.where.line == 3
    kit = build(text, sheets=int(re.search(r"--sheets (\d+)", warning.suggestion)[1]))
    assert 13 < kit.square_mm < 22 and kit.warnings == ()


def test_characters_that_cannot_be_drawn_are_told_at_their_lines(build):
    kit = build("length: 10\ntheme: school\nsquares:\n  3: {name: \ue9a1, miss_turns: 1}\n  5: \ue9a2\n")
    found = {(f.where.line, "U+E9A1" in f.message) for f in kit.warnings if f.code == "missing-character"}
    assert found == {(4, True), (5, False)}


def test_a_range_of_squares_with_too_long_a_text_is_told_once(build):
    [warning] = build("length: 10\ntheme: school\nsquares:\n  3-6: " + "many words " * 300).warnings
    assert (warning.code, warning.where.line, sorted(warning.squares)) == ("text-cut", 4, [3, 4, 5, 6])
    assert "3 more" in warning.message


def test_all_bad_pictures_are_told_at_once(build, tmp_path):
    Image.effect_noise((50, 50), 9).save(tmp_path / "a.png")
    for name in ("a.png", "b.png"):
        (tmp_path / name).write_bytes((tmp_path / "a.png").read_bytes()[:200])
    with pytest.raises(GameError) as raised:
        build("length: 10\nsquares:\n  3: {icon: a.png}\n  5: {icon: b.png}\n")
    assert [finding.where.line for finding in raised.value.findings] == [3, 4]


def test_one_page_of_rules_when_asked_and_in_class_sets(build):
    source = "extends: goose\nplayers: 2"
    usual, short = build(source, pupils=2), build(source, one_page=True)
    assert [len(kit.documents["rules"]) for kit in (usual, short)] == [2, 1]
    assert len(usual.documents["class"]) == len(["teacher", "board", "rules", "pieces"])
    assert short.warnings == ()


def test_rules_that_cannot_fit_one_page_say_so(build):
    kit = build("length: 10\nnotes: [" + "Be kind to the loser. " * 400 + "]", one_page=True)
    assert [finding.code for finding in kit.warnings] == ["long-rules"]


def test_writing_tells_how_far_it_has_come(tmp_path):
    shares = []
    files = write_kit(shipped("rainy-day"), tmp_path, shares.append)
    assert len(files) == 4 and shares == [0.25, 0.5, 0.75, 1]
