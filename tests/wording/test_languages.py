"""Every language has every phrase, of every area."""

from collections.abc import Mapping
from dataclasses import fields, is_dataclass

import pytest

from boardgen.analysis.findings.text_only import text_only
from boardgen.model.effects import Amount
from boardgen.model.game import OwnPhrase
from boardgen.model.text import Text
from boardgen.printing.options import PrintOptions
from boardgen.problems import UsageError, Where
from boardgen.reading.complaints import Complaints
from boardgen.reading.languages.phrase_checks import check_phrase
from boardgen.reading.languages.shipped_phrases import OPTIONAL, all_phrases, read_area
from boardgen.reading.languages.wording_file import shipped_translations, text_key
from boardgen.reading.load import load
from boardgen.resources import WORDING, languages, shipped_games
from boardgen.wording import Wording
from boardgen.wording.phrases import phrases
from support.reading import game, refusal, write
from support.tongues import known_of

OTHERS = [language for language in languages() if language != "en"]
ENGLISH = all_phrases("en")


def test_only_a_full_width_mark_needs_no_space_after_it():
    assert [phrases("zh").spaced(text) for text in ("前进。", "Bravo!", "")] == ["前进。", "Bravo! ", ""]
    assert phrases("en").spaced("Go on.") == "Go on. "


def test_an_ordinal_stays_with_its_noun():
    assert phrases("tr").unbroken("12. kareye git") == "12.\u00a0kareye git"
    assert phrases("en").unbroken("Count 12. Then stop.") == "Count 12. Then stop."


def test_the_languages():
    assert {"de", "en", "es", "fr", "it", "nl"} <= set(languages())


@pytest.mark.parametrize("language", OTHERS)
def test_no_phrase_is_missing_empty_or_left_over(language):
    files = (WORDING / language).glob("*.yaml")
    other = {key: source for file in files for key, source in read_area(language, file.stem).items()}
    assert sorted(set(other) - OPTIONAL) == sorted(set(ENGLISH) - OPTIONAL)
    assert [key for key, source in other.items() if ENGLISH[key] and not source] == []


@pytest.mark.parametrize("language", languages())
def test_each_phrase_passes_the_checks_that_a_users_own_gets(language):
    """So it asks for no other values than the English one, and a rule drops none."""
    complaints = Complaints(most=None)
    for key, source in all_phrases(language).items():
        with complaints.at(where := Where(key)):
            check_phrase(OwnPhrase(key, source, where), ENGLISH, complaints)
    assert [str(finding) for finding in complaints.findings] == []


@pytest.mark.parametrize("name", shipped_games())
def test_a_shipped_game_has_the_same_texts_in_each_language(name):
    """And the game has each: a text that was changed in the game would lose its translations in silence."""
    files = {file.wording.language: set(file.texts) for file in shipped_translations(name)}
    texts = {text_key(str(text)): text for text in texts_of(load(name))}
    wanted = {key for key, text in texts.items() if len(text.versions) > 1}
    assert sorted(files) == OTHERS and len(wanted) > 2
    for language, keys in files.items():
        assert {key.removesuffix(" (title)") for key in keys} - set(texts) == set(), language
        assert {key for key in wanted - keys if not key.isdigit()} == set(), language


def texts_of(value):
    if isinstance(value, Text):
        return [value]
    if is_dataclass(value):
        value = [getattr(value, each.name) for each in fields(value)]
    parts = value.values() if isinstance(value, Mapping) else value if isinstance(value, list | tuple) else ()
    return [text for part in parts for text in texts_of(part)]


def test_a_language_that_we_lack_lists_those_that_we_have():
    with pytest.raises(UsageError, match=r"“sv”.*de, en, es, fr"):
        Wording(game("length: 20"), "sv")


@pytest.mark.parametrize("language", languages())
def test_amounts(language):
    for counter, wanted in known_of(language)["amounts"].items():
        words = Wording(game(f"length: 20\ncounters:\n  {counter}"), language)
        told = {n: words.amount(Amount(n, words.game.counters[0].key)) for n in wanted}
        assert told == wanted, counter


@pytest.mark.parametrize("language", languages())
def test_numbers_take_the_forms_that_cldr_gives_them(language):
    forms = [line.split() for line in known_of(language)["plurals"]]
    for place, numbers in enumerate(forms):
        assert [n for n in numbers if phrases(language).plural(n, *range(len(forms))) != place] == []


