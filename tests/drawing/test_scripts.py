"""Scripts and directions: order, shaping, line breaks, hyphens, and what a viewer copies."""

import base64
import io
import re
import subprocess
import sys
import unicodedata
from random import Random

import pytest
from PIL import Image, ImageChops, ImageFilter

from boardgen.drawing.characters import clusters, in_capitals
from boardgen.drawing.fonts import font_file
from boardgen.drawing.pdf.pdf_writer import PdfWriter
from boardgen.drawing.plane import Box
from boardgen.drawing.scene import Run
from boardgen.drawing.shapes import bounds, walk
from boardgen.drawing.text.breaks import tokens
from boardgen.drawing.text.hyphens import syllable_starts
from boardgen.drawing.text.lettering import Lettering, Phrase, Style
from boardgen.drawing.text.scripts import han_language
from support.browser import browser
from support.made_fonts import square_font
from support.pages import page_of, pdf_texts, pixels, run_tool

BODY = Style()


def runs(item):
    return [run for run, _ in walk(item) if isinstance(run, Run)]


def from_the_left(item):
    """Its characters as they stand on the paper."""
    placed = sorted(runs(item), key=lambda run: run.x)
    return "".join(run.text[:: -1 if run.backwards else 1] for run in placed).replace("\xa0", " ")


def lines(words, room, **options):
    lettering = Lettering(**options)
    block = lettering.block(words, lettering.width(room, BODY) + 0.1, BODY)
    return ["".join(piece.text for piece in line).replace("\xa0", " ") for line in block.lines]


def hebrew(text):
    """Capitals stand for Hebrew letters, so that an editor leaves the expected order alone."""
    return re.sub("[A-Z]", lambda found: chr(ord(found[0]) - ord("A") + ord("א")), text)


@pytest.mark.parametrize(
    ("typed", "seen"),
    [
        ("ABC 12 DE.", ".ED 12 CBA"),
        ("ABC good day DE?", "?ED good day CBA"),
        ("AB CD 7 − 3?", "?7 − 3 DC BA"),
        ("AB 12 - 5 = ?", "12 - 5 = ? BA"),
        ("AB 12 : 4 =", "12 : 4 = BA"),
        ("AB (2 + 3) × 4 CD", "DC (2 + 3) × 4 BA"),
        ("AB 2x + 1 = 7", "2x + 1 = 7 BA"),
        ("AB 3\u200f + 2", "2 + 3 BA"),
        ("AB -3 CD", "DC -3 BA"),
        ("AB C-3", "3-C BA"),
        ("AB 3, 5", "5 ,3 BA"),
        ("AB ٧ − ٣", "٣ − ٧ BA"),
        ("say “AB CD!” twice.", "say “!DC BA” twice."),
        ("AB “stop!” CD", "DC ”stop!“ BA"),
        ("ABC has to go back to the start.", "CBA has to go back to the start."),
        ("\u200fgo and AB.", ".BA go and"),
    ],
)
def test_numbers_sums_and_latin_words_stand_where_a_reader_expects_them(typed, seen):
    assert from_the_left(Lettering().line(hebrew(typed), 0, 0, BODY)) == hebrew(seen)


def test_the_page_decides_between_a_story_and_a_rule_that_run_different_ways():
    spans = [Phrase(hebrew("AB CD! ")), Phrase("go on.")]
    assert from_the_left(Lettering().line(spans, 0, 0, BODY)) == hebrew("!DC BA go on.")
    assert from_the_left(Lettering(from_right=True).line(spans, 0, 0, BODY)) == hebrew("go on. !DC BA")
    assert from_the_left(Lettering(from_right=True).line("7 − 3 = ?", 0, 0, BODY)) == "7 − 3 = ?"


def test_lines_begin_level_on_the_right_and_keep_a_sum_whole():
    text = hebrew("ABCDE FGH 12 − 5 = ?")
    assert lines(text, hebrew("ABCDE FGH 12 − 5")) == [hebrew("ABCDE FGH"), "12 − 5 = ?"]
    ends = {}
    for run in runs(Lettering().block(hebrew("ABCDEFG HIJKLM N OPQRS"), 18, BODY).at(0, 0)):
        ends[run.y] = max(ends.get(run.y, 0), round(run.x + run.width, 6))
    assert len(ends) > 1 and len(set(ends.values())) == 1


