"""`boardgen schema`"""

import json
from argparse import Namespace

from boardgen.reading.json_schema import json_schema


def run(arguments: Namespace) -> int:
    print(schema_text(), end="")
    return 0


def schema_text() -> str:
    """In ASCII, so that it survives any console's encoding on its way into a file."""
    return json.dumps(json_schema(), indent=2) + "\n"
