"""A wording file beside the game: what it changes, what is said of its faults, and what it cannot do."""

import json
from pathlib import Path

import pytest

from boardgen.cli import main
from boardgen.model.effects import Amount
from boardgen.model.facts import Facts
from boardgen.preview.allowed_files import admit
from boardgen.problems import GameError
from boardgen.reading.languages.shipped_phrases import all_phrases
from boardgen.reading.load import load
from boardgen.resources import shipped_games
from boardgen.wording import Wording
from boardgen.wording.rulebook import write_rulebook
from support.plain_text import book_lines
from support.reading import game, refusal, write

RACE = "length: 9\ncounters: {token: 2}\nsquares: {4: {name: Inn, pay: 1, miss_turns: 2}}\n"


def own(folder, wording, text=RACE):
    return write(folder, {"mine.yaml": f"wording: own.yaml\n{text}", "own.yaml": wording})


def sheet(loaded, language=None):
    return " ".join(" ".join(book_lines(write_rulebook(Wording(loaded, language), Facts()))).split())


def test_a_phrase_and_a_text_are_replaced_in_their_language_only(tmp_path):
    path = own(
        tmp_path, "language: de\ntexts: {Inn: Beiz}\neffects:\n  do:\n    pay: blech {{ amount }}{{ '!' if pot }}"
    )
    loaded = load(path)
    assert "Beiz" in sheet(loaded, "de") and "Blech 1 Chip" in sheet(loaded, "de")
    assert sheet(loaded) == sheet(game(RACE))
    assert loaded.warnings == () and tmp_path / "own.yaml" in loaded.sources


def test_the_frozen_file_keeps_its_wording():
    words = Wording(load(Path(__file__).parents[1] / "reading" / "format1" / "own-wording.yaml"))
    assert (words.text(words.game.title), words.say("rules.heading.win")) == ("Gänselispiel", "So gewinnsch")
    assert words.brief(words.game.tracks[0].square(19).effects).startswith("Gib 1 Chip ab")


def test_wording_reaches_into_the_base_and_changes_no_rule(tmp_path):
    text = "extends: goose\nlanguage: sv\nsquares: {20: {move: 1}}"
    loaded = load(own(tmp_path, "language: sv\ntexts: {Inn: Värdshus}\nrules.meet.share: Dela gärna.", text))
    assert "Värdshus" in sheet(loaded) and "Dela gärna." in sheet(loaded) and "Gasthaus" in sheet(loaded, "de")
    assert "No longer" not in sheet(loaded) and "Before:" not in sheet(loaded)


def test_a_variants_plain_text_is_not_translated_by_its_base():
    track = game("extends: goose\nsquares: {2: {name: Bridge}, 19: {name: {en: Pub}}}").tracks[0]
    assert [track.square(n).name.in_language("de") for n in (2, 6, 19)] == ["Bridge", "Brücke", "Gasthaus"]


def test_a_translated_plain_text_replaces_all_of_the_bases_languages(tmp_path):
    ours = load(own(tmp_path, "language: de\ntexts: {Ours: Unseres}", "extends: goose\ntitle: Ours"))
    assert ours.story == game("extends: goose\ntitle: Ours").story
    assert [ours.title.in_language(code) for code in ("en", "de", "fr")] == ["Ours", "Unseres", "Ours"]


def test_a_variant_inherits_its_bases_wording_unless_it_says_none(tmp_path):
    own(tmp_path, "language: en\nrules.heading.win: Victory")
    for line, heading in (("", "Victory"), ("wording: none", "How to win")):
        variant = load(write(tmp_path, {"sub/variant.yaml": f"extends: ../mine.yaml\n{line}"}))
        assert Wording(variant).say("rules.heading.win") == heading


def test_a_copy_of_a_shipped_game_keeps_its_translations():
    copy = game(shipped_games()["fox-wood"].read_text(encoding="utf-8") + "language: de\n")
    assert [Wording(copy, code).text(copy.title) for code in (None, "en")] == ["Der Fuchswald", "Fox Wood"]
    assert copy.tracks[0].paths[0].name.in_language("de") == "Fuchswald"


