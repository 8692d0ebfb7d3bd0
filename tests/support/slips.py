"""Makes one typical slip in a sound game file, and judges what the reader says of it."""

import re
from pathlib import Path

from boardgen.problems import GameError
from boardgen.reading.load import load
from boardgen.reading.values.record import is_key
from boardgen.resources import shipped_games
from support.reading import apply_fix

RECIPES = Path(__file__).parents[2] / "docs" / "recipes.md"
OTHER_LANGUAGE = re.compile(r" +(es|fr|it|nl): ")


def errors_of(path, text):
    try:
        load(path, overrides={path: text})
    except GameError as error:
        return [finding for finding in error.findings if finding.severity == "error"]
    return []


def sound_files():
    """Paths and texts. Most translations are left out, or nearly every slip would be in one."""
    files = [(path, path.read_text(encoding="utf-8")) for path in shipped_games().values()]
    blocks = re.findall(r"```yaml\n(.*?)```", RECIPES.read_text(encoding="utf-8"), re.DOTALL)
    files += [(Path("mine.yaml").absolute(), block) for block in blocks]
    short = [(path, "\n".join(n for n in text.split("\n") if not OTHER_LANGUAGE.match(n))) for path, text in files]
    return [(path, text) for path, text in short if not errors_of(path, text)]


def _at_random(pattern, change):
    def slip(line, random):
        places = list(re.finditer(pattern, line.split(" #")[0]))
        found = places and random.choice(places)
        return line[: found.start()] + change(found[0], random) + line[found.end() :] if found else line

    return slip


def _misspelt(word, random):
    if not is_key(word):
        return word
    n = random.randrange(1, len(word) - 1)
    return random.choice(
        [word[:n] + word[n + 1 :], word[: n + 1] + word[n:], word[:n] + word[n + 1] + word[n] + word[n + 2 :]]
    )


SLIPS = {
    "deeper": lambda line, random: " " * random.choice([1, 2, 4]) + line,
    "shallower": lambda line, random: line.removeprefix(" " * random.choice([1, 2])),
    "no indent": lambda line, random: line.lstrip(),
    "tab": lambda line, random: "\t" + line.lstrip(),
    "no colon": _at_random(r":(?= |$)", lambda text, random: ""),
    "no space": _at_random(r": (?=\S)|(?<= )- (?=\S)", lambda text, random: text[0]),
    "misspelt": _at_random(r"[a-z_]{4,}(?=:)", _misspelt),
    "unclosed": _at_random(r"[}\]]|\"(?= *$|[,}])", lambda text, random: ""),
    "open quote": _at_random(r"(?<=: )[A-Z]", lambda text, random: '"' + text),
    "wrong value": _at_random(
        r"(?<=: )(\d+|true|[a-z]+)(?= *$|[,}])", lambda text, random: random.choice(["lots", "-3"])
    ),
}


def slipped(files, random):
    """A kind of slip, a path, the text with the slip, and the number of its line."""
    while True:
        (path, text), kind = random.choice(files), random.choice(list(SLIPS))
        lines = text.split("\n")
        number = random.randrange(len(lines))
        line = lines[number]
        if line.strip() and not line.lstrip().startswith("#") and (changed := SLIPS[kind](line, random)) != line:
            return kind, path, "\n".join([*lines[:number], changed, *lines[number + 1 :]]), number + 1


def shortcoming(path, text, line):
    """What is wrong with the messages, if anything. A slip that leaves a sound file needs none."""
    errors = errors_of(path, text)
    if len(errors) > 1:
        return "several messages"
    if errors and (errors[0].where.file, errors[0].where.line) != (str(path), line):
        return "another line"
    if errors and errors[0].fix and errors_of(path, apply_fix(text, errors[0].fix)):
        return "the fix fails"
    return None
