"""Questions from CSV, TSV and xlsx files."""

import datetime
import io

import openpyxl
import pytest

from boardgen.reading.load import load
from boardgen.reading.questions.display import shown_date, shown_number
from support.reading import refusal, write

PAIRS = [("Half of 1?", "0,5"), ("A red, round fruit?", "Äpfel"), ('Say "hi"', "Hi")]
COMMAS = 'Half of 1?,"0,5"\n"A red, round fruit?",Äpfel\n"Say ""hi""",Hi\n'
SEMICOLONS = 'Half of 1?;0,5\nA red, round fruit?;Äpfel\nSay "hi";Hi\n'
SAME = {
    "clean": "question,answer\n" + COMMAS,
    "no header": COMMAS,
    "semicolons": "Frage;Antwort\n" + SEMICOLONS,
    "semicolons, no header": SEMICOLONS,
    "tabs": ("Domanda;Risposta\n" + SEMICOLONS).replace(";", "\t"),
    "declared": "sep=;\nVragen;Antwoorden\n" + SEMICOLONS,
    "title": "Questions\nClass 3, week 2;\n\nQUESTION;RÉPONSE:\n" + SEMICOLONS,
    "empty rows and columns": ";;;\n" + "".join(f";{r};\n;;;\n" for r in ["Q;A", *SEMICOLONS.splitlines()]),
    "numbered": "".join(f"{n};{row}\n" for n, row in enumerate(SEMICOLONS.splitlines(), 1)),
    "other order": 'Nr.;Respuesta;Pregunta\n1;0,5;Half of 1?\n2;Äpfel;A red, round fruit?\n3;Hi;Say "hi"',
    "padded": 'question , answer\nHalf of 1? , "0,5"\n"A red, round fruit?" , Äpfel\nSay "hi" ,Hi',
    "header again": "question;answer\n" + SEMICOLONS + "Question;Answer\n",
    "Excel's Unicode text": SEMICOLONS.replace(";", "\t").replace("\n", "\r\n").encode("utf-16"),
    "Windows-1252": SEMICOLONS.encode("cp1252"),
}


@pytest.fixture
def path(tmp_path):
    return lambda content, name="q.csv": write(tmp_path, {"g.yaml": f"length: 9\nquestions: {name}", name: content})


def pairs(game):
    return [(str(each.question), each.answer and str(each.answer)) for each in game.questions]


def workbook(*sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
    book.save(stream := io.BytesIO())
    return stream.getvalue()


@pytest.mark.parametrize("how", SAME)
def test_however_it_is_laid_out(path, how):
    game = load(path(SAME[how]))
    assert (pairs(game), game.warnings) == (PAIRS, ())


def test_line_breaks_in_a_cell(path):
    game = load(path('question,answer\n"One\ntwo",3\nFour,\n'))
    assert pairs(game) == [("One\ntwo", "3"), ("Four", None)]
    assert [(each.where.line, each.message[:5]) for each in game.warnings] == [(4, "Row 3")]


@pytest.mark.parametrize("header", ["", "Question\n"])
def test_one_column_keeps_its_commas(path, header):
    questions = ["Name a red, round fruit", "Hop twice", "Count to ten"]
    assert pairs(load(path(header + "\n".join(questions)))) == [(each, None) for each in questions]


def test_pictures_and_languages(path, tmp_path):
    write(tmp_path, {"quiz/fox.png": ""})
    game = load(path("question (de),question,answer,answer_de,image\nWer?,Who?,Fox,Fuchs,fox.png", "quiz/q.csv"))
    (only,) = game.questions
    assert only.question.versions == (("", "Who?"), ("de", "Wer?"))
    assert (only.answer.in_language("de"), only.picture.files) == ("Fuchs", (tmp_path / "quiz" / "fox.png",))
    assert [each.name for each in game.sources] == ["g.yaml", "q.csv", "fox.png"]


@pytest.mark.parametrize(
    ("content", "line", "words"),
    [
        ("question,answer\nA?,1\n,2\nC?,3", 3, "no question"),
        ("question,answer\nA?,1\nRed, round?,2\nC?,3", 3, "more cells"),
        ("A?,1\nRed, round?,2\nC?,3", 2, "more cells"),
        ('question,answer\n"A?,1\nB?,2\n"C?",3', 2, "does not close"),
        ("question,answer,picture\nA?,1,gose", 2, "`goose`?"),
        ("question,answer\n", None, "no questions"),
        ("", None, "no questions"),
        ("Answer\n1\n2", None, "no column of questions"),
        (b"%PDF-1.4", None, "a PDF"),
        (b"PK\x03\x04\0\0 damaged", None, "xlsx"),
    ],
)
def test_errors_name_the_row(path, content, line, words):
    (error,) = refusal(path(content))
    assert (error.where.file[-5:], error.where.line, words in str(error)) == ("q.csv", line, True)


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ("Too early?,0\nquestion,answer\nA?,1", "Too early?"),
        ("Week two\nA?,1", "Week two"),
        ("question,answer,source\nA?,1,book", "`source`"),
        ("question,what to say\nA?,1", "`what to say`"),
    ],
)
def test_nothing_is_left_out_in_silence(path, content, words):
    game = load(path(content))
    assert pairs(game) == [("A?", "1")]
    assert [words in each.message for each in game.warnings] == [True]