def test_a_users_language_has_its_own_plurals_and_cases(tmp_path):
    slovene = """language: sl
grammar:
  plurals: 'one: v = 0 and i % 100 = 1; few: v = 0 and i % 100 = 3..4; two: v = 0 and i % 100 = 2'
  amount: '{{ n }} {{ noun[:-1] ~ "o" if case == "acc" and noun.endswith("a") else noun }}'
counters.star: zvezda, zvezde, zvezdi, zvezd
effects.brief.gain: vzemi {{ amount | case("acc") }}
"""
    words = Wording(load(own(tmp_path, slovene, "length: 9\nlanguage: sl\ncounters: {star: 1}")))
    amounts = [words.amount(Amount(n, "star")) for n in (1, 2, 4, 5, 101)]
    assert amounts == ["1 zvezda", "2 zvezdi", "4 zvezde", "5 zvezd", "101 zvezda"]
    assert words.say("effects.brief.gain", amount=amounts[0]) == "vzemi 1 zvezdo"


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("effects.brief.pay: betala {{ belopp }}", "is given no `belopp`"),
        ("effects.brief.pay: betala {{ amount", "cannot be read"),
        ("effects.brief.pay: x {{ amount | cuont }}", "Did you mean `count`?"),
        ('effects.brief.pay: x {{ say("terms.tims") }}', "Did you mean `terms.times`?"),
        ("effects.brief.pay: x {{ amount.__class__ }}", "cannot use `.__class__`"),
        ("effects.brief.pay: x {{ amount.format(1) }}", "cannot use `.format`"),
        ('effects.brief.pay: x {{ amount | attr("a") }}', "no helper"),
        ("effects.brief.pay: x {{ range(9) }}", "call nothing but"),
        ("effects.brief.pay: x {{ 9 ** 9 }}", "`pow`"),
        ('effects.brief.pay: x {% include "mine.yaml" %}', "`include`"),
        ("effects.brief.pay: x {% macro m() %}{% endmacro %}", "`macro`"),
        ("effects.brief.pay: x {{ " + "(" * 900 + "1" + ")" * 900 + " }}", "too many brackets"),
        ("effects.brief.pay: x {{ " + "not " * 300 + "1 }}", "too many"),
        ("effects.brief.pay: " + "x" * 2001, "over 2,000 characters"),
        ("effects.brief: pay", "is a heading"),
        ("grammar.plurals: 'one: i is 1'", "no plural rule"),
        ("grammar.plurals: 'one: i % 0 = 1'", "no plural rule"),
        ("grammar.direction: rlt", "`rtl`"),
        ("young.color.red: röd", "a comma"),
        ("swaps.cards: throw", "does not swap"),
        ("swaps.cards: effects.brief.pay => {{ 1 ** 1 }}", "`pow`"),
        ("texts: {Inn: A, Inn: B}", "given twice"),
    ],
    ids=lambda value: value[:45],
)
def test_a_broken_phrase_is_named_with_its_line(tmp_path, line, message):
    (error,) = refusal(own(tmp_path, f"language: sv\n{line}\n", "length: 9\nlanguage: sv"))
    assert (Path(error.where.file).name, error.where.line) == ("own.yaml", 2) and message in str(error)


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("effects.do.go_on: geh weiter", "leaves out `n`"),
        ("rules.heading.wim: Sieg", "no phrase `rules.heading.wim`"),
        ("texts: {Pub: Beiz}", "no text `Pub`"),
        ("texts: {Inn: }", "no translation yet of `Inn`"),
    ],
)
def test_a_gap_is_a_warning_with_its_line(tmp_path, line, message):
    loaded = load(own(tmp_path, f"language: de\n{line}"))
    assert [(each.where.line, message in str(each)) for each in loaded.warnings] == [(2, True)]


