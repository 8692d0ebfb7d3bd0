"""The JSON Schema of a game file, for editors. It comes from the table that the reader uses."""

from typing import Any

from boardgen.reading.keys.game_keys import GAME
from boardgen.reading.values.kinds import Definitions


def json_schema() -> dict[str, Any]:
    """Describes the usual spelling of every key. The reader forgives more, and also checks the game as a whole."""
    definitions: Definitions = {}
    GAME.schema(definitions)
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "A boardgen game, format 1",
        **definitions.pop(GAME.name),
        "definitions": definitions,
    }
