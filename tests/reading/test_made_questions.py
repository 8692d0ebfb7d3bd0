"""Sums, clocks and pictured words that boardgen makes to order."""

import re
from fractions import Fraction
from pathlib import Path

import pytest

from boardgen import icons, resources
from boardgen.cli import main
from boardgen.reading.load import load
from support.reading import game, refusal, square, write


def ordered(keys):
    return game(f"length: 20\nquestions: {{{keys}}}")


def made(keys, language="en"):
    return [
        tuple((text.in_language(language) if text else "").replace("\u00a0", " ") for text in (q.question, q.answer))
        for q in ordered(keys).questions
    ]


def value(text):
    first, sign, second = text.split() if " " in text else (text, "+", "0")
    a, b = (Fraction(each.replace("−", "-")) for each in (first, second))
    return a / b if sign == "÷" else {"+": a + b, "−": a - b, "×": a * b}[sign]


@pytest.mark.parametrize("kind", ["plus", "minus", "times", "divide", "mixed", "fractions"])
@pytest.mark.parametrize("more", ["", ", missing: true", ", numbers: 0-12, up_to: 30, missing: true"])
def test_every_answer_is_right_and_none_is_negative_or_broken(kind, more):
    sums = made(f"sums: {kind}, count: 60{more}")
    assert len(set(sums)) == 60
    for question, answer in sums:
        sides = (question.replace("?", answer) if "?" in question else f"{question} = {answer}").split(" = ")
        (result,) = set(map(value, sides))
        assert result >= 0 and (result <= 1 if kind == "fractions" else result.denominator == 1)
        assert not re.match(r"0 [×÷] \?|\? × 0 ", question)
        if "up_to" in more:
            assert max(map(int, re.findall(r"\d+", " ".join(sides)))) <= 30


def test_nothing_repeats_while_others_remain():
    asked = [question for question, _ in made("sums: times, tables: 7, count: 25")]
    assert {asked.count(f"{number} × 7") for number in range(1, 11)} == {2, 3}
    assert len(set(made("sums: plus, up_to: 10, count: 45"))) == 45


def test_what_is_asked_for_comes():
    assert any(answer.startswith("−") for _, answer in made("sums: minus, negative: true"))
    for question, answer in made("sums: divide, remainders: true"):
        assert answer == "{} r {}".format(*divmod(*map(int, question.split(" ÷ "))))
    assert len(made("sums: plus, numbers: 10000-100000")) == 30


def test_the_seed_decides_and_the_signs_suit_the_language():
    assert made("sums: mixed") == made("sums: mixed") != made("sums: mixed, seed: 2")
    assert {question.split()[1] for question, _ in made("sums: mixed", "de")} == set("+−·:")


@pytest.mark.parametrize(
    ("language", "time", "answer"),
    [
        ("en", (12, 45), "12:45 (quarter to one)"),
        ("de", (3, 30), "3:30 Uhr (halb vier)"),
        ("de", (1, 0), "1:00 Uhr (ein Uhr)"),
        ("fr", (12, 30), "12 h 30 (midi et demi)"),
        ("es", (1, 15), "1:15 (la una y cuarto)"),
        ("it", (3, 45), "3:45 (le quattro meno un quarto)"),
        ("nl", (7, 30), "7:30 (half acht)"),
    ],
)
def test_clocks_are_told_in_each_language(language, time, answer):
    clocks = {each.picture.time: each for each in ordered("clock: quarters, count: 48").questions}
    assert len(clocks) == 48 and clocks[time].answer.in_language(language) == answer


@pytest.mark.parametrize(
    ("keys", "said"),
    [
        ("sums: tims", "`times`"),
        ("count: 3", "what kind"),
        ("sums: plus, numbers: 50-90, up_to: 20", "No `plus` sum"),
        ("sums: plus, numbers: 20", "`numbers: 1-20`"),
        ("tables: 0-5", "from 1 to 100"),
        ("tables: lots", "range"),
        ("clock: seconds", "`quarters`"),
        ("words: [{picture: clock 3:75}]", "No clock"),
    ],
)
def test_a_bad_order_is_explained(keys, said):
    (error,) = refusal(f"length: 20\nquestions: {{{keys}}}")
    assert said in error.message + error.suggestion and error.where.line == 2


