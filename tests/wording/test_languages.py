"""Every language has every phrase, of every area."""

import pytest
from jinja2 import meta

from boardgen.model.effects import Amount
from boardgen.problems import UsageError
from boardgen.resources import TEMPLATES, languages
from boardgen.wording import Wording
from boardgen.wording.phrases import phrases, read_area
from support.reading import game

AREAS = sorted({path.stem for path in (TEMPLATES / "wording").glob("*/*.yaml")})
OTHERS = [language for language in languages() if language != "en"]
NEED_AN_ARTICLE = {"other"}
"""A user's noun that a language with genders has to do without."""


def values_in(language, source):
    return meta.find_undeclared_variables(phrases(language).environment.parse(source)) - {"say"}


def test_the_languages():
    assert {"de", "en", "es", "fr", "it", "nl"} <= set(languages())


@pytest.mark.parametrize("language", OTHERS)
@pytest.mark.parametrize("area", AREAS)
def test_no_phrase_is_missing_empty_or_left_over(language, area):
    english, other = read_area("en", area), read_area(language, area)
    assert sorted(other) == sorted(english)
    assert [key for key, source in other.items() if english[key] and not source] == []


@pytest.mark.parametrize("area", [area for area in AREAS if area != "swaps"])
def test_a_translation_asks_for_no_other_values_and_a_rule_drops_none(area):
    for key, english in read_area("en", area).items():
        wanted = values_in("en", english)
        for language in OTHERS:
            used = values_in(language, read_area(language, area).get(key, english))
            assert used <= wanted, (language, key)
            assert used >= wanted - NEED_AN_ARTICLE or area not in ("effects", "rules", "terms", "young"), (
                language,
                key,
            )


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