def test_arabic_letters_join_across_a_change_of_colour():
    line = Lettering().line([Phrase("بال"), Phrase("نرد", Style(color="#ff0000"))], 0, 0, BODY)
    numbers = [glyph.number for run in runs(line)[::-1] for glyph in run.glyphs]
    assert numbers == [glyph.number for glyph in runs(Lettering().line("بالنرد", 0, 0, BODY))[0].glyphs]


def test_a_conjunct_is_never_split():
    assert clusters("क्षत्रिय") == ["क्ष", "त्रि", "य"]
    assert [line.rstrip("-") for line in lines("क्षक्षक्षक्ष", "क्ष-")] == ["क्ष"] * 4


def test_thai_breaks_between_its_words():
    assert lines("เต่าเดินไปโรงเรียน", "เต่าเดินไปโ") == ["เต่าเดินไป", "โรงเรียน"]


@pytest.mark.parametrize("times", [1, 3], ids=["short", "long"])
def test_no_japanese_line_ends_on_an_opening_bracket_or_begins_with_a_small_kana(tmp_path, times):
    text = "さいころを「ふって」（ちょっと）すすみましょう。" * times
    font = square_font(tmp_path / "a.ttf", letters=text)
    for count in range(4, 16):
        found = lines(text, text[:count], body=font)
        assert "".join(found) == text and len(found) > 1
        assert not any(line[-1] in "「（『" or line[0] in "」）』、。！っょー" for line in found)


def test_a_short_chinese_text_keeps_its_words_whole():
    assert tokens("我们喜欢乌龟") == ["我们", "喜欢", "乌龟"]
    assert tokens("第12格，2–6人") == ["第12格，", "2–6人"]


def test_a_chinese_number_stays_with_its_measure_word():
    found = tokens("每人拿5枚代币，其余的放入银行。你可以选择再掷两次，然后从加速卡堆顶拿一张加速卡。")
    assert {"5枚", "两次，", "一张"} <= set(found)


@pytest.mark.parametrize(
    ("language", "parts"),
    [
        ("de", "Schild-krö-ten-wett-ren-nen"),
        ("en", "hy-phen-ation"),
        ("pl", "przy-ja-ciel"),
        ("uk", "че-ре-па-ха"),
        ("en", "че-ре-па-ха"),
        ("tr", "kap-lum-ba-ğa-lar"),
        ("xx", "nodictionary"),
    ],
)
def test_syllables_follow_the_language(language, parts):
    word = parts.replace("-", "")
    starts = syllable_starts(word, language)
    assert "".join("-" * (at in starts) + letter for at, letter in enumerate(word)) == parts


def test_a_broken_word_gets_hyphens_only_in_a_script_that_has_them():
    assert lines("Schildkrötenwettrennen", "Schildkrötenw", language="de") == ["Schildkröten-", "wettrennen"]
    broken = lines("المستشفيات", "المستش")
    assert len(broken) > 1 and "".join(broken) == "المستشفيات"


def test_turkish_keeps_the_dot_of_its_i_in_capitals():
    assert (in_capitals("değişti", "tr"), in_capitals("tir", "fr")) == ("DEĞİŞTİ", "TIR")
    small_capitals = Style("title", 20)
    dotted, plain = (
        bounds(Lettering(title="cinzel", language=language).line("i", 0, 0, small_capitals))
        for language in ("tr", "en")
    )
    assert dotted.height > plain.height * 1.2


@pytest.mark.parametrize(
    ("language", "text", "expected"),
    [
        ("en", "亀のレース", "ja"),
        ("en", "乌龟赛跑", "zh-Hans"),
        ("en", "烏龜賽跑", "zh-Hant"),
        ("en", "거북 競走", "ko"),
        ("zh", "乌龟の", "zh-Hans"),
        ("zh-TW", "大", "zh-Hant"),
    ],
)
def test_whose_forms_chinese_characters_take(language, text, expected):
    assert han_language(language, [text]) == expected


def test_copied_text_is_in_reading_order(tmp_path):
    sentences = ["ارمِ النرد ولا تتوقف عند البئر", "שָׁלוֹם עוֹלָם", "क्षत्रिय किताब", "น้ำอยู่ที่นี่"]
    lettering = Lettering()
    pdf = PdfWriter().pdf([page_of(lettering.line(each, 2, 10, BODY), width=80) for each in sentences])
    (tmp_path / "a.pdf").write_bytes(pdf)
    poppler = run_tool("pdftotext", "-enc", "UTF-8", tmp_path / "a.pdf", "-").decode()
    for found in (pdf_texts(pdf), re.sub("[\u202a-\u202e\n]", "", poppler).split("\f")[:-1]):
        assert [unicodedata.normalize("NFC", each) for each in found] == [
            unicodedata.normalize("NFC", each) for each in sentences
        ]
    assert not lettering.missing and not any(
        "Nunito" in run.font.name for run in runs(lettering.line("אב", 0, 0, BODY))
    )


