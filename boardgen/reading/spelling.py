"""The many ways of typing one word, number, list of squares, die or throw."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from boardgen.messages import msg
from boardgen.model import limits
from boardgen.model.dice import Dice, Face, Throw, WordFace, numbers_among
from boardgen.reading.advice import Advice
from boardgen.reading.complaints import Mistake, did_you_mean, runs, shown

_ASCII = dict.fromkeys(map(ord, "‐‑‒–—―−"), ord("-")) | {wide: wide - 0xFEE0 for wide in range(0xFF01, 0xFF5F)}
"""Other dashes, and the full-width signs of East Asian keyboards."""
_PASTED_SPACE = re.compile(r"\t|\xa0(?<!«.)(?![!?:;»%]|(?<=\d.)\d)")
_RANGE = r"(\d+) ?(?:-{1,2}|\.{2,3}|…|to) ?(\d+)"
_UNITS = (
    *("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"),
    *("thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen"),
)
_TENS = ("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")
_NUMBER_WORDS = dict(zip((*_UNITS, *_TENS, "once", "twice"), (*range(20), *range(20, 100, 10), 1, 2), strict=True))
_YES = ("true", "yes", "on", "y")
_NO = ("false", "no", "off", "n")


class Words(dict[str, str]):
    """A text by language. The language "" stands for all."""


class Count(NamedTuple):
    """`2` or `2 tokens`, before it is known which counters there are."""

    number: int
    of: str


class OnPath(NamedTuple):
    """`forest 2`, before it is known which side paths there are. `path` is squashed."""

    path: str
    step: int

    def __str__(self) -> str:
        return f"{self.path} {self.step}"


@lru_cache(maxsize=4096)
def squash(word: str) -> str:
    """`Miss Turns`, `miss-turns` and `miss_turns` are one word."""
    return re.sub(r"[\s_-]+", "", word.casefold().translate(_ASCII))


def stem(word: str) -> str:
    """What an English noun and its regular plural have in common."""
    word = squash(word)
    return re.sub("y$", "i", word[:3] + word[3:].rstrip("se"))


def plain(text: str) -> str:
    return " ".join(text.casefold().translate(_ASCII).split())


def prose(text: str) -> str:
    """A text that can wrap. No-break spaces stay only where typography wants them: `1 000`, `Bravo !`."""
    if len(text) > limits.TEXT:
        raise Mistake(
            msg("This text has over {most:,} characters.", most=limits.TEXT),
            msg("Shorten it, or look for an unclosed quote."),
        )
    return _PASTED_SPACE.sub(" ", text)


def _int(digits: str) -> int:
    """Any number too long to be of use becomes one that is merely over every limit."""
    return int(digits) if len(digits) < 30 else 10**30


def as_number(text: str) -> int | None:
    found = re.fullmatch(r"([-+]?) ?(\d+|1[, ]000)(?:\.0{1,2})?", plain(text))
    return None if found is None else _int(re.sub("[, ]", "", found[2])) * (-1 if found[1] == "-" else 1)


def in_digits(text: str) -> str:
    """`two tokens` as `2 tokens`, and `twenty-four` as `24`."""

    def digits(found: re.Match[str]) -> str:
        return str(sum(_NUMBER_WORDS[word] for word in re.split("[ -]", found[0])))

    pattern = rf"\b(?:(?:{'|'.join(_TENS)})[ -](?:{'|'.join(_UNITS[1:10])})|{'|'.join(_NUMBER_WORDS)})\b"
    return re.sub(pattern, digits, plain(text))


def number_or_words(text: str) -> int | str:
    """The number, if the text is written just as that number would be."""
    return int(text) if re.fullmatch(r"0|-?[1-9][0-9]{0,17}", text) else text


def as_flag(text: str) -> bool | None:
    word = plain(text)
    return True if word in _YES else False if word in _NO else None


def number(text: str, key: str, least: int, most: int, unit: str = "") -> int:
    """A whole number within bounds, perhaps with its unit: `2 turns`."""
    value = as_number(re.sub(rf" ?{unit}s?$", "", plain(text)) if unit else text)
    if value is None:
        advice = msg("Write it in digits, from {least:,} to {most:,}, with nothing after it.", least=least, most=most)
        raise Mistake(msg("`{key}` needs a whole number, not {text}.", key=key, text=shown(text)), advice)
    if not least <= value <= most:
        raise Mistake(
            msg("`{key}` cannot be {text}.", key=key, text=shown(text)),
            msg("Use a number from {least:,} to {most:,}.", least=least, most=most),
        )
    return value


def flag(text: str, key: str) -> bool:
    value = as_flag(text)
    if value is None:
        raise Mistake(
            msg("`{key}` is either true or false, not {text}.", key=key, text=shown(text)),
            msg("Write `{key}: true` or `{key}: false`.", key=key),
        )
    return value


def count(text: str, key: str, least: int = 0) -> Count:
    found = re.fullmatch(r"([-+]? ?\d[\d.,]*) ?(\D.*)?", plain(text))
    if not found:
        raise Mistake(
            msg("`{key}` needs a number, not {text}.", key=key, text=shown(text)),
            msg("Write it in digits. A counter's name may follow."),
        )
    if found[1].startswith("-") and key in ("pay", "gain"):
        other = "gain" if key == "pay" else "pay"
        amount = plain(text)[1:]
        advice = Advice(msg("Write {line}.", line=shown(f"{other}: {amount}")), entry=(other, number_or_words(amount)))
        raise Mistake(msg("`{key}` cannot be less than nothing.", key=key), advice)
    return Count(number(found[1], key, least, limits.COUNTERS), found[2] or "")


def players(text: str, key: str) -> tuple[int, int]:
    found = re.fullmatch(rf"(?:{_RANGE}|(\d+)(?:\.0)?)(?: players?)?", plain(text))
    if not found:
        raise Mistake(
            msg("{text} is not a number of players.", text=shown(text)),
            msg("Write it in digits: a number, or a range such as `2-6`."),
        )
    least, most = _int(found[1] or found[3]), _int(found[2] or found[3])
    if not (1 <= least <= limits.PLAYERS and 1 <= most <= limits.PLAYERS):
        raise Mistake(
            msg("A game is for 1 to {most} players, not {text}.", most=limits.PLAYERS, text=shown(text)),
            msg("Try `{key}: 2-6`.", key=key),
        )
    if least > most:
        raise Mistake(
            msg("The smaller number of players comes first."),
            Advice(msg("Write `{key}: {most}-{least}`.", key=key, most=most, least=least), f"{most}-{least}"),
        )
    return least, most


def dice(text: str, key: str) -> Dice:
    words = plain(text)
    if listed := re.fullmatch(r"(\d+) ?[dwx×] ?[\[(](.+)[\])]", words):
        one = die([number(each, key, 0, limits.SQUARES) for each in listed[2].split(",")])
        return Dice(dice(f"{listed[1]}d6", key).count, one.faces)
    if "," in words:
        return die([face(each.strip(), key) for each in text.split(",")])
    found = re.fullmatch(r"(\d*) ?[x×]? ?[dw] ?(\d+)|(\d+) (?:dice|die)", words)
    if not found:
        guess = as_number(words) or 2
        example = f"{guess}d6" if 0 < guess < 4 else f"d{guess}" if 0 < guess <= limits.FACES else "2d6"
        advice = msg(
            "Write how many, `d`, and the number of faces, as in `{example}`. Or list one die's faces: `[1, 1, 2, 3]`.",
            example=example,
        )
        raise Mistake(msg("{text} does not say which dice to throw.", text=shown(text)), advice)
    many, faces = _int(found[1] or found[3] or "1"), _int(found[2] or "6")
    if not 1 <= many <= limits.DICE:
        raise Mistake(
            msg("A game has 1 to {most} dice, so {text} cannot be.", most=limits.DICE, text=shown(text)),
            msg("Try `2d6`."),
        )
    if not 1 <= faces <= limits.FACES:
        raise Mistake(
            msg("A die has 1 to {most} faces, so {text} cannot be.", most=limits.FACES, text=shown(text)),
            msg("Try `2d6`."),
        )
    return Dice(many, tuple(range(1, faces + 1)))


def is_word(text: str) -> bool:
    """Whether it could be a colour or a square's name, rather than a slip in a number or a key."""
    return (
        1 < len(text.encode()) <= 120
        and re.fullmatch(r"[^\W\d_][^_{}+]*", text) is not None
        and not re.fullmatch(r"[\d ]+", in_digits(text))
    )


