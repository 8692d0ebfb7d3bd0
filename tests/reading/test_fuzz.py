"""Whatever is in a file, the reader gives a game or findings, and never a traceback."""

import csv
import io
import os
import zipfile
from pathlib import Path

import openpyxl
from hypothesis import given, settings
from hypothesis import strategies as st

from boardgen.problems import GameError
from boardgen.reading.load import load
from boardgen.reading.questions.display import shown_number
from boardgen.reading.values.record import HOMES
from support.reading import game, square

EXAMPLES = int(os.environ.get("FUZZ_EXAMPLES", "30"))
seeded = settings(derandomize=True, database=None, deadline=None, max_examples=EXAMPLES)
few = settings(seeded, max_examples=EXAMPLES // 4)
"""For whole files, in each of which the reader looks for the fix."""

FROZEN = Path(__file__).parent / "format1"
FILES = [(FROZEN / name).read_text(encoding="utf-8") for name in ("one-track.yaml", "two-tracks.yaml", "variant.yaml")]
SIGNS = [*"{}[]:,#&*!|>?-\"'\\\t\n“”%@`\0\x85²٣", ": ", "  ", "\n  ", "- ", "---\n", "<<: ", "\\U0011", "\\ud800"]
VALUES = [
    "none",
    "plain",
    "true",
    "false",
    "",
    "0",
    "-1",
    "7",
    "999",
    "x",
    "[]",
    "{}",
    "[1, x]",
    "{a: b}",
    "[{}]",
    "3+6",
]


def outcome(text):
    path = FROZEN / "fuzz.yaml"
    try:
        findings = load(path, overrides={path: text}).warnings
    except GameError as error:
        findings = error.findings
        assert any(finding.severity == "error" for finding in findings)
    for finding in findings:
        assert finding.message and finding.suggestion and finding.where
        assert "\x1b" not in str(finding).encode("utf-8").decode("utf-8")


@few
@given(st.sampled_from(FILES), st.randoms(use_true_random=True))
def test_slips_of_the_finger(text, random):
    for _ in range(random.randint(1, 4)):
        at = random.randrange(len(text))
        text = text[:at] + random.choice([*SIGNS, ""]) + text[at + random.choice([0, 0, 1, 5]) :]
    outcome(text)


@few
@given(st.sampled_from(FILES), st.randoms(use_true_random=True))
def test_any_value_for_any_key(text, random):
    for _ in range(random.randint(1, 3)):
        colons = [at for at, sign in enumerate(text) if sign == ":"]
        at = random.choice(colons) + 1
        end = min(found for sign in ",}\n" if (found := (text + ",}\n").find(sign, at)) >= 0)
        value = random.choice(VALUES)
        value = f"{{{random.choice(sorted(HOMES))}: {value}}}" if random.random() < 0.3 else value
        text = f"{text[:at]} {value}{text[end:]}"
    outcome(text)


@seeded
@given(st.text(st.sampled_from("0123456789+-, anydoubles.²٣"), max_size=12))
def test_throws_dice_and_squares(word):
    outcome(
        f"length: 9\nenter_on: '{word}'\ndice: '{word}'\nplayers: '{word}'\nsquares: {{'{word}': {{move: '{word}'}}}}"
    )


@seeded
@given(
    st.lists(
        st.sampled_from(["Go", "on", "12", "3:4", "#7", "a,", "b:", "*", "it's", "?", "50%"]), min_size=2, max_size=5
    )
)
def test_text_is_never_misread(words):
    text = " ".join(["Now", *words, "end"])
    for line in (f"6: {text}", f"6: {{text: {text}, move: 1}}"):
        try:
            assert str(square(line).text) == text
        except GameError as error:
            assert error.findings[0].where.line == 3


CELLS = st.text(st.sampled_from('xyé1 ,;"\n?'), max_size=8).map(lambda text: f"z{text}z")


@seeded
@given(st.lists(st.tuples(CELLS, CELLS), min_size=1, max_size=5), st.sampled_from(",;\t"))
def test_any_proper_csv_comes_back_whole(tmp_path_factory, rows, separator):
    csv.writer(text := io.StringIO(), delimiter=separator).writerows([("question", "answer"), *rows])
    path = tmp_path_factory.getbasetemp() / "proper.csv"
    path.write_bytes(text.getvalue().encode())
    questions = game("length: 9\nquestions: proper.csv", path.with_suffix(".yaml")).questions
    assert [(str(each.question), str(each.answer)) for each in questions] == rows


@seeded
@given(st.lists(st.sampled_from([*',;\t"\n\n x1#?\0', "question", "answer", "picture", "sep=", "q", "a"]), max_size=20))
def test_any_text_as_a_spreadsheet(tmp_path_factory, parts):
    path = tmp_path_factory.getbasetemp() / "any.csv"
    path.write_bytes("".join(parts).encode())
    outcome(f"length: 9\nquestions: '{path}'")


@seeded
@given(st.floats() | st.integers(), st.text(st.sampled_from('0#?.,/ %;"\\_*[]$E+8'), max_size=10))
def test_any_number_format(value, number_format):
    assert isinstance(shown_number(value, number_format), str)


@settings(seeded, max_examples=EXAMPLES // 2)
@given(st.randoms(use_true_random=True))
def test_a_damaged_workbook(tmp_path_factory, random):
    book = openpyxl.Workbook()
    book.active.append(["a", 0.5, "=1+1"])
    book.save(whole := io.BytesIO())
    path = tmp_path_factory.getbasetemp() / "damaged.xlsx"
    with zipfile.ZipFile(whole) as old, zipfile.ZipFile(path, "w") as new:
        victim = random.choice([name for name in old.namelist() if name.startswith("xl/")])
        for name in old.namelist():
            data = old.read(name)
            at = random.randrange(len(data))
            new.writestr(
                name, data[:at] + random.choice([b"", b"9", b"<"]) + data[at + 1 :] if name == victim else data
            )
    outcome(f"length: 9\nquestions: '{path}'")
