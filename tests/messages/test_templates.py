"""A message is plain English to whoever does not ask for more, and can be told again in another language."""

import copy
import json
import pickle
import subprocess
import sys
from pathlib import Path

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from boardgen.catalogues import Catalogue, translated, translated_finding
from boardgen.messages import capitalised, fixed, joined, listed, msg, sentences, words_of
from boardgen.problems import Finding, UsageError, Where

SHOUTING = Catalogue(
    singular_after=(0, 1),
    number_marks=str.maketrans({",": ".", ".": ",", "%": " %"}),
    templates={
        "{count:,} {count:lap|laps}": "{count:,} {count:LAP|LAPS}",
        "{others} or {last}": "{others} OR {last}",
        "Say {words}.": "{Words}: SAY IT.",
        "{share:.1%} of {number}": "{share:.1%} OF {number}",
        "{{go}}": "{{GO}}",
    },
)


def laps(count):
    return msg("{count:,} {count:lap|laps}", count=count)


@pytest.mark.parametrize(
    ("message", "english", "shouted"),
    [
        (laps(0), "0 laps", "0 LAP"),
        (laps(1), "1 lap", "1 LAP"),
        (laps(1200), "1,200 laps", "1200 LAPS"),
        (laps(12000), "12,000 laps", "12.000 LAPS"),
        (listed([]), "", ""),
        (listed([laps(1)]), "1 lap", "1 LAP"),
        (listed([1.5, "b", laps(2)]), "1.5, b or 2 laps", "1.5, b OR 2 LAPS"),
        (msg("Say {words}.", words="hello"), "Say hello.", "Hello: SAY IT."),
        (msg("{share:.1%} of {number}", share=0.125, number=1000), "12.5% of 1000", "12,5 % OF 1000"),
        (sentences(laps(1), None, "", laps(2)), "1 lap 2 laps", "1 LAP 2 LAPS"),
        ("(" + laps(2) + ")", "(2 laps)", "(2 LAPS)"),
        (capitalised(listed("ab")), "A or b", "A OR b"),
        (fixed("{go}"), "{go}", "{GO}"),
        (
            msg("Unknown {count:one|ones}: {laps}", count=0, laps=laps(2)),
            "Unknown ones: 2 laps",
            "Unknown ones: 2 LAPS",
        ),
    ],
)
def test_a_message_in_english_and_from_a_catalogue(message, english, shouted):
    assert message == english
    for each in (message, copy.deepcopy(message), pickle.loads(pickle.dumps(message))):
        assert SHOUTING.tell(each) == shouted


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.lists(st.text("{}0|:!.`aw"), min_size=1, max_size=4), st.text("{}0,"))
def test_a_users_text_is_never_a_template(texts, between):
    assert joined(between, texts) == between.join(texts)
    assert SHOUTING.tell(msg("Say {words}.", words="-" + joined(between, texts))) == f"-{between.join(texts)}: SAY IT."


def test_a_long_chain_of_additions_reaches_another_process():
    message = laps(1)
    for _ in range(300):
        message += "!"
    assert SHOUTING.tell(pickle.loads(pickle.dumps(message))) == "1 LAP" + "!" * 300


def test_a_message_keeps_what_its_values_said_at_the_time():
    names = ["Mia"]
    message = msg("Say {words}.", words=names)
    names.append(lambda: "which no pickle can hold")
    assert SHOUTING.tell(pickle.loads(pickle.dumps(message))) == "['Mia']: SAY IT."


def test_an_exception_passes_its_message_on():
    error = UsageError(listed("ab"))
    assert translated(error, "fr") == translated(words_of(error), "fr") == "a ou b"
    assert translated(msg("{why}", why=error), "nl") == "a of b"
    assert translated(OSError(2, "Gone"), "fr") == "[Errno 2] Gone"


@pytest.mark.parametrize("language", ["en", "xx", "", "../themes/meadow"])
def test_a_language_without_a_catalogue_gets_english(language):
    assert translated(listed("ab"), language) == "a or b"


def test_a_findings_json_is_plain_english_and_a_translation_keeps_its_place():
    finding = Finding(code="bad-value", message=listed("ab"), suggestion=listed("cd", "and"), where=Where("x.yaml", 3))
    assert yaml.safe_load(yaml.safe_dump(finding.to_json())) == json.loads(json.dumps(finding.to_json()))
    assert str(translated_finding(finding, "es")) == "x.yaml:3: a o b c y d"
    assert str(finding) == "x.yaml:3: a or b c and d"


def test_english_loads_no_catalogue(tmp_path):
    script = """
import sys
sys.addaudithook(lambda event, details: event == "open" and print(details[0]))
from boardgen.catalogues import translated_finding
from boardgen.problems import GameError
from boardgen.reading.load import load
try:
    load("bad.yaml")
except GameError as error:
    print(translated_finding(error.findings[0], "en").message)
"""
    (tmp_path / "bad.yaml").write_text("length: many", encoding="utf-8")
    lines = subprocess.check_output([sys.executable, "-c", script], cwd=tmp_path, text=True).splitlines()
    assert lines[-1] == "`length` needs a whole number, not `many`."
    folders = {Path(line).parent.name for line in lines}
    assert tmp_path.name in folders and "messages" not in folders
