"""What a counter is called, for one and for several."""

from collections.abc import Sequence

from boardgen.model.game import Counter, Game
from boardgen.model.text import Text
from boardgen.wording.phrases import Phrases, languages_with, phrases, read_area


def counter_forms(counter: Counter, game: Game, language: str) -> tuple[Phrases, Sequence[str]]:
    """The language of its name, and the singular, the plural and any further forms that this language has.

    A counter that the file only calls `token`, `coins` or the like is translated.
    """

    def grammar(code: str) -> Phrases:
        return phrases(code if code in languages_with(game.wording) else game.language, own=game.wording)

    if counter.name == Text.of(counter.key) and counter.plural is None:
        for key, english in _known(phrases("en")).items():
            if counter.key.lower() in english:
                known = _known(grammar(language)).get(key)
                return (grammar(language), known) if known else (phrases("en"), english)
    names = dict(counter.name.versions)
    code = language if language in names else counter.name.versions[0][0]
    name, tongue = names[code], grammar(code)
    if counter.plural is not None:
        plurals = dict(counter.plural.versions)
        if plural := plurals.get(code) or (plurals.get("") if code in ("", game.language) else None):
            return tongue, _completed(name, plural, tongue)
        if not code:
            tongue = grammar(language) if language in plurals else tongue
            return tongue, _completed(name, counter.plural.in_language(language), tongue)
    return tongue, _guessed(name, tongue)


def _completed(name: str, plural: str, tongue: Phrases) -> Sequence[str]:
    """Where a language has several plurals, the file may list them. Those that it leaves out are guessed."""
    if tongue.plural_rule.forms <= 2:
        return name, plural
    given = [name, *_listed(plural)]
    known = (forms for forms in _known(tongue).values() if forms[:2] == given[:2])
    guessed = next(known, None) or [name, *_listed(tongue.say("grammar.plural_of", noun=name, plural=given[1]))]
    return [*given, *guessed[len(given) :]]


def _guessed(name: str, tongue: Phrases) -> Sequence[str]:
    for forms in _known(tongue).values():
        if name in forms:
            return forms
    one = tongue.say("grammar.singular_of", noun=name)
    if one != name:
        return one, name
    plural = tongue.say("grammar.plural_of", noun=name, plural="")
    return [name, *(_listed(plural) if tongue.plural_rule.forms > 2 and "," not in name else [plural])]


def _known(tongue: Phrases) -> dict[str, list[str]]:
    return {key: _listed(forms) for key in read_area("en", "counters") if (forms := tongue.source(key))}


def _listed(forms: str) -> list[str]:
    return [form.strip() for form in forms.replace("،", ",").split(",") if form.strip()] or [forms]
