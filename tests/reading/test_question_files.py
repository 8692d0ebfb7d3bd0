"""The kinds of file that teachers keep questions in."""

import io
import random
import zipfile
from pathlib import Path

import docx
import openpyxl
import pytest
import xlwt
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont

from boardgen.problems import GameError
from boardgen.reading.load import load
from boardgen.reading.questions.account import how_read
from support.reading import game, refusal, write

FROZEN = Path(__file__).parent / "format1"


@pytest.fixture
def path(tmp_path):
    def written(content, name="q.txt", more=""):
        return write(tmp_path, {"g.yaml": f"length: 9\nquestions: {name}\n{more}", name: content})

    return written


def pairs(game):
    return [(each.question and str(each.question), each.answer and str(each.answer)) for each in game.questions]


def saved(document):
    document.save(stream := io.BytesIO())
    return stream.getvalue()


def zipped(parts):
    with zipfile.ZipFile(stream := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, part in parts.items():
            archive.writestr(name, part)
    return stream.getvalue()


def unzipped(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


CHOICES = {
    "letters": "question,A,B,C,answer\nA bird?,Bat,Wren,Bee,B\nOdd?,2,4,1,c",
    "columns out of order": "answer,C,A,B,question\nB,Bee,Bat,Wren,A bird?\nC,1,2,4,Odd?",
    "texts": "question,answer,option 1,option 2,option 3\nA bird?,wren,Bat,Wren,Bee\nOdd?,1,2,4,1",
    "numbers, as another row shows": "question,choices,answer\nA bird?,Bat|Wren|Bee,2\nOdd?,2|4|1,3",
    "labelled": "question;choices;answer\nA bird?;A) Bat | B) Wren | C) Bee;B) Wren\nOdd?;2, 4, 1;C",
    "German": "Frage;Antwort A;Antwort B;Antwort C;Richtig\nA bird?;Bat;Wren;Bee;b\nOdd?;2;4;1;c",
    "French": "Question;Choix 1;Choix 2;Choix 3;Bonne réponse\nA bird?;Bat;Wren;Bee;2\nOdd?;2;4;1;3",
    "Spanish": "Pregunta;Opción A;Opción B;Opción C;Respuesta correcta\nA bird?;Bat;Wren;Bee;B\nOdd?;2;4;1;C",
    "Italian": "Domanda;Opzioni;Risposta esatta\nA bird?;Bat|Wren|Bee;B\nOdd?;2|4|1;C",
    "Dutch": "Vraag;Keuze 1;Keuze 2;Keuze 3;Goede antwoord\nA bird?;Bat;Wren;Bee;B\nOdd?;2;4;1;C",
    "Kahoot": ",My quiz\n,Question - max 120 characters,Answer 1 - max 75 characters,Answer 2 - max 75 characters,"
    'Answer 3 - max 75 characters,"Time limit (sec) – 5, 10",Correct answer(s) - choose at least one\n'
    "1,A bird?,Bat,Wren,Bee,20,2\n2,Odd?,2,4,1,20,3\n3,,,,,,",
    "Blooket": 'Question #,Question Text,Answer 1,Answer 2,"Answer 3\n(Optional)","Answer 4\n(Optional)",'
    '"Correct Answer(s)\n(Only include Answer #)"\n1,A bird?,Bat,Wren,,Bee,2\n2,Odd?,2,4,,1,4',
    "Aiken": "A bird?\nA. Bat\nB. Wren\nC. Bee\nANSWER: B\nOdd?\nA) 2\nB) 4\nC) 1\nANSWER: C",
    "GIFT": "// one\n$CATEGORY: a/b\n\n::1:: A bird? {~Bat #no =Wren ~Bee}\n\nOdd? {\n~2\n~4\n~%100%1\n}",
    "Quizlet": "A bird?\nA. Bat\nB. Wren\nC. Bee\tWren\nOdd?\nA. 2\nB. 4\nC. 1\tC",
    "starred": "1. A bird?\n a) Bat\n *b) Wren\n c) Bee\n\n2. Odd?\n a) 2\n b) 4\n c) 1 *",
    "key at the end": "1.\tA bird?\na.\tBat\nb.\tWren\nc.\tBee\n2.\tOdd?\na.\t2\nb.\t4\nc.\t1\nAnswers\n1. b\n2. c",
}


@pytest.mark.parametrize("shape", CHOICES)
def test_choices_in_any_shape(path, shape):
    read = load(path(CHOICES[shape]))
    assert (pairs(read), read.warnings) == ([("A bird?", "Wren"), ("Odd?", "1")], ())
    found = [(list(map(str, each.choices)), each.right) for each in read.questions]
    assert found == [(["Bat", "Wren", "Bee"], (1,)), (["2", "4", "1"], (2,))]


def test_gimkits_right_answer_is_not_always_first(path):
    rows = "".join(f"Q{n}?,yes {n},a,b,\n" for n in range(12))
    read = load(path("Question,Correct Answer,Incorrect Answer 1,Incorrect Answer 2 (Optional),Wrong 3\n" + rows))
    assert [str(each.choices[each.right[0]]) for each in read.questions] == [f"yes {n}" for n in range(12)]
    assert {each.right for each in read.questions} == {(0,), (1,), (2,)}


PLAIN = {
    "1.\tSing, then bow.\n2.\tHop.": [("Sing, then bow.", None), ("Hop.", None)],
    "• Sing\n• Hop": [("Sing", None), ("Hop", None)],
    "1) Sing\na song\n2) Hop": [("Sing\na song", None), ("Hop", None)],
    "1. Red?\tRot\n2. Blue?\tBlau": [("Red?", "Rot"), ("Blue?", "Blau")],
    "Q: Red?\nA: Rot\nQ: Blue?\nA: Blau": [("Red?", "Rot"), ("Blue?", "Blau")],
    "1. Mai;May Day\n3. Oktober;Unity Day": [("1. Mai", "May Day"), ("3. Oktober", "Unity Day")],
    "right,wrong\nup,down": [("right", "wrong"), ("up", "down")],
    "1. FC Ulm,a\n1. FC Hof,b": [("1. FC Ulm", "a"), ("1. FC Hof", "b")],
    "Name a tree, oak.\nName a bird, wren.": [("Name a tree", "oak."), ("Name a bird", "wren.")],
    "Is {=} a set?,no\nIs {1} one?,yes": [("Is {=} a set?", "no"), ("Is {1} one?", "yes")],
    "1,one\n2,two": [("1", "one"), ("2", "two")],
    "7 × 8, 56\nRed?, Rot": [("7 × 8", "56"), ("Red?", "Rot")],
    "question\nIf so, why?\nIf not, why not?": [("If so, why?", None), ("If not, why not?", None)],
    "Term\tDefinition\nsun\ta star": [("sun", "a star")],
    "Deutsch;Englisch\nrot;red": [("rot", "red")],
    "a; b,x; y\nc,z\nd; e,w; v": [("a; b", "x; y"), ("c", "z"), ("d; e", "w; v")],
    "topic,level,question,answer\nSums,1,2 + 2,4": [("2 + 2", "4")],
    "picture,answer\nfox,Fuchs": [(None, "Fuchs")],
    "One\\ntwo,3\nWhat does \\n mean?,\\neq": [("One\ntwo", "3"), ("What does \\n mean?", "\\neq")],
    "x<sup>2</sup> < 4<br>so?\t<i>x</i>&nbsp;< 2": [("x² < 4\nso?", "x < 2")],
    "Which tag is in <b>this</b>?\t<b>": [("Which tag is in <b>this</b>?", "<b>")],
    "#separator:pipe\n#html:true\n#guid column:1\nx|a &amp; b|c\ny|{{c1::Oslo}} is cold|": [
        ("a & b", "c"),
        ("_____ is cold", "Oslo"),
    ],
    "2 \\= 2 {T}\n\nA {=cat =Cat} purrs.\n\nPi? {#3.14:0.01}\n\nMatch {=a -> 1 =b -> 2}": [
        ("2 = 2", "True"),
        ("A _____ purrs.", "cat / Cat"),
        ("Pi?", "3.14 ± 0.01"),
        ("Match\na", "1"),
        ("Match\nb", "2"),
    ],
}


@pytest.mark.parametrize("text", PLAIN)
def test_what_is_clear_is_read_without_a_warning(path, text):
    read = load(path(text))
    assert (pairs(read), read.warnings) == (PLAIN[text], ())


@pytest.mark.parametrize(
    ("content", "first", "words"),
    [
        ("If so, why?\nIf not, why not?", ("If so, why?", None), "commas and all"),
        ("river - Fluss\nbread - Brot", ("river", "Fluss"), "split in two"),
        ("task,Aufgabe\nred,rot", ("task", "Aufgabe"), "not for a header"),
        ("som,we are\nrot,red", ("som", "we are"), "not for a header"),
        ("Bird?;Bat;Wren;B\nOdd?;1;2;A", ("Bird?", "Wren"), "taken for choices"),
        ("question,A,B,answer\nEven?,2,1,2", ("Even?", "2"), "not for its number"),
        ("question,A,B,answer\nBird?,Bat,Wren,1\nBat?,Bat,Wren,0", ("Bird?", "Wren"), "counted from 0"),
        ("question,A,B,answer\nBird?,Bat,Wren,Owl\nBat?,Bat,Wren,A", ("Bird?", "Owl"), "none of its choices"),
        ("question,a,b,answer\n3 + 4,3,4,7", ("3 + 4", "7"), "Not printed"),
        ("Thema;Frage;Stadt\nA;Wo?;Ulm", ("Wo?", "Ulm"), "`Stadt`"),
        ("one\ntwo\nthree\tdrei", ("one", None), "has a tab"),
        ("yellow;żółty\nhand;ręka".encode("cp1250"), ("yellow", "żółty"), "windows-1250"),
        ("green;grün\nbear;Bär".encode("mac-roman"), ("green", "grün"), "mac-roman"),
        ("house;дом\nwater;вода".encode("cp1251"), ("house", "дом"), "windows-1251"),
    ],
)
def test_a_guess_is_told(path, content, first, words):
    read = load(path(content))
    assert (pairs(read)[0], [words in each.message for each in read.warnings]) == (first, [True])


@pytest.mark.parametrize(
    ("content", "line", "words"),
    [
        ("Zeitstempel,Punkte,Wer?\n1.1.2026,2,Ich", None, "responses"),
        ("A? {=a ~b}\n\nB? {=a ~b\n\nC? {T}", 3, "does not close"),
        ("question,choices\nA?," + "x|" * 13, 2, "13 choices"),
    ],
)
def test_refusals(path, content, line, words):
    (error,) = refusal(path(content))
    assert (error.where.line, words in error.message) == (line, True)


def test_the_new_keys():
    fish, fox = load(FROZEN / "choices.yaml").questions
    assert (str(fish.answer), fish.right, str(fish.topic), str(fish.level)) == ("Trout", (1,), "Nature", "1")
    assert (fox.question, fox.picture.name) == (None, "fox")
    older = load(FROZEN / "older-encoding.yaml")
    assert (pairs(older), older.warnings) == ([("number", "číslo")], ())
    assert how_read(older) == (
        "Read 1 question from older-encoding.csv as text split at semicolons, in the encoding windows-1250, "
        "with a header in row 1. The first is `number`, with the answer `číslo`."
    )
    assert how_read(load("quiz-trail")) is None


def test_the_text_comes_before_the_number():
    assert game("length: 9\nquestions: [{question: Even, choices: [2, 1], answer: 2}]").questions[0].right == (0,)


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("questions: [{question: A, choices: [x, y], answer: z}]", "none of the choices"),
        ("questions: [{answer: z}]", "`question` is missing"),
        ("encoding: rot13", "not an encoding"),
    ],
)
def test_mistakes_in_the_game_file(line, words):
    assert [words in each.message for each in refusal(f"length: 9\n{line}")] == [True]


