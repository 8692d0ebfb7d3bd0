"""Gives the words of a list their pictures."""

from collections.abc import Sequence
from dataclasses import replace

from boardgen import icons, resources
from boardgen.messages import joined, listed, msg
from boardgen.model.questions import Question
from boardgen.model.text import Text
from boardgen.problems import Where
from boardgen.reading.complaints import Complaints, shown
from boardgen.reading.languages.language_names import english_name
from boardgen.reading.values.assets import named_icon

_NAMES = {
    "en": msg("English"),
    "de": msg("German"),
    "fr": msg("French"),
    "es": msg("Spanish"),
    "it": msg("Italian"),
    "nl": msg("Dutch"),
}
_MOST_LISTED = 30


def _name(language: str) -> str:
    return _NAMES.get(language) or english_name(language)


def with_pictures(
    words: Sequence[Question], language: str | None, alone: bool, where: Where, complaints: Complaints
) -> list[Question]:
    """With `alone`, each picture is the question and its word the answer. A picture that is given stays."""
    bare = [each.question for each in words if each.question and not each.picture]
    language = language or _language_of(bare, where, complaints)
    lacking = [word for text in bare if not icons.picture_for(word := text.in_language(language), language)]
    if lacking := list(dict.fromkeys(lacking)):
        more = [msg("{count} more", count=len(lacking) - _MOST_LISTED)] * (len(lacking) > _MOST_LISTED)
        message = msg(
            "Among {language} words, boardgen has no sure picture for {names}, so only the word is printed.",
            language=_name(language),
            names=listed([*map(shown, lacking[:_MOST_LISTED]), *more]),
        )
        advice = msg("Give it a `picture` of your own choice: an emoji, a file, or a name from `boardgen icons WORD`.")
        complaints.warn("doubtful", where, message, advice)
    return [_pictured(each, language, alone) for each in words]


def _pictured(each: Question, language: str, alone: bool) -> Question:
    word = each.question
    if word and not each.picture and (name := icons.picture_for(word.in_language(language), language)):
        each = replace(each, picture=named_icon(name, each.where))
    if each.read_as:
        pictured = msg("with pictures for {language} words", language=_name(language))
        each = replace(each, read_as=joined(", ", [each.read_as, pictured]))
    if not (alone and word and each.picture) or each.choices:
        return each
    if given := each.answer:  # such as its translation
        word = Text(tuple((code, f"{words} – {given.in_language(code)}") for code, words in word.versions), word.where)
    return replace(each, question=None, answer=word)


def _language_of(words: Sequence[Text], where: Where, complaints: Complaints) -> str:
    """The one that knows the most of these words. It need not be the game's, as in a French lesson."""
    found = {
        language: [icons.picture_for(word.in_language(language), language) for word in words]
        for language in sorted(resources.languages(), key=lambda language: language != "en")
    }
    known = {language: sum(map(bool, pictures)) for language, pictures in found.items()}
    best = max(known, key=known.__getitem__)
    rivals = [language for language in known if known[language] == known[best] and found[language] != found[best]]
    if known[best] and (rivals or known[best] * 3 < len(words)):
        message = msg(
            "boardgen took these words for {language}, but is not sure, so check their pictures.",
            language=_name(best),
        )
        complaints.warn(
            "doubtful",
            where,
            message,
            msg("Name their language beside `words`, such as `language: {code}`.", code=best),
        )
    return best
