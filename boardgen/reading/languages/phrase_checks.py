"""Holds a user's phrase against the English one, so that its faults are told before anything is printed."""

import re
from collections.abc import Mapping

from boardgen.messages import listed, msg, sentences
from boardgen.model.game import OwnPhrase
from boardgen.reading.complaints import Complaints, Mistake, did_you_mean, shown
from boardgen.reading.languages.phrase_code import phrase_code
from boardgen.reading.languages.plural_rule import PluralRule

_CHOICES = {
    "grammar.direction": ("ltr", "rtl"),
    "grammar.spaces": ("yes", "no"),
    "grammar.capitals": ("yes", "no", "dotted"),
}
_MARKS = ("grammar.comma", "grammar.pause", "grammar.decimal_mark")
_LONGEST = {"grammar.plurals": 1000, "swaps": 20_000}
_LONGEST_SWAP = 300
_STATE_RULES = ("effects.", "rules.", "terms.", "young.", "grammar.")
_NOT_IN_ENGLISH = {"grammar.amount": {"case"}, "grammar.plural_of": {"plural"}}
_MAY_BE_LEFT_OUT = {"other", "many", "supply"}
"""`other` and `many` are a user's nouns, which a language with genders or cases may have to do without."""


def check_phrase(phrase: OwnPhrase, english: Mapping[str, str], complaints: Complaints) -> None:
    """Raises Mistake for one that cannot be used."""
    key, source = phrase.key, phrase.source
    if len(source) > (most := _LONGEST.get(key) or _LONGEST.get(key.partition(".")[0], len(source))):
        raise Mistake(msg("`{key}` is over {most:,} characters long.", key=key, most=most), msg("Shorten it."))
    if key in _CHOICES:
        if source not in _CHOICES[key]:
            raise Mistake(
                msg("`{key}` cannot be {text}.", key=key, text=shown(source)), did_you_mean(source, _CHOICES[key]).words
            )
    elif key in _MARKS:
        if len(source) > 2:
            raise Mistake(
                msg("`{key}` cannot be {text}.", key=key, text=shown(source)), msg('Give one mark, in quotes: `","`.')
            )
    elif key == "grammar.plurals":
        PluralRule(source)
    elif key.startswith("young.color.") and not re.fullmatch(r"[^,{]+, [^,{]+", source):
        advice = msg("Give the colour's name, a comma, and its form beside “square”: `red, red`.")
        raise Mistake(msg("`{key}` cannot be {text}.", key=key, text=shown(source)), advice)
    elif key.startswith("swaps."):
        _check_swaps(source, english)
    else:
        _check_template(key, source, english)
        if lost := left_out(key, source, english[key]):
            message = msg(
                "The phrase `{key}` leaves out {names}.", key=key, names=listed((f"`{name}`" for name in lost), "and")
            )
            advice = msg(
                "The rule sheet may then disagree with the game. In English it is {text}.",
                text=shown(english[key], 300),
            )
            complaints.warn("doubtful", phrase.where, message, advice)


def broken(key: str, mistake: Mistake) -> str:
    return sentences(msg("The phrase `{key}` cannot be used.", key=key), mistake.message)


def values_of(key: str, english: str) -> set[str]:
    """The values that a phrase is given."""
    return phrase_code(english).values() | {"supply"} | _NOT_IN_ENGLISH.get(key, set())


def left_out(key: str, source: str, english: str) -> list[str]:
    """The values that a rule has in English, and not in this wording."""
    if not key.startswith(_STATE_RULES):
        return []
    return sorted(phrase_code(english).told - phrase_code(source).values() - _MAY_BE_LEFT_OUT)


def _check_template(key: str, source: str, english: Mapping[str, str]) -> None:
    try:
        code = phrase_code(source)
    except Mistake as mistake:
        raise Mistake(broken(key, mistake), mistake.advice) from None
    given = values_of(key, english[key])
    for name in sorted(code.values() - given):
        names = listed((f"`{each}`" for each in sorted(given)), "and")
        advice = msg("Leave the names between braces in English. It is given {names}.", names=names)
        raise Mistake(
            msg("The phrase `{key}` is given no {text}.", key=key, text=shown(name)),
            did_you_mean(name, sorted(given), advice).words,
        )
    for other in sorted(code.said() - set(english)):
        advice = did_you_mean(other, english, msg("Leave the key inside `say` as it is in English.")).words
        raise Mistake(
            msg("The phrase `{key}` says {text}, and there is no such phrase.", key=key, text=shown(other)), advice
        )


def _check_swaps(table: str, english: Mapping[str, str]) -> None:
    for line in filter(str.strip, table.splitlines()):
        old, _, new = (part.strip() for part in line.partition("=>"))
        if not (old and new) or len(line) > _LONGEST_SWAP:
            advice = msg("Write `|` after the key, and below it a short line for each word, such as `throw => spin`.")
            raise Mistake(msg("{text} does not swap one word for another.", text=shown(line)), advice)
        if old in english:
            _check_template(old, new, english)
        elif re.search(r'[{}"\\]', line):
            raise Mistake(
                msg("{text} has braces or quotes in it.", text=shown(line)),
                msg("Swap plain words, or a whole phrase by its key."),
            )
