"""Random games, written in random styles, read as the edited data after random edits.

The data is a plain dict that is edited alongside. It is read from JSON, which the document had no part in.
"""

import copy
import json
import random
import re
from pathlib import Path

import pytest

from boardgen.reading.complaints import Complaints
from boardgen.reading.document import EditableDocument
from boardgen.reading.files import File, clean
from boardgen.reading.keys.game_keys import GAME
from boardgen.reading.syntax.parse import parse
from boardgen.reading.values.entries import Entry, Section
from boardgen.reading.values.kinds import Reading
from boardgen.reading.values.record import is_key

TEXTS = [
    "Inn",
    "Stop, wait",
    "Inn: rest",
    "Go to #12",
    "# 1",
    'Say "hi"',
    "it's",
    "'Tis",
    "🎂",
    "👩‍👧 x",
    "none",
    "plain",
]
TEXTS += ["14", "-3", "No", "a\\b", "two\nlines", "{a:b}", "[red]", "*x", "&y", "- z", "What?", "“so”", "a ,b:c", "é|"]
SIGNS = "ab1 ,:#'\"{}[]\\-&*!|>%@`?é🎂"
SPELLINGS = {"miss_turns": ["Miss Turns", "miss-turns"], "color": ["colour"], "squares": ["Squares"]}


def a_text(rng):
    return rng.choice(TEXTS) if rng.random() < 0.7 else "".join(rng.choices(SIGNS, k=6)).strip() or "x"


def some(rng, makers):
    return {key: makers[key](rng) for key in rng.sample(list(makers), rng.randint(0, min(3, len(makers))))}


def small(rng):
    return rng.randint(1, 3)


TRAP = {"turns": small, "rescue": lambda rng: rng.random() < 0.5}
SQUARE = {
    "name": lambda rng: a_text(rng) if rng.random() < 0.8 else {"en": a_text(rng), "de": a_text(rng)},
    "text": a_text,
    "miss_turns": small,
    "color": lambda rng: rng.choice(["red", "#c00000"]),
    "trap": lambda rng: some(rng, TRAP),
}
CARD = {"text": a_text, "move": small, "copies": small}


def a_square(rng):
    return some(rng, SQUARE)


def squares(rng):
    looks = [a_square(rng) for _ in range(3)]
    return {number: copy.deepcopy(rng.choice(looks)) for number in sorted(rng.sample(range(1, 10), rng.randint(0, 7)))}


TRACK = {"length": lambda rng: rng.randint(20, 40), "squares": squares, "jokers": lambda rng: [small(rng), small(rng)]}
TOP = {
    "title": a_text,
    **TRACK,
    "tracks": lambda rng: {name: some(rng, TRACK) for name in ("blue", "Old road")},
    "counters": lambda rng: {"token": {"start": small(rng)}},
    "decks": lambda rng: {"luck": {"cards": [some(rng, CARD) for _ in range(small(rng))]}},
}


class Typist:
    """Writes data as someone might."""

    def __init__(self, rng):
        self.rng, self.step, self.anchors, self.notes = rng, rng.choice(["  ", "    ", "\t"]), {}, 0

    def maybe(self, chance=0.3):
        return self.rng.random() < chance

    def note(self):
        self.notes += 1
        return f"  # note {self.notes}" if self.maybe() else ""

    def entries(self, mapping):
        groups = []
        for key, value in mapping.items():
            alike = [keys for keys, other in groups if isinstance(key, int) and other == value]
            if alike and self.maybe(0.6):
                alike[0].append(key)
            else:
                groups.append(([key], value))
        for keys, value in groups:
            is_run = len(keys) > 1 and keys[-1] - keys[0] == len(keys) - 1
            word = f"{keys[0]}-{keys[-1]}" if is_run else ", ".join(map(str, keys))
            yield (
                self.rng.choice([word, *SPELLINGS.get(word, [])]),
                self.short(keys[0], value),
                isinstance(keys[0], int),
            )

    def short(self, key, value):
        only = {"token": "start", "luck": "cards"}.get(key, "text" if isinstance(key, int) else None)
        if key == "trap" and value == {}:
            return True
        return value[only] if isinstance(value, dict) and list(value) == [only] and self.maybe(0.7) else value

    def shared(self, value):
        """An alias or else an anchor for a square, or neither."""
        known = json.dumps(value)
        if known in self.anchors:
            return f"*{self.anchors[known]}" if self.maybe(0.7) else f"{{<<: *{self.anchors[known]}}}", ""
        if isinstance(value, dict) and self.maybe(0.5):
            return "", f"&{self.anchors.setdefault(known, f'a{len(self.anchors)}')} "
        return "", ""

    def inline(self, value, is_square=False):
        alias, anchor = self.shared(value) if is_square else ("", "")
        if alias:
            return alias
        if isinstance(value, dict):
            return anchor + "{" + ", ".join(f"{key}: {self.inline(*rest)}" for key, *rest in self.entries(value)) + "}"
        if isinstance(value, list):
            return "[" + ", ".join(map(self.inline, value)) + "]"
        if value in ("Inn", "Stop, wait", "red", "What?") and self.maybe(0.7):
            return value
        if isinstance(value, str) and "\n" not in value and self.maybe():
            return "'" + value.replace("'", "''") + "'"
        return json.dumps(value, ensure_ascii=False)

    def lines(self, value):
        if isinstance(value, list):
            for item in value:
                lines = list(self.lines(item)) if isinstance(item, dict) and item and self.maybe(0.5) else []
                first, *rest = [line for line in lines if line.strip()[:1] not in "#"] or [self.inline(item)]
                yield from [f"- {first}", *(f"  {line}" for line in rest)]
            return
        for key, each, is_square in self.entries(value):
            if self.maybe(0.15):
                yield self.note().strip()
            if isinstance(each, dict | list) and each and self.maybe(0.6):
                alias, anchor = self.shared(each) if is_square else ("", "")
                yield f"{key}: {alias}{anchor}".rstrip() + self.note()
                yield from () if alias else (self.step + line for line in self.lines(each))
            elif each in ("#c00000", "Go to #12") and self.maybe(0.7):
                yield f"{key}: {each}{self.note()}"
            else:
                yield f"{key}: {self.inline(each, is_square)}{self.note()}"

    def file(self, data):
        if self.maybe(0.15):
            return json.dumps(data, ensure_ascii=False, indent=self.rng.choice([None, 2]))
        end = self.rng.choice(["\n", "\r\n"])
        return end.join(self.lines(data)) + end * self.maybe(0.8)


