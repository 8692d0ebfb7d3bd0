"""Whatever is over a limit is refused, and cheaply: in a game, in the files that it names, and in the options."""

import io
import json
import os
import struct
import subprocess
import sys
import zipfile
import zlib
from itertools import islice, product
from string import ascii_lowercase

import openpyxl

from boardgen.reading.load import load
from support.reading import game, on_board, refusal, write

MB = 2**20
NINE = "length: 9\n"
ENDLESS = 10**40


def table(count, value, key=None):
    """A mapping with so many entries. Its keys are words, or `key` filled in with 1, 2, 3 and so on."""
    words = ("k" + "".join(letters) + "x" for letters in product(ascii_lowercase, repeat=3))
    keys = (key.format(n) for n in range(1, count + 1)) if key else islice(words, count)
    return "{" + ", ".join(f"{each}: {value}" for each in keys) + "}"


def row(count, item):
    return f"[{', '.join([item] * count)}]"


def naming(key, name, content, more=""):
    return {"game.yaml": f"{NINE}{key.replace('FILE', name)}\n{more}", name: content}


def questions(name, content):
    return naming("questions: FILE", name, content)


def picture(name, content):
    return naming("centre: FILE", name, content)


def theme(text):
    return naming("theme: FILE", "look.yaml", text)


def phrase(source, key="rules.heading.win"):
    return naming("wording: FILE", "en.yaml", f"language: en\n{key}: {json.dumps(source)}")


def svg(inside):
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 99 99">{inside}</svg>'


def line(data):
    return naming("layout: FILE", "line.svg", svg(f'<path d="{data}" stroke="red" fill="none"/>'))


def png(height):
    """Only the head of a picture that is 10,000 pixels wide."""
    chunks = [b"IHDR" + struct.pack(">IIBBBBB", 10_000, height, 8, 2, 0, 0, 0), b"IDAT", b"IEND"]
    whole = (struct.pack(">I", len(each) - 4) + each + struct.pack(">I", zlib.crc32(each)) for each in chunks)
    return b"\x89PNG\r\n\x1a\n" + b"".join(whole)


def jpeg(height):
    """The same, 21,000 pixels wide."""
    frame = b"\xff\xc0" + struct.pack(">HBHHB", 11, 8, height, 21_000, 1) + b"\1\x11\0"
    return b"\xff\xd8" + frame + b"\xff\xda\0\x08\1\1\0\0\x3f\0" + b"\xff\xd9"


