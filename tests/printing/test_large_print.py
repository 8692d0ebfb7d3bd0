"""Large print, measured in the PDFs themselves."""

import math

import pypdfium2 as pdfium
import pytest
from pypdfium2 import raw

from boardgen.drawing.shapes import bounds
from boardgen.model.facts import Facts
from boardgen.printing.kit import PrintOptions, kit_pdf, make_kit
from boardgen.problems import UsageError
from boardgen.reading.load import load
from boardgen.resources import RULES
from boardgen.sheets.cards.card_pages import card_sheets
from boardgen.sheets.context import make_context
from boardgen.sheets.type_sizes import smallest_type
from support.pieces import labelled
from support.reading import game

QUIZ = """
length: 16
maths: true
print_answers: back
squares: {3: {ask: true}, 7: {icon: 🐢, text: Hop on one leg}}
questions:
  - {question: "What is 3/4 + x^2 if x = 2?", answer: "4 3/4", topic: Powers}
  - {question: "cbrt(27)", answer: "3", topic: Roots}
  - {question: Which is largest?, choices: [A half, A third], answer: A, topic: Roots}
"""


def printed(kit, document):
    """Each page's smallest type in points, and its words."""
    found = []
    for page in pdfium.PdfDocument(kit_pdf(kit, document)):
        text, sizes = page.get_textpage(), []
        for at in range(text.count_chars()):
            if not raw.FPDFText_IsGenerated(text, at) and chr(raw.FPDFText_GetUnicode(text, at)).strip():
                matrix = raw.FS_MATRIX()
                raw.FPDFText_GetMatrix(text, at, matrix)
                sizes.append(raw.FPDFText_GetFontSize(text, at) * math.hypot(matrix.c, matrix.d))
        found += [(min(sizes), text.get_text_range())] if sizes else []
    return found


def least(kit, document):
    return min(size for size, _ in printed(kit, document))


def large(source, **options):
    return make_kit(source, Facts(), PrintOptions(large_print=True, **{"paper": "a4"} | options))


@pytest.mark.parametrize(("name", "options"), [("goose-junior", {}), ("ur", {"paper": "letter", "language": "it"})])
def test_a_shipped_game_has_no_small_type_and_keeps_to_its_pages(name, options):
    kit = large(load(RULES / f"{name}.yaml"), **options)
    assert least(kit, "board") >= 14
    assert min(least(kit, "rules"), least(kit, "tokens")) >= 16
    assert not kit.warnings
    for page in (*kit.documents["rules"], *kit.documents["tokens"]):
        box = bounds(page.items)
        assert min(box.x, box.y, page.width - box.right, page.height - box.bottom) > 5.5


def test_a_class_set_with_formulas_has_no_small_type_and_keeps_its_credit():
    kit = large(game(QUIZ), pupils=6, group_keys=True, ink="outline")
    assert min(least(kit, "cards"), least(kit, "answers")) >= 16
    _teachers, *pages = printed(kit, "class")
    assert all(size >= (14 if "Board, sheet" in words else 16) for size, words in pages)
    assert all("Group" in words for _, words in pages)
    assert all("CC BY-SA 4.0" in words for _, words in printed(kit, "board"))


def test_sheets_is_a_minimum_and_large_paper_needs_only_one():
    plain = game("length: 12")
    assert len(large(plain, sheets=5).documents["board"]) == 5
    poster = large(plain, paper="a2")
    assert len(poster.documents["board"]) == 1
    assert least(poster, "board") >= 14


def test_a_print_shops_board_needs_paper_that_holds_it():
    with pytest.raises(UsageError, match="--paper a2"):
        large(game("length: 12"), bleed=True)


def test_a_formula_is_as_large_as_it_looks_short():
    def size(question):
        quiz = game(f"length: 9\nmaths: true\nsquares: {{3: {{ask: true}}}}\nquestions: [{{question: '{question}'}}]")
        ((card, _),) = labelled(card_sheets(make_context(quiz)), "card:1")
        return smallest_type(card.items[1:2])

    assert size("sqrt(16) + sqrt(25)") == pytest.approx(size("4 + 5"))
