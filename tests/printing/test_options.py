import locale
import plistlib
import sys
from pathlib import Path

import pytest

from boardgen.printing.options import PrintOptions
from boardgen.printing.paper import default_paper
from boardgen.problems import UsageError


@pytest.mark.parametrize(
    ("name", "size"),
    [
        ("A4", (210, 297)),
        ("a3", (297, 420)),
        ("Letter", (8.5 * 25.4, 11 * 25.4)),
        ("legal", (8.5 * 25.4, 14 * 25.4)),
        ("tabloid", (11 * 25.4, 17 * 25.4)),
        ("300x400mm", (300, 400)),
        ("40 × 30,5 cm", (305, 400)),
        ("18x24in", (457.2, 609.6)),
    ],
)
def test_paper_sizes(name, size):
    assert PrintOptions(paper=name).size == pytest.approx(size)


def test_spelling_is_free():
    options = PrintOptions(ink="Colour", formats="PNG, pdf,png,", language="de_AT")
    assert (options.ink, options.formats, options.language) == ("color", ("pdf", "png"), "de")


@pytest.mark.parametrize(
    ("wrong", "words"),
    [
        ({"paper": "b4"}, "a4, letter"),
        ({"paper": "30x40"}, "30 × 40 mm"),
        ({"paper": "300x9000mm"}, "2000"),
        ({"sheets": 0}, "1 to 64"),
        ({"sheets": 65}, "1 to 64"),
        ({"sheets": "2"}, "whole number"),
        ({"ink": "grey"}, "color, saver or outline"),
        ({"formats": "pdf,jpg"}, "pdf, svg or png"),
        ({"formats": ()}, "pdf, svg or png"),
        ({"language": "klingon"}, "de, en, es, fr, it, nl"),
        ({"pupils": 1001}, "1,000"),
        ({"group_size": 4}, "--pupils"),
        ({"versions": 27}, "1 to 26"),
        ({"minutes": float("nan")}, "--minutes"),
        ({"bleed": True, "sheets": 2}, "one piece"),
        ({"paper": "100x200cm", "formats": ["png"]}, "A1"),
    ],
)
def test_a_wrong_option_says_what_is_allowed(wrong, words):
    with pytest.raises(UsageError, match=words):
        PrintOptions(**wrong)


@pytest.fixture
def no_locale(monkeypatch):
    for name in ("LC_ALL", "LC_PAPER", "LANG"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setattr(sys, "platform", "linux")


@pytest.mark.usefixtures("no_locale")
@pytest.mark.parametrize(
    ("settings", "paper"),
    [
        ({}, "a4"),
        ({"LANG": "C.UTF-8"}, "a4"),
        ({"LANG": "en_US.UTF-8"}, "letter"),
        ({"LANG": "fr_CA"}, "letter"),
        ({"LANG": "ca_ES@valencia"}, "a4"),
        ({"LANG": "en_US.UTF-8", "LC_PAPER": "de_DE.UTF-8"}, "a4"),
        ({"LC_ALL": "es_MX", "LC_PAPER": "de_DE"}, "letter"),
    ],
)
def test_paper_follows_the_locale_without_changing_it(monkeypatch, settings, paper):
    for name, value in settings.items():
        monkeypatch.setenv(name, value)
    before = locale.setlocale(locale.LC_ALL)
    assert default_paper() == paper
    assert locale.setlocale(locale.LC_ALL) == before


@pytest.mark.usefixtures("no_locale")
@pytest.mark.parametrize(("region", "paper"), [("en_US", "letter"), ("en_US@rg=nlzzzz", "a4")])
def test_paper_follows_the_region_on_a_mac(monkeypatch, tmp_path, region, paper):
    (folder := tmp_path / "Library" / "Preferences").mkdir(parents=True)
    (folder / ".GlobalPreferences.plist").write_bytes(plistlib.dumps({"AppleLocale": region}, fmt=plistlib.FMT_BINARY))
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    monkeypatch.setattr(sys, "platform", "darwin")
    monkeypatch.setenv("LANG", "en_US.UTF-8")
    assert default_paper() == paper
