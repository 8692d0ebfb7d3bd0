import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from boardgen.drawing.pdf.pdf_writer import PdfWriter
from boardgen.drawing.plane import Box
from boardgen.drawing.scene import Run, Shape
from boardgen.drawing.shapes import bounds, circle, groups, walk
from boardgen.drawing.text import missing
from boardgen.drawing.text.lettering import Lettering, Phrase, Style
from boardgen.problems import GameError, Where
from boardgen.reading.font_names import FAMILIES
from support.made_fonts import square_font
from support.pages import inked, mean_darkness, page_of, pdf_texts, pixels, run_tool, text_of

HERE = Where("mine.yaml", 7)
BODY = Style()


def rows(item):
    found = {}
    for run, _ in walk(item):
        if isinstance(run, Run):
            found[run.y] = found.get(run.y, "") + run.text
    return list(found.values())


@pytest.mark.parametrize("family", FAMILIES)
def test_promised_characters_print_and_can_be_copied_in_every_font(family):
    words = "3 < 5 & <b> {{ x }} [red] $2 it’s (a\\b) office Żółć Việt ő ș ß Ελληνικά Їжак × ÷ ½ ² √ ≤ π →"
    lettering = Lettering(family)
    page = page_of(lettering.line(words, 2, 10, BODY), width=250)
    assert not lettering.missing
    assert pdf_texts(PdfWriter().pdf([page])) == [words]


@pytest.mark.parametrize("emoji", ["❤️", "👍🏽", "🇳🇱", "👨‍👩‍👧", "1️⃣", "🏴󠁧󠁢󠁳󠁣󠁴󠁿", "⚽", "✓"])
def test_an_emoji_is_one_picture_however_many_characters_it_takes(emoji):
    lettering = Lettering()
    line = lettering.line(f"a{emoji}{emoji}b", 0, 0, BODY)
    assert [group.source for group in groups([line]) if group.source] == ["openmoji"] * 2
    assert not lettering.missing


def test_emoji_and_loose_accents_can_be_copied(tmp_path):
    page = page_of(Lettering().line("cake🎂 q̃ e\u0301", 2, 10, BODY))
    (tmp_path / "a.pdf").write_bytes(PdfWriter().pdf([page]))
    assert "".join(run_tool("pdftotext", "-enc", "UTF-8", tmp_path / "a.pdf", "-").decode().split()) == "cake🎂q̃é"


def test_a_character_that_no_font_has_is_told_with_its_place_and_leaves_a_box():
    lettering = Lettering()
    line = lettering.line("\ue9a1\ue9a1", 5, 10, BODY, where=HERE)
    assert lettering.missing == {"\ue9a1": HERE}
    finding = missing.finding(["\ue9a1"], HERE)
    assert (finding.where, finding.severity) == (HERE, "warning")
    assert "U+E9A1" in finding.message and "font:" in finding.suggestion
    assert sum(isinstance(item, Shape) for item, _ in walk(line)) == 2


def test_a_word_is_in_one_face_even_if_the_first_font_has_some_of_its_letters():
    assert len({run.font for run in Lettering().line("παπάκι", 0, 0, BODY).items}) == 1


def test_a_word_that_must_be_broken_is_broken_between_syllables():
    lettering = Lettering(language="de")
    block = lettering.block("Donaudampfschiffe", lettering.width("Donaudampfsch", BODY), BODY)
    assert rows(block.at(0, 0)) == ["Donaudampf-", "schiffe"] and block.broken


def test_pairs_are_kerned():
    width = Lettering().width
    assert width("AV", BODY) < width("A", BODY) + width("V", BODY) - 0.1


def test_a_variable_font_prints_at_the_weight_asked_for():
    light, regular, heavy = (
        mean_darkness(pixels(page_of(Lettering().line("Hill", 2, 30, Style(size=50, weight=weight)))))
        for weight in (200, 400, 900)
    )
    assert light * 1.4 < regular < heavy / 1.6


