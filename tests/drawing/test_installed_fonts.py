"""The computer's own fonts: by name, for a script that ours lack, and under a licence that forbids embedding."""

from io import BytesIO
from pathlib import Path

import pytest
from fontTools.ttLib import TTCollection, TTFont

from boardgen.drawing.pdf.pdf_writer import PdfWriter
from boardgen.drawing.text import fallbacks, missing
from boardgen.drawing.text.lettering import Lettering, Style
from boardgen.problems import Where
from boardgen.reading import font_names
from support.made_fonts import square_font
from support.pages import mean_darkness, page_of, pdf_texts, pixels
from support.reading import game, refusal

HERE = Where("mine.yaml", 7)
BODY = Style()


@pytest.fixture
def fonts(tmp_path, monkeypatch):
    """The only folder of fonts that this computer has, with two files in it that are no fonts."""
    monkeypatch.setattr(font_names, "font_folders", lambda: (tmp_path, tmp_path / "gone"))
    monkeypatch.setattr(fallbacks, "_of_the_extra", list)
    (tmp_path / "empty.ttf").touch()
    (tmp_path / "broken.ttc").write_bytes(b"ttcf" + bytes(range(200)))
    return tmp_path


def face_of(text, style=BODY, **options):
    (run,) = Lettering(**options).line(text, 0, 0, style).items
    return run.font.name, run.thicken > 0


def test_a_font_is_found_by_its_name_and_weight_in_a_collection(fonts):
    collection = TTCollection()
    made = (square_font(fonts / "x.ttf", letters="x", family="School Hand", weight=each) for each in (400, 700))
    collection.fonts = [TTFont(BytesIO(path.read_bytes())) for path in made]
    (fonts / "x.ttf").unlink()
    collection.save(fonts / "Two.TTC")
    looks = game("length: 9\nfont: school hand\ntitle_font: EB Garamond").looks
    assert looks.title_font == "eb-garamond"
    assert face_of("x", body=looks.font) == ("SchoolHand-400", False)
    assert face_of("x", Style(weight=800), body=looks.font) == ("SchoolHand-700", False)
    (error,) = refusal("length: 9\nfont: Scool Hand")
    assert error.where.line == 2 and "School Hand" in error.suggestion


def test_each_language_gets_the_font_that_was_made_for_it(fonts):
    for family in ("Aardvark", "Microsoft YaHei", "Hiragino Sans"):
        square_font(fonts / f"{family}.otf", letters="骨ক", family=family)
    assert face_of("骨", language="zh") == ("MicrosoftYaHei-400", False)
    assert face_of("骨", Style("title"), texts=lambda: ["ほね"]) == ("HiraginoSans-400", True)
    assert face_of("ক") == ("Aardvark-400", False)


def test_without_a_font_for_chinese_the_extra_is_named(fonts):
    square_font(fonts / "locked.ttf", rights=2)
    lettering = Lettering()
    lettering.line("漢が한", 0, 0, Style(), where=HERE)
    assert lettering.missing == dict.fromkeys("漢が한", HERE)
    other = Where("mine.yaml", 9)
    odd, told = missing.findings({other: ["\ue9a1", "が"], HERE: ["漢"]})
    assert (odd.where, told.where) == (other, HERE) and "U+304C" in told.message and "U+6F22" in told.message
    advice = told.suggestion
    folder = advice.partition('pip install "')[2].partition('[cjk]"')[0]
    assert folder == "." or (Path(folder) / "pyproject.toml").is_file()


@pytest.mark.parametrize(("rights", "embedded"), [(0, True), (4, True), (6, True), (2, False), (0x200, False)])
def test_a_font_that_forbids_it_is_printed_but_not_embedded(tmp_path, rights, embedded):
    lettering = Lettering(square_font(tmp_path / "a.ttf", rights=rights), places={"body": HERE})
    page = page_of(lettering.line("漢", 2, 30, Style(size=72)))
    pdf = PdfWriter().pdf([page])
    assert (b"+Same-400" in pdf) == embedded and pdf_texts(pdf) == ["漢"]
    assert mean_darkness(pixels(page)) == pytest.approx(25.4**2 / 40**2, abs=0.01)
    assert [(each.code, each.where) for each in lettering.warnings] == ([] if embedded else [("font-licence", HERE)])


@pytest.mark.parametrize(
    ("system", "folders"),
    [
        ("win32", ["D:/Win/Fonts", "L/Microsoft/Windows/Fonts"]),
        ("darwin", ["/System/Library/Fonts", "/Library/Fonts"]),
        ("linux", ["/usr/share/fonts", "X/fonts"]),
    ],
)
def test_where_each_system_keeps_its_fonts(monkeypatch, system, folders):
    monkeypatch.setattr("sys.platform", system)
    for name, value in {"WINDIR": "D:/Win", "LOCALAPPDATA": "L", "XDG_DATA_HOME": "X", "XDG_DATA_DIRS": ""}.items():
        monkeypatch.setenv(name, value)
    assert set(map(Path, folders)) <= set(font_names.font_folders())
