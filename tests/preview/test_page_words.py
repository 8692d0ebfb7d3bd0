"""The page speaks each of its languages in full."""

import re

import pytest

from boardgen.preview.serving.page_words import PAGE, own_words, page_languages, preferred_language

ENGLISH = own_words("en")


def gaps(word):
    return {
        gap for form in (word.values() if isinstance(word, dict) else [word]) for gap in re.findall(r"\{\w+\}", form)
    }


@pytest.mark.parametrize("language", ["de", "fr", "es", "it", "nl"])
def test_a_language_has_every_word_with_the_same_gaps(language):
    assert language in page_languages()
    assert {name: gaps(word) for name, word in own_words(language).items()} == {
        name: gaps(word) for name, word in ENGLISH.items()
    }


def test_every_word_that_the_page_names_exists():
    scripts = "".join(path.read_text(encoding="utf-8") for path in [*PAGE.rglob("*.js"), *PAGE.rglob("*.html.jinja")])
    named = set(re.findall(r"""(?:\bt\(|words\[)["']([\w.]+)["']""", scripts))
    assert len(named) > 100
    assert named - set(ENGLISH) == set()


@pytest.mark.parametrize(("accepted", "code"), [("de-CH,de;q=0.9,en;q=0.8", "de"), ("xx, FR;q=0.5", "fr"), ("", "en")])
def test_the_browser_chooses_the_language(accepted, code):
    assert preferred_language(accepted) == code


def test_trying_out_takes_only_the_shell_from_the_rest_of_the_page():
    sources = [path.read_text(encoding="utf-8") for path in (PAGE / "play").glob("*.js")]
    assert {name for source in sources for name in re.findall(r'"\.\./(.+?)"', source)} == {"shell.js"}