def test_a_key_that_does_nothing_is_told():
    (warning,) = ordered("sums: plus, tables: 3").warnings
    assert "`tables` changes none" in warning.message


def test_a_variant_changes_or_replaces_the_order(tmp_path):
    base = {"base.yaml": "length: 9\nquestions: {sums: plus}", "q.csv": "picture,answer\nclock 9:05,early"}
    fewer = load(write(tmp_path, {"a.yaml": "extends: base.yaml\nquestions: {count: 3}", **base}))
    filed = load(write(tmp_path, {"b.yaml": "extends: base.yaml\nquestions: q.csv"}))
    again = load(write(tmp_path, {"c.yaml": "extends: b.yaml\nquestions: {sums: fractions}"}))
    assert (len(fewer.questions), filed.questions[0].picture.time, len(again.questions)) == (3, (9, 5), 30)
    assert again.quiz.sets_formulas(again.questions) and not fewer.quiz.sets_formulas(fewer.questions)


@pytest.mark.parametrize(
    "words",
    [
        "a dog, Tree, milk",
        "der Hund, Baum, Milch",
        "le chien, l’arbre, du lait",
        "el perro, árbol, leche",
        "il cane, l'albero, latte",
        "de hond, boom, melk",
    ],
)
def test_words_get_their_pictures_in_every_language(words):
    found = ordered(f"words: [{words}]")
    assert ([each.picture.name for each in found.questions], found.warnings) == (["🐕", "🌳", "🥛"], ())


def test_a_word_without_a_sure_picture_is_told_and_stays_a_word(tmp_path):
    files = {"g.yaml": "length: 9\nquestions: {words: w.txt, show: picture}", "w.txt": "fox\nkoala\nbat\ncancer\nup\n"}
    found = load(write(tmp_path, files))
    told = [
        (q.picture and q.picture.name, q.question and str(q.question), q.answer and str(q.answer))
        for q in found.questions
    ]
    assert told[:3] == [("fox", None, "fox"), ("🐨", None, "koala"), (None, "bat", None)]
    assert "`bat`, `cancer` or `up`" in found.warnings[0].message


def test_a_doubtful_language_is_told():
    assert "not sure" in ordered("words: [burro]").warnings[0].message
    assert [ordered(f"words: [burro], language: {code}").questions[0].picture.name for code in ("es", "it")] == [
        "🫏",
        "🧈",
    ]


@pytest.mark.parametrize("language", resources.languages())
def test_every_everyday_word_can_be_drawn(language):
    words = [word for word, sign in icons.everyday_words(language).items() if sign]
    assert len(words) > 170 and all(icons.picture_for(word, language) for word in words)


@pytest.mark.parametrize(
    ("word", "file"), [("ball", "26BD"), ("tree", "1F333"), ("milk", "1F95B"), ("hat", "1F452"), ("bag", "1F45C")]
)
def test_everyday_words_are_icons(word, file, capsys):
    assert square(f"6: {{icon: {word}}}").icon.files[0].name == f"{file}.svg.gz"
    assert main(["icons", word]) == 0 and capsys.readouterr().out.split()[:2] == ["icon:", word]


def test_older_icon_names_keep_their_pictures():
    assert square("6: {icon: moon}").icon.files[0].name == "1F314.svg.gz"


def test_the_frozen_file_keeps_its_questions():
    frozen = load(Path(__file__).parent / "format1" / "maths.yaml")
    assert (frozen.quiz.maths, frozen.warnings, len(frozen.questions)) == (True, (), 6)
    assert [(each.picture.name, str(each.answer)) for each in frozen.questions[4:]] == [
        ("🐕", "der Hund"),
        ("🌳", "Baum"),
    ]


@pytest.mark.parametrize(
    "example",
    re.findall(r"```yaml\n(.*?)```", (Path(__file__).parents[2] / "docs" / "questions.md").read_text("utf-8"), re.S),
)
def test_the_manuals_examples_load(example):
    assert game(example).questions and game(example).warnings == ()
