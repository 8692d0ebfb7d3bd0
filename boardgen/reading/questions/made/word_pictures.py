"""Gives the words of a list their pictures."""

from collections.abc import Sequence
from dataclasses import replace

from boardgen import icons, resources
from boardgen.model.questions import Question
from boardgen.model.text import Text
from boardgen.problems import Where
from boardgen.reading.complaints import Complaints, listed, shown
from boardgen.reading.values.assets import named_icon

_NAMES = {"en": "English", "de": "German", "fr": "French", "es": "Spanish", "it": "Italian", "nl": "Dutch"}
_MOST_LISTED = 30


def with_pictures(
    words: Sequence[Question], language: str | None, alone: bool, where: Where, complaints: Complaints
) -> list[Question]:
    """With `alone`, each picture is the question and its word the answer. A picture that is given stays."""
    bare = [each.question for each in words if each.question and not each.picture]
    language = language or _language_of(bare, where, complaints)
    lacking = [word for text in bare if not icons.picture_for(word := text.in_language(language), language)]
    if lacking := list(dict.fromkeys(lacking)):
        more = [f"{len(lacking) - _MOST_LISTED} more"] * (len(lacking) > _MOST_LISTED)
        message = (
            f"Among {_NAMES.get(language, language)} words, boardgen has no sure picture for "
            f"{listed([*map(shown, lacking[:_MOST_LISTED]), *more])}, so only the word is printed."
        )
        advice = "Give it a `picture` of your own choice: an emoji, a file, or a name from `boardgen icons WORD`."
        complaints.warn("doubtful", where, message, advice)
    return [_pictured(each, language, alone) for each in words]


def _pictured(each: Question, language: str, alone: bool) -> Question:
    word = each.question
    if word and not each.picture and (name := icons.picture_for(word.in_language(language), language)):
        each = replace(each, picture=named_icon(name, each.where))
    if each.read_as:
        each = replace(each, read_as=f"{each.read_as}, with pictures for {_NAMES.get(language, language)} words")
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
        message = f"boardgen took these words for {_NAMES.get(best, best)}, but is not sure, so check their pictures."
        complaints.warn("doubtful", where, message, f"Name their language beside `words`, such as `language: {best}`.")
    return best