def test_any_mixture_stays_in_its_box_and_loses_nothing():
    random, lettering = Random(1), {way: Lettering(from_right=way) for way in (False, True)}
    parts = [
        "שלום",
        "سلام",
        "لا",
        "क्षि",
        "น้ำ",
        "go",
        "12",
        "٣",
        " ",
        " ",
        "\n",
        "(",
        ")",
        "“",
        "”",
        " + ",
        "=",
        "?",
        "🎂",
    ]
    for _ in range(150):
        text, box = "".join(random.choices(parts, k=random.randint(1, 18))), Box(0, 0, random.uniform(9, 50), 40)
        fitted = lettering[random.random() < 0.5].fit(
            text, box, Style(size=12), align=random.choice(["left", "centre"])
        )
        ink = bounds(fitted.item)
        assert ink.x > -0.8 and ink.right < box.width + 0.8, text
        printed = "".join(run.text for run in runs(fitted.item))
        assert not fitted.fits or re.sub(r"[\s-]", "", printed) == re.sub(r"\s", "", text)


SENTENCES = [
    ("noto-sans-arabic", "rtl", "ارمِ النرد وتقدّم 3 خانات (إلا عند البئر)."),
    ("noto-sans-arabic", "rtl", "ما هي عاصمة New Zealand؟ وكم <bdi dir=ltr>12 - 5</bdi>؟"),
    ("heebo", "rtl", "שָׁלוֹם! כמה זה <bdi dir=ltr>(2 + 3) × 4</bdi> בלי Google?"),
    ("heebo", "ltr", "Say שלום עליכם to all 25."),
    ("noto-sans-devanagari", "ltr", "क्षत्रिय किताब पढ़ता है। श्री हिन्दी आर्थिक"),
    ("sarabun", "ltr", "ผู้เล่นทอยลูกเต๋า น้ำอยู่ที่นี่ ปี่ ญู"),
]


def test_sentences_look_as_they_do_in_chromium(tmp_path):
    """Both set them in the same font, at 32 pixels to the em. Ink must lie within two pixels of the other's."""
    faces = {name: font_file(name) for name, *_ in SENTENCES}
    style = "".join(
        f"@font-face{{font-family:{name};font-weight:100 900;"
        f"src:url(data:font/ttf;base64,{base64.b64encode(file.read_bytes()).decode()})}}"
        for name, file in faces.items()
    )
    style += "p{position:absolute;margin:0 20px;font:32px/80px x;white-space:pre;text-rendering:geometricPrecision}"
    body = "".join(
        f'<p dir={way} style="top:{80 * at}px;font-family:{name}">{text}'
        for at, (name, way, text) in enumerate(SENTENCES)
    )
    (tmp_path / "a.html").write_text(f"<meta charset=utf-8><style>{style}</style>{body}", encoding="utf-8")
    with browser("chromium", tmp_path) as window:
        window.get((tmp_path / "a.html").as_uri())
        window.execute_async_script("document.fonts.ready.then(() => arguments[0]())")
        shot = Image.open(io.BytesIO(window.get_screenshot_as_png()))

    def ink(image):
        dark = image.convert("L").point(lambda value: 255 * (value < 140))
        return dark.crop(dark.getbbox()).crop((0, 0, 900, 70))

    for at, (name, _, text) in enumerate(SENTENCES):
        line = Lettering(faces[name]).line(re.sub("<.*?>", "", text), 5, 14, Style(size=8 * 72 / 25.4))
        ours, theirs = ink(pixels(page_of(line, width=220, height=20))), ink(shot.crop((0, 80 * at, 900, 80 * at + 80)))
        for one, other in ((ours, theirs), (theirs, ours)):
            assert ImageChops.subtract(one, other.filter(ImageFilter.MaxFilter(5))).getbbox() is None, text


def test_english_loads_none_of_this():
    script = (
        "import sys; from boardgen.drawing.text.lettering import *;"
        "Lettering().block('“Café” – 2 × 3 ❤️ 🎂 → Їжак', 50, Style());"
        "print([name for name in sys.modules if name.endswith(('icu4py', 'bidi', 'pyphen', '.fallbacks'))])"
    )
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout == "[]\n"