def xlsx():
    book = openpyxl.Workbook()
    book.active.append([CellRichText("2", TextBlock(InlineFont(vertAlign="superscript"), "3")), 0.25])
    book.active["B1"].number_format = "0%"
    return saved(book)


def strict_xlsx():
    usual, strict = b"schemas.openxmlformats.org/%s/2006/", b"purl.oclc.org/ooxml/%s/"
    parts = unzipped(xlsx())
    for kind in (b"spreadsheetml", b"officeDocument"):
        parts = {name: part.replace(usual % kind, strict % kind) for name, part in parts.items()}
    return zipped(parts)


def xls():
    book = xlwt.Workbook()
    sheet = book.add_sheet("One")
    sheet.write_rich_text(0, 0, ["2", ("3", xlwt.easyfont("escapement superscript"))])
    sheet.write(0, 1, 0.25, xlwt.easyxf(num_format_str="0%"))
    return saved(book)


def ods(repeats=1):
    spaces = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ("office", "table", "text", "style")
    )
    content = f"""<office:document-content {spaces}>
    <style:style style:name="up"><style:text-properties style:text-position="super 58%"/></style:style>
    <office:body><office:spreadsheet><table:table table:name="One">
    <table:table-row table:number-rows-repeated="{repeats}">
    <table:table-cell><text:p>2<text:span text:style-name="up">3</text:span></text:p></table:table-cell>
    <table:table-cell office:value="0.25"><text:p>25%</text:p></table:table-cell>
    <table:table-cell table:number-columns-repeated="16000"/></table:table-row>
    <table:table-row table:number-rows-repeated="1048000"><table:table-cell/></table:table-row>
    </table:table></office:spreadsheet></office:body></office:document-content>"""
    return zipped({"content.xml": content})