def test_a_phrase_that_a_whole_language_lacks_is_named_and_printed_in_english(tmp_path):
    german = all_phrases("de") | {"effects.nothing": "", "effects.landing": "If you land here,"}
    lines = ["language: gsw", *(f"{key}: {json.dumps(source)}" for key, source in german.items())]
    loaded = load(own(tmp_path, "\n".join(lines), RACE + "language: gsw"))
    for key in ("effects.nothing", "effects.landing"):
        assert f"`{key}` (line {list(german).index(key) + 2})" in loaded.warnings[0].message
    assert Wording(loaded).say("effects.nothing") == "nothing happens." and sheet(loaded) == sheet(game(RACE), "de")


@pytest.mark.parametrize(
    "source",
    [
        "{% set a = amount %}" + "{% set a = a ~ a %}" * 60 + "{{ a }}",
        "{% set a = amount %}" + "{% set a = [a, a] %}" * 60 + "{{ a }}",
        "{% set a = [amount] %}" + "{% set a = a + a %}" * 60 + "{{ a }}",
        "{% set a = 9 %}" + "{% set a = a * a %}" * 60 + "{{ amount }}",
        '{% for a in "0123456789" %}' * 12 + "{% endfor %}" * 12 + "{{ amount }}",
        "{{ amount * 999999999 }}",
        '{{ "%999999999d" % 1 }}{{ amount }}',
        '{{ say("effects.do.pay", amount=amount) }}',
        '{{ say("../" ~ amount) }}',
        '{% for a in "0123456789" %}{{ amount }}' + "x" * 1000 + "{% endfor %}",
        "{{ amount + 1 }}{{ pot }}",
        "{{ amount[99] }}",
    ],
    ids=lambda source: source[:45],
)
def test_a_phrase_that_runs_wild_is_stopped_and_named(tmp_path, source):
    with pytest.raises(GameError) as caught:
        sheet(load(own(tmp_path, f"language: en\neffects.do.pay: '{source}'")))
    assert [(Path(each.where.file).name, each.where.line) for each in caught.value.findings] == [("own.yaml", 2)]


def test_escapes_make_no_control_characters_or_line_breaks(tmp_path):
    loaded = load(own(tmp_path, 'language: en\nrules.sheet: a{{ "\\x1b[31m\\ud800\\u202e\\n\\n" }}b'))
    assert Wording(loaded).say("rules.sheet") == "a b"


@pytest.mark.parametrize("language", ["sv", "fr"])
def test_the_file_that_translate_writes_changes_nothing_and_is_never_overwritten(tmp_path, language, capsys):
    text = "length: 9\ntitle: 'Ours: #1'\nstory: " + "word " * 300 + "\nsquares: {4: {name: Inn, move: 1}}\n"
    path = write(tmp_path, {"mine.yaml": text})
    command = ["translate", str(path), "--language", language]
    assert main(command) == 0 and f"wording: {language}.yaml" in capsys.readouterr().out
    written = tmp_path / f"{language}.yaml"
    written.write_text(filled := written.read_text("utf-8").replace("  Inn:", "  Inn: Krog"), "utf-8")
    assert main(command) == 1 and written.read_text("utf-8") == filled
    path.write_text(f"{text}language: {language}\nwording: {written.name}\n", "utf-8")
    loaded = load(path)
    assert sheet(loaded) == sheet(game(text), "fr" if language == "fr" else "en").replace("Inn", "Krog")
    assert "no translation yet of `Ours: #1`" in loaded.warnings[0].message
    assert ["still in English" in each.message for each in loaded.warnings[1:]] == [True] * (language == "sv")
    assert main([*command, "-o", str(tmp_path / "anew.yaml")]) == 0
    assert (tmp_path / "anew.yaml").read_text("utf-8") == filled


def test_the_live_page_reads_wording_only_in_the_games_folder(tmp_path):
    path = write(tmp_path, {"game/mine.yaml": RACE, "game/de.yaml": "language: de", "de.yaml": "language: de"})
    assert admit(path, "wording: de.yaml", ()) == {(tmp_path / "game" / "de.yaml").resolve()}
    with pytest.raises(GameError, match="only reads files in the game's folder"):
        admit(path, "wording: [de.yaml, ../de.yaml]", ())
