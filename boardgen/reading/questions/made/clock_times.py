"""Clock faces to read, with the time in digits and in words as the answer."""

from collections.abc import Iterator
from functools import partial
from random import Random

from boardgen.model.questions import Question
from boardgen.problems import Where
from boardgen.reading.questions.made.dealing import in_turn, shuffled
from boardgen.reading.questions.made.school_ways import Ways, in_each_language
from boardgen.reading.values.assets import clock

_STEPS = {"hours": 60, "halves": 30, "quarters": 15, "five minutes": 5, "minutes": 1}


def clock_questions(step: str, random: Random, where: Where) -> Iterator[Question]:
    """Every time once, with the positions of the minute hand in turn."""

    def at(minute: int) -> Iterator[Question]:
        for hour in shuffled(range(1, 13), random):
            answer = in_each_language(partial(_told, hour, minute), where)
            yield Question(picture=clock(hour, minute, where), answer=answer, where=where)

    return in_turn(map(at, shuffled(range(0, 60, _STEPS[step]), random)))


def _told(hour: int, minute: int, ways: Ways) -> str:
    digits: str = ways["digits"].format(hour=hour, minute=minute)
    if minute % 5:
        return digits
    words = ways["times"][minute // 5].format(hour=ways["hours"][hour - 1], next=ways["hours"][hour % 12])
    return f"{digits} ({ways.get('except', {}).get(words, words)})"