def test_digits_are_as_high_as_the_cap_height_says():
    lettering, style = Lettering("eb-garamond"), Style(size=60)
    _, top, _, bottom = inked(pixels(page_of(lettering.line("49", 2, 30, style))))
    assert (top, bottom) == pytest.approx((30 - lettering.cap_height(style), 30), abs=1)


@pytest.mark.parametrize(
    ("words", "room", "expected"),
    [
        ("one two three", "one two", ["one two", "three"]),
        ("one\n\ntwo  three", "one two three", ["one", "two three"]),
        ("pay 2\u00a0ducats", "2 ducats", ["pay", "2\u00a0ducats"]),
        ("then go back to square 1.", "then go back to square", ["then go back to", "square 1."]),
        ("merry-go-round", "merry-go-r", ["merry-go-", "round"]),
        ("Gänse\u00adspiel", "Gänsesp", ["Gänse-", "spiel"]),
        ("Gänse\u00adspiel", "Gänsespiele", ["Gänsespiel"]),
    ],
)
def test_where_lines_break(words, room, expected):
    lettering = Lettering()
    assert rows(lettering.block(words, lettering.width(room, BODY) + 0.1, BODY).at(0, 0)) == expected


def test_a_comma_stays_with_the_styled_word_or_picture_before_it():
    lettering, bold = Lettering(), Style(weight=800)
    spans = [Phrase("to the "), Phrase("Inn", bold), Phrase(item=Shape(circle((0, 0), 1), "#ff0000")), Phrase(", go")]
    room = lettering.width(spans[:3], BODY) + 0.1
    assert rows(lettering.block(spans, room, BODY).at(0, 0)) == ["to the", "Inn, go"]


def test_a_block_splits_between_lines():
    block = Lettering().block("a\nb\nc", 50, BODY)
    assert [rows(part.at(0, 0)) for part in block.split(block.height * 0.7)] == [["a", "b"], ["c"]]


def test_text_shrinks_before_a_word_is_broken():
    fit = Lettering().fit
    assert fit("Inn", Box(0, 0, 20, 20), BODY).size == 10
    assert 6 < fit("Inn", Box(0, 0, 20, 3), BODY).size < 8
    narrow = fit("Gasthaus", Box(0, 0, 12, 20), BODY)
    assert 6 < narrow.size < 10 and rows(narrow.item) == ["Gasthaus"]
    long = fit("Donaudampfschifffahrtskapitän", Box(0, 0, 16, 20), BODY)
    assert long.fits and long.size >= 6 and "".join(rows(long.item)).replace("-", "") == "Donaudampfschifffahrtskapitän"


def test_text_that_cannot_fit_is_not_cut_silently():
    fitted = Lettering().fit("word " * 80, Box(0, 0, 15, 10), BODY, where=HERE)
    assert not fitted.fits and fitted.size == pytest.approx(6)
    assert text_of(fitted.item).endswith("…") and fitted.item.finding.where == HERE


def test_a_very_long_text_is_cut_as_a_shorter_one_is_unless_it_does_fit():
    fit, box = Lettering().fit, Box(0, 0, 15, 10)
    assert text_of(fit("word " * 2000, box, BODY).item) == text_of(fit("word " * 40, box, BODY).item)
    assert text_of(fit("far" + " " * 9000 + "apart", box, BODY).item) == "far apart"


@settings(max_examples=80, derandomize=True, deadline=None, database=None)
@given(st.text("Wmi1 -\né×🎂", max_size=120), st.floats(8, 60), st.floats(4, 40), st.sampled_from(["left", "centre"]))
def test_fitted_text_stays_in_its_box_and_loses_nothing(words, width, height, align):
    fitted = Lettering().fit(words, Box(0, 0, width, height), Style(size=14), align=align)
    ink = bounds(fitted.item)
    assert ink.x > -0.3 and ink.y > -0.6 and ink.right < width + 0.3 and ink.bottom < height + 0.6
    if fitted.fits:
        assert [c for c in text_of(fitted.item) if c not in " -"] == [c for c in words if c not in " -\n"]


