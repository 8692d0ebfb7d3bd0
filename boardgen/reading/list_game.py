"""A questions file in place of a game: telling the two apart, and writing the game that fits the list."""

import re
from collections import Counter
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from boardgen.icons import picture_for
from boardgen.model.handout import distinct, name_key
from boardgen.model.questions import Question
from boardgen.problems import GameError, Where
from boardgen.reading.complaints import Complaints, Mistake, closest
from boardgen.reading.files import File, read_text, readable
from boardgen.reading.keys.game_keys import GAME
from boardgen.reading.questions import ENDINGS
from boardgen.reading.spelling import squash
from boardgen.reading.syntax.nodes import Pairs
from boardgen.reading.syntax.pairs import key_text
from boardgen.reading.syntax.parse import parse
from boardgen.reading.values.kinds import Reading
from boardgen.reading.values.record import is_key
from boardgen.resources import TEMPLATES, languages

_AFTER_CYRILLIC = "\u0530"
_KEY = re.compile(r"""[\s{"']*([^\W\d][\w -]{1,24})["']?\s*:""")
_TELLING = re.compile(r"(?im)^(?:(?:length\s*[:=]?\s*\d+|extends\s*:\s*\S+|(?:squares|tracks)\s*:)\s*(?:#.*)?)$")
_SHORT = ((40, 40), (48, 24), (64, 14))
"""So many questions go in the squares, if none has more letters than this."""
_LONGEST_WORD = 18
_MOST_PILES, _LEAST_PILE = 6, 2


def is_question_list(file: File, unsaved: Mapping[Path, str] | None = None) -> bool:
    """Whether it has the ending of a questions file, and is not a game, nor meant for one."""
    name = file.path.name.casefold()
    if not name.endswith(ENDINGS) or name.endswith((".yaml.txt", ".yml.txt")):
        return False
    try:
        text = read_text(file.path, unsaved)
    except Mistake:
        return True
    lines = [line for line in text.split("\n") if line.strip() and not line.lstrip().startswith("#")]
    if not lines:
        return not name.endswith(".txt")
    return not (_has_only_game_keys(text, lines, file.name) or _is_meant_for_a_game(text, lines))


def _has_only_game_keys(text: str, lines: list[str], name: str) -> bool:
    if not any((found := _KEY.match(line)) and squash(found[1]) in GAME.by_spelling for line in lines):
        return False
    with suppress(GameError, Mistake):
        root = parse(text, name, is_key, Complaints()).root
        keys = [key_text(pair.key) for pair in root.pairs] if isinstance(root, Pairs) else []
        return bool(keys) and all(squash(key) in GAME.by_spelling or key.startswith(("<<", "x-", "_")) for key in keys)
    return False


def _is_meant_for_a_game(text: str, lines: list[str]) -> bool:
    """A game with mistakes is to be told them, and not printed as a list of words."""
    outer = [_KEY.match(line) for line in lines if not line[0].isspace() and line[0] != "-"][:50]
    keys = {found[1].strip().casefold() for found in outer if found} - {"question", "answer"}
    known = sum(squash(key) in GAME.by_spelling or bool(closest(key, GAME.by_name, 2)) for key in keys if len(key) > 3)
    return known > len(outer) / 2 or bool(_TELLING.search(text) and known + 1 > len(outer) / 4)


def fitted_game(file: File, *, named: str | None = None, schema: str | None = None) -> str:
    """The text of a neutral game for this list. `named` is the list's path from that game, if it is not beside it."""
    questions: tuple[Question, ...] = ()
    with suppress(GameError):  # whatever is wrong is told when the game is read
        questions = questions_in_list(Reading(file, Complaints()))
    return game_for(questions, file, named, schema)


def questions_in_list(reading: Reading) -> tuple[Question, ...]:
    from boardgen.reading.questions.from_file import read_questions

    with reading.complaints.at(Where(reading.file.name)):
        return read_questions(reading.file.path.name, reading, lambda: None)
    return ()


def game_for(questions: tuple[Question, ...], file: File, named: str | None = None, schema: str | None = None) -> str:
    """As `fitted_game`, for a list that has been read."""
    from jinja2 import Environment, StrictUndefined

    from boardgen.reading.document.notation import Notation

    source = (TEMPLATES / "games" / "list.yaml.jinja").read_text(encoding="utf-8")
    environment = Environment(trim_blocks=True, keep_trailing_newline=True, undefined=StrictUndefined)
    return environment.from_string(source).render(
        title=Notation().words(title_for(file.path)),
        file=Notation().words(named or readable(file.path.name)),
        schema=schema,
        count=max(1, len(questions)),
        on_cards=not _fit_in_squares(questions),
        topics=[Notation().words(name) for name in _piles(questions)],
        pictured=_are_things(questions),
        answered=any(each.answer for each in questions),
    )


def _fit_in_squares(questions: tuple[Question, ...]) -> bool:
    texts = [words for each in questions if each.question for _, words in each.question.versions]
    longest = max(map(len, texts), default=0)
    return (
        not any(each.choices for each in questions)
        and all(len(word) <= _LONGEST_WORD for words in texts for word in words.split())
        and any(len(questions) <= most and longest <= letters for most, letters in _SHORT)
    )


def _are_things(questions: tuple[Question, ...]) -> bool:
    """Whether these are bare words, of which most have a picture. Where there are answers, it might give them away."""
    words = [each.question for each in questions if each.question and not (each.answer or each.choices or each.picture)]
    if len(words) < len(questions) or any(len(str(word).split()) > 3 for word in words):
        return False
    return any(
        sum(bool(picture_for(word.in_language(code), code)) for word in words) > len(words) / 2 for code in languages()
    )


def _piles(questions: tuple[Question, ...]) -> list[str]:
    """The topics, if each can have squares of its own. Otherwise all the cards make one pile."""
    counts = Counter(name_key(each.topic) for each in questions)
    is_even = "" not in counts and 2 <= len(counts) <= _MOST_PILES and min(counts.values()) >= _LEAST_PILE
    return [str(topic) for topic in distinct(each.topic for each in questions)] if is_even else []


def title_for(path: Path) -> str:
    """`pirate-race.yaml` is "Pirate Race". A name in a script that our fonts lack gives no title."""
    words = re.sub(r"[\s_-]+", " ", readable(path.stem)).split()
    title = " ".join(word[0].upper() + word[1:] for word in words)
    return title if title and max(title.replace("’", "'")) < _AFTER_CYRILLIC else "My Game"
