"""Every language has every phrase, of every area."""

from collections.abc import Mapping
from dataclasses import fields, is_dataclass

import pytest

from boardgen.model.effects import Amount
from boardgen.model.game import OwnPhrase
from boardgen.model.text import Text
from boardgen.problems import UsageError, Where
from boardgen.reading.complaints import Complaints
from boardgen.reading.languages.phrase_checks import check_phrase
from boardgen.reading.languages.shipped_phrases import OPTIONAL, all_phrases, read_area
from boardgen.reading.languages.wording_file import shipped_translations, text_key
from boardgen.reading.load import load
from boardgen.resources import WORDING, languages, shipped_games
from boardgen.wording import Wording
from boardgen.wording.phrases import phrases
from support.reading import game

OTHERS = [language for language in languages() if language != "en"]
ENGLISH = all_phrases("en")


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


@pytest.mark.parametrize(
    ("counter", "language", "one", "three"),
    [
        ("token: 5", "en", "1 token", "3 tokens"),
        ("coins: 5", "en", "1 coin", "3 coins"),
        ("coin: 5", "de", "1 Münze", "3 Münzen"),
        ("ducat: 5", "nl", "1 dukaat", "3 dukaten"),
        ("ducat: 5", "it", "1 ducato", "3 ducati"),
        ("heart: 5", "es", "1 corazón", "3 corazones"),
        ("life: 5", "fr", "1 vie", "3 vies"),
        ("cherry: 5", "en", "1 cherry", "3 cherries"),
        ("peach: 5", "en", "1 peach", "3 peaches"),
        ("acorns: 5", "en", "1 acorn", "3 acorns"),
        ("acorn: 5", "de", "1 acorn", "3 acorns"),
        ("mouse: {plural: mice}", "en", "1 mouse", "3 mice"),
        ("x: {name: {en: pearl, de: Perle}}", "de", "1 Perle", "3 Perlen"),
        ("x: {name: {en: goose, de: Feder}, plural: {en: geese, de: Federn}}", "de", "1 Feder", "3 Federn"),
        ("x: {name: {en: goose, fr: oie}, plural: geese}", "fr", "1 oie", "3 oies"),
        ("x: {name: {fr: gâteau sec}, plural: {fr: gâteaux secs}}", "it", "1 gâteau sec", "3 gâteaux secs"),
        ("x: {name: {fr: pomme de pin}}", "fr", "1 pomme de pin", "3 pommes de pin"),
        ("x: {name: {es: botón}}", "es", "1 botón", "3 botones"),
        ("x: {name: {it: pesca}}", "it", "1 pesca", "3 pesche"),
        ("x: {name: {nl: knoop}}", "nl", "1 knoop", "3 knopen"),
        ("x: {name: {nl: bal}}", "nl", "1 bal", "3 ballen"),
    ],
)
def test_amounts(counter, language, one, three):
    words = Wording(game(f"length: 20\ncounters:\n  {counter}"), language)
    key = words.game.counters[0].key
    assert (words.amount(Amount(1, key)), words.amount(Amount(3, key))) == (one, three)


def test_lists_numbers_and_singulars():
    assert phrases("en").numbers([3, 5, 6, 10, 11, 12, 13]) == "3, 5, 6 and 10–13"
    assert phrases("es").all(["padres", "hijos"]) == "padres e hijos"
    assert phrases("es").any([7, 8]) == "7 u 8"
    assert phrases("de").decimal(2.54) == "2,5"
    assert [phrases(language).plural(0, "one", "many") for language in ("en", "fr")] == ["many", "one"]


def test_numbers_stay_with_their_nouns():
    text = "Throw a 6, pay 12 tokens and go on to square 30 or 31."
    assert phrases("en").unbroken(text).replace("\xa0", "~") == "Throw a~6, pay 12~tokens and go on to square~30 or 31."


def test_french_keeps_its_punctuation_on_the_line():
    assert phrases("fr").say("rules.changes.gone", rule="a : b") == "Ne s’applique plus\xa0: «\xa0a : b\xa0»"


def test_text_without_this_language_is_in_the_files_own():
    words = Wording(game("length: 20\nlanguage: de\ntitle: {en: Race, de: Rennen}"), "fr")
    assert words.text(words.game.title) == "Rennen"