@pytest.mark.parametrize("language", languages())
def test_a_language_goes_by_its_names(language):
    for name in known_of(language)["names"]:
        assert game(f"length: 9\nlanguage: {name}").language == PrintOptions(language=name).language == language


def test_traditional_chinese_is_not_taken_for_simplified():
    assert "no wording in the language `zh-TW`" in refusal("length: 9\nlanguage: zh-TW")[0].message


@pytest.mark.parametrize("language", languages())
def test_sums_clocks_and_texts_that_read_like_rules(language):
    known = known_of(language)
    clocks = game("length: 9\nquestions: {clock: quarters, count: 48}").questions
    assert known["7:45"] in {each.answer.in_language(language) for each in clocks if each.picture.time == (7, 45)}
    for text, keys in known["like_rules"].items():
        (finding,) = text_only(game(f"length: 30\nsquares: {{9: {{text: '{text}'}}}}"))
        assert keys in finding.suggestion


def test_lists_numbers_and_singulars():
    assert phrases("en").numbers([3, 5, 6, 10, 11, 12, 13]) == "3, 5, 6 and 10–13"
    assert phrases("es").all(["padres", "hijos"]) == "padres e hijos"
    assert phrases("es").any([7, 8]) == "7 u 8"
    assert phrases("de").decimal(2.54) == "2,5"
    assert [phrases(language).plural(0, "one", "many") for language in ("en", "fr")] == ["many", "one"]


def test_numbers_stay_with_their_nouns():
    text = "Throw a 6, pay 12 tokens and go on to square 30 or 31."
    assert phrases("en").unbroken(text).replace("\xa0", "~") == "Throw a~6, pay 12~tokens and go on to square~30 or 31."


def test_no_polish_line_ends_on_a_word_of_one_letter():
    assert phrases("pl").unbroken("Weź 2 żetony z banku i idź.").replace("\xa0", "~") == "Weź 2~żetony z~banku i~idź."


def test_french_keeps_its_punctuation_on_the_line():
    assert phrases("fr").say("rules.changes.gone", rule="a : b") == "Ne s’applique plus\xa0: «\xa0a : b\xa0»"


def test_text_without_this_language_is_in_the_files_own():
    words = Wording(game("length: 20\nlanguage: de\ntitle: {en: Race, de: Rennen}"), "fr")
    assert words.text(words.game.title) == "Rennen"


@pytest.mark.parametrize(
    ("language", "counter", "n", "told"),
    [
        ("pl", "coin: 5", 1, "zapłać 1 monetę"),
        ("pl", "coin: 5", 21, "zapłać 21 monet"),
        ("pl", "gold: 5", 1, "zapłać 1 sztukę złota"),
        ("pl", "x: {name: {pl: złota rybka}}", 1, "zapłać 1 złotą rybkę"),
        ("pl", "banana: 5", 1, "zapłać 1 banana"),  # an English word stays as it is
        ("uk", "coin: 5", 21, "заплати 21 монету"),
        ("uk", "life: 5", 1, "заплати 1 життя"),
        ("uk", "apple: 5", 2, "заплати 2 яблука"),
        ("ar", "ducat: 5", 1, "ادفع دينارًا واحدًا"),
    ],
)
def test_an_amount_that_is_paid_is_in_the_objects_case(language, counter, n, told):
    words = Wording(game(f"length: 20\ncounters:\n  {counter}"), language)
    assert words.say("effects.brief.pay", amount=words.amount(Amount(n, words.game.counters[0].key))) == told


@pytest.mark.parametrize(
    "header",
    [
        "Temat,Poprawna odpowiedź,Pytanie",
        "Тема,Відповідь,Запитання",
        "الموضوع,الإجابة الصحيحة,السؤال",
        "Assunto,Resposta,Questão",
        "Konu,Doğru cevap,Soru",
        "主题,答案,问题",
    ],
)
def test_a_teachers_header_is_understood(header, tmp_path):
    files = {"mine.yaml": "length: 9\nquestions: list.csv", "list.csv": f"{header}\nsums,4,2 + 2\nsums,6,3 + 3\n"}
    first, _ = load(write(tmp_path, files)).questions
    assert (str(first.question), str(first.answer), str(first.topic)) == ("2 + 2", "4", "sums")