def meaning(text):
    report = Complaints()
    root = parse(clean(text), "f", is_key, report).root
    section = GAME.read(root, "", Reading(File(Path("f"), "f"), report)) if root else Section()
    return bare(section), [str(finding) for finding in report.findings]


def bare(value):
    if isinstance(value, Section):
        found = {key: bare(entry) for key, entry in value.entries.items()}
        return {key: each for key, each in found.items() if each != {} or key not in ("squares", "tracks")}
    return (
        bare(value.value) if isinstance(value, Entry) else list(map(bare, value)) if isinstance(value, list) else value
    )


def a_change(rng):
    """A path, and a value for it."""
    track = rng.choice([(), (), ("tracks", "blue"), ("tracks", "Old road")])
    square = (*track, "squares", rng.randint(1, 10))
    path, makers = rng.choice(
        [((), TOP), (track, TRACK), (square[:-1], {square[-1]: a_square}), ((*square, "trap"), TRAP)]
        + [(square, SQUARE)] * 4
        + [(("counters", "token"), {"start": small, "name": a_text}), (("decks", "luck"), {"name": a_text})]
        + [(("decks", "luck", "cards"), {0: lambda rng: some(rng, CARD)}), (("decks", "luck", "cards", 0), CARD)]
    )
    key = rng.choice(list(makers))
    return (*path, key), makers[key](rng)


def has(holder, step):
    return step < len(holder) if isinstance(holder, list) else step in holder


def holder_of(data, path, *, create):
    for step in path[:-1]:
        if not has(data, step):
            if not create:
                return {}
            put(data, step, [] if step == "cards" else {})
        data = data[step]
    return data


def put(holder, step, value):
    holder[slice(step, step + 1) if isinstance(holder, list) else step] = [value] if isinstance(holder, list) else value


def edit(rng, document, data):
    path, value = a_change(rng)
    holder = holder_of(data, path, create=False)
    if has(holder, path[-1]) and path[-2:-1] == ("squares",) and 15 not in holder and rng.random() < 0.3:
        holder[15] = holder.pop(path[-1])
        return path, document.rename(path, 15)
    if rng.random() < (0.5 if has(holder, path[-1]) else 0.05):
        if has(holder, path[-1]):
            del holder[path[-1]]
        return path, document.remove(path)
    put(holder_of(data, path, create=True), path[-1], copy.deepcopy(value))
    return path, document.set(path, value, rng.choice(["", "new: 1"]))


def untouched(document, path):
    """The lines outside the entries that the path leads to and that share their words."""
    lines = document.text.splitlines()
    if not document.root or document.root.node.flow:
        return []
    steps = path.index("squares") + 2 if "squares" in path else 2
    deepest = next(slot for depth in range(min(steps, len(path)), -1, -1) if (slot := document.find(path[:depth])))
    source = deepest.node.extent.source
    last = deepest.end if path[:steps] in document or path in document else deepest.start
    rows = range(source.row(deepest.start), source.row(last) + 1)
    parent = document.find(path[:-1])
    emptied = source.row(parent.start) if parent and len(parent.children) == 1 else None  # it may get `{}`
    return [line for row, line in enumerate(lines) if row not in [*rows, emptied] and not re.search(r"[*&]a\d", line)]


@pytest.mark.parametrize("seed", range(40))
def test_after_any_edit_the_file_reads_as_the_edited_data(seed):
    rng = random.Random(seed)
    data = some(rng, TOP) | {"squares": squares(rng)}
    document = EditableDocument(Typist(rng).file(data))
    assert meaning(document.text) == meaning(json.dumps(data, ensure_ascii=False)), document.text
    for _ in range(8):
        before = document
        path, document = edit(rng, before, data)
        story = f"{path}\n{before.text}\n-----\n{document.text}"
        assert meaning(document.text) == (meaning(json.dumps(data, ensure_ascii=False))[0], []), story
        remaining = iter(document.text.splitlines())
        assert all(line in remaining for line in untouched(before, path)), story
        if "\r" in before.text:
            assert not re.search(r"(?<!\r)\n", document.text), story
        if before.text.startswith('{"') or before.text.startswith('{\n  "'):
            json.loads(document.text)