def test_a_workbook(path):
    rows = [["Week 2"], [], [None, "Question", "Answer"], [None, "a", 7.0], [None, "b", 0.1 + 0.2], [None, 12, True]]
    game = load(path(workbook([["Notes for me"]], rows), "q.xlsx"))
    assert pairs(game) == [("a", "7"), ("b", "0.3"), ("12", "TRUE")]
    assert [each.where.line for each in game.questions] == [4, 5, 6]
    assert ["Only the sheet" in each.message for each in game.warnings] == [True]


def test_doubtful_cells(path):
    rows = [["a", datetime.date(2026, 1, 2)], ["b", "=1+1"], ["c", "#DIV/0!"]]
    game = load(path(workbook(rows), "q.xlsx"))
    assert pairs(game) == [("a", "2026-01-02"), ("b", "=1+1"), ("c", "#DIV/0!")]
    assert [(each.where.line, each.message[:7]) for each in game.warnings] == [(n, f"Cell B{n}") for n in (1, 2, 3)]


@pytest.mark.parametrize(
    ("value", "number_format", "text"),
    [
        (7.0, "General", "7"),
        (1200, "General", "1200"),
        (1 / 3, "General", "0.3333333333"),
        (-0.5, "@", "-0.5"),
        (0.5, "0.00", "0.50"),
        (2.5, "0", "3"),
        (1.005, "0.00", "1.01"),
        (1.5, "0.0#", "1.5"),
        (7, "000", "007"),
        (0.25, "0%", "25%"),
        (1234567, "#,##0", "1,234,567"),
        (-3, "0;(0)", "(3)"),
        (-3, '"$"#,##0.00_)', "-$3.00"),
        (3.5, "#,##0.00\\ [$€-407]", "3.50 €"),
        (12, 'General" cm"', "12 cm"),
        (0.75, "# ?/?", "3/4"),
        (1.5, "#\\ ?/?", "1 1/2"),
        (2, "# ??/??", "2"),
        (0.5, "# ?/8", "4/8"),
        (12345, "0.00E+00", "1.23E+04"),
        (0.625, "# ?/4", "3/4"),
        (0, '0;-0;"zero"', "zero"),
        (1500000, '0.0,,"M"', "1.5M"),
        (1500, '[>=1000]0.0,"k";0', "1.5k"),
        (15, '[>=1000]0.0,"k";0', "15"),
        (4, '0" a;b"', "4 a;b"),
    ],
)
def test_numbers_as_the_sheet_shows_them(value, number_format, text):
    assert shown_number(value, number_format) == text


@pytest.mark.parametrize(
    ("value", "number_format", "text"),
    [
        (datetime.datetime(2026, 1, 2), "d-mmm", "2-Jan"),
        (datetime.date(2026, 1, 2), "dd/mm/yy", "02/01/26"),
        (datetime.time(18, 5), "h:mm AM/PM", "6:05 PM"),
        (datetime.timedelta(hours=26, minutes=3), "[h]:mm", "26:03"),
    ],
)
def test_dates_as_the_sheet_shows_them(value, number_format, text):
    assert shown_date(value, number_format) == text
