import json
import re
from pathlib import Path

import jsonschema
import pytest
import yaml

from boardgen import load
from boardgen.cli import main
from boardgen.preview.starter import starter

RECIPES = (Path(__file__).parents[2] / "docs" / "recipes.md").read_text(encoding="utf-8")


@pytest.fixture
def schema(capsys):
    assert main(["schema"]) == 0
    output = capsys.readouterr().out
    assert output.isascii()
    return json.loads(output)


def faults(schema, text):
    game = json.loads(json.dumps(yaml.safe_load(text)))  # as an editor sees it, with every key a string
    return [error.message for error in jsonschema.Draft7Validator(schema).iter_errors(game)]


def test_it_is_a_schema_that_describes_every_key(schema):
    jsonschema.Draft7Validator.check_schema(schema)
    assert {"title", "extends", "length", "squares"} <= set(schema["properties"])
    assert all(key["description"] for key in schema["properties"].values())


def test_an_editor_finds_no_fault_with_the_starters_or_the_recipes(schema):
    starters = [starter(Path("mine.yaml"), base) for base in (None, load("goose"), load("ducats"))]
    for text in [*starters, *re.findall(r"```yaml\n(.*?)```", RECIPES, re.S)]:
        assert faults(schema, text) == []


@pytest.mark.parametrize("text", ["lenght: 30", "finish: sometimes", "squares: {7: {mis_turns: 1}}"])
def test_an_editor_marks_slips(schema, text):
    assert faults(schema, text)