def face(text: str, key: str) -> Face:
    return WordFace(" ".join(text.split())) if is_word(text) else number(text, key, 0, limits.SQUARES)


def die(faces: list[Face], most: int = limits.FACES) -> Dice:
    if not 1 <= len(faces) <= most:
        raise Mistake(
            msg("A die has 1 to {most} faces, not {count}.", most=most, count=len(faces)),
            msg("List them like `[1, 1, 2, 2, 3, 3]`."),
        )
    words = [each for each in faces if isinstance(each, WordFace)]
    return Dice(1, (*sorted(numbers_among(faces)), *sorted(words, key=words.index)))


def parts(text: str) -> list[str]:
    """The items of a list that is written without brackets."""
    return [part for part in map(str.strip, re.split(r"[,;&]|\b(?:and|or)\b", " ".join(text.split()))) if part]


def _span(found: re.Match[str]) -> range:
    low, high = _int(found[1]), _int(found[2])
    if low > high:
        raise Mistake(
            msg("In a range, the smaller number comes first."),
            Advice(msg("Write `{high}-{low}`.", high=high, low=low), f"{high}-{low}", found[0]),
        )
    return range(low, high + 1)


def grouped(numbers: Iterable[int]) -> list[int | str]:
    """Squares as a file lists them: `[5, "9-12"]`."""
    return [f"{run[0]}-{run[-1]}" if len(run) > 1 else run[0] for run in runs(numbers)]


