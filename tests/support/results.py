"""What the commands give for a game, as plain data, and how two such results differ."""

import contextlib
import difflib
import io
import json
import math

from boardgen.cli import main as command


def printed(*words):
    with contextlib.redirect_stdout(io.StringIO()) as output, contextlib.redirect_stderr(io.StringIO()):
        command([*words])
    return output.getvalue()


def replay(source, players, rolls):
    """The `end` is None if the rolls do not fit the game."""
    words = "play", source, "--players", str(players), "--rolls", rolls, "--player", "random"
    end = json.loads(printed(*words, "--json") or "null")
    return {"players": players, "rolls": rolls, "end": end, "told": printed(*words)}


def some_rolls(source, players, seed):
    """Empty if so many cannot play."""
    played = printed("play", source, "--players", str(players), "--seed", str(seed), "--player", "random", "--json")
    return " ".join(json.loads(played)["rolls"].split()[:200]) if played else ""


def differences(old, new, path=""):
    """New fields are no difference. Numbers may differ by 1e-9."""
    if isinstance(old, dict) and isinstance(new, dict):
        for key, value in old.items():
            yield from differences(value, new.get(key), f"{path}.{key}")
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        for number, pair in enumerate(zip(old, new, strict=True)):
            yield from differences(*pair, f"{path}[{number}]")
    elif isinstance(old, float) and isinstance(new, int | float):
        if not math.isclose(old, new, rel_tol=1e-9, abs_tol=1e-9):
            yield f"{path}: {old} -> {new}"
    elif isinstance(old, str) and isinstance(new, str) and "\n" in old and old != new:
        yield f"{path}: {changed_words(old, new)}"
    elif old != new:
        yield f"{path}: {str(old)[:300]} -> {str(new)[:300]}"


def changed_words(old, new):
    before, after = old.split(), new.split()
    changes = difflib.SequenceMatcher(None, before, after, autojunk=False).get_opcodes()
    told = [f"[{' '.join(before[a:b])} -> {' '.join(after[c:d])}]" for how, a, b, c, d in changes if how != "equal"]
    return " ".join(told)[:600]
