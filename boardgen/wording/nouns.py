"""What a counter is called, for one and for several."""

from boardgen.model.game import Counter
from boardgen.model.text import Text
from boardgen.resources import languages
from boardgen.wording.phrases import phrases, read_area


def counter_names(counter: Counter, language: str, written_in: str) -> tuple[str, str]:
    """Singular and plural. A counter that the file only calls `token`, `coins` or the like is translated."""
    if counter.name == Text.of(counter.key) and counter.plural is None:
        for key, english in _known("en").items():
            if counter.key.lower() in english:
                return _known(language).get(key, english)
    names = dict(counter.name.versions)
    code = language if language in names else counter.name.versions[0][0]
    name = names[code]
    if counter.plural is not None:
        plurals = dict(counter.plural.versions)
        if plural := plurals.get(code) or (plurals.get("") if code in ("", written_in) else None):
            return name, plural
        if not code:
            return name, counter.plural.in_language(language)
    return _forms(name, code if code in languages() else written_in)


def _forms(name: str, language: str) -> tuple[str, str]:
    for forms in _known(language).values():
        if name in forms:
            return forms
    one = phrases(language).say("grammar.singular_of", noun=name)
    return one, name if one != name else phrases(language).say("grammar.plural_of", noun=name)


def _known(language: str) -> dict[str, tuple[str, str]]:
    forms = {key: phrase.partition(", ") for key, phrase in read_area(language, "counters").items()}
    return {key: (one, many) for key, (one, _, many) in forms.items()}