def zipped(parts):
    with zipfile.ZipFile(stream := io.BytesIO(), "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, part in parts.items():
            archive.writestr(name, part)
    return stream.getvalue()


def xlsx(sheet):
    """A workbook with this in place of its sheet."""
    openpyxl.Workbook().save(empty := io.BytesIO())
    with zipfile.ZipFile(empty) as old:
        return zipped({name: sheet if name.endswith("sheet1.xml") else old.read(name) for name in old.namelist()})


def ods(sheets):
    spaces = " ".join(f'xmlns:{n[0]}="urn:oasis:names:tc:opendocument:xmlns:{n}:1.0"' for n in ("office", "table"))
    return zipped({"content.xml": f"<o:d {spaces}><o:body><o:spreadsheet>{sheets}</o:spreadsheet></o:body></o:d>"})


def repeated_row(times):
    cells = '<t:table-cell o:value="1" t:number-columns-repeated="2"/>'
    return ods(f'<t:table><t:table-row t:number-rows-repeated="{times}">{cells}</t:table-row></t:table>')


def topics(count):
    asked = ", ".join(f"{{question: Q, topic: t{n}}}" for n in range(count))
    squares = ", ".join(f"{n + 1}: {{ask: {{topic: t{n}}}}}" for n in range(count))
    return f"length: 999\nwin: all topics\nquestions: [{asked}]\nsquares: {{{squares}}}"


def deck(cards):
    return f"{NINE}decks: {{a: [{'{copies: 100}, ' * (cards // 100)}{'{copies: 1}' * (cards % 100)}]}}"


def chain(count, first):
    """Files, each of which extends the one before it. The last is `0.yaml`."""
    return {f"{n}.yaml": f"extends: {n + 1}.yaml" for n in range(count)} | {f"{count}.yaml": first}


# The most that is allowed, words of the refusal, and a game with a gap for the number.
NUMBERS = {
    "length": (1000, "1 to 1,000", "length: {}"),
    "a range of squares": (1000, "at most 1,000 squares", on_board("1-{}: x")),
    "a range of throws": (100, "over 100 throws", NINE + "enter_on: 1-{}"),
    "players": (12, "1 to 12", NINE + "players: 2-{}"),
    "a seat": (12, "cannot have a head start", NINE + "head_start: {{{}: 1}}"),
    "a head start": (1000, "0 to 1,000", NINE + "head_start: {}"),
    "dice": (6, "1 to 6", NINE + "dice: {}d6"),
    "listed dice": (6, "1 to 6", NINE + "dice: {}d[0, 1]"),
    "faces": (100, "1 to 100", NINE + "dice: d{}"),
    "a face": (1000, "0 to 1,000", NINE + "dice: [1, {}]"),
    "counted faces": (200, "0 to 200", NINE + "dice: {{1: {}}}"),
    "a joker": (1000, "1 to 1,000", NINE + "jokers: [{}]"),
    "turns": (100, "0 to 100", on_board("6: {{miss_turns: {}}}")),
    "throws": (100, "0 to 100", on_board("6: {{roll_again: {}}}")),
    "jokers gained": (100, "0 to 100", on_board("6: {{gain_joker: {}}}")),
    "a wait": (100, "1 to 100", on_board("6: {{trap: {{turns: {}}}}}")),
    "a streak": (100, "2 to 100", NINE + "throws: {{6: {{in_a_row: {{{}: {{move: 1}}}}}}}}"),
    "tries": (100, "1 to 100", NINE + "enter_tries: {}"),
    "a walk": (1000, "1,000", on_board("6: {{move: -{}}}")),
    "laps": (100, "from 1 to 1", NINE + "finish: loop\nwin: {} laps"),
    "a stock": (1000, "0 to 1,000", NINE + "counters: {{nut: {}}}"),
    "counters to print": (1000, "1 to 1,000", NINE + "counters: {{nut: {{total: {}}}}}"),
    "a payment": (1000, "0 to 1,000", on_board("6: {{pay: {}}}")),
    "a goal": (1000, "1 to 1,000", NINE + "win: {} nut"),
    "copies": (200, "1 to 200", NINE + "decks: {{a: [{{copies: {}}}]}}"),
    "seconds": (1000, "0 to 1,000", NINE + "seconds: {{throw: {}}}"),
    "a side path": (100, "1 to 100", NINE + "paths: {{wood: {{from: 1, to: 5, length: {}}}}}"),
    "pieces": (12, "1 to 12", NINE + "pieces_each: {}"),
    "a blockade": (12, "2 to 12", NINE + "blockade: {}"),
    "a ring": (200, "4 to 200", NINE + "shared: {{squares: 1-4, ring: {}}}"),
    "corners": (6, "2 to 6", NINE + "shared: {{squares: 1-4, ring: 8, corners: {}}}"),
    "the rival": (50, "1 to 50", NINE + "win: together\nrival: {{length: {}}}"),
    "the rival's move": (50, "to 50", on_board("6: {{rival_moves: {}}}")),
    "columns": (50, "2 to 50", NINE + "columns: {}"),
    "digits to follow": (999, "at most 3", NINE + "layout: {}"),
    "a number in a path": (100_000, "the most is 100,000", NINE + "layout: {{path: M 0 0 L 1 {}}}"),
    "zoom": (10, "1 to 10", NINE + "centre: {{file: cat, zoom: {}}}"),
    "a card": (300, "35 to 300 mm", NINE + "card_size: 63x{}mm"),
    "sums": (5000, "1 to 5,000", NINE + "questions: {{sums: plus, count: {}}}"),
    "up to": (100_000, "1 to 100,000", NINE + "questions: {{sums: plus, up_to: {}}}"),
    "numbers in sums": (100_000, "`numbers` cannot be", NINE + "questions: {{sums: plus, numbers: 1-{}}}"),
    "tables": (100, "`tables` cannot be", NINE + "questions: {{tables: 2-{}}}"),
    "denominators": (100, "`denominators` cannot be", NINE + "questions: {{sums: fractions, denominators: {}}}"),
    "a seed": (999_999, "0 to 999,999", NINE + "questions: {{sums: plus, seed: {}}}"),
}
# The most that is allowed, far more than that, words of the refusal, and the input of a given size. An input is a game,
# or files of which the first is the game. In place of a file's content, a number stands for so many zeros.
LIMITS = {name: (most, ENDLESS, words, text.format) for name, (most, words, text) in NUMBERS.items()} | {
    "a game file": (MB, 2000 * MB, "over 1 MB", lambda n: {"game.yaml": n}),
    "nesting": (19, 200_000, "over 20 deep", lambda n: "a: " + "[" * n + "]" * n),
    "extends": (20, 300, "over 20 files deep", lambda n: chain(n, NINE)),
    "a text": (10_000, 900_000, "over 10,000", lambda n: NINE + "title: " + "x" * n),
    "a name": (100, 900, "cannot be a name", lambda n: f"{NINE}counters:\n  {'x' * n}: 1"),
    "a path's key": (40, 900, "key of a side path", lambda n: f"{NINE}paths:\n  {'x' * n}: {{}}"),
    "a file's name": (1000, 900_000, "too long", lambda n: NINE + "centre: " + "/".rjust(n, "a")),
    "squares in all": (500, 1000, "over 1,000 squares", lambda n: f"length: {n}\ntracks: {{a: {{}}, b: {{}}}}"),
    "tracks": (12, 2000, "over 12 entries", lambda n: f"{NINE}tracks: {table(n, '{}')}"),
    "side paths": (12, 2000, "over 12 entries", lambda n: f"{NINE}paths: {table(n, '{}')}"),
    "kinds of counter": (12, 2000, "over 12 entries", lambda n: f"{NINE}counters: {table(n, 1)}"),
    "decks": (12, 2000, "over 12 entries", lambda n: f"{NINE}decks: {table(n, '[a]')}"),
    "crossings": (100, 2000, "over 100 entries", lambda n: f"{NINE}crossings: {table(n, '{}')}"),
    "colours": (100, 2000, "over 100 entries", lambda n: f"{NINE}colors: {table(n, 'red')}"),
    "other dice": (100, 1000, "over 100 entries", lambda n: f"{NINE}dice_from: {{1-{n}: d4}}"),
    "throws with rules": (100, 2000, "over 100 entries", lambda n: f"{NINE}throws: {table(n, '{}', '{}')}"),
    "senders": (20, 1000, "over 20", lambda n: on_board(f"1-60: {{sent_by: {{1-{n}: {{move: 1}}}}}}")),
    "topics to collect": (12, 200, "At most 12 topics", topics),
    "cards": (200, 20_000, "over 200 cards", deck),
    "listed faces": (100, 5000, "the most is 100", lambda n: f"{NINE}dice: {row(n, '1')}"),
    "jokers": (100, 5000, "the most is 100", lambda n: f"{NINE}joker_pile: {row(n, '1')}"),
    "pawns": (100, 5000, "the most is 100", lambda n: f"{NINE}pawns: {row(n, 'cat')}"),
    "paints": (100, 5000, "the most is 100", lambda n: f"{NINE}paint: {row(n, 'red')}"),
    "rulings": (100, 5000, "the most is 100", lambda n: f"{NINE}rulings: {row(n, 'a')}"),
    "notes": (100, 5000, "the most is 100", lambda n: f"{NINE}notes: {row(n, 'a')}"),
    "any list": (10_000, 300_000, "more entries", lambda n: f"{NINE}safe: {row(n, '1')}"),
    "points": (100, 5000, "the most is 100", lambda n: f"{NINE}layout: {{points: {row(n, '1 1')}}}"),
    "path data": (20_000, 900_000, "the most is 20,000", lambda n: f"{NINE}layout: {{path: M0 0L{'9'.rjust(n - 5)}}}"),
    "listed questions": (5000, 9000, "the most is 5,000", lambda n: f"{NINE}questions: {row(n, 'a')}"),
    "choices": (12, 5000, "the most is 12", lambda n: f"{NINE}questions: [{{choices: {row(n, 'a')}}}]"),
    "a questions file": (10 * MB, 2000 * MB, "over 10 MB", lambda n: questions("q.csv", n)),
    "questions": (5000, 1_000_000, "over 5,000 questions", lambda n: questions("q.csv", "a,1\n" * n)),
    "rows": (1_100_000, 9_000_000, "too many rows", lambda n: questions("q.csv", "\n" * n)),
    "older rows": (1_100_000, 5_000_000, "too many rows", lambda n: questions("q.csv", b"\xe9\n" * n)),
    "cells": (100, 20_000, "over 100 cells", lambda n: questions("q.csv", "question,answer\n" + "a," * n)),
    "a row": (50_000, 9_000_000, "too long", lambda n: questions("q.csv", "a" * n)),
    "a cell": (10_000, 49_000, "over 10,000", lambda n: questions("q.csv", "a" * n)),
    "choices in a row": (12, 5000, "the most is 12", lambda n: questions("q.gift", "Q {=a" + "~b" * (n - 1) + "}")),
    "a workbook": (10 * MB, 50 * MB, "over 10 MB", lambda n: questions("q.xlsx", xlsx(bytes(n)))),
    "sheets": (100, 100_000, "over 100 sheets", lambda n: questions("q.ods", ods("<t:table/>" * n))),
    "a repeated row": (5000, ENDLESS, "over 5,000 questions", lambda n: questions("q.ods", repeated_row(n))),
    "wording files": (20, 5000, "the most is 20", lambda n: f"{NINE}wording: {row(n, 'goose')}"),
    "a wording file": (MB, 2000 * MB, "over 1 MB", lambda n: naming("wording: FILE", "en.yaml", n)),
    "a phrase": (2000, 900_000, "over 2,000 characters", lambda n: phrase("a" * n)),
    "a plural rule": (1000, 900_000, "over 1,000 characters", lambda n: phrase("a" * n, "grammar.plurals")),
    "swaps": (20_000, 900_000, "over 20,000 characters", lambda n: phrase("a" * n, "swaps.cards")),
    "a swap": (300, 19_000, "does not swap", lambda n: phrase("a => ".ljust(n, "b"), "swaps.cards")),
    "depth in a phrase": (39, 450, "too many", lambda n: phrase("{{ " + "[" * n + "1" + "]" * n + " }}")),
    "a theme": (MB, 2000 * MB, "over 1 MB", theme),
    "themes extended": (20, 300, "over 20 files deep", lambda n: theme("extends: 0.yaml") | chain(n - 1, "{}")),
    "layers": (12, 2000, "the most is 12", lambda n: theme(f"ground: {row(n, '{}')}")),
    "dots in a layer": (2000, ENDLESS, "1 to 2,000", lambda n: theme(f"ground: {{pattern: dots, count: {n}}}")),
    "motifs": (40, 2000, "the most is 40", lambda n: theme(f"scenery: {row(n, '{}')}")),
    "copies of a motif": (50, ENDLESS, "0 to 50", lambda n: theme(f"scenery: {{picture: cat, count: {n}}}")),
    "rims": (8, 2000, "the most is 8", lambda n: theme(f"frame: {{rims: {row(n, '{}')}}}")),
    "tiles": (100, 5000, "the most is 100", lambda n: theme(f"tiles: {row(n, 'cat')}")),
    "a font": (200 * MB, 2000 * MB, "over 200 MB", lambda n: naming("font: FILE", "f.ttf", n)),
    "a picture": (200 * 10**6, 2000 * MB, "larger than 200 MB", lambda n: picture("p.png", n)),
    "pixels": (7000, 2**31 - 1, "70 megapixels", lambda n: picture("p.png", png(n))),
    "pixels of a JPEG": (10_000, 65_000, "megapixels", lambda n: picture("p.jpg", jpeg(n))),
    "an SVG": (10**7, 5 * 10**7, "more than 10 MB", lambda n: picture("p.svg", svg("").ljust(n))),
    "parts of an SVG": (49_999, 2_000_000, "too many parts", lambda n: picture("p.svg", svg("<g/>" * n))),
    "depth of an SVG": (59, 1_000_000, "too many parts", lambda n: picture("p.svg", svg("<g>" * n + "</g>" * n))),
    "a line's file": (10**6, 2000 * MB, "larger than 1 MB", lambda n: naming("layout: FILE", "line.svg", n)),
    "points of a line": (5000, 50_000, "more than 5,000 points", lambda n: line("M0 0" + "l1 1" * (n - 1))),
    "separate lines": (12, 2000, "at most 12", lambda n: line("".join(f"M0 {y}h{n}" for y in range(n)))),
}
OPTIONS = {
    "build --sheets {}": (64, "1 to 64"),
    "build --pupils {}": (1000, "1 to 1,000"),
    "build --pupils 9 --group-size {}": (12, "1 to 12"),
    "build --versions {}": (26, "1 to 26"),
    "build --minutes {}": (600, "1 to 600"),
    "build --paper 200x{}mm": (2000, "--paper"),
    "check --games {}": (10**7, "1 to 10,000,000"),
    "check --minutes {}": (600, "1 to 600"),
    "check --players {}": (12, "players"),
    "play --players {}": (12, "players"),
}

LAUGHS = "a0: &a0 [ha, ha]\n" + "".join(f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]\n" for n in range(1, 15))
ALIAS_TOWER = "a0: &a0 [x]\n" + "".join(f"a{n}: &a{n} [*a{n - 1}]\n" for n in range(1, 3000))
FAR_ROW = (
    '<worksheet xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"><sheetData>'
    '<row r="999999999"><c r="A999999999"><v>1</v></c></row></sheetData></worksheet>'
)
LOOPS = '{% for a in "0123456789" %}' * 9 + "a" + "{% endfor %}" * 9
SWELLING = {
    "aliases": (LAUGHS, "over 1 MB"),
    "nesting by aliases": (ALIAS_TOWER, "over 20 deep"),
    "an alias inside itself": (NINE + "safe: &a [*a]", "cannot be read"),
    "digits": ("length: " + "9" * 9000, "1 to 1,000"),
    "ranges again and again": (on_board("\n".join(["1-1000: x"] * 2000)), "stopped after 100"),
    "slips without end": (on_board("\n".join(["6: a: b"] * 4000)), "cannot be read"),
    "one question with all the choices": (questions("q.gift", "Q {" + "~b" * 9000 + "}" + "\n\nQ {T}" * 999), "is 12"),
    "entities": (questions("q.xlsx", xlsx('<!DOCTYPE a [<!ENTITY b "c">]><a>&b;</a>')), "no spreadsheet needs"),
    "a far row": (questions("q.xlsx", xlsx(FAR_ROW)), "too many rows"),
    "loops in a phrase": (phrase(LOOPS), "does too much"),
    "a phrase that says itself": (phrase('{{ say("rules.heading.win") }}'), "without end"),
    "a number in a phrase": (phrase("{{ 999999 * 999999 }}"), "too large a number"),
}

CAPPED = """
import json, os, sys
from contextlib import redirect_stderr, redirect_stdout
from io import StringIO
from boardgen.cli import main
if sys.platform == "linux":
    import resource
    resource.setrlimit(resource.RLIMIT_DATA, (2**29, 2**29))
    resource.setrlimit(resource.RLIMIT_CPU, (60, 60))
told = {}
for name, (folder, arguments) in json.load(sys.stdin).items():
    os.chdir(folder)
    with redirect_stdout(said := StringIO()), redirect_stderr(said):
        told[name] = main(arguments), said.getvalue()
json.dump(told, sys.stdout)
"""


def refused_under_a_cap(root, cases):
    """Runs each case's command on its input, all in one process whose memory and time are capped where the system can.

    Gives what was said of those that were not refused in their words.
    """
    runs = {}
    for number, (name, (command, given, _)) in enumerate(cases.items()):
        files, folder = {"game.yaml": given} if isinstance(given, str) else given, root / str(number)
        first = write(folder, {file: b"" if isinstance(each, int) else each for file, each in files.items()})
        for file in (file for file, each in files.items() if isinstance(each, int)):
            os.truncate(folder / file, files[file])
        runs[name] = str(folder), [*command.split(), first.name]
    done = subprocess.run(
        [sys.executable, "-c", CAPPED], input=json.dumps(runs), stdout=subprocess.PIPE, text=True, check=True
    )
    return {
        name: said[-300:]
        for name, (status, said) in json.loads(done.stdout).items()
        if status not in (1, 2) or cases[name][2] not in " ".join(said.split()) or "Traceback" in said
    }


def test_just_over_each_limit_is_refused_under_a_cap(tmp_path):
    cases = {name: ("build", make(most + 1), words) for name, (most, _, words, make) in LIMITS.items()}
    cases |= {name: (name.format(most + 1), NINE, words) for name, (most, words) in OPTIONS.items()}
    assert refused_under_a_cap(tmp_path, cases) == {}


def test_far_over_each_limit_is_refused_under_a_cap(tmp_path):
    cases = {name: ("build", make(far), words) for name, (_, far, words, make) in LIMITS.items()}
    cases |= {name: (name.format(ENDLESS), NINE, words) for name, (_, words) in OPTIONS.items()}
    cases |= {name: ("build", given, words) for name, (given, words) in SWELLING.items()}
    assert refused_under_a_cap(tmp_path, cases) == {}


def test_the_limits_themselves_are_allowed(tmp_path):
    most = game("length: 1000\nplayers: 12\ndice: 6d100\nenter_on: 600\nsquares: {1-999: {miss_turns: 100}}")
    assert len(most.tracks[0].squares) == 999
    path = write(tmp_path, {"g.yaml": "length: 9\nquestions: q.csv", "q.csv": "question,answer\n" + "a,1\n" * 5000})
    assert len(load(path).questions) == 5000


def test_the_depth_of_extends(tmp_path):
    write(tmp_path, {"0.yaml": "length: 9"} | {f"{n}.yaml": f"extends: {n - 1}.yaml" for n in range(1, 22)})
    assert load(tmp_path / "20.yaml").tracks[0].length == 9
    assert "over 20" in refusal(tmp_path / "21.yaml")[0].message
