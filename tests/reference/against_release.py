"""Holds this checkout against another, through the public interface alone.

    PYTHONPATH=OLD python tests/reference/against_release.py record FOLDER
    python tests/reference/against_release.py compare FOLDER [--only replays,checks,pages] [--games PATTERN]

`record` writes the shipped games, the recipes and some hundreds of random games into FOLDER, each with its replays,
its check and its printed pages. `compare` does the same work again, and lists what differs.
"""

import argparse
import contextlib
import json
import re
import sys
import tempfile
from pathlib import Path

import numpy as np
import pypdfium2

import boardgen

ROOT = Path(__file__).parents[2]
sys.path.append(str(ROOT / "tests"))

from support.dressed_games import dressed_game  # noqa: E402
from support.random_games import random_game  # noqa: E402
from support.results import changed_words, differences, replay, some_rolls  # noqa: E402
from support.tiny_games import tiny_game  # noqa: E402

SEEDS = (1, 2, 3)
DPI = 60
MOST_CHANGED_PIXELS = 4
"""On one page. Another order of the same strokes can tip a pixel or two."""


def games():
    """By name: the game's text or None if it is shipped, the options of its check, and those of its build."""
    for path in sorted((ROOT / "rules").glob("*.yaml")):
        yield path.stem, None, {"players": 2}, {"paper": "a4"}
    recipes = re.findall(r"```yaml\n(.*?)```", (ROOT / "docs/recipes.md").read_text(encoding="utf-8"), re.S)
    for number, text in enumerate(recipes):
        yield f"recipe-{number}", text, {"players": 2}, {"paper": "a4"}
    for seed in range(120):
        yield f"random-{seed}", random_game(seed, choices=seed % 10 == 9), {"players": 1 + seed % 3}, None
    for seed in range(160):
        yield f"tiny-{seed}", tiny_game(seed), {}, None
    for seed in range(40):
        text, options = dressed_game(seed)
        yield f"dressed-{seed}", text, None, options


def checked(source, options):
    """The report, without the paths that differ between checkouts."""
    report = boardgen.check(source, **options).to_json()
    for finding in report["findings"]:
        for key in ("file", "other_file"):
            finding[key] = finding[key] and Path(finding[key]).name
    return json.loads(json.dumps(report))


def record(folder):
    folder.mkdir(parents=True, exist_ok=True)
    for name, text, check, build in games():
        source = name if text is None else str(folder / f"{name}.yaml")
        if text is not None:
            Path(source).write_text(text, encoding="utf-8")
        entry = {"shipped": text is None, "check": check, "build": build, "replays": []}
        with contextlib.suppress(boardgen.GameError, boardgen.UsageError):
            entry["report"] = None if check is None else checked(source, check)
            boardgen.load(source)
            entry["replays"] = [replay(source, 1 + seed, some_rolls(source, 1 + seed, seed)) for seed in SEEDS]
            if build is not None:
                boardgen.build(source, folder / name, force=True, **build)
        (folder / f"{name}.json").write_text(json.dumps(entry), encoding="utf-8")


def page_differences(old, new):
    if not new.exists():
        yield f"{old.name} is missing"
        return
    before, after = pypdfium2.PdfDocument(old.read_bytes()), pypdfium2.PdfDocument(new.read_bytes())
    if len(before) != len(after):
        yield f"{old.name}: {len(before)} pages -> {len(after)}"
    for number, pages in enumerate(zip(before, after, strict=False), 1):
        was, now = (page.render(DPI / 72).to_numpy().astype(int) for page in pages)
        changed = was.size if was.shape != now.shape else np.count_nonzero(np.abs(was - now).max(axis=2) > 48)
        words = changed_words(*(page.get_textpage().get_text_range() for page in pages))
        if changed > MOST_CHANGED_PIXELS or words:
            yield f"{old.name}, page {number}: {changed} pixels {words}"


def compare_one(path, only):
    entry = json.loads(path.read_text(encoding="utf-8"))
    source = path.stem if entry["shipped"] else str(path.with_suffix(".yaml"))
    if "replays" in only:
        for old in entry["replays"]:
            yield from differences(old, replay(source, old["players"], old["rolls"]), "replay")
    if "checks" in only and entry.get("report"):
        yield from differences(entry["report"], checked(source, entry["check"]), "check")
    if "pages" in only and path.with_suffix("").is_dir():
        with tempfile.TemporaryDirectory() as output:
            boardgen.build(source, output, force=True, **entry["build"])
            for old in sorted(path.with_suffix("").glob("*.pdf")):
                if old.name != "kit.pdf":
                    yield from page_differences(old, Path(output, old.name))


def compare(folder, only, pattern):
    paths, differing = [path for path in sorted(folder.glob("*.json")) if re.fullmatch(pattern, path.stem)], 0
    for path in paths:
        if found := list(compare_one(path, only)):
            differing += 1
            print(path.stem, *found[:6], sep="\n    ", flush=True)
    print(f"{differing} of {len(paths)} games differ")
    return bool(differing)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("job", choices=["record", "compare"])
    parser.add_argument("folder", type=Path)
    parser.add_argument("--only", default="replays,checks,pages")
    parser.add_argument("--games", default=".*", help="a regular expression for the games' names")
    given = parser.parse_args()
    if given.job == "record":
        record(given.folder)
    else:
        sys.exit(compare(given.folder, given.only.split(","), given.games))