def word_table():
    document = docx.Document()
    asked, answer = document.add_table(1, 2).rows[0].cells
    asked.text, answer.text = "2", "25%"
    asked.paragraphs[0].add_run("3").font.superscript = True
    return saved(document)


DOCUMENTS = {"q.xlsx": xlsx, "strict.xlsx": strict_xlsx, "q.xls": xls, "q.ods": ods, "q.docx": word_table}


@pytest.mark.parametrize("name", DOCUMENTS)
def test_a_document_is_read_as_it_looks(path, name):
    read = load(path(DOCUMENTS[name](), name))
    assert (pairs(read), read.warnings) == ([("2³", "25%")], ())


def test_a_list_that_word_numbers_and_letters(path):
    document = docx.Document()
    document.add_heading("Birds", 0)
    for asked in ("A bird, then?", "Another?"):
        document.add_paragraph(asked, "List Number")
        for choice in ("Bat", "Wren"):
            document.add_paragraph(choice, "List Bullet")
        document.add_paragraph("Answer: B")
    parts = unzipped(saved(document))
    parts["word/numbering.xml"] = parts["word/numbering.xml"].replace(b'"bullet"', b'"lowerLetter"')
    read = load(path(zipped(parts), "q.docx"))
    assert (pairs(read), read.warnings) == ([("A bird, then?", "Wren"), ("Another?", "Wren")], ())


