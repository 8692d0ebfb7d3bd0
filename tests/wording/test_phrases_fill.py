"""Each shipped phrase can be filled in, whichever way its conditions fall, and comes out as Jinja itself has it."""

from random import Random

import pytest
from jinja2 import Environment

from boardgen.reading.languages.phrase_checks import values_of
from boardgen.reading.languages.shipped_phrases import all_phrases
from boardgen.resources import languages
from boardgen.wording.phrases import phrases

NUMBERS = (1, 2, 3, 5, 12, 22)
LISTS = (["a"], ["a", "b"], ["a", "b", "c"])
KINDS = {
    "n all before cm count forth high least left low median most number origin pages pawns size theirs total": NUMBERS,
    "margin share": (0.5, 1),
    "falls groups kinds mixes names pairs pieces places players sets stock stretches subjects topics ways": LISTS,
    "numbers values": ([4], [3, 5], [1, 2, 3, 4, 9]),
    "seats": ([], [2], [3, 4]),
    "sides": (["a", "b"],),
    "color": ([], ["red", "red"]),
    "how": ("the", "to", "on"),
    "way": ("on", "back", "to"),
    "case": ("", "acc"),
    "amount stake": ("3 tokens",),
    "noun track": ("fox", "Blue track", "x"),
    "fee name other who": ("", "fox"),
}
"""The values that phrases get, by their names. Any other is a word or nothing, which serves for a condition too."""
EXCEPTIONS = {
    "class.groups": {"first": NUMBERS, "last": NUMBERS},
    "board.legend.bet_fee": {"free": (0, 1, 2)},
    "blank.tally.guess": {"dice": NUMBERS},
    "blank.tally.throw": {"dice": NUMBERS},
    "terms.throw.doubles": {"dice": NUMBERS},
    "examples.you.bounces": {"back": NUMBERS, "last": NUMBERS},
    "examples.you.bounces_home": {"back": NUMBERS},
    "pieces.need.drawn": {"piles": NUMBERS},
    "play.met": {"others": LISTS},
    "rules.badge.minutes": {"n": ("5", "10–15")},
    "rules.badge.players": {"n": ("2", "2–6")},
    "rules.mixes.all": {"most": (0, 2, 5)},
    "rules.paths.by_landing": {"others": ([], ["a"])},
    "rules.setup.cards": {"piles": NUMBERS},
    "rules.setup.first": {"who": ("youngest", "oldest", "anyone")},
    "rules.setup.tracks": {"sides": ([], [("Blue track", "adults"), ("A", "b")])},
    "rules.time.round": {"n": ("1", "2.5", "20")},
    "young.name.times": {"color": ("red",)},
    "young.thing.cards": {"piles": ([], ["A"], ["A", "B"])},
}
BY_NAME = {name: samples for names, samples in KINDS.items() for name in names.split()}
ENGLISH = {key: source for key, source in all_phrases("en").items() if not key.startswith("swaps.")}


def cases(key, source):
    """Each value's first sample, then its last, and three mixtures. Blanks alone cannot go wrong."""
    if "|" not in source and " if " not in source and "{%" not in source and "say(" not in source:
        return []
    random, kinds = Random(key), BY_NAME | EXCEPTIONS.get(key, {})
    samples = {name: kinds.get(name, ("", "word")) for name in sorted(values_of(key, ENGLISH[key]))}
    ends = [{name: each[at] for name, each in samples.items()} for at in (0, -1)]
    return ends + [{name: random.choice(each) for name, each in samples.items()} for _ in range(3)]


@pytest.mark.parametrize("language", languages())
def test_every_phrase_can_be_filled_in(language):
    for key, source in all_phrases(language).items():
        for values in cases(key, source) if key in ENGLISH else ():
            told = phrases(language).say(key, **values)
            assert not any(sign in told for sign in ("{", "}", "None", "('", "['")), (key, values)


def test_english_comes_out_as_jinja_itself_fills_it_in():
    english, jinja = phrases("en"), Environment()
    jinja.filters |= {name: getattr(english, name) for name in ("count", "plural", "all", "any", "numbers", "decimal")}
    jinja.filters |= {"cap": english.capital, "percent": lambda share: f"{share:.0%}"}
    for key, source in ENGLISH.items():
        template = jinja.from_string(source, {"say": english.say}) if (samples := cases(key, source)) else None
        for values in samples:
            assert english.say(key, **values) == template.render(values).strip(), (key, values)