@settings(max_examples=60, derandomize=True, deadline=None, database=None)
@given(st.text(st.characters(), max_size=30), st.floats(-1, 20), st.floats(-1, 20))
def test_any_text_in_any_box_gives_a_pdf(words, width, height):
    page = page_of(Lettering().fit(words, Box(0, 0, width, height), BODY).item)
    assert len(pdf_texts(PdfWriter().pdf([page], title=words))) == 1


@pytest.mark.parametrize("ending", [".ttf", ".otf"])
def test_users_fonts_print_even_if_they_share_a_name(tmp_path, ending):
    lettering = Lettering(square_font(tmp_path / f"a{ending}", 1000), square_font(tmp_path / f"ä b{ending}", 500))
    inch = {"size": 72}
    page = page_of(
        lettering.line("漢", 2, 30, Style(**inch)), lettering.line("漢", 30, 30, Style("title", **inch)), width=60
    )
    assert mean_darkness(pixels(page)) == pytest.approx(1.25 * 25.4**2 / (60 * 40), abs=0.01)
    (tmp_path / "a.pdf").write_bytes(PdfWriter().pdf([page]))
    assert run_tool("pdftoppm", "-r", "20", "-gray", tmp_path / "a.pdf").count(0) > 350
    assert text_of(lettering.line("漢 and Latin", 0, 0, BODY)) == "漢 and Latin" and not lettering.missing


def test_a_glyph_that_nobody_drew_comes_from_another_font_or_is_told(tmp_path):
    lettering = Lettering(square_font(tmp_path / "a.ttf", 1000))
    assert mean_darkness(pixels(page_of(lettering.line("a", 2, 30, Style(size=72))))) > 0.02
    lettering.line("a \ue9a1", 0, 0, BODY)
    assert list(lettering.missing) == ["\ue9a1"]


def test_a_set_of_numbers_gets_an_open_letter_that_can_be_copied(tmp_path):
    lettering = Lettering()
    page = page_of(lettering.line("ℕ", 2, 30, Style(size=72)))
    ink = pixels(page).convert("L").point(lambda value: value < 128)
    left, top, right, bottom = ink.getbbox()
    low_row = ink.crop((left, bottom - (bottom - top) // 5, (left + right) // 2, bottom)).tobytes()[
        : (right - left) // 2
    ]
    assert len(low_row.replace(b"\0", b" ").split()) == 2  # the two lines of its left stem
    assert not lettering.missing
    (tmp_path / "a.pdf").write_bytes(PdfWriter().pdf([page]))
    assert run_tool("pdftotext", "-enc", "UTF-8", tmp_path / "a.pdf", "-").decode().strip() == "ℕ"


@pytest.mark.parametrize(("sign", "plain"), [("①", "1"), ("𝔄", "A"), ("𝓔", "E"), ("𝑥", None), ("㎡", None)])
def test_a_plainer_letter_is_told_if_it_says_something_else(sign, plain):
    lettering = Lettering()
    lettering.line(sign, 0, 0, BODY)
    assert list(lettering.missing) == ([sign] if plain else [])
    assert not plain or f"so “{plain}” is printed" in missing.finding([sign], HERE).message


@pytest.mark.parametrize("data", [b"", b"not a font", b"wOF2" + bytes(99), b"\0\1\0\0" + bytes(range(256))])
def test_a_bad_font_is_an_error_at_its_line(tmp_path, data):
    (tmp_path / "bad.ttf").write_bytes(data)
    with pytest.raises(GameError, match=r"mine\.yaml:7: The font bad\.ttf"):
        Lettering(tmp_path / "bad.ttf", places={"body": HERE}).width("a", BODY)