def test_a_number_format_that_cannot_be_followed(path):
    book = openpyxl.Workbook()
    book.active.append(["Call?", 5551234])
    book.active["B1"].number_format = "000-0000"
    assert ["cannot follow" in each.message for each in load(path(saved(book), "q.xlsx")).warnings] == [True]


def test_the_limits_hold(path):
    assert "over 5,000 questions" in refusal(path(ods(10**9), "q.ods"))[0].message
    assert "over 10 MB" in refusal(path(zipped({"word/document.xml": " " * 11 * 2**20}), "q.docx"))[0].message


@pytest.mark.parametrize("name", ["q.xls", "q.ods", "q.txt"])
def test_a_damaged_file_is_read_or_refused_by_name(path, name):
    chance = random.Random(name)
    for _ in range(40):
        data = bytearray(
            DOCUMENTS[name]() if name in DOCUMENTS else chance.choice([*CHOICES.values(), *PLAIN]).encode()
        )
        for _ in range(3):
            data[chance.randrange(len(data))] = chance.choice(b'\0\xff\n\t,"{}:#A')
        try:
            assert load(path(bytes(data), name)).questions
        except GameError as error:
            assert all(each.where.file.endswith(name) and each.suggestion for each in error.findings)


@pytest.mark.parametrize(
    "table",
    [
        "Question,Answer 1,Answer 2,Correct answer\nWhich is a fish?,Whale,Trout,2.0\n",
        "Question up to 99 letters,Answer 1 max 50,Answer 2  (50),Correct Answer(S)  Its Number\n"
        "Which is a fish?,Whale,Trout,2\n",
    ],
)
def test_a_choice_is_found_however_its_number_and_heading_were_saved(table, tmp_path):
    (tmp_path / "quiz.csv").write_text(table)
    [question] = load(tmp_path / "quiz.csv").questions
    assert (list(map(str, question.choices)), str(question.answer)) == (["Whale", "Trout"], "Trout")