def squares(text: str) -> list[int]:
    """`7`, `5, 9, 14`, `10-15`, or a mix of them."""
    found: list[int] = []
    for span in _spans(text):
        if span[0] < 0 or span[-1] > limits.SQUARES:
            message = msg(
                "{text} is off the board: a game has at most {most:,} squares, counted from 1.",
                text=shown(text),
                most=limits.SQUARES,
            )
            raise Mistake(message, msg("Use a number up to the game's `length`."), "off-board")
        found += span
        if len(found) > 2 * limits.SQUARES:
            raise Mistake(msg("This names the same squares over and over."), msg("Name each square once."), "duplicate")
    return found


def any_squares(text: str) -> list[int | OnPath]:
    """The same, or on side paths: `forest 2`, `forest 1-3, 9`."""
    pieces = re.split("[,;]", plain(text))
    on_paths = [
        re.fullmatch(r"(?!squares? ?\d)([^\W\d][^\d]*?)[ _-]?(\d+(?: ?(?:-|to) ?\d+)?)", each.strip())
        for each in pieces
    ]
    if not any(found and not re.match(r"(and|or)\b", found[1]) for found in on_paths):
        return list(squares(text))
    named: list[int | OnPath] = []
    for piece, found in zip(pieces, on_paths, strict=True):
        named += [OnPath(squash(found[1]), step) for step in squares(found[2])] if found else squares(piece)
    return named


def one_square(text: str) -> int | OnPath | None:
    word = plain(text).removeprefix("the ").removeprefix("square ")
    if found := re.fullmatch(r"([^\W\d][^\d]*?)[ _-]?(\d+)", word):
        return OnPath(squash(found[1]), _int(found[2]))
    return as_number(word)


def _spans(text: str) -> Iterator[range]:
    words = plain(text)
    if (only := as_number(words)) is not None:
        yield range(only, only + 1)
        return
    for part in parts(re.sub(r"^squares? ?", "", words)) or [""]:
        if span := re.fullmatch(_RANGE, part):
            yield _span(span)
        elif re.fullmatch(r"\d+( \d+)*", part):
            yield from (range(each, each + 1) for each in map(_int, part.split()))
        else:
            raise Mistake(
                msg("{text} is not the number of a square.", text=shown(text)),
                msg("Write a number (`7`), a list (`5, 9, 14`) or a range (`10-15`)."),
            )


def throws(text: str) -> list[Throw]:
    """`3+6`, `doubles`, `9`, `any 6`, a range of totals, or several of these."""
    if both := re.fullmatch(r"(\d+) ?(?:and|&) ?(\d+)", plain(text)):
        advice = msg(
            "Write `{one}+{other}` for two dice that show these, or `{one}, {other}` for either total.",
            one=both[1],
            other=both[2],
        )
        raise Mistake(msg("{text} could mean one throw or two.", text=shown(text)), advice)
    found: list[Throw] = []
    for part in parts(plain(text)) or [""]:
        span = re.fullmatch(_RANGE, part)
        totals = _span(span)[: limits.ENTRIES + 1] if span else ()
        found += [Throw("total", (total,)) for total in totals] or [_throw(part)]
        if len(found) > limits.ENTRIES:
            raise Mistake(msg("This names over {most} throws.", most=limits.ENTRIES), msg("Name fewer."))
    return found


def _throw(word: str) -> Throw:
    if word in ("doubles", "double"):
        return Throw("doubles")
    if (total := as_number(word)) is not None and total >= 0:
        return Throw("total", (total,))
    if found := re.fullmatch(r"any[ _-]?(\d+)", word):
        return Throw("any", (_int(found[1]),))
    if re.fullmatch(r"\d+( ?\+ ?\d+)+", word):
        return Throw("faces", tuple(sorted(_int(each.strip()) for each in word.split("+"))))
    if is_word(word) and not any(map(str.isdigit, word)):
        return Throw("faces", (WordFace(word),))
    raise not_a_throw(word)


def not_a_throw(word: str) -> Mistake:
    advice = msg("Write a total (`9`), the faces (`3+6`), `doubles`, or `any 6` for a 6 on any die.")
    return Mistake(msg("{word} is not a throw.", word=shown(word)), did_you_mean(word, ["doubles"], advice))
